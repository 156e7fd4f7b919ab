#include "render/galaxy/sparks.h"

#include "core/buffer.h"
#include "gen/galaxy/slot.h"

enum {
    BATCH = 256,
    SEEN_BITS = 1 << 16,
    HEIGHT_CLASSES = 12
};

/* Where stars are thickest, about one is drawn in each square of this side. */
static const double SPACING_PIXELS = 4;

/* Sparser sectors show fewer, but even the void shows some. */
static const float THICKEST_STARS = 48, VOID_SHARE = 0.06F;

/* Stars in the core are drawn brighter, or its glow would drown them. */
static const float CORE_GLARE = 1.2F;

/* A star that is bright enough to draw. */
typedef struct pick {
    const ws_sector *sector;
    int32_t slot;
    float rank;
} pick;

typedef struct camera {
    const ws_galaxy *galaxy;
    const ws_patch *block;
    float rank_limit; /* No fainter star is drawn. */
    float least_prominence;
    ws_optics optics;
    int32_t margin; /* Pixels around the block from which the stars in hand might reach it. */
    ws_buffer sparks;
} camera;

typedef struct notebook {
    uint64_t seen[SEEN_BITS / 64]; /* Sectors that a node has picked, by their seeds' low bits. */
    int32_t count;
    pick picks[WS_SPARK_BATCH];
    ws_spark_batch batch;
} notebook;

static camera camera_make(ws_arena *arena, const ws_galaxy *galaxy, const ws_patch *block,
                          float least_prominence)
{
    double zoom = ws_patch_zoom(block), ratio = block->pixel_ratio;
    double squares = WS_SECTOR_LY / (block->ly_per_pixel * ratio * SPACING_PIXELS);
    /* Once every star is drawn, closing in trades some of their brightening for size. */
    double past = ws_max(zoom - 11, 0), size = ratio * ws_pow(2, past * 0.33);
    return (camera){
        .galaxy = galaxy,
        .block = block,
        .rank_limit = (float)(squares * squares * ws_pow(2, -0.7 * past)),
        .least_prominence = least_prominence,
        .optics = {.gain = (float)(ws_lerp(0.035, 0.13, ws_smoothstep(0, 6, zoom)) -
                                   0.05 * ws_smoothstep(7, 10, zoom)),
                   .size = (float)size,
                   .halo = (float)ws_lerp(0.018, 0.06, ws_smoothstep(9, 13, zoom)),
                   .least_reach = (float)ws_lerp(1.6, 6, ws_smoothstep(9, 13, zoom)),
                   .farthest_reach = (float)(size * ws_lerp(40, 56, ws_smoothstep(11, 15, zoom)))},
        .sparks = ws_buffer_make(arena)};
}

static bool reaches(const ws_patch *block, const ws_spark *spark, int32_t reach)
{
    return ((uint32_t)(spark->x + reach) < (uint32_t)(block->width + 2 * reach)) &
           ((uint32_t)(spark->y + reach) < (uint32_t)(block->height + 2 * reach));
}

/* Gives each pick its place, and keeps those within the margin. */
static int32_t place_picks(const camera *lens, notebook *notes, ws_spark *out)
{
    const ws_patch block = *lens->block;
    int32_t kept = 0;
    for (int32_t i = 0; i < notes->count; i++) {
        pick star = notes->picks[i];
        ws_vec3 position = ws_slot_position(star.sector, star.slot);
        double x = position.x / block.ly_per_pixel, y = position.y / block.ly_per_pixel;
        int64_t column = ws_floor(x), row = ws_floor(y);
        out[kept].key = (ws_star_key){star.sector->x, star.sector->y, star.slot};
        out[kept].x = (int32_t)(column - block.x);
        out[kept].y = (int32_t)(row - block.y);
        out[kept].within_x = (float)(x - (double)column);
        out[kept].within_y = (float)(y - (double)row);
        notes->picks[kept] = star;
        kept += reaches(&block, &out[kept], lens->margin);
    }
    return kept;
}

/* The rank at which a sector's stars fade from sight. */
static float faintest_rank(const camera *lens, const ws_sector *sector)
{
    return lens->rank_limit *
           ws_clampf(sector->density.stars * (1 / THICKEST_STARS), VOID_SHARE, 1);
}

/* Turns the picks into sparks. Each step has its own loop, in which several stars overlap. */
static void add_picks(camera *lens, notebook *notes)
{
    ws_spark *out = (void *)ws_buffer_reserve(&lens->sparks, (size_t)notes->count * sizeof *out);
    ws_spark_batch *batch = &notes->batch;
    batch->count = out ? place_picks(lens, notes, out) : 0;
    notes->count = 0;
    if (!out)
        return;
    for (int32_t i = 0; i < batch->count; i++) {
        const pick *star = &notes->picks[i];
        batch->prominence[i] = faintest_rank(lens, star->sector) / star->rank;
        batch->glare[i] = 1 + CORE_GLARE * star->sector->density.core;
        batch->colour[i] =
            (int32_t)ws_slot_colour(lens->galaxy, star->sector, star->slot, star->rank);
    }
    WS_KERNEL_PICK(ws_sparks_focus)(&lens->optics, batch);
    int32_t kept = 0;
    for (int32_t i = 0; i < batch->count; i++) {
        ws_spark *spark = &out[kept];
        *spark = out[i];
        spark->prominence = batch->prominence[i];
        spark->core = batch->core[i];
        spark->reach = batch->reach[i];
        spark->spikes = batch->spikes[i];
        spark->light = (ws_rgb){batch->light[0][i], batch->light[1][i], batch->light[2][i]};
        kept += reaches(lens->block, spark, (int32_t)spark->reach + 1);
    }
    lens->sparks.size += (size_t)kept * sizeof *out;
}

