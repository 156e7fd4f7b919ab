/*
 * Routes, by the search in search.c.
 *
 * A trip is a short list of attempts, each with a fixed budget of steps. Near ends get an exact
 * search, from both ends where distance is a weak estimate. Far ends, and exact searches that run
 * out, get weighted A*, which overstates what remains and so keeps to a narrow corridor.
 */
#include "core/vector.h"
#include "gen/travel/search.h"

/* In the atlas's steps of work. */
enum {
    PROBE_WORK = 300000,
    FIRST_SEARCH_WORK = 40000000,
    SEARCH_WORK = 250000000,
    LAST_SEARCH_WORK = 120000000,
    MAX_ATTEMPTS = 5
};

/* Lists the attempts to make until one finds a route or proves that there is none. */
static int32_t plan(const ws_trip *trip, bool exact, ws_search_attempt attempts[MAX_ATTEMPTS])
{
    /* A little over what a light year usually costs, so that the search keeps to a corridor. */
    const double jump_detour = 1.12, lane_detour = 1.3, usual_danger = 0.4;
    double weight =
        (trip->range_ly > 0 ? jump_detour : lane_detour) * (1 + usual_danger * trip->caution);
    bool can_fail = trip->range_ly > 0 || trip->limits_danger || trip->shunned_count > 0;
    int32_t count = 0;
    /* A search from a free end would never learn that the other is shut in, so each has turns. */
    if (can_fail) {
        attempts[count++] = (ws_search_attempt){.weight = exact ? 1 : weight, .work = PROBE_WORK};
        attempts[count++] = (ws_search_attempt){
            .backwards = true, .weight = exact ? 1 : weight, .work = FIRST_SEARCH_WORK};
    }
    if (exact)
        attempts[count++] = (ws_search_attempt){
            .weight = 1,
            .work = SEARCH_WORK,
            .from_both_ends = !can_fail && (trip->fewest_jumps || trip->caution > 0)};
    attempts[count++] = (ws_search_attempt){.weight = weight, .work = LAST_SEARCH_WORK};
    attempts[count++] =
        (ws_search_attempt){.backwards = true, .weight = 3 * weight, .work = LAST_SEARCH_WORK};
    return count;
}

static bool trip_valid(const ws_trip *trip)
{
    return trip->range_ly >= 0 && trip->range_ly <= WS_JUMP_MAX_LY && trip->caution >= 0;
}

ws_status ws_atlas_route(ws_atlas *atlas, const ws_trip *trip, ws_course *out)
{
    ws_node from, to;
    ws_status status = trip_valid(trip) ? ws_atlas_node(atlas, trip->from, &from) : WS_ERR_PARAM;
    if (status == WS_OK)
        status = ws_atlas_node(atlas, trip->to, &to);
    if (status != WS_OK)
        return status;
    double direct_ly = ws_vec2_length(ws_node_between(atlas, from, to)) / WS_STEPS_PER_LY;
    if (direct_ly > WS_TRIP_MAX_LY)
        return WS_ERR_LIMIT;

    ws_search *search = ws_search_make(atlas, trip);
    if (!search)
        return WS_ERR_MEMORY;
    ws_search_attempt attempts[MAX_ATTEMPTS];
    int32_t count = plan(trip, !trip->hurried && direct_ly <= WS_OPTIMAL_MAX_LY, attempts);
    ws_course course = {.outcome = WS_OUTCOME_CUT_SHORT};
    for (int32_t i = 0; i < count && course.outcome == WS_OUTCOME_CUT_SHORT; i++) {
        status = ws_search_try(search, from, to, &attempts[i], &course);
        if (status != WS_OK)
            return status;
    }
    *out = course;
    return WS_OK;
}
