/*
 * A road's course. Between two points, the ground is sampled at a few stations along the way and in
 * several lanes to each side, and dynamic programming finds the cheapest way through: round water,
 * along valleys and over passes. Each piece of that is refined in the same way. A piece depends
 * only on its ends, so a tile refines just the pieces near it, and roads that share a leg coincide.
 */
#include "gen/settlement/network.h"

#include "core/assert.h"
#include "gen/city/import.h"

#define WANDER_SHARE 0.3 /* Of the gap between stations. */
#define EASY_GRADE 0.035 /* A climb of this grade doubles a short piece's cost. */
#define SEA_COST 40.0
#define RIVER_COST 4.0
#define TOWN_COST 60.0
#define WIDE_SEARCH_M 1800.0
#define PREPARED_CELLS 0.4
#define PREPARED_LEAST_M 20000.0 /* Coarser than any detail that a fact depends on. */
#define LANE_SHARE 0.5           /* The gap between lanes, over the gap between stations. */
#define CLIMB_M 500.0            /* A rise of this much between cells doubles the cost. */
#define COAST_COST 1.5 /* The true coast is ragged, so roads keep a cell inland where they can. */
#define ICE_COST 1.5

enum {
    MAX_PIECES = 8,
    MAX_LANES = 11,
    NARROW_LANES = 5,
    MAX_LANE_CHANGE = 3,
    ROUNDINGS = 2
};

typedef struct tracer {
    ws_arena *arena;
    const ws_planet *planet;
    const ws_trunk_road *road;
    const ws_ground_disc *near;
    double detail_m;
    ws_buffer points, *runs;
    bool failed;
} tracer;

ws_ground_disc ws_town_gate_circle(const ws_planet *planet, const ws_town_spec *town)
{
    return (ws_ground_disc){ws_sphere_from_degrees(town->latitude, town->longitude),
                            WS_GATE_SHARE * ws_town_site(planet, &town->city).half_m};
}

float ws_road_step_cost(const ws_planet *planet, int32_t from, int32_t to)
{
    const ws_planet_cell *a = &planet->cells[from], *b = &planet->cells[to];
    double climb = (a->elevation_m - b->elevation_m) / CLIMB_M, factor = 1 + climb * climb;
    bool coastal = false;
    for (int32_t n = 0; n < b->neighbour_count; n++)
        coastal |= planet->cells[b->neighbours[n]].surface != WS_SURFACE_LAND;
    factor += COAST_COST * coastal + ICE_COST * (b->biome == WS_BIOME_GLACIER);
    return (float)(factor * ws_sphere_chord(ws_site_vector(a->site), ws_site_vector(b->site)));
}

/* Rivers run through the cells' sites, so a road passes to one side, on the lowest dry ground. */
ws_status ws_road_waypoint(ws_arena *arena, const ws_planet *planet, int32_t cell, ws_vec3 *out)
{
    const double site_weight = 2.5, best_elevation_m = 150, flooded_m = 1e5;
    const ws_planet_cell *c = &planet->cells[cell];
    ws_vec3 points[WS_PLANET_MAX_NEIGHBOURS];
    ws_ground_sample ground[WS_PLANET_MAX_NEIGHBOURS];
    ws_planet_corners(planet, cell, points);
    for (int32_t i = 0; i < c->neighbour_count; i++)
        points[i] = ws_sphere_step(points[i], ws_site_vector(c->site), site_weight);
    if (ws_ground_at_points(arena, planet, points, c->neighbour_count,
                            ws_planet_cell_spacing_m(planet) / 16, ground) != WS_OK)
        return WS_ERR_MEMORY;
    double least = WS_ROAD_UNREACHED;
    for (int32_t i = 0; i < c->neighbour_count; i++) {
        double score = fabs(ground[i].elevation_m - best_elevation_m) +
                       flooded_m * (ground[i].surface != WS_SURFACE_LAND);
        if (score < least)
            *out = points[i];
        least = ws_min(least, score);
    }
    return WS_OK;
}

static double place_cost(const tracer *t, ws_vec3 point, const ws_ground_sample *ground)
{
    double cost = SEA_COST * (ground->surface != WS_SURFACE_LAND) + RIVER_COST * ground->river;
    for (int32_t i = 0; i < 2; i++)
        cost += TOWN_COST *
                (ws_sphere_chord(point, t->road->towns[i].centre) * ws_planet_radius_m(t->planet) <
                 t->road->towns[i].radius_m);
    return cost;
}

