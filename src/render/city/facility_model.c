#include "render/city/facility_model.h"

#include "gen/building/parts.h"
#include "render/city/theme.h"

#define PX ((float)WS_PX_PER_M)
#define COAT_PX 0.2F /* The thickness of each layer of paving or paint. */

enum {
    CONCRETE = 0xB0AEA8,
    GRAVEL = 0x9C968C,
    SCORCH = 0x504C50,
    PAD = 0x70747C,
    MARKING = 0xE8C450,
    PANEL = 0x34466C,
    GLASS = 0xA4D0BC,
    HULL = 0xE4E4E0,
    ORE = 0x70584C
};

static void add(ws_model *model, ws_solid solid)
{
    if (model->count < WS_MODEL_SOLIDS)
        model->solids[model->count++] = solid;
}

/* Paving, or paint on it. Each layer lies on those with a lower number. */
static void pave(ws_model *model, ws_rect plan, bool round, int32_t layer, uint32_t colour)
{
    ws_solid_material surface = ws_plain(colour);
    add(model, (ws_solid){.base = plan,
                          .top = plan,
                          .low = layer ? 0 : -4 * PX,
                          .high = 0.6F + COAT_PX * (float)layer,
                          .wall = surface,
                          .roof = surface,
                          .round = round,
                          .fine = true});
}

static void add_block(ws_model *model, ws_rect plan, bool round, float height_m,
                      ws_solid_material wall, uint32_t top)
{
    add(model, (ws_solid){.base = plan,
                          .top = plan,
                          .low = 0,
                          .high = height_m * PX,
                          .wall = wall,
                          .roof = ws_plain(top),
                          .round = round});
}

/* A sloping top on the last solid. */
static void add_cap(ws_model *model, ws_rect top, float rise_m, ws_solid_material material)
{
    const ws_solid *under = &model->solids[model->count - 1];
    add(model, (ws_solid){.base = under->top,
                          .top = top,
                          .low = under->high,
                          .high = under->high + rise_m * PX,
                          .wall = material,
                          .roof = material,
                          .round = under->round,
                          .clutter = true});
}

static void add_shed(ws_model *model, ws_rect plan, float height_m, uint32_t roof)
{
    add_block(model, plan, false, height_m, (ws_solid_material){WS_WHITE, WS_FINISH_LOUVRES}, roof);
    add_cap(model, ws_rect_inset(plan, 0.3F * ws_rect_width(plan), 0), 0.15F * ws_rect_width(plan),
            ws_plain(roof));
}

/* A ship that stands on its tail, with four fins. */
static void add_lander(ws_model *model, ws_rect pad, uint32_t livery)
{
    float radius = ws_minf(0.11F * ws_rect_width(pad), 6);
    ws_rect body = ws_rect_core(pad, radius);
    for (int32_t i = 0; i < 2; i++) {
        ws_rect fins = ws_rect_inset(body, i ? 0.88F * radius : -1.1F * radius,
                                     i ? -1.1F * radius : 0.88F * radius);
        add(model,
            (ws_solid){.base = fins,
                       .top = ws_rect_inset(fins, i ? 0 : 1.2F * radius, i ? 1.2F * radius : 0),
                       .low = 0,
                       .high = 2.2F * radius * PX,
                       .wall = ws_plain(livery),
                       .roof = ws_plain(livery)});
    }
    add_block(model, body, true, 5 * radius, (ws_solid_material){HULL, WS_FINISH_BANDS}, HULL);
    add_cap(model, ws_rect_core(body, 0.65F * radius), 1.3F * radius, ws_plain(HULL));
    add_cap(model, ws_rect_core(body, 0), 1.3F * radius, ws_plain(livery));
}

