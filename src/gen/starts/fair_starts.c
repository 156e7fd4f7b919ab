/*
 * Fair starts, by simulated annealing. The homes begin evenly spread. Then one at a time is moved,
 * never much nearer to another than they began, and the move is kept unless it makes the set worse:
 * less equal in score and size, or closer together. A set is scored by one breadth-first search
 * from all its homes.
 */
#include "gen/starts/fair_starts.h"

#include "core/geometry/plane.h"
#include "gen/starts/spread.h"

enum {
    MOVES_PER_PLAYER = 250,
    /* Each move floods every sphere, so larger games get fewer runs. */
    MOST_RUNS = 5,
    MOST_EXTRA_RUNS = 15,
    FLOODED_NODES_BUDGET = 2000000,
    USUAL_SPHERE_NODES = 100,
    TRIES_PER_MOVE = 8,
    LONGEST_MOVE_STEPS = 5,
    /* Less suitable nodes are allowed until there are this many for each player. */
    CHOICES_PER_PLAYER = 8
};

/* Fairness counts for more than distance, but only up to a point. */
static const double FAIR_ENOUGH = 0.97, FAIRNESS_WEIGHT = 5;
/* The count of nodes in each sphere should be about equal too. */
static const double EQUAL_SIZE_WEIGHT = 1;
/* Early on, a move may lose this much merit for each player's share, so that the search can leave a
 * dead end. */
static const double FIRST_TOLERANCE = 5;

/* No two homes come nearer than this share of the least gap that they began with. */
static const double KEPT_GAP = 0.85;
/* A set less fair than this is penalised, and gets extra runs in which homes may come nearer. */
static const double TOLERABLE_FAIRNESS = 0.9, UNFAIRNESS_PENALTY = 4, RELAXED_GAP = 0.3;
static const double ADJACENT_PENALTY = 2;
/* The horizon, over the root of a player's share of the nodes: about that share's radius. */
static const double HORIZON_SCALE = 0.8;

/* The players who reach a node first, one bit each. */
typedef struct reach {
    uint32_t players;
    int32_t steps;
} reach;

typedef struct search {
    const ws_start_graph *graph;
    const bool *allowed;
    reach *reaches; /* Zeros between scorings. */
    int32_t *queue;
    double even_gap; /* Between homes, if they were spread perfectly. */
    double least_gap;
} search;

static int32_t any_neighbour(const ws_start_graph *graph, int32_t node, ws_rng *rng)
{
    int32_t first = graph->first_edge[node];
    return graph->neighbours[first + ws_rng_below(rng, graph->first_edge[node + 1] - first)];
}

static double distance_between(const ws_start_graph *graph, int32_t a, int32_t b)
{
    return ws_vec2_distance(graph->positions[a], graph->positions[b]);
}

/* Fills in the reaches of the nodes within the horizon, and returns how many it queued. */
static int32_t flood(const search *state, const ws_fair_starts *set)
{
    const ws_start_graph *graph = state->graph;
    int32_t count = 0;
    for (; count < set->count; count++) {
        state->queue[count] = set->homes[count].node;
        state->reaches[state->queue[count]] = (reach){UINT32_C(1) << count, 0};
    }
    for (int32_t i = 0; i < count; i++) {
        int32_t node = state->queue[i];
        reach here = state->reaches[node];
        if (here.steps == set->horizon)
            break;
        for (int32_t n = graph->first_edge[node]; n < graph->first_edge[node + 1]; n++) {
            reach *next = &state->reaches[graph->neighbours[n]];
            if (!next->players) {
                state->queue[count++] = graph->neighbours[n];
                next->steps = here.steps + 1;
            }
            next->players |= next->steps > here.steps ? here.players : 0;
        }
    }
    return count;
}

