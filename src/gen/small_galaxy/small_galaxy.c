/*
 * An endless galaxy computes each sector alone, which cannot give an exact count or promise that
 * lanes cross a gap. A small one is therefore laid out whole, as a catalogue:
 *
 * 1. layout.c scatters the stars over the usual density map, shrunk until they are about ten light
 *    years apart, and files them by sector.
 * 2. lanes.c joins them by the usual rule, and keeps only the few long lanes that bridge gaps.
 * 3. politics.c spreads the capitals out, grows each faction along the lanes, and picks the systems
 *    that have people.
 *
 * The catalogue holds nothing more. Stars, names, systems, markets and missions come from the same
 * code as in an endless galaxy, which reads it through gen/galaxy/catalogue.h.
 */
#include "gen/small_galaxy/params.h"
#include "gen/small_galaxy/stages.h"

static const ws_param small_galaxy_params[] = {WS_SMALL_GALAXY_PARAMS(ws_small_galaxy_params)};
const ws_schema ws_small_galaxy_schema = {small_galaxy_params, WS_COUNT(small_galaxy_params)};

static const double USUAL_SETTLED = 0.5;
static const double CLAIMED_PER_SETTLED = 1.4; /* Factions hold empty systems too. */

static int32_t usual_factions(int32_t stars)
{
    return ws_clampi((int32_t)(0.4 * sqrt((double)stars) + 0.5), 2, 24);
}

ws_status ws_catalogue_make(ws_arena *arena, const ws_galaxy *galaxy,
                            const ws_small_galaxy_params *params, const ws_catalogue **out)
{
    if (!ws_params_valid(&ws_small_galaxy_schema, params) || params->stars == WS_AUTO ||
        params->factions > params->stars)
        return WS_ERR_PARAM;
    ws_catalogue *catalogue = WS_NEW(arena, ws_catalogue, 1);
    ws_catalogue_star *stars = WS_NEW(arena, ws_catalogue_star, params->stars);
    if (!catalogue || !stars)
        return WS_ERR_MEMORY;
    *catalogue =
        (ws_catalogue){.stars = stars,
                       .star_count = params->stars,
                       .faction_count = params->factions == WS_AUTO ? usual_factions(params->stars)
                                                                    : params->factions};
    double settled = params->settled == WS_AUTO ? USUAL_SETTLED : params->settled;
    ws_galaxy plain = *galaxy;
    plain.content = NULL;
    plain.catalogue = NULL;

    /* Separate streams: changing the politics must not move a star or a lane. */
    uint64_t seed = ws_seed_child(galaxy->seed, "catalogue");
    ws_status status =
        ws_catalogue_place_stars(arena, &plain, ws_seed_child(seed, "stars"), stars, catalogue);
    if (status == WS_OK)
        status = ws_catalogue_lay_lanes(arena, ws_seed_child(seed, "lanes"), catalogue);
    if (status == WS_OK)
        status = ws_catalogue_grow_factions(arena, ws_seed_child(seed, "factions"),
                                            CLAIMED_PER_SETTLED * settled, stars, catalogue);
    plain.catalogue = catalogue;
    if (status == WS_OK)
        status = ws_catalogue_settle(arena, &plain, ws_seed_child(seed, "people"), settled, stars,
                                     catalogue);
    if (status == WS_OK)
        *out = catalogue;
    return status;
}