/* Fills course[0] to course[pieces], from a to b. */
static void choose_course(tracer *t, ws_vec3 a, ws_vec3 b, int32_t pieces, ws_vec3 *course)
{
    ws_vec3 step = ws_vec3_scale(ws_vec3_sub(b, a), 1.0 / pieces), aside = ws_vec3_cross(a, step);
    double step_m = ws_vec3_length(step) * ws_planet_radius_m(t->planet);
    /* Station 0 and the last have only their middle lanes. */
    ws_vec3 points[(MAX_PIECES - 1) * MAX_LANES + 2] = {a};
    ws_ground_sample ground[WS_COUNT(points)];
    /* Only a long piece may have a bay or a range to go far round. */
    int32_t middle = step_m > WIDE_SEARCH_M ? MAX_LANES / 2 : NARROW_LANES / 2,
            lanes = 2 * middle + 1;
    int32_t count = 1, previous[WS_COUNT(points)];
    uint64_t seed =
        ws_seed_at(t->planet->traits.seed, ws_floor(a.x * 0x1p30), ws_floor(b.y * 0x1p30));
    double drift = 0;
    for (int32_t station = 1; station < pieces; station++) {
        /* The lanes themselves wander, so that a road bends even over a plain. */
        drift = 0.55 * drift + WANDER_SHARE * (2 * ws_seed_unit(ws_seed_nth(seed, station)) - 1);
        for (int32_t lane = 0; lane < lanes; lane++)
            points[count++] = ws_sphere_step(ws_vec3_add(a, ws_vec3_scale(step, station)), aside,
                                             (lane - middle) * LANE_SHARE + drift);
    }
    points[count++] = b;
    if (ws_ground_at_points(t->arena, t->planet, points, count, step_m / 4, ground) != WS_OK) {
        t->failed = true;
        return;
    }
    /* A long piece hides steep ground within it, so a gentler average grade counts for as much. */
    double easy_rise_m = EASY_GRADE * step_m / sqrt(1 + step_m / 1000),
           costs[WS_COUNT(points)] = {0};
    for (int32_t i = 1; i < count; i++) {
        int32_t station = (i - 1) / lanes + 1, lane = i == count - 1 ? middle : (i - 1) % lanes;
        double here = 1 + place_cost(t, points[i], &ground[i]);
        costs[i] = 1e30;
        previous[i] = 0;
        for (int32_t from = ws_maxi(lane - MAX_LANE_CHANGE, 0);
             from <= ws_mini(lane + MAX_LANE_CHANGE, lanes - 1); from++) {
            if (station == 1 && from != middle)
                continue;
            int32_t k = station == 1 ? 0 : 1 + (station - 2) * lanes + from;
            double squared = 1 + (lane - from) * LANE_SHARE * (lane - from) * LANE_SHARE;
            double climb = (ground[i].water_m - ground[k].water_m) / easy_rise_m;
            /* Squaring the length keeps a road from zigzagging for a slight gain. */
            double cost = costs[k] + squared - 1 + here + climb * climb / sqrt(squared);
            previous[i] = cost < costs[i] ? k : previous[i];
            costs[i] = ws_min(costs[i], cost);
        }
    }
    for (int32_t station = pieces, i = count - 1; station > 0; station--, i = previous[i])
        course[station] = points[i];
    course[0] = a;
}

/* Chaikin's corner cutting, in place. There must be room for twice the points. */
static int32_t round_corners(ws_vec3 *points, int32_t count)
{
    points[2 * count - 1] = points[count - 1];
    for (int32_t i = count - 2; i >= 0; i--) {
        ws_vec3 a = points[i], along = ws_vec3_sub(points[i + 1], a);
        points[2 * i + 2] = ws_sphere_step(a, along, 0.75);
        points[2 * i + 1] = ws_sphere_step(a, along, 0.25);
    }
    return 2 * count;
}

/*
 * Replaces each corner with a short piece that has the corner as its middle. Corner cutting keeps
 * the middle of every piece, so the rounded road still meets any other that ends at a corner.
 * Returns the count, which is 2 * count - 2.
 */
static int32_t pin_corners(const ws_vec3 *corners, int32_t count, ws_vec3 *out)
{
    const double half_length = 0.25; /* Of the shorter of the pieces beside it. */
    int32_t made = 0;
    out[made++] = corners[0];
    for (int32_t i = 1; i < count - 1; i++) {
        ws_vec3 along = ws_vec3_sub(corners[i + 1], corners[i - 1]);
        double share = half_length *
                       ws_min(ws_sphere_chord(corners[i - 1], corners[i]),
                              ws_sphere_chord(corners[i], corners[i + 1])) /
                       ws_max(ws_vec3_length(along), 1e-30);
        out[made++] = ws_sphere_step(corners[i], along, -share);
        out[made++] = ws_sphere_step(corners[i], along, share);
    }
    out[made++] = corners[count - 1];
    return made;
}

