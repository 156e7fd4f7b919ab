/* Who holds each of a row of points. */
#ifndef WS_RENDER_TRAVEL_OWNERSHIP_SIMD_H
#define WS_RENDER_TRAVEL_OWNERSHIP_SIMD_H

#include "core/kernel.h"
#include "gen/faction/territory.h"

enum {
    WS_FRONTIER = -1
};

/* The seats of a block of cells, row by row. Each has its owner's number in owner.x. */
typedef struct ws_seat_grid {
    bool blocs;
    uint64_t warp_seed;
    double min_warp_ly; /* Wiggles smaller than this would not show. */
    int32_t left, top, columns, rows;
    ws_seat *seats; /* With no reach where there is none. */
} ws_seat_grid;

/* A lead is over all other owners and the frontier, so it is 0 on any border. Each list
 * needs room for a vector's worth more than count. */
WS_KERNEL_DECLARE(void, ws_ownership_row,
                  (const ws_seat_grid *grid, ws_vec2 first, double step_ly, int32_t count,
                   int32_t *owners, float *leads));

#endif
