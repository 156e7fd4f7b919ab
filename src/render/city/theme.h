/* The colours of a city's map, as 0xRRGGBB. */
#ifndef WS_RENDER_CITY_THEME_H
#define WS_RENDER_CITY_THEME_H

#include <worldseed/city.h>

#include "core/colour.h"
#include "core/vector.h"

/* The tech levels from which a town looks different. */
enum {
    WS_MOTOR_BOAT_TECH_LEVEL = 7,
    WS_ASPHALT_TECH_LEVEL = 8, /* And cars, in place of carts. */
    WS_HOVER_TECH_LEVEL = 13
};

#define WS_LAMP_SPACING_M 26.0

/* Lamps stand along streets with buildings, on bridges, and all over the centre. */
static inline bool ws_road_has_lamps(const ws_city *city, const ws_city_road *road)
{
    const double centre_m = 150;
    return road->lot_count > 0 || road->bridge ||
           ws_vec2_length(city->nodes[road->from]) < centre_m;
}

/* What the isometric picture and the 3D model both build. */
enum {
    WS_WALL_STONE = 0xC4BCAC,
    WS_PIER_PILE = 0x5C4430,
    WS_FOUNTAIN_WATER = 0x68B8E0,
    WS_STREET_LAMP = 0xFFE8A8,
    WS_DARK_GLASS = 0x485878
};

static inline uint32_t ws_pier_colour(const ws_city *city)
{
    const uint32_t concrete = 0xBCBAB4, planks = 0xB08858;
    return city->params.tech_level >= WS_ASPHALT_TECH_LEVEL ? concrete : planks;
}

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
