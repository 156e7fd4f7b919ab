#include "render/galaxy/sparks.h"

#include "core/buffer.h"
#include "gen/galaxy/slot.h"

enum {
    BATCH = 256
};

/* Where stars are thickest, about one is drawn in each square of this side. */
static const double SPACING_PIXELS = 4;

/* Sparser sectors show fewer, but even the void shows some. */
static const float THICKEST_STARS = 48, VOID_SHARE = 0.06F;

/* Stars in the core are drawn brighter, or its glow would drown them. */
static const float CORE_GLARE = 1.2F;

/* No greater prominence is drawn any brighter. */
static const float DAZZLING = 200000;

typedef struct camera {
    const ws_galaxy *galaxy;
    const ws_patch *block;
    float rank_limit; /* No fainter star is drawn. */
    float least_prominence;
    float gain, size, halo, least_reach, farthest_reach;
    ws_buffer sparks;
} camera;

static camera camera_make(ws_arena *arena, const ws_galaxy *galaxy, const ws_patch *block,
                          float least_prominence)
{
    double zoom = ws_patch_zoom(block), ratio = block->pixel_ratio;
    double squares = WS_SECTOR_LY / (block->ly_per_pixel * ratio * SPACING_PIXELS);
    /* Once every star is drawn, closing in trades some of their brightening for size. */
    double past = ws_max(zoom - 11, 0), size = ratio * ws_pow(2, past * 0.33);
    return (camera){.galaxy = galaxy,
                    .block = block,
                    .rank_limit = (float)(squares * squares * ws_pow(2, -0.7 * past)),
                    .least_prominence = least_prominence,
                    .gain = (float)(ws_lerp(0.035, 0.13, ws_smoothstep(0, 6, zoom)) -
                                    0.05 * ws_smoothstep(7, 10, zoom)),
                    .size = (float)size,
                    .halo = (float)ws_lerp(0.018, 0.06, ws_smoothstep(9, 13, zoom)),
                    .least_reach = (float)ws_lerp(1.6, 6, ws_smoothstep(9, 13, zoom)),
                    .farthest_reach = (float)(size * ws_lerp(40, 56, ws_smoothstep(11, 15, zoom))),
                    .sparks = ws_buffer_make(arena)};
}

/* The brightness at its centre, which starts from nothing so that stars fade in. */
static float peak_of(const camera *lens, float prominence)
{
    float root = __builtin_sqrtf(ws_minf(prominence, DAZZLING));
    return lens->gain * (root * __builtin_sqrtf(root) - 1);
}

static float reach_of(const camera *lens, float peak)
{
    return ws_minf(lens->size * (lens->least_reach + 3.4F * __builtin_sqrtf(peak)),
                   lens->farthest_reach);
}

/* Blackbody hues are pale. This makes them linear, and as rich as a colour photograph has them. */
static ws_rgb star_light(uint32_t colour, float peak)
{
    ws_rgb c = ws_rgb_from_hex(colour);
    c = (ws_rgb){c.r * c.r * c.r * c.r, c.g * c.g * c.g * (0.5F + 0.5F * c.g),
                 c.b * c.b * c.b * c.b};
    return ws_rgb_scale(c, peak / (0.3F * c.r + 0.5F * c.g + 0.2F * c.b));
}

