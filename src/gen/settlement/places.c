/*
 * The ground at a spot of the lattice decides whether anything stands there, and what. Each spot
 * that people could live at expects a number of them in proportion to its habitability. Where that
 * is low, few spots are taken; where it is high, most are, and their villages grow into towns.
 */
#include "gen/settlement/places.h"

#include <worldseed/grammar.h>
#include <worldseed/interior.h>

#include "core/geometry/plane.h"
#include "gen/planet/stages.h"
#include "gen/settlement/byways.h"

const char *const ws_place_kind_names[WS_PLACE_KIND_COUNT + 1] = {
    "town", "village", "farm", "mine", "outpost", "ruin", "cave", "wreck", NULL};

static const double DRY_RADIUS_M = 160; /* The ground must be dry this far around a place, */
static const double STEEPEST = 0.22;    /* and no steeper than this if people are to live there. */
static const double ROAD_DETAIL_M = 5000;
static const double MOST_SETTLED = 0.7;   /* Of the spots that people could live at. */
static const double RUGGED_HILLS_M = 200; /* Mines are twice as common above this. */
static const double ORGANIC_SHARE = 0.85; /* Of villages and farms: few are planned. */

enum {
    LARGEST_VILLAGE = 6000,
    LARGEST_FARM = 40,
    LARGEST_MINE = 220,
    SPOT_SAMPLES = 4, /* The spot, and three around it. */
    NAME_SIZE = 64
};

/* A spot's random numbers. The lattice has the first two. */
typedef enum draw {
    KIND_DRAW = -3,
    SIZE_DRAW = -4,
    PATTERN_DRAW = -5
} draw;

static double drawn(uint64_t seed, draw which)
{
    return ws_seed_unit(ws_seed_nth(seed, which));
}

static bool sample_spot(ws_lane_tree *tree, const ws_lattice_spot *spot,
                        ws_ground_sample ground[SPOT_SAMPLES])
{
    static const ws_vec2 around[SPOT_SAMPLES] = {{0, 0}, {0, -1}, {0.87, 0.5}, {-0.87, 0.5}};
    ws_flat_map map = ws_flat_map_at(tree->planet, spot->latitude, spot->longitude, DRY_RADIUS_M);
    ws_vec3 points[SPOT_SAMPLES];
    for (int32_t k = 0; k < SPOT_SAMPLES; k++)
        points[k] = ws_flat_map_point(&map, around[k]);
    tree->failed |= ws_ground_at_points(tree->arena, tree->planet, points, SPOT_SAMPLES,
                                        DRY_RADIUS_M / 4, ground) != WS_OK;
    for (int32_t k = 0; k < SPOT_SAMPLES; k++)
        if (tree->failed || ground[k].surface != WS_SURFACE_LAND || ground[k].river)
            return false;
    return !ws_is_near_town(tree->planet, spot->point);
}

static bool is_level(const ws_ground_sample ground[SPOT_SAMPLES])
{
    for (int32_t k = 1; k < SPOT_SAMPLES; k++)
        if (fabs((double)(ground[k].elevation_m - ground->elevation_m)) >= STEEPEST * DRY_RADIUS_M)
            return false;
    return true;
}

static double habitability(const ws_planet *planet, const ws_ground_sample *ground)
{
    return ws_habitability(planet, ground->temperature_k, ground->rain_mm, ground->elevation_m);
}

/* The chance that a spot which expects so many people has any. */
static double settled_chance(const ws_planet *planet, double people)
{
    return ws_min(people / ws_typical_place_population(planet), MOST_SETTLED);
}

/* Mostly near the least, and a third of the way to the most on average. */
static double small_population(double most, double size)
{
    return ws_lerp(WS_CITY_MIN_POPULATION, most, size * size);
}

/* It is below the smallest listed town, unless that is only a village. */
static double largest_place(const ws_planet *planet)
{
    return ws_max(planet->settlements[planet->settlement_count - 1].city.population - 1,
                  LARGEST_VILLAGE);
}

