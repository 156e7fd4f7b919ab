/* Star names. Each lies wholly inside the picture that holds its star, so no tile cuts one. */
#include <stdlib.h>

#include "render/galaxy/star_sprites.h"
#include "render/travel/layers.h"

enum {
    PADDING = 3,
    MAX_LABELS = 2000
};

static const ws_rgba TEXT = {222, 230, 245, 255}, OUTLINE = {2, 4, 12, 130};

static int by_prominence(const void *first, const void *second)
{
    const ws_star_sprite *a = first, *b = second;
    if (a->prominence != b->prominence)
        return a->prominence > b->prominence ? -1 : 1;
    if (a->key.x != b->key.x)
        return a->key.x < b->key.x ? -1 : 1;
    if (a->key.y != b->key.y)
        return a->key.y < b->key.y ? -1 : 1;
    return a->key.slot - b->key.slot;
}

static ws_pixel_box star_box(const ws_star_sprite *sprite)
{
    int32_t radius = (int32_t)(sprite->core + sprite->reach / 8);
    return (ws_pixel_box){sprite->x - radius, sprite->y - radius, sprite->x + radius + 1,
                          sprite->y + radius + 1};
}

/* Tries to the right of the star, to its left, below and above, and gives up if all are taken. */
static void place(ws_chart *chart, const ws_star_sprite *sprite, const char *name)
{
    int32_t ratio = chart->view->pixel_ratio, padding = PADDING * ratio;
    int32_t width = ws_text_width(name, ratio) + 2 * padding;
    int32_t height = (ws_font_6x13.height + 2) * ratio;
    int32_t x = ws_clampi(sprite->x - width / 2, 0, chart->raster->width - width);
    int32_t y = ws_clampi(sprite->y - height / 2, 0, chart->raster->height - height);
    ws_pixel_box star = star_box(sprite);
    const int32_t corners[][2] = {
        {star.right, y}, {star.left - width, y}, {x, star.bottom}, {x, star.top - height}};
    for (int32_t i = 0; i < WS_COUNT(corners); i++) {
        ws_pixel_box room = {corners[i][0], corners[i][1], corners[i][0] + width,
                             corners[i][1] + height};
        if (ws_labels_place_box(&chart->labels, room)) {
            ws_draw_label(chart->raster, room.left + padding, room.top + ratio, name, ratio, TEXT,
                          OUTLINE);
            return;
        }
    }
}

/* Drops the stars that only shine into the picture from outside. */
static void keep_inside(ws_star_sprites *sprites, const ws_raster *raster)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < sprites->count; i++) {
        ws_star_sprite sprite = sprites->items[i];
        if (sprite.x >= 0 && sprite.x < raster->width && sprite.y >= 0 && sprite.y < raster->height)
            sprites->items[kept++] = sprite;
    }
    sprites->count = kept;
}

/* From afar, a few landmarks; in a sector, as many as can be read. */
static const ws_zoom_curve NAMES_PER_TILE = {9, WS_GALAXY_SECTOR_ZOOM, 5, 18};
static const ws_zoom_curve MIN_PROMINENCE = {9, WS_GALAXY_SECTOR_ZOOM, 100, 4};

ws_status ws_chart_star_names(ws_arena *arena, ws_chart *chart)
{
    ws_galaxy_rect whole = ws_galaxy_rect_of_view(chart->view);
    double zoom = ws_galaxy_rect_zoom(&whole);
    double tiles = (double)whole.width * whole.height /
                   (WS_TILE_SIZE * WS_TILE_SIZE * whole.pixel_ratio * whole.pixel_ratio);
    double names_per_tile = ws_zoom_curve_at(NAMES_PER_TILE, zoom),
           min_prominence = ws_zoom_curve_at(MIN_PROMINENCE, zoom);
    ws_star_sprites sprites;
    if (ws_star_sprites_find(arena, chart->galaxy, &whole, (float)min_prominence, &sprites) !=
        WS_OK)
        return WS_ERR_MEMORY;
    keep_inside(&sprites, chart->raster);
    if (sprites.count > 1)
        qsort(sprites.items, (size_t)sprites.count, sizeof *sprites.items, by_prominence);

    int32_t count = ws_mini(sprites.count, (int32_t)ws_min(1 + tiles * names_per_tile, MAX_LABELS));
    for (int32_t i = 0; i < count; i++) {
        ws_pixel_box box = star_box(&sprites.items[i]);
        ws_labels_reserve(&chart->labels, box.left, box.top, box.right - box.left,
                          box.bottom - box.top);
    }
    for (int32_t i = 0; i < count; i++) {
        ws_star star;
        if (ws_star_find(chart->galaxy, sprites.items[i].key, &star) == WS_OK)
            place(chart, &sprites.items[i], star.name);
    }
    return WS_OK;
}
