/*
 * The survey challenge is a travelling salesman's path. Its par is exact: the shortest routes
 * between all its systems, and then Held and Karp's dynamic programme over the sets of targets.
 */
#include "core/buffer.h"
#include "gen/challenge/kinds.h"

enum {
    MOST_PLACES = WS_MAX_TARGETS + 2 /* The targets, the start and the goal. */
};

typedef struct places {
    ws_star_key keys[MOST_PLACES];
    double apart_ly[MOST_PLACES][MOST_PLACES];
    int32_t targets, start, goal;
} places;

static ws_status route_between(ws_atlas *atlas, const places *all, int32_t from, int32_t to,
                               ws_course *out)
{
    ws_status status = ws_atlas_route(atlas, &(ws_trip){all->keys[from], all->keys[to]}, out);
    return status == WS_OK && out->outcome != WS_OUTCOME_FOUND ? WS_ERR_LIMIT : status;
}

static ws_status measure(ws_atlas *atlas, const ws_challenge *challenge, places *out)
{
    int32_t count = challenge->target_count;
    *out = (places){.targets = count, .start = count, .goal = count + 1};
    for (int32_t i = 0; i < count; i++)
        out->keys[i] = challenge->targets[i].star.key;
    out->keys[out->start] = challenge->start.star.key;
    out->keys[out->goal] = challenge->goal.star.key;
    for (int32_t i = 0; i <= out->goal; i++)
        for (int32_t k = 0; k < i; k++) {
            ws_course course;
            ws_status status = route_between(atlas, out, i, k, &course);
            if (status != WS_OK)
                return status;
            out->apart_ly[i][k] = out->apart_ly[k][i] = course.distance_ly;
        }
    return WS_OK;
}

/*
 * The shortest way from the start, through a set of targets, to a place outside it. shortest holds
 * that for each smaller set and target. Sets *last to the place before.
 */
static double shortest_through(const places *all, const double *shortest, uint32_t set, int32_t to,
                               int32_t *last)
{
    double best = set == 0 ? all->apart_ly[all->start][to] : INFINITY;
    *last = all->start;
    for (uint32_t rest = set; rest; rest &= rest - 1) {
        int32_t via = __builtin_ctz(rest);
        double length =
            shortest[(set ^ 1U << via) * WS_MAX_TARGETS + (uint32_t)via] + all->apart_ly[via][to];
        *last = length < best ? via : *last;
        best = ws_min(length, best);
    }
    return best;
}

static ws_status trace(ws_arena *arena, ws_atlas *atlas, const places *all, const double *shortest,
                       ws_play *out)
{
    int32_t order[MOST_PLACES] = {0};
    uint32_t set = (1U << all->targets) - 1;
    order[all->targets + 1] = all->goal;
    for (int32_t i = all->targets; i >= 0; i--) {
        shortest_through(all, shortest, set, order[i + 1], &order[i]);
        set &= ~(1U << order[i]);
    }
    ws_buffer path = ws_buffer_make(arena);
    for (int32_t i = 0; i <= all->targets; i++) {
        ws_course course;
        ws_status status = route_between(atlas, all, order[i], order[i + 1], &course);
        if (status != WS_OK)
            return status;
        for (int32_t k = i > 0; k < course.hops.count; k++)
            ws_buffer_write(&path, &course.hops.items[k].key, sizeof(ws_star_key));
    }
    *out = (ws_play){.path = (void *)path.data,
                     .path_count = (int32_t)(path.size / sizeof(ws_star_key))};
    return ws_buffer_status(&path);
}

ws_status ws_survey_set_par(ws_arena *arena, ws_atlas *atlas, ws_challenge *challenge,
                            ws_play *par_path)
{
    places all;
    ws_status status = measure(atlas, challenge, &all);
    if (status != WS_OK)
        return status;
    uint32_t every = (1U << all.targets) - 1;
    double *shortest = WS_NEW(arena, double, (every + 1) * WS_MAX_TARGETS);
    if (!shortest)
        return WS_ERR_MEMORY;
    int32_t last;
    for (uint32_t set = 0; set < every; set++)
        for (int32_t to = 0; to < all.targets; to++)
            if (!(set >> to & 1))
                shortest[set * WS_MAX_TARGETS + (uint32_t)to] =
                    shortest_through(&all, shortest, set, to, &last);
    challenge->par = shortest_through(&all, shortest, every, all.goal, &last);
    return par_path ? trace(arena, atlas, &all, shortest, par_path) : WS_OK;
}
