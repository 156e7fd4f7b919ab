/*
 * The planet is cut into rows of latitude, and each row into cells about 12 km square. A cell's
 * hash gives one spot in it, and the ground there decides whether anything stands on it and what.
 * So a place costs the same however many there are, and its id is just the number of its cell.
 */
#include "gen/settlement/places.h"

#include <worldseed/grammar.h>
#include <worldseed/interior.h>

#include "core/geometry/plane.h"
#include "gen/planet/stages.h"

const char *const ws_place_kind_names[WS_PLACE_KIND_COUNT + 1] = {
    "village", "farm", "mine", "outpost", "ruin", "cave", "wreck", NULL};

#define JITTER 0.7    /* The share of a cell's side within which its place lies. */
#define ELBOW_M 160.0 /* The ground must be dry this far around a place, */
#define STEEPEST 0.22 /* and no steeper than this if people are to live there. */
#define ROAD_DETAIL_M 5000.0
#define ROAD_GAP_M 2600.0 /* From a road at that detail, so that its final course passes by. */
#define TYPICAL_VILLAGE 500.0
#define TYPICAL_OUTPOST 60.0
#define MOST_SETTLED 0.7 /* Of the cells, on the most crowded world. */

enum {
    MAX_ROWS = 16384,
    ROW_STRIDE = 2 * MAX_ROWS,
    SPOT_SAMPLES = 4, /* The spot, and three around it. */
    NAME_SIZE = 64
};

static int32_t row_count(double radius_km)
{
    return (int32_t)ws_clamp(WS_PI * 1000 * radius_km / WS_PLACE_CELL_M, 2, MAX_ROWS);
}

static int32_t column_count(int32_t rows, int32_t row)
{
    return ws_maxi((int32_t)(2 * rows * ws_sin(WS_PI * (row + 0.5) / rows)), 1);
}

static int32_t row_at(int32_t rows, double latitude)
{
    return ws_clampi((int32_t)((90 - latitude) / 180 * rows), 0, rows - 1);
}

/* The cells of a row that a box touches: *first and those after it, wrapping round. */
static int32_t columns_within(int32_t columns, ws_degree_box box, int32_t *first)
{
    *first = ws_mini((int32_t)((box.west + 180) / 360 * columns), columns - 1);
    int32_t last = ws_mini((int32_t)((box.east + 180) / 360 * columns), columns - 1);
    return ws_mini(last - *first + 1 + (box.west > box.east ? columns : 0), columns);
}

int64_t ws_places_cell_count(double radius_km, ws_degree_box box)
{
    int32_t rows = row_count(radius_km), first;
    int64_t count = 0;
    for (int32_t row = row_at(rows, box.north); row <= row_at(rows, box.south); row++)
        count += columns_within(column_count(rows, row), box, &first);
    return count;
}

ws_degree_box ws_degree_box_around(const ws_planet *planet, ws_ground_disc disc)
{
    ws_vec2 centre = ws_sphere_degrees(disc.centre);
    double reach = disc.radius_m / ws_planet_radius_m(planet) / WS_RADIANS_PER_DEGREE;
    ws_degree_box box = {-180, ws_max(centre.y - reach, -90), 180, ws_min(centre.y + reach, 90)};
    double across =
        reach / ws_max(ws_cos(ws_max(box.north, -box.south) * WS_RADIANS_PER_DEGREE), 1e-9);
    if (across < 170) {
        box.west = centre.x - across + (centre.x - across < -180 ? 360 : 0);
        box.east = centre.x + across - (centre.x + across > 180 ? 360 : 0);
    }
    return box;
}

static ws_surface_place spot_in(const ws_planet *planet, int32_t rows, int32_t row, int32_t column)
{
    uint64_t seed = ws_seed_at(ws_seed_child(planet->traits.seed, "places"), row, column);
    double down = row + 0.5 + JITTER * (ws_seed_unit(ws_seed_nth(seed, -1)) - 0.5);
    double across = column + 0.5 + JITTER * (ws_seed_unit(ws_seed_nth(seed, -2)) - 0.5);
    /* Rounded as they are written, so that the published place is the one that was measured. */
    return (ws_surface_place){
        .id = WS_FIRST_PLACE_ID + row * ROW_STRIDE + column,
        .seed = seed,
        .latitude = floor((90 - 180 * down / rows) * 1e5 + 0.5) / 1e5,
        .longitude = floor((360 * across / column_count(rows, row) - 180) * 1e5 + 0.5) / 1e5};
}

