/* The rock under each cell, before the sea is filled. */
#ifndef WS_GEN_PLANET_CRUST_H
#define WS_GEN_PLANET_CRUST_H

#include "core/kernel.h"
#include "gen/planet/stages.h"

/* The units of crust and uplift are such that an ocean floor is about 1 below a continent. */
typedef struct ws_cell_rock {
    float crust;  /* With uplift, it decides what floods. */
    float uplift; /* Positive in ranges; negative in trenches and rifts. */
    float hills;  /* Old, worn ranges. */
    float share;  /* The cell's, kept at hand for finding the sea level. */
} ws_cell_rock;

/* Also sets each cell's plate and stress, and starts its extras. */
WS_KERNEL_DECLARE(void, ws_planet_raise_crust,
                  (ws_planet * planet, ws_cell_rock *rocks, ws_cell_extras *extras));

#endif
