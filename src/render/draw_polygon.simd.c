/*
 * Polygon filling by signed area: each edge adds, to the cells that it crosses, the change in
 * coverage from the pixel on their left, and a running sum along each row gives the coverage.
 */
#include "render/draw.simd.h"

#include "core/assert.h"
#include "core/geometry/plane.h"
#include "core/vector.h"
#include "render/blend.simd.h"

/* A shape is filled one window at a time, so that the cells fit on the stack. */
enum {
    WINDOW_CELLS = 8192,
    SMALL_SHAPE_PX = 16,
    SPARE_COLUMNS = 2,
    WINDOW_WIDTH = 512
};

typedef struct window {
    int32_t left, top, width, height;
    float *cells;
} window;

/* The part of an edge that lies in one row, between two columns, with its signed height. */
static inline void add_span(float *row, float left, float right, float height)
{
    int32_t first = (int32_t)left, last = (int32_t)right;
    if (first == last) {
        float beyond = height * ((left + right) * 0.5F - (float)first);
        row[first] += height - beyond;
        row[first + 1] += beyond;
        return;
    }
    float rate = height / (right - left);
    float head = (float)(first + 1) - left, tail = right - (float)last;
    float head_area = rate * head * head * 0.5F, tail_area = rate * tail * tail * 0.5F;
    row[first] += head_area;
    float carried = rate * head - head_area;
    for (int32_t x = first + 1; x < last; x++) {
        row[x] += carried + rate * 0.5F;
        carried = rate * 0.5F;
    }
    row[last] += carried + rate * tail - tail_area;
    row[last + 1] += tail_area;
}

/* An edge that runs downwards and lies within the window. */
static inline void add_inner_edge(const window *w, ws_vec2 top, ws_vec2 bottom, float sign)
{
    float x = (float)top.x, y = (float)top.y, end = (float)bottom.y, limit = (float)w->width;
    if (end <= y)
        return;
    float slope = ((float)bottom.x - x) / (end - y);
    int32_t stride = w->width + SPARE_COLUMNS;
    for (int32_t row = (int32_t)y; y < end; row++) {
        float next_y = ws_minf((float)(row + 1), end), height = next_y - y;
        float next_x = ws_clampf(x + slope * height, 0, limit);
        add_span(w->cells + row * stride, ws_minf(x, next_x), ws_maxf(x, next_x), height * sign);
        x = next_x;
        y = next_y;
    }
}

/* What lies left of the window is projected onto its side; what lies right of it does not count. */
static void add_outer_edge(const window *w, ws_vec2 top, ws_vec2 bottom, float sign)
{
    double slope = (bottom.x - top.x) / (bottom.y - top.y);
    double first = ws_max(top.y, 0), last = ws_min(bottom.y, w->height);
    double stops[4] = {first, first, last, last};
    if (fabs(slope) > 1e-12) {
        double at_left = top.y - top.x / slope, at_right = top.y + (w->width - top.x) / slope;
        stops[1] = ws_clamp(ws_min(at_left, at_right), first, last);
        stops[2] = ws_clamp(ws_max(at_left, at_right), first, last);
    }
    ws_vec2 points[4];
    for (int32_t i = 0; i < 4; i++)
        points[i] = (ws_vec2){ws_clamp(top.x + (stops[i] - top.y) * slope, 0, w->width), stops[i]};
    for (int32_t i = 0; i < 3; i++)
        add_inner_edge(w, points[i], points[i + 1], sign);
}

static void add_ring(const window *w, const ws_vec2 *points, int32_t count)
{
    ws_vec2 origin = {w->left, w->top};
    for (int32_t i = 0, before = count - 1; i < count; before = i++) {
        bool down = points[before].y < points[i].y;
        ws_vec2 top = ws_vec2_sub(points[down ? before : i], origin);
        ws_vec2 bottom = ws_vec2_sub(points[down ? i : before], origin);
        if (bottom.y <= 0 || top.y >= w->height || bottom.y - top.y < 1e-9)
            continue;
        if (top.y >= 0 && bottom.y <= w->height && ws_min(top.x, bottom.x) >= 0 &&
            ws_max(top.x, bottom.x) <= w->width)
            add_inner_edge(w, top, bottom, down ? 1 : -1);
        else
            add_outer_edge(w, top, bottom, down ? 1 : -1);
    }
}

static void blend_window(ws_raster target, const window *w, ws_rgba colour)
{
    vu packed = vu_splat(ws_rgba_packed(colour));
    for (int32_t y = 0; y < w->height; y++) {
        float *row = w->cells + y * (w->width + SPARE_COLUMNS), sum = 0;
        for (int32_t x = 0; x < w->width; x++)
            row[x] = sum += row[x];
    }
    for (int32_t y = 0; y < w->height; y++)
        for (int32_t x = 0; x < w->width; x += WS_LANES) {
            vf area = vf_abs(vf_load(w->cells + y * (w->width + SPARE_COLUMNS) + x));
            vu alpha = blend_alpha(vf_min(area, vf_splat(1)), colour.a);
            if (vi_any(alpha != 0))
                blend_pixels(&target, w->left + x, w->top + y, w->width - x, packed, alpha);
        }
}