/* A terminal, tower and hangars along the road, and round pads behind them. */
static void landing_field(ws_model *model, ws_rect all)
{
    static const uint32_t liveries[] = {0xD0483C, 0x3C7CB8, 0xE07C3C, 0x4C9C6C};
    float width = all.right, strip = ws_clampf(0.24F * all.back, 9, 34),
          apron = all.back - strip - 3;
    int32_t rows = apron > 130 ? 2 : 1,
            columns = ws_clampi((int32_t)(width * (float)rows / apron + 0.4F), 1, 4);
    float step = width / (float)columns, radius = 0.42F * ws_minf(step, apron / (float)rows);
    pave(model, all, false, 0, CONCRETE);
    ws_rect pads[8];
    for (int32_t i = 0; i < rows * columns; i++) {
        int32_t row = i / columns, column = i % columns;
        float x = ((float)column + 0.5F) * step,
              y = strip + 3 + ((float)row + 0.5F) * apron / (float)rows;
        pads[i] = ws_rect_about(x, y, radius, radius);
        if (row == 0)
            pave(model, (ws_rect){x - 0.5F, strip, x + 0.5F, all.back - apron / (float)(2 * rows)},
                 false, 1, MARKING);
        pave(model, pads[i], true, 2, PAD);
        pave(model, ws_rect_core(pads[i], 0.8F * radius), true, 3, MARKING);
        pave(model, ws_rect_core(pads[i], 0.74F * radius), true, 4, PAD);
        pave(model, ws_rect_core(pads[i], 0.4F * radius), true, 5, SCORCH);
    }
    add_block(model, (ws_rect){0.3F * width, 1, 0.62F * width, 0.8F * strip}, false, 0.35F * strip,
              (ws_solid_material){WS_WHITE, WS_FINISH_GLAZING}, WS_METAL);
    for (int32_t i = 0; i < 2; i++)
        add_shed(model,
                 (ws_rect){(0.68F + 0.15F * (float)i) * width, 1,
                           (0.81F + 0.15F * (float)i) * width, strip},
                 0.3F * strip, WS_METAL);
    ws_rect tower = ws_rect_about(0.17F * width, strip / 2, 0.13F * strip + 1, 0.13F * strip + 1),
            cabin = ws_rect_inset(tower, -1.5F, -1.5F);
    add_block(model, tower, true, strip, ws_plain(WS_WHITE), WS_WHITE);
    add(model, (ws_solid){.base = cabin,
                          .top = cabin,
                          .low = strip * PX,
                          .high = (strip + 3) * PX,
                          .wall = {WS_WHITE, WS_FINISH_GLAZING},
                          .roof = ws_plain(liveries[0]),
                          .round = true,
                          .clutter = true});
    for (int32_t i = 0; i < rows * columns; i++)
        if (i == 0 || ws_rng_chance(&model->rng, 0.4))
            add_lander(model, pads[i], liveries[ws_rng_below(&model->rng, WS_COUNT(liveries))]);
}

/* The benches are drawn level, each darker than the last. On the planet the pit is really dug. */
static void mine(ws_model *model, ws_rect all, uint32_t soil)
{
    float half_x = all.right / 2, half_y = all.back / 2, corner = 0.09F * all.right;
    pave(model, all, true, 0, ws_hex_mix(soil, 0xD0BC9C, 150));
    for (int32_t i = 0; i < 2 * WS_MINE_BENCHES; i++) {
        int32_t bench = i / 2;
        float share = (float)(WS_MINE_RIM - WS_MINE_BENCH * (bench + i % 2 / 3.0));
        uint32_t rock =
            ws_hex_mix(ws_hex_mix(soil, 0xB89C78, 170), ORE, 50 * (uint32_t)(bench + 1));
        pave(model, ws_rect_about(half_x, half_y, share * half_x, share * half_y), true, i + 1,
             ws_hex_mix(rock, 0x302828, i % 2 ? 0 : 90));
    }
    add_shed(model, (ws_rect){0, 0, 1.4F * corner, corner}, 0.5F * corner, 0xB8683C);
    for (int32_t i = 1; i < 4; i++) {
        ws_rect heap = ws_rect_about(i % 2 ? all.right - corner : corner,
                                     i > 1 ? all.back - corner : corner, corner, corner);
        ws_solid_material spoil = {i == 1 ? ORE : ws_hex_mix(soil, GRAVEL, 150), WS_FINISH_SPECKLE};
        add(model, (ws_solid){.base = heap,
                              .top = ws_rect_core(heap, 0.1F * corner),
                              .low = -PX,
                              .high = 0.6F * corner * PX,
                              .wall = spoil,
                              .roof = spoil,
                              .round = true});
    }
}

static void tank_farm(ws_model *model, ws_rect all)
{
    int32_t columns = ws_clampi((int32_t)(all.right / 20), 2, 5), rows = columns > 3 ? 3 : 2;
    float across = all.right / (float)columns, back = all.back / (float)rows;
    pave(model, all, false, 0, GRAVEL);
    for (int32_t row = 1; row < rows; row++)
        pave(model, ws_rect_about(all.right / 2, back * (float)row, all.right / 2 - 2, 0.6F), false,
             1, WS_DARK_METAL);
    add_shed(model, (ws_rect){2, 2, across - 2, back - 3}, 6, WS_DARK_METAL);
    for (int32_t i = 1; i < rows * columns; i++) {
        int32_t row = i / columns, column = i % columns;
        float radius = (float)ws_rng_range(&model->rng, 0.3, 0.43) * ws_minf(across, back);
        ws_rect tank = ws_rect_about(across * ((float)column + 0.5F), back * ((float)row + 0.5F),
                                     radius, radius);
        uint32_t colour = ws_rng_chance(&model->rng, 0.7) ? WS_WHITE : WS_METAL;
        add_block(model, tank, true, 1.3F * radius, (ws_solid_material){colour, WS_FINISH_BANDS},
                  colour);
        add_cap(model, ws_rect_core(tank, 0.15F * radius), 0.2F * radius, ws_plain(colour));
    }
}

