/*
 * A* over sectors that are read as the search reaches them. It runs from one end, or from both
 * until they meet. Counting jumps from both ends needs no estimates, so that is a breadth-first
 * search.
 */
#include "gen/travel/search.h"

#include <string.h>

#include <worldseed/system.h>

#include "core/buffer.h"
#include "core/heap.h"
#include "core/vector.h"

/* A jump counts 1 when jumps are counted, and this much more for each light year. */
#define TIE_BREAK_PER_LY 1e-6
#define SHORT_LANE_LY 2.5 /* As in the core. */
#define UNREACHED INFINITY

/* In the atlas's steps of work. */
enum {
    VISIT_WORK = 100,
    EDGE_WORK = 6,
    ASSESS_WORK = 450
};

enum {
    FIRST_OPEN = 256,
    TURN_STARS = 32 /* That each of two opposite searches settles in its turn. */
};

typedef struct visit {
    double cost;
    ws_node previous;
    bool closed, assessed, barred;
    double danger;
} visit;

typedef struct ws_search {
    ws_atlas *atlas;
    const ws_trip *trip;
    bool assesses;  /* Stars must be asked for their danger or their faction. */
    visit **visits; /* By sector; NULL until one of its stars is reached. */
    int32_t capacity;
    ws_heap open;
    /* Counting jumps from both ends is breadth-first, so a queue of nodes replaces the heap. */
    bool breadth_first;
    ws_buffer queue;
    size_t queue_start; /* Bytes. */
    ws_node start, goal;
    double weight;
    ws_claim_memo claims;
    /* When another search comes from the goal: the best way so far through a star that both know.
     */
    const struct ws_search *opposite;
    double meeting_cost;
    ws_node meeting;
} search;

static void forget(visit *visits, int32_t count)
{
    for (int32_t slot = 0; slot < count; slot++) {
        visits[slot].cost = UNREACHED;
        visits[slot].closed = false;
    }
}

static visit *add_sector(search *state, ws_node node)
{
    ws_atlas *atlas = state->atlas;
    if (node >> 8 >= state->capacity) {
        visit **visits = WS_ZEROED(atlas->arena, visit *, atlas->sector_capacity);
        if (!visits)
            return NULL;
        for (int32_t i = 0; i < state->capacity; i++)
            visits[i] = state->visits[i];
        state->visits = visits;
        state->capacity = atlas->sector_capacity;
    }
    int32_t count = ws_node_sector(atlas, node)->sector.star_count;
    visit *visits = state->visits[node >> 8] = WS_ZEROED(atlas->arena, visit, count);
    if (!visits)
        return NULL;
    forget(visits, count);
    atlas->work += (int64_t)EDGE_WORK * count;
    return &visits[ws_node_slot(node)];
}

static inline visit *known_visit(const search *state, ws_node node)
{
    visit *visits = node >> 8 < state->capacity ? state->visits[node >> 8] : NULL;
    return visits ? &visits[ws_node_slot(node)] : NULL;
}

/* NULL past the arena's cap. */
static inline visit *visit_of(search *state, ws_node node)
{
    visit *known = known_visit(state, node);
    return known ? known : add_sector(state, node);
}

static ws_status frontier_status(const search *state)
{
    return state->breadth_first ? ws_buffer_status(&state->queue) : ws_heap_status(&state->open);
}

static int32_t frontier_size(const search *state)
{
    return state->breadth_first
               ? (int32_t)((state->queue.size - state->queue_start) / sizeof(ws_node))
               : state->open.count;
}

static ws_node first_queued(const search *state)
{
    ws_node node;
    memcpy(&node, state->queue.data + state->queue_start, sizeof node);
    return node;
}

/* No star on the frontier has a lesser key. In a breadth-first search, that is its whole jumps. */
static double frontier_key(const search *state)
{
    return state->breadth_first ? floor(known_visit(state, first_queued(state))->cost)
                                : state->open.entries[0].key;
}

