#include "render/city/works.h"

#include "core/geometry/plane.h"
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
    const float first_coat_px = 0.6F;
    ws_solid coat = ws_solid_taper(plan, plan, layer ? 0 : -4 * PX,
                                   first_coat_px + COAT_PX * (float)layer, ws_plain(colour));
    coat.round = round;
    coat.fine = true;
    add(model, coat);
}

static void add_block(ws_model *model, ws_rect plan, bool round, float height_m,
                      ws_solid_material wall, uint32_t top)
{
    ws_solid block = ws_solid_box(plan, 0, height_m * PX, wall, ws_plain(top));
    add(model, round ? ws_solid_rounded(block) : block);
}

/* A sloping top on the last solid. */
static void add_cap(ws_model *model, ws_rect top, float rise_m, ws_solid_material material)
{
    const ws_solid *under = &model->solids[model->count - 1];
    ws_solid cap =
        ws_solid_taper(under->top, top, under->high, under->high + rise_m * PX, material);
    cap.round = under->round;
    cap.clutter = true;
    add(model, cap);
}

static void add_shed(ws_model *model, ws_rect plan, float height_m, uint32_t roof)
{
    const float slope_run = 0.3F, slope_rise = 0.15F; /* Of its width. */
    add_block(model, plan, false, height_m, (ws_solid_material){WS_WHITE, WS_FINISH_LOUVRES}, roof);
    add_cap(model, ws_rect_inset(plan, slope_run * ws_rect_width(plan), 0),
            slope_rise * ws_rect_width(plan), ws_plain(roof));
}

/* A ship that stands on its tail, with four fins. */
static void add_lander(ws_model *model, ws_rect pad, uint32_t livery)
{
    const float pad_share = 0.11F;
    /* These are in radii of the body. */
    const float fin_inset = 0.88F, fin_reach = 1.1F, fin_sweep = 1.2F, fin_height = 2.2F,
                shoulder = 0.65F, half_nose = 1.3F;
    float radius = ws_minf(pad_share * ws_rect_width(pad), 6);
    ws_rect body = ws_rect_core(pad, radius);
    for (int32_t i = 0; i < 2; i++) {
        ws_rect fins = ws_rect_inset(body, i ? fin_inset * radius : -fin_reach * radius,
                                     i ? -fin_reach * radius : fin_inset * radius);
        add(model,
            ws_solid_taper(
                fins, ws_rect_inset(fins, i ? 0 : fin_sweep * radius, i ? fin_sweep * radius : 0),
                0, fin_height * radius * PX, ws_plain(livery)));
    }
    add_block(model, body, true, 5 * radius, (ws_solid_material){HULL, WS_FINISH_BANDS}, HULL);
    add_cap(model, ws_rect_core(body, shoulder * radius), half_nose * radius, ws_plain(HULL));
    add_cap(model, ws_rect_core(body, 0), half_nose * radius, ws_plain(livery));
}

static const uint32_t liveries[] = {0xD0483C, 0x3C7CB8, 0xE07C3C, 0x4C9C6C};

/* A control tower, a terminal and two hangars, on a strip along the road. */
static void add_terminal(ws_model *model, float width, float strip)
{
    /* Shares of the width, */
    const float tower_x = 0.17F, hall_left = 0.3F, hall_right = 0.62F, hangar_left = 0.68F,
                hangar_right = 0.81F, hangar_pitch = 0.15F;
    /* and of the strip. */
    const float tower_radius = 0.13F, hall_back = 0.8F, hall_height = 0.35F, hangar_height = 0.3F;
    const float cabin_overhang_m = 1.5F;
    add_block(model, (ws_rect){hall_left * width, 1, hall_right * width, hall_back * strip}, false,
              hall_height * strip, (ws_solid_material){WS_WHITE, WS_FINISH_GLAZING}, WS_METAL);
    for (int32_t i = 0; i < 2; i++)
        add_shed(model,
                 (ws_rect){(hangar_left + hangar_pitch * (float)i) * width, 1,
                           (hangar_right + hangar_pitch * (float)i) * width, strip},
                 hangar_height * strip, WS_METAL);
    ws_rect tower = ws_rect_about(tower_x * width, strip / 2, tower_radius * strip + 1,
                                  tower_radius * strip + 1);
    add_block(model, tower, true, strip, ws_plain(WS_WHITE), WS_WHITE);
    ws_solid cabin = ws_solid_box(
        ws_rect_inset(tower, -cabin_overhang_m, -cabin_overhang_m), strip * PX, (strip + 3) * PX,
        (ws_solid_material){WS_WHITE, WS_FINISH_GLAZING}, ws_plain(liveries[0]));
    cabin.round = cabin.clutter = true;
    add(model, cabin);
}

