/*
 * Finds a home for a new player. It scores a few random spots by their density and their faction's
 * influence, and tries the safe systems near the best, until one has a round trip that pays.
 */
#include <worldseed/seed.h>
#include <worldseed/trade.h>

#include "core/maths.h"
#include "gen/system/outline.h"

enum {
    DISTRICTS = 24,
    SPOTS_TRIED = 12,
    HOMES_TRIED = 8,
    LEAST_TECH_LEVEL = 4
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
        here.score = density_fit * (claim.claimed ? 0.3 + claim.influence : 0.01);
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

/* A loop as far as its first return home, if it has a cargo all the way and pays well. */
static bool first_lap(const ws_run *loop, ws_run *out)
{
    const ws_star *home = loop->legs[0].path[0];
    for (int32_t i = 0; i < loop->leg_count && loop->legs[i].good; i++) {
        if (loop->legs[i].path[loop->legs[i].jumps] == home) {
            *out = ws_run_of(loop->legs, i + 1);
            return out->profit >= LEAST_RETURN * FIRST_VOYAGE.capital;
        }
    }
    return false;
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
        ws_trade trade;
        ws_run lap;
        status =
            ws_trade_plan(arena, galaxy, atlas, near.stops.items[i].key, 0, &FIRST_VOYAGE, &trade);
        if (status == WS_OK && trade.loop && first_lap(trade.loop, &lap)) {
            const ws_star *home = lap.legs[0].path[0];
            *out = (ws_start){*home, ws_system_society(galaxy, home), FIRST_VOYAGE.capital,
                              FIRST_VOYAGE.cargo, lap};
            return WS_OK;
        }
    }
    return status == WS_OK ? WS_ERR_NOT_FOUND : status;
}

ws_status ws_start_find(ws_arena *arena, const ws_galaxy *galaxy, uint64_t seed, ws_start *out)
{
    ws_rng rng = ws_rng_make(ws_seed_child(galaxy->seed, "start") ^ ws_seed_mix(seed));
    ws_status status = WS_ERR_NOT_FOUND;
    for (int32_t i = 0; i < DISTRICTS && status == WS_ERR_NOT_FOUND; i++) {
        ws_arena_mark mark = ws_arena_save(arena);
        status = try_district(arena, galaxy, choose_spot(galaxy, &rng), out);
        if (status != WS_OK)
            ws_arena_release(arena, mark);
    }
    return status;
}
