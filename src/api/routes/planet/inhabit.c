#include "api/routes/planet/inhabit.h"

#include "api/pack.h"
#include "api/routes/city/routes.h"
#include "core/mercator.h"
#include "gen/planet/stages.h"
#include "gen/settlement/lanes.h"
#include "render/settlement/aerial.h"

/* What the builders below need. The memo's key is read from `params`, which must come first. */
typedef struct memo_input {
    ws_planet_params params;
    const ws_planet *planet;
    const ws_town_spec *spec;
    const ws_road_network *network;
    const ws_trunk_road *road;
    const ws_content *content;
    ws_ground_disc disc;
} memo_input;

ws_status ws_planet_check(ws_call *call, const ws_planet_params *params)
{
    if (ws_planet_rings_valid(params))
        return WS_OK;
    return ws_fail(&call->problem, WS_ERR_PARAM,
                   "'ring_outer_radii' must be at least 0.01 more than 'ring_inner_radii'.");
}

ws_cost ws_planet_cost(const ws_planet_params *params)
{
    double thousands = params->cells / 1000.0;
    return (ws_cost){14 + 2 * thousands, 4 + 0.34 * thousands};
}

static ws_status build_planet(ws_arena *arena, const void *params, const void **out)
{
    ws_planet *planet = WS_NEW(arena, ws_planet, 1);
    *out = planet;
    const memo_input *input = params;
    return planet ? ws_planet_generate_with(arena, input->content, &input->params, planet)
                  : WS_ERR_MEMORY;
}

ws_status ws_call_planet(ws_call *call, const ws_planet_params *params, const char *pack,
                         const ws_planet **out)
{
    const void *planet = NULL;
    memo_input input = {*params};
    ws_status status = ws_call_content(call, pack, &input.content);
    if (status == WS_OK)
        status = ws_call_memo_variant(call, build_planet, &ws_planet_schema, &input,
                                      input.content->digest, &planet);
    *out = planet;
    return status;
}

static ws_status build_network(ws_arena *arena, const void *params, const void **out)
{
    ws_road_network *network = WS_NEW(arena, ws_road_network, 1);
    *out = network;
    const ws_planet *planet = ((const memo_input *)params)->planet;
    ws_status status = network ? ws_road_network_generate(arena, planet, network) : WS_ERR_MEMORY;
    return status == WS_OK ? ws_places_share_out_people(arena, planet, network) : status;
}

static ws_status build_town(ws_arena *arena, const void *params, const void **out)
{
    const memo_input *input = params;
    ws_town *town = WS_NEW(arena, ws_town, 1);
    *out = town;
    ws_town_spec spec = *input->spec;
    if (!town || (spec.id >= WS_FIRST_PLACE_ID &&
                  ws_lanes_add_gates(arena, input->planet, input->network, &spec) != WS_OK))
        return WS_ERR_MEMORY;
    return ws_town_generate(arena, input->planet, &spec, town);
}

static ws_status build_road(ws_arena *arena, const void *params, const void **out)
{
    const memo_input *input = params;
    ws_trunk_road *road = WS_NEW(arena, ws_trunk_road, 1);
    *out = road;
    return road ? ws_road_prepare(arena, input->planet, input->road, road) : WS_ERR_MEMORY;
}

/* The network, less the roads that nothing within the disc can depend on, and with the rest
 * prepared. */
static ws_status prepare_roads(ws_call *call, const ws_settled_planet *world,
                               const ws_region_query *query, ws_road_network *out)
{
    const ws_road_network *all = world->network;
    ws_trunk_road *roads = WS_NEW(call->arena, ws_trunk_road, all->road_count);
    *out = *all;
    out->roads = roads;
    out->road_count = 0;
    ws_status status = roads ? WS_OK : WS_ERR_MEMORY;
    ws_ground_disc disc = query->disc;
    disc.radius_m += query->spacing_m < WS_LANES_SHOW_M ? WS_REGION_MARGIN_M : WS_LONGEST_LANE_M;
    for (int32_t i = 0;
         i < all->road_count && query->spacing_m < WS_ROADS_SHOW_M && status == WS_OK; i++) {
        if (!ws_road_nears(world->planet, &all->roads[i], disc))
            continue;
        const void *road = NULL;
        memo_input input = {*world->params, world->planet, .road = &all->roads[i]};
        status =
            ws_call_memo_variant(call, build_road, &ws_planet_schema, &input, (uint64_t)i, &road);
        if (status == WS_OK)
            roads[out->road_count++] = *(const ws_trunk_road *)road;
    }
    return status;
}

