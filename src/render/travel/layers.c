#include "render/travel/layers.h"

#include <string.h>

#include "core/ascii.h"

enum {
    MAX_LINES = 4,
    LINE_PX = 12,
    PADDING_PX = 2,
    /* The most room that a label of ordinary size can claim. */
    MAX_LABEL_WIDTH_PX = 176,
    MAX_LABEL_HEIGHT_PX = MAX_LINES * LINE_PX + 2 * PADDING_PX
};

static const ws_rgba CAPTION_OUTLINE = {4, 6, 14, 190};

static const struct {
    uint32_t layer;
    ws_chart_layer *draw;
} passes[] = {
    {WS_GALAXY_TERRITORIES, ws_chart_territories},
    {WS_GALAXY_LANES, ws_chart_lanes},
    {WS_GALAXY_FEATURES, ws_chart_features},
    {WS_GALAXY_REGIONS, ws_chart_region_borders},
    {WS_GALAXY_GRID, ws_chart_grid},

    {WS_GALAXY_TERRITORIES, ws_chart_faction_names},
    {WS_GALAXY_FEATURES, ws_chart_feature_names},
    {WS_GALAXY_REGIONS, ws_chart_region_names},
    {WS_GALAXY_GRID, ws_chart_grid_coordinates},
    {WS_GALAXY_LABELS, ws_chart_star_names},
};

ws_status ws_chart_draw(ws_arena *arena, const ws_galaxy *galaxy, const ws_galaxy_view *view,
                        uint32_t layers, ws_raster *raster)
{
    if (!(layers & ~(uint32_t)(WS_GALAXY_STARS | WS_GALAXY_GLOW)))
        return WS_OK;
    /* Blocs' names take the place of the few regions' that would show. */
    if (layers & WS_GALAXY_TERRITORIES && ws_view_scale(view) > WS_BLOC_SCALE)
        layers &= ~(uint32_t)WS_GALAXY_REGIONS;
    ws_chart chart = {.galaxy = galaxy, .view = view, .raster = raster};
    int32_t size = view->pixel_ratio * (ws_view_scale(view) <= WS_LARGE_NAMES_SCALE ? 2 : 1);
    ws_status status =
        ws_labels_make_tiled(arena, raster, CAPTION_OUTLINE, MAX_LABEL_WIDTH_PX * size,
                             MAX_LABEL_HEIGHT_PX * size, &chart.labels);
    for (int32_t i = 0; i < WS_COUNT(passes) && status == WS_OK; i++) {
        ws_arena_mark mark = ws_arena_save(arena);
        if (layers & passes[i].layer)
            status = passes[i].draw(arena, &chart);
        ws_arena_release(arena, mark);
    }
    return status;
}

/* Splits text at spaces, in place, and returns the count of lines. */
static int32_t wrap(char *text, int32_t columns, char *lines[MAX_LINES])
{
    int32_t count = 1;
    lines[0] = text;
    for (char *space = strchr(text, ' '); space && count < MAX_LINES;
         space = strchr(space + 1, ' '))
        if (space + 1 + strcspn(space + 1, " ") - lines[count - 1] > columns) {
            *space = '\0';
            lines[count++] = space + 1;
        }
    return count;
}

/* A label that shows lies within the mask, and one that hides it is centred near the mask. */
static ws_vec2 caption_reach_px(const ws_chart *chart)
{
    return (ws_vec2){1.5 * chart->labels.margin_x + 1, 1.5 * chart->labels.margin_y + 1};
}

bool ws_chart_caption_matters(const ws_chart *chart, ws_vec2 centre)
{
    ws_vec2 reach = caption_reach_px(chart);
    return centre.x > -reach.x && centre.x < chart->view->width + reach.x && centre.y > -reach.y &&
           centre.y < chart->view->height + reach.y;
}

void ws_chart_caption(ws_chart *chart, ws_vec2 centre, const char *text, const ws_caption *style)
{
    if (!ws_chart_caption_matters(chart, centre))
        return;
    char words[WS_FULL_NAME_SIZE] = "", *lines[MAX_LINES];
    for (size_t i = 0; text[i] && i + 1 < sizeof words; i++)
        words[i] = (char)(style->capitals ? ws_ascii_upper(text[i]) : text[i]);
    int32_t count = wrap(words, style->columns, lines), scale = style->scale, width = 0;
    for (int32_t i = 0; i < count; i++)
        width = ws_maxi(width, ws_text_width(lines[i], 1));
    int32_t half_width = ws_mini(width / 2 + PADDING_PX, MAX_LABEL_WIDTH_PX / 2) * scale;
    int32_t x = (int32_t)ws_floor(centre.x);
    int32_t y = (int32_t)ws_floor(centre.y) - count * LINE_PX * scale / 2;
    ws_pixel_box box = {x - half_width, y - scale, x + half_width,
                        y + (count * LINE_PX + PADDING_PX) * scale};
    if (!ws_labels_claim(&chart->labels, box))
        return;
    for (int32_t i = 0; i < count; i++, y += LINE_PX * scale)
        ws_draw_label(chart->raster, x - ws_text_width(lines[i], scale) / 2, y, lines[i], scale,
                      style->colour, chart->labels.outline);
}

static int32_t sector_holding(double ly)
{
    return (int32_t)ws_clamp(floor(ly / WS_SECTOR_LY), INT32_MIN, INT32_MAX);
}

static ws_sector_box sectors_around(const ws_galaxy_view *view, ws_vec2 margin_ly)
{
    /* A view that ends on a sector's edge does not reach the next. */
    return (ws_sector_box){
        sector_holding(view->left_ly - margin_ly.x), sector_holding(view->top_ly - margin_ly.y),
        sector_holding(view->left_ly + (view->width - 0.01) * view->ly_per_pixel + margin_ly.x),
        sector_holding(view->top_ly + (view->height - 0.01) * view->ly_per_pixel + margin_ly.y)};
}

ws_sector_box ws_view_sectors(const ws_galaxy_view *view, double margin_ly)
{
    return sectors_around(view, (ws_vec2){margin_ly, margin_ly});
}

ws_sector_box ws_chart_caption_sectors(const ws_chart *chart, double slack_ly)
{
    ws_vec2 reach = caption_reach_px(chart);
    double scale = chart->view->ly_per_pixel;
    return sectors_around(chart->view,
                          (ws_vec2){reach.x * scale + slack_ly, reach.y * scale + slack_ly});
}
