/*
 * A* over sectors that are read as the search reaches them. It runs from one end, or from both
 * until they meet. Counting jumps from both ends needs no estimates, so that is a breadth-first
 * search.
 */
#include "gen/travel/search.h"

#include "core/vector.h"
#include "gen/travel/frontier.h"
#include "gen/travel/visits.h"

/* A jump counts 1 when jumps are counted, and this much more for each light year. */
#define TIE_BREAK_PER_LY 1e-6
#define SHORT_LANE_LY 2.5 /* As in the core. */

enum {
    VISIT_WORK = 100, /* In the atlas's steps of work. */
    TURN_STARS = 32   /* That each of two opposite searches settles in its turn. */
};

_Static_assert((int)TURN_STARS <= (int)WS_LANE_BATCH, "a turn's lanes are found together");

typedef struct ws_search {
    ws_atlas *atlas;
    const ws_trip *trip;
    ws_visits visits;
    ws_frontier open;
    ws_buffer turn_moves, single_moves;
    ws_node start, goal;
    double weight;
    /* When another search comes from the goal: the best way so far through a star that both know.
     */
    const struct ws_search *opposite;
    double meeting_cost;
    ws_node meeting;
} search;

static search search_make(ws_atlas *atlas, const ws_trip *trip)
{
    return (search){.atlas = atlas,
                    .trip = trip,
                    .visits = {.atlas = atlas, .trip = trip},
                    .open = ws_frontier_make(atlas->arena),
                    .turn_moves = ws_buffer_make(atlas->arena),
                    .single_moves = ws_buffer_make(atlas->arena)};
}

/* No star on the frontier has a lesser key. In a breadth-first search, that is its whole jumps. */
static double frontier_key(const search *state)
{
    ws_heap_entry first = ws_frontier_peek(&state->open);
    return state->open.breadth_first ? floor(ws_visit_known(&state->visits, first.item)->cost)
                                     : first.key;
}

/* How far a place is, once an edge from the star it was measured from has been taken. */
static double ly_after(const ws_lane_edge *way, ws_vec2 place)
{
    return ws_vec2_length((ws_vec2){place.x - way->x, place.y - way->y}) * (1.0 / WS_STEPS_PER_LY);
}

/* The least that covering a distance can cost. Whole jumps give a tighter bound, but no slope. */
static double estimate(const search *state, double distance_ly)
{
    if (!state->trip->fewest_jumps)
        return state->weight * distance_ly;
    const ws_catalogue *catalogue = state->atlas->galaxy->catalogue;
    double longest_lane_ly = catalogue ? catalogue->longest_lane_ly : WS_LANE_MAX_LY;
    double jumps =
        distance_ly / (state->trip->range_ly > 0 ? state->trip->range_ly : longest_lane_ly);
    if (state->weight > 1)
        return state->weight * (state->trip->range_ly > 0 ? jumps : distance_ly / SHORT_LANE_LY);
    return -floor(1e-9 - jumps) + TIE_BREAK_PER_LY * distance_ly;
}

/*
 * Notes whether the opposite search has been at a star too, and gives the star's estimate. Opposite
 * estimates sum to 0, so both searches see one graph, and may stop when their keys sum to a route.
 */
static double meet(search *state, const ws_lane_edge *way, double cost, ws_vec2 to_start,
                   ws_vec2 to_goal)
{
    const ws_visit *other = ws_visit_known(&state->opposite->visits, way->node);
    if (other && cost + other->cost < state->meeting_cost) {
        state->meeting_cost = cost + other->cost;
        state->meeting = way->node;
    }
    /* A lane may be so long that distance says next to nothing about jumps. */
    return state->trip->fewest_jumps ? 0 : (ly_after(way, to_goal) - ly_after(way, to_start)) / 2;
}

