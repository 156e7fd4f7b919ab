/*
 * Finds a home for a new player. It scores a few random spots by their density and their faction's
 * influence, and tries the safe systems near the best, until one has a round trip that pays.
 */
#include <worldseed/seed.h>
#include <worldseed/trade.h>

#include "gen/galaxy/catalogue.h"
#include "gen/system/outline.h"

enum {
    DISTRICTS = 24,
    SPOTS_TRIED = 12,
    HOMES_TRIED = 8,
    LEAST_TECH_LEVEL = 4,
    LISTED_HOMES_TRIED = 48,
    PERFECT_MERIT = 5,
    SCATTERING_PRIME = 1000003 /* Over any count of stars, so stepping by it visits each once. */
};

static const double SEARCHED_LY = 0.7 * WS_GALAXY_HALF_LY;
/* About an arm's, where jumps are short and the chart is not yet a crowd. */
static const double IDEAL_STARS = 35;
/* A district is a disc with about three times this many stars. */
static const double DISTRICT_STARS = 120;
static const double SAFE_DANGER = 0.15, LEAST_RETURN = 0.4;
static const ws_trade_params FIRST_VOYAGE = {
    .capital = 1000, .cargo = 20, .hops = 4, .limit = 1, .max_danger = 0.4};

typedef struct spot {
    ws_vec2 position;
    double stars, score;
} spot;

/* A spot's score is its faction's influence plus the first, or else the second. */
static const double CLAIMED_SCORE = 0.3, FRONTIER_SCORE = 0.01;

static spot choose_spot(const ws_galaxy *galaxy, ws_rng *rng)
{
    spot best = {.score = -1};
    for (int32_t i = 0; i < SPOTS_TRIED; i++) {
        spot here;
        here.position.x = ws_rng_range(rng, -SEARCHED_LY, SEARCHED_LY);
        here.position.y = ws_rng_range(rng, -SEARCHED_LY, SEARCHED_LY);
        here.stars = ws_max(ws_galaxy_density(galaxy, here.position.x, here.position.y).stars, 1);
        ws_claim claim = ws_claim_at(galaxy, here.position.x, here.position.y);
        double density_fit = ws_min(here.stars / IDEAL_STARS, IDEAL_STARS / here.stars);
        here.score =
            density_fit * (claim.claimed ? CLAIMED_SCORE + claim.influence : FRONTIER_SCORE);
        if (here.score > best.score)
            best = here;
    }
    return best;
}

static bool is_safe_home(void *context, const ws_star *star)
{
    /* The outline rules out most systems before their faction is looked up. */
    if (ws_outline_of(star->seed, &star->body).climate.atmosphere != WS_ATMOSPHERE_BREATHABLE)
        return false;
    ws_society society = ws_system_society(*(const ws_galaxy *const *)context, star);
    return society.danger <= SAFE_DANGER && society.tech_level >= LEAST_TECH_LEVEL;
}

/* A loop as far as its first return home, if it has a cargo all the way; otherwise no legs. */
static ws_run first_lap(const ws_run *loop)
{
    const ws_star *home = loop->legs[0].path[0];
    for (int32_t i = 0; i < loop->leg_count && loop->legs[i].good; i++)
        if (loop->legs[i].path[loop->legs[i].jumps] == home)
            return ws_run_of(loop->legs, i + 1);
    return (ws_run){0};
}

static ws_status start_at(ws_arena *arena, const ws_galaxy *galaxy, ws_atlas *atlas,
                          ws_star_key home, ws_start *out)
{
    ws_trade trade;
    ws_status status = ws_trade_plan(arena, galaxy, atlas, home, 0, &FIRST_VOYAGE, &trade);
    if (status != WS_OK)
        return status;
    *out = (ws_start){.capital = FIRST_VOYAGE.capital,
                      .cargo = FIRST_VOYAGE.cargo,
                      .loop = trade.loop ? first_lap(trade.loop) : (ws_run){0}};
    status = ws_atlas_star(atlas, home, &out->home);
    if (status == WS_OK)
        out->society = ws_system_society(galaxy, &out->home);
    return status;
}

