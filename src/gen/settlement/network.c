/*
 * One Dijkstra search spreads over the land from all the towns at once. Where two towns' regions
 * meet, the cheapest crossing is a candidate road. Candidates are taken cheapest first, unless the
 * roads already taken give a route that is nearly as good: a greedy spanner.
 */
#include "gen/settlement/network.h"

#include "core/geometry/plane.h"
#include "core/heap.h"
#include "core/scratch.h"
#include "gen/settlement/byways.h"

#define WORST_DETOUR 1.6
/* People settle along a trunk road as if it were this share of its length. */
#define TRUNK_REMOTENESS 0.3F

enum {
    MOST_GATES = 6,
    GATE_WAYS = 24,
    SPOKE_SAMPLES = 8, /* Towards each possible gate: five within the town, and three beyond. */
    GATE_SAMPLE = 4,
    SIGHT_SAMPLES = 8
};

typedef struct cell_route {
    float cost;
    int32_t town, previous; /* The nearest town, and the next cell towards it or -1. */
} cell_route;

typedef struct crossing {
    float cost;
    int32_t cells[2]; /* In the regions of the lesser town and of the greater. */
} crossing;

typedef struct planner {
    ws_arena *arena, *scratch;
    const ws_planet *planet;
    ws_town_spec *towns;
    cell_route *routes;
    ws_heap roots; /* The cells that byways may lead to. */
    bool failed;
} planner;

/* crossings has a row and a column for each town. */
static void spread(planner *p, crossing *crossings)
{
    const ws_planet *planet = p->planet;
    ws_heap open = ws_heap_make(p->scratch, 1024);
    for (int32_t i = 0; i < planet->traits.cells; i++)
        p->routes[i] = (cell_route){WS_ROAD_UNREACHED, -1, -1};
    for (int32_t i = 0; i < planet->settlement_count; i++) {
        p->routes[planet->settlements[i].cell] = (cell_route){0, i, -1};
        ws_heap_push(&open, 0, planet->settlements[i].cell);
    }
    while (open.count > 0) {
        ws_heap_entry next = ws_heap_pop(&open);
        const ws_planet_cell *cell = &planet->cells[next.item];
        cell_route here = p->routes[next.item];
        for (int32_t n = 0; n < cell->neighbour_count && next.key <= here.cost; n++) {
            int32_t to = cell->neighbours[n];
            cell_route *there = &p->routes[to];
            if (there->town < 0 && planet->cells[to].surface != WS_SURFACE_LAND)
                continue;
            float cost = here.cost + ws_road_step_cost(planet, next.item, to);
            if (cost < there->cost) {
                *there = (cell_route){cost, here.town, next.item};
                ws_heap_push(&open, cost, to);
            } else if (there->cost <= here.cost && there->town != here.town) {
                bool lesser = here.town < there->town;
                crossing *best =
                    &crossings[ws_mini(here.town, there->town) * planet->settlement_count +
                               ws_maxi(here.town, there->town)];
                if (best->cost == 0 || cost + there->cost < best->cost)
                    *best = (crossing){cost + there->cost,
                                       {lesser ? next.item : to, lesser ? to : next.item}};
            }
        }
    }
    p->failed |= open.failed;
}

static void sample(planner *p, const ws_vec3 *points, int32_t count, double spacing_m,
                   ws_ground_sample *out)
{
    if (ws_ground_at_points(p->scratch, p->planet, points, count, spacing_m, out) == WS_OK)
        return;
    memset(out, 0, (size_t)count * sizeof *out);
    p->failed = true;
}

static ws_vec3 waypoint_in(planner *p, int32_t cell)
{
    ws_vec3 point = ws_site_vector(p->planet->cells[cell].site);
    p->failed |= ws_road_waypoint(p->scratch, p->planet, cell, &point) != WS_OK;
    return point;
}

static bool sea_between(planner *p, ws_vec3 a, ws_vec3 b)
{
    ws_vec3 points[SIGHT_SAMPLES];
    ws_ground_sample ground[SIGHT_SAMPLES];
    for (int32_t i = 0; i < SIGHT_SAMPLES; i++)
        points[i] = ws_sphere_step(a, ws_vec3_sub(b, a), (i + 0.5) / SIGHT_SAMPLES);
    sample(p, points, SIGHT_SAMPLES, ws_planet_cell_spacing_m(p->planet) / 16, ground);
    bool wet = false;
    for (int32_t i = 0; i < SIGHT_SAMPLES; i++)
        wet |= ground[i].surface != WS_SURFACE_LAND;
    return wet;
}

/* Of the places on a circle round the town, the one that faces a waypoint with least water between.
 */