/* How well the open air suits people, from 0 to about 1. */
static double habitability(const ws_ground_sample *ground)
{
    double discomfort = (ground->temperature_k - 290) / 17,
           height = ws_maxf(ground->elevation_m, 0) / 1900;
    double water = ws_clamp(2 * ws_planet_wetness(ground->temperature_k, ground->rain_mm), 0.03, 1);
    return water /
           ((1 + discomfort * discomfort * discomfort * discomfort) * (1 + height * height));
}

/* The chance of each kind of place in one cell. Returns the people that the cell would average. */
static double weigh_kinds(const ws_planet *planet, const ws_ground_sample *ground, bool level,
                          double *chances)
{
    const ws_planet_params *traits = &planet->traits;
    bool open_air = ws_planet_is_breathable(traits),
         fertile = open_air && ground->biome != WS_BIOME_GLACIER;
    double rows = row_count(traits->radius_km),
           land_cells = 4 / WS_PI * rows * rows * ws_max(1 - traits->water, 0.01);
    double people = traits->population / land_cells * (open_air ? 2 * habitability(ground) : 0.8);
    double settled =
        level && traits->population >= 10 * WS_CITY_MIN_POPULATION
            ? ws_min(people / (open_air ? TYPICAL_VILLAGE : TYPICAL_OUTPOST), MOST_SETTLED)
            : 0;
    double mining = (traits->tags & WS_TAG(MINING) ? 0.3 : 0.04) * (ground->hills_m > 200 ? 2 : 1);
    double farming = !fertile ? 0 : traits->tags & WS_TAG(AGRICULTURAL) ? 0.5 : 0.25;
    chances[WS_PLACE_MINE] = settled * mining;
    chances[WS_PLACE_FARM] = settled * (1 - mining) * farming;
    chances[fertile ? WS_PLACE_VILLAGE : WS_PLACE_OUTPOST] = settled * (1 - mining) * (1 - farming);
    chances[WS_PLACE_RUIN] = level * (traits->tags & WS_TAG(RUINS) ? 0.08
                                      : traits->population > 0     ? 0.015
                                                                   : 0.002);
    chances[WS_PLACE_CAVE] = 0.01 + 0.05 * ws_smoothstep(100, 700, ground->hills_m);
    chances[WS_PLACE_WRECK] = traits->tags & WS_TAG(DANGEROUS) ? 0.03 : 0.008;
    return people;
}

/* Gives a spot its kind and people, or says that nothing stands there. */
static bool found(const ws_planet *planet, const ws_ground_sample *ground, ws_surface_place *place)
{
    double rise_m = 0, chances[WS_PLACE_KIND_COUNT] = {0};
    for (int32_t i = 0; i < SPOT_SAMPLES; i++) {
        if (ground[i].surface != WS_SURFACE_LAND || ground[i].river)
            return false;
        rise_m = ws_max(rise_m, fabs((double)(ground[i].elevation_m - ground->elevation_m)));
    }
    double people = weigh_kinds(planet, ground, rise_m < STEEPEST * ELBOW_M, chances);
    double roll = ws_seed_unit(ws_seed_nth(place->seed, -3)),
           size = ws_seed_unit(ws_seed_nth(place->seed, -4));
    while (place->kind < WS_PLACE_KIND_COUNT && (roll -= chances[place->kind]) >= 0)
        place->kind++;
    if (place->kind == WS_PLACE_VILLAGE)
        people = ws_max(people, TYPICAL_VILLAGE) * (0.15 + 2.5 * size * size * size);
    else
        people =
            WS_CITY_MIN_POPULATION * (1 + (place->kind == WS_PLACE_FARM ? 1 : 10) * size * size);
    /* It levels off towards the limit, so that crowded lands do not have many of one size. */
    if (place->kind < WS_PLACE_RUIN)
        place->population = (int32_t)ws_max(people / (1 + people / WS_MAX_VILLAGE_POPULATION),
                                            WS_CITY_MIN_POPULATION);
    place->elevation_m = ground->elevation_m;
    place->biome = ground->biome;
    place->terrain = (int32_t)ws_planet_terrain(ground->hills_m);
    return place->kind < WS_PLACE_KIND_COUNT;
}

bool ws_place_is_near_town(const ws_planet *planet, ws_vec3 point)
{
    const double largest_town_m = 17000, latitude = ws_sphere_degrees(point).y;
    for (int32_t i = 0; i < planet->settlement_count; i++) {
        const ws_settlement *town = &planet->settlements[i];
        if (fabs(town->latitude - latitude) * WS_RADIANS_PER_DEGREE * ws_planet_radius_m(planet) >
            largest_town_m)
            continue;
        double gap_m =
            ws_sphere_chord(point, ws_sphere_from_degrees(town->latitude, town->longitude)) *
            ws_planet_radius_m(planet);
        if (gap_m < largest_town_m &&
            gap_m < 1.2 * ws_town_site(planet, &town->city).half_m + WS_PLACE_REACH_M)
            return true;
    }
    return false;
}

