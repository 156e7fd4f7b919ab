/* What makes a building look lived in: chimneys, tanks, aerials, awnings and balconies. */
#include "gen/building/parts.h"

#define SPOT_M 4.0F     /* A flat roof has room for one item in each square of this side. */
#define OVERHANG_M 1.5F /* Of an awning or a sign. */

static float random_snapped(ws_model *model, float low, float high)
{
    return ws_snap(ws_rng_range(&model->rng, low, ws_maxf(low, high)));
}

static void add_chimney(ws_model *model, float x, float y, float low, float high)
{
    bool rustic = model->building->style <= WS_STYLE_LOG;
    ws_solid_material brick =
        ws_plain(rustic                                      ? WS_STONE
                 : model->building->style == WS_STYLE_STUCCO ? model->building->wall_colour
                                                             : WS_CHIMNEY_BRICK);
    ws_rect stack = ws_rect_about(x, y, 0.5F, 0.5F);
    ws_part_clutter(model, ws_solid_box(stack, low, high, brick, ws_plain(0x484048)));
}

/* Each dormer is one box that runs through the roof, so it shows in both slopes. */
static void add_dormers(ws_model *model, ws_rect plan, float eaves)
{
    const float pitch_m = 5.5F;
    int32_t count = ws_mini((int32_t)(ws_rect_width(plan) / pitch_m), 4);
    for (int32_t i = 0; i < count; i++) {
        float x = ws_snap(plan.left + ws_rect_width(plan) * ((float)i + 0.5F) / (float)count);
        ws_rect box = {x - 1, plan.front + 1, x + 1, plan.back - 1};
        ws_part_clutter(model, ws_solid_box(box, eaves + 2, eaves + 8,
                                            (ws_solid_material){model->trim, WS_FINISH_GLAZING},
                                            ws_plain(model->trim)));
        ws_solid cap = ws_solid_box(ws_rect_inset(box, -0.5F, 0), eaves + 8, eaves + 11,
                                    ws_wall_material(model, WS_FINISH_PLAIN),
                                    ws_roof_material(model, WS_FINISH_PLAIN));
        cap.top = ws_rect_inset(box, 1, 0);
        ws_part_clutter(model, cap);
    }
}

void ws_clutter_pitched(ws_model *model, ws_rect plan, float eaves, float ridge, bool ridge_across)
{
    const float off_ridge_m = 1.5F;
    const ws_building *b = model->building;
    if (b->style == WS_STYLE_BAMBOO || b->zone > WS_ZONE_COMMERCIAL || ws_style_is_modern(b->style))
        return;
    ws_rect middle = ws_rect_core(plan, 0);
    float margin = b->roof == WS_ROOF_GABLE ? 1 : ws_rect_narrow(plan) / 2 - 1;
    float length = ridge_across ? ws_rect_depth(plan) : ws_rect_width(plan);
    int32_t chimneys = b->climate == WS_CLIMATE_TROPICAL ? 0 : 1 + (length > 13);
    bool far_end = ws_model_chance(model, 0.5);
    for (int32_t i = 0; i < chimneys; i++, far_end = !far_end) {
        float along =
                  (length / 2 - margin - random_snapped(model, 0, 1)) * (far_end ? 1.0F : -1.0F),
              aside = random_snapped(model, -off_ridge_m, off_ridge_m);
        add_chimney(model, ws_snap(middle.left + (ridge_across ? aside : along)),
                    ws_snap(middle.front + (ridge_across ? along : aside)), eaves, ridge + 3);
    }
    if (b->roof == WS_ROOF_GABLE && !ridge_across && ridge - eaves >= 11 &&
        ws_model_chance(model, 0.5))
        add_dormers(model, plan, eaves);
}

static void add_aerial(ws_model *model, float x, float y, float level, float height)
{
    ws_part_post(model, x, y, level, level + height, ws_plain(WS_METAL));
    ws_part_post(model, x, y, level + height, level + height + 2,
                 (ws_solid_material){0xFF5040, WS_FINISH_GLOW});
}

