/*
 * Rivers and lakes. A flood that rises from the sea reaches each land cell from the cell that it
 * drains to. Hollows on the way silt up to the brim, or hold a lake where it is wet, so that water
 * never has to climb.
 */
#include "core/heap.h"
#include "gen/planet/stages.h"

static const float SILT_SLOPE_M = 400;      /* For each radius across a filled hollow. */
static const float RIVER_BED_SHARE = 0.66F; /* Of the land's height: the rest is its valley. */
static const float LAKE_DEPTH_M = 70, LAKE_WETNESS = 0.4F;
static const double LAKE_CHANCE = 0.4;      /* The other hollows have silted up. */
static const float LARGEST_LAKE = 0.0005F;  /* As a share of the planet. */
static const float RIVER_RUNOFF_MM = 0.06F; /* A river's flow, spread over the whole planet. */
static const double SECONDS_IN_YEAR = 31557600;

typedef struct basin {
    int32_t *order; /* Land cells, each after the cell that it drains to. */
    int32_t count;
    float *hollow_m; /* How far each cell was filled; below 0 until the flood reaches it. */
    int32_t *lake;   /* The outlet cell of each cell's lake, or -1. */
    float *measure;  /* Scratch. */
} basin;

/* The flood jumps all over the planet, so cells are fetched from memory ahead of their turn. */
enum {
    PREFETCH_AHEAD = 12
};

static void prefetch_cell(const ws_planet *planet, int32_t i)
{
    __builtin_prefetch(&planet->cells[i]);
    __builtin_prefetch(&planet->cells[i].river);
}

static void reach_neighbours(ws_planet *planet, basin *b, ws_heap *shore, int32_t from,
                             float silt_m)
{
    const ws_planet_cell *source = &planet->cells[from];
    for (int32_t n = 0; n < source->neighbour_count; n++)
        __builtin_prefetch(&planet->cells[source->neighbours[n]].elevation_m);
    for (int32_t n = 0; n < source->neighbour_count; n++) {
        int32_t i = source->neighbours[n];
        if (b->hollow_m[i] >= 0)
            continue;
        ws_planet_cell *cell = &planet->cells[i];
        /* By its height before filling, so that water crosses a hollow along its floor. */
        ws_heap_push(shore, cell->elevation_m * b->measure[i], i);
        b->hollow_m[i] = ws_maxf(source->elevation_m + silt_m - cell->elevation_m, 0);
        cell->elevation_m = ws_maxf(cell->elevation_m, source->elevation_m + silt_m);
        cell->downstream = from;
        b->order[b->count++] = i;
    }
}

static ws_status flood(ws_arena *arena, ws_planet *planet, basin *b)
{
    int32_t count = planet->traits.cells;
    float silt_m = SILT_SLOPE_M * (float)ws_cell_spacing(count);
    ws_heap shore = ws_heap_make(arena, count / 8);
    ws_rng rng = ws_rng_make(ws_seed_child(planet->traits.seed, "drainage"));
    for (int32_t i = 0; i < count; i++) {
        b->hollow_m[i] = planet->cells[i].elevation_m < 0 ? 0 : -1;
        /* Unevenness too small for the cells to show, without which rivers run side by side. */
        b->measure[i] = (float)ws_rng_range(&rng, 0.6, 1.4);
        b->lake[i] = -1;
    }
    for (int32_t i = 0; i < count; i++)
        if (planet->cells[i].elevation_m < 0)
            reach_neighbours(planet, b, &shore, i, silt_m);
    while (shore.count > 0) {
        int32_t lowest = ws_heap_pop(&shore).item;
        if (shore.count > 0)
            prefetch_cell(planet, shore.entries[0].item);
        reach_neighbours(planet, b, &shore, lowest, silt_m);
    }
    return ws_heap_status(&shore);
}

/* Whether a cell touches the sea or another lake, either of which would be at another level. */
static bool touches_other_water(const ws_planet *planet, const basin *b, int32_t i, int32_t lake)
{
    const ws_planet_cell *cell = &planet->cells[i];
    for (int32_t n = 0; n < cell->neighbour_count; n++) {
        int32_t other = cell->neighbours[n];
        if (planet->cells[other].elevation_m < 0 || (b->lake[other] >= 0 && b->lake[other] != lake))
            return true;
    }
    return false;
}

static void fill_lakes(ws_planet *planet, basin *b)
{
    float *lake_share = b->measure;
    for (int32_t n = 0; n < b->count; n++) {
        prefetch_cell(planet, b->order[ws_mini(n + PREFETCH_AHEAD, b->count - 1)]);
        int32_t i = b->order[n];
        ws_planet_cell *cell = &planet->cells[i];
        int32_t lake = b->lake[cell->downstream] >= 0 ? b->lake[cell->downstream] : i;
        cell->water_level_m = cell->elevation_m * RIVER_BED_SHARE;
        lake_share[i] = 0;
        /* A lake starts where a hollow first deepens, so that a hollow holds one and not a chain.
         */
        bool starts = b->hollow_m[cell->downstream] <= LAKE_DEPTH_M &&
                      ws_seed_unit(ws_seed_nth(planet->traits.seed, i)) < LAKE_CHANCE;
        if (b->hollow_m[i] <= LAKE_DEPTH_M || (lake == i && !starts) ||
            lake_share[lake] > LARGEST_LAKE ||
            cell->temperature_k < ws_planet_sea_ice_k(&planet->traits) ||
            ws_planet_wetness(cell->temperature_k, cell->rain_mm) < LAKE_WETNESS ||
            touches_other_water(planet, b, i, lake))
            continue;
        b->lake[i] = lake;
        lake_share[lake] += cell->share;
        planet->lake_count += lake == i;
        cell->surface = WS_SURFACE_LAKE;
        cell->water_level_m = planet->cells[lake].water_level_m;
    }
}

