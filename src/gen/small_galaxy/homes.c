/*
 * Fair starts, by simulated annealing. The homes begin evenly spread. Then one at a time is moved,
 * never much nearer to another than they began, and the move is kept unless it makes the set worse:
 * less equal in score and size, or closer together. A set is scored by one breadth-first search
 * from all its homes.
 */
#include "gen/small_galaxy/spread.h"

enum {
    STARS_PER_PLAYER = 4, /* At the least. */
    MOST_HORIZON_JUMPS = 7,
    MOVES_PER_PLAYER = 250,
    /* Each move floods every sphere, so larger games get fewer runs. */
    MOST_RUNS = 5,
    FLOODED_STARS_BUDGET = 2000000,
    USUAL_SPHERE_STARS = 100,
    TRIES_PER_MOVE = 8,
    LONGEST_MOVE_JUMPS = 5,
    /* Homes have people if there are this many such systems for each player. */
    CHOICES_PER_PLAYER = 8
};

/* Fairness counts for more than distance, but only up to a point. */
static const double FAIR_ENOUGH = 0.97, FAIRNESS_WEIGHT = 5;
/* The count of systems in each sphere should be about equal too. */
static const double EQUAL_SIZE_WEIGHT = 1;
/* Early on, a move may lose this much merit for each player's share, so that the search can leave a
 * dead end. */
static const double FIRST_TOLERANCE = 1;

/* No two homes come nearer than this share of the least gap that they began with. */
static const double KEPT_GAP = 0.85;
/* A set less fair than this gets as many runs again, in which homes may come nearer. */
static const double TOLERABLE_FAIRNESS = 0.87, RELAXED_GAP = 0.6;

/* The players who reach a star first, one bit each. */
typedef struct reach {
    uint32_t players;
    int32_t jumps;
} reach;

typedef struct search {
    const ws_catalogue *catalogue;
    const bool *allowed;
    reach *reaches; /* Zeros between scorings. */
    int32_t *queue;
    double even_gap_ly; /* Between homes, if they were spread perfectly. */
    double least_gap_ly;
} search;

int32_t ws_homes_limit(int32_t star_count)
{
    return ws_mini(star_count / STARS_PER_PLAYER, WS_MAX_PLAYERS);
}

/* Fills in the reaches of the stars within the horizon, and returns how many it queued. */
static int32_t flood(const search *state, const ws_homes *set)
{
    const ws_catalogue *catalogue = state->catalogue;
    int32_t count = 0;
    for (; count < set->count; count++) {
        state->queue[count] = set->homes[count].star;
        state->reaches[state->queue[count]] = (reach){UINT32_C(1) << count, 0};
    }
    for (int32_t i = 0; i < count; i++) {
        int32_t star = state->queue[i];
        reach here = state->reaches[star];
        if (here.jumps == set->horizon_jumps)
            break;
        for (int32_t n = catalogue->first_lane[star]; n < catalogue->first_lane[star + 1]; n++) {
            reach *next = &state->reaches[catalogue->neighbours[n]];
            if (!next->players) {
                state->queue[count++] = catalogue->neighbours[n];
                next->jumps = here.jumps + 1;
            }
            next->players |= next->jumps > here.jumps ? here.players : 0;
        }
    }
    return count;
}

static void score_homes(const search *state, ws_homes *set)
{
    for (int32_t k = 0; k < set->count; k++)
        set->homes[k].score = set->homes[k].systems = 0;
    int32_t count = flood(state, set);
    for (int32_t i = 0; i < count; i++) {
        const ws_catalogue_star *star = &state->catalogue->stars[state->queue[i]];
        reach here = state->reaches[state->queue[i]];
        double share = 1.0 / __builtin_popcount(here.players);
        double weight = 1 - (double)here.jumps / (set->horizon_jumps + 1);
        for (uint32_t players = here.players; players; players &= players - 1) {
            ws_home *home = &set->homes[__builtin_ctz(players)];
            home->score += (1 + star->habitable + star->inhabited) * weight * share;
            home->systems += share;
        }
        state->reaches[state->queue[i]] = (reach){0};
    }
}

