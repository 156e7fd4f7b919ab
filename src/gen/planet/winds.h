/* The winds of a planet's two seasons, and what happens to the air that they bring to each cell. */
#ifndef WS_GEN_PLANET_WINDS_H
#define WS_GEN_PLANET_WINDS_H

#include "core/kernel.h"
#include "gen/planet/stages.h"

enum {
    WS_SEASONS = 2
};

/* The moisture and the heat of the first season, and then those of the second. */
typedef float ws_air __attribute__((vector_size(16), aligned(4)));

/* The air over a cell is a mix of that over two neighbours, changed by the ground between. */
typedef struct ws_inflow {
    ws_air weights[2], added;
    int32_t from[WS_SEASONS][2];
} ws_inflow;

/* Each array has room for WS_MAX_LANES more than the cells. */
typedef struct ws_weather {
    ws_inflow *inflows;
    ws_air *airs;
    float *falls[WS_SEASONS]; /* Rain for each unit of moisture. */
    float land_moisture;      /* What the air over land starts with. */
} ws_weather;

/* Sets the cells' winds, and fills the arrays. The air is as it would be with no wind. */
WS_KERNEL_DECLARE(void, ws_planet_plan_winds, (ws_planet * planet, const ws_weather *out));

#endif
