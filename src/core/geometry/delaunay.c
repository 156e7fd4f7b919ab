/* Triangulates a caller's points, and copies the result out in their numbering, without ghosts. */
#include <worldseed/delaunay.h>

#include "core/geometry/order.h"
#include "core/geometry/triangulation.h"
#include "core/maths.h"

static bool exact_range(double coordinate)
{
    return coordinate == 0 || (fabs(coordinate) >= 1e-30 && fabs(coordinate) <= 1e30);
}

/* numbers has room for each triangle's index in out. */
static void copy_triangles(const ws_triangulation *mesh, const int32_t *order, int32_t *numbers,
                           ws_delaunay *out)
{
    for (int32_t t = 0; t < mesh->triangle_count; t++)
        numbers[t] = ws_is_ghost(mesh, t) ? -1 : out->triangle_count++;
    for (int32_t t = 0; t < mesh->triangle_count; t++) {
        for (int32_t k = 0; k < 3 && numbers[t] >= 0; k++) {
            int32_t twin = mesh->twins[4 * t + k], beyond = numbers[twin >> 2];
            out->corners[3 * numbers[t] + k] = order[mesh->corners[4 * t + k]];
            out->twins[3 * numbers[t] + k] = beyond < 0 ? -1 : 3 * beyond + (twin & 3);
        }
    }
}

/* Goes round the ghost corner, from one ghost triangle to the next. */
static void copy_hull(const ws_triangulation *mesh, const int32_t *order, ws_delaunay *out)
{
    int32_t first = 0;
    while ((first & 3) == 3 || mesh->corners[first] != WS_GHOST)
        first++;
    int32_t side = first;
    do {
        out->hull[out->hull_count++] = order[mesh->corners[ws_next_side(side)]];
        side = ws_next_side(mesh->twins[side]);
    } while (side != first);
}

ws_status ws_delaunay_make(ws_arena *arena, const ws_vec2 *points, int32_t count, ws_delaunay *out)
{
    if (count < 0 || count > WS_DELAUNAY_MAX_POINTS)
        return WS_ERR_PARAM;
    for (int32_t i = 0; i < count; i++)
        if (!exact_range(points[i].x) || !exact_range(points[i].y))
            return WS_ERR_PARAM;
    ws_delaunay result = {0};
    result.corners = WS_NEW(arena, int32_t, 6 * count);
    result.twins = WS_NEW(arena, int32_t, 6 * count);
    result.hull = WS_NEW(arena, int32_t, count);
    ws_arena_mark mark = ws_arena_save(arena);
    int32_t *order = ws_insertion_order(arena, points, count);
    int32_t *numbers = WS_NEW(arena, int32_t, 2 * count);
    ws_vec2 *sorted = WS_NEW(arena, ws_vec2, count);
    ws_triangulation mesh;
    if (!result.corners || !result.twins || !result.hull || !order || !numbers || !sorted ||
        !ws_triangulation_alloc(arena, sorted, count, &mesh))
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < count; i++)
        sorted[i] = points[order[i]];
    ws_triangulation_build(&mesh);
    copy_triangles(&mesh, order, numbers, &result);
    if (result.triangle_count > 0)
        copy_hull(&mesh, order, &result);
    ws_arena_release(arena, mark);
    *out = result;
    return WS_OK;
}
