/* Corvettes, cruisers and capital ships: a drive, a hull and a prow, under a bridge and turrets. */
#include "gen/ship/plans.h"

typedef enum prow {
    PROW_WEDGE,
    PROW_HAMMER,
    PROW_FORK,
    PROW_SPADE,
    PROW_AXE,
    PROW_COUNT
} prow;

/* From the end of the hull to the nose at z = length. */
static void build_prow(ws_yard *yard, ws_pod_end neck, double length)
{
    double w = neck.width, h = neck.height, room = length - neck.z, middle = neck.z + room * 0.35;
    ws_pod wedge = {.back = neck, .front = {length, ws_max(w * 0.25, 1.5), 1.6}, .rise = -h * 0.25};
    switch ((prow)ws_pick(yard, "prow", PROW_COUNT)) {
    case PROW_HAMMER:
        wedge.front = (ws_pod_end){length, w * 0.5, h * 0.5};
        ws_build_pod(yard, "hammer",
                     (ws_pod){0,
                              -1,
                              {middle, w * 1.5 + 5, h * 0.6 + 1},
                              {length - room * 0.2, w * 1.3 + 3, h * 0.45}});
        break;
    case PROW_FORK:
        wedge.front.z = neck.z + room * 0.45;
        ws_build_pod(yard, "prong",
                     (ws_pod){w * 0.7 + 2,
                              0,
                              {neck.z - room * 0.3, w * 0.45 + 1.5, h * 0.9},
                              {length, 1.5, h * 0.4}});
        break;
    case PROW_SPADE:
        wedge.back = (ws_pod_end){middle, w * 1.4 + 3, h};
        ws_build_pod(yard, "cheeks", (ws_pod){.back = neck, .front = wedge.back});
        break;
    case PROW_AXE:
        wedge.front = (ws_pod_end){length, 2, h * 0.7};
        ws_build_wing(
            yard, "ram",
            (ws_wing){{0, 0, neck.z - 4, length}, {0, -h * 2.2 - 2, middle, length - 3}, 3});
        break;
    default:
        break;
    }
    ws_build_pod(yard, "prow", wedge);
}

/* An eight-sided hoop round the hull, on spokes. */
static void build_hoop(ws_yard *yard, double radius, double back, double front)
{
    double side = radius * 0.42;
    const ws_vec2 corners[] = {{0, radius},     {side, radius},  {radius, side},
                               {radius, -side}, {side, -radius}, {0, -radius}};
    for (int32_t i = 0; i + 1 < WS_COUNT(corners); i++)
        ws_build_wing(yard, "hoop",
                      (ws_wing){{corners[i].x, corners[i].y, back, front},
                                {corners[i + 1].x, corners[i + 1].y, back, front},
                                3,
                                true});
    ws_yard_box(yard, (ws_vec3){0, -1, front - 6}, (ws_vec3){radius, 1, front - 1}, WS_PAINT_SHADE);
    ws_yard_box(yard, (ws_vec3){0, -radius, front - 6}, (ws_vec3){1, radius, front - 1},
                WS_PAINT_SHADE);
    ws_fit_nacelle(yard, (ws_vec3){radius, 0, back - 2}, front - back + 8, 3);
}

/* Nacelles on pylons, wings, a hoop, or armour along the flanks, abreast of the drive. */
static void build_outriggers(ws_yard *yard, const ws_pod *drive, double length)
{
    double w = drive->back.width, h = drive->back.height, chord = length * 0.24;
    double x = w + length * ws_roll(yard, "reach", 0.08, 0.17);
    double y = h * ws_habit(yard, "outrigger level", -1.4, 1.6);
    switch (ws_pick(yard, "outriggers", 5)) {
    case 4:
        build_hoop(yard, ws_max(w, h * 1.6) + length * 0.09, 1, 1 + ws_nearest(chord * 0.42));
        break;
    case 0:
        ws_build_wing(yard, "pylon",
                      (ws_wing){{2, 0, 6, 6 + chord}, {x, y, 3, 3 + chord * 0.6}, 3});
        ws_fit_nacelle(yard, (ws_vec3){x, y, -3}, length * ws_roll(yard, "nacelle", 0.35, 0.55),
                       ws_clamp(h * 0.62, 3, 5));
        break;
    case 1:
        x += length * 0.1;
        ws_build_wing(yard, "wing",
                      (ws_wing){{2, 0, 4, 4 + chord * 1.9}, {x, y * 0.7, -3, chord * 0.45}, 3});
        ws_fit_gun(yard, (ws_vec3){x, y * 0.7, chord * 0.45 - 1}, chord * 0.7);
        break;
    case 2:
        for (int32_t side = -1; side <= 1; side += 2) {
            ws_wing strut = {{2, side, 4, 4 + chord}, {x - 2, side * (h + 3), 0, chord * 0.5}, 2};
            ws_build_wing(yard, "pylon", strut);
            ws_fit_nacelle(yard, (ws_vec3){strut.tip.x, strut.tip.y, -2}, chord * 1.1,
                           ws_clamp(h * 0.5, 2.6, 4));
        }
        break;
    default:
        ws_build_wing(
            yard, "pylon",
            (ws_wing){{2, -1, chord * 0.5, chord * 1.6}, {x - 2, -1, chord * 0.7, chord * 1.5}, 3});
        ws_build_pod(
            yard, "sponson",
            (ws_pod){x - 2, -1, {4, h * 0.55 + 1, h * 0.9}, {length * 0.66, 1.6, h * 0.4}});
        ws_fit_engine(yard, (ws_vec3){x - 2, -1, 4}, ws_clamp(h * 0.55, 2, 4));
    }
}