static void solar_array(ws_model *model, ws_rect all, uint32_t soil)
{
    int32_t rows = ws_clampi((int32_t)(all.back / 7), 3, 24), columns = all.right > 90 ? 3 : 2;
    float across = all.right / (float)columns, back = all.back / (float)rows;
    pave(model, all, false, 0, ws_hex_mix(soil, GRAVEL, 90));
    for (int32_t i = 0; i < rows * columns; i++) {
        int32_t row = i / columns, column = i % columns;
        ws_rect panel = ws_rect_about(across * ((float)column + 0.5F), back * ((float)row + 0.5F),
                                      across / 2 - 1.5F, 0.32F * back);
        add(model, (ws_solid){.base = panel,
                              .top = {panel.left, panel.back, panel.right, panel.back},
                              .low = 1,
                              .high = 1.9F * PX,
                              .wall = ws_plain(WS_DARK_METAL),
                              .roof = {PANEL, WS_FINISH_PANELS}});
    }
}

/* Glass ranges where there is air, and pressure domes where there is none. */
static void greenhouses(ws_model *model, ws_rect all, bool sealed, uint32_t soil)
{
    int32_t columns = sealed ? 3 : ws_clampi((int32_t)(all.right / 11), 3, 14), rows = 2;
    float across = all.right / (float)columns, back = all.back / (float)rows;
    ws_solid_material glass = {GLASS, WS_FINISH_PANELS};
    pave(model, all, false, 0, ws_hex_mix(soil, GRAVEL, 130));
    for (int32_t row = 0; sealed && row < rows; row++)
        add_block(model, ws_rect_about(all.right / 2, back * ((float)row + 0.5F), across, 1.3F),
                  false, 2.5F, ws_plain(WS_WHITE), WS_WHITE);
    for (int32_t i = 0; i < rows * columns; i++) {
        int32_t row = i / columns, column = i % columns;
        ws_rect plan = ws_rect_about(across * ((float)column + 0.5F), back * ((float)row + 0.5F),
                                     across / 2 - 1, back / 2 - 2);
        float radius = 0.46F * ws_rect_narrow(plan);
        add_block(model, sealed ? ws_rect_core(plan, radius) : plan, sealed, 2.8F,
                  ws_plain(WS_WHITE), GLASS);
        if (!sealed) {
            add_cap(model, ws_rect_inset(plan, ws_rect_width(plan) / 2, 0), 2.5F, glass);
            continue;
        }
        add_cap(model, ws_rect_core(plan, 0.85F * radius), 0.36F * radius, glass);
        add_cap(model, ws_rect_core(plan, 0.52F * radius), 0.26F * radius, glass);
        add_cap(model, ws_rect_core(plan, 0.1F * radius), 0.12F * radius, glass);
    }
}

void ws_facility_model(const ws_city *city, const ws_city_facility *facility, ws_model *out)
{
    out->building = NULL;
    out->count = out->design = 0;
    out->trim = out->accent = WS_WHITE;
    out->glass = 0x485878;
    out->rng = ws_rng_make(ws_seed_nth(city->params.seed, facility - city->facilities));
    ws_rect all = {0, 0, facility->width_m, facility->depth_m};
    uint32_t soil = ws_hex_mix(ws_city_theme_of(city).land, 0x584840, 70);
    float entry = (facility->kind == WS_FACILITY_LANDING_FIELD ? 0.15F : 0.03F) * all.right + 2;
    pave(out,
         (ws_rect){all.right / 2 - entry, (float)-ws_facility_setback_m(facility),
                   all.right / 2 + entry, 0},
         false, 0, GRAVEL);
    switch (facility->kind) {
    case WS_FACILITY_LANDING_FIELD:
        landing_field(out, all);
        break;
    case WS_FACILITY_MINE:
        mine(out, all, soil);
        break;
    case WS_FACILITY_TANK_FARM:
        tank_farm(out, all);
        break;
    case WS_FACILITY_SOLAR_ARRAY:
        solar_array(out, all, soil);
        break;
    default:
        greenhouses(out, all, city->setting.sealed, soil);
    }
}
