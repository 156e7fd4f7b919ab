#include "render/galaxy/star_sprites.h"

#include "core/buffer.h"
#include "gen/galaxy/catalogue.h"
#include "gen/galaxy/slot.h"

enum {
    BATCH = 256,
    SEEN_BITS = 1 << 16,
    HEIGHT_CLASSES = 12
};

/* Where stars are thickest, about one is drawn in each square of this side. */
static const double SPACING_PIXELS = 4;

/* Sparser sectors show fewer, but even the void shows some. */
static const float DENSE_SECTOR_STARS = 48, VOID_SHARE = 0.06F;

/* Stars in the core are drawn brighter, or its glow would drown them. */
static const float CORE_GLARE = 1.2F;

/*
 * A small galaxy's stars are pieces on a board, so all are drawn, larger, and nearly alike. The
 * faintest has a share of the rank limit as its prominence, and the brightest some times more.
 */
static const double LISTED_SIZE = 1.6;
static const float LISTED_SHARE = 0.2F, LISTED_RANGE = 6;

/* A star that is bright enough to draw. */
typedef struct candidate {
    const ws_sector *sector;
    int32_t slot;
    float rank;
} candidate;

typedef struct star_search {
    const ws_galaxy *galaxy;
    const ws_galaxy_rect *block;
    float rank_limit; /* No fainter star is drawn. */
    float min_prominence;
    ws_point_spread spread;
    int32_t margin; /* How far outside the block a star of the current height may shine in. */
    ws_buffer sprites;
} star_search;

typedef struct scratch {
    uint64_t seen[SEEN_BITS / 64]; /* Sectors that a node has picked, by their seeds' low bits. */
    int32_t count;
    candidate candidates[WS_STAR_BATCH];
    ws_star_batch batch;
} scratch;

/* Every star of a sector is drawn from this zoom on. */
static const double ALL_STARS_ZOOM = 11;

/* Each zoom past that, stars grow and their brightening slows by these powers of two. */
static const double GROWTH_PER_ZOOM = 0.33, DIMMING_PER_ZOOM = 0.7;

/* The point spread function at each zoom. The gain dips again where stars are most crowded. */
static const ws_zoom_curve GAIN = {0, 6, 0.035, 0.13}, CROWDED_LOSS = {7, 10, 0, 0.05};
static const ws_zoom_curve HALO = {9, 13, 0.018, 0.06};
static const ws_zoom_curve MIN_REACH_PX = {9, 13, 1.6, 6}, MAX_REACH_PX = {11, 15, 40, 56};

static star_search search_make(ws_arena *arena, const ws_galaxy *galaxy,
                               const ws_galaxy_rect *block, float min_prominence)
{
    double zoom = ws_galaxy_rect_zoom(block), ratio = block->pixel_ratio;
    double squares = WS_SECTOR_LY / (block->ly_per_pixel * ratio * SPACING_PIXELS);
    /* Once every star is drawn, closing in trades some of their brightening for size. */
    double past = ws_max(zoom - ALL_STARS_ZOOM, 0),
           size = ratio * ws_pow(2, past * GROWTH_PER_ZOOM);
    if (galaxy->catalogue)
        size *= ws_lerp(1, LISTED_SIZE, ws_smoothstep(8, ALL_STARS_ZOOM, zoom));
    return (star_search){
        .galaxy = galaxy,
        .block = block,
        .rank_limit = (float)(squares * squares * ws_pow(2, -DIMMING_PER_ZOOM * past)),
        .min_prominence = min_prominence,
        .spread = {.gain =
                       (float)(ws_zoom_curve_at(GAIN, zoom) - ws_zoom_curve_at(CROWDED_LOSS, zoom)),
                   .size = (float)size,
                   .halo = (float)ws_zoom_curve_at(HALO, zoom),
                   .min_reach = (float)ws_zoom_curve_at(MIN_REACH_PX, zoom),
                   .max_reach = (float)(size * ws_zoom_curve_at(MAX_REACH_PX, zoom))},
        .sprites = ws_buffer_make(arena)};
}