/* A drive from z = 0 and the hull ahead of it, as far as the prow. Returns the drive. */
static ws_pod build_hull(ws_yard *yard, double length, double width, double height)
{
    double waist = ws_habit(yard, "waist", 0.5, 1), tail = ws_habit(yard, "tail", 0.75, 1.2);
    ws_pod drive = {.back = {0, width * tail, height * 0.9},
                    .front = {length * ws_roll(yard, "drive", 0.24, 0.38), width, height}};
    ws_pod hull = {
        .back = {drive.front.z, width * waist, height * 0.85},
        .front = {length * ws_roll(yard, "neck", 0.62, 0.72), width * 0.7, height * 0.8}};
    ws_build_pod(yard, "drive", drive);
    ws_build_pod(yard, "hull", hull);
    build_prow(yard, hull.front, length);
    ws_fit_engine_bank(yard, drive);
    return drive;
}

/* Some ships carry one more than the usual count, and some one fewer. */
static void fit_turret_row(ws_yard *yard, double x, double from, double to, int32_t count,
                           double radius)
{
    if (count > 2)
        count += ws_nearest(ws_roll(yard, x > 0 ? "side guns" : "main guns", -1.3, 1.3));
    for (int32_t i = count - 1; i >= 0; i--)
        ws_fit_turret(yard, x, ws_lerp(from, to, (double)i / ws_maxi(count - 1, 1)), radius);
}

void ws_plan_corvette(ws_yard *yard)
{
    double length = ws_roll(yard, "length", 52, 64), height = ws_roll(yard, "depth", 4.2, 5.6);
    ws_pod drive = build_hull(yard, length, ws_habit(yard, "beam", 6, 10), height);
    build_outriggers(yard, &drive, length * 1.2);
    if (ws_sometimes(yard, "foreplanes", 0.6)) {
        double z = length * 0.42, reach = drive.front.width + ws_roll(yard, "foreplane", 8, 15);
        double tip = z + length * ws_habit(yard, "sweep", 0.3, -0.1);
        ws_build_wing(yard, "foreplane",
                      (ws_wing){{1, -2, z, z + 13}, {reach, -4, tip, tip + 5}, 2});
        ws_fit_gun(yard, (ws_vec3){reach, -4, tip + 4}, 8);
    }
    ws_fit_fins(yard, drive, ws_roll(yard, "fin", 5, 10), length * 0.2);
    if (ws_sometimes(yard, "bridge aft", 0.2)) {
        ws_fit_bridge(yard, drive.front.z - 2, 4, 1);
        fit_turret_row(yard, 0, length * 0.5, length * 0.68, 2, 2);
    } else {
        ws_fit_canopy(yard, length * 0.62, length * 0.78, 3);
        fit_turret_row(yard, 0, length * 0.38, 0, 1, 2);
    }
}

/* A deck on the hull, which slopes away at its front. */
static void build_deck(ws_yard *yard, ws_pod_end back, double front)
{
    double y = ws_yard_top(yard, 0, (back.z + front) / 2) - 1;
    ws_build_pod(yard, "deck", (ws_pod){0, y, back, {front, back.width * 0.6, back.height * 0.75}});
}

static void build_tower(ws_yard *yard, double z, double width, double height)
{
    ws_fit_bridge(yard, z, width, height);
    ws_fit_mast(yard, ws_nearest(width) - 2, z - 2, ws_roll(yard, "mast", 3, 8));
}