static void finish_run(tracer *t)
{
    int32_t count = (int32_t)(t->points.size / sizeof(ws_vec3));
    bool rounded = t->detail_m < WS_ROAD_FINEST_M;
    if (count == 0 || t->points.failed)
        return;
    ws_road_run run = {WS_NEW(t->arena, ws_vec3, rounded ? 2 * count << ROUNDINGS : count), count};
    t->failed |= !run.points;
    if (t->failed)
        return;
    if (rounded)
        run.count = pin_corners((const void *)t->points.data, count, run.points);
    else
        memcpy(run.points, t->points.data, t->points.size);
    for (int32_t i = 0; rounded && i < ROUNDINGS; i++)
        run.count = round_corners(run.points, run.count);
    ws_buffer_write(t->runs, &run, sizeof run);
    t->points.size = 0;
}

static bool piece_nears(const ws_planet *planet, ws_vec3 a, ws_vec3 b, ws_ground_disc disc)
{
    /* Rounding a corner needs the pieces on both sides of it. */
    double margin = (disc.radius_m + 2 * WS_ROAD_FINEST_M) / ws_planet_radius_m(planet);
    return ws_sphere_chord(ws_vec3_unit(ws_vec3_add(a, b)), disc.centre) <=
           margin + WS_ROAD_BOUND_SHARE * ws_sphere_chord(a, b);
}

bool ws_road_nears(const ws_planet *planet, const ws_trunk_road *road, ws_ground_disc disc)
{
    for (int32_t i = 1; i < road->waypoint_count; i++)
        if (piece_nears(planet, road->waypoints[i - 1], road->waypoints[i], disc))
            return true;
    return false;
}

static void refine(tracer *t, ws_vec3 a, ws_vec3 b)
{
    double length_m = ws_sphere_chord(a, b) * ws_planet_radius_m(t->planet);
    if (t->near && !piece_nears(t->planet, a, b, *t->near)) {
        finish_run(t);
        return;
    }
    if (length_m <= ws_max(t->detail_m, WS_ROAD_FINEST_M)) {
        if (t->points.size == 0)
            ws_buffer_write(&t->points, &a, sizeof a);
        ws_buffer_write(&t->points, &b, sizeof b);
        return;
    }
    int32_t pieces = (int32_t)ws_min(length_m / (0.45 * WS_ROAD_FINEST_M) + 1, MAX_PIECES);
    bool reversed = a.z > b.z;
    ws_vec3 course[MAX_PIECES + 1];
    choose_course(t, reversed ? b : a, reversed ? a : b, pieces, course);
    for (int32_t i = 0; i < pieces && !t->failed; i++)
        refine(t, course[reversed ? pieces - i : i], course[reversed ? pieces - i - 1 : i + 1]);
}

ws_status ws_road_trace(ws_arena *arena, const ws_planet *planet, const ws_trunk_road *road,
                        const ws_ground_disc *near, double detail_m, ws_buffer *runs)
{
    tracer t = {arena, planet, road, near, detail_m, ws_buffer_make(arena), runs};
    for (int32_t i = 1; i < road->waypoint_count && !t.failed; i++)
        refine(&t, road->waypoints[i - 1], road->waypoints[i]);
    finish_run(&t);
    return t.failed || t.points.failed ? WS_ERR_MEMORY : ws_buffer_status(runs);
}

ws_status ws_road_prepare(ws_arena *arena, const ws_planet *planet, const ws_trunk_road *road,
                          ws_trunk_road *out)
{
    double cell_m = ws_cell_spacing(planet->traits.cells) * ws_planet_radius_m(planet);
    ws_buffer runs = ws_buffer_make(arena);
    if (ws_road_trace(arena, planet, road, NULL, ws_max(PREPARED_CELLS * cell_m, PREPARED_LEAST_M),
                      &runs) != WS_OK)
        return WS_ERR_MEMORY;
    const ws_road_run *whole = (const void *)runs.data;
    WS_ASSERT(whole); /* A road has at least its two gates, and none of it was left out. */
    *out = *road;
    out->waypoints = whole->points;
    out->waypoint_count = whole->count;
    return WS_OK;
}

ws_status ws_road_network_trace(ws_arena *arena, const ws_planet *planet,
                                const ws_road_network *network, const ws_ground_disc *near,
                                double detail_m, ws_buffer *runs)
{
    for (int32_t i = 0; i < network->road_count; i++)
        if (ws_road_trace(arena, planet, &network->roads[i], near, detail_m, runs) != WS_OK)
            return WS_ERR_MEMORY;
    return WS_OK;
}
