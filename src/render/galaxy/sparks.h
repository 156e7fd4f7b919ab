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
    float core, reach;  /* The radii of its bright centre and of all its light. */
    float halo, spikes; /* Their brightness, as shares of the centre's. */
    ws_rgb light;       /* At its centre. */
} ws_spark;

typedef struct ws_sparks {
    ws_spark *items;
    int32_t count;
} ws_sparks;

/* Every star of more than the least prominence (1 for all) whose light may reach the block. */
ws_status ws_sparks_find(ws_arena *arena, const ws_galaxy *galaxy, const ws_patch *block,
                         float least_prominence, ws_sparks *out);

/* Adds their light to the film. */
WS_KERNEL_DECLARE(void, ws_sparks_expose, (const ws_sparks *sparks, ws_film *film));

#endif