static void measure_gaps(const ws_catalogue *catalogue, ws_homes *set)
{
    for (int32_t k = 0; k < set->count; k++)
        set->homes[k].rival_ly = set->count > 1 ? INFINITY : 0;
    for (ws_home *a = set->homes; a < set->homes + set->count; a++)
        for (ws_home *b = set->homes; b < a; b++) {
            double gap_ly = ws_catalogue_distance(catalogue, a->star, b->star);
            a->rival_ly = ws_min(a->rival_ly, gap_ly);
            b->rival_ly = ws_min(b->rival_ly, gap_ly);
        }
}

/* Fills in the set's measures, and returns how good it is. */
static double evaluate(const search *state, ws_homes *set)
{
    score_homes(state, set);
    measure_gaps(state->catalogue, set);
    double least = INFINITY, most = 0, sum = 0, nearest_ly = INFINITY, mean_gap_ly = 0;
    double smallest = INFINITY, largest = 0;
    for (const ws_home *home = set->homes; home < set->homes + set->count; home++) {
        least = ws_min(least, home->score);
        most = ws_max(most, home->score);
        sum += home->score;
        smallest = ws_min(smallest, home->systems);
        largest = ws_max(largest, home->systems);
        nearest_ly = ws_min(nearest_ly, home->rival_ly);
        mean_gap_ly += ws_min(home->rival_ly, state->even_gap_ly) / set->count;
    }
    set->fairness = least / most;
    /* The means reward a move by any player, not only by the worst placed. */
    double deviation = 0;
    for (const ws_home *home = set->homes; home < set->homes + set->count; home++)
        deviation += fabs(home->score / sum - 1.0 / set->count);
    double fairness = set->fairness < FAIR_ENOUGH ? set->fairness - deviation : FAIR_ENOUGH;
    fairness -= 2 * ws_max(TOLERABLE_FAIRNESS - set->fairness, 0);
    return FAIRNESS_WEIGHT * fairness + EQUAL_SIZE_WEIGHT * smallest / largest +
           (2 * nearest_ly + mean_gap_ly) / state->even_gap_ly;
}

/* Half the time it is the player whose score is farthest from the mean. */
static int32_t choose_player(ws_rng *rng, const ws_homes *set)
{
    if (ws_rng_chance(rng, 0.5))
        return ws_rng_below(rng, set->count);
    double mean = 0;
    for (int32_t k = 0; k < set->count; k++)
        mean += set->homes[k].score / set->count;
    int32_t outlier = 0;
    for (int32_t k = 1; k < set->count; k++)
        if (fabs(set->homes[k].score - mean) > fabs(set->homes[outlier].score - mean))
            outlier = k;
    return outlier;
}

static bool may_move(const search *state, const ws_homes *set, int32_t player, int32_t star)
{
    bool clear = state->allowed[star] && star != set->homes[player].star;
    for (int32_t k = 0; k < set->count && clear; k++)
        clear = k == player || ws_catalogue_distance(state->catalogue, star, set->homes[k].star) >=
                                   state->least_gap_ly;
    return clear;
}

/* Moves one home a few lanes, or to anywhere. False if no try ended where a home may be. */
static bool move_one(const search *state, ws_rng *rng, ws_homes *set)
{
    int32_t player = choose_player(rng, set);
    bool anywhere = ws_rng_chance(rng, 0.5);
    for (int32_t i = 0; i < TRIES_PER_MOVE; i++) {
        int32_t star =
            anywhere ? ws_rng_below(rng, state->catalogue->star_count) : set->homes[player].star;
        for (int32_t jumps = anywhere ? 0 : ws_rng_between(rng, 1, LONGEST_MOVE_JUMPS); jumps > 0;
             jumps--)
            star = ws_catalogue_any_neighbour(state->catalogue, star, rng);
        if (may_move(state, set, player, star)) {
            set->homes[player].star = star;
            return true;
        }
    }
    return false;
}