static bool reaches(const ws_galaxy_rect *block, const ws_star_sprite *sprite, int32_t reach)
{
    return ((uint32_t)(sprite->x + reach) < (uint32_t)(block->width + 2 * reach)) &
           ((uint32_t)(sprite->y + reach) < (uint32_t)(block->height + 2 * reach));
}

/* Works out where each candidate is, and keeps those within the margin. */
static int32_t place_candidates(const star_search *search, scratch *work, ws_star_sprite *out)
{
    const ws_galaxy_rect block = *search->block;
    int32_t kept = 0;
    for (int32_t i = 0; i < work->count; i++) {
        candidate star = work->candidates[i];
        ws_vec3 position = ws_slot_position(star.sector, star.slot);
        double x = position.x / block.ly_per_pixel, y = position.y / block.ly_per_pixel;
        int64_t column = ws_floor(x), row = ws_floor(y);
        out[kept].key = (ws_star_key){star.sector->x, star.sector->y, star.slot};
        out[kept].x = (int32_t)(column - block.x);
        out[kept].y = (int32_t)(row - block.y);
        out[kept].within_x = (float)(x - (double)column);
        out[kept].within_y = (float)(y - (double)row);
        work->candidates[kept] = star;
        kept += reaches(&block, &out[kept], search->margin);
    }
    return kept;
}

/* The rank at which a sector's stars fade from sight. */
static float faintest_rank(const star_search *search, const ws_sector *sector)
{
    return search->rank_limit *
           ws_clampf(sector->density.stars * (1 / DENSE_SECTOR_STARS), VOID_SHARE, 1);
}

static float prominence_of(const star_search *search, const candidate *star)
{
    if (!star->sector->listed)
        return faintest_rank(search, star->sector) / star->rank;
    float brighter = star->rank / (float)star->sector->star_count;
    return 1 +
           search->rank_limit * LISTED_SHARE * LISTED_RANGE / (1 + (LISTED_RANGE - 1) * brighter);
}

/* Turns the candidates into sprites, in several short loops that pipeline well. */
static void flush_candidates(star_search *search, scratch *work)
{
    ws_star_sprite *out =
        (void *)ws_buffer_reserve(&search->sprites, (size_t)work->count * sizeof *out);
    ws_star_batch *batch = &work->batch;
    batch->count = out ? place_candidates(search, work, out) : 0;
    work->count = 0;
    if (!out)
        return;
    for (int32_t i = 0; i < batch->count; i++) {
        const candidate *star = &work->candidates[i];
        batch->prominence[i] = prominence_of(search, star);
        batch->glare[i] = 1 + CORE_GLARE * star->sector->density.core;
        batch->colour[i] =
            (int32_t)ws_slot_colour(search->galaxy, star->sector, star->slot, star->rank);
    }
    WS_KERNEL_PICK(ws_star_sprites_measure)(&search->spread, batch);
    int32_t kept = 0;
    for (int32_t i = 0; i < batch->count; i++) {
        ws_star_sprite *sprite = &out[kept];
        *sprite = out[i];
        sprite->prominence = batch->prominence[i];
        sprite->core = batch->core[i];
        sprite->reach = batch->reach[i];
        sprite->spikes = batch->spikes[i];
        sprite->light = (ws_rgb){batch->light[0][i], batch->light[1][i], batch->light[2][i]};
        kept += reaches(search->block, sprite, (int32_t)sprite->reach + 1);
    }
    search->sprites.size += (size_t)kept * sizeof *out;
}

