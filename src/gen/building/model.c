/* Stacking a building: footprint, storeys and setbacks, then roof, then clutter. */
#include "gen/building/facade.h"
#include "gen/building/parts.h"

static void choose_paints(ws_model *model)
{
    static const uint32_t trims[] = {
        [WS_STYLE_TIMBER] = 0x80583C,      [WS_STYLE_LOG] = 0xE8DCC0,
        [WS_STYLE_ADOBE] = 0x7A5236,       [WS_STYLE_BAMBOO] = 0x6A4A2C,
        [WS_STYLE_BRICK] = 0xEEE6D4,       [WS_STYLE_STUCCO] = WS_WHITE,
        [WS_STYLE_CLAPBOARD] = WS_WHITE,   [WS_STYLE_CONCRETE] = 0xE8E6E0,
        [WS_STYLE_GLASS] = 0xC8D0D8,       [WS_STYLE_FUTURE] = 0xDCE4EC,
        [WS_STYLE_HABITAT] = WS_DARK_METAL};
    static const uint32_t accents[] = {0xC8483C, 0x3C7C9C, 0x4C8C5C, 0xD89838,
                                       0x3C7C9C, 0x9C4050, 0x389890, 0x4C8C5C};
    static const uint32_t neons[] = {0x40D8E8, 0x40D8E8, 0xF060B0, 0xF8A040,
                                     0x40D8E8, 0x90E070, 0xA080F8, 0xF8A040};
    const ws_building *b = model->building;
    int32_t pick = ws_rng_below(&model->rng, WS_COUNT(accents));
    model->trim = b->zone == WS_ZONE_CIVIC && b->style == WS_STYLE_TIMBER ? trims[WS_STYLE_BRICK]
                                                                          : trims[b->style];
    model->accent = b->style >= WS_STYLE_FUTURE ? neons[pick] : accents[pick];
    model->glass = b->style == WS_STYLE_GLASS     ? b->wall_colour
                   : b->style <= WS_STYLE_BAMBOO  ? 0x4C5468
                   : ws_style_is_modern(b->style) ? 0x5488AC
                                                  : 0x587898;
}

static void add_band(ws_model *model, ws_rect plan, float level, bool round)
{
    const ws_building *b = model->building;
    bool neon = b->style == WS_STYLE_FUTURE;
    if (!round && b->style != WS_STYLE_BRICK && b->style != WS_STYLE_STUCCO)
        return;
    ws_solid band = ws_solid_box(ws_rect_inset(plan, -0.5F, -0.5F), level - 2, level - 1,
                                 ws_plain(neon ? WS_WHITE : model->trim), ws_plain(model->trim));
    band.round = round;
    band.fine = true;
    ws_part_clutter(model, band);
}

/* One mass, whose upper floors may step in. Returns the top one's plan. */
static ws_rect add_tiers(ws_model *model, ws_rect plan)
{
    const ws_building *b = model->building;
    bool round = b->footprint == WS_FOOTPRINT_ROUND,
         lopsided = !round && ws_model_chance(model, b->storeys < 8 ? 1 : 0.3);
    bool podium = b->storeys > 9 && ws_model_chance(model, 0.5);
    int32_t storey = 0;
    for (int32_t tier = 0; tier < b->setbacks; tier++) {
        int32_t left = b->storeys - storey,
                floors = tier == 0 && podium
                             ? 3
                             : (int32_t)(left * ws_rng_range(&model->rng, 0.45, 0.7));
        floors = ws_clampi(floors, 1, left - (b->setbacks - tier));
        ws_part_walls(model, plan, (float)(storey * WS_STOREY_PX),
                      (float)((storey + floors) * WS_STOREY_PX + 1), round);
        storey += floors;
        add_band(model, plan, (float)(storey * WS_STOREY_PX + 1), round);
        float step = ws_maxf(ws_snap(ws_rect_narrow(plan) / 9), 1.5F);
        if (!lopsided)
            plan = ws_rect_inset(plan, step, step);
        else if (ws_rect_depth(plan) >= ws_rect_width(plan))
            plan.front += 2 * step;
        else
            plan.left += 2 * step;
    }
    ws_part_walls(model, plan, (float)(storey * WS_STOREY_PX),
                  (float)(b->storeys * WS_STOREY_PX + 1), round);
    return plan;
}