/* Buildings along the road, and round pads behind them. */
static void landing_field(ws_model *model, ws_rect all)
{
    const float strip_share = 0.24F, pad_share = 0.42F, rounding = 0.4F;
    const float ring_outside = 0.8F, ring_inside = 0.74F, scorched = 0.4F; /* Of a pad's radius. */
    const double taken_chance = 0.4;
    float width = all.right, strip = ws_clampf(strip_share * all.back, 9, 34),
          apron = all.back - strip - 3;
    int32_t rows = apron > 130 ? 2 : 1,
            columns = ws_clampi((int32_t)(width * (float)rows / apron + rounding), 1, 4);
    float step = width / (float)columns, radius = pad_share * ws_minf(step, apron / (float)rows);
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
        pave(model, ws_rect_core(pads[i], ring_outside * radius), true, 3, MARKING);
        pave(model, ws_rect_core(pads[i], ring_inside * radius), true, 4, PAD);
        pave(model, ws_rect_core(pads[i], scorched * radius), true, 5, SCORCH);
    }
    add_terminal(model, width, strip);
    for (int32_t i = 0; i < rows * columns; i++)
        if (i == 0 || ws_rng_chance(&model->rng, taken_chance))
            add_lander(model, pads[i], liveries[ws_rng_below(&model->rng, WS_COUNT(liveries))]);
}

/* The benches are drawn level, each darker than the last. On the planet the pit is really dug. */
static void mine(ws_model *model, ws_rect all, uint32_t soil)
{
    const float corner_share = 0.09F, shed_length = 1.4F, heap_top = 0.1F, heap_height = 0.6F;
    float half_x = all.right / 2, half_y = all.back / 2, corner = corner_share * all.right;
    pave(model, all, true, 0, ws_hex_mix(soil, 0xD0BC9C, 150));
    for (int32_t i = 0; i < 2 * WS_MINE_BENCHES; i++) {
        int32_t bench = i / 2;
        float share = (float)(WS_MINE_RIM - WS_MINE_BENCH * (bench + i % 2 / 3.0));
        uint32_t rock =
            ws_hex_mix(ws_hex_mix(soil, 0xB89C78, 170), ORE, 50 * (uint32_t)(bench + 1));
        pave(model, ws_rect_about(half_x, half_y, share * half_x, share * half_y), true, i + 1,
             ws_hex_mix(rock, 0x302828, i % 2 ? 0 : 90));
    }
    add_shed(model, (ws_rect){0, 0, shed_length * corner, corner}, 0.5F * corner, 0xB8683C);
    for (int32_t i = 1; i < 4; i++) {
        ws_rect heap = ws_rect_about(i % 2 ? all.right - corner : corner,
                                     i > 1 ? all.back - corner : corner, corner, corner);
        ws_solid_material spoil = {i == 1 ? ORE : ws_hex_mix(soil, GRAVEL, 150), WS_FINISH_SPECKLE};
        add(model, ws_solid_rounded(ws_solid_taper(heap, ws_rect_core(heap, heap_top * corner), -PX,
                                                   heap_height * corner * PX, spoil)));
    }
}