/* Has the given mean, as far as the limit allows. size is from 0 to 1. */
static double village_population(const ws_planet *planet, double mean, double size)
{
    const double least = 0.15, most = 3.55; /* Times the mean, where there is room to spread. */
    double limit = largest_place(planet);
    double spread = ws_clamp((limit / mean - 1) / (most - 1), 0, 1);
    double people = mean * ws_lerp(1, ws_lerp(least, most, size * size * size), spread);
    return ws_clamp(people, WS_CITY_MIN_POPULATION, limit);
}

/* people is the mean for a settled spot here, and roll is from 0 to 1. */
static void choose_people(const ws_planet *planet, const ws_ground_sample *ground, double people,
                          double roll, ws_surface_place *place)
{
    static const double mine_shares[] = {0.04, 0.3}, farm_shares[] = {0.25, 0.5}; /* By tag. */
    ws_tags tags = planet->traits.tags;
    bool fertile = ws_planet_is_breathable(&planet->traits) && ground->biome != WS_BIOME_GLACIER;
    double mines =
        mine_shares[!!(tags & WS_TAG(MINING))] * (ground->hills_m > RUGGED_HILLS_M ? 2 : 1);
    double farms = fertile ? (1 - mines) * farm_shares[!!(tags & WS_TAG(AGRICULTURAL))] : 0;
    double size = drawn(place->seed, SIZE_DRAW);
    if (roll < mines + farms) {
        place->kind = roll < mines ? WS_PLACE_MINE : WS_PLACE_FARM;
        place->population =
            (int32_t)small_population(roll < mines ? LARGEST_MINE : LARGEST_FARM, size);
        return;
    }
    double others = mines * small_population(LARGEST_MINE, 1 / sqrt(3)) +
                    farms * small_population(LARGEST_FARM, 1 / sqrt(3));
    double mean = ws_max((people - others) / (1 - mines - farms), WS_CITY_MIN_POPULATION);
    place->population = (int32_t)village_population(planet, mean, size);
    place->kind = place->population > LARGEST_VILLAGE ? WS_PLACE_TOWN
                  : fertile                           ? WS_PLACE_VILLAGE
                                                      : WS_PLACE_OUTPOST;
}

/* A ruin, cave or wreck, or WS_PLACE_KIND_COUNT. roll is from 0 to 1. */
static int32_t choose_empty_kind(const ws_planet_params *traits, const ws_ground_sample *ground,
                                 double roll)
{
    static const struct {
        double ruin_tagged, ruin_peopled, ruin, cave, cave_in_mountains, wreck_tagged, wreck;
    } chance = {.ruin_tagged = 0.08,
                .ruin_peopled = 0.015,
                .ruin = 0.002,
                .cave = 0.01,
                .cave_in_mountains = 0.06,
                .wreck_tagged = 0.03,
                .wreck = 0.008};
    if (is_level(ground))
        roll -= traits->tags & WS_TAG(RUINS) ? chance.ruin_tagged
                : traits->population > 0     ? chance.ruin_peopled
                                             : chance.ruin;
    if (roll < 0)
        return WS_PLACE_RUIN;
    roll -=
        ws_lerp(chance.cave, chance.cave_in_mountains, ws_smoothstep(100, 700, ground->hills_m));
    if (roll < 0)
        return WS_PLACE_CAVE;
    roll -= traits->tags & WS_TAG(DANGEROUS) ? chance.wreck_tagged : chance.wreck;
    return roll < 0 ? WS_PLACE_WRECK : WS_PLACE_KIND_COUNT;
}

