#include <worldseed/delaunay.h>

#include "core/geometry/diagram.h"
#include "core/vector.h"

/* Where four sites share a circle, rounding leaves a side about this short, as part of the box. */
static const double NO_LENGTH = 1e-13;

static void copy_cell(const ws_diagram *diagram, int32_t point, int32_t room, ws_vec2 *polygon,
                      int32_t *neighbours, ws_voronoi_cell *out)
{
    const ws_cell_corner *ring;
    int32_t count = ws_diagram_cell(diagram, point, &ring);
    double least = NO_LENGTH * (diagram->size.x + diagram->size.y);
    ws_voronoi_cell cell = {diagram->points[point], polygon, neighbours, 0, 0};
    for (int32_t i = 0; i < count && cell.corner_count < room; i++) {
        ws_vec2 side = ws_vec2_sub(ring[i + 1 < count ? i + 1 : 0].place, ring[i].place);
        if (fabs(side.x) + fabs(side.y) <= least)
            continue;
        polygon[cell.corner_count++] = ring[i].place;
        if (ring[i].beyond >= WS_FAR_POINTS)
            neighbours[cell.neighbour_count++] = diagram->order[ring[i].beyond - WS_FAR_POINTS];
    }
    *out = cell;
}

ws_status ws_voronoi_make(ws_arena *arena, const ws_vec2 *sites, int32_t count, ws_vec2 size,
                          ws_voronoi_cell **out)
{
    if (count < 0 || count > WS_DELAUNAY_MAX_POINTS)
        return WS_ERR_PARAM;
    /* By Euler's formula, n cells in a box have at most 6n + 2 corners between them. */
    int32_t room = 6 * count + 16, used = 0;
    ws_voronoi_cell *cells = WS_NEW(arena, ws_voronoi_cell, count);
    ws_vec2 *corners = WS_NEW(arena, ws_vec2, room);
    int32_t *neighbours = WS_NEW(arena, int32_t, room);
    if (!cells || !corners || !neighbours)
        return WS_ERR_MEMORY;
    ws_arena_mark mark = ws_arena_save(arena);
    ws_diagram diagram;
    ws_status status = ws_diagram_alloc(arena, sites, count, size, &diagram);
    if (status != WS_OK)
        return status;
    ws_diagram_build(&diagram);
    for (int32_t i = 0; i < count; i++) {
        ws_voronoi_cell *cell = &cells[diagram.order[i]];
        copy_cell(&diagram, WS_FAR_POINTS + i, room - used, corners + used, neighbours + used,
                  cell);
        used += cell->corner_count;
    }
    ws_arena_release(arena, mark);
    *out = cells;
    return WS_OK;
}
