/* A triangulation's memory. The method is in triangulation.simd.c. */
#include "core/geometry/triangulation.h"

bool ws_triangulation_alloc(ws_arena *arena, const ws_vec2 *points, int32_t count,
                            ws_triangulation *out)
{
    /* A fan may have a side for every point, and vectors run past its end. */
    int32_t triangles = 2 * count + 2, fan = count + 4 + WS_MAX_LANES;
    *out = (ws_triangulation){.points = points, .point_count = count};
    out->corners = WS_NEW(arena, int32_t, 4 * triangles);
    out->twins = WS_NEW(arena, int32_t, 4 * triangles);
    out->circles = WS_NEW(arena, ws_circle_bounds, triangles + 1);
    out->pending = WS_NEW(arena, int32_t, fan);
    out->vacant = WS_NEW(arena, int32_t, fan);
    out->rim_x = WS_ZEROED(arena, float, fan);
    out->rim_y = WS_ZEROED(arena, float, fan);
    return out->corners && out->twins && out->circles && out->pending && out->vacant &&
           out->rim_x && out->rim_y;
}

void ws_triangulation_build(ws_triangulation *mesh)
{
    WS_KERNEL_PICK(ws_triangulation_insert_all)(mesh);
}