static void add_works(ws_model *model, ws_rect plan, float height)
{
    const ws_building *b = model->building;
    bool old = !ws_style_is_modern(b->style);
    int32_t stacks = ws_rect_width(plan) > 20 ? ws_rng_between(&model->rng, 1, 3) : 1;
    float radius = b->tech_level > 4 ? 1.5F : 1,
          top = height + (b->tech_level > 4 ? (float)ws_rng_between(&model->rng, 26, 40) : 24);
    for (int32_t i = 0; i < stacks; i++) {
        ws_rect base =
            ws_rect_about(plan.left + 2.5F + 4.5F * (float)i, plan.back - 2.5F, radius, radius);
        ws_solid_material material = old ? (ws_solid_material){WS_CHIMNEY_BRICK, WS_FINISH_MASONRY}
                                         : (ws_solid_material){0xD0503C, WS_FINISH_BANDS};
        ws_solid stack = ws_solid_box(base, height, top, material, ws_plain(0x302C34));
        stack.top = ws_rect_core(base, 0.7F * radius);
        stack.round = stack.leaning = true;
        ws_part_clutter(model, stack);
    }
    if (old || ws_rect_narrow(plan) < 14)
        return;
    ws_rect tank = ws_rect_about(plan.right - 4, plan.back - 4, 3, 3);
    ws_part_clutter(model, ws_solid_rounded(ws_solid_box(tank, height, height + 14,
                                                         ws_plain(WS_METAL), ws_plain(WS_METAL))));
    ws_part_clutter(model,
                    ws_solid_rounded(ws_solid_taper(tank, ws_rect_core(tank, 0.5F), height + 14,
                                                    height + 17, ws_plain(WS_WHITE))));
}

static void add_wings(ws_model *model, float height)
{
    const ws_building *b = model->building;
    ws_wing wings[WS_MAX_WINGS];
    int32_t count = ws_building_wings(b, wings);
    for (int32_t i = 0; i < count; i++) {
        const ws_wing *wing = &wings[i];
        ws_rect plan = {(float)wing->left, (float)wing->front, (float)wing->right,
                        (float)wing->back},
                top = plan;
        /* The back wing of a house may be a storey lower. */
        float eaves = i > 0 && b->storeys > 1 && b->storeys < 4 && (b->seed & 1)
                          ? height - WS_STOREY_PX
                          : height;
        if (count == 1)
            top = add_tiers(model, plan);
        else
            ws_part_walls(model, plan, 0, eaves, false);
        if (i > 0 && b->roof != WS_ROOF_FLAT && eaves == height)
            top.front = ws_snap(wings[0].back / 2.0 -
                                (b->roof == WS_ROOF_GABLE ? 0 : ws_rect_width(top) / 2 - 0.5));
        float ridge = ws_part_roof(model, top, eaves, wing->ridge_across);
        if (i == 0)
            ws_clutter_front(model, plan, b->setbacks ? 2 * WS_STOREY_PX : height);
        if (b->roof == WS_ROOF_FLAT)
            add_band(model, top, eaves, b->footprint == WS_FOOTPRINT_ROUND);
        if (b->roof == WS_ROOF_FLAT || (b->roof == WS_ROOF_MANSARD && b->style == WS_STYLE_HABITAT))
            ws_clutter_flat(model, ridge > eaves ? ws_rect_inset(top, 1, 1) : top, ridge);
        else if (i == 0 && b->roof != WS_ROOF_DOME)
            ws_clutter_pitched(model, top, eaves, ridge, wing->ridge_across);
    }
}

void ws_model_build(ws_model *model, const ws_building *building, bool detailed, float footing)
{
    model->building = building;
    model->design = ws_facade_design(building);
    model->detailed = detailed;
    model->footing = footing;
    model->rng = ws_rng_make(building->seed);
    model->count = 0;
    choose_paints(model);

    ws_rect plan = {0, 0, building->width_m, building->depth_m};
    float height = (float)(building->storeys * WS_STOREY_PX + 1);
    switch (building->type) {
    case WS_BUILDING_TEMPLE:
        ws_model_add_temple(model, plan, height);
        break;
    case WS_BUILDING_HALL:
        ws_model_add_hall(model, plan, height);
        break;
    case WS_BUILDING_KEEP:
        ws_model_add_keep(model, plan, height);
        break;
    case WS_BUILDING_WINDMILL:
        ws_model_add_windmill(model, plan, height);
        break;
    default:
        add_wings(model, height);
        if (building->type == WS_BUILDING_FACTORY)
            add_works(model, plan, height);
    }
}
