#include <worldseed/challenge.h>
#include <worldseed/seed.h>
#include <worldseed/system.h>
#include <worldseed/trade.h>

#include "core/maths.h"

const char *const ws_period_names[] = {"day", "week", NULL};

static const ws_param challenge_params[] = {
    {WS_SEED_PARAM(ws_challenge_params)},
    {WS_PARAM(ws_challenge_params, period, CHOICE), .options = ws_period_names,
     .description = "A week's trip is about twice as long as a day's, with one more hardship."},
};
const ws_schema ws_challenge_schema = {challenge_params, WS_COUNT(challenge_params)};

/* Straight-line distances. In an arm, a day's trip is some 25 jumps. */
static const struct {
    double least_ly, most_ly;
    int32_t hardships;
} TRIPS[] = {[WS_PERIOD_DAY] = {70, 110, 1}, [WS_PERIOD_WEEK] = {160, 220, 2}};
/* More than a sector's diagonal, so there is a star; less than any trip, so it is not the start. */
static const double GOAL_SEARCH_LY = 46;

static const ws_modifier BOONS[] = {
    {"tailwind", "Tailwind", "The lanes run fast: ships fly a quarter quicker.", "speed", 1.25},
    {"inheritance", "Inheritance", "An aunt has left you twice the usual purse.", "credits", 2},
    {"deep_hold", "Deep Hold", "The bulkheads are out: half as much cargo again.", "cargo", 1.5},
    {"fuel_glut", "Fuel Glut", "The refineries are full, and fuel is half price.", "fuel_price",
     0.5},
    {"amnesty", "Amnesty", "Half of the pirates have taken a pardon.", "danger", 0.5},
    {"sellers_market", "Seller's Market", "Every port pays a fifth more.", "sell_price", 1.2},
    {"clear_skies", "Clear Skies", "The dust has settled: sensors reach twice as far.",
     "sensor_range", 2},
    {"navy_surplus", "Navy Surplus", "Old armour plate makes the hull half as strong again.",
     "hull", 1.5},
    {"open_docks", "Open Docks", "The yards repair ships for nothing.", "repair_price", 0},
    {"hot_guns", "Hot Guns", "The safeties are off: your shots do half as much harm again.",
     "damage", 1.5},
};

static const ws_modifier HARDSHIPS[] = {
    {"ion_storm", "Ion Storm", "The lanes are rough: ships fly a quarter slower.", "speed", 0.75},
    {"shoestring", "Shoestring", "You start with half the usual purse.", "credits", 0.5},
    {"stowaways", "Stowaways", "Passengers have taken half of the hold.", "cargo", 0.5},
    {"fuel_strike", "Fuel Strike", "The tankers are idle, and fuel costs double.", "fuel_price", 2},
    {"pirate_season", "Pirate Season", "Raiders are out in twice their number.", "danger", 2},
    {"tariffs", "Tariffs", "Every port keeps a fifth of what you sell.", "sell_price", 0.8},
    {"dust_veil", "Dust Veil", "Sensors reach half as far.", "sensor_range", 0.5},
    {"glass_hull", "Glass Hull", "The hull takes half as much before it breaks.", "hull", 0.5},
    {"parts_shortage", "Parts Shortage", "Repairs cost three times as much.", "repair_price", 3},
    {"ceasefire", "Ceasefire", "Your guns are sealed. Run, hide or pay.", "damage", 0},
};

/* Row n of both tables affects the same number, so different rows never clash. */
_Static_assert(WS_COUNT(BOONS) == WS_COUNT(HARDSHIPS), "each boon has its opposite");

static void deal_modifiers(const ws_challenge_params *params, ws_challenge *out)
{
    ws_rng rng = ws_rng_make(ws_seed_child(params->seed, "modifiers"));
    int32_t deck[WS_COUNT(BOONS)];
    for (int32_t i = 0; i < WS_COUNT(deck); i++)
        deck[i] = i;
    out->modifier_count = 1 + TRIPS[params->period].hardships;
    for (int32_t i = 0; i < out->modifier_count; i++) {
        int32_t card = ws_rng_between(&rng, i, WS_COUNT(deck) - 1);
        out->modifiers[i] = (i == 0 ? BOONS : HARDSHIPS)[deck[card]];
        out->modifiers[i].helps = i == 0;
        deck[card] = deck[i];
    }
}

