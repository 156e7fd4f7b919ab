/*
 * Voronoi cells. The sites are sorted along a Hilbert curve (order.c) and triangulated with exact
 * predicates (triangulation.simd.c, predicates.c). The triangles' circumcentres are the cells'
 * corners, and diagram.c walks round each site and clips its cell to the box. This file copies the
 * cells out in the caller's order; lloyd.c uses the same diagram to move each site to its centroid.
 */
#include <worldseed/delaunay.h>

#include "core/decimal.h"
#include "core/geometry/diagram.h"
#include "core/vector.h"

/* Where four sites share a circle, rounding leaves a side about this short, as part of the box. */
static const double NO_LENGTH = 1e-13;

enum {
    WALLS = 4,
    CELLS_AHEAD = 8, /* How early a cell's memory is fetched. */
    CUT = 1 << 30
};

/*
 * Where each site's corners start, with one more for the end; NULL past the arena's cap. Cells are
 * made along the curve but read in the caller's order, which is quicker if they lie in it. A cell
 * has a corner for each of its triangles, and at most one more for each wall.
 */
static int32_t *lay_out(ws_arena *arena, const ws_voronoi_diagram *diagram)
{
    const ws_triangulation *mesh = &diagram->mesh;
    int32_t *degrees = WS_ZEROED(arena, int32_t, mesh->point_count);
    int32_t *starts = WS_ZEROED(arena, int32_t, diagram->count + 1);
    if (!degrees || !starts)
        return NULL;
    for (int32_t t = 0; t < mesh->triangle_count; t++) {
        if (ws_is_ghost(mesh, t))
            continue;
        int32_t cut = ws_box_holds(diagram->size, diagram->centres[t]) ? 0 : CUT;
        for (int32_t side = 4 * t; side < 4 * t + 3; side++)
            degrees[mesh->corners[side]] = (degrees[mesh->corners[side]] + 1) | cut;
    }
    for (int32_t i = 0; i < diagram->count; i++) {
        int32_t degree = degrees[WS_FAR_POINTS + i];
        starts[diagram->order[i] + 1] = degree & CUT ? degree - CUT + WALLS : degree;
    }
    for (int32_t i = 0; i < diagram->count; i++)
        starts[i + 1] += starts[i];
    return starts;
}

/*
 * Rounding the sites of a grid splits the corner that four cells share into two, a hair apart. This
 * joins them again by giving neighbouring triangles one centre, so all four cells agree on it.
 */
static void weld_centres(ws_voronoi_diagram *diagram, double distance)
{
    const ws_triangulation *mesh = &diagram->mesh;
    double least = NO_LENGTH * (diagram->size.x + diagram->size.y);
    for (int32_t t = 0; t < mesh->triangle_count; t++)
        for (int32_t side = 4 * t; side < 4 * t + 3 && !ws_is_ghost(mesh, t); side++) {
            int32_t other = mesh->twins[side] >> 2;
            if (other > t || ws_is_ghost(mesh, other))
                continue;
            ws_vec2 gap = ws_vec2_sub(diagram->centres[other], diagram->centres[t]);
            double length = fabs(gap.x) + fabs(gap.y);
            if (length > least && length <= distance &&
                ws_box_holds(diagram->size, diagram->centres[t]))
                diagram->centres[t] = diagram->centres[other];
        }
}

static bool round_alike(ws_vec2 a, ws_vec2 b, int32_t decimals)
{
    return ws_decimal_round(a.x, decimals) == ws_decimal_round(b.x, decimals) &&
           ws_decimal_round(a.y, decimals) == ws_decimal_round(b.y, decimals);
}

static void copy_cell(const ws_voronoi_diagram *diagram, int32_t point, int32_t decimals,
                      int32_t room, ws_vec2 *polygon, int32_t *neighbours, ws_voronoi_cell *out)
{
    const ws_cell_corner *ring;
    int32_t count = ws_voronoi_diagram_cell(diagram, point, &ring);
    double least = NO_LENGTH * (diagram->size.x + diagram->size.y);
    double two_steps = decimals > 0 ? 2 : 0;
    for (int32_t i = 0; i < decimals; i++)
        two_steps *= 0.1;
    ws_voronoi_cell cell = {diagram->points[point], polygon, neighbours, 0, 0};
    for (int32_t i = 0; i < count && cell.corner_count < room; i++) {
        ws_vec2 from = ring[i].place, to = ring[i + 1 < count ? i + 1 : 0].place;
        double length = fabs(to.x - from.x) + fabs(to.y - from.y);
        if (length <= least || (length < two_steps && round_alike(from, to, decimals)))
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
    return ws_voronoi_make_rounded(arena, sites, count, size, (ws_voronoi_rounding){0}, out);
}

ws_status ws_voronoi_make_rounded(ws_arena *arena, const ws_vec2 *sites, int32_t count,
                                  ws_vec2 size, ws_voronoi_rounding rounding, ws_voronoi_cell **out)
{
    if (count < 0 || count > WS_DELAUNAY_MAX_POINTS || rounding.decimals < 0 ||
        rounding.decimals > 9)
        return WS_ERR_PARAM;
    /* By Euler's formula, n points are in at most 6 triangles each on average. */
    int32_t room = (6 + WALLS) * (count + WS_FAR_POINTS);
    ws_voronoi_cell *cells = WS_NEW(arena, ws_voronoi_cell, count);
    ws_vec2 *corners = WS_NEW(arena, ws_vec2, room);
    int32_t *neighbours = WS_NEW(arena, int32_t, room);
    if (!cells || !corners || !neighbours)
        return WS_ERR_MEMORY;
    ws_arena_mark mark = ws_arena_save(arena);
    ws_voronoi_diagram diagram;
    ws_status status = ws_voronoi_diagram_alloc(arena, sites, count, size, &diagram);
    if (status != WS_OK)
        return status;
    ws_voronoi_diagram_build(&diagram);
    if (rounding.weld_distance > 0)
        weld_centres(&diagram, rounding.weld_distance);
    const int32_t *starts = lay_out(arena, &diagram);
    if (!starts)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < count; i++) {
        int32_t later = diagram.order[ws_mini(i + CELLS_AHEAD, count - 1)];
        __builtin_prefetch(&cells[later], 1);
        __builtin_prefetch(corners + starts[later], 1);
        __builtin_prefetch(corners + starts[later] + 4, 1);
        __builtin_prefetch(neighbours + starts[later], 1);
        int32_t site = diagram.order[i], start = starts[site];
        copy_cell(&diagram, WS_FAR_POINTS + i, rounding.decimals, starts[site + 1] - start,
                  corners + start, neighbours + start, &cells[site]);
    }
    ws_arena_release(arena, mark);
    *out = cells;
    return WS_OK;
}
