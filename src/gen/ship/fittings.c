#include "gen/ship/fittings.h"

enum {
    NOZZLE_LENGTH = 3
};

/* A mount off the keel line has a twin. */
static void add_mount(ws_ship_mount *mounts, int32_t *count, ws_ship_mount mount)
{
    for (int twins = mount.position_m.x > 0 ? 2 : 1; twins > 0 && *count < WS_SHIP_MAX_MOUNTS;
         twins--) {
        mounts[(*count)++] = mount;
        mount.position_m.x = -mount.position_m.x;
    }
}

static ws_vec3 snapped(ws_vec3 at)
{
    return (ws_vec3){ws_nearest(at.x), ws_nearest(at.y), ws_nearest(at.z)};
}

static void build_tube(ws_ship_builder *builder, ws_vec3 back, double length, double radius,
                       uint8_t paint)
{
    ws_section section = builder->section == WS_SECTION_BOX ? WS_SECTION_BOX : WS_SECTION_ROUND;
    ws_pod tube = {.x = back.x,
                   .y = back.y,
                   .back = {back.z, radius, radius},
                   .front = {back.z + length, radius, radius}};
    ws_build_plain(builder, tube, section, paint);
}

/* In voxels: the flame is inside the nozzle's rim, but wide enough to see. */
static const double NOZZLE_RIM = 0.8, LEAST_FLAME_RADIUS = 1.2;
/* Each of a flame's two steps is this many voxels long, and more for each voxel of its radius. */
static const double FLAME_STEP_PER_RADIUS = 0.6, FLAME_STEP = 0.9;

void ws_fit_engine(ws_ship_builder *builder, ws_vec3 at, double radius)
{
    at = snapped(at);
    double lip = at.z - NOZZLE_LENGTH, flame = ws_max(radius - NOZZLE_RIM, LEAST_FLAME_RADIUS);
    double cone = ws_nearest(flame * FLAME_STEP_PER_RADIUS + FLAME_STEP), tip = lip - 2 * cone;
    build_tube(builder, (ws_vec3){at.x, at.y, lip}, NOZZLE_LENGTH + 2, flame, WS_PAINT_FRAME);
    build_tube(builder, (ws_vec3){at.x, at.y, lip}, 2, radius, WS_PAINT_METAL);
    build_tube(builder, (ws_vec3){at.x, at.y, lip - cone}, cone, flame, WS_PAINT_GLOW);
    build_tube(builder, (ws_vec3){at.x, at.y, tip}, cone, ws_max(flame - 1, 1), WS_PAINT_GLOW_CORE);
    add_mount(builder->ship->engines, &builder->ship->engine_count,
              (ws_ship_mount){{at.x, at.y, tip}, {0, 0, -1}, flame});
}

/* In voxels, these keep nozzles apart. The last one may overhang the pod by a share of its width.
 */
static const double NOZZLE_ROOM = 0.2, NOZZLE_OVERHANG = 0.25, NOZZLE_GAP = 0.3;
/* A pod that is this many times as high as a nozzle has two rows. */
static const double TWO_ROWS_HEIGHT = 1.8;

void ws_fit_engine_bank(ws_ship_builder *builder, ws_pod pod)
{
    double width = pod.back.width, height = pod.back.height;
    double radius = ws_clamp(ws_min(height, width) * ws_faction_random(builder, "nozzles", 0.55, 1),
                             2, WS_MOST_ENGINE_RADIUS);
    int32_t count = ws_clampi((int32_t)(width / (radius + NOZZLE_ROOM) + NOZZLE_OVERHANG), 1, 6);
    int32_t rows = height >= radius * TWO_ROWS_HEIGHT ? 2 : 1;
    double pitch = ws_nearest(radius + NOZZLE_GAP);
    for (int32_t row = 0; row < rows; row++)
        for (int32_t i = count - 1; i >= 0; i -= 2) {
            double y = ws_nearest(pod.y) + (2 * row + 1 - rows) * pitch;
            ws_ship_fill_box(builder, (ws_vec3){0, ws_min(y, pod.y) - 1, pod.back.z},
                             (ws_vec3){i * pitch + 1, ws_max(y, pod.y) + 1, pod.back.z + 2},
                             WS_PAINT_FRAME);
            ws_fit_engine(builder, (ws_vec3){i * pitch, y, pod.back.z}, radius);
        }
}

/* The most of a nacelle's length that its cowl takes. */
static const double COWL_LENGTH = 0.3;
/* As shares of its radius. A faction's nacelles end in a spike, or more often in an open intake. */
static const double SPIKE_TIP_RADIUS = 0.35, INTAKE_RADIUS = 0.85, NACELLE_ENGINE_RADIUS = 0.95;

