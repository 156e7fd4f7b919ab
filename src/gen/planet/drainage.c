/*
 * Rivers and lakes. A flood that rises from the sea reaches each land cell from the cell that it
 * drains to. Hollows on the way silt up to the brim, or hold a lake where it is wet, so that water
 * never has to climb.
 */
#include <string.h>

#include "core/rank_queue.h"
#include "core/sort.h"
#include "gen/planet/stages.h"

static const float SILT_SLOPE_M = 400;      /* For each radius across a filled hollow. */
static const float RIVER_BED_SHARE = 0.66F; /* Of the land's height: the rest is its valley. */
static const float LAKE_DEPTH_M = 70, LAKE_WETNESS = 0.4F;
static const double LAKE_CHANCE = 0.4;      /* The other hollows have silted up. */
static const float LARGEST_LAKE = 0.0005F;  /* As a share of the planet. */
static const float RIVER_RUNOFF_MM = 0.06F; /* A river's flow, spread over the whole planet. */
static const double SECONDS_IN_YEAR = 31557600;

/* The flood jumps all over the planet, so it works on this, which is a sixth of a cell's size. */
typedef struct flooded_cell {
    float elevation_m; /* Once it is filled. */
    float hollow_m;    /* How far it was filled, if this is above 0. */
    int32_t downstream;
    int32_t rank; /* Its place in the flood's queue. */
} flooded_cell;

typedef struct basin {
    int32_t *order; /* Land cells, each after the cell that it drains to. */
    int32_t count;
    flooded_cell *cells;
    int32_t *lake;  /* The outlet cell of each cell's lake, or -1. */
    float *measure; /* Scratch. */
} basin;

typedef struct flood_front {
    ws_rank_queue shore; /* Cells that the flood has reached, and not yet spread from. */
    int32_t *ranked;     /* The land cell of each rank. */
    uint8_t *dry;        /* 1 for each cell until the flood reaches it. */
    float silt_m;        /* The least rise from one cell to the next. */
} flood_front;

enum {
    PREFETCH_AHEAD = 12, /* Cells are fetched from memory this far ahead of their turn. */
    USUAL_NEIGHBOURS = 7 /* Nearly every cell has at most this many. */
};

static void prefetch_cell(const ws_planet *planet, int32_t i)
{
    __builtin_prefetch(&planet->cells[i]);
    __builtin_prefetch(&planet->cells[i].river);
}

/*
 * Ranks land by its height before filling, so that water crosses a hollow along its floor. Returns
 * how many cells are land. entries is scratch.
 */
static int32_t rank_land(const ws_planet *planet, const basin *b, const flood_front *front,
                         uint64_t *entries)
{
    ws_rng rng = ws_rng_make(ws_seed_child(planet->traits.seed, "drainage"));
    int32_t land = 0;
    for (int32_t i = 0; i < planet->traits.cells; i++) {
        float elevation_m = planet->cells[i].elevation_m;
        b->cells[i] = (flooded_cell){.elevation_m = elevation_m, .downstream = -1};
        /* Unevenness too small for the cells to show, without which rivers run side by side. */
        float uneven_m = elevation_m * (float)ws_rng_range(&rng, 0.6, 1.4);
        uint32_t bits; /* Those of a positive float rise with its value. */
        memcpy(&bits, &uneven_m, sizeof bits);
        entries[land] = ws_sort_entry(bits, i);
        land += front->dry[i] = elevation_m >= 0;
    }
    ws_sort_items(entries, land, front->ranked);
    for (int32_t rank = 0; rank < land; rank++)
        b->cells[front->ranked[rank]].rank = rank;
    return land;
}