static ws_node frontier_pop(search *state)
{
    if (!state->breadth_first)
        return ws_heap_pop(&state->open).item;
    ws_node node = first_queued(state);
    state->queue_start += sizeof node;
    return node;
}

static bool is_shunned(const ws_trip *trip, const ws_claim *claim)
{
    for (int32_t i = 0; claim->claimed && i < trip->shunned_count; i++)
        if (ws_faction_same(claim->power.key, trip->shunned[i]))
            return true;
    return false;
}

/* Only stars that the search touches are asked who holds them and how safe they are. */
static void assess(search *state, ws_node node, visit *here)
{
    const ws_trip *trip = state->trip;
    ws_star star;
    const ws_galaxy *galaxy = state->atlas->galaxy;
    /* Naming a star takes a fifth of this function's time, and only a caller's rule could want it.
     */
    (trip->danger ? ws_sector_star : ws_sector_star_unnamed)(
        galaxy, &ws_node_sector(state->atlas, node)->sector, ws_node_slot(node), &star);
    ws_claim claim = ws_claim_recall(&state->claims, galaxy, &star);
    if (trip->caution > 0 || trip->limits_danger)
        here->danger = trip->danger ? trip->danger(galaxy, &star, &claim)
                                    : ws_society_under(galaxy, &star, &claim).danger;
    here->assessed = true;
    here->barred =
        node != state->start && node != state->goal &&
        ((trip->limits_danger && here->danger > trip->max_danger) || is_shunned(trip, &claim));
    state->atlas->work += ASSESS_WORK;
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
    const visit *other = known_visit(state->opposite, way->node);
    if (other && cost + other->cost < state->meeting_cost) {
        state->meeting_cost = cost + other->cost;
        state->meeting = way->node;
    }
    /* A lane may be so long that distance says next to nothing about jumps. */
    return state->trip->fewest_jumps ? 0 : (ly_after(way, to_goal) - ly_after(way, to_start)) / 2;
}

static ws_status expand(search *state, ws_node node, const visit *here)
{
    ws_atlas *atlas = state->atlas;
    const ws_trip *trip = state->trip;
    int32_t count;
    ws_status status = trip->range_ly > 0 ? ws_node_jumps(atlas, node, trip->range_ly, &count)
                                          : ws_node_lanes(atlas, node, &count);
    if (status != WS_OK)
        return status;
    bool estimates = !(state->opposite && trip->fewest_jumps);
    ws_vec2 to_start = estimates ? ws_node_between(atlas, node, state->start) : (ws_vec2){0},
            to_goal = estimates ? ws_node_between(atlas, node, state->goal) : (ws_vec2){0};
    for (const ws_lane_edge *way = atlas->edges; way < atlas->edges + count; way++) {
        visit *next = visit_of(state, way->node);
        if (!next)
            return WS_ERR_MEMORY;
        if (next->closed)
            continue;
        if (state->assesses && !next->assessed)
            assess(state, way->node, next);
        double length_ly = ws_edge_length_ly(way);
        double plain = trip->fewest_jumps ? 1 + TIE_BREAK_PER_LY * length_ly : length_ly;
        double cost = here->cost + plain * (1 + trip->caution * (here->danger + next->danger) / 2);
        if (cost >= next->cost || next->barred)
            continue;
        bool queued = next->cost < UNREACHED;
        next->cost = cost;
        next->previous = node;
        double rest = state->opposite ? meet(state, way, cost, to_start, to_goal)
                                      : estimate(state, ly_after(way, to_goal));
        if (!state->breadth_first)
            ws_heap_push(&state->open, cost + rest, way->node);
        else if (!queued)
            ws_buffer_write(&state->queue, &way->node, sizeof way->node);
        atlas->work += VISIT_WORK / 2;
    }
    atlas->work += VISIT_WORK + (int64_t)EDGE_WORK * count;
    return frontier_status(state);
}

