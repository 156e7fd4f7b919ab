#include "gen/building/parts.h"

#define EAVES_M 0.5F
#define TALLEST_ROOF_PX 26.0F

void ws_part_add(ws_model *model, ws_solid solid)
{
    if (model->count < WS_MODEL_SOLIDS && ws_rect_narrow(solid.base) > 0 &&
        ws_rect_narrow(solid.top) >= 0)
        model->solids[model->count++] = solid;
}

void ws_part_clutter(ws_model *model, ws_solid solid)
{
    solid.clutter = true;
    if (model->detailed)
        ws_part_add(model, solid);
}

void ws_part_post(ws_model *model, float x, float y, float low, float high,
                  ws_solid_material material)
{
    ws_solid post =
        ws_solid_box(ws_rect_about(x + 0.125F, y, 0.16F, 0.16F), low, high, material, material);
    post.fine = true;
    ws_part_clutter(model, post);
}

void ws_part_walls(ws_model *model, ws_rect plan, float low, float high, bool round)
{
    ws_solid walls = ws_solid_box(
        plan, low > 0 ? low : -model->footing, high, ws_wall_material(model, WS_FINISH_FACADE),
        ws_roof_material(model, round ? WS_FINISH_PLAIN : WS_FINISH_TERRACE));
    walls.round = round;
    walls.hollow = true;
    ws_part_add(model, walls);
}

float ws_part_drum(ws_model *model, ws_rect plan, float low, float high, ws_solid_material wall,
                   ws_solid_material roof)
{
    ws_part_add(model, ws_solid_rounded(
                           ws_solid_box(plan, low > 0 ? low : -model->footing, high, wall, roof)));
    return high;
}

/* A wide roof is shallower, so that it does not dwarf its walls. */
static float limited_pitch(float pitch, float run_m)
{
    while (pitch > 1 && pitch * run_m > TALLEST_ROOF_PX)
        pitch--;
    return pitch;
}

/* Steep eaves hang below the top of the wall; shallow ones would let it show through. */
static float droop(float pitch)
{
    return pitch >= 3 ? 1 : 0;
}

float ws_part_gable(ws_model *model, ws_rect plan, float low, bool ridge_across, float pitch)
{
    ws_rect base =
        ridge_across ? ws_rect_inset(plan, -EAVES_M, 0) : ws_rect_inset(plan, 0, -EAVES_M);
    float run = (ridge_across ? ws_rect_width(base) : ws_rect_depth(base)) / 2,
          rise = run * limited_pitch(pitch, run);
    low -= droop(limited_pitch(pitch, run));
    ws_solid roof = ws_solid_box(base, low, low + rise, ws_wall_material(model, WS_FINISH_GABLE),
                                 ws_roof_material(model, WS_FINISH_ROOFING));
    roof.top = ridge_across ? ws_rect_inset(base, run, 0) : ws_rect_inset(base, 0, run);
    ws_part_add(model, roof);
    return roof.high;
}

float ws_part_hip(ws_model *model, ws_rect plan, float low, float pitch)
{
    float eaves = model->building->style == WS_STYLE_BAMBOO ? 2 * EAVES_M : EAVES_M;
    ws_rect base = ws_rect_inset(plan, -eaves, -eaves);
    float run = ws_rect_narrow(base) / 2;
    pitch = limited_pitch(pitch, run);
    low -= droop(pitch);
    ws_solid roof = ws_solid_taper(base, ws_rect_inset(base, run, run), low, low + run * pitch,
                                   ws_roof_material(model, WS_FINISH_ROOFING));
    ws_part_add(model, roof);
    return roof.high;
}

float ws_part_spire(ws_model *model, ws_rect plan, float low, float height, bool round)
{
    ws_solid spire = ws_solid_taper(plan, ws_rect_core(plan, 0), low, low + height,
                                    ws_roof_material(model, WS_FINISH_ROOFING));
    spire.round = round;
    ws_part_add(model, spire);
    return spire.high;
}

float ws_part_dome(ws_model *model, ws_rect plan, float low, ws_solid_material material)
{
    static const float insets[] = {0, 0.03F, 0.12F, 0.27F, 0.5F},
                       rises[] = {0, 0.36F, 0.68F, 0.9F, 1};
    float width = ws_rect_width(plan), depth = ws_rect_depth(plan),
          height = 1.2F * ws_rect_narrow(plan);
    for (int32_t i = 1; i < WS_COUNT(insets); i++) {
        ws_rect base = ws_rect_inset(plan, width * insets[i - 1], depth * insets[i - 1]);
        ws_rect top = i == WS_COUNT(insets) - 1
                          ? ws_rect_core(plan, 0)
                          : ws_rect_inset(plan, width * insets[i], depth * insets[i]);
        ws_part_add(model, ws_solid_rounded(ws_solid_taper(base, top, low + height * rises[i - 1],
                                                           low + height * rises[i], material)));
    }
    return low + height;
}

void ws_part_battlements(ws_model *model, ws_rect plan, float low, uint32_t colour)
{
    const ws_rect sides[] = {{plan.left, plan.front, plan.right, plan.front + 0.5F},
                             {plan.left, plan.back - 0.5F, plan.right, plan.back},
                             {plan.left, plan.front, plan.left + 0.5F, plan.back},
                             {plan.right - 0.5F, plan.front, plan.right, plan.back}};
    ws_solid_material material = {colour, WS_FINISH_BATTLEMENT};
    for (int32_t i = 0; i < WS_COUNT(sides); i++)
        ws_part_clutter(model, ws_solid_box(sides[i], low, low + 4, material, material));
}