void ws_fit_nacelle(ws_ship_builder *builder, ws_vec3 back, double length, double radius)
{
    back = snapped(back);
    double front = back.z + ws_nearest(length), cowl = ws_min(length * COWL_LENGTH, radius * 2);
    ws_pod body = {.x = back.x,
                   .y = back.y,
                   .back = {back.z, radius, radius},
                   .front = {front - cowl, radius, radius}};
    ws_build_pod(builder, "nacelle", body);
    bool spiked = ws_faction_choice(builder, "intake", 3) == 0;
    double mouth = spiked ? radius * SPIKE_TIP_RADIUS : radius * INTAKE_RADIUS;
    ws_pod nose = {.x = back.x,
                   .y = back.y,
                   .back = body.front,
                   .front = {front + spiked * cowl, mouth, mouth}};
    ws_build_plain(builder, nose, builder->section, WS_PAINT_PRIMARY);
    if (!spiked)
        build_tube(builder, (ws_vec3){back.x, back.y, front - 1}, 2, ws_max(mouth - 1, 1),
                   WS_PAINT_FRAME);
    ws_fit_engine(builder, back, radius * NACELLE_ENGINE_RADIUS);
}

/* The share of a barrel that its housing covers. */
static const double GUN_HOUSING = 0.4;

void ws_fit_gun(ws_ship_builder *builder, ws_vec3 at, double length)
{
    at = snapped(at);
    double muzzle = at.z + ws_nearest(length), left = at.x > 0 ? at.x : -1;
    ws_ship_fill_box(builder, (ws_vec3){at.x - 1, at.y - 1, at.z - 3},
                     (ws_vec3){at.x + 1, at.y + 1, at.z + length * GUN_HOUSING}, WS_PAINT_FRAME);
    ws_ship_fill_box(builder, (ws_vec3){left, at.y, at.z}, (ws_vec3){at.x + 1, at.y + 1, muzzle},
                     WS_PAINT_METAL);
    add_mount(builder->ship->weapons, &builder->ship->weapon_count,
              (ws_ship_mount){{(left + at.x + 1) / 2, at.y + 0.5, muzzle}, {0, 0, 1}, 0.5});
}

void ws_fit_turret(ws_ship_builder *builder, double x, double z, double radius)
{
    ws_vec3 at = snapped((ws_vec3){x, 0, z});
    double r = ws_nearest(radius), deck = ws_ship_top_at(builder, at.x, at.z), top = deck + r + 1;

    ws_ship_fill_box(builder, (ws_vec3){at.x - r + 1, deck - 1, at.z - r + 1},
                     (ws_vec3){at.x + r - 1, deck + 1, at.z + r - 1}, WS_PAINT_FRAME);
    ws_ship_fill_box(builder, (ws_vec3){at.x - r, deck + 1, at.z - r},
                     (ws_vec3){at.x + r, top - 1, at.z + r}, WS_PAINT_SECONDARY);
    ws_ship_fill_box(builder, (ws_vec3){at.x - r, top - 1, at.z - r},
                     (ws_vec3){at.x + r, top, at.z + r - 1}, WS_PAINT_SECONDARY);
    for (int32_t left = (int32_t)at.x - 2; left < at.x + 2; left += 3)
        ws_ship_fill_box(builder, (ws_vec3){left, top - 2, at.z},
                         (ws_vec3){left + 1, top - 1, at.z + 3 * r + 1}, WS_PAINT_METAL);
    add_mount(builder->ship->weapons, &builder->ship->weapon_count,
              (ws_ship_mount){{at.x, top - 1.5, at.z}, {0, 0, 1}, r / 2, true});
}

/* The share of a canopy's length that is behind its windscreen. */
static const double CANOPY_PEAK = 0.35;
/* In voxels: how much higher than wide the glass is, its limit, and how far the fairing stands
 * proud. */
static const double CANOPY_EXTRA_HEIGHT = 0.8, MOST_CANOPY_HEIGHT = 3.6, FAIRING_LIP = 0.3;
/* As shares of its width. */
static const double FAIRING_TAIL_WIDTH = 0.7, WINDSCREEN_TIP_WIDTH = 0.6;

void ws_fit_canopy(ws_ship_builder *builder, double back, double front, double width)
{
    double peak = ws_nearest(ws_lerp(back, front, CANOPY_PEAK)),
           deck = ws_ship_top_at(builder, 0, peak) - 1;
    double height = ws_min(width + CANOPY_EXTRA_HEIGHT, MOST_CANOPY_HEIGHT);
    ws_section section = builder->section == WS_SECTION_BOX ? WS_SECTION_BOX : WS_SECTION_ROUND;
    ws_pod fairing = {.x = 0,
                      .y = deck,
                      .back = {back - 5, width * FAIRING_TAIL_WIDTH, 1},
                      .front = {back, width + FAIRING_LIP, height + FAIRING_LIP}};
    ws_pod glass = {
        .x = 0, .y = deck, .back = {back, width, height}, .front = {peak, width, height}};
    ws_pod screen = {.x = 0,
                     .y = deck,
                     .back = glass.front,
                     .front = {front, width * WINDSCREEN_TIP_WIDTH, 1.5},
                     .rise = ws_min(ws_ship_top_at(builder, 0, front) - 1 - deck, 0)};
    ws_build_plain(builder, fairing, section, WS_PAINT_HULL);
    ws_build_plain(builder, glass, section, WS_PAINT_GLASS);
    ws_build_plain(builder, screen, section, WS_PAINT_GLASS);
    builder->ship->cockpit_m = (ws_vec3){0, deck + 1.5, peak - 0.5};
}

