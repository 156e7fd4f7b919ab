/* The parts that buildings are put together from. Those that return a height give their top's. */
#ifndef WS_GEN_BUILDING_PARTS_H
#define WS_GEN_BUILDING_PARTS_H

#include "core/maths.h"
#include "gen/building/model.h"

enum {
    WS_STONE = 0xB4AEA2,
    WS_METAL = 0xAEB6BE,
    WS_DARK_METAL = 0x5C6270,
    WS_WOOD = 0x8A6040,
    WS_CHIMNEY_BRICK = 0xA0604C,
    WS_GOLD = 0xE8B848,
    WS_WHITE = 0xF2EEE4,
    WS_SNOW = 0xE6EEF4
};

static inline float ws_rect_width(ws_rect r)
{
    return r.right - r.left;
}

static inline float ws_rect_depth(ws_rect r)
{
    return r.back - r.front;
}

static inline float ws_rect_narrow(ws_rect r)
{
    return ws_minf(ws_rect_width(r), ws_rect_depth(r));
}

/* A square about the middle of r. */
static inline ws_rect ws_rect_core(ws_rect r, float half)
{
    return ws_rect_about((r.left + r.right) / 2, (r.front + r.back) / 2, half, half);
}

/* To the half metre, which is a whole pixel. */
static inline float ws_snap(double metres)
{
    return (float)ws_floor(2 * metres + 0.5) / 2;
}

static inline ws_solid_material ws_wall_material(const ws_model *model, ws_finish finish)
{
    return (ws_solid_material){model->building->wall_colour, finish};
}

static inline ws_solid_material ws_roof_material(const ws_model *model, ws_finish finish)
{
    return (ws_solid_material){model->building->roof_colour, finish};
}

static inline bool ws_model_chance(ws_model *model, double probability)
{
    return ws_rng_chance(&model->rng, probability);
}

void ws_part_add(ws_model *model, ws_solid solid);
void ws_part_clutter(ws_model *model, ws_solid solid);

/* A thin post, such as an aerial. */
void ws_part_post(ws_model *model, float x, float y, float low, float high,
                  ws_solid_material material);

/* Walls with windows under a flat top. From the ground, they reach down to the footing. */
void ws_part_walls(ws_model *model, ws_rect plan, float low, float high, bool round);

float ws_part_drum(ws_model *model, ws_rect plan, float low, float high, ws_solid_material wall,
                   ws_solid_material roof);

/* pitch is in pixels of rise to a metre; 1, 2 and 3 give clean lines. */
float ws_part_gable(ws_model *model, ws_rect plan, float low, bool ridge_across, float pitch);
float ws_part_hip(ws_model *model, ws_rect plan, float low, float pitch);
float ws_part_spire(ws_model *model, ws_rect plan, float low, float height, bool round);
float ws_part_dome(ws_model *model, ws_rect plan, float low, ws_solid_material material);
void ws_part_battlements(ws_model *model, ws_rect plan, float low, uint32_t colour);
void ws_part_flag(ws_model *model, ws_rect under, float low);

/* Roofs a wing as the building's facts say. */
float ws_part_roof(ws_model *model, ws_rect plan, float low, bool ridge_across);

/* Chimneys, tanks, aerials and the like. */
void ws_clutter_pitched(ws_model *model, ws_rect plan, float eaves, float ridge, bool ridge_across);
void ws_clutter_flat(ws_model *model, ws_rect plan, float level);

/* Awnings, porches and balconies. */
void ws_clutter_front(ws_model *model, ws_rect plan, float height);

/* Whole buildings of the types that are not plain wings. */
void ws_model_add_temple(ws_model *model, ws_rect plan, float height);
void ws_model_add_hall(ws_model *model, ws_rect plan, float height);
void ws_model_add_keep(ws_model *model, ws_rect plan, float height);
void ws_model_add_windmill(ws_model *model, ws_rect plan, float height);

#endif
