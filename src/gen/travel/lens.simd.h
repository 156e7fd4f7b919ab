/* Which of the stars around a star share a lane with it. */
#ifndef WS_GEN_TRAVEL_LENS_SIMD_H
#define WS_GEN_TRAVEL_LENS_SIMD_H

#include "core/kernel.h"
#include "gen/travel/atlas.h"

enum {
    WS_LENS_MAX_RANGES = 9
};

/* Part of a list of stars. */
typedef struct ws_batch_range {
    int32_t first, end;
} ws_batch_range;

typedef struct ws_lens_query {
    const ws_nearby_stars *source;
    ws_batch_range ranges[WS_LENS_MAX_RANGES]; /* The candidates. */
    int32_t range_count, candidate_count;
    float x, y;  /* The star. */
    float reach; /* The ranges hold every star that is this near to it. */

    int32_t first_lane; /* Where to put its lanes. There must be room for one to each candidate. */
    int32_t lane_count;
    bool complete; /* Whether there can be no lane longer than the reach. */
} ws_lens_query;

/* Each list needs room for all the queries' candidates, and WS_MAX_LANES more for each query. */
typedef struct ws_lens_scratch {
    float *x, *y, *bulges, *keys;
    ws_node *nodes;
} ws_lens_scratch;

/*
 * Finds the lanes within reach for up to WS_LANE_BATCH stars, nearest first. With downward, only
 * those that go down, or level to the right, are wanted.
 */
WS_KERNEL_DECLARE(void, ws_lens_lanes,
                  (ws_lens_query *const *queries, int32_t count, bool downward,
                   const ws_lens_scratch *scratch, ws_lane_edge *lanes));

/* Adds those of a sector's stars that, once shifted, lie in a box. The batch must have room for
 * all.
 */
WS_KERNEL_DECLARE(void, ws_lens_gather,
                  (ws_nearby_stars * batch, const ws_cached_sector *cached, ws_offset shift,
                   ws_offset least, ws_offset most));

/* Numbers the cell of each star in a padded batch, row by row. It writes whole vectors. */
WS_KERNEL_DECLARE(void, ws_lens_cells,
                  (const ws_nearby_stars *batch, float shift, float cells_per_step, int32_t columns,
                   int32_t *out));

#endif
