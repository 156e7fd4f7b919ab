/*
 * Where people live. The best cells, kept apart, each get a settlement. It is then moved to the
 * very shore or river bank, and what it tells its city is measured from the ground there.
 */
#include <string.h>

#include <worldseed/grammar.h>

#include "core/decimal.h"
#include "core/heap.h"
#include "gen/planet/ground/grading.h"
#include "gen/planet/ground/sampler.h"

enum {
    MOST_SETTLEMENTS = 40,
    TRIES_FOR_EACH = 4,
    NAME_TRIES = 40,
    RIVER_SIGHT_ZOOM = 7, /* On this map a river's line is as wide as a town. */
    UPSTREAM_STEPS = 64,  /* To a cell, in the search for a river's mouth. */
    LONGEST_SEARCH = 24   /* In cells upstream, or in rings round a site. */
};

/* In radii: on the Earth, 2.5 km, 0.8 km and 250 m. */
static const double OUTSKIRTS = 4e-4, SHORE_GAP = 1.25e-4, BANK_GAP = 4e-5;
static const double HILLS_M = 190, MOUNTAINS_M = 560;

/* People like this temperature, or the nearest to it within these shares of their planet's mean. */
static const float IDEAL_K = 290, COOLEST_IDEAL = 0.9F, WARMEST_IDEAL = 1.06F;
/* Comfort halves at this share away from the ideal, and at this height. */
static const float TOLERANCE = 0.042F, THIN_AIR_M = 1700;
static const float WATER_PER_WETNESS = 1.8F, LEAST_WATER = 0.08F, RIVER_WATER = 0.7F;
/* Chance favours some regions, by the slow noise of WS_MINERAL, and all favour coasts. */
static const float MEAN_FAVOUR = 0.75F, FAVOUR_SPREAD = 1.6F, LEAST_FAVOUR = 0.15F,
                   MOST_FAVOUR = 1.3F;
static const float INLAND_SHARE = 0.8F;

static float comfort(const ws_planet_params *traits, const ws_planet_cell *cell)
{
    /* On a world with nowhere mild, people make do with the mildest. */
    float ideal_k = ws_clampf(IDEAL_K, (float)traits->temperature_k * COOLEST_IDEAL,
                              (float)traits->temperature_k * WARMEST_IDEAL);
    float discomfort = (cell->temperature_k - ideal_k) / (TOLERANCE * ideal_k);
    float water = ws_clampf(
        ws_planet_wetness(cell->temperature_k, cell->rain_mm) * WATER_PER_WETNESS, LEAST_WATER, 1);
    float height = ws_maxf(cell->elevation_m, 0) / THIN_AIR_M;
    return (cell->river ? 0.5F + RIVER_WATER * water : water) /
           ((1 + discomfort * discomfort * discomfort * discomfort) * (1 + height * height));
}

/* A neighbour that is sea, or -1. */
static int32_t sea_beside(const ws_planet *planet, const ws_planet_cell *cell)
{
    for (int32_t n = 0; n < cell->neighbour_count; n++)
        if (planet->cells[cell->neighbours[n]].surface == WS_SURFACE_SEA)
            return cell->neighbours[n];
    return -1;
}

void ws_planet_spread_people(const ws_planet *planet, ws_cell_extras *extras)
{
    for (int32_t i = 0; planet->traits.population > 0 && i < planet->traits.cells; i++) {
        const ws_planet_cell *cell = &planet->cells[i];
        bool wet = cell->surface != WS_SURFACE_LAND;
        float history =
            ws_clampf(MEAN_FAVOUR + FAVOUR_SPREAD * extras[i].mineral, LEAST_FAVOUR, MOST_FAVOUR);
        extras[i].people = comfort(&planet->traits, cell) * history *
                           (wet || sea_beside(planet, cell) >= 0 ? 1 : INLAND_SHARE);
    }
}

/* A share of the way along a cell's stream. */
typedef struct river_place {
    int32_t cell;
    double share;
} river_place;

typedef struct site_search {
    ws_arena *arena;
    const ws_content *content;
    ws_planet *planet;
    bool failed; /* Memory ran out, so what was seen since means nothing. */
    river_place places[MOST_SETTLEMENTS];
} site_search;

