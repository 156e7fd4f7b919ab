#include "core/geometry/diagram.h"

#include <string.h>

#include "core/geometry/order.h"
#include "core/geometry/predicates.h"

static bool valid_sites(const ws_vec2 *sites, int32_t count, ws_vec2 size)
{
    bool valid = count >= 0 && count <= WS_DELAUNAY_MAX_POINTS && size.x >= 1e-20 &&
                 size.y >= 1e-20 && size.x + size.y <= 1e29;
    for (int32_t i = 0; valid && i < count; i++)
        valid = ws_box_holds(size, sites[i]);
    return valid;
}

ws_status ws_voronoi_diagram_alloc(ws_arena *arena, const ws_vec2 *sites, int32_t count,
                                   ws_vec2 size, ws_voronoi_diagram *out)
{
    if (!valid_sites(sites, count, size))
        return WS_ERR_PARAM;
    int32_t total = count + WS_FAR_POINTS;
    *out = (ws_voronoi_diagram){.size = size, .count = count};
    out->order = ws_insertion_order(arena, sites, count);
    out->points = WS_NEW(arena, ws_vec2, total);
    out->centres = WS_NEW(arena, ws_vec2, 2 * total);
    out->leaving = WS_NEW(arena, int32_t, total);
    /* One site may border all the others. A cut adds at most half as many corners again. */
    out->rings[0] = WS_NEW(arena, ws_cell_corner, 2 * total + 8);
    out->rings[1] = WS_NEW(arena, ws_cell_corner, 2 * total + 8);
    if (!out->order || !out->points || !out->centres || !out->leaving || !out->rings[0] ||
        !out->rings[1] || !ws_triangulation_alloc(arena, out->points, total, &out->mesh))
        return WS_ERR_MEMORY;
    double far = size.x + size.y;
    for (int32_t i = 0; i < WS_FAR_POINTS; i++)
        out->points[i] = (ws_vec2){i & 1 ? size.x + far : -far, i & 2 ? size.y + far : -far};
    for (int32_t i = 0; i < count; i++)
        out->points[WS_FAR_POINTS + i] = sites[out->order[i]];
    return WS_OK;
}

/* The square of the sine of a sliver's angle. */
static const double SLIVER_SINE_SQUARED = 1e-8;

static ws_vec2 circle_centre(const ws_vec2 *a, const ws_vec2 *b, const ws_vec2 *c)
{
    ws_vec2 p = ws_vec2_sub(*a, *c), q = ws_vec2_sub(*b, *c);
    double pp = ws_vec2_dot(p, p), qq = ws_vec2_dot(q, q), area = ws_vec2_cross(p, q);
    if (area * area < SLIVER_SINE_SQUARED * pp * qq) {
        /* A sliver loses digits, unless it is measured from an end of its shortest side. */
        ws_vec2 r = ws_vec2_sub(*a, *b);
        if (ws_vec2_dot(r, r) < ws_min(pp, qq))
            return circle_centre(b, c, a);
        area = ws_orient_exact(a, b, c);
    }
    double scale = 0.5 / area;
    return (ws_vec2){c->x + (pp * q.y - qq * p.y) * scale, c->y + (qq * p.x - pp * q.x) * scale};
}

void ws_voronoi_diagram_build(ws_voronoi_diagram *diagram)
{
    const ws_triangulation *mesh = &diagram->mesh;
    const ws_vec2 *points = diagram->points;
    ws_triangulation_build(&diagram->mesh);
    memset(diagram->leaving, -1, (size_t)mesh->point_count * sizeof(int32_t));
    for (int32_t t = 0; t < mesh->triangle_count; t++) {
        ws_fetch_corners_ahead(mesh, t, points, sizeof *points);
        ws_fetch_corners_ahead(mesh, t, diagram->leaving, sizeof *diagram->leaving);
        if (ws_is_ghost(mesh, t))
            continue;
        const int32_t *corners = mesh->corners + 4 * t;
        diagram->centres[t] =
            circle_centre(&points[corners[0]], &points[corners[1]], &points[corners[2]]);
#pragma GCC unroll 3
        for (int32_t k = 0; k < 3; k++)
            diagram->leaving[corners[k]] = 4 * t + k;
    }
}

/* One of the box's four sides. */
typedef struct wall {
    bool upright;
    double at, outward;
} wall;

static double excess(wall side, ws_vec2 point)
{
    return ((side.upright ? point.x : point.y) - side.at) * side.outward;
}

/* Always measured from the inner end, so that the cells on both sides get the same point. */
static ws_vec2 crossing(wall side, ws_vec2 inner, ws_vec2 outer)
{
    double t = excess(side, inner) / (excess(side, inner) - excess(side, outer));
    return side.upright ? (ws_vec2){side.at, ws_lerp(inner.y, outer.y, t)}
                        : (ws_vec2){ws_lerp(inner.x, outer.x, t), side.at};
}

static bool crosses(wall side, const ws_cell_corner *ring, int32_t count)
{
    bool beyond = false;
    for (int32_t i = 0; i < count; i++)
        beyond |= !(excess(side, ring[i].place) <= 0);
    return beyond;
}

static int32_t cut(wall side, const ws_cell_corner *ring, int32_t count, ws_cell_corner *out)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++) {
        ws_vec2 from = ring[i].place, to = ring[i + 1 < count ? i + 1 : 0].place;
        bool from_in = excess(side, from) <= 0, to_in = excess(side, to) <= 0;
        if (from_in)
            out[kept++] = ring[i];
        if (from_in && !to_in)
            out[kept++] = (ws_cell_corner){crossing(side, from, to), 0};
        else if (to_in && !from_in)
            out[kept++] = (ws_cell_corner){crossing(side, to, from), ring[i].beyond};
    }
    return kept;
}

int32_t ws_voronoi_diagram_cell(const ws_voronoi_diagram *diagram, int32_t point,
                                const ws_cell_corner **out)
{
    const ws_triangulation *mesh = &diagram->mesh;
    ws_cell_corner *ring = diagram->rings[0];
    int32_t first = diagram->leaving[point], side = first, count = 0;
    bool within = true;
    *out = ring;
    if (first < 0)
        return 0;
    do {
        int32_t arriving = ws_previous_side(side);
        ws_vec2 centre = diagram->centres[side >> 2];
        ring[count++] = (ws_cell_corner){centre, mesh->corners[arriving]};
        within &= ws_box_holds(diagram->size, centre);
        side = mesh->twins[arriving];
    } while (side != first);
    if (within)
        return count;
    const wall walls[] = {
        {true, 0, -1}, {true, diagram->size.x, 1}, {false, 0, -1}, {false, diagram->size.y, 1}};
    for (int32_t i = 0, current = 0; i < 4; i++) {
        if (!crosses(walls[i], ring, count))
            continue;
        current = !current;
        count = cut(walls[i], ring, count, diagram->rings[current]);
        *out = ring = diagram->rings[current];
    }
    return count;
}