static void tank_farm(ws_model *model, ws_rect all)
{
    const double smallest = 0.3, largest = 0.43, white_chance = 0.7;
    const float half_pipe_m = 0.6F;
    const float height = 1.3F, lid_top = 0.15F, lid_rise = 0.2F; /* In radii. */
    int32_t columns = ws_clampi((int32_t)(all.right / 20), 2, 5), rows = columns > 3 ? 3 : 2;
    float across = all.right / (float)columns, back = all.back / (float)rows;
    pave(model, all, false, 0, GRAVEL);
    for (int32_t row = 1; row < rows; row++)
        pave(model, ws_rect_about(all.right / 2, back * (float)row, all.right / 2 - 2, half_pipe_m),
             false, 1, WS_DARK_METAL);
    add_shed(model, (ws_rect){2, 2, across - 2, back - 3}, 6, WS_DARK_METAL);
    for (int32_t i = 1; i < rows * columns; i++) {
        int32_t row = i / columns, column = i % columns;
        float radius = (float)ws_rng_range(&model->rng, smallest, largest) * ws_minf(across, back);
        ws_rect tank = ws_rect_about(across * ((float)column + 0.5F), back * ((float)row + 0.5F),
                                     radius, radius);
        uint32_t colour = ws_rng_chance(&model->rng, white_chance) ? WS_WHITE : WS_METAL;
        add_block(model, tank, true, height * radius, (ws_solid_material){colour, WS_FINISH_BANDS},
                  colour);
        add_cap(model, ws_rect_core(tank, lid_top * radius), lid_rise * radius, ws_plain(colour));
    }
}

static void solar_array(ws_model *model, ws_rect all, uint32_t soil)
{
    const float half_aisle_m = 1.5F, half_depth_share = 0.32F, height_m = 1.9F;
    int32_t rows = ws_clampi((int32_t)(all.back / 7), 3, 24), columns = all.right > 90 ? 3 : 2;
    float across = all.right / (float)columns, back = all.back / (float)rows;
    pave(model, all, false, 0, ws_hex_mix(soil, GRAVEL, 90));
    for (int32_t i = 0; i < rows * columns; i++) {
        int32_t row = i / columns, column = i % columns;
        ws_rect panel = ws_rect_about(across * ((float)column + 0.5F), back * ((float)row + 0.5F),
                                      across / 2 - half_aisle_m, half_depth_share * back);
        ws_solid wedge = ws_solid_box(panel, 1, height_m * PX, ws_plain(WS_DARK_METAL),
                                      (ws_solid_material){PANEL, WS_FINISH_PANELS});
        wedge.top.front = panel.back;
        add(model, wedge);
    }
}

/* Glass ranges where there is air, and pressure domes where there is none. */
static void greenhouses(ws_model *model, ws_rect all, bool sealed, uint32_t soil)
{
    static const struct {
        float radius, rise;
    } dome[] = {{0.85F, 0.36F}, {0.52F, 0.26F}, {0.1F, 0.12F}};
    const float half_passage_m = 1.3F, passage_m = 2.5F, wall_m = 2.8F, ridge_m = 2.5F,
                dome_share = 0.46F;
    int32_t columns = sealed ? 3 : ws_clampi((int32_t)(all.right / 11), 3, 14), rows = 2;
    float across = all.right / (float)columns, back = all.back / (float)rows;
    ws_solid_material glass = {GLASS, WS_FINISH_PANELS};
    pave(model, all, false, 0, ws_hex_mix(soil, GRAVEL, 130));
    for (int32_t row = 0; sealed && row < rows; row++)
        add_block(model,
                  ws_rect_about(all.right / 2, back * ((float)row + 0.5F), across, half_passage_m),
                  false, passage_m, ws_plain(WS_WHITE), WS_WHITE);
    for (int32_t i = 0; i < rows * columns; i++) {
        int32_t row = i / columns, column = i % columns;
        ws_rect plan = ws_rect_about(across * ((float)column + 0.5F), back * ((float)row + 0.5F),
                                     across / 2 - 1, back / 2 - 2);
        float radius = dome_share * ws_rect_narrow(plan);
        add_block(model, sealed ? ws_rect_core(plan, radius) : plan, sealed, wall_m,
                  ws_plain(WS_WHITE), GLASS);
        if (!sealed) {
            add_cap(model, ws_rect_inset(plan, ws_rect_width(plan) / 2, 0), ridge_m, glass);
            continue;
        }
        for (int32_t k = 0; k < WS_COUNT(dome); k++)
            add_cap(model, ws_rect_core(plan, dome[k].radius * radius), dome[k].rise * radius,
                    glass);
    }
}

