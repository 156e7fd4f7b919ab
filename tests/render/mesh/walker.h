/*
 * A simulated player that knows only a collision mesh and the flat ground at y = 0. It is a capsule
 * 0.6 m wide and 1.8 m tall that steps across a grid, and climbs no slope over 45 degrees.
 */
#ifndef WS_TESTS_RENDER_WALKER_H
#define WS_TESTS_RENDER_WALKER_H

#include "render/mesh/meshes.h"

#define WALKER_RADIUS_M 0.3
#ifndef WALKER_STRIDES_PER_M
#define WALKER_STRIDES_PER_M 4
#endif
#define WALKER_STRIDE_M (1.0 / WALKER_STRIDES_PER_M)
#define WALKER_STEP_M 0.3

typedef struct walker_triangle {
    ws_vec3 corners[3], normal;
    double bottom, top;
} walker_triangle;

typedef struct walker_link {
    const walker_triangle *triangle;
    struct walker_link *next;
} walker_link;

typedef struct walker_visit {
    int32_t x, z;
    double y;
    struct walker_visit *next_here, *next_in_queue;
} walker_visit;

/* It keeps to a square of side_m from (left, left). */
typedef struct walker {
    double left;
    int32_t side_m, side;
    walker_link **buckets; /* The triangles near each square metre. */
    walker_visit **visits; /* Each height at which it has stood on each point of its grid. */
} walker;

static inline double walker_edge_distance(ws_vec3 a, ws_vec3 b, ws_vec3 p)
{
    ws_vec3 edge = ws_vec3_sub(b, a), to = ws_vec3_sub(p, a);
    double t = ws_clamp(ws_vec3_dot(to, edge) / ws_vec3_dot(edge, edge), 0, 1);
    return ws_vec3_length(ws_vec3_sub(to, ws_vec3_scale(edge, t)));
}

/* Whether p lies over the triangle, seen along a direction. */
static inline bool walker_is_over(const walker_triangle *t, ws_vec3 p, ws_vec3 direction)
{
    for (int32_t i = 0; i < 3; i++) {
        ws_vec3 edge = ws_vec3_sub(t->corners[(i + 1) % 3], t->corners[i]);
        if (ws_vec3_dot(ws_vec3_cross(edge, ws_vec3_sub(p, t->corners[i])), direction) < -1e-5)
            return false;
    }
    return true;
}

static inline bool walker_touches(const walker_triangle *t, ws_vec3 p)
{
    if (fabs(ws_vec3_dot(ws_vec3_sub(p, t->corners[0]), t->normal)) >= WALKER_RADIUS_M)
        return false;
    bool touches = walker_is_over(t, p, t->normal);
    for (int32_t i = 0; i < 3 && !touches; i++)
        touches = walker_edge_distance(t->corners[i], t->corners[(i + 1) % 3], p) < WALKER_RADIUS_M;
    return touches;
}

/* Where it would stand after a step from a height, or NAN if it cannot go there. */
static inline double walker_footing(const walker *w, int32_t x, int32_t z, double from)
{
    ws_vec3 p = {w->left + x * WALKER_STRIDE_M, 0, w->left + z * WALKER_STRIDE_M};
    const walker_link *near =
        w->buckets[z / WALKER_STRIDES_PER_M * w->side_m + x / WALKER_STRIDES_PER_M];
    double y = fabs(from) <= WALKER_STEP_M ? 0 : -INFINITY;
    for (const walker_link *link = near; link; link = link->next) {
        const walker_triangle *t = link->triangle;
        if (t->normal.y < 0.7071 || t->bottom > from + WALKER_STEP_M ||
            t->top < from - WALKER_STEP_M || !walker_is_over(t, p, (ws_vec3){0, 1, 0}))
            continue;
        double height = ws_vec3_dot(ws_vec3_sub(t->corners[0], p), t->normal) / t->normal.y;
        y = fabs(height - from) <= WALKER_STEP_M ? ws_max(y, height) : y;
    }
    for (const walker_link *link = near; link && y > -INFINITY; link = link->next)
        for (int32_t i = 0;
             i < 4 && link->triangle->top > y + WALKER_STEP_M && link->triangle->bottom < y + 1.8;
             i++)
            if (walker_touches(link->triangle, (ws_vec3){p.x, y + 0.6 + 0.3 * i, p.z}))
                return NAN;
    return y > -INFINITY ? y : NAN;
}

