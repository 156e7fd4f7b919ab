/* Which of the stars around one star share a lane with it. */
#ifndef WS_GEN_TRAVEL_LENS_SIMD_H
#define WS_GEN_TRAVEL_LENS_SIMD_H

#include "core/kernel.h"
#include "gen/travel/atlas.h"

/* Part of a crowd. */
typedef struct ws_run {
    int32_t first, end;
} ws_run;

typedef struct ws_lens_query {
    const ws_crowd *source; /* It may be the atlas's own crowd, as one run. */

    int32_t run_count;
    float x, y;    /* The star. */
    float reach;   /* The runs hold every star that is this near to it. */
    bool downward; /* Only lanes that go down, or level to the right, are wanted. */
} ws_lens_query;

/*
 * Fills atlas->exits with the lanes within reach, and says whether there can be none longer. The
 * atlas must have room for all the runs.
 */
WS_KERNEL_DECLARE(bool, ws_lens_lanes,
                  (ws_atlas * atlas, const ws_lens_query *query, const ws_run *runs,
                   int32_t *count));

/* Adds those of a page's stars that, once shifted, lie in a box. The crowd must have room for all.
 */
WS_KERNEL_DECLARE(void, ws_lens_gather,
                  (ws_crowd * crowd, const ws_page *page, ws_spot shift, ws_spot least,
                   ws_spot most));

#endif