ws_status ws_start_at(ws_arena *arena, const ws_galaxy *galaxy, ws_star_key home, ws_start *out)
{
    ws_atlas *atlas = ws_atlas_make(arena, galaxy);
    return atlas ? start_at(arena, galaxy, atlas, home, out) : WS_ERR_MEMORY;
}

static bool pays_well(const ws_start *start)
{
    return start->loop.profit >= LEAST_RETURN * FIRST_VOYAGE.capital;
}

static ws_status try_district(ws_arena *arena, const ws_galaxy *galaxy, spot where, ws_start *out)
{
    ws_atlas *atlas = ws_atlas_make(arena, galaxy);
    if (!atlas)
        return WS_ERR_MEMORY;
    double radius_ly = WS_SECTOR_LY * sqrt(DISTRICT_STARS / where.stars);
    ws_near_query query = {where.position, radius_ly, HOMES_TRIED, is_safe_home, (void *)&galaxy};
    ws_near near;
    ws_status status = ws_atlas_near(atlas, &query, &near);
    for (int32_t i = 0; status == WS_OK && i < near.stops.count; i++) {
        status = start_at(arena, galaxy, atlas, near.stops.items[i].key, out);
        if (status == WS_OK && pays_well(out))
            return WS_OK;
    }
    return status == WS_OK ? WS_ERR_NOT_FOUND : status;
}

/* From 0 for an empty system to 5 for all that an endless galaxy's homes are sure to have. */
static int32_t merit_of(const ws_start *start, const ws_catalogue_star *listed)
{
    return start->society.inhabited + (start->loop.leg_count > 0) + pays_well(start) +
           (start->society.inhabited && start->society.danger <= SAFE_DANGER) +
           (listed->habitable && start->society.tech_level >= LEAST_TECH_LEVEL);
}

/* A small galaxy may have no perfect home, so it takes the best of some inhabited systems. */
static ws_status find_listed(ws_arena *arena, const ws_galaxy *galaxy, ws_rng *rng, ws_start *out)
{
    const ws_catalogue *catalogue = galaxy->catalogue;
    int32_t first = ws_rng_below(rng, catalogue->star_count), best = first, best_merit = -1;
    for (int32_t i = 0, tried = 0;
         i < catalogue->star_count && tried < LISTED_HOMES_TRIED && best_merit < PERFECT_MERIT;
         i++) {
        int32_t index = (int32_t)((first + (int64_t)i * SCATTERING_PRIME) % catalogue->star_count);
        if (!catalogue->stars[index].inhabited)
            continue;
        tried++;
        ws_arena_mark mark = ws_arena_save(arena);
        ws_status status = ws_start_at(arena, galaxy, catalogue->stars[index].key, out);
        if (status != WS_OK)
            return status;
        int32_t merit = merit_of(out, &catalogue->stars[index]);
        ws_arena_release(arena, mark);
        best = merit > best_merit ? index : best;
        best_merit = ws_maxi(merit, best_merit);
    }
    return ws_start_at(arena, galaxy, catalogue->stars[best].key, out);
}

ws_status ws_start_find(ws_arena *arena, const ws_galaxy *galaxy, uint64_t seed, ws_start *out)
{
    ws_rng rng = ws_rng_make(ws_seed_child(galaxy->seed, "start") ^ ws_seed_mix(seed));
    if (galaxy->catalogue)
        return find_listed(arena, galaxy, &rng, out);
    ws_status status = WS_ERR_NOT_FOUND;
    for (int32_t i = 0; i < DISTRICTS && status == WS_ERR_NOT_FOUND; i++) {
        ws_arena_mark mark = ws_arena_save(arena);
        status = try_district(arena, galaxy, choose_spot(galaxy, &rng), out);
        if (status != WS_OK)
            ws_arena_release(arena, mark);
    }
    return status;
}