/* Whether no higher node picks the sector. Higher nodes come first, so most need no search. */
static bool first_picked_at(const star_search *search, scratch *work, const ws_sector *sector,
                            int32_t height)
{
    uint64_t *word = &work->seen[sector->seed % SEEN_BITS / 64];
    uint64_t bit = UINT64_C(1) << sector->seed % 64;
    bool maybe_seen = *word & bit;
    *word |= bit;
    return !maybe_seen || ws_bright_sector_height(search->galaxy, sector->x, sector->y) == height;
}

/* Adds the stars of sectors that nodes of this height picked. Height 0 is every sector. */
static void add_sectors(star_search *search, scratch *work, int32_t height, ws_sector *sectors,
                        int32_t count)
{
    ws_sectors_fill(search->galaxy, sectors, count);
    float per_prominence = 1 / search->min_prominence;
    for (const ws_sector *sector = sectors; sector < sectors + count; sector++) {
        if (work->count > WS_STAR_BATCH - WS_SECTOR_MAX_STARS)
            flush_candidates(search, work);
        float limit = faintest_rank(search, sector) * per_prominence;
        int32_t end =
            height > 0 ? 1 : ws_mini(sector->star_count, (int32_t)ws_minf(limit, 255) + 1);
        int32_t kept = work->count;
        for (int32_t slot = !first_picked_at(search, work, sector, height); slot < end; slot++) {
            float rank = ws_slot_rank(sector, slot, height);
            work->candidates[kept] = (candidate){sector, slot, rank};
            kept += rank < limit;
        }
        work->count = kept;
    }
    flush_candidates(search, work);
}

static float reach_at_height(const star_search *search, ws_star_batch *batch, int32_t height)
{
    batch->count = 1;
    batch->prominence[0] = search->rank_limit / ws_slot_best_rank(0, height);
    WS_KERNEL_PICK(ws_star_sprites_measure)(&search->spread, batch);
    return batch->reach[0];
}

static int64_t sector_at_pixel(const star_search *search, int64_t pixel, double margin)
{
    double sector = ((double)pixel + margin) * search->block->ly_per_pixel / WS_SECTOR_LY;
    return ws_floor(ws_clamp(sector, INT32_MIN, INT32_MAX));
}

static void add_height(star_search *search, scratch *work, int32_t height)
{
    const ws_galaxy_rect *block = search->block;
    int32_t margin = search->margin = (int32_t)reach_at_height(search, &work->batch, height) + 1;
    int64_t left = sector_at_pixel(search, block->x, -margin),
            right = sector_at_pixel(search, block->x + block->width, margin);
    int64_t top = sector_at_pixel(search, block->y, -margin),
            bottom = sector_at_pixel(search, block->y + block->height, margin);
    int64_t side = INT64_C(1) << height;
    ws_sector batch[BATCH];
    int32_t count = 0;
    for (int64_t y = top & -side; y <= bottom; y += side)
        for (int64_t x = left & -side; x <= right; x += side) {
            ws_bright_sector picked =
                ws_bright_sector_of_node(search->galaxy, height, (int32_t)x, (int32_t)y);
            batch[count].x = picked.x;
            batch[count].y = picked.y;
            count += picked.x >= left && picked.x <= right && picked.y >= top && picked.y <= bottom;
            if (count == BATCH) {
                add_sectors(search, work, height, batch, count);
                count = 0;
            }
        }
    add_sectors(search, work, height, batch, count);
}

static void add_listed_sectors(star_search *search, scratch *work, ws_sector *sectors,
                               int32_t count)
{
    ws_sectors_fill(search->galaxy, sectors, count);
    for (const ws_sector *sector = sectors; sector < sectors + count; sector++) {
        if (work->count > WS_STAR_BATCH - WS_SECTOR_MAX_STARS)
            flush_candidates(search, work);
        int32_t height = ws_bright_sector_height(search->galaxy, sector->x, sector->y);
        for (int32_t slot = 0; slot < sector->star_count; slot++)
            work->candidates[work->count++] =
                (candidate){sector, slot, ws_slot_rank(sector, slot, height)};
    }
    flush_candidates(search, work);
}

