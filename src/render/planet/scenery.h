/* A planet's scenery in its own colours: as models, and as seen from above. */
#ifndef WS_RENDER_PLANET_SCENERY_H
#define WS_RENDER_PLANET_SCENERY_H

#include "gen/planet/ground/scenery.h"
#include "render/planet/height_buffer.h"
#include "render/planet/style.h"

/* The temperatures between which taiga turns to forest, and forest to jungle. */
#define WS_FOREST_START_K 274.0F
#define WS_FOREST_FULL_K 284.0F
#define WS_JUNGLE_START_K 289.0F
#define WS_JUNGLE_FULL_K 298.0F

/* Single trees fade in between these sizes of pixel. */
#define WS_FAINTEST_TREES_M 1.55
#define WS_CLEAREST_TREES_M 1.3

/* A unit vector's place, in pixels from the picture's top left corner. */
static inline ws_vec2 ws_frame_pixel(const ws_ground_frame *frame, ws_vec3 point)
{
    return ws_vec2_add(ws_map_place(frame->grid, point), (ws_vec2){0.5, 0.5});
}

/* The size of the picture's pixels at a unit vector. */
static inline double ws_frame_pixel_m(const ws_ground_frame *frame, ws_vec3 point)
{
    return ws_map_pixel(frame->grid, (float)sqrt(point.x * point.x + point.y * point.y)) * 1000.0 *
           frame->style->planet->traits.radius_km;
}

/* The parameters of an item's model, for ws_scenery_generate or a link to /prop. */
ws_scenery_params ws_scenery_params_of(const ws_planet_style *style, const ws_scenery_item *item);

/* An item as it looks from above, at a place in pixels. */
ws_crown ws_crown_of(const ws_planet_style *style, const ws_scenery_item *item, ws_vec2 centre,
                     double pixel_m);

/* Draws trees, bushes and stones into a frame's height buffer, if its pixels are small enough. */
ws_status ws_scenery_draw_from_above(ws_arena *arena, const ws_ground_frame *frame);

#endif