/* What would stand at a spot, if no road passed over it. */
static ws_surface_place place_at_spot(ws_lane_tree *tree, const ws_lattice_spot *spot,
                                      bool only_people)
{
    const double most_empty = 0.17; /* The chances of choose_empty_kind add up to no more. */
    const ws_planet *planet = tree->planet;
    ws_surface_place place = {.id = spot->id,
                              .kind = WS_PLACE_KIND_COUNT,
                              .seed = spot->seed,
                              .latitude = spot->latitude,
                              .longitude = spot->longitude};
    /* People take the low rolls and the rest the high, so most spots need no ground sampled. */
    double roll = drawn(spot->seed, KIND_DRAW), most_people = tree->network->people_per_square;
    bool may_be_settled =
        roll < settled_chance(planet, most_people) && ws_lane_step_from(tree, spot).hub >= 0;
    ws_ground_sample ground[SPOT_SAMPLES];
    if (!(may_be_settled || (!only_people && 1 - roll < most_empty)) ||
        !sample_spot(tree, spot, ground))
        return place;
    double people = most_people * habitability(planet, ground),
           settled = settled_chance(planet, people);
    if (roll >= settled)
        place.kind = choose_empty_kind(&planet->traits, ground, 1 - roll);
    else if (is_level(ground) && ws_lane_reaches_hub(tree, spot))
        choose_people(planet, ground, people / settled, roll / settled, &place);
    place.elevation_m = ground->elevation_m;
    place.biome = ground->biome;
    place.terrain = (int32_t)ws_planet_terrain(ground->hills_m);
    return place;
}

/* Removes a place that a road would run over, and gives one that is near a road its spur. */
static void fit_to_roads(ws_lane_tree *tree, const ws_road_run *runs, int32_t count, ws_vec3 point,
                         ws_surface_place *place)
{
    double radius_m = ws_planet_radius_m(tree->planet), nearest = WS_LONGEST_SPUR_M / radius_m;
    for (const ws_road_run *run = runs; run < runs + count; run++)
        for (int32_t i = 0; i < run->count; i++) {
            double gap = ws_sphere_chord(run->points[i], point);
            if (i > 0 && gap * radius_m < WS_PLACE_ROAD_GAP_M + ROAD_DETAIL_M &&
                ws_sphere_segment_gap(run->points[i - 1], run->points[i], point) * radius_m <
                    WS_PLACE_ROAD_GAP_M) {
                place->kind = WS_PLACE_KIND_COUNT;
                place->population = 0;
                place->has_spur = false;
                return;
            }
            if (gap < nearest && place->population > 0) {
                nearest = gap;
                place->has_spur = true;
                place->spur_end = run->points[i];
            }
        }
    ws_ground_sample end;
    if (!place->has_spur)
        return;
    tree->failed |= ws_ground_at_points(tree->arena, tree->planet, &place->spur_end, 1,
                                        DRY_RADIUS_M / 4, &end) != WS_OK;
    place->has_spur = !tree->failed && end.surface == WS_SURFACE_LAND && !end.river;
}

void ws_places_at_spots(ws_lane_tree *tree, ws_spot_list list, bool only_people,
                        ws_surface_place *out)
{
    const ws_planet *planet = tree->planet;
    ws_vec3 sum = {0};
    for (int32_t i = 0; i < list.count; i++) {
        out[i] = place_at_spot(tree, &list.spots[i], only_people);
        if (out[i].kind < WS_PLACE_KIND_COUNT)
            sum = ws_vec3_add(sum, list.spots[i].point);
    }
    if (tree->failed || ws_vec3_length(sum) == 0)
        return;
    ws_ground_disc all = {ws_vec3_unit(sum), 0};
    for (int32_t i = 0; i < list.count; i++)
        if (out[i].kind < WS_PLACE_KIND_COUNT)
            all.radius_m = ws_max(all.radius_m, ws_sphere_chord(all.centre, list.spots[i].point) *
                                                        ws_planet_radius_m(planet) +
                                                    WS_LONGEST_SPUR_M);
    ws_arena_mark mark = ws_arena_save(tree->arena);
    ws_buffer runs = ws_buffer_make(tree->arena);
    ws_road_network byways;
    tree->failed =
        ws_byways_near(tree->arena, planet, tree->network, all, &byways) != WS_OK ||
        ws_road_network_trace(tree->arena, planet, &byways, &all, ROAD_DETAIL_M, &runs) != WS_OK ||
        ws_road_network_trace(tree->arena, planet, tree->network, &all, ROAD_DETAIL_M, &runs) !=
            WS_OK;
    for (int32_t i = 0; i < list.count && runs.size > 0 && !tree->failed; i++)
        if (out[i].kind < WS_PLACE_KIND_COUNT)
            fit_to_roads(tree, (const void *)runs.data, (int32_t)(runs.size / sizeof(ws_road_run)),
                         list.spots[i].point, &out[i]);
    ws_arena_release(tree->arena, mark);
}