static ws_status find_network(ws_call *call, ws_settled_planet *world)
{
    const void *network = NULL;
    ws_status status = ws_call_memo(call, build_network, &ws_planet_schema,
                                    &(memo_input){*world->params, world->planet}, &network);
    world->network = network;
    return status;
}

ws_status ws_call_settled_planet(ws_call *call, const ws_planet_params *params, const char *pack,
                                 ws_settled_planet *out)
{
    *out = (ws_settled_planet){.params = params};
    ws_status status = ws_call_content(call, pack, &out->content);
    if (status == WS_OK)
        status = ws_call_planet(call, params, pack, &out->planet);
    if (status != WS_OK)
        return status;
    if (ws_planet_is_giant(&out->planet->traits))
        return ws_fail(&call->problem, WS_ERR_NOT_FOUND,
                       "This planet is a giant, so it has no ground, towns or roads. Any people "
                       "live in orbit, at its system's stations.");
    return find_network(call, out);
}

ws_status ws_call_town(ws_call *call, const ws_settled_planet *world, const ws_town_spec *spec,
                       const ws_town **out)
{
    const void *town = NULL;
    uint64_t variant = ws_seed_nth(spec->content ? spec->content->digest : 0, spec->id);
    ws_status status = ws_call_memo_variant(
        call, build_town, &ws_planet_schema,
        &(memo_input){*world->params, world->planet, spec, world->network}, variant, &town);
    *out = town;
    return status;
}

typedef struct inhabited {
    ws_call *call;
    ws_settled_planet world;
    ws_road_network nearby;
    ws_settled_region region;
    ws_ground_overlay overlay;
    ws_planet copy;
} inhabited;

static ws_status get_town(void *context, const ws_town_spec *spec, const ws_town **out)
{
    const inhabited *made = context;
    return ws_call_town(made->call, &made->world, spec, out);
}

static ws_status build_locality(ws_arena *arena, const void *params, const void **out)
{
    const memo_input *input = params;
    ws_locality *locality = WS_NEW(arena, ws_locality, 1);
    *out = locality;
    return locality
               ? ws_locality_generate(arena, input->planet, input->network, input->disc, locality)
               : WS_ERR_MEMORY;
}

static ws_status get_locality(void *context, ws_ground_disc disc, uint64_t key, ws_locality *out)
{
    const inhabited *made = context;
    const void *locality = NULL;
    memo_input input = {*made->world.params, made->world.planet, .network = &made->nearby,
                        .disc = disc};
    ws_status status =
        ws_call_memo_variant(made->call, build_locality, &ws_planet_schema, &input, key, &locality);
    if (status == WS_OK)
        *out = *(const ws_locality *)locality;
    return status;
}

ws_status ws_planet_inhabit(ws_call *call, const ws_planet_params *params,
                            const ws_region_query *query, const ws_planet **planet,
                            const ws_settled_region **region)
{
    if (region)
        *region = NULL;
    if (ws_planet_is_giant(&(*planet)->traits) || query->spacing_m >= WS_TOWNS_SHOW_M ||
        !(query->graded || query->drawn))
        return WS_OK;
    inhabited *made = WS_NEW(call->arena, inhabited, 1);
    if (!made)
        return WS_ERR_MEMORY;
    *made =
        (inhabited){.call = call, .world = {.params = params, .planet = *planet}, .copy = **planet};
    ws_status status = find_network(call, &made->world);
    if (status == WS_OK)
        status = prepare_roads(call, &made->world, query, &made->nearby);
    if (status == WS_OK)
        status = ws_region_gather(call->arena, *planet, &made->nearby, query,
                                  (ws_town_source){made, get_town, get_locality}, &made->region);
    if (status != WS_OK || made->region.site_count + made->region.road_count == 0)
        return status;
    bool grades = made->region.road_beds.pads != NULL;
    for (int32_t i = 0; i < made->region.site_count; i++)
        grades |= made->region.sites[i].town ||
                  (query->graded && made->region.sites[i].place.population == 0);
    made->overlay = (ws_ground_overlay){&made->region, grades ? ws_region_grade : NULL,
                                        query->drawn ? ws_region_draw : NULL};
    made->copy.overlay = &made->overlay;
    *planet = &made->copy;
    if (region)
        *region = &made->region;
    return WS_OK;
}

