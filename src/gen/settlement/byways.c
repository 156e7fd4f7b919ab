/*
 * A Dijkstra search spreads from the towns and trunk roads, and stops once it has covered land
 * enough for the planet's people. So a few colonists keep near their towns, while billions fill
 * every shore, with ferries between the land masses.
 */
#include "gen/settlement/byways.h"

#include "core/assert.h"
#include "gen/planet/stages.h"

static const double FEWEST_PLACES_PER_M2 = 1e-9; /* Thinner than this, people draw together. */
static const double LEAST_HABITABILITY = 0.02;   /* No byway is built for worse land. */
static const double SHORTEST_BYWAY_M = 45000;    /* Nearer land than this is left to lanes. */
static const double SHORE_LAND_SHARE = 0.2;      /* Of a cell of sea or lake that touches land. */
static const float FERRY_COST = 6;
/* A byway starts and ends within its cells, and strays by less than its length. */
static const double BYWAY_REACH_CELLS = 2.2;

double ws_habitability(const ws_planet *planet, float temperature_k, float rain_mm,
                       float elevation_m)
{
    const double ideal_k = 290, tolerance_k = 15, thin_air_m = 1900, driest = 0.05;
    if (!ws_planet_is_breathable(&planet->traits))
        return 1;
    /* On a world with nowhere mild, people make do with the mildest. */
    double mean_k = planet->traits.temperature_k;
    double discomfort =
               (temperature_k - ws_clamp(ideal_k, 0.9 * mean_k, 1.06 * mean_k)) / tolerance_k,
           height = ws_maxf(elevation_m, 0) / thin_air_m;
    return ws_clamp(2 * ws_planet_wetness(temperature_k, rain_mm), driest, 1) /
           ((1 + discomfort * discomfort * discomfort * discomfort) * (1 + height * height));
}

static double cell_habitability(const ws_planet *planet, const ws_planet_cell *cell)
{
    return ws_habitability(planet, cell->temperature_k, cell->rain_mm, cell->elevation_m);
}

double ws_cell_habitable_m2(const ws_planet *planet, int32_t cell)
{
    const ws_planet_cell *c = &planet->cells[cell];
    double radius_m = ws_planet_radius_m(planet);
    return cell_habitability(planet, c) * (c->surface == WS_SURFACE_LAND ? 1 : SHORE_LAND_SHARE) *
           c->share * 2 * WS_TAU * radius_m * radius_m;
}

double ws_rural_population(const ws_planet *planet)
{
    double people = planet->traits.population;
    for (int32_t i = 0; i < planet->settlement_count; i++)
        people -= planet->settlements[i].city.population;
    return ws_max(people, 0);
}

/* Lists the cells that the search settles, nearest first, and returns how many there are. */
static int32_t spread(const ws_planet *planet, ws_heap *open, float *costs, ws_byway_cell *cells,
                      int32_t *order)
{
    double wanted_m2 =
        ws_rural_population(planet) / ws_typical_place_population(planet) / FEWEST_PLACES_PER_M2;
    int32_t count = 0;
    /* Every town has some country about it, and their cells come first. */
    while (open->count > 0 && (wanted_m2 > 0 || open->entries[0].key == 0)) {
        ws_heap_entry here = ws_heap_pop(open);
        const ws_planet_cell *cell = &planet->cells[here.item];
        if (cells[here.item].hub >= 0)
            continue;
        cells[here.item].hub = here.item;
        order[count++] = here.item;
        wanted_m2 -= cell->surface == WS_SURFACE_LAND ? ws_cell_habitable_m2(planet, here.item) : 0;
        for (int32_t n = 0; n < cell->neighbour_count; n++) {
            int32_t to = cell->neighbours[n];
            if (costs[to] <= here.key)
                continue;
            float cost =
                here.key + (planet->cells[to].surface == WS_SURFACE_LAND
                                ? ws_road_step_cost(planet, here.item, to)
                                : FERRY_COST * (float)ws_cell_spacing(planet->traits.cells));
            if (cost < costs[to]) {
                costs[to] = cost;
                cells[to].next = here.item;
                ws_heap_push(open, cost, to);
            }
        }
    }
    return count;
}

/* Keeps the byways that lead far enough to good land. served_m starts at 0 for every cell. */
static void prune(const ws_planet *planet, const int32_t *order, int32_t count, float *served_m,
                  ws_byway_cell *cells)
{
    float spacing_m = (float)ws_planet_cell_spacing_m(planet);
    for (int32_t i = count - 1; i >= 0; i--) {
        int32_t cell = order[i], next = cells[cell].next;
        if (served_m[cell] > 0 ||
            (planet->cells[cell].surface == WS_SURFACE_LAND &&
             cell_habitability(planet, &planet->cells[cell]) > LEAST_HABITABILITY))
            served_m[cell] += spacing_m;
        if (next >= 0)
            served_m[next] = ws_maxf(served_m[next], served_m[cell]);
    }
    for (int32_t i = 0; i < count; i++) {
        int32_t cell = order[i], next = cells[cell].next;
        if (next >= 0 && served_m[cell] < SHORTEST_BYWAY_M)
            cells[cell].hub = served_m[cell] > 0 ? cells[next].hub : -1;
    }
}

/* The true coast wanders into the cells of the sea, so they share the hub of the land beside. */
static void settle_shores(const ws_planet *planet, const int32_t *order, int32_t count,
                          ws_byway_cell *cells)
{
    for (int32_t i = 0; i < count; i++) {
        const ws_planet_cell *cell = &planet->cells[order[i]];
        for (int32_t n = 0; n < cell->neighbour_count && cell->surface == WS_SURFACE_LAND; n++) {
            int32_t shore = cell->neighbours[n];
            if (cells[shore].hub < 0 && planet->cells[shore].surface != WS_SURFACE_LAND)
                cells[shore].hub = cells[order[i]].hub;
        }
    }
}