typedef enum item {
    NOTHING,
    HATCH,
    COOLER,
    TANK,
    AERIAL,
    SOLAR,
    SKYLIGHT,
    SHADE,
    SHRUB,
    JAR
} item;

/* These stand for colours of the building's own. */
enum {
    OWN_WALL = 1,
    OWN_ROOF,
    OWN_ACCENT
};

/* The solids of each item, about its middle and above the roof's level. */
typedef struct item_solid {
    item kind;
    float half_width, half_depth, low, high;
    ws_solid_material wall, roof;
    enum {
        BOX,
        WEDGE,
        DRUM,
        CONE
    } shape;
    float half_top; /* Of a cone. */
} item_solid;

// clang-format off
static const item_solid item_solids[] = {
    {HATCH, 1.5F, 1.5F, 0, 6, {OWN_WALL}, {OWN_ROOF, WS_FINISH_TERRACE}},
    {COOLER, 1, 0.75F, 0, 4, {WS_METAL, WS_FINISH_LOUVRES}, {WS_METAL}},
    {TANK, 1, 1, 0, 3, {WS_DARK_METAL, WS_FINISH_COLUMNS}, {WS_DARK_METAL}},
    {TANK, 1.3F, 1.3F, 3, 9, {WS_WOOD}, {WS_WOOD}, DRUM},
    {TANK, 1.3F, 1.3F, 9, 12, {WS_DARK_METAL}, {WS_DARK_METAL}, CONE},
    {SOLAR, 1.5F, 1.5F, 0, 3, {WS_METAL}, {0x3C5890, WS_FINISH_PANELS}, WEDGE},
    {SKYLIGHT, 1.5F, 1, 0, 1, {WS_METAL}, {0x88B8D0, WS_FINISH_PANELS}},
    {SHADE, 1.5F, 1.5F, 0, 5, {WS_WOOD, WS_FINISH_COLUMNS}, {OWN_ACCENT, WS_FINISH_STRIPES}},
    {SHRUB, 1.3F, 1.3F, 0, 4, {0x5C9450, WS_FINISH_SPECKLE}, {0x5C9450, WS_FINISH_SPECKLE}, CONE,
     0.7F},
    {JAR, 0.6F, 0.6F, 0, 3, {0xB0603C}, {0xB0603C}, CONE, 0.4F},
};
// clang-format on

static ws_solid_material material_of(const ws_model *model, ws_solid_material listed)
{
    const uint32_t own[] = {[OWN_WALL] = model->building->wall_colour,
                            [OWN_ROOF] = model->building->roof_colour,
                            [OWN_ACCENT] = model->accent};
    return listed.colour <= OWN_ACCENT ? (ws_solid_material){own[listed.colour], listed.finish}
                                       : listed;
}

static void add_item(ws_model *model, item kind, float x, float y, float level)
{
    if (kind == AERIAL)
        add_aerial(model, x, y, level, 10);
    for (const item_solid *s = item_solids; s < item_solids + WS_COUNT(item_solids); s++) {
        if (s->kind != kind)
            continue;
        ws_solid solid =
            ws_solid_box(ws_rect_about(x, y, s->half_width, s->half_depth), level + s->low,
                         level + s->high, material_of(model, s->wall), material_of(model, s->roof));
        solid.round = s->shape >= DRUM;
        if (s->shape == WEDGE)
            solid.top.front = solid.top.back;
        else if (s->shape == CONE)
            solid.top = ws_rect_core(solid.base, s->half_top);
        ws_part_clutter(model, solid);
    }
}

