/*
 * A challenge begins at its galaxy's usual home, and ends at a settled system some way off. This
 * file picks the places and the modifiers. A route's par is the shortest way, survey.c and voyage.c
 * find the other kinds' pars, and referee.c scores a run.
 */
#include <worldseed/grammar.h>
#include <worldseed/pins.h>
#include <worldseed/seed.h>

#include <stdio.h>
#include <string.h>

#include "gen/challenge/kinds.h"

const char *const ws_challenge_kinds[] = {"route", "trade", "survey", NULL};
const char *const ws_period_names[] = {"day", "week", NULL};

static const ws_param challenge_params[] = {
    {WS_SEED_PARAM(ws_challenge_params)},
    {WS_PARAM(ws_challenge_params, period, CHOICE), .options = ws_period_names,
     .description = "A week's trip is about twice as long as a day's, with one more hardship."},
    {WS_PARAM(ws_challenge_params, kind, CHOICE), .options = ws_challenge_kinds,
     .description = "Fly to the goal by the shortest way; arrive with the most credits; or visit "
                    "every target on the way."},
};
const ws_schema ws_challenge_schema = {challenge_params, WS_COUNT(challenge_params)};

static const struct {
    double least_ly, most_ly; /* To a route's goal. In an arm, a day's trip is some 25 jumps. */
    int32_t hardships;
    int32_t voyage_goal_jumps, voyage_jumps;
    int32_t survey_reach_jumps, targets;
} TRIPS[] = {
    [WS_PERIOD_DAY] = {.least_ly = 70,
                       .most_ly = 110,
                       .hardships = 1,
                       .voyage_goal_jumps = 6,
                       .voyage_jumps = 14,
                       .survey_reach_jumps = 8,
                       .targets = 8},
    [WS_PERIOD_WEEK] = {.least_ly = 160,
                        .most_ly = 220,
                        .hardships = 2,
                        .voyage_goal_jumps = 9,
                        .voyage_jumps = WS_MAX_VOYAGE_JUMPS,
                        .survey_reach_jumps = 12,
                        .targets = WS_MAX_TARGETS},
};
static const double VOYAGE_CAPITAL = 1000, VOYAGE_CARGO = 20;
/* More than a sector's diagonal, so there is a star; less than any trip, so it is not the start. */
static const double GOAL_SEARCH_LY = 46;

typedef struct effect {
    const char *id; /* Its words are the rules modifier.ID.title and modifier.ID.text. */
    double factor;
} effect;

/* A challenge draws each row at most once, so its modifiers never clash. */
static const struct {
    const char *affects;
    effect boon, hardship;
} MODIFIERS[] = {
    {"speed", {"tailwind", 1.25}, {"ion_storm", 0.75}},
    {"credits", {"inheritance", 2}, {"shoestring", 0.5}},
    {"cargo", {"deep_hold", 1.5}, {"stowaways", 0.5}},
    {"fuel_price", {"fuel_glut", 0.5}, {"fuel_strike", 2}},
    {"danger", {"amnesty", 0.5}, {"pirate_season", 2}},
    {"sell_price", {"sellers_market", 1.2}, {"tariffs", 0.8}},
    {"sensor_range", {"clear_skies", 2}, {"dust_veil", 0.5}},
    {"hull", {"navy_surplus", 1.5}, {"glass_hull", 0.5}},
    {"repair_price", {"open_docks", 0}, {"parts_shortage", 3}},
    {"damage", {"hot_guns", 1.5}, {"ceasefire", 0}},
};

static void write_modifier(const ws_content *content, uint64_t seed, ws_modifier *modifier)
{
    char rule[64];
    (void)snprintf(rule, sizeof rule, "modifier.%s.title", modifier->id);
    ws_text_write(content, rule, seed, 0, NULL, modifier->name, sizeof modifier->name);
    (void)snprintf(rule, sizeof rule, "modifier.%s.text", modifier->id);
    ws_text_write(content, rule, seed, 0, NULL, modifier->description,
                  sizeof modifier->description);
}