static ws_vec3 choose_gate(planner *p, ws_town_spec *town, double radius_m, ws_vec3 towards)
{
    ws_flat_map map = ws_flat_map_at(p->planet, town->latitude, town->longitude, 1);
    ws_vec2 way = ws_vec2_unit(
        (ws_vec2){ws_vec3_dot(towards, map.across) * 1e9, ws_vec3_dot(towards, map.down) * 1e9});
    ws_vec2 gates[GATE_WAYS];
    ws_vec3 points[GATE_WAYS * SPOKE_SAMPLES];
    ws_ground_sample ground[GATE_WAYS * SPOKE_SAMPLES];
    for (int32_t i = 0; i < GATE_WAYS; i++) {
        gates[i] = ws_vec2_scale(ws_vec2_heading(WS_TAU * i / GATE_WAYS), radius_m);
        for (int32_t k = 0; k < SPOKE_SAMPLES; k++)
            points[i * SPOKE_SAMPLES + k] =
                ws_flat_map_point(&map, ws_vec2_scale(gates[i], (k + 1.0) / (GATE_SAMPLE + 1)));
    }
    sample(p, points, WS_COUNT(points), radius_m / 20, ground);
    int32_t way_in = 0;
    double most = -WS_ROAD_UNREACHED;
    for (int32_t i = 0; i < GATE_WAYS; i++) {
        double score = ws_vec2_dot(gates[i], way) / radius_m;
        for (int32_t k = 0; k < SPOKE_SAMPLES; k++) {
            const ws_ground_sample *g = &ground[i * SPOKE_SAMPLES + k];
            score -= (k == GATE_SAMPLE ? 10 : 0.5) * (g->surface != WS_SURFACE_LAND) +
                     (k == GATE_SAMPLE ? 5 : 0.1) * g->river;
        }
        way_in = score > most ? i : way_in;
        most = ws_max(most, score);
    }
    /* On an island that the circle surrounds, the gate is a ferry's landing, nearer in. */
    int32_t dry = GATE_SAMPLE;
    while (dry > 0 && ground[way_in * SPOKE_SAMPLES + dry].surface != WS_SURFACE_LAND)
        dry--;
    ws_vec2 best = ws_vec2_scale(gates[way_in], (dry + 1.0) / (GATE_SAMPLE + 1));
    /* Roads that arrive from much the same direction share a gate. */
    int32_t nearest = 0;
    for (int32_t i = 1; i < town->gate_count; i++)
        nearest =
            ws_vec2_distance(town->gates[i], best) < ws_vec2_distance(town->gates[nearest], best)
                ? i
                : nearest;
    if (town->gate_count == MOST_GATES ||
        (town->gate_count > 0 && ws_vec2_distance(town->gates[nearest], best) < 0.6 * radius_m))
        return ws_flat_map_point(&map, town->gates[nearest]);
    town->gates[town->gate_count++] = best;
    return ws_flat_map_point(&map, best);
}

static int32_t cells_to_town(const planner *p, int32_t cell)
{
    int32_t count = 0;
    for (; cell >= 0; cell = p->routes[cell].previous)
        count++;
    return count;
}

static void lay_road(planner *p, const crossing *way, ws_trunk_road *out)
{
    int32_t first_half = cells_to_town(p, way->cells[0]),
            count = first_half + cells_to_town(p, way->cells[1]) + 2;
    ws_vec3 *points = WS_NEW(p->arena, ws_vec3, count);
    *out =
        (ws_trunk_road){.from = p->routes[way->cells[0]].town, .to = p->routes[way->cells[1]].town};
    if (!points) {
        p->failed = true;
        return;
    }
    for (int32_t end = 0; end < 2; end++) {
        const ws_town_spec *town = &p->towns[end ? out->to : out->from];
        out->towns[end] = ws_town_gate_circle(p->planet, town);
        points[end ? count - 1 : 0] = out->towns[end].centre;
        int32_t i = first_half + end;
        for (int32_t cell = way->cells[end]; cell >= 0;
             cell = p->routes[cell].previous, i += end ? 1 : -1) {
            points[i] = waypoint_in(p, cell);
            ws_heap_push(&p->roots, TRUNK_REMOTENESS * p->routes[cell].cost, cell);
        }
    }
    /* The waypoint in a town's own cell is a detour, unless it leads round a bay. */
    if (!sea_between(p, points[count - 1], points[count - 3]))
        count--;
    if (count > 2 && !sea_between(p, points[0], points[2])) {
        points++;
        count--;
    }
    points[count - 1] = out->towns[1].centre;
    points[0] = choose_gate(p, &p->towns[out->from], out->towns[0].radius_m, points[1]);
    points[count - 1] =
        choose_gate(p, &p->towns[out->to], out->towns[1].radius_m, points[count - 2]);
    out->waypoints = points;
    out->waypoint_count = count;
}