static ws_status expand(search *state, ws_node node, ws_move_list moves)
{
    ws_atlas *atlas = state->atlas;
    const ws_trip *trip = state->trip;
    ws_visit *here = ws_visit_known(&state->visits, node);
    here->closed = true;
    bool estimates = !(state->opposite && trip->fewest_jumps);
    ws_vec2 to_start = estimates ? ws_node_between(atlas, node, state->start) : (ws_vec2){0},
            to_goal = estimates ? ws_node_between(atlas, node, state->goal) : (ws_vec2){0};
    for (const ws_move *move = moves.first; move < moves.end; move++) {
        const ws_lane_edge *way = &move->way;
        ws_visit *next = move->next;
        double plain =
            trip->fewest_jumps ? 1 + TIE_BREAK_PER_LY * move->length_ly : move->length_ly;
        double cost = here->cost + plain * (1 + trip->caution * (here->danger + next->danger) / 2);
        if (cost >= next->cost || next->closed || next->barred)
            continue;
        bool is_first = next->cost == WS_UNREACHED;
        next->cost = cost;
        next->previous = node;
        double rest = state->opposite ? meet(state, way, cost, to_start, to_goal)
                                      : estimate(state, ly_after(way, to_goal));
        ws_frontier_push(&state->open, cost + rest, way->node, is_first);
        atlas->work += VISIT_WORK / 2;
    }
    atlas->work += VISIT_WORK + (int64_t)WS_EDGE_WORK * moves.edge_count;
    return ws_frontier_status(&state->open);
}

static ws_status begin(search *state, bool breadth_first)
{
    ws_visit *first = ws_visits_restart(&state->visits, state->start);
    if (!first)
        return WS_ERR_MEMORY;
    first->cost = 0;
    ws_frontier_empty(&state->open, breadth_first);
    ws_frontier_push(&state->open, 0, state->start, true);
    return ws_frontier_status(&state->open);
}

static bool is_closed(const search *state, ws_node node)
{
    return ws_visit_known(&state->visits, node)->closed;
}

static ws_status settle(search *state, ws_node node)
{
    if (is_closed(state, node))
        return WS_OK;
    ws_edge_list edges;
    double range_ly = state->trip->range_ly;
    ws_status status = range_ly > 0 ? ws_node_jumps(state->atlas, node, range_ly, &edges)
                                    : ws_nodes_lanes(state->atlas, &node, 1, false, &edges);
    ws_move_list moves;
    if (status == WS_OK)
        status = ws_moves_list(&state->visits, &edges, 1, &state->single_moves, &moves);
    return status == WS_OK ? expand(state, node, moves) : status;
}

/*
 * Settles the next TURN_STARS entries of the frontier, in order. Most of those are on it already,
 * so their moves are listed together, which is quicker. The few that overtake them go one by one.
 */
static ws_status take_turn(search *state)
{
    ws_frontier *open = &state->open;
    ws_heap_entry entries[TURN_STARS];
    ws_node nodes[TURN_STARS];
    int32_t count = ws_mini(ws_frontier_size(open), TURN_STARS), listed = 0, list_of[TURN_STARS];
    for (int32_t i = 0; i < count; i++) {
        entries[i] = ws_frontier_pop(open);
        list_of[i] = listed;
        nodes[listed] = entries[i].item;
        listed += !is_closed(state, entries[i].item);
    }
    ws_edge_list lanes[TURN_STARS];
    ws_move_list moves[TURN_STARS];
    ws_status status = ws_nodes_lanes(state->atlas, nodes, listed, false, lanes);
    if (status == WS_OK)
        status = ws_moves_list(&state->visits, lanes, listed, &state->turn_moves, moves);

    int32_t next = 0;
    for (int32_t i = 0; i < TURN_STARS && status == WS_OK; i++) {
        if (next < count && !ws_frontier_overtakes(open, entries[next])) {
            if (!is_closed(state, entries[next].item))
                status = expand(state, entries[next].item, moves[list_of[next]]);
            next++;
        } else if (ws_frontier_size(open) > 0) {
            status = settle(state, ws_frontier_pop(open).item);
        }
    }
    for (; next < count; next++)
        ws_frontier_push(open, entries[next].key, entries[next].item, false);
    return status == WS_OK ? ws_frontier_status(open) : status;
}

static ws_status run(search *state, int64_t work, int32_t *outcome)
{
    ws_status status = begin(state, false);
    int64_t deadline = state->atlas->work + work;
    *outcome = WS_OUTCOME_UNREACHABLE;
    while (status == WS_OK && ws_frontier_size(&state->open) > 0) {
        ws_node node = ws_frontier_pop(&state->open).item;
        if (node == state->goal || state->atlas->work > deadline) {
            *outcome = node == state->goal ? WS_OUTCOME_FOUND : WS_OUTCOME_CUT_SHORT;
            break;
        }
        status = settle(state, node);
    }
    return status;
}