static void start_model(ws_model *model, const ws_building *building)
{
    model->building = building;
    model->count = model->design = 0;
    model->trim = model->accent = WS_WHITE;
    model->glass = WS_DARK_GLASS;
}

/* The walls reach far below the ground, so that one on a slope does not float. */
static const float WALL_FOOTING_PX = 8 * WS_PX_PER_M, WALL_PX = 17, WALL_PIECE_M = 25;
static const float TOWER_PX = 26, GALLERY_PX = 33, SPIRE_PX = 16;
static const float TOWER_RADIUS_M = 3.6F, GALLERY_RADIUS_M = 4.2F, TOWER_EAVES_M = 0.3F;
static const ws_solid_material MASONRY = {WS_WALL_STONE, WS_FINISH_MASONRY};

static void add_tower(ws_model *model, bool roofed)
{
    ws_rect gallery = ws_rect_about(0, 0, GALLERY_RADIUS_M, GALLERY_RADIUS_M);
    ws_part_drum(model, ws_rect_core(gallery, TOWER_RADIUS_M), 0, TOWER_PX, MASONRY, MASONRY);
    ws_part_drum(model, gallery, TOWER_PX, GALLERY_PX,
                 (ws_solid_material){WS_WALL_STONE, WS_FINISH_BELFRY}, ws_plain(WS_STONE));
    if (roofed)
        ws_part_spire(model, ws_rect_inset(gallery, -TOWER_EAVES_M, -TOWER_EAVES_M), GALLERY_PX,
                      SPIRE_PX, true);
}

bool ws_wall_part_at(const ws_city *city, const ws_city_span *wall, int32_t index, bool battlements,
                     ws_wall_part *out)
{
    const uint32_t clay = 0xB9583C, slate = 0x5E6A7E;
    double length = ws_vec2_distance(wall->ends[0], wall->ends[1]);
    int32_t pieces = (int32_t)(length / WALL_PIECE_M) + 1;
    out->keep = (ws_building){.seed = city->params.seed,
                              .zone = WS_ZONE_CIVIC,
                              .type = WS_BUILDING_KEEP,
                              .climate = (uint8_t)city->params.climate,
                              .wall_colour = WS_WALL_STONE,
                              .roof_colour = city->params.seed % 2 ? clay : slate};
    ws_model *model = &out->model;
    start_model(model, &out->keep);
    model->detailed = battlements;
    model->footing = WALL_FOOTING_PX;
    if (index >= pieces) {
        out->place = wall->ends[index > pieces];
        out->along = (ws_vec2){1, 0};
        add_tower(model, city->params.climate != WS_CLIMATE_ARID);
        bool joined = wall + 1 < city->walls + city->wall_count &&
                      ws_vec2_distance(wall[1].ends[0], wall->ends[1]) == 0;
        return index < pieces + 2 - joined;
    }
    out->along = ws_vec2_direction(wall->ends[0], wall->ends[1]);
    out->place = ws_vec2_offset(wall->ends[0], out->along, length * index / pieces);
    ws_rect plan = {0, -WS_WALL_WIDTH_M / 2, (float)(length / pieces), WS_WALL_WIDTH_M / 2};
    ws_part_add(model, ws_solid_box(plan, -model->footing, WALL_PX, MASONRY, ws_plain(WS_STONE)));
    ws_part_battlements(model, plan, WALL_PX, WS_WALL_STONE);
    model->count = ws_mini(model->count, 3); /* The walk along the top is open at its ends. */
    return true;
}

void ws_facility_model(const ws_city *city, const ws_city_facility *facility, ws_model *out)
{
    const float forecourt = 0.15F, track = 0.03F; /* Half the entry, as a share of the width. */
    start_model(out, NULL);
    out->rng = ws_rng_make(ws_seed_nth(city->params.seed, facility - city->facilities));
    ws_rect all = {0, 0, facility->width_m, facility->depth_m};
    uint32_t soil = ws_hex_mix(ws_city_theme_of(city).land, 0x584840, 70);
    float entry = (facility->kind == WS_FACILITY_LANDING_FIELD ? forecourt : track) * all.right + 2;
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
