/*
 * The stars that are bright enough to draw one by one. Every one is a real star of its sector. A
 * star's rank (gen/galaxy/slot.h) is lower the brighter it is, and each zoom draws ranks up to a
 * limit. The lowest ranks belong to one star for each node of a quadtree, so a distant view
 * visits a few nodes rather than millions of sectors.
 */
#ifndef WS_RENDER_GALAXY_STAR_SPRITES_H
#define WS_RENDER_GALAXY_STAR_SPRITES_H

#include "render/galaxy/hdr.h"

/* A star on the screen. Lengths are in pixels. */
typedef struct ws_star_sprite {
    ws_star_key key;
    float prominence; /* Its brightness over that of the faintest star drawn there. */
    int32_t x, y;     /* Its pixel, from the block's corner. */
    float within_x, within_y;
    float core, reach; /* The radii of its bright centre and of all its light. */
    float spikes;      /* Their brightness, as a share of the centre's. */
    ws_rgb light;      /* At its centre. */
} ws_star_sprite;

typedef struct ws_star_sprites {
    ws_star_sprite *items;
    int32_t count;
    float halo; /* Its brightness around each, as a share of the centre's. */
    struct ws_star_bounds *bounds;
} ws_star_sprites;

/* Every star of more than the least prominence (1 for all) whose light may reach the block. */
ws_status ws_star_sprites_find(ws_arena *arena, const ws_galaxy *galaxy,
                               const ws_galaxy_rect *block, float min_prominence,
                               ws_star_sprites *out);

/* Fills in the bounds, in the order in which they are drawn. */
ws_status ws_star_sprites_sort(ws_arena *arena, ws_star_sprites *sprites);

/* The rest is for the kernels. */

enum {
    WS_STAR_BATCH = 512
};

/* The point spread function: how a zoom turns prominence into an image. */
typedef struct ws_point_spread {
    float gain, size, halo, min_reach, max_reach;
} ws_point_spread;

typedef struct ws_star_batch {
    int32_t count;
    float prominence[WS_STAR_BATCH], glare[WS_STAR_BATCH];
    int32_t colour[WS_STAR_BATCH];
    /* The outputs, as in a ws_star_sprite. */
    float core[WS_STAR_BATCH], reach[WS_STAR_BATCH], spikes[WS_STAR_BATCH];
    float light[3][WS_STAR_BATCH];
} ws_star_batch;

/* The pixels whose centres are within a sprite's reach, from the block's corner. */
typedef struct ws_star_bounds {
    int16_t top, bottom, left, right;
    int32_t sprite;
} ws_star_bounds;

WS_KERNEL_DECLARE(void, ws_star_sprites_measure,
                  (const ws_point_spread *spread, ws_star_batch *batch));

/* Adds their light to the band. They must have been sorted. */
WS_KERNEL_DECLARE(void, ws_star_sprites_add, (const ws_star_sprites *sprites, ws_hdr_band *band));

#endif
