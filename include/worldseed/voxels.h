/* Dense voxel volumes with y up, and their meshes, pictures and sprite sheets. */
#ifndef WORLDSEED_VOXELS_H
#define WORLDSEED_VOXELS_H

#include <worldseed/mesh.h>
#include <worldseed/params.h>

WS_BEGIN_API

typedef struct ws_voxels {
    int32_t size_x, size_y, size_z; /* 1 to 1024 each. */
    uint8_t *cells;                 /* Palette indices at ws_voxels_index; 0 is empty. */
    double voxel_m;                 /* The side of a cell. */
    int32_t origin[3];              /* The cell whose lowest corner is a mesh's origin. */
    ws_rgba palette[256];
    bool emissive[256];
} ws_voxels;

static inline size_t ws_voxels_index(const ws_voxels *voxels, int32_t x, int32_t y, int32_t z)
{
    return ((size_t)y * (size_t)voxels->size_z + (size_t)z) * (size_t)voxels->size_x + (size_t)x;
}

static inline bool ws_voxels_holds(const ws_voxels *voxels, int32_t x, int32_t y, int32_t z)
{
    return x >= 0 && y >= 0 && z >= 0 && x < voxels->size_x && y < voxels->size_y &&
           z < voxels->size_z;
}

/* An empty volume of one-metre cells with a black palette; NULL past the arena's cap. */
ws_voxels *ws_voxels_make(ws_arena *arena, int32_t size_x, int32_t size_y, int32_t size_z);

/* How many cells are filled. */
int32_t ws_voxels_count(const ws_voxels *voxels);

/* Adds how many cells hold each index from 1 up to counts. */
void ws_voxels_tally(const ws_voxels *voxels, int32_t counts[256]);

/*
 * The volume with cells 2^lod times as large, on a grid through the same origin; for a lod of 0,
 * the volume itself. NULL past the arena's cap.
 */
const ws_voxels *ws_voxels_coarsen(ws_arena *arena, const ws_voxels *voxels, int32_t lod);

typedef enum ws_collision {
    WS_COLLISION_NONE,
    WS_COLLISION_CONVEX, /* One convex solid of at most 26 sides, around every cell. */
    WS_COLLISION_BLOCKS  /* The shape at the next level of detail, without its colours. */
} ws_collision;

typedef struct ws_voxel_mesh_params {
    int32_t lod;
    int32_t collision; /* A ws_collision. */
} ws_voxel_mesh_params;

extern const ws_schema ws_voxel_mesh_schema;

/* A closed surface of merged faces with a palette texture, then any collision shape. */
ws_status ws_voxels_mesh(ws_arena *arena, const ws_voxels *voxels,
                         const ws_voxel_mesh_params *params, ws_mesh *out);

typedef enum ws_voxel_view {
    WS_VIEW_ISOMETRIC,
    WS_VIEW_TOP,  /* +z points up the picture. */
    WS_VIEW_SIDE, /* +z points right. */
    WS_VIEW_BELOW
} ws_voxel_view;

typedef struct ws_sprite_params {
    int32_t view; /* A ws_voxel_view. */
    int32_t angle_deg;
    int32_t pixels; /* The side of a picture. WS_AUTO is WS_SPRITE_PIXELS. */
} ws_sprite_params;

#define WS_SPRITE_PIXELS 256

extern const ws_schema ws_sprite_schema;

/* A lit, square RGBA8 picture that the model fills, on a transparent ground. */
ws_status ws_voxels_sprite(ws_arena *arena, const ws_voxels *voxels, const ws_sprite_params *params,
                           ws_raster *out);

/* Frames of one full turn, clockwise from above, in rows from the top left. */
typedef struct ws_turntable {
    int32_t frames, columns, rows;
    int32_t pixels;
    double pixels_per_m;
    ws_vec2 pivot; /* Where the model's origin is in every frame, from 0 to 1. */
} ws_turntable;

#define WS_TURNTABLE_MAX_FRAMES 64

/* Lays the frames out, and draws them unless sheet is NULL. */
ws_status ws_voxels_turntable(ws_arena *arena, const ws_voxels *voxels,
                              const ws_sprite_params *params, int32_t frames, ws_turntable *layout,
                              ws_raster *sheet);

WS_END_API

#endif
