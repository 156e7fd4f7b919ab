/* Sampling and counting the stars of the whole density map. */
#include <worldseed/galaxy.h>
#include <worldseed/seed.h>

#include "gen/galaxy/catalogue.h"

enum {
    SIDE_BITS = 12,
    SIDE = 1 << SIDE_BITS,
    BATCH = 256,
    /* Enough that a sample seldom takes two stars from one sector, or misses a small feature. */
    SECTORS_PER_STAR = 8,
    FEWEST_SECTORS = 1 << 14,
    MOST_SECTORS = 1 << 22,
    ESTIMATE_SIDE = 48
};

_Static_assert(SIDE == 2 * WS_GALAXY_HALF_SECTORS, "a shuffle covers the map");

/* A Feistel network puts the map's sectors in a random order, with no table. */
static ws_sector shuffled_sector(uint64_t key, int32_t index)
{
    uint32_t a = (uint32_t)index >> SIDE_BITS, b = (uint32_t)index & (SIDE - 1);
    for (int round = 0; round < 3; round++) {
        uint32_t turned =
            a ^ (uint32_t)(ws_seed_mix(key + (b << 2) + (uint32_t)round) >> (64 - SIDE_BITS));
        a = b;
        b = turned;
    }
    return (ws_sector){.x = (int32_t)a - WS_GALAXY_HALF_SECTORS,
                       .y = (int32_t)b - WS_GALAXY_HALF_SECTORS};
}

/* Writes the star counts of the first sectors of the shuffle, and returns their sum. */
static int64_t count_shuffled(const ws_galaxy *galaxy, uint64_t key, int32_t sector_count,
                              uint8_t *counts)
{
    int64_t total = 0;
    ws_sector batch[BATCH];
    for (int32_t first = 0; first < sector_count; first += BATCH) {
        int32_t size = ws_mini(sector_count - first, BATCH);
        for (int32_t i = 0; i < size; i++)
            batch[i] = shuffled_sector(key, first + i);
        ws_sectors_fill(galaxy, batch, size);
        for (int32_t i = 0; i < size; i++) {
            counts[first + i] = (uint8_t)batch[i].star_count;
            total += batch[i].star_count;
        }
    }
    return total;
}

static void make_keyed_stars(const ws_galaxy *galaxy, ws_star *stars, int32_t count)
{
    ws_sector batch[BATCH];
    for (int32_t size; count > 0; count -= size, stars += size) {
        size = ws_mini(count, BATCH);
        for (int32_t i = 0; i < size; i++)
            batch[i] = (ws_sector){.x = stars[i].key.x, .y = stars[i].key.y};
        ws_sectors_fill(galaxy, batch, size);
        for (int32_t i = 0; i < size; i++)
            ws_sector_star(galaxy, &batch[i], stars[i].key.slot, &stars[i]);
    }
}

/* The nth of count picks from a line of stars, which is cut into equal runs with one from each. */
static int64_t pick_in_line(ws_rng *rng, int64_t total, int32_t nth, int32_t count)
{
    int64_t start = total * nth / count, end = total * (nth + 1) / count;
    return start + ws_rng_below(rng, (int32_t)(end - start));
}

/*
 * Lines up the stars of some random sectors, and picks from them. Unlike rejection sampling, this
 * takes as long for a dark map as for a bright one.
 */
static ws_status pick_keys(ws_arena *scratch, const ws_galaxy *galaxy, uint64_t key, int32_t count,
                           ws_star *stars)
{
    int32_t sector_count = ws_clampi(count * SECTORS_PER_STAR, FEWEST_SECTORS, MOST_SECTORS);
    ws_arena_mark mark = ws_arena_save(scratch);
    uint8_t *counts = WS_NEW(scratch, uint8_t, sector_count);
    if (!counts)
        return WS_ERR_MEMORY;
    int64_t total = count_shuffled(galaxy, key, sector_count, counts), passed = 0;
    ws_rng rng = ws_rng_make(key);
    for (int32_t i = 0, at = 0; i < count; i++) {
        int64_t pick = pick_in_line(&rng, total, i, count);
        while (passed + counts[at] <= pick)
            passed += counts[at++];
        ws_sector sector = shuffled_sector(key, at);
        stars[i].key = (ws_star_key){sector.x, sector.y, (int32_t)(pick - passed)};
    }
    ws_arena_release(scratch, mark);
    return WS_OK;
}

static void pick_listed_keys(const ws_catalogue *catalogue, uint64_t key, int32_t count,
                             ws_star *stars)
{
    ws_rng rng = ws_rng_make(key);
    for (int32_t i = 0; i < count; i++)
        stars[i].key = catalogue->stars[pick_in_line(&rng, catalogue->star_count, i, count)].key;
}

ws_status ws_galaxy_sample_stars(ws_arena *arena, const ws_galaxy *galaxy, int32_t count,
                                 ws_star **out)
{
    const ws_catalogue *catalogue = galaxy->catalogue;
    if (count < 0 || count > (catalogue ? catalogue->star_count : WS_GALAXY_MAX_SAMPLE))
        return WS_ERR_PARAM;
    ws_star *stars = WS_NEW(arena, ws_star, count);
    uint64_t key = ws_seed_child(galaxy->seed, "sample");
    if (!stars || (!catalogue && pick_keys(arena, galaxy, key, count, stars) != WS_OK))
        return WS_ERR_MEMORY;
    if (catalogue)
        pick_listed_keys(catalogue, key, count, stars);
    make_keyed_stars(galaxy, stars, count);
    *out = stars;
    return WS_OK;
}

int64_t ws_galaxy_star_estimate(const ws_galaxy *galaxy)
{
    if (galaxy->catalogue)
        return galaxy->catalogue->star_count;
    const double rounding = 1e6;
    double sum = 0;
    for (int32_t y = 0; y < ESTIMATE_SIDE; y++) {
        ws_sector row[ESTIMATE_SIDE];
        for (int32_t x = 0; x < ESTIMATE_SIDE; x++) {
            row[x].x =
                (2 * x + 1) * WS_GALAXY_HALF_SECTORS / ESTIMATE_SIDE - WS_GALAXY_HALF_SECTORS;
            row[x].y =
                (2 * y + 1) * WS_GALAXY_HALF_SECTORS / ESTIMATE_SIDE - WS_GALAXY_HALF_SECTORS;
        }
        ws_sectors_fill(galaxy, row, ESTIMATE_SIDE);
        for (int32_t x = 0; x < ESTIMATE_SIDE; x++)
            sum += row[x].density.stars;
    }
    double stars = sum * SIDE * SIDE / (ESTIMATE_SIDE * ESTIMATE_SIDE);
    return ws_floor(stars / rounding + 0.5) * (int64_t)rounding;
}
