/* A probe measures the ground along streams, as it would be without their narrow valleys. */
#ifndef WS_GEN_PLANET_GROUND_PROBE_H
#define WS_GEN_PLANET_GROUND_PROBE_H

#include "gen/planet/ground/courses.h"

enum {
    WS_PROBE_COURSES = 32
};

/* In steps: water stays this far below the probed ground, for the hollows between the places. */
#define WS_PROBE_FREEBOARD 0.2F

typedef struct ws_ground_probe {
    ws_ground_row ground;
    _Alignas(WS_CACHE_LINE) ws_row levels; /* As planned, in steps. */
    ws_row growth;   /* The valley's depth: 0 at the spring, and 1 for the broad valley in full. */
    ws_row ceilings; /* The result: the highest that water may stand, in steps. In a lake, its
                        level. */
    ws_map_coords coords;
    const ws_planet_atlas *atlas;
} ws_ground_probe;

/* With room for up to WS_PROBE_COURSES courses; NULL without memory. */
ws_ground_probe *ws_probe_make(ws_arena *arena, const ws_planet *planet, int32_t courses);

/* Sets WS_PROFILE_STEPS places from `first`, along all or part of a stream of the given length. */
void ws_probe_place(ws_ground_probe *probe, int32_t first, const ws_reach *reach,
                    const ws_stream_course *course, double stream_length);

/* Measures the first `count` places, with the detail that shows at a spacing in radii. */
WS_KERNEL_DECLARE(void, ws_probe_measure, (ws_ground_probe * probe, int32_t count, double spacing));

#endif
