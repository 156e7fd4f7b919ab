/* Lines along the edges of sectors, or of blocks of them, with the sector at each main crossing. */
#include <stdio.h>

#include "render/draw.h"
#include "render/galaxy/chart.h"

enum {
    LEAST_GAP_PIXELS = 48,
    GAPS_PER_MAIN_LINE = 4,
    TEXT_INSET = 4
};

static const ws_rgba MAIN_LINE = {130, 180, 255, 110}, MINOR_LINE = {130, 180, 255, 36};
static const ws_rgba TEXT = {140, 180, 235, 255}, OUTLINE = {0, 0, 0, 110};

/* Lines along one axis: line n is at n * gap_ly. */
typedef struct ruling {
    int64_t origin, first, last;
    double gap_pixels;
} ruling;

static ruling rule(int64_t origin, int32_t size, double gap_pixels)
{
    return (ruling){origin, ws_floor((double)origin / gap_pixels),
                    ws_floor((double)(origin + size) / gap_pixels), gap_pixels};
}

static int32_t pixel_of(const ruling *lines, int64_t line)
{
    return (int32_t)(ws_floor((double)line * lines->gap_pixels + 0.5) - lines->origin);
}

void ws_chart_grid(const ws_patch *whole, ws_raster *raster)
{
    int32_t ratio = whole->pixel_ratio;
    double gap_ly = 1.0 / 8;
    while (gap_ly < LEAST_GAP_PIXELS * ratio * whole->ly_per_pixel)
        gap_ly *= 2;
    double main_ly = ws_max(gap_ly * GAPS_PER_MAIN_LINE, WS_SECTOR_LY);
    int64_t gaps = (int64_t)(main_ly / gap_ly), sectors = (int64_t)main_ly / WS_SECTOR_LY;
    ruling columns = rule(whole->x, whole->width, gap_ly / whole->ly_per_pixel);
    ruling rows = rule(whole->y, whole->height, gap_ly / whole->ly_per_pixel);

    for (int64_t x = columns.first; x <= columns.last; x++)
        ws_draw_box(raster, pixel_of(&columns, x), 0, ratio, raster->height,
                    x % gaps ? MINOR_LINE : MAIN_LINE);
    for (int64_t y = rows.first; y <= rows.last; y++)
        ws_draw_box(raster, 0, pixel_of(&rows, y), raster->width, ratio,
                    y % gaps ? MINOR_LINE : MAIN_LINE);

    for (int64_t y = ws_floor_div(rows.first, gaps); y * gaps <= rows.last; y++)
        for (int64_t x = ws_floor_div(columns.first, gaps); x * gaps <= columns.last; x++) {
            char text[48];
            (void)snprintf(text, sizeof text, "%lld,%lld", (long long)(x * sectors),
                           (long long)(y * sectors));
            ws_draw_label(raster, pixel_of(&columns, x * gaps) + TEXT_INSET * ratio,
                          pixel_of(&rows, y * gaps) + (TEXT_INSET - 1) * ratio, text, ratio, TEXT,
                          OUTLINE);
        }
}