static void add_spark(camera *lens, const ws_sector *sector, int32_t slot, float rank,
                      float prominence)
{
    const ws_patch *block = lens->block;
    ws_vec3 position = ws_slot_position(sector, slot);
    double x = position.x / block->ly_per_pixel, y = position.y / block->ly_per_pixel;
    int64_t column = ws_floor(x), row = ws_floor(y);
    float peak = peak_of(lens, prominence), glare = 1 + CORE_GLARE * sector->density.core;
    ws_spark spark = {.key = {sector->x, sector->y, slot},
                      .prominence = prominence,
                      .x = (int32_t)(column - block->x),
                      .y = (int32_t)(row - block->y),
                      .within_x = (float)(x - (double)column),
                      .within_y = (float)(y - (double)row),
                      .core = lens->size * (1 + 0.6F * peak / (peak + 12)),
                      .reach = reach_of(lens, peak),
                      .halo = lens->halo,
                      .spikes = (lens->halo * 0.5F + 0.01F) * (float)ws_smoothstep(2, 14, peak)};
    int32_t reach = (int32_t)spark.reach + 1;
    if (spark.x < -reach || spark.y < -reach || spark.x >= block->width + reach ||
        spark.y >= block->height + reach)
        return;
    ws_star_body body;
    ws_slot_body(lens->galaxy, sector, slot, rank, &body);
    spark.light = star_light(body.colour, peak * glare);
    ws_buffer_write(&lens->sparks, &spark, sizeof spark);
}

/* Adds the stars of sectors that nodes of this height picked. Height 0 is every sector. */
static void add_sectors(camera *lens, int32_t height, ws_sector *sectors, int32_t count)
{
    ws_sectors_fill(lens->galaxy, sectors, count);
    for (const ws_sector *sector = sectors; sector < sectors + count; sector++) {
        float share = ws_clampf(sector->density.stars * (1 / THICKEST_STARS), VOID_SHARE, 1);
        float scale = lens->rank_limit * share, limit = scale / lens->least_prominence;
        float rank = ws_slot_rank(sector, 0, height);
        if (rank < limit && ws_beacon_height(lens->galaxy, sector->x, sector->y) == height)
            add_spark(lens, sector, 0, rank, scale / rank);
        for (int32_t slot = 1; height == 0 && slot < sector->star_count && (float)slot < limit;
             slot++) {
            rank = ws_slot_rank(sector, slot, 0);
            if (rank < limit)
                add_spark(lens, sector, slot, rank, scale / rank);
        }
    }
}

static int64_t sector_at_pixel(const camera *lens, int64_t pixel, double margin)
{
    double sector = ((double)pixel + margin) * lens->block->ly_per_pixel / WS_SECTOR_LY;
    return ws_floor(ws_clamp(sector, INT32_MIN, INT32_MAX));
}

static void add_height(camera *lens, int32_t height)
{
    const ws_patch *block = lens->block;
    double margin =
        1 + reach_of(lens, peak_of(lens, lens->rank_limit / ws_slot_best_rank(0, height)));
    int64_t left = sector_at_pixel(lens, block->x, -margin),
            right = sector_at_pixel(lens, block->x + block->width, margin);
    int64_t top = sector_at_pixel(lens, block->y, -margin),
            bottom = sector_at_pixel(lens, block->y + block->height, margin);
    int64_t side = INT64_C(1) << height;
    ws_sector batch[BATCH];
    int32_t count = 0;
    for (int64_t y = top & -side; y <= bottom; y += side)
        for (int64_t x = left & -side; x <= right; x += side) {
            ws_beacon beacon = ws_beacon_over(lens->galaxy, height, (int32_t)x, (int32_t)y);
            batch[count].x = beacon.x;
            batch[count].y = beacon.y;
            count += beacon.x >= left && beacon.x <= right && beacon.y >= top && beacon.y <= bottom;
            if (count == BATCH) {
                add_sectors(lens, height, batch, count);
                count = 0;
            }
        }
    add_sectors(lens, height, batch, count);
}

ws_status ws_sparks_find(ws_arena *arena, const ws_galaxy *galaxy, const ws_patch *block,
                         float least_prominence, ws_sparks *out)
{
    camera lens = camera_make(arena, galaxy, block, least_prominence);
    for (int32_t height = WS_BEACON_HEIGHTS;
         height >= 0 && ws_slot_best_rank(0, height) * least_prominence < lens.rank_limit; height--)
        add_height(&lens, height);
    *out = (ws_sparks){(void *)lens.sparks.data, (int32_t)(lens.sparks.size / sizeof(ws_spark))};
    return ws_buffer_status(&lens.sparks);
}
