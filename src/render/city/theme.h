/* The colours of a city's map, as 0xRRGGBB. */
#ifndef WS_RENDER_CITY_THEME_H
#define WS_RENDER_CITY_THEME_H

#include <worldseed/city.h>

/* The tech levels from which a town looks different. */
enum {
    WS_MOTOR_BOAT_TECH_LEVEL = 7,
    WS_ASPHALT_TECH_LEVEL = 8, /* And cars, in place of carts. */
    WS_HOVER_TECH_LEVEL = 13
};

#include "core/colour.h"

typedef struct ws_city_theme {
    uint32_t land, heights, woods, tree, park, garden;
    uint32_t town, road, highway, ink, paper;
    uint32_t shallows, deeps;
    uint32_t crops[WS_CITY_CROPS];
} ws_city_theme;

/* As pixel art has them, stronger than on a map. */
extern const uint32_t ws_crop_colours[WS_CITY_CROPS];

ws_city_theme ws_city_theme_of(const ws_city *city);

/* A roof as the sky sees it: weathered, and less colourful than its sprite. */
uint32_t ws_aerial_roof_colour(const ws_building *building, uint32_t colour);

#endif
