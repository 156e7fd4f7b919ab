/* Capital ships: one of five hulls, under decks, turrets and a bridge tower. */
#include "gen/ship/plans.h"
#include "gen/ship/warship.h"

/* One great arrowhead. */
static void build_dagger(ws_yard *yard, double length)
{
    ws_pod_end widest = {length * ws_roll(yard, "shoulder", 0.1, 0.35),
                         ws_habit(yard, "beam", 28, 42), 7};
    ws_pod stern = {.back = {0, widest.width * 0.65, 6}, .front = widest};
    ws_build_pod(yard, "stern", stern);
    ws_build_pod(yard, "hull", (ws_pod){.back = widest, .front = {length * 0.85, 5, 3}});
    ws_build_pod(yard, "spine", (ws_pod){0, 0, {2, 11, 10}, {length * 0.7, 6, 6}});
    ws_build_prow(yard, (ws_pod_end){length * 0.7, 6, 6}, length);
    ws_fit_engine_bank(yard, stern);
    ws_fit_turret_row(yard, widest.width * 0.55, widest.z, widest.z + length * 0.2, 3, 2);
}

/* A hull between two flight decks, whose mouths are lit. */
static void build_carrier(ws_yard *yard, double length)
{
    ws_pod drive = ws_build_hull(yard, length, ws_habit(yard, "beam", 11, 15), 10);
    double x = drive.front.width + ws_roll(yard, "reach", 13, 19),
           y = ws_habit(yard, "outrigger level", -6, 3);
    double back = length * ws_roll(yard, "bay back", 0.03, 0.2),
           front = length * ws_roll(yard, "bay front", 0.6, 0.78);
    for (int32_t i = 0; i < 2; i++) {
        double z = ws_lerp(back, front, 0.12 + 0.48 * i);
        ws_build_wing(yard, "pylon", (ws_wing){{2, 0, z, z + 16}, {x, y, z + 1, z + 12}, 4});
    }
    ws_build_pod(yard, "flight deck", (ws_pod){x, y, {back, 7, 5.5}, {front, 6.5, 4.5}});
    ws_build_plain(yard, (ws_pod){x, y, {front - 1, 6.5, 4.5}, {front + 3, 6, 4}}, yard->section,
                   WS_PAINT_PRIMARY);
    ws_build_plain(yard, (ws_pod){x, y, {front + 2, 3.5, 1.5}, {front + 3, 3.5, 1.5}},
                   WS_SECTION_BOX, WS_PAINT_LAMP);
    ws_fit_engine(yard, (ws_vec3){x, y, back}, 4.5);
    ws_fit_turret_row(yard, x, back + 10, front - 14, 3, 2);
}

/* A deep hull, walled in armour. */
static void build_dreadnought(ws_yard *yard, double length)
{
    double width = ws_habit(yard, "beam", 16, 21);
    ws_pod drive = ws_build_hull(yard, length, width, ws_roll(yard, "depth", 12, 15));
    ws_build_outriggers(yard, &drive, length * 0.85);
    ws_build_pod(yard, "belt",
                 (ws_pod){width * 0.7, -1, {length * 0.36, 7, 6}, {length * 0.66, 5, 5}});
    ws_build_pod(yard, "belly", (ws_pod){0, -11, {length * 0.1, 7, 8}, {length * 0.6, 4, 4}, 3});
    ws_fit_turret_row(yard, width * 0.7 + 3, length * 0.42, length * 0.6, 3, 2);
}