void ws_part_flag(ws_model *model, ws_rect under, float low)
{
    ws_rect foot = ws_rect_core(under, 0);
    ws_solid_material cloth = ws_plain(0xD0483C);
    ws_part_post(model, foot.left, foot.front, low - 2, low + 12, ws_plain(WS_DARK_METAL));
    ws_solid flag =
        ws_solid_box((ws_rect){foot.left - 2.5F, foot.front - 0.1F, foot.left, foot.front + 0.1F},
                     low + 8, low + 12, cloth, cloth);
    flag.fine = true;
    ws_part_clutter(model, flag);
}

static float add_mansard(ws_model *model, ws_rect plan, float low)
{
    bool sealed = model->building->style == WS_STYLE_HABITAT;
    ws_solid_material material =
        ws_roof_material(model, sealed ? WS_FINISH_ROOFING : WS_FINISH_DORMERS);
    ws_rect top = sealed ? ws_rect_inset(plan, 1.5F, 1.5F) : ws_rect_inset(plan, 1, 1);
    ws_solid steep = ws_solid_taper(plan, top, low, low + (sealed ? 4 : 8), material);
    ws_part_add(model, steep);
    return sealed ? steep.high
                  : ws_part_hip(model, ws_rect_inset(steep.top, EAVES_M, EAVES_M), steep.high, 1);
}

static float add_sawtooth(ws_model *model, ws_rect plan, float low)
{
    int32_t teeth = ws_maxi((int32_t)(ws_rect_width(plan) / 6), 1);
    for (int32_t i = 0; i < teeth; i++) {
        float left = ws_snap(plan.left + ws_rect_width(plan) * (float)i / (float)teeth);
        float right = ws_snap(plan.left + ws_rect_width(plan) * (float)(i + 1) / (float)teeth);
        ws_solid tooth = ws_solid_box((ws_rect){left, plan.front, right, plan.back}, low, low + 7,
                                      ws_wall_material(model, WS_FINISH_GLAZING),
                                      ws_roof_material(model, WS_FINISH_ROOFING));
        tooth.top.right = left;
        ws_part_add(model, tooth);
    }
    return low + 7;
}

float ws_part_roof(ws_model *model, ws_rect plan, float low, bool ridge_across)
{
    static const float pitches[] = {
        [WS_STYLE_TIMBER] = 3,    [WS_STYLE_LOG] = 3,      [WS_STYLE_ADOBE] = 1,
        [WS_STYLE_BAMBOO] = 3,    [WS_STYLE_BRICK] = 2,    [WS_STYLE_STUCCO] = 1.5F,
        [WS_STYLE_CLAPBOARD] = 2, [WS_STYLE_CONCRETE] = 1, [WS_STYLE_GLASS] = 1,
        [WS_STYLE_FUTURE] = 1,    [WS_STYLE_HABITAT] = 1};
    const ws_solid_material glass = {0x78B8CC, WS_FINISH_PANELS};
    const ws_building *b = model->building;
    switch (b->roof) {
    case WS_ROOF_GABLE:
        return ws_part_gable(model, plan, low, ridge_across, pitches[b->style]);
    case WS_ROOF_HIP:
        return ws_part_hip(model, plan, low, pitches[b->style]);
    case WS_ROOF_MANSARD:
        return add_mansard(model, plan, low);
    case WS_ROOF_SAWTOOTH:
        return add_sawtooth(model, plan, low);
    case WS_ROOF_DOME:
        if (b->footprint == WS_FOOTPRINT_ROUND)
            return ws_part_dome(
                model, plan, low,
                b->style == WS_STYLE_FUTURE ? glass : ws_roof_material(model, WS_FINISH_ROOFING));
        return ws_part_dome(model, ws_rect_core(plan, ws_minf(ws_rect_narrow(plan) / 2 - 1, 7)),
                            low, b->style == WS_STYLE_ADOBE ? ws_plain(WS_WHITE) : glass);
    default:
        return low;
    }
}

int32_t ws_solid_corners(const ws_solid *solid, int32_t most_sides, ws_vec2 *base, ws_vec2 *top)
{
    static const double cosines[WS_SOLID_MOST_SIDES] = {
        1,  0.9659,  0.866,  0.7071,  0.5,  0.2588,  0, -0.2588, -0.5, -0.7071, -0.866, -0.9659,
        -1, -0.9659, -0.866, -0.7071, -0.5, -0.2588, 0, 0.2588,  0.5,  0.7071,  0.866,  0.9659};
    static const ws_vec2 square[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    float size = ws_rect_narrow(solid->base);
    int32_t count = !solid->round ? 4
                                  : ws_mini(most_sides, size > 9   ? WS_SOLID_MOST_SIDES
                                                        : size > 3 ? 12
                                                                   : 8);
    for (int32_t i = 0; i < count; i++) {
        int32_t step = i * WS_SOLID_MOST_SIDES / count;
        ws_vec2 way = solid->round
                          ? (ws_vec2){cosines[step], cosines[(step + 18) % WS_SOLID_MOST_SIDES]}
                          : square[i];
        base[i] = (ws_vec2){ws_lerp(solid->base.left, solid->base.right, (way.x + 1) / 2),
                            ws_lerp(solid->base.front, solid->base.back, (way.y + 1) / 2)};
        top[i] = (ws_vec2){ws_lerp(solid->top.left, solid->top.right, (way.x + 1) / 2),
                           ws_lerp(solid->top.front, solid->top.back, (way.y + 1) / 2)};
    }
    return count;
}