static ws_planet_spot sample_spot(site_search *f, ws_vec3 point, int32_t zoom)
{
    ws_planet_spot spot = {0};
    if (ws_sample_spot(f->arena, f->planet, ws_sphere_degrees(point), zoom, &spot) != WS_OK)
        f->failed = true;
    return spot;
}

static bool is_sea(site_search *f, ws_vec3 point)
{
    return sample_spot(f, point, WS_PLANET_STANDARD_ZOOM).surface == WS_SURFACE_SEA;
}

/* The way from a cell's site: along its river's bank if it has one, or else straight to the sea. */
static ws_vec3 way_at(const ws_planet *planet, int32_t cell, int32_t sea, double share)
{
    ws_vec3 site = ws_site_vector(planet->cells[cell].site);
    if (planet->cells[cell].river) {
        ws_stream_place place = ws_stream_follow(planet, cell, share);
        return ws_sphere_step(place.point, ws_vec3_cross(place.point, place.heading),
                              place.width / 2 + BANK_GAP);
    }
    return sea < 0 ? site
                   : ws_sphere_step(
                         site, ws_vec3_sub(ws_site_vector(planet->cells[sea].site), site), share);
}

static const double INLAND_WAY = 0.3;

/* How far along that way to settle: just short of the sea, if it gets there. */
static double choose_share(site_search *f, int32_t cell, int32_t sea)
{
    const ws_planet *planet = f->planet;
    if (sea < 0 || !is_sea(f, way_at(planet, cell, sea, 1)))
        return INLAND_WAY;
    double dry = 0, wet = 1, spacing = ws_cell_spacing(planet->traits.cells);
    while ((wet - dry) * spacing > SHORE_GAP) {
        double middle = (dry + wet) / 2;
        *(is_sea(f, way_at(planet, cell, sea, middle)) ? &wet : &dry) = middle;
    }
    return ws_max(dry - SHORE_GAP / 2 / spacing, 0);
}

/* The side with the deepest sea at the outskirts. */
static ws_coast find_coast(site_search *f, ws_vec3 point)
{
    ws_vec3 east = ws_sphere_east(point), north = ws_vec3_cross(point, east);
    ws_coast coast = WS_COAST_NONE;
    double deepest = 0;
    for (int side = WS_COAST_NORTH; side <= WS_COAST_WEST; side++) {
        ws_vec3 axis = side == WS_COAST_NORTH || side == WS_COAST_SOUTH ? north : east;
        ws_vec3 outskirts =
            ws_sphere_step(point, axis, side <= WS_COAST_EAST ? OUTSKIRTS : -OUTSKIRTS);
        ws_planet_spot spot = sample_spot(f, outskirts, WS_PLANET_STANDARD_ZOOM);
        if (spot.surface == WS_SURFACE_SEA && spot.depth_m > deepest) {
            deepest = spot.depth_m;
            coast = (ws_coast)side;
        }
    }
    return coast;
}

ws_terrain ws_planet_terrain(double hills_m)
{
    return (ws_terrain)((hills_m > HILLS_M) + (hills_m > MOUNTAINS_M));
}

ws_climate ws_biome_climate(ws_biome biome)
{
    switch (biome) {
    case WS_BIOME_GLACIER:
    case WS_BIOME_TUNDRA:
    case WS_BIOME_TAIGA:
    case WS_BIOME_ALPINE:
        return WS_CLIMATE_COLD;
    case WS_BIOME_FOREST:
    case WS_BIOME_GRASSLAND:
        return WS_CLIMATE_TEMPERATE;
    case WS_BIOME_SHRUBLAND:
    case WS_BIOME_DESERT:
        return WS_CLIMATE_ARID;
    case WS_BIOME_SAVANNA:
    case WS_BIOME_RAINFOREST:
        return WS_CLIMATE_TROPICAL;
    default:
        return WS_CLIMATE_BARREN;
    }
}

/* Rounded as it is written, so that the published place is the one that was measured. */
static ws_vec2 published_degrees(ws_vec3 point)
{
    ws_vec2 degrees = ws_sphere_degrees(point);
    return (ws_vec2){floor(degrees.x * 1e5 + 0.5) / 1e5, floor(degrees.y * 1e5 + 0.5) / 1e5};
}

static bool is_dry(const ws_planet_spot *spot)
{
    return spot->surface == WS_SURFACE_LAND && !spot->river;
}

