#include "gen/settlement/locality.h"

#include "core/scratch.h"
#include "gen/settlement/byways.h"
#include "gen/settlement/lanes.h"

static const double GRID_M = 4000; /* Shared discs are centred on a cubic grid of this spacing. */
static const double LARGEST_SHARING_M = 2200;
/* Roads are refined this far, which leaves a tile one or two small steps to take. */
static const double PREPARED_DETAIL_M = 8 * WS_ROAD_FINEST_M;

bool ws_locality_shared_disc(const ws_planet *planet, ws_ground_disc disc, ws_ground_disc *shared,
                             uint64_t *key)
{
    ws_vec3 at = ws_vec3_scale(disc.centre, ws_planet_radius_m(planet) / GRID_M);
    int64_t x = ws_floor(at.x + 0.5), y = ws_floor(at.y + 0.5), z = ws_floor(at.z + 0.5);
    *key = ws_seed_nth(ws_seed_at(0, x, y), z);
    /* No point is as far as one spacing from its nearest on the grid. */
    *shared = (ws_ground_disc){ws_vec3_unit((ws_vec3){(double)x, (double)y, (double)z}),
                               GRID_M + LARGEST_SHARING_M};
    return disc.radius_m <= LARGEST_SHARING_M;
}

ws_status ws_locality_find(ws_arena *arena, const ws_planet *planet, const ws_road_network *network,
                           ws_ground_disc disc, bool with_lanes, ws_locality *out)
{
    ws_road_network cached = *network;
    cached.cache = &(ws_waypoint_cache){{0}};
    *out = (ws_locality){0};
    ws_ground_disc wider = {disc.centre, disc.radius_m + WS_PLACE_REACH_M};
    ws_status status =
        ws_places_within(arena, planet, &cached, ws_degree_box_around(planet, wider), &out->places);
    if (status != WS_OK || !with_lanes)
        return status;
    ws_road_network parts[2];
    status = ws_lanes_near(arena, planet, &cached, disc, &parts[0]);
    if (status == WS_OK)
        status = ws_byways_near(arena, planet, &cached, disc, &parts[1]);
    if (status != WS_OK)
        return status;
    ws_trunk_road *roads = WS_NEW(arena, ws_trunk_road, parts[0].road_count + parts[1].road_count);
    out->lanes.roads = roads;
    for (int32_t n = 0; roads && n < WS_COUNT(parts); n++)
        for (int32_t i = 0; i < parts[n].road_count; i++)
            roads[out->lanes.road_count++] = parts[n].roads[i];
    return roads ? WS_OK : WS_ERR_MEMORY;
}

static void *copy_of(ws_arena *arena, const void *from, size_t size)
{
    void *copy = WS_NEW(arena, ws_vec3, size / sizeof(ws_vec3) + 1);
    return copy && size > 0 ? memcpy(copy, from, size) : copy;
}

/* Appends a road for each run of this one that is near the disc, with that run as its waypoints. */
static bool prepare(ws_arena *arena, ws_arena *scratch, const ws_planet *planet, ws_trunk_road road,
                    ws_ground_disc disc, ws_buffer *roads)
{
    ws_buffer list = ws_buffer_make(scratch);
    if (ws_road_trace(scratch, planet, &road, &disc, PREPARED_DETAIL_M, &list) != WS_OK)
        return false;
    const ws_road_run *runs = (const void *)list.data;
    for (size_t i = 0; i < list.size / sizeof *runs; i++) {
        road.waypoint_count = runs[i].count;
        road.waypoints = copy_of(arena, runs[i].points, (size_t)runs[i].count * sizeof(ws_vec3));
        if (!road.waypoints)
            return false;
        ws_buffer_write(roads, &road, sizeof road);
    }
    return !roads->failed;
}

ws_status ws_locality_generate(ws_arena *arena, const ws_planet *planet,
                               const ws_road_network *network, ws_ground_disc disc,
                               ws_locality *out)
{
    ws_arena scratch = ws_scratch_beside(arena);
    ws_buffer roads = ws_buffer_make(&scratch);
    ws_locality found;
    ws_status status = ws_locality_find(&scratch, planet, network, disc, true, &found);
    for (int32_t i = 0; status == WS_OK && i < found.lanes.road_count; i++)
        if (!prepare(arena, &scratch, planet, found.lanes.roads[i], disc, &roads))
            status = WS_ERR_MEMORY;
    if (status == WS_OK) {
        size_t size = (size_t)found.places.count * sizeof(ws_surface_place);
        *out = (ws_locality){{copy_of(arena, found.places.places, size), found.places.count},
                             {copy_of(arena, roads.data, roads.size),
                              (int32_t)(roads.size / sizeof(ws_trunk_road))}};
        status = out->places.places && out->lanes.roads ? WS_OK : WS_ERR_MEMORY;
    }
    ws_scratch_free(arena, &scratch);
    return status;
}
