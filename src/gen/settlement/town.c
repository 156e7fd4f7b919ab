#include "gen/settlement/town.h"

#include "core/buffer.h"
#include "core/scratch.h"
#include "gen/city/facility.h"
#include "gen/city/import.h"
#include "gen/city/site.h"
#include "gen/planet/stages.h"

/* Colonists bring their habitats with them, whatever they can make for themselves. */
#define HABITAT_TECH_LEVEL 9
#define SPACEFARING_TECH_LEVEL 8
#define STREAM_DETAIL_M 9.0 /* Fine enough to follow every bend of a brook. */
#define LANDING_FIELD_POPULATION 10000
/* So that towns on a tiny moon keep apart, segments are limited by its surface area. */
#define SEGMENTS_PER_KM2_OF_RADIUS 0.6

/* The parameters that the town is grown with. */
static ws_city_params adapted(const ws_planet *planet, const ws_city_params *reported)
{
    ws_city_params city = *reported;
    if (!ws_planet_is_breathable(&planet->traits)) {
        city.climate = WS_CLIMATE_BARREN;
        city.tech_level = ws_maxi(city.tech_level, HABITAT_TECH_LEVEL);
    }
    city = ws_city_settle(&city);
    double km = planet->traits.radius_km;
    city.segments = (int32_t)ws_clamp(SEGMENTS_PER_KM2_OF_RADIUS * km * km, WS_CITY_MIN_SEGMENTS,
                                      city.segments);
    return city;
}

static int32_t segments_for(int32_t population)
{
    ws_city_params city;
    ws_params_default(&ws_city_schema, &city);
    city.population = population;
    return ws_city_settle(&city).segments;
}

int32_t ws_widest_place_segments(void)
{
    return segments_for(WS_WIDEST_PLACE_POPULATION);
}

int32_t ws_town_most_segments(const ws_planet_params *params, int32_t id)
{
    ws_planet planet;
    ws_planet_choose_traits(params, &planet);
    if (planet.traits.population < WS_CITY_MIN_POPULATION || ws_planet_is_giant(&planet.traits))
        return 0;
    double largest = ws_max(ws_planet_largest_town(planet.traits.population) / (id + 1.0), 200);
    return id < WS_FIRST_PLACE_ID ? segments_for((int32_t)largest) : ws_widest_place_segments();
}

ws_city_site ws_town_site(const ws_planet *planet, const ws_city_params *city)
{
    ws_city_params params = adapted(planet, city);
    return ws_city_measure_site(&params, true);
}

double ws_town_radius_m(const ws_planet *planet, const ws_city_params *city)
{
    ws_city_params params = adapted(planet, city);
    return ws_city_radius_m(&params);
}

bool ws_is_near_town(const ws_planet *planet, ws_vec3 point)
{
    const double largest_town_m = 17000, village_m = 2000, latitude = ws_sphere_degrees(point).y;
    for (int32_t i = 0; i < planet->settlement_count; i++) {
        const ws_settlement *town = &planet->settlements[i];
        if (fabs(town->latitude - latitude) * WS_RADIANS_PER_DEGREE * ws_planet_radius_m(planet) >
            largest_town_m)
            continue;
        double gap_m =
            ws_sphere_chord(point, ws_sphere_from_degrees(town->latitude, town->longitude)) *
            ws_planet_radius_m(planet);
        if (gap_m < largest_town_m &&
            gap_m < 1.2 * ws_town_site(planet, &town->city).half_m + village_m)
            return true;
    }
    return false;
}

static ws_tags ground_tags(const ws_planet *planet, const ws_ground_sample *centre)
{
    if (planet->traits.type == WS_PLANET_LAVA)
        return WS_TAG(VOLCANIC);
    if (planet->traits.type == WS_PLANET_TOXIC)
        return WS_TAG(TOXIC);
    return centre->biome == WS_BIOME_GLACIER || planet->traits.type == WS_PLANET_ICE
               ? WS_TAG(FROZEN)
               : 0;
}

typedef struct stream_list {
    const ws_flat_map *map;
    ws_bounds bounds;
    ws_buffer streams;
} stream_list;

static void note_stream(void *context, const ws_stream_piece *piece)
{
    stream_list *list = context;
    ws_city_stream stream = {
        {ws_flat_map_place(list->map, piece->from), ws_flat_map_place(list->map, piece->to)},
        (float)piece->width_m};
    if (ws_bounds_overlap(list->bounds,
                          ws_bounds_around(stream.ends[0], stream.ends[1], piece->width_m)))
        ws_buffer_write(&list->streams, &stream, sizeof stream);
}

