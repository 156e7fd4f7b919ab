#include "gen/planet/ground/probe.h"

/* A broad valley grows between these shares of a stream's length from its spring. */
static const float GROWTH_START = 0.15F, GROWTH_FULL = 0.65F;

ws_ground_probe *ws_probe_make(ws_arena *arena, const ws_planet *planet, int32_t courses)
{
    ws_ground_probe *p = ws_rows_alloc(arena, 1, sizeof *p);
    if (!p)
        return NULL;
    p->atlas = planet->atlas;
    memset(p->levels, 0, sizeof p->levels);
    memset(p->growth, 0, sizeof p->growth);
    ws_map_grid grid = {WS_POINTS, .width = courses * WS_PROFILE_STEPS, .height = 1};
    return ws_map_coords_make(arena, &grid, 1, &p->coords) == WS_OK ? p : NULL;
}

void ws_probe_place(ws_ground_probe *p, int32_t first, const ws_reach *reach,
                    const ws_stream_course *course, double stream_length)
{
    const float span = GROWTH_FULL - GROWTH_START;
    float per_run = 1 / (span * (float)stream_length);
    float from = reach->from.run * per_run - GROWTH_START / span;
    float to = reach->to.run * per_run - GROWTH_START / span;
    float from_level = reach->from.level, to_level = reach->to.level;
    for (int32_t k = 0; k < WS_PROFILE_STEPS; k++) {
        p->levels[first + k] = ws_course_lerp(from_level, to_level, k);
        p->growth[first + k] = ws_clampf(ws_course_lerp(from, to, k), 0, 1);
    }
    ws_point_block *block = ws_map_block(&p->coords, first, 0);
    for (int32_t k = 0, at = first % WS_MAX_LANES; k < WS_PROFILE_STEPS; k++) {
        block->x[at + k] = course->x[k];
        block->y[at + k] = course->y[k];
        block->z[at + k] = course->z[k];
    }
}