/* A bridge's depth against its width. */
static const double BRIDGE_DEPTH = 0.7;
/* The voxels that its tower spreads for each voxel down, behind and ahead. */
static const double TOWER_BACK_SLOPE = 0.7, TOWER_FRONT_SLOPE = 0.25;

void ws_fit_bridge(ws_ship_builder *builder, double z, double width, double height)
{
    z = ws_nearest(z);
    double deck = ws_ship_top_at(builder, 0, z), floor_y = deck + ws_nearest(height);
    double neck = ws_max(width * 0.5, 2), depth = ws_nearest(ws_clamp(width * BRIDGE_DEPTH, 3, 5));
    for (int32_t y = (int32_t)deck - 3; y < floor_y; y++) {
        double below = floor_y - y;
        ws_ship_fill_box(builder, (ws_vec3){0, y, z - depth - below * TOWER_BACK_SLOPE},
                         (ws_vec3){neck, y + 1, z + depth - 2 + below * TOWER_FRONT_SLOPE},
                         (int32_t)below % 4 == 1 ? WS_PAINT_SHADE : WS_PAINT_HULL);
    }
    static const uint8_t layers[] = {WS_PAINT_HULL, WS_PAINT_GLASS, WS_PAINT_GLASS, WS_PAINT_LIGHT};
    for (int32_t i = 0; i < WS_COUNT(layers); i++) {
        double y = floor_y + i, brow = i == 3;
        ws_ship_fill_box(builder, (ws_vec3){0, y, z - depth}, (ws_vec3){width, y + 1, z},
                         layers[i < 3 ? 0 : 3]);
        ws_ship_fill_box(builder, (ws_vec3){0, y, z - 1},
                         (ws_vec3){width, y + 1, z + depth - 1 - brow}, layers[i]);
        ws_ship_fill_box(builder, (ws_vec3){0, y, z}, (ws_vec3){width - 2, y + 1, z + depth - brow},
                         layers[i]);
    }
    builder->ship->cockpit_m = (ws_vec3){0, floor_y + 1.5, z + 0.5};
}

void ws_fit_mast(ws_ship_builder *builder, double x, double z, double height)
{
    ws_vec3 at = snapped((ws_vec3){x, 0, z});
    double deck = ws_ship_top_at(builder, at.x, at.z), top = deck + ws_nearest(height);
    ws_ship_fill_box(builder, (ws_vec3){at.x, deck, at.z}, (ws_vec3){at.x + 1, top, at.z + 1},
                     WS_PAINT_METAL);
    ws_ship_fill_box(builder, (ws_vec3){at.x, top, at.z}, (ws_vec3){at.x + 1, top + 1, at.z + 1},
                     WS_PAINT_LAMP);
}

enum {
    NO_FINS,
    ONE_FIN,
    TWIN_FINS,
    LEANING_TWIN_FINS,
    FIN_PLAN_COUNT
};

/* As shares of the pod's width and the fin's height. */
static const double TWIN_FINS_OUT = 0.55, FIN_LEAN = 0.6;
/* As shares of the chord. */
static const double FIN_ROOT_CHORD = 1.3, FIN_TIP_CHORD = 0.4;

void ws_fit_fins(ws_ship_builder *builder, ws_pod pod, double height, double chord)
{
    int32_t fins = ws_faction_choice(builder, "fins", FIN_PLAN_COUNT);
    if (fins == NO_FINS)
        return;
    double x = fins == ONE_FIN ? 0 : pod.back.width * TWIN_FINS_OUT,
           lean = fins == LEANING_TWIN_FINS ? height * FIN_LEAN : 0;
    double back = pod.back.z + 1,
           rake = back - chord * ws_faction_random(builder, "fin rake", 0, 0.5);
    ws_build_wing(builder, "fin",
                  (ws_ship_wing){.root = {x, pod.y + 1, back, back + chord * FIN_ROOT_CHORD},
                                 .tip = {x + lean, pod.y + pod.back.height + height, rake,
                                         rake + chord * FIN_TIP_CHORD},
                                 .thickness = 1});
}
