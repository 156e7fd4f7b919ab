/* Capital ships: one of five hulls, under decks, turrets and a bridge tower. */
#include "gen/ship/plans.h"
#include "gen/ship/warship.h"

/* One great arrowhead. */
static void build_dagger(ws_ship_builder *builder, double length)
{
    ws_pod_end widest = {length * ws_ship_random(builder, "shoulder", 0.1, 0.35),
                         ws_faction_random(builder, "beam", 28, 42), 7};
    ws_pod stern = {.back = {0, widest.width * 0.65, 6}, .front = widest};
    ws_build_pod(builder, "stern", stern);
    ws_build_pod(builder, "hull", (ws_pod){.back = widest, .front = {length * 0.85, 5, 3}});
    ws_build_pod(builder, "spine",
                 (ws_pod){.x = 0, .y = 0, .back = {2, 11, 10}, .front = {length * 0.7, 6, 6}});
    ws_build_prow(builder, (ws_pod_end){length * 0.7, 6, 6}, length);
    ws_fit_engine_bank(builder, stern);
    ws_fit_turret_row(builder, widest.width * 0.55, widest.z, widest.z + length * 0.2, 3, 2);
}

/* A hull between two flight decks, whose mouths are lit. */
static void build_carrier(ws_ship_builder *builder, double length)
{
    ws_pod drive = ws_build_hull(builder, length, ws_faction_random(builder, "beam", 11, 15), 10);
    double x = drive.front.width + ws_ship_random(builder, "reach", 13, 19),
           y = ws_faction_random(builder, "outrigger level", -6, 3);
    double back = length * ws_ship_random(builder, "bay back", 0.03, 0.2),
           front = length * ws_ship_random(builder, "bay front", 0.6, 0.78);
    for (int32_t i = 0; i < 2; i++) {
        double z = ws_lerp(back, front, 0.12 + 0.48 * i);
        ws_build_wing(builder, "pylon",
                      (ws_ship_wing){
                          .root = {2, 0, z, z + 16}, .tip = {x, y, z + 1, z + 12}, .thickness = 4});
    }
    ws_build_pod(builder, "flight deck",
                 (ws_pod){.x = x, .y = y, .back = {back, 7, 5.5}, .front = {front, 6.5, 4.5}});
    ws_build_plain(
        builder,
        (ws_pod){.x = x, .y = y, .back = {front - 1, 6.5, 4.5}, .front = {front + 3, 6, 4}},
        builder->section, WS_PAINT_PRIMARY);
    ws_build_plain(
        builder,
        (ws_pod){.x = x, .y = y, .back = {front + 2, 3.5, 1.5}, .front = {front + 3, 3.5, 1.5}},
        WS_SECTION_BOX, WS_PAINT_LAMP);
    ws_fit_engine(builder, (ws_vec3){x, y, back}, 4.5);
    ws_fit_turret_row(builder, x, back + 10, front - 14, 3, 2);
}

/* A deep hull, walled in armour. */
static void build_dreadnought(ws_ship_builder *builder, double length)
{
    double width = ws_faction_random(builder, "beam", 16, 21);
    ws_pod drive = ws_build_hull(builder, length, width, ws_ship_random(builder, "depth", 12, 15));
    ws_build_outriggers(builder, &drive, length * 0.85);
    ws_build_pod(builder, "belt",
                 (ws_pod){.x = width * 0.7,
                          .y = -1,
                          .back = {length * 0.36, 7, 6},
                          .front = {length * 0.66, 5, 5}});
    ws_build_pod(builder, "belly",
                 (ws_pod){.x = 0,
                          .y = -11,
                          .back = {length * 0.1, 7, 8},
                          .front = {length * 0.6, 4, 4},
                          .rise = 3});
    ws_fit_turret_row(builder, width * 0.7 + 3, length * 0.42, length * 0.6, 3, 2);
}