bool ws_byways_plan(ws_arena *scratch, const ws_planet *planet, ws_heap *roots,
                    ws_byway_cell *cells)
{
    int32_t total = planet->traits.cells, *order = WS_NEW(scratch, int32_t, total);
    float *costs = WS_NEW(scratch, float, total), *served_m = WS_ZEROED(scratch, float, total);
    if (!order || !costs || !served_m)
        return false;
    for (int32_t i = 0; i < total; i++) {
        costs[i] = WS_ROAD_UNREACHED;
        cells[i].next = cells[i].hub = -1;
    }
    /* Nothing can undercut this, so no root is given a byway. */
    for (int32_t i = 0; i < roots->count; i++)
        costs[roots->entries[i].item] = 0;
    int32_t count = spread(planet, roots, costs, cells, order);
    prune(planet, order, count, served_m, cells);
    settle_shores(planet, order, count, cells);
    return !roots->failed;
}

static ws_status waypoint(ws_arena *arena, const ws_planet *planet, const ws_road_network *network,
                          int32_t cell, ws_vec3 *out)
{
    ws_waypoint_cache *cache = network->cache;
    int32_t slot = (int32_t)(ws_seed_mix((uint64_t)cell) % WS_CACHED_WAYPOINTS);
    if (cache && cache->cells[slot] == cell + 1) {
        *out = cache->points[slot];
        return WS_OK;
    }
    ws_status status = ws_road_waypoint(arena, planet, cell, out);
    if (cache && status == WS_OK) {
        cache->cells[slot] = cell + 1;
        cache->points[slot] = *out;
    }
    return status;
}

ws_status ws_hub_point(ws_arena *arena, const ws_planet *planet, const ws_road_network *network,
                       int32_t hub, ws_vec3 from, ws_vec3 *out)
{
    if (network->cells[hub].town < 0)
        return waypoint(arena, planet, network, hub, out);
    const ws_town_spec *town = &network->towns[network->cells[hub].town];
    ws_flat_map map = ws_flat_map_at(planet, town->latitude, town->longitude, 1);
    WS_ASSERT(town->gate_count > 0);
    *out = ws_flat_map_point(&map, town->gates[0]);
    for (int32_t i = 1; i < town->gate_count; i++) {
        ws_vec3 gate = ws_flat_map_point(&map, town->gates[i]);
        if (ws_sphere_chord(gate, from) < ws_sphere_chord(*out, from))
            *out = gate;
    }
    return WS_OK;
}

ws_ground_disc ws_hub_town(const ws_planet *planet, const ws_road_network *network, int32_t hub)
{
    int32_t town = network->cells[hub].town;
    return town < 0 ? (ws_ground_disc){0} : ws_town_gate_circle(planet, &network->towns[town]);
}

static ws_status lay_byway(ws_arena *arena, const ws_planet *planet, const ws_road_network *network,
                           int32_t cell, ws_trunk_road *out)
{
    int32_t next = network->cells[cell].next;
    ws_vec3 *ends = WS_NEW(arena, ws_vec3, 2);
    *out = (ws_trunk_road){.from = cell,
                           .to = next,
                           .waypoints = ends,
                           .waypoint_count = 2,
                           .towns[1] = ws_hub_town(planet, network, next)};
    if (!ends || waypoint(arena, planet, network, cell, &ends[0]) != WS_OK)
        return WS_ERR_MEMORY;
    return ws_hub_point(arena, planet, network, next, ends[0], &ends[1]);
}

ws_status ws_byways_near(ws_arena *arena, const ws_planet *planet, const ws_road_network *network,
                         ws_ground_disc disc, ws_road_network *out)
{
    *out = (ws_road_network){0};
    if (!network->cells)
        return WS_OK;
    double radius_m = ws_planet_radius_m(planet), spacing = ws_cell_spacing(planet->traits.cells);
    double near = (disc.radius_m + 2 * WS_ROAD_FINEST_M) / radius_m,
           reach = near + BYWAY_REACH_CELLS * spacing;
    double latitude = ws_sphere_degrees(disc.centre).y * WS_RADIANS_PER_DEGREE;
    int32_t first, end;
    ws_planet_cell_band(planet, latitude - reach, latitude + reach, &first, &end);
    ws_buffer roads = ws_buffer_make(arena);
    for (int32_t i = first; i < end; i++) {
        const ws_byway_cell *cell = &network->cells[i];
        ws_vec3 site = ws_site_vector(planet->cells[i].site);
        if (cell->hub != i || cell->next < 0 || ws_sphere_chord(site, disc.centre) > reach)
            continue;
        /* Its ends take time to find, and are each less than half a cell from a site. */
        ws_vec3 onward = ws_site_vector(planet->cells[cell->next].site);
        if (network->cells[cell->next].town < 0 &&
            ws_sphere_chord(ws_vec3_unit(ws_vec3_add(site, onward)), disc.centre) >
                near + WS_ROAD_BOUND_SHARE * ws_sphere_chord(site, onward) + 0.6 * spacing)
            continue;
        ws_trunk_road road;
        if (lay_byway(arena, planet, network, i, &road) != WS_OK)
            return WS_ERR_MEMORY;
        if (ws_road_nears(planet, &road, disc))
            ws_buffer_write(&roads, &road, sizeof road);
    }
    out->roads = (const void *)roads.data;
    out->road_count = (int32_t)(roads.size / sizeof *out->roads);
    return ws_buffer_status(&roads);
}