/* The galaxy's usual home. A galaxy too wild to have one starts at its centre. */
static ws_status choose_start(ws_arena *arena, const ws_galaxy *galaxy, ws_star *out)
{
    ws_start start;
    ws_status status = ws_start_find(arena, galaxy, 0, &start);
    if (status == WS_OK)
        *out = start.home;
    return status == WS_ERR_NOT_FOUND ? ws_star_find(galaxy, (ws_star_key){0}, out) : status;
}

static bool is_settled(void *context, const ws_star *star)
{
    return ws_system_society(context, star).inhabited;
}

static ws_vec2 aim(const ws_challenge_params *params, const ws_star *start)
{
    ws_rng rng = ws_rng_make(ws_seed_child(params->seed, "goal"));
    ws_vec2 heading;
    double length;
    do {
        heading.x = ws_rng_range(&rng, -1, 1);
        heading.y = ws_rng_range(&rng, -1, 1);
        length = sqrt(heading.x * heading.x + heading.y * heading.y);
    } while (length > 1 || length < 0.1);
    double scale =
        ws_rng_range(&rng, TRIPS[params->period].least_ly, TRIPS[params->period].most_ly) / length;
    return (ws_vec2){start->position.x + heading.x * scale, start->position.y + heading.y * scale};
}

/* The settled system nearest the spot, or else any: every sector has a star. */
static ws_status choose_goal(ws_atlas *atlas, ws_galaxy *galaxy, ws_vec2 spot, ws_star *out)
{
    ws_near_query query = {spot, GOAL_SEARCH_LY, 1, is_settled, galaxy};
    ws_near near;
    ws_status status = ws_atlas_near(atlas, &query, &near);
    if (status == WS_OK && near.stops.count == 0) {
        query.accept = NULL;
        status = ws_atlas_near(atlas, &query, &near);
    }
    return status == WS_OK ? ws_atlas_star(atlas, near.stops.items[0].key, out) : status;
}

static ws_status plan_trip(ws_arena *arena, const ws_challenge_params *params, ws_challenge *out)
{
    ws_galaxy galaxy;
    ws_star *start = &out->start.star, *goal = &out->goal.star;
    ws_status status = ws_galaxy_make(&(ws_galaxy_params){params->seed, WS_AUTO}, NULL, &galaxy);
    if (status == WS_OK)
        status = choose_start(arena, &galaxy, start);
    if (status != WS_OK)
        return status;
    ws_atlas *atlas = ws_atlas_make(arena, &galaxy);
    status = atlas ? choose_goal(atlas, &galaxy, aim(params, start), goal) : WS_ERR_MEMORY;
    ws_course course;
    if (status == WS_OK)
        status = ws_atlas_route(atlas, &(ws_trip){start->key, goal->key}, &course);
    if (status != WS_OK)
        return status;
    out->par_ly = course.distance_ly;
    out->par_jumps = course.hops.count - 1;
    ws_star_full_name(&galaxy, start, out->start.full_name);
    ws_star_full_name(&galaxy, goal, out->goal.full_name);
    return course.outcome == WS_OUTCOME_FOUND ? WS_OK : WS_ERR_LIMIT;
}

ws_status ws_challenge_generate(ws_arena *arena, const ws_challenge_params *params,
                                ws_challenge *out)
{
    if (!ws_params_valid(&ws_challenge_schema, params))
        return WS_ERR_PARAM;
    deal_modifiers(params, out);
    ws_arena_mark mark = ws_arena_save(arena);
    ws_status status = plan_trip(arena, params, out);
    ws_arena_release(arena, mark);
    return status;
}
