/* What the city and the renderers need of a building beyond its public facts. */
#ifndef WS_GEN_BUILDING_PLAN_H
#define WS_GEN_BUILDING_PLAN_H

#include <worldseed/building.h>

/* A rectangle of the footprint under one roof, in whole metres. */
typedef struct ws_wing {
    int32_t left, front, right, back;
    bool ridge_across; /* The ridge runs back from the street, not along it. */
} ws_wing;

enum {
    WS_MAX_WINGS = 3
};

/* The main range comes first; the others start at its back wall. Returns their count. */
int32_t ws_building_wings(const ws_building *building, ws_wing out[WS_MAX_WINGS]);

/* ws_building_generate for parameters that are known to be valid. */
ws_building ws_building_plan(const ws_building_params *params);

/* The style of a building of that climate, age and height. */
ws_building_style ws_building_pick_style(uint64_t seed, ws_climate climate, int32_t tech_level,
                                         int32_t storeys);

/* The most storeys that builders of this tech level manage. */
int32_t ws_building_storey_limit(int32_t tech_level);

/* The style's roof, and the colours of its walls and roof. */
void ws_building_apply_style(ws_building *building);

static inline bool ws_style_is_modern(ws_building_style style)
{
    return style >= WS_STYLE_CONCRETE;
}

#endif