/* Puts a town at a place and measures the ground there, unless that is under water. */
static bool stand_at(site_search *f, ws_vec2 degrees, ws_settlement *town)
{
    ws_vec3 point = ws_sphere_from_degrees(degrees.y, degrees.x);
    ws_planet_spot spot = sample_spot(f, point, WS_PLANET_STANDARD_ZOOM);
    if (!is_dry(&spot))
        return false;
    town->latitude = degrees.y;
    town->longitude = degrees.x;
    town->elevation_m = spot.elevation_m;
    town->cell = ws_planet_find_cell(f->planet, point);
    town->biome = spot.biome;
    town->city.coast = (int32_t)find_coast(f, point);
    town->city.terrain = (int32_t)ws_planet_terrain(spot.ruggedness_m);
    town->city.climate = (int32_t)ws_biome_climate((ws_biome)spot.biome);
    return true;
}

static bool river_runs_at(site_search *f, river_place place)
{
    ws_stream_place stream = ws_stream_follow(f->planet, place.cell, place.share);
    return stream.water > 0 || !f->planet->atlas->profiles
               ? sample_spot(f, stream.point, WS_PLANET_STANDARD_ZOOM).river
               : false;
}

static bool try_site(site_search *f, int32_t index, ws_settlement *out)
{
    const ws_planet *planet = f->planet;
    int32_t sea = sea_beside(planet, &planet->cells[index]);
    river_place place = {index, choose_share(f, index, sea)};
    ws_vec2 degrees = published_degrees(way_at(planet, index, sea, place.share));
    bool river = planet->cells[index].river;
    /* The river must be there if the cell has one, and no other may be if it has not. */
    if (river
            ? !river_runs_at(f, place)
            : sample_spot(f, ws_sphere_from_degrees(degrees.y, degrees.x), RIVER_SIGHT_ZOOM).river)
        return false;

    *out = (ws_settlement){.capital = planet->settlement_count == 0, .river = river};
    ws_city_params *city = &out->city;
    ws_params_default(&ws_city_schema, city);
    city->seed =
        ws_seed_nth(ws_seed_child(planet->traits.seed, "cities"), planet->settlement_count);
    city->river = river;
    city->tech_level = ws_maxi(planet->traits.tech_level, 1);
    city->tags = planet->traits.tags;
    f->places[planet->settlement_count] = place;
    return stand_at(f, degrees, out);
}

/* The cell whose river is the largest to enter this one, or -1. */
static int32_t river_above(const ws_planet *planet, int32_t index)
{
    const ws_planet_cell *cell = &planet->cells[index];
    int32_t best = -1;
    for (int32_t n = 0; n < cell->neighbour_count; n++) {
        const ws_planet_cell *other = &planet->cells[cell->neighbours[n]];
        if (other->river && other->downstream == index &&
            (best < 0 || other->flow_m3_s > planet->cells[best].flow_m3_s))
            best = cell->neighbours[n];
    }
    return best;
}

static bool bank_is_good(site_search *f, river_place place)
{
    if (!river_runs_at(f, place))
        return false;
    ws_vec2 degrees = published_degrees(way_at(f->planet, place.cell, -1, place.share));
    ws_planet_spot bank =
        sample_spot(f, ws_sphere_from_degrees(degrees.y, degrees.x), WS_PLANET_STANDARD_ZOOM);
    return is_dry(&bank);
}

/* Follows a drowned river up to its mouth, and settles on the bank just above that. */
static bool move_upstream(site_search *f, river_place place, ws_settlement *town)
{
    const double step = 1.0 / UPSTREAM_STEPS;
    for (int32_t cells = 0; !bank_is_good(f, place);) {
        place.share -= step;
        if (place.share >= 0)
            continue;
        place = (river_place){river_above(f->planet, place.cell), 1 - step};
        if (place.cell < 0 || ++cells > 2 || f->failed)
            return false;
    }
    double spacing = ws_cell_spacing(f->planet->traits.cells);
    double further = step;
    while ((further /= 2) * spacing > SHORE_GAP)
        if (bank_is_good(f, (river_place){place.cell, place.share + further}))
            place.share += further;
    return stand_at(f, published_degrees(way_at(f->planet, place.cell, -1, place.share)), town);
}

