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

void ws_fit_engine(ws_ship_builder *builder, ws_vec3 at, double radius)
{
    at = snapped(at);
    double lip = at.z - NOZZLE_LENGTH, flame = ws_max(radius - 0.8, 1.2);
    double cone = ws_nearest(flame * 0.6 + 0.9), tip = lip - 2 * cone;
    build_tube(builder, (ws_vec3){at.x, at.y, lip}, NOZZLE_LENGTH + 2, flame, WS_PAINT_FRAME);
    build_tube(builder, (ws_vec3){at.x, at.y, lip}, 2, radius, WS_PAINT_METAL);
    build_tube(builder, (ws_vec3){at.x, at.y, lip - cone}, cone, flame, WS_PAINT_GLOW);
    build_tube(builder, (ws_vec3){at.x, at.y, tip}, cone, ws_max(flame - 1, 1), WS_PAINT_GLOW_CORE);
    add_mount(builder->ship->engines, &builder->ship->engine_count,
              (ws_ship_mount){{at.x, at.y, tip}, {0, 0, -1}, flame});
}

void ws_fit_engine_bank(ws_ship_builder *builder, ws_pod pod)
{
    double width = pod.back.width, height = pod.back.height;
    double radius =
        ws_clamp(ws_min(height, width) * ws_faction_random(builder, "nozzles", 0.55, 1), 2, 5.5);
    int32_t count = ws_clampi((int32_t)(width / (radius + 0.2) + 0.25), 1, 6);
    int32_t rows = height >= radius * 1.8 ? 2 : 1;
    double pitch = ws_nearest(radius + 0.3);
    for (int32_t row = 0; row < rows; row++)
        for (int32_t i = count - 1; i >= 0; i -= 2) {
            double y = ws_nearest(pod.y) + (2 * row + 1 - rows) * pitch;
            ws_ship_fill_box(builder, (ws_vec3){0, ws_min(y, pod.y) - 1, pod.back.z},
                             (ws_vec3){i * pitch + 1, ws_max(y, pod.y) + 1, pod.back.z + 2},
                             WS_PAINT_FRAME);
            ws_fit_engine(builder, (ws_vec3){i * pitch, y, pod.back.z}, radius);
        }
}

void ws_fit_nacelle(ws_ship_builder *builder, ws_vec3 back, double length, double radius)
{
    back = snapped(back);
    double front = back.z + ws_nearest(length), cowl = ws_min(length * 0.3, radius * 2);
    ws_pod body = {.x = back.x,
                   .y = back.y,
                   .back = {back.z, radius, radius},
                   .front = {front - cowl, radius, radius}};
    ws_build_pod(builder, "nacelle", body);
    int32_t intake = ws_faction_choice(builder, "intake", 3);
    double mouth = intake == 0 ? radius * 0.35 : radius * 0.85;
    ws_pod nose = {.x = back.x,
                   .y = back.y,
                   .back = body.front,
                   .front = {front + (intake == 0) * cowl, mouth, mouth}};
    ws_build_plain(builder, nose, builder->section, WS_PAINT_PRIMARY);
    if (intake > 0)
        build_tube(builder, (ws_vec3){back.x, back.y, front - 1}, 2, ws_max(mouth - 1, 1),
                   WS_PAINT_FRAME);
    ws_fit_engine(builder, back, radius * 0.95);
}

void ws_fit_gun(ws_ship_builder *builder, ws_vec3 at, double length)
{
    at = snapped(at);
    double muzzle = at.z + ws_nearest(length), left = at.x > 0 ? at.x : -1;
    ws_ship_fill_box(builder, (ws_vec3){at.x - 1, at.y - 1, at.z - 3},
                     (ws_vec3){at.x + 1, at.y + 1, at.z + length * 0.4}, WS_PAINT_FRAME);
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

void ws_fit_canopy(ws_ship_builder *builder, double back, double front, double width)
{
    double peak = ws_nearest(ws_lerp(back, front, 0.35)),
           deck = ws_ship_top_at(builder, 0, peak) - 1;
    double height = ws_min(width + 0.8, 3.6);
    ws_section section = builder->section == WS_SECTION_BOX ? WS_SECTION_BOX : WS_SECTION_ROUND;
    ws_pod fairing = {.x = 0,
                      .y = deck,
                      .back = {back - 5, width * 0.7, 1},
                      .front = {back, width + 0.3, height + 0.3}};
    ws_pod glass = {
        .x = 0, .y = deck, .back = {back, width, height}, .front = {peak, width, height}};
    ws_pod screen = {.x = 0,
                     .y = deck,
                     .back = glass.front,
                     .front = {front, width * 0.6, 1.5},
                     .rise = ws_min(ws_ship_top_at(builder, 0, front) - 1 - deck, 0)};
    ws_build_plain(builder, fairing, section, WS_PAINT_HULL);
    ws_build_plain(builder, glass, section, WS_PAINT_GLASS);
    ws_build_plain(builder, screen, section, WS_PAINT_GLASS);
    builder->ship->cockpit_m = (ws_vec3){0, deck + 1.5, peak - 0.5};
}

void ws_fit_bridge(ws_ship_builder *builder, double z, double width, double height)
{
    z = ws_nearest(z);
    double deck = ws_ship_top_at(builder, 0, z), floor_y = deck + ws_nearest(height);
    double neck = ws_max(width * 0.5, 2), depth = ws_nearest(ws_clamp(width * 0.7, 3, 5));
    for (int32_t y = (int32_t)deck - 3; y < floor_y; y++) {
        double below = floor_y - y;
        ws_ship_fill_box(builder, (ws_vec3){0, y, z - depth - below * 0.7},
                         (ws_vec3){neck, y + 1, z + depth - 2 + below * 0.25},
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

void ws_fit_fins(ws_ship_builder *builder, ws_pod pod, double height, double chord)
{
    int32_t fins = ws_faction_choice(builder, "fins", 4);
    if (fins == 0)
        return;
    double x = fins == 1 ? 0 : pod.back.width * 0.55, lean = fins == 3 ? height * 0.6 : 0;
    double back = pod.back.z + 1,
           rake = back - chord * ws_faction_random(builder, "fin rake", 0, 0.5);
    ws_build_wing(builder, "fin",
                  (ws_ship_wing){
                      .root = {x, pod.y + 1, back, back + chord * 1.3},
                      .tip = {x + lean, pod.y + pod.back.height + height, rake, rake + chord * 0.4},
                      .thickness = 1});
}