/* Fills the samples and streams of *out, and what follows from them. */
static ws_status survey(ws_arena *scratch, const ws_planet *planet, const ws_flat_map *map,
                        const ws_city_site *site, ws_city_import *out)
{
    int32_t count = site->side * site->side;
    ws_site_sample *samples = WS_NEW(scratch, ws_site_sample, count);
    ws_arena_mark mark = ws_arena_save(scratch);
    ws_ground_sample *ground = WS_NEW(scratch, ws_ground_sample, count);
    ws_flat_grid grid = {{map->origin, ws_vec3_scale(map->across, site->cell_m),
                          ws_vec3_scale(map->down, site->cell_m)},
                         -(site->side / 2),
                         -(site->side / 2),
                         site->side,
                         site->side};
    if (!samples || !ground || ws_ground_on_grid(scratch, planet, &grid, ground) != WS_OK)
        return WS_ERR_MEMORY;
    int32_t sea = 0, open_sea = 0;
    bool open_air = !out->setting.sealed;
    for (int32_t i = 0; i < count; i++) {
        const ws_ground_sample *g = &ground[i];
        samples[i] =
            (ws_site_sample){g->elevation_m, g->water_m, open_air ? g->cover[WS_COVER_WOODS] : 0,
                             g->surface != WS_SURFACE_LAND};
        sea += samples[i].flooded;
        open_sea += g->biome == WS_BIOME_OCEAN || g->biome == WS_BIOME_LAKE;
    }
    out->samples = samples;
    out->navigable = 2 * open_sea > sea;
    out->setting.ground = ground_tags(planet, &ground[count / 2]);
    ws_arena_release(scratch, mark);

    stream_list list = {map, ws_bounds_around((ws_vec2){0, 0}, (ws_vec2){0, 0}, site->half_m),
                        ws_buffer_make(scratch)};
    /* The walk releases what it takes from its arena, so the list cannot grow in the same one. */
    ws_arena walking = ws_scratch_beside(scratch);
    ws_status status = ws_ground_streams(&walking, planet, map->origin, sqrt(2) * site->half_m,
                                         STREAM_DETAIL_M, note_stream, &list);
    ws_scratch_free(scratch, &walking);
    if (status != WS_OK)
        return status;
    out->streams = (const void *)list.streams.data;
    out->stream_count = (int32_t)(list.streams.size / sizeof *out->streams);
    return ws_buffer_status(&list.streams);
}

/* A village is not told of its waters, as a listed town is. */
static void name_waters(const ws_city_import *import, ws_city *city)
{
    const ws_city_site *site = &city->site;
    ws_vec2 sea = {0, 0};
    for (int32_t i = 0; i < site->side * site->side; i++)
        if (import->samples[i].flooded)
            sea = ws_vec2_add(sea, ws_site_place(site, i % site->side, i / site->side));
    if (fabs(sea.x) > fabs(sea.y))
        city->params.coast = sea.x > 0 ? WS_COAST_EAST : WS_COAST_WEST;
    else if (sea.y != 0)
        city->params.coast = sea.y > 0 ? WS_COAST_SOUTH : WS_COAST_NORTH;
    for (int32_t i = 0; i < import->stream_count; i++)
        city->params.river |= import->streams[i].width_m > site->cell_m;
}

/* Sets every sample that a smooth value within the bounds draws much on. */
static void develop_within(const ws_town *town, ws_bounds bounds)
{
    const ws_city_site *site = &town->city.site;
    ws_site_window w = ws_site_within(site, ws_bounds_expand(bounds, 0.55 * site->cell_m));
    for (int32_t row = w.top; row <= w.bottom; row++)
        for (int32_t column = w.left; column <= w.right; column++)
            town->masks[row * site->side + column] = (ws_land_mask){1, 1};
}