/* A tower ends in a helipad, a mast or a pointed cap. Says whether it got one. */
static bool add_crown(ws_model *model, ws_rect plan, float level)
{
    const float half_helipad_m = 4.5F, cap_px_per_m = 1.6F;
    const ws_building *b = model->building;
    ws_rect middle = ws_rect_core(plan, 0);
    float narrow = ws_rect_narrow(plan);
    int32_t kind = ws_rng_below(&model->rng, 5);
    if (b->storeys < 12 || kind > 2 || narrow < 6)
        return false;
    if (kind == 0 && narrow >= 12 && b->tech_level >= 9) {
        ws_part_clutter(model, ws_solid_box(ws_rect_core(plan, half_helipad_m), level, level + 2,
                                            ws_plain(WS_METAL),
                                            (ws_solid_material){WS_DARK_METAL, WS_FINISH_HELIPAD}));
        return true;
    }
    ws_solid cap = ws_solid_box(ws_rect_inset(plan, ws_snap(narrow / 5), ws_snap(narrow / 5)),
                                level, level + 8, ws_wall_material(model, WS_FINISH_LOUVRES),
                                ws_roof_material(model, WS_FINISH_PLAIN));
    cap.round = b->footprint == WS_FOOTPRINT_ROUND;
    if (kind == 1) {
        cap.base = ws_rect_inset(plan, 1, 1);
        cap.top = middle;
        cap.high = level + cap_px_per_m * narrow;
        cap.roof =
            (ws_solid_material){b->style == WS_STYLE_BRICK ? 0x5FA896 : 0x84B4D4, WS_FINISH_PANELS};
    }
    ws_part_clutter(model, cap);
    add_aerial(model, middle.left, middle.front, cap.high - 1, 10 + ws_minf((float)b->storeys, 24));
    return true;
}

void ws_clutter_flat(ws_model *model, ws_rect plan, float level)
{
    const float round_margin = 0.16F; /* It leaves the square within a round roof. */
    const double fullest = 0.8, usual_count = 6;
    static const item kits[][8] = {{HATCH, SHADE, JAR, JAR, SHRUB, SHADE},
                                   {HATCH, TANK, SKYLIGHT, COOLER, SKYLIGHT},
                                   {HATCH, COOLER, COOLER, AERIAL, TANK, SKYLIGHT, SOLAR},
                                   {SHRUB, SHRUB, SOLAR, SHRUB, SKYLIGHT, SOLAR, AERIAL},
                                   {COOLER, SOLAR, SOLAR, AERIAL, SKYLIGHT, COOLER}};
    const ws_building *b = model->building;
    if (!model->detailed || add_crown(model, plan, level))
        return;
    const item *kit = kits[b->style == WS_STYLE_ADOBE || b->tech_level < 5 ? 0
                           : b->climate == WS_CLIMATE_BARREN               ? 4
                           : b->style == WS_STYLE_FUTURE                   ? 3
                           : b->tech_level < 8                             ? 1
                                                                           : 2];
    float margin = b->footprint == WS_FOOTPRINT_ROUND ? round_margin * ws_rect_narrow(plan) : 0.5F;
    plan = ws_rect_inset(plan, margin, margin);
    int32_t columns = (int32_t)(ws_rect_width(plan) / SPOT_M),
            rows = (int32_t)(ws_rect_depth(plan) / SPOT_M);
    double filled = ws_min(fullest, usual_count / ws_maxi(columns * rows, 1));
    uint32_t used = 0;
    for (int32_t i = 0; i < columns * rows; i++) {
        item kind = kit[ws_rng_below(&model->rng, 8)];
        int32_t column = i % columns, row = i / columns;
        bool one_only = kind == HATCH || kind == TANK || kind == AERIAL || kind == SHADE;
        if (!ws_model_chance(model, filled) || (one_only && used >> kind & 1))
            continue;
        used |= 1U << kind;
        add_item(model, kind,
                 ws_snap(plan.left + ws_rect_width(plan) * ((float)column + 0.5F) / (float)columns),
                 ws_snap(plan.front + ws_rect_depth(plan) * ((float)row + 0.5F) / (float)rows),
                 level);
    }
}

static void add_awning(ws_model *model, float left, float right, float front,
                       ws_solid_material material)
{
    ws_solid awning = ws_solid_box((ws_rect){left, front - OVERHANG_M, right, front}, 7, 10,
                                   ws_plain(material.colour), material);
    awning.top.front = front;
    ws_part_clutter(model, awning);
}