/* Side hulls on a wing that carries the citadel: a long pair, a short pair, or four. */
static void build_catamaran(ws_ship_builder *builder, double length)
{
    int32_t layout = (int32_t)ws_ship_random(builder, "side hulls", 0, 3);
    double x = ws_ship_random(builder, "reach", 20, 34),
           y = layout == 2 ? 11 : ws_ship_random(builder, "side level", -12, 8);
    double height = layout == 2 ? 5 : ws_ship_random(builder, "depth", 6, 15),
           width = layout == 2 ? 5 : ws_ship_random(builder, "side beam", 5, 10);
    double nose = length * (layout == 0 ? 1 : ws_ship_random(builder, "side length", 0.55, 0.8));
    ws_pod stern = {.back = {0, 11, 8}, .front = {length * 0.45, 10, 8}};
    ws_pod_end neck = {length * 0.72, layout == 0 ? 4 : 8, layout == 0 ? 3 : 6};
    ws_build_pod(builder, "drive", stern);
    ws_build_pod(builder, "hull", (ws_pod){.back = stern.front, .front = neck});
    if (layout != 0)
        ws_build_prow(builder, neck, length);
    ws_fit_engine_bank(builder, stern);
    ws_pod_end widest = {nose * ws_ship_random(builder, "shoulder", 0.3, 0.8), width, height};
    double blunt = ws_ship_random(builder, "bluntness", 0.2, 0.7);
    for (int32_t side = 1; side >= (layout == 2 ? -1 : 1); side -= 2) {
        ws_build_wing(builder, "span",
                      (ws_ship_wing){.root = {2, 0, 6, nose * 0.5},
                                     .tip = {x, side * y, 12, nose * 0.36},
                                     .thickness = 6});
        ws_build_pod(
            builder, "side hull",
            (ws_pod){
                .x = x, .y = side * y, .back = {-3, width * 0.85, height * 0.8}, .front = widest});
        ws_build_pod(builder, "side prow",
                     (ws_pod){.x = x,
                              .y = side * y,
                              .back = widest,
                              .front = {nose, ws_max(width * blunt, 1.5), height * blunt + 1},
                              .rise = -1});
        ws_fit_engine(builder, (ws_vec3){x, side * y, -3}, ws_min(width * 0.8, 5.5));
    }
    if (layout != 2 && ws_ship_chance(builder, "side fins", 0.4))
        ws_build_wing(builder, "fin",
                      (ws_ship_wing){.root = {x, y, 2, 30},
                                     .tip = {x + 4, y + height + 14, -2, 8},
                                     .thickness = 2});
    ws_fit_turret_row(builder, x, nose * 0.3, nose * 0.72, 3, 2);
}

/* A narrow hull that stands on a great keel, with a lesser hull at its foot. */
static void build_citadel(ws_ship_builder *builder, double length)
{
    ws_pod drive = ws_build_hull(builder, length, ws_faction_random(builder, "beam", 11, 16), 11);
    double drop = ws_ship_random(builder, "keel", 28, 42),
           foot = length * ws_ship_random(builder, "keel foot", 0.05, 0.4);
    ws_build_wing(builder, "keel",
                  (ws_ship_wing){.root = {0, 0, 8, length * 0.62},
                                 .tip = {0, -drop, foot, foot + 26},
                                 .thickness = 9});
    ws_build_pod(
        builder, "keel hull",
        (ws_pod){.x = 0, .y = -drop, .back = {foot - 6, 8, 6}, .front = {foot + 56, 3, 2.5}});
    ws_fit_engine(builder, (ws_vec3){0, -drop, foot - 6}, 5);
    double x = drive.front.width + ws_ship_random(builder, "reach", 14, 28),
           y = ws_ship_random(builder, "side level", -18, 12);
    ws_build_wing(
        builder, "wing",
        (ws_ship_wing){.root = {2, 0, 6, length * 0.36}, .tip = {x, y, 0, 14}, .thickness = 4});
    ws_fit_gun(builder, (ws_vec3){x, y, 13}, 18);
}

void ws_plan_capital(ws_ship_builder *builder)
{
    static void (*const plans[])(ws_ship_builder *, double) = {
        build_dagger, build_carrier, build_dreadnought, build_catamaran, build_citadel};
    double length = ws_ship_random(builder, "length", 108, 126);
    plans[ws_faction_choice(builder, "capital", WS_COUNT(plans))](builder, length);
    ws_build_deck(builder, (ws_pod_end){length * 0.06, 10, 5}, length * 0.52);
    ws_build_deck(builder, (ws_pod_end){length * 0.1, 7, 4}, length * 0.36);
    ws_fit_turret_row(builder, 0, length * 0.44, length * 0.7, 3, 3);
    ws_build_tower(builder, length * ws_ship_random(builder, "bridge", 0.17, 0.27),
                   ws_faction_random(builder, "bridge width", 5, 11),
                   ws_faction_random(builder, "tower", 3, 11));
}
