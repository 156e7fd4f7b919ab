/* Star names. Each lies wholly inside the picture that holds its star, so no tile cuts one. */
#include <stdlib.h>

#include "core/font.h"
#include "render/draw.h"
#include "render/galaxy/chart.h"
#include "render/galaxy/sparks.h"

enum {
    PADDING = 3,
    CORNER_WIDTH = 72,
    CORNER_HEIGHT = 17,
    MOST_LABELS = 2000
};

static const ws_rgba TEXT = {222, 230, 245, 255}, OUTLINE = {2, 4, 12, 130};

typedef struct box {
    int32_t left, top, right, bottom;
} box;

typedef struct page {
    ws_raster *raster;
    int32_t ratio;
    box *taken;
    int32_t taken_count;
} page;

static int by_prominence(const void *first, const void *second)
{
    const ws_spark *a = first, *b = second;
    if (a->prominence != b->prominence)
        return a->prominence > b->prominence ? -1 : 1;
    if (a->key.x != b->key.x)
        return a->key.x < b->key.x ? -1 : 1;
    if (a->key.y != b->key.y)
        return a->key.y < b->key.y ? -1 : 1;
    return a->key.slot - b->key.slot;
}

static bool is_free(const page *sheet, box room)
{
    if (room.left < 0 || room.top < 0 || room.right > sheet->raster->width ||
        room.bottom > sheet->raster->height)
        return false;
    for (const box *other = sheet->taken; other < sheet->taken + sheet->taken_count; other++)
        if (room.left < other->right && other->left < room.right && room.top < other->bottom &&
            other->top < room.bottom)
            return false;
    return true;
}

static box star_box(const ws_spark *spark)
{
    int32_t radius = (int32_t)(spark->core + spark->reach / 8);
    return (box){spark->x - radius, spark->y - radius, spark->x + radius + 1,
                 spark->y + radius + 1};
}

/* Tries to the right of the star, to its left, below and above, and gives up if all are taken. */
static void place(page *sheet, const ws_spark *spark, const char *name)
{
    int32_t padding = PADDING * sheet->ratio;
    int32_t width = ws_font_measure(&ws_font_6x13, name) * sheet->ratio + 2 * padding;
    int32_t height = (ws_font_6x13.height + 2) * sheet->ratio;
    int32_t x = ws_clampi(spark->x - width / 2, 0, sheet->raster->width - width);
    int32_t y = ws_clampi(spark->y - height / 2, 0, sheet->raster->height - height);
    box star = star_box(spark);
    const int32_t corners[][2] = {
        {star.right, y}, {star.left - width, y}, {x, star.bottom}, {x, star.top - height}};
    for (int32_t i = 0; i < WS_COUNT(corners); i++) {
        box room = {corners[i][0], corners[i][1], corners[i][0] + width, corners[i][1] + height};
        if (is_free(sheet, room)) {
            sheet->taken[sheet->taken_count++] = room;
            ws_draw_label(sheet->raster, room.left + padding, room.top + sheet->ratio, name,
                          sheet->ratio, TEXT, OUTLINE);
            return;
        }
    }
}

/* Drops the stars that only shine into the picture from outside. */
static void keep_inside(ws_sparks *sparks, const ws_raster *raster)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < sparks->count; i++) {
        ws_spark spark = sparks->items[i];
        if (spark.x >= 0 && spark.x < raster->width && spark.y >= 0 && spark.y < raster->height)
            sparks->items[kept++] = spark;
    }
    sparks->count = kept;
}

ws_status ws_chart_labels(ws_arena *arena, const ws_galaxy *galaxy, const ws_patch *whole,
                          bool over_grid, ws_raster *raster)
{
    /* From afar, a few landmarks; in a sector, as many as can be read. */
    double nearness = ws_smoothstep(9, WS_GALAXY_SECTOR_ZOOM, ws_patch_zoom(whole));
    double tiles = (double)raster->width * raster->height /
                   (WS_TILE_SIZE * WS_TILE_SIZE * whole->pixel_ratio * whole->pixel_ratio);
    int32_t most = (int32_t)ws_min(1 + tiles * ws_lerp(5, 18, nearness), MOST_LABELS);
    ws_sparks sparks;
    ws_status status =
        ws_sparks_find(arena, galaxy, whole, (float)ws_lerp(100, 4, nearness), &sparks);
    page sheet = {raster, whole->pixel_ratio, WS_NEW(arena, box, 2 * most + 1), 0};
    if (status != WS_OK || !sheet.taken)
        return WS_ERR_MEMORY;
    keep_inside(&sparks, raster);
    if (sparks.count > 1)
        qsort(sparks.items, (size_t)sparks.count, sizeof *sparks.items, by_prominence);

    if (over_grid)
        sheet.taken[sheet.taken_count++] =
            (box){0, 0, CORNER_WIDTH * sheet.ratio, CORNER_HEIGHT * sheet.ratio};
    int32_t count = ws_mini(sparks.count, most);
    for (int32_t i = 0; i < count; i++)
        sheet.taken[sheet.taken_count++] = star_box(&sparks.items[i]);
    for (int32_t i = 0; i < count; i++) {
        ws_star star;
        if (ws_star_find(galaxy, sparks.items[i].key, &star) == WS_OK)
            place(&sheet, &sparks.items[i], star.name);
    }
    return WS_OK;
}