/* Side hulls on a wing that carries the citadel: a long pair, a short pair, or four. */
static void build_catamaran(ws_yard *yard, double length)
{
    int32_t layout = (int32_t)ws_roll(yard, "side hulls", 0, 3);
    double x = ws_roll(yard, "reach", 20, 34),
           y = layout == 2 ? 11 : ws_roll(yard, "side level", -12, 8);
    double height = layout == 2 ? 5 : ws_roll(yard, "depth", 6, 15),
           width = layout == 2 ? 5 : ws_roll(yard, "side beam", 5, 10);
    double nose = length * (layout == 0 ? 1 : ws_roll(yard, "side length", 0.55, 0.8));
    ws_pod stern = {.back = {0, 11, 8}, .front = {length * 0.45, 10, 8}};
    ws_pod_end neck = {length * 0.72, layout == 0 ? 4 : 8, layout == 0 ? 3 : 6};
    ws_build_pod(yard, "drive", stern);
    ws_build_pod(yard, "hull", (ws_pod){.back = stern.front, .front = neck});
    if (layout != 0)
        ws_build_prow(yard, neck, length);
    ws_fit_engine_bank(yard, stern);
    ws_pod_end widest = {nose * ws_roll(yard, "shoulder", 0.3, 0.8), width, height};
    double blunt = ws_roll(yard, "bluntness", 0.2, 0.7);
    for (int32_t side = 1; side >= (layout == 2 ? -1 : 1); side -= 2) {
        ws_build_wing(yard, "span",
                      (ws_wing){{2, 0, 6, nose * 0.5}, {x, side * y, 12, nose * 0.36}, 6});
        ws_build_pod(yard, "side hull",
                     (ws_pod){x, side * y, {-3, width * 0.85, height * 0.8}, widest});
        ws_build_pod(
            yard, "side prow",
            (ws_pod){
                x, side * y, widest, {nose, ws_max(width * blunt, 1.5), height * blunt + 1}, -1});
        ws_fit_engine(yard, (ws_vec3){x, side * y, -3}, ws_min(width * 0.8, 5.5));
    }
    if (layout != 2 && ws_sometimes(yard, "side fins", 0.4))
        ws_build_wing(yard, "fin", (ws_wing){{x, y, 2, 30}, {x + 4, y + height + 14, -2, 8}, 2});
    ws_fit_turret_row(yard, x, nose * 0.3, nose * 0.72, 3, 2);
}

/* A narrow hull that stands on a great keel, with a lesser hull at its foot. */
static void build_citadel(ws_yard *yard, double length)
{
    ws_pod drive = ws_build_hull(yard, length, ws_habit(yard, "beam", 11, 16), 11);
    double drop = ws_roll(yard, "keel", 28, 42),
           foot = length * ws_roll(yard, "keel foot", 0.05, 0.4);
    ws_build_wing(yard, "keel",
                  (ws_wing){{0, 0, 8, length * 0.62}, {0, -drop, foot, foot + 26}, 9});
    ws_build_pod(yard, "keel hull", (ws_pod){0, -drop, {foot - 6, 8, 6}, {foot + 56, 3, 2.5}});
    ws_fit_engine(yard, (ws_vec3){0, -drop, foot - 6}, 5);
    double x = drive.front.width + ws_roll(yard, "reach", 14, 28),
           y = ws_roll(yard, "side level", -18, 12);
    ws_build_wing(yard, "wing", (ws_wing){{2, 0, 6, length * 0.36}, {x, y, 0, 14}, 4});
    ws_fit_gun(yard, (ws_vec3){x, y, 13}, 18);
}

void ws_plan_capital(ws_yard *yard)
{
    static void (*const plans[])(ws_yard *, double) = {
        build_dagger, build_carrier, build_dreadnought, build_catamaran, build_citadel};
    double length = ws_roll(yard, "length", 108, 126);
    plans[ws_pick(yard, "capital", WS_COUNT(plans))](yard, length);
    ws_build_deck(yard, (ws_pod_end){length * 0.06, 10, 5}, length * 0.52);
    ws_build_deck(yard, (ws_pod_end){length * 0.1, 7, 4}, length * 0.36);
    ws_fit_turret_row(yard, 0, length * 0.44, length * 0.7, 3, 3);
    ws_build_tower(yard, length * ws_roll(yard, "bridge", 0.17, 0.27),
                   ws_habit(yard, "bridge width", 5, 11), ws_habit(yard, "tower", 3, 11));
}
