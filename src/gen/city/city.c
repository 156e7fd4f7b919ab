/*
 * The city generator. Start reading here. Each stage adds to a ws_draft, and has a seed of its own:
 *
 *   terrain.c     Grids over a square site: distance to water, elevation and `remoteness`, which is
 *                 low where people would like to live. Growth follows remoteness.
 *   grow.c        The road graph, by Parish and Müller's method: districts.c and plans.c lay out
 *                 street patterns, aim.c and branch.c are the global goals, and graph.c holds the
 *                 local constraints.
 *   streets.c     Runs of edges that carry straight on become streets.
 *   blocks.c      The graph's faces become blocks, and each gets a zone.
 *   structures.c  Walls and piers. They, the roads and the water then claim their ground.
 *   facilities.c  On a planet, a landing field and works.
 *   lots.c        Lots along each roadside, clipped to unclaimed ground, with a building on each.
 *   country.c     Woods and fields on what is left.
 *   names.c       Names for the districts and streets.
 *
 * On a planet the site is imported instead (import.h), and gates.c meets the roads from outside.
 *
 * Lots are cut from the roadside, not by subdividing blocks, so that dead ends and country roads
 * get houses too. Nothing overlaps, because every plot is clipped by every earlier claim.
 */
#include "core/scratch.h"
#include "gen/city/stages.h"

ws_status ws_city_generate(ws_arena *arena, const ws_city_params *params, ws_city *out)
{
    return ws_city_generate_on(arena, NULL, params, NULL, out);
}

ws_status ws_city_generate_with(ws_arena *arena, const ws_content *content,
                                const ws_city_params *params, ws_city *out)
{
    return ws_city_generate_on(arena, content, params, NULL, out);
}

ws_status ws_city_generate_on(ws_arena *arena, const ws_content *content,
                              const ws_city_params *params, const ws_city_import *import,
                              ws_city *out)
{
    if (!ws_params_valid(&ws_city_schema, params))
        return WS_ERR_PARAM;

    ws_arena scratch = ws_scratch_beside(arena);
    ws_draft draft = {.arena = arena,
                      .scratch = &scratch,
                      .content = content,
                      .import = import,
                      .city.params = ws_city_settle(params)};

    if (import)
        draft.city.setting = import->setting;

    bool made = ws_city_shape_site(&draft) && ws_city_grow_roads(&draft) &&
                ws_city_join_streets(&draft) && ws_city_find_blocks(&draft) &&
                ws_city_add_structures(&draft) && ws_city_place_facilities(&draft) &&
                ws_city_cut_lots(&draft) && ws_city_farm_country(&draft) &&
                ws_city_give_names(&draft);

    ws_scratch_free(arena, &scratch);
    if (!made)
        return WS_ERR_MEMORY;
    *out = draft.city;
    return WS_OK;
}
