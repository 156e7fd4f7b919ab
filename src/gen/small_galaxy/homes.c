/* A small galaxy as a graph for gen/starts. */
#include "gen/small_galaxy/stages.h"
#include "gen/starts/fair_starts.h"

enum {
    STARS_PER_PLAYER = 5, /* With fewer, homes cannot be both fair and apart. */
    MOST_HORIZON_JUMPS = 7
};

int32_t ws_homes_limit(int32_t star_count)
{
    return ws_mini(star_count / STARS_PER_PLAYER, WS_MAX_PLAYERS);
}

static ws_status make_graph(ws_arena *scratch, const ws_catalogue *catalogue, ws_start_graph *out)
{
    uint8_t *worth = WS_NEW(scratch, uint8_t, catalogue->star_count);
    uint8_t *suitability = WS_NEW(scratch, uint8_t, catalogue->star_count);
    *out = (ws_start_graph){.count = catalogue->star_count,
                            .positions = ws_catalogue_positions(scratch, catalogue),
                            .first_edge = catalogue->first_lane,
                            .neighbours = catalogue->neighbours,
                            .worth = worth,
                            .suitability = suitability,
                            .most_horizon = MOST_HORIZON_JUMPS};
    if (!worth || !suitability || !out->positions)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < catalogue->star_count; i++) {
        const ws_catalogue_star *star = &catalogue->stars[i];
        worth[i] = (uint8_t)(1 + star->habitable + star->inhabited);
        /* A home should not be a dead end, and should have people. */
        suitability[i] = (uint8_t)(ws_catalogue_degree(catalogue, i) > 1 ? 1 + star->inhabited : 0);
    }
    return WS_OK;
}

ws_status ws_homes_find(ws_arena *scratch, const ws_galaxy *galaxy, int32_t players, uint64_t seed,
                        ws_homes *out)
{
    const ws_catalogue *catalogue = galaxy->catalogue;
    if (!catalogue || players < 1 || players > ws_homes_limit(catalogue->star_count))
        return WS_ERR_PARAM;
    ws_arena_mark mark = ws_arena_save(scratch);
    ws_start_graph graph;
    ws_fair_starts found;
    ws_status status = make_graph(scratch, catalogue, &graph);
    if (status == WS_OK)
        status =
            ws_fair_starts_find(scratch, &graph, players,
                                ws_seed_child(galaxy->seed, "homes") ^ ws_seed_mix(seed), &found);
    ws_arena_release(scratch, mark);
    if (status != WS_OK)
        return status;
    *out = (ws_homes){.count = players, .horizon_jumps = found.horizon, .fairness = found.fairness};
    for (int32_t k = 0; k < players; k++) {
        const ws_fair_start *home = &found.homes[k];
        out->homes[k] = (ws_home){home->node, home->score, home->size, home->rival_distance};
    }
    return WS_OK;
}