static bool near_road(const ws_planet *planet, const ws_road_run *runs, int32_t count,
                      ws_vec3 point)
{
    for (int32_t n = 0; n < count; n++)
        for (int32_t i = 1; i < runs[n].count; i++)
            if (ws_sphere_segment_gap(runs[n].points[i - 1], runs[n].points[i], point) *
                    ws_planet_radius_m(planet) <
                ROAD_GAP_M)
                return true;
    return false;
}

ws_status ws_places_found(ws_arena *arena, const ws_planet *planet, const ws_road_network *network,
                          ws_place_list spots)
{
    int32_t count = spots.count;
    if (count == 0)
        return WS_OK;
    ws_arena_mark mark = ws_arena_save(arena);
    ws_vec3 *points = WS_NEW(arena, ws_vec3, SPOT_SAMPLES * count);
    ws_ground_sample *ground = WS_NEW(arena, ws_ground_sample, SPOT_SAMPLES * count);
    if (!points || !ground)
        return WS_ERR_MEMORY;
    static const ws_vec2 around[SPOT_SAMPLES] = {{0, 0}, {0, -1}, {0.87, 0.5}, {-0.87, 0.5}};
    for (int32_t i = 0; i < count; i++) {
        ws_flat_map map =
            ws_flat_map_at(planet, spots.places[i].latitude, spots.places[i].longitude, ELBOW_M);
        for (int32_t k = 0; k < SPOT_SAMPLES; k++)
            points[SPOT_SAMPLES * i + k] = ws_flat_map_point(&map, around[k]);
    }
    ws_ground_disc all = {points[SPOT_SAMPLES * (count / 2)], 0};
    for (int32_t i = 0; i < count; i++)
        all.radius_m = ws_max(all.radius_m, ws_sphere_chord(all.centre, points[SPOT_SAMPLES * i]) *
                                                    ws_planet_radius_m(planet) +
                                                ROAD_GAP_M);
    if (ws_ground_at_points(arena, planet, points, SPOT_SAMPLES * count, ELBOW_M / 4, ground) !=
        WS_OK)
        return WS_ERR_MEMORY;
    const ws_road_run *runs = NULL;
    int32_t run_count = -1;
    for (int32_t i = 0; i < count; i++) {
        ws_vec3 point = points[SPOT_SAMPLES * i];
        bool stands = found(planet, &ground[SPOT_SAMPLES * i], &spots.places[i]) &&
                      !ws_place_is_near_town(planet, point);
        if (stands && run_count < 0 &&
            ws_road_network_trace(arena, planet, network, &all, ROAD_DETAIL_M, &runs, &run_count) !=
                WS_OK)
            return WS_ERR_MEMORY;
        if (!stands || near_road(planet, runs, run_count, point))
            spots.places[i] = (ws_surface_place){.kind = WS_PLACE_KIND_COUNT};
    }
    ws_arena_release(arena, mark);
    return WS_OK;
}

/* Keeps the spots at which something stands. */
static ws_status sift(ws_arena *arena, const ws_planet *planet, const ws_road_network *network,
                      ws_place_list *list)
{
    ws_status status = ws_places_found(arena, planet, network, *list);
    int32_t kept = 0;
    for (int32_t i = 0; i < list->count; i++)
        if (list->places[i].kind < WS_PLACE_KIND_COUNT)
            list->places[kept++] = list->places[i];
    list->count = kept;
    return status;
}

static bool box_holds(ws_degree_box box, const ws_surface_place *place)
{
    bool after_west = place->longitude >= box.west, before_east = place->longitude <= box.east;
    return place->latitude >= box.south && place->latitude <= box.north &&
           (box.west > box.east ? after_west || before_east : after_west && before_east);
}

ws_status ws_place_spots_within(ws_arena *arena, const ws_planet *planet, ws_degree_box box,
                                ws_place_list *out)
{
    int64_t cells = ws_places_cell_count(planet->traits.radius_km, box);
    if (cells > WS_MAX_PLACE_CELLS)
        return WS_ERR_LIMIT;
    *out = (ws_place_list){WS_NEW(arena, ws_surface_place, cells), 0};
    if (!out->places)
        return WS_ERR_MEMORY;
    int32_t rows = row_count(planet->traits.radius_km);
    for (int32_t row = row_at(rows, box.north); row <= row_at(rows, box.south); row++) {
        int32_t columns = column_count(rows, row), first,
                count = columns_within(columns, box, &first);
        int32_t wrapped = ws_maxi(first + count - columns, 0);
        for (int32_t i = 0; i < count; i++) {
            out->places[out->count] =
                spot_in(planet, rows, row, i < wrapped ? i : first + i - wrapped);
            out->count += box_holds(box, &out->places[out->count]);
        }
    }
    return WS_OK;
}

