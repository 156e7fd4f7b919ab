/*
 * 2D geometry: vectors, segments, bounding boxes, polygons and small convex polygons. These use
 * plain floating point; predicates.h has the exact tests. Released worlds depend on the order of
 * the arithmetic here, so do not rearrange it.
 */
#ifndef WS_CORE_GEOMETRY_PLANE_H
#define WS_CORE_GEOMETRY_PLANE_H

#include <stdbool.h>

#include <worldseed/polygon.h>

#include "core/vector.h"

/* A quarter turn from x towards y. A polygon of positive area lies on this side of its edges. */
static inline ws_vec2 ws_vec2_perp(ws_vec2 a)
{
    return (ws_vec2){-a.y, a.x};
}

static inline ws_vec2 ws_vec2_offset(ws_vec2 from, ws_vec2 direction, double distance)
{
    return (ws_vec2){from.x + direction.x * distance, from.y + direction.y * distance};
}

static inline ws_vec2 ws_vec2_lerp(ws_vec2 a, ws_vec2 b, double t)
{
    return ws_vec2_offset(a, ws_vec2_sub(b, a), t);
}

static inline double ws_vec2_distance(ws_vec2 a, ws_vec2 b)
{
    return ws_vec2_length(ws_vec2_sub(a, b));
}

/* The zero vector stays zero. */
static inline ws_vec2 ws_vec2_unit(ws_vec2 a)
{
    return ws_vec2_scale(a, 1 / ws_max(ws_vec2_length(a), 1e-12));
}

static inline ws_vec2 ws_vec2_direction(ws_vec2 from, ws_vec2 to)
{
    return ws_vec2_unit(ws_vec2_sub(to, from));
}

/* A unit vector, turned by the angle whose tangent is slope. */
static inline ws_vec2 ws_vec2_steer(ws_vec2 direction, double slope)
{
    return ws_vec2_unit(ws_vec2_offset(direction, ws_vec2_perp(direction), slope));
}

/* How far along a to b, from 0 to 1, the nearest point to p is. */
static inline double ws_segment_nearest(ws_vec2 a, ws_vec2 b, ws_vec2 p)
{
    ws_vec2 along = ws_vec2_sub(b, a);
    double squared = ws_max(ws_vec2_dot(along, along), 1e-12);
    return ws_clamp(ws_vec2_dot(ws_vec2_sub(p, a), along) / squared, 0, 1);
}

static inline double ws_segment_distance(ws_vec2 a, ws_vec2 b, ws_vec2 p)
{
    return ws_vec2_distance(ws_vec2_lerp(a, b, ws_segment_nearest(a, b, p)), p);
}

static inline ws_bounds ws_bounds_around(ws_vec2 a, ws_vec2 b, double margin)
{
    return (ws_bounds){(float)(ws_min(a.x, b.x) - margin), (float)(ws_min(a.y, b.y) - margin),
                       (float)(ws_max(a.x, b.x) + margin), (float)(ws_max(a.y, b.y) + margin)};
}

static inline ws_bounds ws_bounds_union(ws_bounds a, ws_bounds b)
{
    return (ws_bounds){ws_minf(a.left, b.left), ws_minf(a.top, b.top), ws_maxf(a.right, b.right),
                       ws_maxf(a.bottom, b.bottom)};
}

static inline ws_bounds ws_bounds_expand(ws_bounds a, double margin)
{
    return ws_bounds_around((ws_vec2){a.left, a.top}, (ws_vec2){a.right, a.bottom}, margin);
}

static inline bool ws_bounds_overlap(ws_bounds a, ws_bounds b)
{
    return ((a.left <= b.right) & (b.left <= a.right) & (a.top <= b.bottom) &
            (b.top <= a.bottom)) != 0;
}

static inline bool ws_bounds_contain(ws_bounds a, ws_vec2 p)
{
    return ((p.x >= a.left) & (p.x <= a.right) & (p.y >= a.top) & (p.y <= a.bottom)) != 0;
}

ws_bounds ws_polygon_bounds(ws_polygon outline);
double ws_polygon_area(ws_polygon outline);  /* Signed. */
ws_vec2 ws_polygon_mean(ws_polygon outline); /* Of its corners. */
bool ws_polygon_contains(ws_polygon outline, ws_vec2 p);
double ws_polygon_distance(ws_polygon outline, ws_vec2 p); /* To its edge. */

/* The point at a distance along a line of two or more points. Past either end it runs straight on.
 */
ws_vec2 ws_polyline_point(const ws_vec2 *points, int32_t count, double distance);

/* Smooths a line by moving each inner point towards its neighbours, passes times. */
void ws_polyline_relax(ws_vec2 *points, int32_t count, int32_t passes);

enum {
    WS_CONVEX_CORNERS = 8
};

/* A convex polygon of positive area. */
typedef struct ws_convex {
    int32_t count;
    ws_vec2 points[WS_CONVEX_CORNERS];
} ws_convex;

static inline ws_polygon ws_convex_polygon(const ws_convex *shape)
{
    return (ws_polygon){shape->points, shape->count};
}

ws_convex ws_convex_box(double left, double top, double right, double bottom);

/* The part of shape where dot(point, normal) is at least offset. It may lose a small corner too. */
void ws_convex_clip(const ws_convex *shape, ws_vec2 normal, double offset, ws_convex *out);

/* Where the line at height y enters and leaves a convex outline; false if it misses. */
bool ws_convex_span(ws_polygon outline, double y, double *left, double *right);

/* The corners of the box around some points. */
static inline void ws_points_bounds(const ws_vec2 *points, int32_t count, ws_vec2 *lowest,
                                    ws_vec2 *highest)
{
    ws_vec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (int32_t i = 0; i < count; i++) {
        low = (ws_vec2){ws_min(low.x, points[i].x), ws_min(low.y, points[i].y)};
        high = (ws_vec2){ws_max(high.x, points[i].x), ws_max(high.y, points[i].y)};
    }
    *lowest = low;
    *highest = high;
}

#endif
