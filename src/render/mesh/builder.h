/*
 * Collects indexed triangles for one ws_mesh_part. Every mesh in the library is written through it.
 *
 * The arrays grow in the arena as needed. Once they cannot, the builder is marked failed and
 * ignores further writes, so a caller checks once, at ws_mesh_finish. Do not release an arena mark
 * that was saved before a write: the arrays may have moved past it.
 */
#ifndef WS_RENDER_MESH_BUILDER_H
#define WS_RENDER_MESH_BUILDER_H

#include <worldseed/mesh.h>

#include "core/buffer.h"
#include "core/vector.h"

/* What a vertex holds beside its position. */
typedef enum ws_mesh_layout {
    WS_MESH_POSITIONS, /* Nothing: for collision shapes. */
    WS_MESH_TEXTURED   /* A normal and texture coordinates. */
} ws_mesh_layout;

typedef struct ws_mesh_builder {
    ws_arena *arena;
    ws_mesh_layout layout;
    float *positions, *normals, *uvs;
    uint32_t *indices;
    int32_t vertex_count, index_count;
    int32_t vertex_capacity, index_capacity;
    bool clockwise; /* Set it where corners come the other way round, as in a mirrored frame. */
    bool failed;
} ws_mesh_builder;

static inline ws_mesh_builder ws_mesh_builder_make(ws_arena *arena, ws_mesh_layout layout)
{
    return (ws_mesh_builder){.arena = arena, .layout = layout};
}

bool ws_mesh_grow(ws_mesh_builder *mesh, int32_t vertices, int32_t indices);

/*
 * Makes room for this many more vertices and indices, and says whether there is. Calling it first
 * with the exact totals saves copying and spare memory. A hot loop may then fill the arrays itself
 * and add to the counts.
 */
static inline bool ws_mesh_reserve(ws_mesh_builder *mesh, int32_t vertices, int32_t indices)
{
    return (vertices <= mesh->vertex_capacity - mesh->vertex_count &&
            indices <= mesh->index_capacity - mesh->index_count) ||
           ws_mesh_grow(mesh, vertices, indices);
}

/* Its index is the vertex_count before the call. The normal is of unit length. */
static inline void ws_mesh_vertex(ws_mesh_builder *mesh, ws_vec3 position, ws_vec3 normal,
                                  ws_vec2 uv)
{
    if (!ws_mesh_reserve(mesh, 1, 0))
        return;
    size_t i = (size_t)mesh->vertex_count++;
    ws_vec3_store(mesh->positions + 3 * i, position);
    if (mesh->layout == WS_MESH_POSITIONS)
        return;
    ws_vec3_store(mesh->normals + 3 * i, normal);
    mesh->uvs[2 * i] = (float)uv.x;
    mesh->uvs[2 * i + 1] = (float)uv.y;
}

/* Corners run anticlockwise as seen from the front, here and below. */
static inline void ws_mesh_triangle(ws_mesh_builder *mesh, int32_t a, int32_t b, int32_t c)
{
    if (!ws_mesh_reserve(mesh, 0, 3))
        return;
    uint32_t *out = mesh->indices + mesh->index_count;
    out[0] = (uint32_t)a;
    out[1] = (uint32_t)(mesh->clockwise ? c : b);
    out[2] = (uint32_t)(mesh->clockwise ? b : c);
    mesh->index_count += 3;
}

/* A flat convex polygon with vertices of its own, which all have one normal and one texel. */
void ws_mesh_polygon(ws_mesh_builder *mesh, const ws_vec3 *corners, int32_t count, ws_vec3 normal,
                     ws_vec2 uv);

enum {
    WS_MESH_MAX_FACE_CORNERS = 32
};

/*
 * The same, with its normal worked out. Corners that coincide count once and a face with no area is
 * left out, so a cone or a wedge can be written as a prism whose top has shrunk.
 */
void ws_mesh_face(ws_mesh_builder *mesh, const ws_vec3 *corners, int32_t count, ws_vec2 uv);

/*
 * Two triangles for each cell of a grid whose vertices were added row by row from first. Seen from
 * the front, columns run to the right and rows run down.
 */
void ws_mesh_grid(ws_mesh_builder *mesh, int32_t first, int32_t columns, int32_t rows);

/* Sets the part's arrays and counts, and leaves its name and material alone. */
ws_status ws_mesh_finish(const ws_mesh_builder *mesh, ws_mesh_part *part);

/* Appends a ws_mesh_marker to a list. */
__attribute__((format(printf, 3, 4))) void ws_mesh_mark(ws_buffer *markers, ws_vec3 position,
                                                        const char *format, ...);

/* Gives a mesh that list, unless memory ran out while it was made. */
ws_status ws_mesh_set_markers(ws_mesh *mesh, const ws_buffer *markers);

#endif
