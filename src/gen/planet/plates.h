/* A plate is the ground nearest its centre, once space has been bent by noise. */
#ifndef WS_GEN_PLANET_PLATES_H
#define WS_GEN_PLANET_PLATES_H

#include "core/kernel.h"
#include "gen/planet/sphere.h"

enum {
    WS_PLATE_BEND_BATCH = 272
};

void ws_planet_scatter_plates(ws_planet *planet);

/* Bends up to WS_PLATE_BEND_BATCH points in place. The arrays must be filled to whole vectors. */
WS_KERNEL_DECLARE(void, ws_planet_bend,
                  (const ws_planet *planet, float *x, float *y, float *z, int32_t count));

/* How plate a turns as seen from plate b, and the direction from its centre to b's. */
typedef struct ws_plate_motion {
    ws_vec3 spin, towards;
} ws_plate_motion;

ws_plate_motion ws_plate_motion_between(const ws_planet *planet, int32_t a, int32_t b);

/* How fast two plates close at a bent point, from about -1 to 1. */
double ws_planet_convergence(const ws_planet *planet, int32_t a, int32_t b, ws_vec3 point);

/* The three nearest plates to each of a batch of bent points, and their distances less reach. */
typedef struct ws_plate_ranks {
    int32_t plate[3][WS_PLATE_BEND_BATCH];
    float distance[3][WS_PLATE_BEND_BATCH];
    float buoyancy[WS_PLATE_BEND_BATCH]; /* Of all the plates nearby, blended. */
} ws_plate_ranks;

WS_KERNEL_DECLARE(void, ws_planet_rank_plates,
                  (const ws_planet *planet, const float *x, const float *y, const float *z,
                   int32_t count, ws_plate_ranks *out));

#endif