/* Looks for land in widening rings, then comes back towards the old site as far as the shore. */
static void move_ashore(site_search *f, ws_settlement *town)
{
    ws_vec3 site = ws_sphere_from_degrees(town->latitude, town->longitude);
    ws_vec3 east = ws_sphere_east(site), north = ws_vec3_cross(site, east);
    double distance = SHORE_GAP / 2;
    for (int32_t n = 0; n < 8 * LONGEST_SEARCH; n++, distance *= 1.05) {
        const double golden_angle = 2.39996;
        ws_vec2 heading = ws_vec2_heading(n * golden_angle);
        ws_vec3 way = ws_vec3_add(ws_vec3_scale(east, heading.x), ws_vec3_scale(north, heading.y));
        if (!stand_at(f, published_degrees(ws_sphere_step(site, way, distance)), town))
            continue;
        double back = distance;
        while ((back /= 2) > SHORE_GAP)
            if (!is_sea(f, ws_sphere_step(site, way, distance - back - SHORE_GAP / 2)) &&
                stand_at(f, published_degrees(ws_sphere_step(site, way, distance - back)), town))
                distance -= back;
        return;
    }
}

/* A town keeps its name and seed, and its place unless the sea has taken that or its river. */
static void refit(site_search *f, river_place place, ws_settlement *town)
{
    ws_vec2 degrees = {town->longitude, town->latitude};
    if ((!town->river || river_runs_at(f, place)) && stand_at(f, degrees, town))
        return;
    /* On the shore of an estuary, it is a port. */
    bool ashore = town->river && stand_at(f, degrees, town);
    if (!ashore && town->river && move_upstream(f, place, town))
        return;
    town->river = false;
    town->city.river = false;
    if (!ashore)
        move_ashore(f, town);
}

static bool name_taken(const ws_planet *planet, const char *name)
{
    for (int32_t i = 0; i < planet->settlement_count; i++)
        if (strcmp(planet->settlements[i].city.name, name) == 0)
            return true;
    return false;
}

static void name_town(site_search *f, ws_settlement *town)
{
    static const ws_tags ground_tags[] = {[WS_CLIMATE_ARID] = WS_TAG(DESERT),
                                          [WS_CLIMATE_COLD] = WS_TAG(FROZEN),
                                          [WS_CLIMATE_BARREN] = WS_TAG(BARREN)};
    ws_city_params *city = &town->city;
    ws_tags tags = ground_tags[city->climate] | (city->tags & (WS_TAG(MINING) | WS_PACK_TAGS));
    const char *facts[] = {"coast",     city->coast != WS_COAST_NONE ? "" : NULL,
                           "river",     city->river ? "" : NULL,
                           "mountains", city->terrain == WS_TERRAIN_MOUNTAINS ? "" : NULL,
                           "capital",   town->capital ? "" : NULL,
                           NULL};
    char name[WS_CITY_MAX_NAME + WS_DECIMAL_SIZE];
    int64_t attempt = 0;
    do {
        /* A pack may have fewer names than the planet has towns, so in the end they are numbered.
         */
        bool numbered = attempt >= NAME_TRIES;
        size_t size =
            ws_text_write(f->content, "settlement.name", ws_seed_nth(city->seed, attempt++), tags,
                          facts, name, WS_CITY_MAX_NAME - (numbered ? 8 : 0));
        if (numbered) {
            name[size] = ' ';
            *ws_decimal_unsigned(name + size + 1, (uint64_t)(attempt - NAME_TRIES + 1)) = '\0';
        }
    } while (name_taken(f->planet, name));
    city->name = ws_arena_text(f->arena, name, strlen(name));
    f->failed |= !city->name;
}

/* Big worlds are less gathered. */
double ws_planet_largest_town(double people)
{
    return ws_min(ws_min(people / 5, 9 * ws_pow(people, 0.64)), WS_CITY_MAX_POPULATION);
}

/* Zipf's law: the nth largest is about an nth of the largest. */
static int32_t population_at_rank(const ws_planet *planet, int32_t rank)
{
    double people = planet->traits.population;
    double luck = 1 - 0.9 * ws_seed_unit(ws_seed_nth(planet->traits.seed, rank)) / (rank + 2);
    double size = ws_planet_largest_town(people) * luck / (rank + 1);
    if (rank == 0 && size < 10 * WS_CITY_MIN_POPULATION)
        return (int32_t)ws_min(people, 10 * WS_CITY_MIN_POPULATION);
    return (int32_t)size;
}