static inline void reach_neighbours(const ws_planet *planet, basin *b, flood_front *front,
                                    int32_t from)
{
    /* Listing them first needs no branch. An unused slot holds the cell itself, which is wet. */
    const ws_planet_cell *source = &planet->cells[from];
    int32_t first = b->count, end = first;
    for (int32_t n = 0; n < ws_maxi(source->neighbour_count, USUAL_NEIGHBOURS); n++) {
        b->order[end] = source->neighbours[n];
        end += front->dry[source->neighbours[n]];
    }
    float lowest_m = b->cells[from].elevation_m + front->silt_m;
    for (int32_t n = first; n < end; n++) {
        int32_t i = b->order[n];
        flooded_cell *cell = &b->cells[i];
        __builtin_prefetch(planet->cells[i].neighbours);
        front->dry[i] = 0;
        ws_rank_queue_push(&front->shore, cell->rank);
        cell->hollow_m = lowest_m - cell->elevation_m;
        cell->elevation_m = ws_maxf(cell->elevation_m, lowest_m);
        cell->downstream = from;
    }
    b->count = end;
}

static ws_status flood(ws_arena *arena, const ws_planet *planet, basin *b)
{
    int32_t count = planet->traits.cells;
    flood_front front = {.silt_m = SILT_SLOPE_M * (float)ws_cell_spacing(count)};
    front.ranked = WS_NEW(arena, int32_t, count);
    front.dry = WS_NEW(arena, uint8_t, count);
    uint64_t *entries = WS_NEW(arena, uint64_t, 2 * count);
    if (!front.ranked || !front.dry || !entries || !ws_rank_queue_make(arena, count, &front.shore))
        return WS_ERR_MEMORY;
    int32_t land = rank_land(planet, b, &front, entries);
    for (int32_t i = 0; i < count; i++)
        if (b->cells[i].elevation_m < 0)
            reach_neighbours(planet, b, &front, i);
    while (front.shore.count > 0) {
        int32_t rank = ws_rank_queue_pop(&front.shore);
        int32_t soon = front.ranked[ws_mini(rank + PREFETCH_AHEAD, land - 1)];
        __builtin_prefetch(&planet->cells[soon].neighbour_count);
        __builtin_prefetch(&planet->cells[soon].neighbours[USUAL_NEIGHBOURS - 1]);
        __builtin_prefetch(&b->cells[soon]);
        reach_neighbours(planet, b, &front, front.ranked[rank]);
    }
    return WS_OK;
}

static void silt_up(ws_planet *planet, const basin *b)
{
    for (int32_t i = 0; i < planet->traits.cells; i++) {
        ws_planet_cell *cell = &planet->cells[i];
        cell->elevation_m = b->cells[i].elevation_m;
        cell->downstream = b->cells[i].downstream;
        cell->water_level_m = cell->downstream >= 0 ? cell->elevation_m * RIVER_BED_SHARE : 0;
        b->lake[i] = -1;
    }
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
        int32_t i = b->order[n], next = b->cells[i].downstream;
        if (b->cells[i].hollow_m <= LAKE_DEPTH_M)
            continue;
        ws_planet_cell *cell = &planet->cells[i];
        int32_t lake = b->lake[next] >= 0 ? b->lake[next] : i;
        lake_share[i] = 0;
        /* A lake starts where a hollow first deepens, so that a hollow holds one and not a chain.
         */
        bool starts = b->cells[next].hollow_m <= LAKE_DEPTH_M &&
                      ws_seed_unit(ws_seed_nth(planet->traits.seed, i)) < LAKE_CHANCE;
        if ((lake == i && !starts) || lake_share[lake] > LARGEST_LAKE ||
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
        int32_t soon = b->cells[b->order[ws_maxi(n - PREFETCH_AHEAD / 2, 0)]].downstream;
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
    basin b = {.order = WS_NEW(arena, int32_t, count + 1)};
    b.cells = WS_NEW(arena, flooded_cell, count);
    b.lake = WS_NEW(arena, int32_t, count);
    b.measure = WS_NEW(arena, float, count);
    if (!b.order || !b.cells || !b.lake || !b.measure || flood(arena, planet, &b) != WS_OK)
        return WS_ERR_MEMORY;
    silt_up(planet, &b);
    fill_lakes(planet, &b);
    gather_flow(planet, &b, streams);
    ws_arena_release(arena, mark);
    return WS_OK;
}