WS_INLINE ws_pixel_box polygon_bounds(const ws_raster *raster, const ws_vec2 *points, int32_t count)
{
    ws_vec2 low, high;
    ws_points_bounds(points, count, &low, &high);
    return blend_bounds(raster, low.x, low.y, high.x, high.y);
}

void WS_KERNEL(ws_fill_polygon)(ws_raster *raster, const ws_vec2 *points, int32_t count,
                                ws_rgba colour)
{
    ws_pixel_box box = polygon_bounds(raster, points, count);
    float cells[WINDOW_CELLS + WS_LANES];
    window w = {.cells = cells};
    for (w.left = box.left; w.left < box.right; w.left += w.width) {
        w.width = ws_mini(box.right - w.left, WINDOW_WIDTH);
        int32_t stride = w.width + SPARE_COLUMNS;
        for (w.top = box.top; w.top < box.bottom; w.top += w.height) {
            w.height = box.bottom - w.top;
            if (w.height * stride > WINDOW_CELLS)
                w.height = WINDOW_CELLS / stride;
            memset(cells, 0, (size_t)(w.height * stride + WS_LANES) * sizeof(float));
            add_ring(&w, points, count);
            blend_window(*raster, &w, colour);
        }
    }
}

/* Narrows the rows from *first up to *end to those where at + per_y * row may be above 0. */
WS_INLINE void keep_rows_inside(float at, float per_y, float *first, float *end)
{
    const float margin = 0.01F, level = 1e-4F;
    float crossing = -(at + margin) / (__builtin_fabsf(per_y) > level ? per_y : 1);
    *first = per_y > level ? ws_maxf(*first, crossing) : *first;
    *end = per_y < -level ? ws_minf(*end, crossing + 1) : *end;
}

/* A pixel's coverage is the product of how far it is inside each edge. */
WS_INLINE void fill_inside_edges(ws_raster target, ws_pixel_box box, const ws_vec2 *points,
                                 int32_t count, ws_rgba colour)
{
    float per_x[WS_CONVEX_MAX_CORNERS], per_y[WS_CONVEX_MAX_CORNERS],
        at_corner[WS_CONVEX_MAX_CORNERS];
    convex_edges(points, count, box, per_x, per_y, at_corner);
    vu packed = vu_splat(ws_rgba_packed(colour));
    /* A slanting shape leaves most of its box empty, which is worth skipping unless it is small. */
    bool large = box.bottom - box.top > SMALL_SHAPE_PX && box.right - box.left > SMALL_SHAPE_PX;
    for (int32_t x = box.left; x < box.right; x += WS_LANES) {
        vf right = vf_from_int(vi_ramp() + (x - box.left)), starts[WS_CONVEX_MAX_CORNERS];
        float first = 0, end = (float)(box.bottom - box.top);
        for (int32_t i = 0; i < count; i++) {
            starts[i] = right * per_x[i] + at_corner[i];
            if (large)
                keep_rows_inside(ws_maxf(starts[i][0], starts[i][WS_LANES - 1]), per_y[i], &first,
                                 &end);
        }
        int32_t end_row = (int32_t)ws_maxf(end, 0);
        int32_t first_row = (int32_t)ws_minf(first, (float)end_row),
                cutting = count > 4 ? 0 : count;
        /* Of many edges, most leave all these pixels wholly inside. */
        float slopes[WS_CONVEX_MAX_CORNERS];
        for (int32_t i = 0; i < count && count > 4; i++) {
            float least = ws_minf(starts[i][0], starts[i][WS_LANES - 1]) +
                          ws_minf(per_y[i] * (float)first_row, per_y[i] * (float)end_row);
            starts[cutting] = starts[i];
            slopes[cutting] = per_y[i];
            cutting += least < 1;
        }
        for (int32_t down = first_row; down < end_row; down++) {
            vf alpha = vf_splat(colour.a);
#pragma GCC unroll 4
            for (int32_t i = 0; i < cutting; i++)
                alpha *= vf_clamp(starts[i] + (count > 4 ? slopes : per_y)[i] * (float)down, 0, 1);
            blend_pixels(&target, x, box.top + down, box.right - x, packed,
                         (vu)vi_from_float(alpha + 0.5F));
        }
    }
}

void WS_KERNEL(ws_fill_convex)(ws_raster *raster, const ws_vec2 *points, int32_t count,
                               ws_rgba colour)
{
    WS_ASSERT(count <= WS_CONVEX_MAX_CORNERS);
    ws_pixel_box box = polygon_bounds(raster, points, count);
    if (box.left >= box.right || box.top >= box.bottom)
        return;
    /* Most shapes have four sides, and a known count keeps the edges in registers. */
    if (count == 4)
        fill_inside_edges(*raster, box, points, 4, colour);
    else
        fill_inside_edges(*raster, box, points, count, colour);
}