static void add_balconies(ws_model *model, ws_rect plan, float height)
{
    const float half_short_m = 2.5F, end_gap_m = 1.5F;
    int32_t floors = ws_mini((int32_t)height / WS_STOREY_PX, 12);
    float reach = ws_model_chance(model, 0.5) ? half_short_m : ws_rect_width(plan) / 2 - end_gap_m,
          x = ws_snap((plan.left + plan.right) / 2);
    ws_solid_material rail = ws_plain(
        model->building->style == WS_STYLE_CONCRETE && reach < 3 ? model->accent : model->trim);
    for (int32_t storey = 1; storey < floors; storey++) {
        float level = (float)(storey * WS_STOREY_PX);
        ws_solid balcony = ws_solid_box((ws_rect){x - reach, plan.front - 1, x + reach, plan.front},
                                        level, level + 3, rail, ws_plain(WS_STONE));
        balcony.fine = true;
        ws_part_clutter(model, balcony);
    }
}

/* A round building's porch or airlock, which reaches into its wall. */
static ws_rect porch_at(float x, float front)
{
    const float half_m = 1.5F;
    return (ws_rect){x - half_m, front - 0.5F, x + half_m, front + 2};
}

void ws_clutter_front(ws_model *model, ws_rect plan, float height)
{
    const double canopy_chance = 0.4, balcony_chance = 0.7, sign_chance = 0.6;
    const ws_building *b = model->building;
    float x = ws_snap((plan.left + plan.right) / 2);
    if (b->footprint == WS_FOOTPRINT_ROUND) {
        ws_part_clutter(model, ws_solid_box(porch_at(x, plan.front), 0, 9,
                                            ws_wall_material(model, WS_FINISH_FACADE),
                                            ws_plain(model->accent)));
    } else if (b->type == WS_BUILDING_SHOP && b->style < WS_STYLE_GLASS) {
        add_awning(model, plan.left + 0.5F, plan.right - 0.5F, plan.front,
                   (ws_solid_material){model->accent, WS_FINISH_STRIPES});
    } else if (b->type == WS_BUILDING_HOUSE && b->roof != WS_ROOF_FLAT && b->storeys > 1 &&
               ws_model_chance(model, canopy_chance)) {
        add_awning(model, x - 2, x + 2, plan.front, ws_roof_material(model, WS_FINISH_PLAIN));
    } else if (b->type == WS_BUILDING_APARTMENTS && b->style > WS_STYLE_BRICK &&
               b->style < WS_STYLE_GLASS && ws_model_chance(model, balcony_chance)) {
        add_balconies(model, plan, height);
    }
    if (b->zone == WS_ZONE_COMMERCIAL && b->tech_level >= 8 && b->storeys > 1 &&
        b->footprint != WS_FOOTPRINT_ROUND && ws_model_chance(model, sign_chance)) {
        ws_solid_material sign = {model->accent, WS_FINISH_SIGN};
        ws_part_clutter(model,
                        ws_solid_box((ws_rect){plan.left + 1, plan.front - OVERHANG_M,
                                               plan.left + 1 + 0.5F, plan.front},
                                     12, ws_minf(height - 1, 28), sign, ws_plain(sign.colour)));
    }
}

void ws_model_add_porch(ws_model *model)
{
    const ws_building *b = model->building;
    if (b->footprint != WS_FOOTPRINT_ROUND)
        return;
    /* It takes the place of the sprite's porch, if there is one. */
    const ws_solid *walls = &model->solids[0];
    float x = ws_snap(b->width_m / 2.0), front = walls->base.front;
    ws_solid *porch = model->solids;
    while (porch < model->solids + model->count && !(porch->clutter && porch->low == 0))
        porch++;
    if (porch == model->solids + WS_MODEL_SOLIDS)
        porch--;
    model->count += porch == model->solids + model->count;
    bool mill = b->type == WS_BUILDING_WINDMILL;
    *porch =
        ws_solid_box(porch_at(x, front), -model->footing, mill ? 10 : 9,
                     ws_plain(walls->wall.colour), ws_plain(mill ? b->roof_colour : model->accent));
    porch->clutter = true;
}