static void score_homes(const search *state, ws_fair_starts *set)
{
    for (int32_t k = 0; k < set->count; k++)
        set->homes[k].score = set->homes[k].size = 0;
    int32_t count = flood(state, set);
    for (int32_t i = 0; i < count; i++) {
        reach here = state->reaches[state->queue[i]];
        double share = 1.0 / __builtin_popcount(here.players);
        double weight = 1 - (double)here.steps / (set->horizon + 1);
        for (uint32_t players = here.players; players; players &= players - 1) {
            ws_fair_start *home = &set->homes[__builtin_ctz(players)];
            home->score += state->graph->worth[state->queue[i]] * weight * share;
            home->size += share;
        }
        state->reaches[state->queue[i]] = (reach){0};
    }
}

/* How many pairs of homes are one edge apart. */
static int32_t count_adjacent(const ws_start_graph *graph, const ws_fair_starts *set)
{
    int32_t count = 0;
    for (const ws_fair_start *a = set->homes; a < set->homes + set->count; a++)
        for (int32_t n = graph->first_edge[a->node]; n < graph->first_edge[a->node + 1]; n++)
            for (const ws_fair_start *b = set->homes; b < a; b++)
                count += graph->neighbours[n] == b->node;
    return count;
}

static void measure_gaps(const ws_start_graph *graph, ws_fair_starts *set)
{
    for (int32_t k = 0; k < set->count; k++)
        set->homes[k].rival_distance = set->count > 1 ? INFINITY : 0;
    for (ws_fair_start *a = set->homes; a < set->homes + set->count; a++)
        for (ws_fair_start *b = set->homes; b < a; b++) {
            double gap = distance_between(graph, a->node, b->node);
            a->rival_distance = ws_min(a->rival_distance, gap);
            b->rival_distance = ws_min(b->rival_distance, gap);
        }
}

/* Fills in the set's measures, and returns how good it is. */
static double evaluate(const search *state, ws_fair_starts *set)
{
    score_homes(state, set);
    measure_gaps(state->graph, set);
    double least = INFINITY, most = 0, sum = 0, nearest = INFINITY, mean_gap = 0;
    double smallest = INFINITY, largest = 0;
    for (const ws_fair_start *home = set->homes; home < set->homes + set->count; home++) {
        least = ws_min(least, home->score);
        most = ws_max(most, home->score);
        sum += home->score;
        smallest = ws_min(smallest, home->size);
        largest = ws_max(largest, home->size);
        nearest = ws_min(nearest, home->rival_distance);
        mean_gap += ws_min(home->rival_distance, state->even_gap) / set->count;
    }
    set->fairness = least / most;
    /* The means reward a move by any player, not only by the worst placed. */
    double deviation = 0;
    for (const ws_fair_start *home = set->homes; home < set->homes + set->count; home++)
        deviation += fabs(home->score / sum - 1.0 / set->count);
    double fairness = set->fairness < FAIR_ENOUGH ? set->fairness - deviation : FAIR_ENOUGH;
    fairness -= UNFAIRNESS_PENALTY * ws_max(TOLERABLE_FAIRNESS - set->fairness, 0);
    return FAIRNESS_WEIGHT * fairness + EQUAL_SIZE_WEIGHT * smallest / largest +
           (2 * nearest + mean_gap) / state->even_gap -
           ADJACENT_PENALTY * count_adjacent(state->graph, set);
}

/* Half the time it is the player whose score is farthest from the mean. */
static int32_t choose_player(ws_rng *rng, const ws_fair_starts *set)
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

static bool may_move(const search *state, const ws_fair_starts *set, int32_t player, int32_t node)
{
    bool clear = state->allowed[node] && node != set->homes[player].node;
    for (int32_t k = 0; k < set->count && clear; k++)
        clear = k == player ||
                distance_between(state->graph, node, set->homes[k].node) >= state->least_gap;
    return clear;
}

/* Moves one home a few edges, or to anywhere. False if no try ended where a home may be. */
static bool move_one(const search *state, ws_rng *rng, ws_fair_starts *set)
{
    int32_t player = choose_player(rng, set);
    bool anywhere = ws_rng_chance(rng, 0.5);
    for (int32_t i = 0; i < TRIES_PER_MOVE; i++) {
        int32_t node = anywhere ? ws_rng_below(rng, state->graph->count) : set->homes[player].node;
        for (int32_t steps = anywhere ? 0 : ws_rng_between(rng, 1, LONGEST_MOVE_STEPS); steps > 0;
             steps--)
            node = any_neighbour(state->graph, node, rng);
        if (may_move(state, set, player, node)) {
            set->homes[player].node = node;
            return true;
        }
    }
    return false;
}

