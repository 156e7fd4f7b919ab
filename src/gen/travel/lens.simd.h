/* Which of the stars around one star share a lane with it. */
#ifndef WS_GEN_TRAVEL_LENS_SIMD_H
#define WS_GEN_TRAVEL_LENS_SIMD_H

#include "core/kernel.h"
#include "gen/travel/atlas.h"

/* Part of a batch. */
typedef struct ws_batch_range {
    int32_t first, end;
} ws_batch_range;

typedef struct ws_lens_query {
    const ws_nearby_stars *source; /* It may be the atlas's own batch, as one range. */

    int32_t range_count;
    float x, y;    /* The star. */
    float reach;   /* The ranges hold every star that is this near to it. */
    bool downward; /* Only lanes that go down, or level to the right, are wanted. */
} ws_lens_query;

/*
 * Fills atlas->edges with the lanes within reach, and says whether there can be none longer. The
 * atlas must have room for all the ranges.
 */
WS_KERNEL_DECLARE(bool, ws_lens_lanes,
                  (ws_atlas * atlas, const ws_lens_query *query, const ws_batch_range *ranges,
                   int32_t *count));

/* Adds those of a sector's stars that, once shifted, lie in a box. The batch must have room for
 * all.
 */
WS_KERNEL_DECLARE(void, ws_lens_gather,
                  (ws_nearby_stars * batch, const ws_cached_sector *cached, ws_offset shift,
                   ws_offset least, ws_offset most));

#endif