/* Whether no higher node picks the sector. Higher nodes come first, so most need no search. */
static bool first_picked_at(const camera *lens, notebook *notes, const ws_sector *sector,
                            int32_t height)
{
    uint64_t *word = &notes->seen[sector->seed % SEEN_BITS / 64], bit = UINT64_C(1)
                                                                        << sector->seed % 64;
    bool maybe_seen = *word & bit;
    *word |= bit;
    return !maybe_seen || ws_beacon_height(lens->galaxy, sector->x, sector->y) == height;
}

/* Adds the stars of sectors that nodes of this height picked. Height 0 is every sector. */
static void add_sectors(camera *lens, notebook *notes, int32_t height, ws_sector *sectors,
                        int32_t count)
{
    ws_sectors_fill(lens->galaxy, sectors, count);
    float per_prominence = 1 / lens->least_prominence;
    for (const ws_sector *sector = sectors; sector < sectors + count; sector++) {
        if (notes->count > WS_SPARK_BATCH - WS_SECTOR_MAX_STARS)
            add_picks(lens, notes);
        float limit = faintest_rank(lens, sector) * per_prominence;
        int32_t end =
            height > 0 ? 1 : ws_mini(sector->star_count, (int32_t)ws_minf(limit, 255) + 1);
        int32_t picked = notes->count;
        for (int32_t slot = !first_picked_at(lens, notes, sector, height); slot < end; slot++) {
            float rank = ws_slot_rank(sector, slot, height);
            notes->picks[picked] = (pick){sector, slot, rank};
            picked += rank < limit;
        }
        notes->count = picked;
    }
    add_picks(lens, notes);
}

static float reach_at_height(const camera *lens, ws_spark_batch *batch, int32_t height)
{
    batch->count = 1;
    batch->prominence[0] = lens->rank_limit / ws_slot_best_rank(0, height);
    WS_KERNEL_PICK(ws_sparks_focus)(&lens->optics, batch);
    return batch->reach[0];
}

static int64_t sector_at_pixel(const camera *lens, int64_t pixel, double margin)
{
    double sector = ((double)pixel + margin) * lens->block->ly_per_pixel / WS_SECTOR_LY;
    return ws_floor(ws_clamp(sector, INT32_MIN, INT32_MAX));
}

static void add_height(camera *lens, notebook *notes, int32_t height)
{
    const ws_patch *block = lens->block;
    int32_t margin = lens->margin = (int32_t)reach_at_height(lens, &notes->batch, height) + 1;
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
                add_sectors(lens, notes, height, batch, count);
                count = 0;
            }
        }
    add_sectors(lens, notes, height, batch, count);
}

ws_status ws_sparks_find(ws_arena *arena, const ws_galaxy *galaxy, const ws_patch *block,
                         float least_prominence, ws_sparks *out)
{
    camera lens = camera_make(arena, galaxy, block, least_prominence);
    notebook notes = {0};
    for (int32_t height = WS_BEACON_HEIGHTS;
         height >= 0 && ws_slot_best_rank(0, height) * least_prominence < lens.rank_limit; height--)
        add_height(&lens, &notes, height);
    *out = (ws_sparks){(void *)lens.sparks.data, (int32_t)(lens.sparks.size / sizeof(ws_spark)),
                       lens.optics.halo};
    return ws_buffer_status(&lens.sparks);
}

/* Adding whole keeps the casts' inputs positive. */
static ws_spark_span span_of(const ws_spark *spark, int32_t index)
{
    int32_t whole = (int32_t)spark->reach + 1;
    float before = (float)whole + 0.5F - spark->reach, after = spark->reach + 0.5F;
    return (ws_spark_span){(int16_t)(spark->y - whole + (int32_t)(spark->within_y + before)),
                           (int16_t)(spark->y + (int32_t)(spark->within_y + after)),
                           (int16_t)(spark->x - whole + (int32_t)(spark->within_x + before)),
                           (int16_t)(spark->x + (int32_t)(spark->within_x + after)), index};
}

static int32_t height_class(const ws_spark_span *span)
{
    return ws_mini(span->bottom - span->top, HEIGHT_CLASSES - 1);
}

/* In order of height, so that the processor can foretell the length of each one's loop. */
ws_status ws_sparks_line_up(ws_arena *arena, ws_sparks *sparks)
{
    ws_spark_span *spans = WS_NEW(arena, ws_spark_span, 2 * sparks->count);
    if (!spans)
        return WS_ERR_MEMORY;
    int32_t starts[HEIGHT_CLASSES + 1] = {0};
    for (int32_t i = 0; i < sparks->count; i++) {
        spans[i] = span_of(&sparks->items[i], i);
        starts[height_class(&spans[i]) + 1]++;
    }
    for (int32_t i = 0; i < HEIGHT_CLASSES; i++)
        starts[i + 1] += starts[i];
    sparks->spans = spans + sparks->count;
    for (int32_t i = 0; i < sparks->count; i++)
        sparks->spans[starts[height_class(&spans[i])]++] = spans[i];
    return WS_OK;
}
