#include "render/travel/layers.h"

#include <string.h>

#include "core/ascii.h"
#include "core/font.h"
#include "core/maths.h"
#include "render/draw.h"

enum {
    MAX_LINES = 4,
    LINE_PX = 12
};

static const ws_rgba shade = {4, 6, 14, 190};

ws_status ws_draw_travel_layers(ws_arena *arena, const ws_galaxy *galaxy,
                                const ws_galaxy_view *view, uint32_t layers, ws_raster *raster)
{
    static const struct {
        uint32_t layer;
        ws_layer *draw;
    } from_the_bottom[] = {
        {WS_GALAXY_TERRITORIES, ws_draw_territories},   {WS_GALAXY_LANES, ws_draw_lanes},
        {WS_GALAXY_FEATURES, ws_draw_features},         {WS_GALAXY_REGIONS, ws_draw_region_names},
        {WS_GALAXY_TERRITORIES, ws_draw_faction_names},
    };
    /* Blocs' names take the place of the few regions' that would show. */
    if (layers & WS_GALAXY_TERRITORIES && ws_view_scale(view) > WS_BLOC_SCALE)
        layers &= ~(uint32_t)WS_GALAXY_REGIONS;
    ws_status status = WS_OK;
    for (int32_t i = 0; i < WS_COUNT(from_the_bottom) && status == WS_OK; i++) {
        ws_arena_mark mark = ws_arena_save(arena);
        if (layers & from_the_bottom[i].layer)
            status = from_the_bottom[i].draw(arena, galaxy, view, raster);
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

void ws_draw_caption(ws_raster *raster, ws_vec2 centre, const char *text, const ws_caption *style)
{
    char words[WS_FULL_NAME_SIZE] = "", *lines[MAX_LINES];
    for (size_t i = 0; text[i] && i + 1 < sizeof words; i++)
        words[i] = (char)(style->capitals ? ws_ascii_upper(text[i]) : text[i]);
    int32_t count = wrap(words, style->columns, lines), scale = style->scale;
    int32_t x = (int32_t)ws_floor(centre.x),
            y = (int32_t)ws_floor(centre.y) - count * LINE_PX * scale / 2;
    for (int32_t i = 0; i < count; i++, y += LINE_PX * scale)
        if (y < raster->height + scale && y > -(LINE_PX + 2) * scale)
            ws_draw_label(raster, x - ws_font_measure(&ws_font_6x13, lines[i]) * scale / 2, y,
                          lines[i], scale, style->colour, shade);
}

int32_t ws_sector_holding(double ly)
{
    return (int32_t)ws_clamp(floor(ly / WS_SECTOR_LY), INT32_MIN, INT32_MAX);
}

ws_sector_box ws_view_sectors(const ws_galaxy_view *view, double margin_ly)
{
    /* A view that ends on a sector's edge does not reach the next. */
    return (ws_sector_box){
        ws_sector_holding(view->left_ly - margin_ly), ws_sector_holding(view->top_ly - margin_ly),
        ws_sector_holding(view->left_ly + (view->width - 0.01) * view->ly_per_pixel + margin_ly),
        ws_sector_holding(view->top_ly + (view->height - 0.01) * view->ly_per_pixel + margin_ly)};
}