float ws_planet_runoff_mm(const ws_planet_params *traits, const ws_planet_cell *cell)
{
    if (traits->type == WS_PLANET_LAVA)
        return traits->water > 0 ? 40 + ws_minf(cell->elevation_m / 10, 300) : 0;
    if (cell->temperature_k < ws_planet_sea_ice_k(traits))
        return 0;
    float wetness = ws_planet_wetness(cell->temperature_k, cell->rain_mm);
    return cell->rain_mm * ws_clampf(wetness * 0.45F - 0.02F, 0, 0.7F);
}

/* The detailed coast may lie beyond a mouth's site, so the stream carries on for one more cell. */
static void run_out_to_sea(const ws_planet *planet, int32_t mouth, ws_stream_head *stream)
{
    const ws_planet_cell *cells = planet->cells;
    stream->next = mouth;
    for (int32_t n = 0; n < cells[mouth].neighbour_count; n++)
        if (cells[cells[mouth].neighbours[n]].elevation_m < cells[stream->next].elevation_m)
            stream->next = cells[mouth].neighbours[n];
    stream->flows = stream->next != mouth;
}

static void gather_flow(ws_planet *planet, const basin *b, ws_stream_head *streams)
{
    const ws_planet_params *traits = &planet->traits;
    double surface_m2 = 4 * WS_PI * traits->radius_km * traits->radius_km * 1e6;
    float m3_s_per_mm = (float)(surface_m2 / 1000 / SECONDS_IN_YEAR);
    float *largest_inflow = b->measure;
    for (int32_t i = 0; i < traits->cells; i++)
        largest_inflow[i] = 0;
    for (int32_t n = b->count - 1; n >= 0; n--) {
        int32_t soon = planet->cells[b->order[ws_maxi(n - PREFETCH_AHEAD / 2, 0)]].downstream;
        int32_t later = b->order[ws_maxi(n - PREFETCH_AHEAD, 0)];
        prefetch_cell(planet, soon);
        prefetch_cell(planet, later);
        __builtin_prefetch(&streams[soon]);
        __builtin_prefetch(&streams[later]);
        int32_t i = b->order[n], next = planet->cells[i].downstream;
        ws_planet_cell *cell = &planet->cells[i], *below = &planet->cells[next];
        streams[i].runoff_mm += ws_planet_runoff_mm(traits, cell) * cell->share;
        cell->flow_m3_s = streams[i].runoff_mm * m3_s_per_mm;
        cell->river = streams[i].runoff_mm > RIVER_RUNOFF_MM;
        streams[i].catchment += cell->share;

        /* Until now, heading has been the way in from the largest stream above. */
        ws_vec3 out =
            ws_vec3_unit(ws_vec3_sub(ws_site_vector(below->site), ws_site_vector(cell->site)));
        streams[i].heading =
            ws_site_from(ws_vec3_unit(ws_vec3_add(out, ws_site_vector(streams[i].heading))));
        if (streams[i].catchment > largest_inflow[next]) {
            largest_inflow[next] = streams[i].catchment;
            streams[next].heading = ws_site_from(out);
        }
        streams[i].flows = true;
        streams[i].next = next;
        if (below->downstream < 0) {
            planet->river_count += cell->river;
            run_out_to_sea(planet, next, &streams[next]);
        }
        streams[next].runoff_mm += streams[i].runoff_mm;
        streams[next].inflow_mm = ws_maxf(streams[next].inflow_mm, streams[i].runoff_mm);
        streams[next].catchment += streams[i].catchment;
    }
}

ws_status ws_planet_drain(ws_arena *arena, ws_planet *planet, ws_stream_head *streams)
{
    bool rains = ws_planet_has_weather(&planet->traits) && planet->traits.type != WS_PLANET_BARREN;
    if (!rains && planet->traits.type != WS_PLANET_LAVA)
        return WS_OK;
    int32_t count = planet->traits.cells;
    ws_arena_mark mark = ws_arena_save(arena);
    basin b = {.order = WS_NEW(arena, int32_t, count)};
    b.hollow_m = WS_NEW(arena, float, count);
    b.lake = WS_NEW(arena, int32_t, count);
    b.measure = WS_NEW(arena, float, count);
    if (!b.order || !b.hollow_m || !b.lake || !b.measure || flood(arena, planet, &b) != WS_OK)
        return WS_ERR_MEMORY;
    fill_lakes(planet, &b);
    gather_flow(planet, &b, streams);
    ws_arena_release(arena, mark);
    return WS_OK;
}
