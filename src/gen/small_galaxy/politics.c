/* Who holds a small galaxy's systems, and which of them have people. */
#include "core/heap.h"
#include "gen/small_galaxy/stages.h"
#include "gen/starts/spread.h"
#include "gen/system/society.h"

/* Factions spread at speeds within this range, so that some are greater than others. */
static const double SLOWEST = 0.8, FASTEST = 1.2;
/* Added to a faction's reach, so that its farthest system still has some influence. */
static const double FRINGE_LY = 6;

enum {
    BATCH = 256
};

static int32_t share_of_stars(const ws_catalogue *catalogue, double share)
{
    int32_t count = (int32_t)(ws_min(share, 1) * catalogue->star_count + 0.5);
    return ws_maxi(count, catalogue->faction_count);
}

/* How soon a faction reaches a star, if none is there before it. */
typedef struct arrival {
    double time;
    int16_t faction;
} arrival;

/* Dijkstra's algorithm from every capital at once, so that each territory is in one piece. */
static ws_status claim_stars(ws_arena *scratch, const double *speeds, int32_t quota,
                             arrival *arrivals, ws_catalogue_star *stars,
                             const ws_catalogue *catalogue)
{
    ws_heap frontier = ws_heap_make(scratch, 256);
    for (int32_t i = 0; i < catalogue->star_count; i++)
        arrivals[i] = (arrival){INFINITY, WS_NO_FACTION};
    for (int32_t i = 0; i < catalogue->faction_count; i++) {
        arrivals[catalogue->capitals[i]] = (arrival){0, (int16_t)i};
        ws_heap_push(&frontier, 0, catalogue->capitals[i]);
    }
    while (quota > 0 && frontier.count > 0) {
        int32_t star = ws_heap_pop(&frontier).item;
        if (stars[star].faction != WS_NO_FACTION)
            continue;
        arrival here = arrivals[star];
        stars[star].faction = here.faction;
        quota--;
        for (int32_t n = catalogue->first_lane[star]; n < catalogue->first_lane[star + 1]; n++) {
            int32_t next = catalogue->neighbours[n];
            double time =
                here.time + ws_catalogue_distance(catalogue, star, next) / speeds[here.faction];
            if (time < arrivals[next].time) {
                arrivals[next] = (arrival){time, here.faction};
                ws_heap_push(&frontier, time, next);
            }
        }
    }
    return ws_heap_status(&frontier);
}

static void set_influence(const arrival *arrivals, int32_t count, ws_catalogue_star *stars)
{
    double reaches[WS_SMALL_GALAXY_MAX_FACTIONS] = {0};
    for (int32_t i = 0; i < count; i++)
        if (stars[i].faction != WS_NO_FACTION)
            reaches[stars[i].faction] = ws_max(reaches[stars[i].faction], arrivals[i].time);
    for (int32_t i = 0; i < count; i++)
        if (stars[i].faction != WS_NO_FACTION)
            stars[i].influence =
                (float)(1 - arrivals[i].time / (reaches[stars[i].faction] + FRINGE_LY));
}

ws_status ws_catalogue_grow_factions(ws_arena *arena, uint64_t seed, double claimed_share,
                                     ws_catalogue_star *stars, ws_catalogue *catalogue)
{
    int32_t *capitals = WS_NEW(arena, int32_t, catalogue->faction_count);
    ws_arena_mark mark = ws_arena_save(arena);
    arrival *arrivals = WS_NEW(arena, arrival, catalogue->star_count);
    const ws_vec2 *positions = ws_catalogue_positions(arena, catalogue);
    if (!capitals || !arrivals || !positions)
        return WS_ERR_MEMORY;
    ws_rng rng = ws_rng_make(seed);
    ws_spread_places(positions, catalogue->star_count, &rng, NULL, catalogue->faction_count,
                     capitals);
    catalogue->capitals = capitals;
    double speeds[WS_SMALL_GALAXY_MAX_FACTIONS];
    for (int32_t i = 0; i < catalogue->faction_count; i++)
        speeds[i] = ws_rng_range(&rng, SLOWEST, FASTEST);

    ws_status status = claim_stars(arena, speeds, share_of_stars(catalogue, claimed_share),
                                   arrivals, stars, catalogue);
    set_influence(arrivals, catalogue->star_count, stars);
    ws_arena_release(arena, mark);
    return status;
}

/*
 * Queues a sector's systems for settlers, likeliest first. A random number over the chance that an
 * endless galaxy would give the system picks the same kinds of system, in an exact number.
 */
static void queue_sector(const ws_galaxy *galaxy, const ws_sector *sector, uint64_t seed,
                         ws_catalogue_star *stars, ws_heap *queue)
{
    ws_star made[WS_SECTOR_MAX_STARS];
    ws_claim_memo claims = {0};
    ws_sector_stars(galaxy, sector, made);
    for (int32_t slot = 0; slot < sector->star_count; slot++) {
        int32_t index = (int32_t)(sector->listed - stars) + slot;
        ws_outline outline = ws_outline_of(made[slot].seed, &made[slot].body);
        ws_claim claim = ws_claim_recall(&claims, galaxy, &made[slot]);
        double luck = ws_seed_unit(ws_seed_nth(seed, index));
        stars[index].habitable = outline.climate.atmosphere == WS_ATMOSPHERE_BREATHABLE;
        ws_heap_push(queue, claim.capital ? -1 : luck / ws_settling_chance(&outline, &claim),
                     index);
    }
}

ws_status ws_catalogue_settle(ws_arena *scratch, const ws_galaxy *galaxy, uint64_t seed,
                              double settled_share, ws_catalogue_star *stars,
                              ws_catalogue *catalogue)
{
    ws_arena_mark mark = ws_arena_save(scratch);
    ws_heap queue = ws_heap_make(scratch, catalogue->star_count);
    ws_sector batch[BATCH];
    for (ws_star_range left = {0, catalogue->star_count}; left.first < left.end;) {
        int32_t count = ws_catalogue_take_sectors(catalogue, &left, batch, BATCH);
        ws_sectors_fill(galaxy, batch, count);
        for (int32_t i = 0; i < count; i++)
            queue_sector(galaxy, &batch[i], seed, stars, &queue);
    }
    catalogue->inhabited_count = share_of_stars(catalogue, settled_share);
    for (int32_t i = 0; i < catalogue->inhabited_count && !queue.failed; i++)
        stars[ws_heap_pop(&queue).item].inhabited = true;
    ws_arena_release(scratch, mark);
    return ws_heap_status(&queue);
}
