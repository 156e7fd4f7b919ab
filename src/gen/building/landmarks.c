/* Temples, halls, keeps and windmills. */
#include "gen/building/parts.h"

static void add_finial(ws_model *model, ws_rect under, float low)
{
    ws_rect tip = ws_rect_core(under, 0);
    ws_part_post(model, tip.left, tip.front, low - 2, low + 5, ws_plain(WS_GOLD));
}

static void add_cornice(ws_model *model, ws_rect plan, float level)
{
    ws_solid_material material = ws_wall_material(model, WS_FINISH_PLAIN);
    ws_part_clutter(model, ws_solid_box(ws_rect_inset(plan, -0.5F, -0.5F), level, level + 1,
                                        material, material));
}

/* Walls with windows, but no rooms behind them. */
static void add_annex(ws_model *model, ws_rect plan, float height)
{
    int32_t index = model->count;
    ws_part_walls(model, plan, 0, height, false);
    if (model->count > index)
        model->solids[index].hollow = false;
}

static void add_steeple(ws_model *model, ws_rect plan, float height, float spire)
{
    add_annex(model, plan, height);
    add_cornice(model, plan, height);
    ws_part_add(model,
                ws_solid_box(plan, height, height + 12, ws_wall_material(model, WS_FINISH_BELFRY),
                             ws_roof_material(model, WS_FINISH_PLAIN)));
    add_finial(model, plan,
               ws_part_spire(model, ws_rect_inset(plan, -0.5F, -0.5F), height + 12, spire, false));
}

/* A nave between aisles, crossed by a transept, with one steeple or two at the front. */
static void add_church(ws_model *model, ws_rect plan, float height)
{
    const double crossing_share = 0.68; /* Of the way back. */
    float aisle = ws_snap(ws_rect_width(plan) / 4),
          tower = ws_minf(ws_rect_width(plan) - 2 * aisle - 1, ws_minf(ws_rect_depth(plan) / 3, 8));
    bool twin = ws_rect_width(plan) >= 22 && ws_model_chance(model, 0.5);
    ws_rect nave = {plan.left + aisle, plan.front + (twin ? 0.5F : 2), plan.right - aisle,
                    plan.back};
    ws_rect aisles = {plan.left + 1, plan.front + ws_snap(tower), plan.right - 1, plan.back - 2};
    float low = ws_maxf(height - 2 * WS_STOREY_PX, 0) + WS_STOREY_PX + 2,
          crossing = ws_snap(plan.front + crossing_share * ws_rect_depth(plan));
    height = ws_maxf(height, 2 * WS_STOREY_PX);
    add_annex(model, aisles, low);
    ws_part_gable(model, aisles, low, true, 1);
    ws_part_walls(model, nave, 0, height, false);
    ws_part_gable(model, nave, height, true, 3);
    ws_rect transept = {plan.left, crossing - aisle + 1, plan.right,
                        ws_minf(crossing + aisle - 1, plan.back)};
    add_annex(model, transept, height);
    ws_part_gable(model, transept, height, false, 3);

    float half = ws_snap(twin ? ws_minf(aisle, tower) / 2 : tower / 2),
          spire = (float)ws_rng_between(&model->rng, 9, 14) * half;
    if (twin)
        add_steeple(model, ws_rect_about(plan.left + aisle - half, plan.front + half, half, half),
                    height + 20, spire);
    add_steeple(
        model,
        ws_rect_about(twin ? plan.right - aisle + half : ws_snap((plan.left + plan.right) / 2),
                      plan.front + half, half, half),
        height + 20, spire);
}

static void add_cupola(ws_model *model, ws_rect plan, float low, float drum)
{
    float level =
        ws_part_drum(model, plan, low, low + drum, ws_wall_material(model, WS_FINISH_BELFRY),
                     ws_wall_material(model, WS_FINISH_PLAIN));
    add_finial(model, plan,
               ws_part_dome(model, plan, level, ws_roof_material(model, WS_FINISH_PLAIN)));
}

/* A great dome on a drum, with a slender tower at each corner. */
static void add_domed(ws_model *model, ws_rect plan, float height)
{
    const float dome_share = 0.33F, widest_tower_m = 1.8F, gallery_m = 0.4F;
    ws_rect body = ws_rect_inset(plan, 1, 1);
    ws_solid walls =
        ws_solid_box(body, -model->footing, height, ws_wall_material(model, WS_FINISH_FACADE),
                     ws_wall_material(model, WS_FINISH_TERRACE));
    walls.hollow = true;
    ws_part_add(model, walls);
    add_cupola(model, ws_rect_core(plan, ws_rect_narrow(plan) * dome_share), height, 12);
    float radius = ws_minf(ws_rect_narrow(plan) / 10, widest_tower_m),
          reach = (float)ws_rng_between(&model->rng, 4, 30);
    for (int32_t i = 0; i < 4; i++) {
        ws_rect tower =
            ws_rect_about(i % 2 ? plan.right - radius : plan.left + radius,
                          i / 2 ? plan.back - radius : plan.front + radius, radius, radius);
        ws_solid_material wall = ws_wall_material(model, WS_FINISH_PLAIN);
        float level = ws_part_drum(model, tower, 0, height + (i / 2 ? 4 : reach), wall, wall);
        ws_part_drum(model, ws_rect_inset(tower, -gallery_m, -gallery_m), level, level + 1, wall,
                     wall);
        add_cupola(model, tower, level + 1, 5);
    }
}

