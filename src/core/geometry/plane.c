#include "core/geometry/plane.h"

/* Corners closer than this become one, so that no edge is lost in rounding. */
#define LEAST_EDGE_M 0.3

ws_bounds ws_polygon_bounds(ws_polygon outline)
{
    ws_vec2 low, high;
    ws_points_bounds(outline.points, outline.count, &low, &high);
    return (ws_bounds){(float)low.x, (float)low.y, (float)high.x, (float)high.y};
}

double ws_polygon_area(ws_polygon outline)
{
    double twice = 0;
    for (int32_t i = 0, before = outline.count - 1; i < outline.count; before = i++)
        twice += ws_vec2_cross(outline.points[before], outline.points[i]);
    return twice / 2;
}

ws_vec2 ws_polygon_mean(ws_polygon outline)
{
    ws_vec2 sum = {0, 0};
    for (int32_t i = 0; i < outline.count; i++)
        sum = ws_vec2_add(sum, outline.points[i]);
    return ws_vec2_scale(sum, 1.0 / outline.count);
}

bool ws_polygon_contains(ws_polygon outline, ws_vec2 p)
{
    bool inside = false;
    for (int32_t i = 0, before = outline.count - 1; i < outline.count; before = i++) {
        ws_vec2 a = outline.points[before], b = outline.points[i];
        if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x))
            inside = !inside;
    }
    return inside;
}

double ws_polygon_distance(ws_polygon outline, ws_vec2 p)
{
    double least = 1e30;
    for (int32_t i = 0, before = outline.count - 1; i < outline.count; before = i++)
        least = ws_min(least, ws_segment_distance(outline.points[before], outline.points[i], p));
    return least;
}

ws_vec2 ws_polyline_point(const ws_vec2 *points, int32_t count, double distance)
{
    for (int32_t i = 0;; i++) {
        ws_vec2 step = ws_vec2_sub(points[i + 1], points[i]);
        double length = ws_max(ws_vec2_length(step), 1e-9);
        if (distance <= length || i == count - 2)
            return ws_vec2_add(points[i], ws_vec2_scale(step, distance / length));
        distance -= length;
    }
}

void ws_polyline_relax(ws_vec2 *points, int32_t count, int32_t passes)
{
    for (int32_t pass = 0; pass < passes; pass++) {
        ws_vec2 before = points[0];
        for (int32_t i = 1; i < count - 1; i++) {
            ws_vec2 own = points[i];
            points[i] = ws_vec2_lerp(own, ws_vec2_lerp(before, points[i + 1], 0.5), 0.5);
            before = own;
        }
    }
}

ws_convex ws_convex_box(double left, double top, double right, double bottom)
{
    return (ws_convex){4, {{left, top}, {right, top}, {right, bottom}, {left, bottom}}};
}

static bool too_near(ws_vec2 a, ws_vec2 b)
{
    return fabs(a.x - b.x) + fabs(a.y - b.y) < LEAST_EDGE_M;
}

static inline void add_corner(ws_convex *shape, ws_vec2 p)
{
    if (shape->count < WS_CONVEX_CORNERS &&
        (shape->count == 0 || !too_near(shape->points[shape->count - 1], p)))
        shape->points[shape->count++] = p;
}

void ws_convex_clip(const ws_convex *shape, ws_vec2 normal, double offset, ws_convex *out)
{
    out->count = 0;
    if (shape->count == 0)
        return;
    ws_vec2 a = shape->points[shape->count - 1];
    double above_a = ws_vec2_dot(a, normal) - offset;
    for (int32_t i = 0; i < shape->count; i++) {
        ws_vec2 b = shape->points[i];
        double above_b = ws_vec2_dot(b, normal) - offset;
        if ((above_a < 0) != (above_b < 0))
            add_corner(out, ws_vec2_lerp(a, b, above_a / (above_a - above_b)));
        if (above_b >= 0)
            add_corner(out, b);
        a = b;
        above_a = above_b;
    }
    if (out->count > 1 && too_near(out->points[0], out->points[out->count - 1]))
        out->count--;
    if (out->count < 3)
        out->count = 0;
}

/* Where the edge that ends at this corner is at height y. */
static double crossing_at(ws_polygon outline, int32_t corner, double y)
{
    ws_vec2 a = outline.points[(corner ? corner : outline.count) - 1], b = outline.points[corner];
    return a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x);
}

bool ws_convex_span(ws_polygon outline, double y, double *left, double *right)
{
    /* With positive area, the edge that runs down the page is on the right. */
    int32_t rising = -1, falling = -1;
    bool was_below = outline.points[outline.count - 1].y > y;
    for (int32_t i = 0; i < outline.count; i++) {
        bool below = outline.points[i].y > y;
        falling = below > was_below ? i : falling;
        rising = below < was_below ? i : rising;
        was_below = below;
    }
    if (rising < 0)
        return false;
    *left = crossing_at(outline, rising, y);
    *right = crossing_at(outline, falling, y);
    return true;
}