static bool crowds_another(const ws_planet *planet, ws_planet_site site, double room)
{
    for (int32_t i = 0; i < planet->settlement_count; i++) {
        ws_planet_site other = planet->cells[planet->settlements[i].cell].site;
        if (ws_sphere_chord(ws_site_vector(site), ws_site_vector(other)) < room)
            return true;
    }
    return false;
}

static const double RIVER_BONUS = 1.2, LEAST_LUCK = 0.1;
/* The number of towns is a power of the people, in these units. They keep this far apart, in radii.
 */
static const double TOWN_POWER = 0.24, PEOPLE_FOR_ONE_TOWN = 400, ROOM_ON_DRY_WORLD = 0.26;

static ws_heap rank_cells(ws_arena *arena, const ws_planet *planet, const ws_cell_extras *extras)
{
    ws_heap heap = ws_heap_make(arena, planet->traits.cells / 16);
    uint64_t seed = ws_seed_child(planet->traits.seed, "sites");
    /* A sample of a fine mesh gives choice enough. */
    double sampled = 3000 / (planet->traits.cells * ws_max(1 - planet->traits.water, 1e-6));
    for (int32_t i = 0; i < planet->traits.cells; i++) {
        const ws_planet_cell *cell = &planet->cells[i];
        uint64_t luck = ws_seed_nth(seed, i);
        if (cell->surface != WS_SURFACE_LAND || ws_seed_unit(luck << 24) > sampled)
            continue;
        double chance = ws_seed_unit(luck);
        ws_heap_push(&heap,
                     -extras[i].people * (cell->river ? RIVER_BONUS : 1) *
                         (LEAST_LUCK + chance * chance * chance),
                     i);
    }
    return heap;
}

static void choose_sites(site_search *f, const ws_cell_extras *extras)
{
    ws_planet *planet = f->planet;
    double people = planet->traits.population;
    if (people < WS_CITY_MIN_POPULATION)
        return;
    int32_t wanted =
        (int32_t)ws_clamp(ws_pow(people / PEOPLE_FOR_ONE_TOWN, TOWN_POWER), 1, MOST_SETTLEMENTS);
    planet->settlements = WS_NEW(f->arena, ws_settlement, wanted);
    ws_heap best = rank_cells(f->arena, planet, extras);
    f->failed = !planet->settlements || best.failed;
    double room = ROOM_ON_DRY_WORLD * sqrt(1 - planet->traits.water);
    for (int32_t tries = TRIES_FOR_EACH * (wanted + 4);
         tries > 0 && best.count > 0 && planet->settlement_count < wanted && !f->failed;) {
        int32_t cell = ws_heap_pop(&best).item;
        if (crowds_another(planet, planet->cells[cell].site, room))
            continue;
        tries--;
        ws_settlement *town = &planet->settlements[planet->settlement_count];
        if (!try_site(f, cell, town))
            continue;
        town->city.population = population_at_rank(planet, planet->settlement_count);
        name_town(f, town);
        planet->settlement_count++;
    }
}

/* A town's samples lie close together, and so meet the same tributaries. */
static void refit_towns(site_search *f, ws_planet_atlas *atlas)
{
    ws_arena_mark mark = ws_arena_save(f->arena);
    atlas->grader = ws_tributary_grader_make(f->arena, f->planet);
    f->failed |= !atlas->grader;
    for (int32_t i = 0; !f->failed && i < f->planet->settlement_count; i++)
        refit(f, f->places[i], &f->planet->settlements[i]);
    atlas->grader = NULL;
    ws_arena_release(f->arena, mark);
}

ws_status ws_planet_settle(ws_arena *arena, const ws_content *content, ws_planet *planet,
                           ws_planet_atlas *atlas, const ws_cell_extras *extras)
{
    site_search f = {.arena = arena, .content = content, .planet = planet};
    choose_sites(&f, extras);
    /* Grading comes second, so that it moves only the towns whose ground it takes. */
    if (f.failed || ws_grade_streams(arena, planet, atlas) != WS_OK)
        return WS_ERR_MEMORY;
    if (atlas->profiles && planet->settlement_count > 0)
        refit_towns(&f, atlas);
    return f.failed ? WS_ERR_MEMORY : WS_OK;
}