static void clear_within(const ws_town *town, ws_polygon convex)
{
    const ws_city_site *site = &town->city.site;
    double margin_m = 0.55 * site->cell_m;
    ws_bounds bounds = ws_polygon_bounds(convex);
    ws_site_window w = ws_site_within(site, ws_bounds_expand(bounds, margin_m));
    for (int32_t row = w.top; row <= w.bottom; row++) {
        double y = ws_clamp(ws_site_place(site, 0, row).y, bounds.top + 1, bounds.bottom - 1), left,
               right;
        if (!ws_convex_span(convex, y, &left, &right))
            continue;
        ws_site_window span = ws_site_within(
            site, ws_bounds_around((ws_vec2){left, y}, (ws_vec2){right, y}, margin_m));
        for (int32_t column = span.left; column <= span.right; column++)
            town->masks[row * site->side + column].cleared = 1;
    }
}

static void mark_land_use(const ws_site_sample *samples, ws_town *town)
{
    const ws_city *city = &town->city;
    const ws_city_site *site = &city->site;
    int32_t count = site->side * site->side;
    for (int32_t i = 0; i < city->field_count; i++)
        clear_within(town, city->fields[i].outline);
    for (int32_t i = 0; i < city->facility_count; i++) {
        ws_convex outline = ws_facility_outline(&city->facilities[i]);
        clear_within(town, ws_convex_polygon(&outline));
    }
    for (int32_t i = 0; i < city->block_count; i++)
        develop_within(town, city->blocks[i].bounds);
    for (int32_t i = 0; i < city->lot_count; i++)
        if (city->lots[i].block < 0)
            develop_within(town, ws_polygon_bounds(city->lots[i].outline));
    /* Banks keep their natural height, or water would stand above them. */
    for (int32_t i = 0; i < city->brook_count; i++) {
        const ws_vec2 *ends = city->brooks[i].ends;
        ws_site_window w = ws_site_within(site, ws_bounds_around(ends[0], ends[1], site->cell_m));
        for (int32_t row = w.top; row <= w.bottom; row++)
            for (int32_t column = w.left; column <= w.right; column++)
                town->masks[row * site->side + column].developed = 0;
    }
    for (int32_t i = 0; i < count; i++) {
        town->masks[i].developed *= site->shore_m[i] > site->cell_m / 2;
        site->woods_m[i] = ws_minf((samples[i].woods * (1 - town->masks[i].cleared) - 0.5F) * 2 *
                                       (float)site->cell_m,
                                   site->shore_m[i]);
    }
    for (int32_t i = 0; i < city->road_count; i++)
        if (city->roads[i].lot_count == 0)
            ws_site_carve(site, site->woods_m, city->nodes[city->roads[i].from],
                          city->nodes[city->roads[i].to], 9);
}

static ws_status grow(ws_arena *arena, ws_arena *scratch, const ws_planet *planet,
                      const ws_town_spec *spec, ws_town *town)
{
    ws_city_params params = adapted(planet, &spec->city);
    ws_city_site site = ws_city_measure_site(&params, true);
    bool sealed = !ws_planet_is_breathable(&planet->traits);
    ws_city_import import = {.setting = {.on_planet = true,
                                         .sealed = sealed,
                                         .latitude = spec->latitude,
                                         .longitude = spec->longitude,
                                         .planet_radius_m = ws_planet_radius_m(planet),
                                         .climate = spec->city.climate,
                                         .tech_level = spec->city.tech_level},
                             .gates = spec->gates,
                             .gate_count = spec->gate_count,
                             .landing_field = sealed || spec->capital ||
                                              (params.tech_level >= SPACEFARING_TECH_LEVEL &&
                                               params.population >= LANDING_FIELD_POPULATION)};
    town->map = ws_flat_map_at(planet, spec->latitude, spec->longitude, 1);
    ws_status status = survey(scratch, planet, &town->map, &site, &import);
    if (status == WS_OK)
        status = ws_city_generate_on(arena, spec->content, &params, &import, &town->city);
    if (status != WS_OK)
        return status;
    if (spec->id >= planet->settlement_count)
        name_waters(&import, &town->city);
    town->masks = WS_ZEROED(arena, ws_land_mask, site.side * site.side);
    if (!town->masks)
        return WS_ERR_MEMORY;
    mark_land_use(import.samples, town);
    return ws_earthworks_of_city(arena, &town->city, &town->earthworks);
}

ws_status ws_town_generate(ws_arena *arena, const ws_planet *planet, const ws_town_spec *spec,
                           ws_town *out)
{
    ws_arena scratch = ws_scratch_beside(arena);
    ws_town town;
    ws_status status = grow(arena, &scratch, planet, spec, &town);
    ws_scratch_free(arena, &scratch);
    if (status == WS_OK)
        *out = town;
    return status;
}