ws_status ws_places_within(ws_arena *arena, const ws_planet *planet, const ws_road_network *network,
                           ws_degree_box box, ws_place_list *out)
{
    ws_status status = ws_place_spots_within(arena, planet, box, out);
    return status == WS_OK ? sift(arena, planet, network, out) : status;
}

ws_surface_place ws_place_spot_beside(const ws_planet *planet, const ws_surface_place *spot,
                                      bool south)
{
    int32_t rows = row_count(planet->traits.radius_km), cell = spot->id - WS_FIRST_PLACE_ID;
    int32_t row = cell / ROW_STRIDE, column = cell % ROW_STRIDE, columns = column_count(rows, row);
    if (!south)
        return spot_in(planet, rows, row, (column + 1) % columns);
    row = ws_mini(row + 1, rows - 1);
    return spot_in(planet, rows, row,
                   (int32_t)((column + 0.5) / columns * column_count(rows, row)));
}

ws_status ws_places_find(ws_arena *arena, const ws_planet *planet, const ws_road_network *network,
                         int32_t id, ws_place_list *out)
{
    int32_t rows = row_count(planet->traits.radius_km), cell = ws_maxi(id, 0) - WS_FIRST_PLACE_ID;
    int32_t row = cell / ROW_STRIDE, column = cell % ROW_STRIDE;
    *out = (ws_place_list){WS_NEW(arena, ws_surface_place, 1), 0};
    if (!out->places)
        return WS_ERR_MEMORY;
    if (cell >= 0 && row < rows && column < column_count(rows, row))
        out->places[out->count++] = spot_in(planet, rows, row, column);
    return sift(arena, planet, network, out);
}

bool ws_place_name(ws_arena *arena, const ws_content *content, const ws_planet *planet,
                   ws_surface_place *place)
{
    static const char *const rules[WS_PLACE_KIND_COUNT] = {
        "local.village_name", "local.farm_name", "local.mine_name", "local.outpost_name",
        "local.ruin_name",    "local.cave_name", "local.wreck_name"};
    const char *facts[] = {"hills", place->terrain != WS_TERRAIN_FLAT ? "" : NULL, "dry",
                           ws_biome_climate((ws_biome)place->biome) == WS_CLIMATE_ARID ? "" : NULL,
                           NULL};
    char name[NAME_SIZE];
    size_t size = ws_text_write(content, rules[place->kind], place->seed, planet->traits.tags,
                                facts, name, sizeof name);
    place->name = ws_arena_text(arena, name, size);
    return place->name != NULL;
}

int32_t ws_place_interior_kind(const ws_surface_place *place)
{
    switch (place->kind) {
    case WS_PLACE_MINE:
    case WS_PLACE_CAVE:
        return WS_INTERIOR_CAVE;
    case WS_PLACE_RUIN:
        return WS_INTERIOR_RUIN;
    case WS_PLACE_WRECK:
        return WS_INTERIOR_DERELICT;
    default:
        return WS_AUTO;
    }
}

ws_town_spec ws_place_town(const ws_planet *planet, const ws_surface_place *place)
{
    const ws_tags economy = WS_TAG(AGRICULTURAL) | WS_TAG(MINING) | WS_TAG(INDUSTRIAL) |
                            WS_TAG(HIGH_TECH) | WS_TAG(CROWDED);
    ws_town_spec town = {
        .id = place->id, .latitude = place->latitude, .longitude = place->longitude};
    ws_city_params *city = &town.city;
    ws_params_default(&ws_city_schema, city);
    city->seed = place->seed;
    city->name = place->name;
    city->population = place->population;
    city->coast = WS_COAST_NONE;
    city->river = WS_CITY_RIVER_NO;
    city->terrain = place->terrain;
    city->climate = (int32_t)ws_biome_climate((ws_biome)place->biome);
    city->tech_level = ws_maxi(planet->traits.tech_level, 1);
    /* Nobody plans a village. */
    if (place->kind <= WS_PLACE_FARM && ws_seed_unit(ws_seed_nth(place->seed, -5)) < 0.85)
        city->pattern = WS_PATTERN_ORGANIC;
    city->tags = (planet->traits.tags & ~economy) |
                 (place->kind == WS_PLACE_MINE      ? WS_TAG(MINING)
                  : place->kind == WS_PLACE_OUTPOST ? 0
                                                    : WS_TAG(AGRICULTURAL));
    return town;
}