static ws_status begin(search *state)
{
    for (int32_t cached = 0; cached < state->capacity; cached++)
        if (state->visits[cached])
            forget(state->visits[cached], state->atlas->sectors[cached]->sector.star_count);
    visit *first = visit_of(state, state->start);
    if (!first)
        return WS_ERR_MEMORY;
    if (state->assesses)
        assess(state, state->start, first);
    first->cost = 0;
    state->open.count = 0;
    if (state->breadth_first)
        ws_buffer_write(&state->queue, &state->start, sizeof state->start);
    else
        ws_heap_push(&state->open, 0, state->start);
    return frontier_status(state);
}

static ws_status settle(search *state, ws_node node)
{
    visit *here = known_visit(state, node);
    if (here->closed)
        return WS_OK;
    here->closed = true;
    return expand(state, node, here);
}

static ws_status run(search *state, int64_t work, int32_t *outcome)
{
    ws_status status = begin(state);
    int64_t deadline = state->atlas->work + work;
    *outcome = WS_OUTCOME_UNREACHABLE;
    while (status == WS_OK && state->open.count > 0) {
        ws_node node = ws_heap_pop(&state->open).item;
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
    return known_visit(state, node)->previous;
}

/* Extends a search's path from a star to its goal, as the opposite search came. */
static ws_status join(search *state, const search *back, ws_node node)
{
    for (; node != state->goal; node = previous_of(back, node)) {
        visit *next = visit_of(state, previous_of(back, node));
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
    state->breadth_first = state->trip->fewest_jumps && state->trip->caution == 0;
    state->queue = ws_buffer_make(atlas->arena);
    search back = {.atlas = atlas,
                   .trip = state->trip,
                   .assesses = state->assesses,
                   .visits = WS_ZEROED(atlas->arena, visit *, atlas->sector_capacity),
                   .capacity = atlas->sector_capacity,
                   .open = ws_heap_make(atlas->arena, FIRST_OPEN),
                   .breadth_first = state->breadth_first,
                   .queue = ws_buffer_make(atlas->arena),
                   .start = state->goal,
                   .goal = state->start,
                   .opposite = state,
                   .meeting_cost = UNREACHED};
    if (!back.visits)
        return WS_ERR_MEMORY;
    state->opposite = &back;
    state->meeting_cost = UNREACHED;
    ws_status status = begin(state) == WS_OK && begin(&back) == WS_OK ? WS_OK : WS_ERR_MEMORY;
    int64_t deadline = atlas->work + work;
    *outcome = WS_OUTCOME_CUT_SHORT;
    while (status == WS_OK && atlas->work <= deadline) {
        const search *best = back.meeting_cost < state->meeting_cost ? &back : state;
        /* A search that has run out of stars has seen all of a small galaxy. */
        bool exhausted = frontier_size(state) == 0 || frontier_size(&back) == 0;
        if (exhausted && best->meeting_cost == UNREACHED)
            break;
        if (exhausted || frontier_key(state) + frontier_key(&back) >= best->meeting_cost) {
            *outcome = WS_OUTCOME_FOUND;
            status = join(state, &back, best->meeting);
            break;
        }
        search *side = frontier_size(&back) < frontier_size(state) ? &back : state;
        for (int32_t i = 0; i < TURN_STARS && frontier_size(side) > 0 && status == WS_OK; i++)
            status = settle(side, frontier_pop(side));
    }
    state->opposite = NULL;
    state->breadth_first = false;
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
    if (!state)
        return NULL;
    *state =
        (search){.atlas = atlas,
                 .trip = trip,
                 .assesses = trip->caution > 0 || trip->limits_danger || trip->shunned_count > 0,
                 .visits = WS_ZEROED(atlas->arena, visit *, atlas->sector_capacity),
                 .capacity = atlas->sector_capacity,
                 .open = ws_heap_make(atlas->arena, FIRST_OPEN)};
    return state->visits ? state : NULL;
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