/* Roof upon roof, each smaller than the last. */
static void add_pagoda(ws_model *model, ws_rect plan, float height)
{
    const double base_share = 0.75;
    ws_solid_material stone = {WS_STONE, WS_FINISH_MASONRY},
                      roof = ws_roof_material(model, WS_FINISH_ROOFING);
    ws_part_add(model, ws_solid_box(plan, -model->footing, WS_PODIUM_PX, stone,
                                    (ws_solid_material){WS_STONE, WS_FINISH_PAVING}));
    float half = ws_rect_narrow(plan) / 2, level = 0;
    int32_t tiers = ws_mini((int32_t)height / WS_STOREY_PX + 1, 7);
    float step = ws_snap(half / (float)(tiers + 1));
    ws_rect floor = ws_rect_core(plan, ws_snap(half * base_share));
    for (int32_t tier = 1; tier < tiers && ws_rect_narrow(floor) > 2 * step + 2;
         tier++, level += 2 * WS_STOREY_PX) {
        ws_part_walls(model, floor, level, level + 13, false);
        ws_solid skirt = ws_solid_box(ws_rect_inset(floor, -2, -2), level + 12,
                                      level + 2 * WS_STOREY_PX, roof, roof);
        floor = skirt.top = ws_rect_inset(floor, step, step);
        skirt.hollow = true;
        ws_part_add(model, skirt);
    }
    ws_part_walls(model, floor, level, level + 12, false);
    add_finial(model, floor, ws_part_hip(model, ws_rect_inset(floor, -1, -1), level + 12, 3));
}

void ws_model_add_temple(ws_model *model, ws_rect plan, float height)
{
    if (model->building->roof == WS_ROOF_DOME)
        add_domed(model, plan, height);
    else if (model->building->roof == WS_ROOF_HIP)
        add_pagoda(model, plan, height);
    else
        add_church(model, plan, height);
}

void ws_model_add_hall(ws_model *model, ws_rect plan, float height)
{
    const float widest_half_portico_m = 6.5F, pitch = 1.5F, cupola_sunk_px = 7;
    const double cupola_chance = 0.4;
    const ws_building *b = model->building;
    float porch = ws_minf(ws_snap(ws_rect_depth(plan) / 6), 3),
          x = ws_snap((plan.left + plan.right) / 2);
    float half = ws_minf(ws_snap(ws_rect_width(plan) / 5), widest_half_portico_m);
    ws_rect body = {plan.left, plan.front + porch, plan.right, plan.back},
            portico = {x - half, plan.front, x + half, body.front};
    ws_part_walls(model, body, 0, height, false);
    float ridge = b->roof == WS_ROOF_FLAT ? height : ws_part_hip(model, body, height, pitch);

    float lintel = ws_minf(height, 2 * WS_STOREY_PX + 4);
    ws_part_add(model, ws_solid_box(ws_rect_inset(portico, -0.5F, 0), -model->footing, WS_PODIUM_PX,
                                    ws_plain(WS_STONE), ws_plain(WS_STONE)));
    ws_part_add(model,
                ws_solid_box(portico, WS_PODIUM_PX, lintel,
                             (ws_solid_material){WS_WHITE, WS_FINISH_COLUMNS}, ws_plain(WS_WHITE)));
    portico.back += 2;
    if (b->roof != WS_ROOF_FLAT)
        ws_part_gable(model, portico, lintel + 1, true, 1);

    ws_rect tower = ws_rect_core(body, ws_minf(ws_snap(ws_rect_narrow(body) / 4), 3));
    if (ws_model_chance(model, cupola_chance)) {
        add_cupola(model, ws_rect_core(body, ws_rect_narrow(body) / 4),
                   ridge - (ridge > height ? cupola_sunk_px : 0), 12);
        return;
    }
    ws_solid_material wall = ws_wall_material(model, WS_FINISH_WALLING);
    ws_part_add(model, ws_solid_box(tower, height, ridge + 4, wall, wall));
    add_cornice(model, tower, ridge + 4);
    ws_part_add(model,
                ws_solid_box(tower, ridge + 4, ridge + 18, ws_wall_material(model, WS_FINISH_CLOCK),
                             ws_roof_material(model, WS_FINISH_TERRACE)));
    ws_part_flag(model, tower,
                 b->roof == WS_ROOF_FLAT ? ridge + 18
                                         : ws_part_spire(model, ws_rect_inset(tower, -0.5F, -0.5F),
                                                         ridge + 18, 14, false));
}

static void add_fortified(ws_model *model, ws_rect plan, float high, bool hollow)
{
    ws_solid walls =
        ws_solid_box(plan, -model->footing, high, ws_wall_material(model, WS_FINISH_FACADE),
                     (ws_solid_material){WS_STONE, WS_FINISH_PAVING});
    walls.hollow = hollow;
    ws_part_add(model, walls);
    ws_part_battlements(model, plan, high, model->building->wall_colour);
}