void ws_plan_cruiser(ws_yard *yard)
{
    double length = ws_roll(yard, "length", 90, 106), height = ws_roll(yard, "depth", 6, 8.5);
    double width = ws_habit(yard, "beam", 7, 11);
    ws_pod drive = build_hull(yard, length, width, height);
    build_outriggers(yard, &drive, length * 0.85);
    build_deck(yard, (ws_pod_end){length * 0.1, width * 0.6, 4}, length * 0.52);
    if (ws_sometimes(yard, "keel", 0.6))
        ws_build_wing(yard, "keel",
                      (ws_wing){{0, 0, length * 0.15, length * 0.5},
                                {0, -height - 11, length * 0.1, length * 0.22},
                                3});
    fit_turret_row(yard, 0, length * 0.46, length * 0.72, 3, ws_roll(yard, "turret", 2, 3));
    build_tower(yard, length * ws_roll(yard, "bridge", 0.2, 0.32),
                ws_habit(yard, "bridge width", 4, 7), ws_habit(yard, "tower", 2, 10));
}

/* One great arrowhead. */
static void build_dagger(ws_yard *yard, double length)
{
    ws_pod_end widest = {length * ws_roll(yard, "shoulder", 0.1, 0.35),
                         ws_habit(yard, "beam", 28, 42), 7};
    ws_pod stern = {.back = {0, widest.width * 0.65, 6}, .front = widest};
    ws_build_pod(yard, "stern", stern);
    ws_build_pod(yard, "hull", (ws_pod){.back = widest, .front = {length * 0.85, 5, 3}});
    ws_build_pod(yard, "spine", (ws_pod){0, 0, {2, 11, 10}, {length * 0.7, 6, 6}});
    build_prow(yard, (ws_pod_end){length * 0.7, 6, 6}, length);
    ws_fit_engine_bank(yard, stern);
    fit_turret_row(yard, widest.width * 0.55, widest.z, widest.z + length * 0.2, 3, 2);
}

/* A hull between two flight decks, whose mouths are lit. */
static void build_carrier(ws_yard *yard, double length)
{
    ws_pod drive = build_hull(yard, length, ws_habit(yard, "beam", 11, 15), 10);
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
    fit_turret_row(yard, x, back + 10, front - 14, 3, 2);
}

/* A deep hull, walled in armour. */
static void build_dreadnought(ws_yard *yard, double length)
{
    double width = ws_habit(yard, "beam", 16, 21);
    ws_pod drive = build_hull(yard, length, width, ws_roll(yard, "depth", 12, 15));
    build_outriggers(yard, &drive, length * 0.85);
    ws_build_pod(yard, "belt",
                 (ws_pod){width * 0.7, -1, {length * 0.36, 7, 6}, {length * 0.66, 5, 5}});
    ws_build_pod(yard, "belly", (ws_pod){0, -11, {length * 0.1, 7, 8}, {length * 0.6, 4, 4}, 3});
    fit_turret_row(yard, width * 0.7 + 3, length * 0.42, length * 0.6, 3, 2);
}

/* Two long hulls, joined at the stern by a wing that carries the citadel. */
static void build_catamaran(ws_yard *yard, double length)
{
    double x = ws_roll(yard, "reach", 20, 27), height = ws_roll(yard, "depth", 8, 12);
    ws_pod stern = {.back = {0, 11, 8}, .front = {length * 0.45, 10, 8}};
    ws_build_pod(yard, "drive", stern);
    ws_build_pod(yard, "hull", (ws_pod){.back = stern.front, .front = {length * 0.8, 4, 3}});
    ws_build_wing(yard, "span", (ws_wing){{2, 0, 6, length * 0.5}, {x, 0, 12, length * 0.42}, 8});
    ws_pod_end widest = {length * 0.45, 8, height};
    ws_build_pod(yard, "side hull", (ws_pod){x, 0, {-3, 7, height * 0.8}, widest});
    ws_build_pod(yard, "side prow", (ws_pod){x, 0, widest, {length, 2, height * 0.4}, -2});
    ws_fit_engine_bank(yard, stern);
    ws_fit_engine(yard, (ws_vec3){x, 0, -3}, 5.5);
    ws_build_wing(yard, "fin", (ws_wing){{x, 0, 2, 30}, {x + 4, height + 14, -2, 8}, 2});
    fit_turret_row(yard, x, length * 0.36, length * 0.68, 3, 2);
}

void ws_plan_capital(ws_yard *yard)
{
    static void (*const plans[])(ws_yard *, double) = {build_dagger, build_carrier,
                                                       build_dreadnought, build_catamaran};
    double length = ws_roll(yard, "length", 108, 126);
    plans[ws_pick(yard, "capital", WS_COUNT(plans))](yard, length);
    build_deck(yard, (ws_pod_end){length * 0.06, 10, 5}, length * 0.52);
    build_deck(yard, (ws_pod_end){length * 0.1, 7, 4}, length * 0.36);
    fit_turret_row(yard, 0, length * 0.44, length * 0.7, 3, 3);
    build_tower(yard, length * ws_roll(yard, "bridge", 0.17, 0.27),
                ws_habit(yard, "bridge width", 5, 11), ws_habit(yard, "tower", 3, 11));
}
