/*
 * Polygon filling by signed area: each edge adds, to the cells that it crosses, the change in
 * coverage from the pixel on their left, and a running sum along each row gives the coverage.
 */
#include "render/draw.h"

#include <string.h>

#include "core/vector.h"

/* A shape is filled one window at a time, so that the cells fit on the stack. */
enum {
    WINDOW_CELLS = 8192,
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

/* What lies left of the window is pressed onto its side; what lies right of it does not count. */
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

static inline void blend_run(ws_raster *raster, int32_t x, int32_t end, int32_t y, ws_rgba colour,
                             uint32_t coverage)
{
    size_t size = raster->format == WS_PIXEL_RGB8 ? 3 : 4;
    uint8_t *pixel =
        (uint8_t *)raster->pixels + ((size_t)y * (size_t)raster->width + (size_t)x) * size;
    if (coverage == 255 && colour.a == 255) {
        for (; size == 4 && x < end; x++, pixel += 4)
            memcpy(pixel, &colour, 4);
        for (; x < end; x++, pixel += 3)
            memcpy(pixel, &colour, 3);
    } else if (size == 4) {
        for (; x < end; x++)
            ws_draw_blend(raster, x, y, colour, coverage);
    }
    uint32_t over = (colour.a * coverage * 258 + 32768) >> 16, under = 256 - over;
    uint32_t r = colour.r * over + 128, g = colour.g * over + 128, b = colour.b * over + 128;
    for (; x < end; x++, pixel += 3) {
        pixel[0] = (uint8_t)((r + pixel[0] * under) >> 8);
        pixel[1] = (uint8_t)((g + pixel[1] * under) >> 8);
        pixel[2] = (uint8_t)((b + pixel[2] * under) >> 8);
    }
}

static void paint_window(ws_raster *raster, const window *w, ws_rgba colour)
{
    for (int32_t y = 0; y < w->height; y++) {
        const float *row = w->cells + y * (w->width + SPARE_COLUMNS);
        float sum = 0;
        for (int32_t x = 0, end = 1; x < w->width; x = end++) {
            sum += row[x];
            while (end < w->width && row[end] == 0)
                end++;
            uint32_t coverage = (uint32_t)(ws_minf(ws_maxf(sum, -sum), 1) * 255 + 0.5F);
            if (coverage > 0)
                blend_run(raster, w->left + x, w->left + end, w->top + y, colour, coverage);
        }
    }
}

void ws_draw_polygon(ws_raster *raster, const ws_vec2 *points, int32_t count, ws_rgba colour)
{
    ws_vec2 low = {raster->width, raster->height}, high = {0, 0};
    for (int32_t i = 0; i < count; i++) {
        low = (ws_vec2){ws_min(low.x, points[i].x), ws_min(low.y, points[i].y)};
        high = (ws_vec2){ws_max(high.x, points[i].x), ws_max(high.y, points[i].y)};
    }
    int32_t right = (int32_t)ws_min(high.x + 1, raster->width);
    int32_t bottom = (int32_t)ws_min(high.y + 1, raster->height);

    float cells[WINDOW_CELLS];
    window w = {.cells = cells};
    for (w.left = (int32_t)ws_max(low.x, 0); w.left < right; w.left += w.width) {
        w.width = ws_mini(right - w.left, WINDOW_WIDTH);
        int32_t stride = w.width + SPARE_COLUMNS;
        for (w.top = (int32_t)ws_max(low.y, 0); w.top < bottom; w.top += w.height) {
            w.height = bottom - w.top;
            if (w.height * stride > WINDOW_CELLS)
                w.height = WINDOW_CELLS / stride;
            memset(cells, 0, (size_t)(w.height * stride) * sizeof(float));
            add_ring(&w, points, count);
            paint_window(raster, &w, colour);
        }
    }
}