static ws_vec3 tile_point(const ws_tile *tile, double x, double y)
{
    ws_vec2 degrees = ws_mercator_to_degrees(
        ws_vec2_scale((ws_vec2){tile->x + x, tile->y + y}, 1.0 / (1 << tile->z)));
    return ws_sphere_from_degrees(degrees.y, degrees.x);
}

/* Heights take the equator's spacing, so that every tile of a zoom grades the same things. */
static double tile_spacing_m(double radius_km, const ws_tile *tile, bool drawn)
{
    double height =
        drawn ? ws_max(fabs(tile_point(tile, 0, 0).z), fabs(tile_point(tile, 0, 1).z)) : 0;
    return WS_TAU * 1000 * radius_km * sqrt(1 - height * height) /
           (WS_TILE_SIZE * tile->pixel_ratio << tile->z);
}

ws_region_query ws_region_of_tile(const ws_planet *planet, const ws_tile *tile, bool drawn)
{
    const double border = 0.02; /* Shading reads a few samples beyond the tile. */
    ws_vec3 centre = tile_point(tile, 0.5, 0.5);
    double reach = ws_max(ws_sphere_chord(centre, tile_point(tile, -border, -border)),
                          ws_sphere_chord(centre, tile_point(tile, -border, 1 + border)));
    /* A tile of the first zooms is too curved for a disc, or for the map to be linear over a town.
     */
    return (ws_region_query){
        .disc = {centre, reach * ws_planet_radius_m(planet)},
        .spacing_m =
            tile->z < 3 ? WS_TOWNS_SHOW_M : tile_spacing_m(planet->traits.radius_km, tile, drawn),
        .graded = tile->z > WS_PLANET_STANDARD_ZOOM,
        .drawn = drawn,
        .only_drawn = drawn};
}

static ws_cost network_cost(const ws_planet_params *params)
{
    return (ws_cost){40 + 0.4e-3 * params->cells, 1 + 0.05e-3 * params->cells};
}

static ws_cost growing_cost(const ws_planet_params *params, int32_t id)
{
    double thousands = ws_town_most_segments(params, id) / 1000.0;
    ws_cost city = ws_city_making_cost(thousands);
    return thousands == 0 ? (ws_cost){0, 0}
                          : (ws_cost){4 + 1.3 * city.cpu_ms, 1 + city.megabytes + 0.3 * thousands +
                                                                 0.2 * ws_min(thousands, 15)};
}

ws_cost ws_settled_planet_cost(const ws_planet_params *params, double cpu_ms, double megabytes)
{
    ws_cost planet = ws_planet_cost(params), roads = network_cost(params);
    return (ws_cost){planet.cpu_ms + roads.cpu_ms + cpu_ms,
                     planet.megabytes + roads.megabytes + megabytes,
                     .memoised_ms = planet.cpu_ms + roads.cpu_ms};
}

ws_cost ws_town_cost(const ws_planet_params *params, int32_t id)
{
    ws_cost town = growing_cost(params, id);
    return ws_settled_planet_cost(params, town.cpu_ms, town.megabytes);
}

ws_cost ws_inhabit_cost(const ws_planet_params *params, double side_m, double spacing_m)
{
    if (spacing_m >= WS_TOWNS_SHOW_M)
        return (ws_cost){0, 0};
    ws_cost roads = network_cost(params), town = {0, 0}, village = {0, 0};
    if (spacing_m < WS_TOWNS_GROWN_M)
        town = growing_cost(params, 0);
    if (spacing_m < WS_VILLAGES_GROWN_M)
        village = growing_cost(params, WS_FIRST_PLACE_ID);
    /* Few villages are as large as they may be, and each keeps less than it takes to make. */
    double across = 1.5 * side_m / WS_PLACE_CELL_M + 1, villages = 0.3 * across * across;
    return (ws_cost){roads.cpu_ms + 30 + town.cpu_ms + villages * village.cpu_ms,
                     roads.megabytes + 2 + town.megabytes + (1 + villages / 2) * village.megabytes};
}

ws_cost ws_inhabit_tile_cost(const ws_planet_params *params, const ws_tile *tile)
{
    ws_planet planet;
    ws_planet_choose_traits(params, &planet);
    double spacing_m = tile_spacing_m(planet.traits.radius_km, tile, true);
    return ws_inhabit_cost(params, spacing_m * WS_TILE_SIZE * tile->pixel_ratio,
                           tile->z < 3 ? WS_TOWNS_SHOW_M : spacing_m);
}