/* One run of annealing from the homes in *best, which it improves. Returns their merit. */
static double anneal(search *state, ws_rng *rng, int32_t moves, double kept_gap,
                     ws_fair_starts *best)
{
    double best_merit = evaluate(state, best), merit = best_merit;
    ws_fair_starts current = *best;
    state->least_gap = INFINITY;
    for (int32_t k = 0; k < best->count; k++)
        state->least_gap = ws_min(state->least_gap, kept_gap * best->homes[k].rival_distance);
    for (int32_t i = 0; i < moves && best->count > 1; i++) {
        ws_fair_starts moved = current;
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

static void search_for_homes(search *state, ws_rng *rng, int32_t players, ws_fair_starts *out)
{
    int32_t nodes = state->graph->count, moves = MOVES_PER_PLAYER * players;
    int32_t flooded = ws_mini(nodes, USUAL_SPHERE_NODES * players);
    int32_t runs = ws_clampi(FLOODED_NODES_BUDGET / flooded / moves, 1, MOST_RUNS);
    int32_t extra_runs = ws_clampi(2 * FLOODED_NODES_BUDGET / flooded / moves, 1, MOST_EXTRA_RUNS);
    int32_t horizon = (int32_t)(HORIZON_SCALE * sqrt((double)nodes / players) + 0.5);
    double best_merit = -INFINITY;
    for (int32_t run = 0;
         run < runs || (run < runs + extra_runs && out->fairness < TOLERABLE_FAIRNESS); run++) {
        int32_t spread[WS_MAX_PLAYERS];
        ws_spread_places(state->graph->positions, nodes, rng, state->allowed, players, spread);
        ws_fair_starts set = {.count = players,
                              .horizon = ws_mini(horizon, state->graph->most_horizon)};
        for (int32_t k = 0; k < players; k++)
            set.homes[k].node = spread[k];
        double merit = anneal(state, rng, moves, run < runs ? KEPT_GAP : RELAXED_GAP, &set);
        if (merit > best_merit) {
            *out = set;
            best_merit = merit;
        }
    }
}

static void mark_allowed(const ws_start_graph *graph, int32_t players, bool *allowed)
{
    for (int32_t least = WS_BEST_SUITABILITY, count = 0;
         least >= 0 && count < CHOICES_PER_PLAYER * players; least--) {
        count = 0;
        for (int32_t i = 0; i < graph->count; i++) {
            allowed[i] = graph->suitability[i] >= least;
            count += allowed[i];
        }
    }
}

static double width_of(const ws_start_graph *graph)
{
    ws_vec2 least = graph->positions[0], most = least;
    for (const ws_vec2 *at = graph->positions; at < graph->positions + graph->count; at++) {
        least = (ws_vec2){ws_min(least.x, at->x), ws_min(least.y, at->y)};
        most = (ws_vec2){ws_max(most.x, at->x), ws_max(most.y, at->y)};
    }
    return ws_max(most.x - least.x, most.y - least.y);
}

ws_status ws_fair_starts_find(ws_arena *scratch, const ws_start_graph *graph, int32_t players,
                              uint64_t seed, ws_fair_starts *out)
{
    ws_arena_mark mark = ws_arena_save(scratch);
    bool *allowed = WS_NEW(scratch, bool, graph->count);
    search state = {.graph = graph,
                    .allowed = allowed,
                    .reaches = WS_ZEROED(scratch, reach, graph->count),
                    .queue = WS_NEW(scratch, int32_t, graph->count),
                    .even_gap = width_of(graph) / sqrt((double)players)};
    if (!allowed || !state.reaches || !state.queue)
        return WS_ERR_MEMORY;
    mark_allowed(graph, players, allowed);
    ws_rng rng = ws_rng_make(seed);
    search_for_homes(&state, &rng, players, out);
    ws_arena_release(scratch, mark);
    return WS_OK;
}
