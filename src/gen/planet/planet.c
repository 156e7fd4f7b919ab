/*
 * How a planet is made. Start reading here. The large shapes are simulated on a mesh of cells:
 *
 *   traits.c       settles whatever the parameters left open.
 *   mesh/          spreads the cells over the sphere.
 *   tectonics.c    moves plates, which give the cells their heights.
 *   climate.c      carries heat and rain on the wind.
 *   drainage.c     finds the rivers and lakes, and biome.c what grows.
 *   settlements.c  places the towns.
 *
 * That is all that is kept. Anything smaller than a cell is a function of place, worked out when it
 * is asked for, so it costs no memory at any zoom: see ground/sampler.h.
 */
#include <string.h>

#include <worldseed/grammar.h>

#include "gen/planet/ground/sampler.h"

static const char *keep_name(ws_arena *arena, const ws_content *content,
                             const ws_planet_params *traits)
{
    if (traits->name)
        return ws_arena_text(arena, traits->name, strlen(traits->name));
    char name[WS_CITY_MAX_NAME];
    size_t size =
        ws_text_write(content, "planet.name", traits->seed, traits->tags, NULL, name, sizeof name);
    return ws_arena_text(arena, name, size);
}

static void classify_cells(ws_planet *planet)
{
    planet->highest_m = planet->lowest_m = planet->cells[0].elevation_m;
    for (int32_t i = 0; i < planet->traits.cells; i++) {
        ws_planet_cell *cell = &planet->cells[i];
        cell->biome = (uint8_t)ws_planet_biome(&planet->traits, cell->surface, cell->elevation_m,
                                               cell->temperature_k, cell->rain_mm);
        planet->highest_m = ws_max(planet->highest_m, cell->elevation_m);
        planet->lowest_m = ws_min(planet->lowest_m, cell->elevation_m);
    }
}

static ws_status shape_giant(ws_planet *planet)
{
    for (int32_t i = 0; i < planet->traits.cells; i++) {
        planet->cells[i].surface = WS_SURFACE_GAS;
        planet->cells[i].temperature_k = (float)planet->traits.temperature_k;
    }
    classify_cells(planet);
    return WS_OK;
}

static ws_status shape_ground(ws_arena *arena, const ws_content *content, ws_planet *planet)
{
    ws_cell_extras *extras = WS_NEW(arena, ws_cell_extras, planet->traits.cells);
    ws_stream_head *streams = WS_ZEROED(arena, ws_stream_head, planet->traits.cells);
    ws_planet_atlas *atlas = WS_NEW(arena, ws_planet_atlas, 1);
    if (!extras || !streams || !atlas ||
        ws_planet_simulate_tectonics(arena, planet, extras) != WS_OK ||
        ws_planet_simulate_climate(arena, planet) != WS_OK ||
        ws_planet_drain(arena, planet, streams) != WS_OK)
        return WS_ERR_MEMORY;
    classify_cells(planet);
    ws_planet_spread_people(planet, extras);
    if (ws_atlas_bake(arena, planet, extras, streams, atlas) != WS_OK)
        return WS_ERR_MEMORY;
    planet->atlas = atlas;
    return ws_planet_settle(arena, content, planet, atlas, extras);
}

ws_status ws_planet_generate(ws_arena *arena, const ws_planet_params *params, ws_planet *out)
{
    return ws_planet_generate_with(arena, NULL, params, out);
}

ws_status ws_planet_generate_with(ws_arena *arena, const ws_content *content,
                                  const ws_planet_params *params, ws_planet *out)
{
    if (!ws_params_valid(&ws_planet_schema, params) || !ws_planet_rings_valid(params))
        return WS_ERR_PARAM;

    ws_planet planet = {.cells = WS_NEW(arena, ws_planet_cell, params->cells)};
    ws_planet_choose_traits(params, &planet);
    planet.traits.name = keep_name(arena, content, params);
    if (!planet.cells || !planet.traits.name)
        return WS_ERR_MEMORY;

    ws_status status = ws_planet_build_mesh(arena, &planet);
    if (status == WS_OK)
        status = ws_planet_is_giant(&planet.traits) ? shape_giant(&planet)
                                                    : shape_ground(arena, content, &planet);
    if (status == WS_OK)
        *out = planet;
    return status;
}

ws_status ws_planet_at(ws_arena *arena, const ws_planet *planet, double latitude, double longitude,
                       ws_planet_spot *out)
{
    return ws_planet_at_zoom(arena, planet, latitude, longitude, WS_PLANET_STANDARD_ZOOM, out);
}

ws_status ws_planet_at_zoom(ws_arena *arena, const ws_planet *planet, double latitude,
                            double longitude, int32_t zoom, ws_planet_spot *out)
{
    if (!(fabs(latitude) <= 90 && fabs(longitude) <= 180) || zoom < 0 || zoom > WS_PLANET_MAX_ZOOM)
        return WS_ERR_PARAM;
    ws_planet_spot spot = {latitude, longitude, .temperature_k = planet->traits.temperature_k,
                           .surface = WS_SURFACE_GAS, .biome = WS_BIOME_CLOUD_DECK};
    if (planet->atlas &&
        ws_sample_spot(arena, planet, (ws_vec2){longitude, latitude}, zoom, &spot) != WS_OK)
        return WS_ERR_MEMORY;
    spot.cell = ws_planet_find_cell(planet, ws_sphere_from_degrees(latitude, longitude));
    spot.plate = planet->cells[spot.cell].plate;
    *out = spot;
    return WS_OK;
}
