/* The stars that are bright enough to draw one by one. */
#ifndef WS_RENDER_GALAXY_SPARKS_H
#define WS_RENDER_GALAXY_SPARKS_H

#include "render/galaxy/film.h"

/* A star as the camera sees it. Lengths are in pixels. */
typedef struct ws_spark {
    ws_star_key key;
    float prominence; /* Its brightness over that of the faintest star drawn there. */
    int32_t x, y;     /* Its pixel, from the block's corner. */
    float within_x, within_y;
    float core, reach; /* The radii of its bright centre and of all its light. */
    float spikes;      /* Their brightness, as a share of the centre's. */
    ws_rgb light;      /* At its centre. */
} ws_spark;

typedef struct ws_sparks {
    ws_spark *items;
    int32_t count;
    float halo; /* Its brightness around each, as a share of the centre's. */
    struct ws_spark_span *spans;
} ws_sparks;

/* Every star of more than the least prominence (1 for all) whose light may reach the block. */
ws_status ws_sparks_find(ws_arena *arena, const ws_galaxy *galaxy, const ws_patch *block,
                         float least_prominence, ws_sparks *out);

/* Fills in the spans, for a block of the film's size. */
ws_status ws_sparks_line_up(ws_arena *arena, ws_sparks *sparks);

/* The rest is for the kernels. */

enum {
    WS_SPARK_BATCH = 512
};

/* How a zoom turns prominence into an image. */
typedef struct ws_optics {
    float gain, size, halo, least_reach, farthest_reach;
} ws_optics;

typedef struct ws_spark_batch {
    int32_t count;
    float prominence[WS_SPARK_BATCH], glare[WS_SPARK_BATCH];
    int32_t colour[WS_SPARK_BATCH];
    /* These are found from those, and are as in a ws_spark. */
    float core[WS_SPARK_BATCH], reach[WS_SPARK_BATCH], spikes[WS_SPARK_BATCH];
    float light[3][WS_SPARK_BATCH];
} ws_spark_batch;

/* The pixels whose centres are within a spark's reach, from the block's corner. */
typedef struct ws_spark_span {
    int16_t top, bottom, left, right;
    int32_t spark;
} ws_spark_span;

WS_KERNEL_DECLARE(void, ws_sparks_focus, (const ws_optics *optics, ws_spark_batch *batch));

/* Adds their light to the film. They must have been lined up. */
WS_KERNEL_DECLARE(void, ws_sparks_expose, (const ws_sparks *sparks, ws_film *film));

#endif
