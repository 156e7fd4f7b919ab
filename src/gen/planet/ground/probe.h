/* A probe measures the ground along streams, as it would be without their narrow valleys. */
#ifndef WS_GEN_PLANET_GROUND_PROBE_H
#define WS_GEN_PLANET_GROUND_PROBE_H

#include "gen/planet/ground/streams.h"

enum {
    WS_PROBE_COURSES = 32,
    WS_PROBE_PLACES = WS_PROBE_COURSES * WS_PROFILE_STEPS
};

/* In steps: water stays this far below the probed ground, for the hollows between the places. */
#define WS_PROBE_FREEBOARD 0.2F

typedef struct ws_probe {
    ws_ground_row ground;
    _Alignas(WS_CACHE_LINE) ws_row levels; /* As planned, in steps. */
    ws_row growth;   /* From 0 to 1: how far the broad valley has grown since the spring. */
    ws_row ceilings; /* The result: the highest that water may stand, in steps. */
    ws_vec3 points[WS_PROBE_PLACES];
    ws_map_coords coords;
    const ws_planet_atlas *atlas;
} ws_probe;

/* NULL without memory. */
ws_probe *ws_probe_make(ws_arena *arena, const ws_planet *planet);

/* Sets WS_PROFILE_STEPS places from `first`, along a part of a stream of the given length. */
void ws_probe_place(ws_probe *probe, int32_t first, const ws_stream_node course[WS_COURSE_NODES],
                    double stream_length);

/* Measures the first `count` places, with the detail that shows at a spacing in radii. */
WS_KERNEL_DECLARE(void, ws_probe_measure, (ws_probe * probe, int32_t count, double spacing));

/* In a lake, the ceiling is the lake's surface. */
static inline bool ws_probe_in_lake(const ws_probe *probe, int32_t place)
{
    return probe->ground.lake[place] > 0;
}

#endif