/* Adds every star of a small galaxy that may shine into the block. */
static void add_listed(star_search *search, scratch *work)
{
    const ws_catalogue *catalogue = search->galaxy->catalogue;
    const ws_galaxy_rect *block = search->block;
    int32_t margin = search->margin = (int32_t)search->spread.max_reach + 1;
    int64_t left = sector_at_pixel(search, block->x, -margin),
            right = sector_at_pixel(search, block->x + block->width, margin);
    int32_t top = (int32_t)sector_at_pixel(search, block->y, -margin),
            bottom = (int32_t)sector_at_pixel(search, block->y + block->height, margin);
    ws_sector batch[BATCH];
    for (int32_t y = ws_maxi(top, -catalogue->half_sectors);
         y <= ws_mini(bottom, catalogue->half_sectors); y++) {
        ws_star_range stars = ws_catalogue_row(catalogue, y, left, right);
        while (stars.first < stars.end)
            add_listed_sectors(search, work, batch,
                               ws_catalogue_take_sectors(catalogue, &stars, batch, BATCH));
    }
}

ws_status ws_star_sprites_find(ws_arena *arena, const ws_galaxy *galaxy,
                               const ws_galaxy_rect *block, float min_prominence,
                               ws_star_sprites *out)
{
    star_search search = search_make(arena, galaxy, block, min_prominence);
    scratch work = {0};
    if (galaxy->catalogue)
        add_listed(&search, &work);
    for (int32_t height = WS_BRIGHT_TREE_HEIGHT;
         !galaxy->catalogue && height >= 0 &&
         ws_slot_best_rank(0, height) * min_prominence < search.rank_limit;
         height--)
        add_height(&search, &work, height);
    *out = (ws_star_sprites){(void *)search.sprites.data,
                             (int32_t)(search.sprites.size / sizeof(ws_star_sprite)),
                             search.spread.halo};
    return ws_buffer_status(&search.sprites);
}

/* The offset `whole` keeps each cast positive, so that it rounds down. */
static ws_star_bounds bounds_of(const ws_star_sprite *sprite, int32_t index)
{
    int32_t whole = (int32_t)sprite->reach + 1;
    float before = (float)whole + 0.5F - sprite->reach, after = sprite->reach + 0.5F;
    return (ws_star_bounds){
        .top = (int16_t)(sprite->y - whole + (int32_t)(sprite->within_y + before)),
        .bottom = (int16_t)(sprite->y + (int32_t)(sprite->within_y + after)),
        .left = (int16_t)(sprite->x - whole + (int32_t)(sprite->within_x + before)),
        .right = (int16_t)(sprite->x + (int32_t)(sprite->within_x + after)),
        .sprite = index};
}

static int32_t height_class(const ws_star_bounds *span)
{
    return ws_mini(span->bottom - span->top, HEIGHT_CLASSES - 1);
}

/* A counting sort by height, which makes the branches of the drawing loop predictable. */
ws_status ws_star_sprites_sort(ws_arena *arena, ws_star_sprites *sprites)
{
    ws_star_bounds *bounds = WS_NEW(arena, ws_star_bounds, 2 * sprites->count);
    if (!bounds)
        return WS_ERR_MEMORY;
    int32_t starts[HEIGHT_CLASSES + 1] = {0};
    for (int32_t i = 0; i < sprites->count; i++) {
        bounds[i] = bounds_of(&sprites->items[i], i);
        starts[height_class(&bounds[i]) + 1]++;
    }
    for (int32_t i = 0; i < HEIGHT_CLASSES; i++)
        starts[i + 1] += starts[i];
    sprites->bounds = bounds + sprites->count;
    for (int32_t i = 0; i < sprites->count; i++)
        sprites->bounds[starts[height_class(&bounds[i])]++] = bounds[i];
    return WS_OK;
}