/* A donjon in a walled yard, with a gatehouse and a turret at each corner. */
void ws_model_add_keep(ws_model *model, ws_rect plan, float height)
{
    const float widest_turret_m = 3.5F, gatehouse_radii = 1.5F, spire_px_per_m = 2.6F;
    const double curtain_share = 0.4, donjon_share = 0.58; /* Of the height, and of the way back. */
    float radius = ws_minf(ws_snap(ws_rect_narrow(plan) / 8), widest_turret_m),
          curtain = ws_minf(ws_snap(height * curtain_share), 18);
    ws_rect yard = ws_rect_inset(plan, radius - 1, radius - 1);
    const ws_rect walls[] = {{yard.left, yard.front, yard.right, yard.front + 2},
                             {yard.left, yard.back - 2, yard.right, yard.back},
                             {yard.left, yard.front, yard.left + 2, yard.back},
                             {yard.right - 2, yard.front, yard.right, yard.back}};
    ws_solid_material masonry = ws_wall_material(model, WS_FINISH_MASONRY);
    for (int32_t i = 0; i < 4; i++) {
        ws_part_add(model,
                    ws_solid_box(walls[i], -model->footing, curtain, masonry, ws_plain(WS_STONE)));
        ws_rect turret =
            ws_rect_about(i % 2 ? plan.right - radius : plan.left + radius,
                          i / 2 ? plan.back - radius : plan.front + radius, radius, radius);
        ws_part_drum(model, turret, 0, curtain + 12, masonry, masonry);
        ws_part_spire(model, ws_rect_inset(turret, -0.5F, -0.5F), curtain + 12, 5 * radius, true);
    }
    ws_part_battlements(model, yard, curtain, model->building->wall_colour);
    float x = ws_snap((plan.left + plan.right) / 2), half = ws_snap(ws_rect_narrow(plan) / 5);
    add_fortified(
        model, (ws_rect){x - radius, plan.front, x + radius, plan.front + gatehouse_radii * radius},
        curtain + 5, false);
    ws_rect donjon =
        ws_rect_about(x, ws_snap(plan.front + donjon_share * ws_rect_depth(plan)), half, half);
    add_fortified(model, donjon, height, true);
    ws_rect lookout = ws_rect_core(donjon, half / 2);
    ws_part_drum(model, lookout, height, height + 11, ws_wall_material(model, WS_FINISH_BELFRY),
                 masonry);
    ws_part_flag(model, lookout,
                 ws_part_spire(model, ws_rect_inset(lookout, -0.5F, -0.5F), height + 11,
                               spire_px_per_m * half, true));
}

void ws_model_add_windmill(ws_model *model, ws_rect plan, float height)
{
    const float mast_top = 0.08F, tower_top = 0.3F; /* Radii, as shares of the plan. */
    const float mast_foot_m = 1.2F, shaft_m = 1.5F, half_blade_m = 0.4F, half_root_m = 0.35F,
                half_thickness_m = 0.1F, tip_spread = 1.6F, reach = 5.5F;
    bool turbine = model->building->tech_level >= 9;
    ws_rect top = ws_rect_core(plan, ws_rect_narrow(plan) * (turbine ? mast_top : tower_top)),
            hub = ws_rect_core(plan, 0);
    ws_solid_material wall =
                          turbine ? ws_plain(WS_WHITE) : ws_wall_material(model, WS_FINISH_FACADE),
                      sail = {WS_WHITE, turbine ? WS_FINISH_PLAIN : WS_FINISH_LATTICE};
    height += turbine ? 14 : 0;
    ws_solid tower = ws_solid_taper(turbine ? ws_rect_core(plan, mast_foot_m) : plan, top,
                                    -model->footing, height, wall);
    tower.round = tower.leaning = true;
    tower.hollow = !turbine;
    ws_part_add(model, tower);
    if (!turbine)
        ws_part_spire(model, ws_rect_inset(top, -0.5F, -0.5F), height, 9, true);
    float y = top.front - shaft_m, half = turbine ? half_blade_m : 1,
          rise = ws_minf(reach * 3, height - 4);
    ws_part_clutter(model,
                    ws_solid_box((ws_rect){hub.left - 0.5F, y - 0.5F, hub.left + 0.5F, hub.front},
                                 height - 2, height + 1, ws_plain(WS_DARK_METAL),
                                 ws_plain(WS_DARK_METAL)));
    for (int32_t i = 0; i < 4; i++) {
        ws_rect root = ws_rect_about(hub.left, y, half_root_m, half_thickness_m),
                tip = ws_rect_about(hub.left + (i % 2 ? reach : -reach), y, tip_spread * half,
                                    half_thickness_m);
        ws_solid blade = i / 2 ? ws_solid_taper(root, tip, height, height + rise, sail)
                               : ws_solid_taper(tip, root, height - rise, height, sail);
        blade.roof = ws_plain(WS_WOOD);
        ws_part_clutter(model, blade);
    }
}
