/* Lines along the edges of sectors, or of blocks of them, with the sector at each main crossing. */
#include <stdio.h>

#include "render/galaxy/hdr.h"
#include "render/travel/layers.h"

enum {
    MIN_GAP_PX = 48,
    GAPS_PER_MAIN_LINE = 4,
    TEXT_INSET = 4
};

static const ws_rgba MAIN_LINE = {130, 180, 255, 110}, MINOR_LINE = {130, 180, 255, 36};
static const ws_rgba TEXT = {140, 180, 235, 255}, OUTLINE = {0, 0, 0, 110};

/* Line n of either axis is n gaps from the galaxy's centre. */
typedef struct grid {
    ws_galaxy_rect rect;
    double gap_px;
    int64_t gaps_per_main, sectors_per_main;
} grid;

static grid grid_of(const ws_galaxy_view *view)
{
    double gap_ly = 1.0 / 8;
    while (gap_ly < MIN_GAP_PX * ws_view_scale(view))
        gap_ly *= 2;
    double main_ly = ws_max(gap_ly * GAPS_PER_MAIN_LINE, WS_SECTOR_LY);
    return (grid){.rect = ws_galaxy_rect_of_view(view),
                  .gap_px = gap_ly / view->ly_per_pixel,
                  .gaps_per_main = (int64_t)(main_ly / gap_ly),
                  .sectors_per_main = (int64_t)main_ly / WS_SECTOR_LY};
}

static int64_t line_before(const grid *g, int64_t pixel)
{
    return ws_floor((double)pixel / g->gap_px);
}

static int32_t pixel_of(const grid *g, int64_t line, int64_t origin)
{
    return (int32_t)(ws_floor((double)line * g->gap_px + 0.5) - origin);
}

ws_status ws_chart_grid(ws_arena *arena, ws_chart *chart)
{
    (void)arena;
    grid g = grid_of(chart->view);
    ws_galaxy_rect r = g.rect;
    for (int64_t x = line_before(&g, r.x); x <= line_before(&g, r.x + r.width); x++)
        ws_draw_box(chart->raster, pixel_of(&g, x, r.x), 0, r.pixel_ratio, r.height,
                    x % g.gaps_per_main ? MINOR_LINE : MAIN_LINE);
    for (int64_t y = line_before(&g, r.y); y <= line_before(&g, r.y + r.height); y++)
        ws_draw_box(chart->raster, 0, pixel_of(&g, y, r.y), r.width, r.pixel_ratio,
                    y % g.gaps_per_main ? MINOR_LINE : MAIN_LINE);
    return WS_OK;
}

/* Crossings are further apart than any coordinates are wide, so these never hide each other. */
ws_status ws_chart_grid_coordinates(ws_arena *arena, ws_chart *chart)
{
    (void)arena;
    grid g = grid_of(chart->view);
    ws_galaxy_rect r = g.rect;
    int64_t gaps = g.gaps_per_main;
    int64_t right = line_before(&g, r.x + r.width), bottom = line_before(&g, r.y + r.height);
    for (int64_t y = ws_floor_div(line_before(&g, r.y), gaps); y * gaps <= bottom; y++)
        for (int64_t x = ws_floor_div(line_before(&g, r.x), gaps); x * gaps <= right; x++) {
            char text[48];
            (void)snprintf(text, sizeof text, "%lld,%lld", (long long)(x * g.sectors_per_main),
                           (long long)(y * g.sectors_per_main));
            int32_t scale = r.pixel_ratio, width = ws_text_width(text, scale);
            int32_t left = pixel_of(&g, x * gaps, r.x) + TEXT_INSET * scale;
            int32_t top = pixel_of(&g, y * gaps, r.y) + (TEXT_INSET - 1) * scale;
            ws_pixel_box box = {left - scale, top - scale, left + width + scale,
                                top + (ws_font_6x13.height + 1) * scale};
            if (ws_labels_claim(&chart->labels, box))
                ws_draw_label(chart->raster, left, top, text, scale, TEXT, OUTLINE);
        }
    return WS_OK;
}