static ws_node previous_of(const search *state, ws_node node)
{
    return ws_visit_known(&state->visits, node)->previous;
}

/* Extends a search's path from a star to its goal, as the opposite search came. */
static ws_status join(search *state, const search *back, ws_node node)
{
    for (; node != state->goal; node = previous_of(back, node)) {
        ws_visit *next = ws_visit_of(&state->visits, previous_of(back, node));
        if (!next)
            return WS_ERR_MEMORY;
        next->previous = node;
    }
    return WS_OK;
}

/* Where estimates are weak a search spreads as a disc, and two of half the radius cover half. */
static ws_status run_from_both_ends(search *state, int64_t work, int32_t *outcome)
{
    ws_atlas *atlas = state->atlas;
    search back = search_make(atlas, state->trip);
    back.start = state->goal;
    back.goal = state->start;
    back.opposite = state;
    state->opposite = &back;
    state->meeting_cost = back.meeting_cost = WS_UNREACHED;
    bool breadth_first = state->trip->fewest_jumps && state->trip->caution == 0;
    ws_status status = begin(state, breadth_first);
    if (status == WS_OK)
        status = begin(&back, breadth_first);
    int64_t deadline = atlas->work + work;
    *outcome = WS_OUTCOME_CUT_SHORT;
    while (status == WS_OK && atlas->work <= deadline) {
        const search *best = back.meeting_cost < state->meeting_cost ? &back : state;
        /* A search that has run out of stars has seen all of a small galaxy. */
        bool exhausted = ws_frontier_size(&state->open) == 0 || ws_frontier_size(&back.open) == 0;
        if (exhausted && best->meeting_cost == WS_UNREACHED)
            break;
        if (exhausted || frontier_key(state) + frontier_key(&back) >= best->meeting_cost) {
            *outcome = WS_OUTCOME_FOUND;
            status = join(state, &back, best->meeting);
            break;
        }
        status = take_turn(ws_frontier_size(&back.open) < ws_frontier_size(&state->open) ? &back
                                                                                         : state);
    }
    state->opposite = NULL;
    return status;
}

static ws_status trace(const search *state, bool backwards, ws_course *course)
{
    int32_t count = 1;
    for (ws_node node = state->goal; node != state->start; node = previous_of(state, node))
        count++;
    ws_node *nodes = WS_NEW(state->atlas->arena, ws_node, count);
    ws_stop *hops = WS_NEW(state->atlas->arena, ws_stop, count);
    if (!nodes || !hops)
        return WS_ERR_MEMORY;
    for (int32_t i = 0, node = state->goal; i < count; i++, node = previous_of(state, node))
        nodes[backwards ? i : count - 1 - i] = node;
    for (int32_t i = 0; i < count; i++) {
        ws_vec2 jump = ws_node_between(state->atlas, nodes[i > 0 ? i - 1 : 0], nodes[i]);
        hops[i] = ws_node_stop(state->atlas, nodes[i], ws_vec2_length(jump) / WS_STEPS_PER_LY);
        course->distance_ly += hops[i].distance_ly;
    }
    course->hops = (ws_stops){hops, count};
    return WS_OK;
}

ws_search *ws_search_make(ws_atlas *atlas, const ws_trip *trip)
{
    search *state = WS_NEW(atlas->arena, search, 1);
    if (state)
        *state = search_make(atlas, trip);
    return state;
}

ws_status ws_search_try(ws_search *state, ws_node from, ws_node to,
                        const ws_search_attempt *attempt, ws_course *course)
{
    state->start = attempt->backwards ? to : from;
    state->goal = attempt->backwards ? from : to;
    state->weight = attempt->weight;
    ws_status status = attempt->from_both_ends && from != to
                           ? run_from_both_ends(state, attempt->work, &course->outcome)
                           : run(state, attempt->work, &course->outcome);
    if (status != WS_OK || course->outcome != WS_OUTCOME_FOUND)
        return status;
    course->optimal = attempt->weight == 1;
    return trace(state, attempt->backwards, course);
}
