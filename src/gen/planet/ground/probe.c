#include "gen/planet/ground/probe.h"

/* A broad valley grows between these shares of a stream's length from its spring. */
static const float GROWTH_START = 0.15F, GROWTH_FULL = 0.65F;

ws_probe *ws_probe_make(ws_arena *arena, const ws_planet *planet)
{
    ws_probe *p = ws_rows_alloc(arena, 1, sizeof *p);
    if (!p)
        return NULL;
    p->atlas = planet->atlas;
    memset(p->levels, 0, sizeof p->levels);
    memset(p->growth, 0, sizeof p->growth);
    ws_map_grid grid = {WS_POINTS, .width = WS_PROBE_PLACES, .height = 1, .points = p->points};
    return ws_map_coords_make(arena, &grid, 1, &p->coords) == WS_OK ? p : NULL;
}

void ws_probe_place(ws_probe *p, int32_t first, const ws_stream_node course[WS_COURSE_NODES],
                    double stream_length)
{
    float per_run = 1 / ((GROWTH_FULL - GROWTH_START) * (float)stream_length);
    for (int32_t k = 0; k < WS_PROFILE_STEPS; k++) {
        p->points[first + k] = course[k].point;
        p->levels[first + k] = course[k].level;
        p->growth[first + k] =
            ws_clampf(course[k].run * per_run - GROWTH_START / (GROWTH_FULL - GROWTH_START), 0, 1);
    }
}