/* Brings the cost of travel between every two towns up to date with a new road. */
static void shorten(float *travel, int32_t count, int32_t a, int32_t b, float cost)
{
    for (int32_t i = 0; i < count; i++)
        for (int32_t k = 0; k < count; k++) {
            float by_road = ws_minf(travel[i * count + a] + travel[b * count + k],
                                    travel[i * count + b] + travel[a * count + k]);
            travel[i * count + k] = ws_minf(travel[i * count + k], by_road + cost);
        }
}

/* Makes each town, and any cell that lies within it, the root of a tree of byways. */
static void plan_byways(planner *p, ws_road_network *out)
{
    const ws_planet *planet = p->planet;
    ws_byway_cell *cells = WS_NEW(p->arena, ws_byway_cell, planet->traits.cells);
    ws_ground_disc *circles = WS_NEW(p->scratch, ws_ground_disc, planet->settlement_count);
    p->failed |= !cells || !circles;
    for (int32_t i = 0; i < planet->settlement_count && !p->failed; i++) {
        circles[i] = ws_town_gate_circle(planet, &p->towns[i]);
        /* A town with no trunk road still needs a gate for its byways and lanes. */
        if (p->towns[i].gate_count == 0)
            choose_gate(p, &p->towns[i], circles[i].radius_m,
                        waypoint_in(p, planet->settlements[i].cell));
    }
    for (int32_t i = 0; i < planet->traits.cells && !p->failed; i++) {
        int32_t town = p->routes[i].town;
        bool within = town >= 0 && (p->routes[i].previous < 0 ||
                                    ws_sphere_chord(ws_site_vector(planet->cells[i].site),
                                                    circles[town].centre) *
                                            ws_planet_radius_m(planet) <
                                        circles[town].radius_m);
        cells[i].town = within ? town : -1;
        if (within)
            ws_heap_push(&p->roots, 0, i);
    }
    p->failed = p->failed || !ws_byways_plan(p->scratch, planet, &p->roots, cells);
    out->cells = cells;
}

static void plan(planner *p, ws_road_network *out)
{
    int32_t count = p->planet->settlement_count, pairs = count * count;
    crossing *crossings = WS_ZEROED(p->scratch, crossing, pairs);
    float *travel = WS_NEW(p->scratch, float, pairs);
    /* The regions form a planar graph, which has fewer than three edges to a node. */
    ws_trunk_road *roads = WS_NEW(p->arena, ws_trunk_road, 3 * count);
    p->routes = WS_NEW(p->scratch, cell_route, p->planet->traits.cells);
    ws_heap cheapest = ws_heap_make(p->scratch, 3 * count);
    p->roots = ws_heap_make(p->scratch, 1024);
    p->failed = !crossings || !travel || !roads || !p->routes;
    if (p->failed)
        return;
    spread(p, crossings);
    for (int32_t i = 0; i < pairs; i++) {
        travel[i] = i / count == i % count ? 0 : WS_ROAD_UNREACHED;
        if (crossings[i].cost > 0)
            ws_heap_push(&cheapest, crossings[i].cost, i);
    }
    p->failed |= cheapest.failed;
    out->roads = roads;
    while (cheapest.count > 0 && !p->failed && out->road_count < 3 * count) {
        int32_t pair = ws_heap_pop(&cheapest).item;
        if (travel[pair] < WORST_DETOUR * crossings[pair].cost)
            continue;
        shorten(travel, count, pair / count, pair % count, crossings[pair].cost);
        lay_road(p, &crossings[pair], &roads[out->road_count++]);
    }
    plan_byways(p, out);
}

ws_status ws_road_network_generate(ws_arena *arena, const ws_planet *planet, ws_road_network *out)
{
    ws_road_network network = {.towns = WS_NEW(arena, ws_town_spec, planet->settlement_count)};
    if (!network.towns)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < planet->settlement_count; i++) {
        const ws_settlement *town = &planet->settlements[i];
        network.towns[i] = (ws_town_spec){.id = i,
                                          .latitude = town->latitude,
                                          .longitude = town->longitude,
                                          .city = town->city,
                                          .capital = town->capital};
        network.towns[i].city.name = NULL;
    }
    ws_arena scratch = ws_scratch_beside(arena);
    planner p = {.arena = arena, .scratch = &scratch, .planet = planet, .towns = network.towns};
    if (planet->settlement_count > 0)
        plan(&p, &network);
    ws_scratch_free(arena, &scratch);
    if (p.failed)
        return WS_ERR_MEMORY;
    *out = network;
    return WS_OK;
}