double ws_spot_habitability(ws_lane_tree *tree, const ws_lattice_spot *spot)
{
    ws_ground_sample ground[SPOT_SAMPLES];
    return ws_lane_reaches_hub(tree, spot) && sample_spot(tree, spot, ground) && is_level(ground)
               ? habitability(tree->planet, ground)
               : 0;
}

double ws_most_people_per_square(const ws_planet *planet)
{
    const double village_share = 0.6; /* The rest are farms and mines, with few people. */
    return MOST_SETTLED * village_share * largest_place(planet);
}

/* The places that stand at some of the spots. */
static ws_status list_places(ws_arena *arena, const ws_planet *planet,
                             const ws_road_network *network, ws_spot_list spots, ws_place_list *out)
{
    *out = (ws_place_list){WS_NEW(arena, ws_surface_place, spots.count), 0};
    ws_lane_tree *tree = ws_lane_tree_make(arena, planet, network);
    if (!out->places || !tree)
        return WS_ERR_MEMORY;
    ws_places_at_spots(tree, spots, false, out->places);
    for (int32_t i = 0; i < spots.count; i++)
        if (out->places[i].kind < WS_PLACE_KIND_COUNT)
            out->places[out->count++] = out->places[i];
    return tree->failed ? WS_ERR_MEMORY : WS_OK;
}

ws_status ws_places_within(ws_arena *arena, const ws_planet *planet, const ws_road_network *network,
                           ws_degree_box box, ws_place_list *out)
{
    ws_spot_list spots;
    ws_status status = ws_spots_within(arena, planet, box, &spots);
    return status == WS_OK ? list_places(arena, planet, network, spots, out) : status;
}

ws_status ws_places_find(ws_arena *arena, const ws_planet *planet, const ws_road_network *network,
                         int32_t id, ws_place_list *out)
{
    ws_lattice_spot spot;
    bool exists = ws_spot_find(planet, id, &spot);
    return list_places(arena, planet, network, (ws_spot_list){&spot, exists}, out);
}

bool ws_place_name(ws_arena *arena, const ws_content *content, const ws_planet *planet,
                   ws_surface_place *place)
{
    static const char *const rules[WS_PLACE_KIND_COUNT] = {
        "local.village_name", "local.village_name", "local.farm_name", "local.mine_name",
        "local.outpost_name", "local.ruin_name",    "local.cave_name", "local.wreck_name"};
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
    /* A town grows upwards from here, so that it keeps within its square. */
    if (place->population > WS_WIDEST_PLACE_POPULATION)
        city->segments = ws_widest_place_segments();
    if ((place->kind == WS_PLACE_VILLAGE || place->kind == WS_PLACE_FARM) &&
        drawn(place->seed, PATTERN_DRAW) < ORGANIC_SHARE)
        city->pattern = WS_PATTERN_ORGANIC;
    city->tags = (planet->traits.tags & ~economy) |
                 (place->kind == WS_PLACE_MINE      ? WS_TAG(MINING)
                  : place->kind == WS_PLACE_OUTPOST ? 0
                                                    : WS_TAG(AGRICULTURAL));
    return town;
}