static inline bool walker_stood_on(const walker *w, int32_t x, int32_t z, double y)
{
    for (const walker_visit *visit = w->visits[z * w->side + x]; visit; visit = visit->next_here)
        if (fabs(visit->y - y) < 0.2)
            return true;
    return false;
}

static inline bool walker_reached(const walker *w, ws_vec3 place)
{
    return walker_stood_on(w, ws_nearest((place.x - w->left) / WALKER_STRIDE_M),
                           ws_nearest((place.z - w->left) / WALKER_STRIDE_M), place.y);
}

static inline void walker_add_triangle(walker *w, walker_triangle *t)
{
    const ws_vec3 *c = t->corners;
    t->normal = ws_vec3_unit(ws_vec3_cross(ws_vec3_sub(c[1], c[0]), ws_vec3_sub(c[2], c[0])));
    t->bottom = ws_min(ws_min(c[0].y, c[1].y), c[2].y);
    t->top = ws_max(ws_max(c[0].y, c[1].y), c[2].y);
    double reach = WALKER_RADIUS_M, last = w->side_m - 1;
    int32_t x0 =
        (int32_t)ws_clamp(ws_min(ws_min(c[0].x, c[1].x), c[2].x) - reach - w->left, 0, last);
    int32_t x1 =
        (int32_t)ws_clamp(ws_max(ws_max(c[0].x, c[1].x), c[2].x) + reach - w->left, 0, last);
    int32_t z0 =
        (int32_t)ws_clamp(ws_min(ws_min(c[0].z, c[1].z), c[2].z) - reach - w->left, 0, last);
    int32_t z1 =
        (int32_t)ws_clamp(ws_max(ws_max(c[0].z, c[1].z), c[2].z) + reach - w->left, 0, last);
    for (int32_t z = z0; z <= z1; z++)
        for (int32_t x = x0; x <= x1; x++) {
            walker_link *link = WS_NEW(test_arena(), walker_link, 1);
            *link = (walker_link){t, w->buckets[z * w->side_m + x]};
            w->buckets[z * w->side_m + x] = link;
        }
}

static inline walker_visit *walker_visit_at(walker *w, int32_t x, int32_t z, double y)
{
    walker_visit *visit = WS_NEW(test_arena(), walker_visit, 1);
    *visit = (walker_visit){x, z, y, w->visits[z * w->side + x], NULL};
    w->visits[z * w->side + x] = visit;
    return visit;
}

/* Goes everywhere that it can from a start. */
static inline walker walker_explore(const ws_mesh_part *solid, ws_vec3 start, int32_t left,
                                    int32_t side_m)
{
    walker w = {.left = left, .side_m = side_m, .side = WALKER_STRIDES_PER_M * side_m};
    w.buckets = WS_ZEROED(test_arena(), walker_link *, side_m * side_m);
    w.visits = WS_ZEROED(test_arena(), walker_visit *, w.side * w.side);
    walker_triangle *triangles = WS_NEW(test_arena(), walker_triangle, solid->index_count / 3);
    for (int32_t i = 0; i < solid->index_count; i++) {
        triangles[i / 3].corners[i % 3] = mesh_vector(solid->positions, solid->indices[i]);
        if (i % 3 == 2)
            walker_add_triangle(&w, &triangles[i / 3]);
    }
    walker_visit *last = walker_visit_at(&w, ws_nearest((start.x - left) / WALKER_STRIDE_M),
                                         ws_nearest((start.z - left) / WALKER_STRIDE_M), start.y);
    for (const walker_visit *at = last; at; at = at->next_in_queue)
        for (int32_t way = 0; way < 9; way++) {
            int32_t x = at->x + way % 3 - 1, z = at->z + way / 3 - 1;
            if (x < 0 || z < 0 || x >= w.side || z >= w.side || walker_stood_on(&w, x, z, at->y))
                continue;
            double y = walker_footing(&w, x, z, at->y);
            if (!isnan(y) && !walker_stood_on(&w, x, z, y))
                last = last->next_in_queue = walker_visit_at(&w, x, z, y);
        }
    return w;
}

#endif
