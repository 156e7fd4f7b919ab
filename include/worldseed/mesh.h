/* Triangle meshes in metres, with y up and front faces wound anticlockwise. */
#ifndef WORLDSEED_MESH_H
#define WORLDSEED_MESH_H

#include <worldseed/params.h>
#include <worldseed/raster.h>
#include <worldseed/vector.h>

WS_BEGIN_API

/* Triangles that share one material. */
typedef struct ws_mesh_part {
    const char *name;
    int32_t vertex_count;
    int32_t index_count;
    const float *positions;    /* 3 to a vertex. */
    const float *normals;      /* 3 to a vertex, of unit length; may be NULL. */
    const float *uvs;          /* 2 to a vertex, from the texture's top left; NULL without one. */
    const uint32_t *indices;   /* 3 to a triangle. */
    const ws_raster *colour;   /* May be NULL. */
    const ws_raster *emission; /* May be NULL. */
    bool smooth;               /* Filter the textures; leave false for a palette. */
    bool translucent;          /* Blend by the colour texture's alpha. */
    bool two_sided;
    bool invisible; /* For collisions only. */
    float metallic, roughness;
    bool emission_off; /* The emission texture is stored at no strength, for a game to turn up. */
    bool lossy;        /* Its textures are opaque and 8-bit, and may be stored as JPEG. */
    bool clamped;      /* Its smooth textures end at their edges, and do not wrap round a globe. */
    /* If there are any, the part is drawn once for each, through EXT_mesh_gpu_instancing. */
    int32_t instance_count;
    const float *instance_places; /* 3 to an instance. */
    const float *instance_turns;  /* A unit quaternion each: x, y, z, w. */
    const float *instance_scales; /* 3 to an instance. */
} ws_mesh_part;

/* A named place to attach things to. */
typedef struct ws_mesh_marker {
    const char *name;
    ws_vec3 position;
} ws_mesh_marker;

typedef struct ws_mesh {
    const char *name;
    const ws_mesh_part *parts;
    int32_t part_count;
    const ws_mesh_marker *markers;
    int32_t marker_count;
    /*
     * For a model far from its world's origin, where floats are too coarse. Its parts then share
     * one node, which is the first and is moved here, as 3D Tiles clients expect. It has no
     * markers.
     */
    const ws_vec3 *origin;
} ws_mesh;

/* The name of a part that holds a static collision shape. Godot imports it as one. */
#define WS_COLLISION_PART "collision-colonly"

/* How to make a low-poly model, such as a building or a tree. */
typedef struct ws_model_detail {
    int32_t lod; /* From 0, the finest, to 3. */
    bool collision;
} ws_model_detail;

extern const ws_schema ws_model_detail_schema;

WS_END_API

#endif
