/*
 * A Delaunay triangulation under construction. Each side of the hull has a ghost triangle beyond
 * it, whose third corner is WS_GHOST, so every half-edge has a twin.
 */
#ifndef WS_CORE_GEOMETRY_TRIANGULATION_H
#define WS_CORE_GEOMETRY_TRIANGULATION_H

#include <worldseed/delaunay.h>

#include "core/kernel.h"

enum {
    WS_GHOST = -1,
    WS_TRIANGLES_AHEAD = 24,
    WS_CACHED_TRIANGLES = 50000 /* A smaller mesh stays in the cache. */
};

/* A triangle's circle lies between two circles about this centre, whatever rounding has done. */
typedef struct ws_circle_bounds {
    int32_t x, y, inner_radius, outer_radius; /* In fixed point. */
} ws_circle_bounds;

/* Half-edge 4t + k is side k of triangle t, for k below 3: shifts are cheaper than divisions. */
typedef struct ws_triangulation {
    const ws_vec2 *points;
    int32_t point_count, triangle_count;
    int32_t *corners, *twins;
    ws_circle_bounds *circles; /* For each triangle, and a spare for writes that are not wanted. */
    int32_t *pending, *vacant; /* These are scratch for one insertion. */
    float *rim_x, *rim_y;
} ws_triangulation;

static inline int32_t ws_next_side(int32_t side)
{
    /* A compiler may turn a comparison into a branch, which could not be predicted. */
    static const int32_t steps[4] = {1, 1, -2};
    return side + steps[side & 3];
}

static inline int32_t ws_previous_side(int32_t side)
{
    static const int32_t steps[4] = {2, -1, -1};
    return side + steps[side & 3];
}

static inline bool ws_is_ghost(const ws_triangulation *mesh, int32_t triangle)
{
    const int32_t *corners = mesh->corners + 4 * triangle;
    return (corners[0] | corners[1] | corners[2]) < 0;
}

/*
 * For a loop over triangles: fetches the items, of a list by point, that a later turn will need. In
 * a large mesh they are out of the cache, and too scattered for the processor to foresee. GCC drops
 * the call unless it is inlined first.
 */
WS_INLINE void ws_fetch_corners_ahead(const ws_triangulation *mesh, int32_t triangle,
                                      const void *items, size_t item_size)
{
    int32_t later = triangle + WS_TRIANGLES_AHEAD;
    if (mesh->triangle_count < WS_CACHED_TRIANGLES || later >= mesh->triangle_count)
        return;
#pragma GCC unroll 3
    for (int32_t k = 0; k < 3; k++) {
        int32_t point = mesh->corners[4 * later + k];
        __builtin_prefetch((const char *)items + (size_t)(point < 0 ? 0 : point) * item_size);
    }
}

/* Takes room for count points, which it reads only when it is built. */
bool ws_triangulation_alloc(ws_arena *arena, const ws_vec2 *points, int32_t count,
                            ws_triangulation *out);

/* Triangulates the points in the order given. It may be called again when they have moved. */
void ws_triangulation_build(ws_triangulation *mesh);

WS_KERNEL_DECLARE(void, ws_triangulation_insert_all, (ws_triangulation * mesh));

#endif