static void deal_modifiers(const ws_content *content, const ws_challenge_params *params,
                           ws_challenge *out)
{
    uint64_t seed = ws_seed_child(params->seed, "modifiers");
    ws_rng rng = ws_rng_make(seed);
    int32_t deck[WS_COUNT(MODIFIERS)], cards = 0;
    /* Selling at a premium would let a trader gain for ever in one market. */
    for (int32_t i = 0; i < WS_COUNT(deck); i++)
        if (params->kind != WS_CHALLENGE_TRADE || strcmp(MODIFIERS[i].affects, "sell_price") != 0)
            deck[cards++] = i;
    out->modifier_count = 1 + TRIPS[params->period].hardships;
    for (int32_t i = 0; i < out->modifier_count; i++) {
        int32_t card = ws_rng_between(&rng, i, cards - 1), row = deck[card];
        deck[card] = deck[i];
        effect dealt = i == 0 ? MODIFIERS[row].boon : MODIFIERS[row].hardship;
        out->modifiers[i] = (ws_modifier){.id = dealt.id,
                                          .affects = MODIFIERS[row].affects,
                                          .factor = dealt.factor,
                                          .helps = i == 0};
        write_modifier(content, seed, &out->modifiers[i]);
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

ws_status ws_challenge_network(ws_arena *arena, const ws_galaxy *galaxy, ws_atlas *atlas,
                               ws_star_key from, int32_t jumps, ws_network *out)
{
    return ws_network_explore(arena, galaxy, atlas, from, 0,
                              &(ws_trade_params){.hops = jumps, .max_danger = 1, .impact = true},
                              out);
}

/* A system at the rim of the network, with people if any there has. */
static const ws_star *choose_rim_goal(const ws_network *network, ws_rng *rng)
{
    int32_t last = network->count - 1, first = last;
    while (first > 1 && network->ports[first - 1]->depth >= network->ports[last]->depth - 1)
        first--;
    int32_t count = last - first + 1, offset = ws_rng_below(rng, count);
    for (int32_t i = 0; i < count; i++) {
        const ws_port *port = network->ports[first + (offset + i) % count];
        if (port->society.inhabited)
            return &port->star;
    }
    return &network->ports[first + offset]->star;
}

static double least_gap_ly(const ws_challenge *challenge, const ws_star *star)
{
    double gap_ly = ws_min(ws_travel_distance(star, &challenge->start.star),
                           ws_travel_distance(star, &challenge->goal.star));
    for (int32_t i = 0; i < challenge->target_count; i++)
        gap_ly = ws_min(gap_ly, ws_travel_distance(star, &challenge->targets[i].star));
    return gap_ly;
}

/* Each is the best of a few candidates at keeping clear of the others, so that none is free. */
static void choose_targets(const ws_network *network, int32_t count, ws_rng *rng, ws_challenge *out)
{
    enum {
        CANDIDATES = 3,
        MOST_CANDIDATES = 200
    };
    while (out->target_count < count) {
        const ws_star *best = NULL;
        double widest_ly = 0;
        for (int32_t i = 0; i < (best ? CANDIDATES : MOST_CANDIDATES); i++) {
            const ws_star *star = &network->ports[ws_rng_below(rng, network->count)]->star;
            double gap_ly = least_gap_ly(out, star);
            best = gap_ly > widest_ly ? star : best;
            widest_ly = ws_max(gap_ly, widest_ly);
        }
        if (!best)
            return;
        out->targets[out->target_count++].star = *best;
    }
}

static double modified(const ws_challenge *challenge, const char *number, double value)
{
    for (int32_t i = 0; i < challenge->modifier_count; i++)
        if (strcmp(challenge->modifiers[i].affects, number) == 0)
            value *= challenge->modifiers[i].factor;
    return value;
}

/* The goal, and the terms that the kind adds. */
static ws_status set_terms(ws_arena *arena, ws_galaxy *galaxy, ws_atlas *atlas,
                           const ws_challenge_params *params, ws_challenge *out)
{
    if (params->kind == WS_CHALLENGE_ROUTE)
        return choose_goal(atlas, galaxy, aim(params, &out->start.star), &out->goal.star);
    bool trade = params->kind == WS_CHALLENGE_TRADE;
    ws_network network;
    ws_status status = ws_challenge_network(arena, galaxy, atlas, out->start.star.key,
                                            trade ? TRIPS[params->period].voyage_goal_jumps
                                                  : TRIPS[params->period].survey_reach_jumps,
                                            &network);
    if (status != WS_OK)
        return status;
    ws_rng rng = ws_rng_make(ws_seed_child(params->seed, ws_challenge_kinds[params->kind]));
    out->goal.star = *choose_rim_goal(&network, &rng);
    if (trade) {
        out->capital = modified(out, "credits", VOYAGE_CAPITAL);
        out->cargo = (int32_t)modified(out, "cargo", VOYAGE_CARGO);
        out->max_jumps = TRIPS[params->period].voyage_jumps;
    } else {
        choose_targets(&network, TRIPS[params->period].targets, &rng, out);
    }
    return WS_OK;
}

static ws_status set_par(ws_arena *arena, const ws_galaxy *galaxy, ws_atlas *atlas,
                         ws_challenge *out, ws_play *par_path)
{
    ws_course course;
    ws_status status =
        ws_atlas_route(atlas, &(ws_trip){out->start.star.key, out->goal.star.key}, &course);
    if (status != WS_OK || course.outcome != WS_OUTCOME_FOUND)
        return status != WS_OK ? status : WS_ERR_LIMIT;
    out->par = out->par_ly = course.distance_ly;
    out->par_jumps = course.hops.count - 1;
    if (out->kind == WS_CHALLENGE_TRADE)
        return ws_voyage_set_par(arena, galaxy, atlas, out, par_path);
    return out->kind == WS_CHALLENGE_SURVEY ? ws_survey_set_par(arena, atlas, out, par_path)
                                            : WS_OK;
}

static void name_places(const ws_galaxy *galaxy, ws_challenge *out)
{
    ws_star_full_name(galaxy, &out->start.star, out->start.full_name);
    ws_star_full_name(galaxy, &out->goal.star, out->goal.full_name);
    for (int32_t i = 0; i < out->target_count; i++)
        ws_star_full_name(galaxy, &out->targets[i].star, out->targets[i].full_name);
}

ws_status ws_challenge_galaxy(uint64_t seed, const struct ws_content *content, ws_galaxy *out)
{
    ws_status status =
        ws_galaxy_make(&(ws_galaxy_params){.seed = seed, .shape = WS_AUTO}, NULL, out);
    if (status == WS_OK && content)
        ws_galaxy_use(out, content);
    return status;
}

ws_status ws_challenge_plan(ws_arena *arena, const struct ws_content *content,
                            const ws_challenge_params *params, ws_challenge *out, ws_play *par_path)
{
    if (!ws_params_valid(&ws_challenge_schema, params))
        return WS_ERR_PARAM;
    *out = (ws_challenge){.seed = params->seed, .kind = params->kind};
    deal_modifiers(content, params, out);
    ws_galaxy galaxy;
    ws_atlas *atlas = ws_atlas_make(arena, &galaxy);
    ws_status status = atlas ? ws_challenge_galaxy(params->seed, content, &galaxy) : WS_ERR_MEMORY;
    if (status == WS_OK)
        status = choose_start(arena, &galaxy, &out->start.star);
    if (status == WS_OK)
        status = set_terms(arena, &galaxy, atlas, params, out);
    if (status == WS_OK)
        status = set_par(arena, &galaxy, atlas, out, par_path);
    if (status == WS_OK)
        name_places(&galaxy, out);
    return status;
}

ws_status ws_challenge_generate_with(ws_arena *arena, const struct ws_content *content,
                                     const ws_challenge_params *params, ws_challenge *out)
{
    ws_arena_mark mark = ws_arena_save(arena);
    ws_status status = ws_challenge_plan(arena, content, params, out, NULL);
    ws_arena_release(arena, mark);
    return status;
}

ws_status ws_challenge_generate(ws_arena *arena, const ws_challenge_params *params,
                                ws_challenge *out)
{
    return ws_challenge_generate_with(arena, NULL, params, out);
}