/* One run of annealing from the homes in *best, which it improves. Returns their merit. */
static double anneal(search *state, ws_rng *rng, int32_t moves, double kept_gap, ws_homes *best)
{
    double best_merit = evaluate(state, best), merit = best_merit;
    ws_homes current = *best;
    state->least_gap_ly = INFINITY;
    for (int32_t k = 0; k < best->count; k++)
        state->least_gap_ly = ws_min(state->least_gap_ly, kept_gap * best->homes[k].rival_ly);
    for (int32_t i = 0; i < moves && best->count > 1; i++) {
        ws_homes moved = current;
        if (!move_one(state, rng, &moved))
            continue;
        double left = (double)(moves - i) / moves;
        double tolerance = FIRST_TOLERANCE * left * left * ws_rng_unit(rng) / best->count;
        double moved_merit = evaluate(state, &moved);
        if (moved_merit < merit - tolerance)
            continue;
        current = moved;
        merit = moved_merit;
        if (merit > best_merit) {
            *best = current;
            best_merit = merit;
        }
    }
    return best_merit;
}

static void search_for_homes(search *state, ws_rng *rng, int32_t players, ws_homes *out)
{
    int32_t stars = state->catalogue->star_count, moves = MOVES_PER_PLAYER * players;
    int32_t flooded = ws_mini(stars, USUAL_SPHERE_STARS * players);
    int32_t runs = ws_clampi(FLOODED_STARS_BUDGET / flooded / moves, 1, MOST_RUNS);
    /* About the radius of one player's share of the stars. */
    int32_t horizon = (int32_t)(0.8 * sqrt((double)stars / players) + 0.5);
    double best_merit = -INFINITY;
    for (int32_t run = 0; run < runs || (run < 2 * runs && out->fairness < TOLERABLE_FAIRNESS);
         run++) {
        int32_t spread[WS_MAX_PLAYERS];
        ws_catalogue_spread(state->catalogue, rng, state->allowed, players, spread);
        ws_homes set = {.count = players, .horizon_jumps = ws_mini(horizon, MOST_HORIZON_JUMPS)};
        for (int32_t k = 0; k < players; k++)
            set.homes[k].star = spread[k];
        double merit = anneal(state, rng, moves, run < runs ? KEPT_GAP : RELAXED_GAP, &set);
        if (merit > best_merit) {
            *out = set;
            best_merit = merit;
        }
    }
}

/* A home is not a dead end, and has people, as far as that leaves enough to choose from. */
static void mark_allowed(const ws_catalogue *catalogue, int32_t players, bool *allowed)
{
    for (int32_t demands = 2, count = 0; demands >= 0 && count < CHOICES_PER_PLAYER * players;
         demands--) {
        count = 0;
        for (int32_t i = 0; i < catalogue->star_count; i++) {
            allowed[i] = (demands < 1 || ws_catalogue_degree(catalogue, i) > 1) &&
                         (demands < 2 || catalogue->stars[i].inhabited);
            count += allowed[i];
        }
    }
}

ws_status ws_homes_find(ws_arena *scratch, const ws_galaxy *galaxy, int32_t players, uint64_t seed,
                        ws_homes *out)
{
    const ws_catalogue *catalogue = galaxy->catalogue;
    if (!catalogue || players < 1 || players > ws_homes_limit(catalogue->star_count))
        return WS_ERR_PARAM;
    ws_arena_mark mark = ws_arena_save(scratch);
    ws_vec2 size = ws_vec2_sub(catalogue->most_ly, catalogue->least_ly);
    bool *allowed = WS_NEW(scratch, bool, catalogue->star_count);
    search state = {.catalogue = catalogue,
                    .allowed = allowed,
                    .reaches = WS_ZEROED(scratch, reach, catalogue->star_count),
                    .queue = WS_NEW(scratch, int32_t, catalogue->star_count),
                    .even_gap_ly = ws_max(size.x, size.y) / sqrt((double)players)};
    if (!allowed || !state.reaches || !state.queue)
        return WS_ERR_MEMORY;
    mark_allowed(catalogue, players, allowed);

    ws_rng rng = ws_rng_make(ws_seed_child(galaxy->seed, "homes") ^ ws_seed_mix(seed));
    search_for_homes(&state, &rng, players, out);
    ws_arena_release(scratch, mark);
    return WS_OK;
}
