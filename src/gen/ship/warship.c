#include "gen/ship/warship.h"

typedef enum prow {
    PROW_WEDGE,
    PROW_HAMMER,
    PROW_FORK,
    PROW_SPADE,
    PROW_AXE,
    PROW_SAUCER,
    PROW_HORNS,
    PROW_COUNT
} prow;

/* What stands out from the sides of the drive section. */
typedef enum outrigger {
    OUTRIGGER_NACELLES,
    OUTRIGGER_WINGS,
    OUTRIGGER_FOUR_NACELLES,
    OUTRIGGER_SPONSONS,
    OUTRIGGER_HOOP,
    OUTRIGGER_SAILS,
    OUTRIGGER_RADIATORS,
    OUTRIGGER_COUNT
} outrigger;

/* A disc that ends at z = front: half its width, height and length are in size. */
static void build_saucer(ws_ship_builder *builder, ws_vec3 size, double front)
{
    static const double along[] = {-1, -0.7, -0.25, 0.25, 0.7, 1},
                        girth[] = {0.35, 0.75, 1, 1, 0.75, 0.25};
    ws_pod_end back = {0};
    for (int32_t i = 0; i < WS_COUNT(along); i++) {
        ws_pod_end end = {front + (along[i] - 1) * size.z, size.x * girth[i],
                          ws_max(size.y * girth[i], 2)};
        if (i > 0)
            ws_build_pod(builder, "saucer", (ws_pod){.back = back, .front = end});
        back = end;
    }
}

void ws_build_prow(ws_ship_builder *builder, ws_pod_end neck, double length)
{
    double w = neck.width, h = neck.height, room = length - neck.z, middle = neck.z + room * 0.35;
    ws_pod wedge = {.back = neck, .front = {length, ws_max(w * 0.25, 1.5), 1.6}, .rise = -h * 0.25};
    switch ((prow)ws_faction_choice(builder, "prow", PROW_COUNT)) {
    case PROW_HAMMER:
        wedge.front = (ws_pod_end){length, w * 0.5, h * 0.5};
        ws_build_pod(builder, "hammer",
                     (ws_pod){.x = 0,
                              .y = -1,
                              .back = {middle, w * 1.5 + 5, h * 0.6 + 1},
                              .front = {length - room * 0.2, w * 1.3 + 3, h * 0.45}});
        break;
    case PROW_FORK:
        wedge.front.z = neck.z + room * 0.45;
        ws_build_pod(builder, "prong",
                     (ws_pod){.x = w * 0.7 + 2,
                              .y = 0,
                              .back = {neck.z - room * 0.3, w * 0.45 + 1.5, h * 0.9},
                              .front = {length, 1.5, h * 0.4}});
        break;
    case PROW_SPADE:
        wedge.back = (ws_pod_end){middle, w * 1.4 + 3, h};
        ws_build_pod(builder, "cheeks", (ws_pod){.back = neck, .front = wedge.back});
        break;
    case PROW_AXE:
        wedge.front = (ws_pod_end){length, 2, h * 0.7};
        ws_build_wing(builder, "ram",
                      (ws_ship_wing){.root = {0, 0, neck.z - 4, length},
                                     .tip = {0, -h * 2.2 - 2, middle, length - 3},
                                     .thickness = 3});
        break;
    case PROW_SAUCER:
        build_saucer(builder, (ws_vec3){room * 0.62 + w * 0.5, h * 0.6 + 1, room * 0.62},
                     length - 2);
        break;
    case PROW_HORNS:
        ws_build_wing(builder, "horn",
                      (ws_ship_wing){.root = {1, 0, neck.z - 6, middle + 2},
                                     .tip = {w + room * 0.6, -2, length - room * 0.4, length - 3},
                                     .thickness = 4});
        break;
    default:
        break;
    }
    ws_build_pod(builder, "prow", wedge);
}

void ws_build_hoop(ws_ship_builder *builder, ws_vec2 reach, double back, double front)
{
    int32_t shape = (int32_t)ws_ship_random(builder, "hoop", 0, 3);
    double flat = shape == 1 ? 0.1 : ws_ship_random(builder, "hoop flats", 0.3, 0.6),
           open = shape == 2;
    double jut = open * ws_ship_random(builder, "hoop jut", -6, 12);
    const ws_ship_wing_end corners[] = {
        {0, reach.y, back, front},
        {reach.x * flat, reach.y, back + jut, front + jut - 4 * open},
        {reach.x, reach.y * flat, back, front},
        {reach.x, -reach.y * flat, back, front},
        {reach.x * flat, -reach.y, back + jut, front + jut - 4 * open},
        {0, -reach.y, back, front}};
    for (int32_t i = shape == 2; i + 1 + (shape == 2) < WS_COUNT(corners); i++)
        ws_build_wing(builder, "hoop",
                      (ws_ship_wing){
                          .root = corners[i], .tip = corners[i + 1], .thickness = 3, .even = true});
    ws_ship_fill_box(builder, (ws_vec3){0, -1, front - 5}, (ws_vec3){reach.x, 1, front - 1},
                     WS_PAINT_SHADE);
    if (shape == 1 || ws_ship_chance(builder, "hoop pods", 0.5))
        ws_fit_nacelle(builder, (ws_vec3){reach.x, 0, back - 2},
                       front - back + ws_ship_random(builder, "nacelle", 6, 22), 3);
}

void ws_build_radiators(ws_ship_builder *builder, double z, double reach)
{
    double slope = ws_faction_random(builder, "radiator slope", 0.3, 1),
           rake = ws_ship_random(builder, "radiator rake", -7, 2);
    double x = reach / sqrt(1 + slope * slope);
    for (int32_t row = ws_ship_chance(builder, "third radiator", 0.4) ? 3 : 2; row > 0;
         row--, z += 9)
        for (int32_t side = -1; side <= 1; side += 2)
            ws_build_wing(builder, "radiator",
                          (ws_ship_wing){.root = {1, 0, z, z + 6},
                                         .tip = {x, side * x * slope, z + rake, z + rake + 6},
                                         .thickness = 1,
                                         .even = true});
}

void ws_build_outriggers(ws_ship_builder *builder, const ws_pod *drive, double length)
{
    double w = drive->back.width, h = drive->back.height, chord = length * 0.24;
    double x = w + length * ws_ship_random(builder, "reach", 0.08, 0.17);
    double y = h * ws_faction_random(builder, "outrigger level", -1.4, 1.6);
    switch ((outrigger)ws_faction_choice(builder, "outriggers", OUTRIGGER_COUNT)) {
    case OUTRIGGER_RADIATORS:
        ws_build_radiators(builder, 3, ws_max(x, h + 8) + length * 0.07);
        break;
    case OUTRIGGER_SAILS:
        y = h + length * ws_ship_random(builder, "sail", 0.1, 0.17);
        ws_build_wing(
            builder, "pylon",
            (ws_ship_wing){.root = {2, 0, 5, 5 + chord}, .tip = {x, 0, 6, chord}, .thickness = 3});
        for (int32_t side = -1; side <= 1; side += 2)
            ws_build_wing(builder, "sail",
                          (ws_ship_wing){.root = {x, 0, 2, 2 + chord * 1.5},
                                         .tip = {x + 5, side * y, -6, chord * 0.2},
                                         .thickness = 2,
                                         .even = true});
        ws_fit_engine(builder, (ws_vec3){x, 0, 2}, 2.6);
        break;
    case OUTRIGGER_HOOP:
        x = ws_max(x, h * 1.6 + 6) + 3;
        y = ws_max(x * ws_ship_random(builder, "hoop height", 0.6, 1.1), h + 6);
        ws_build_hoop(
            builder, (ws_vec2){x, y}, 3,
            3 + ws_nearest(ws_max(chord * ws_ship_random(builder, "hoop depth", 0.25, 0.6), 6)));
        break;
    case OUTRIGGER_NACELLES:
        ws_build_wing(builder, "pylon",
                      (ws_ship_wing){.root = {2, 0, 6, 6 + chord},
                                     .tip = {x, y, 3, 3 + chord * 0.6},
                                     .thickness = 3});
        ws_fit_nacelle(builder, (ws_vec3){x, y, -3},
                       length * ws_ship_random(builder, "nacelle", 0.35, 0.55),
                       ws_clamp(h * 0.62, 3, 5));
        break;
    case OUTRIGGER_WINGS:
        x += length * 0.1;
        ws_build_wing(builder, "wing",
                      (ws_ship_wing){.root = {2, 0, 4, 4 + chord * 1.9},
                                     .tip = {x, y * 0.7, -3, chord * 0.45},
                                     .thickness = 3});
        ws_fit_gun(builder, (ws_vec3){x, y * 0.7, chord * 0.45 - 1}, chord * 0.7);
        break;
    case OUTRIGGER_FOUR_NACELLES:
        for (int32_t side = -1; side <= 1; side += 2) {
            ws_ship_wing strut = {.root = {2, side, 4, 4 + chord},
                                  .tip = {x - 2, side * (h + 3), 0, chord * 0.5},
                                  .thickness = 2};
            ws_build_wing(builder, "pylon", strut);
            ws_fit_nacelle(builder, (ws_vec3){strut.tip.x, strut.tip.y, -2}, chord * 1.1,
                           ws_clamp(h * 0.5, 2.6, 4));
        }
        break;
    default:
        ws_build_wing(builder, "pylon",
                      (ws_ship_wing){.root = {2, -1, chord * 0.5, chord * 1.6},
                                     .tip = {x - 2, -1, chord * 0.7, chord * 1.5},
                                     .thickness = 3});
        ws_build_pod(builder, "sponson",
                     (ws_pod){.x = x - 2,
                              .y = -1,
                              .back = {4, h * 0.55 + 1, h * 0.9},
                              .front = {length * 0.66, 1.6, h * 0.4}});
        ws_fit_engine(builder, (ws_vec3){x - 2, -1, 4}, ws_clamp(h * 0.55, 2, 4));
    }
}

ws_pod ws_build_hull(ws_ship_builder *builder, double length, double width, double height)
{
    double waist = ws_faction_random(builder, "waist", 0.5, 1),
           tail = ws_faction_random(builder, "tail", 0.75, 1.2);
    ws_pod drive = {
        .back = {0, width * tail, height * 0.9},
        .front = {length * ws_ship_random(builder, "drive", 0.24, 0.38), width, height}};
    ws_pod hull = {
        .back = {drive.front.z, width * waist, height * 0.85},
        .front = {length * ws_ship_random(builder, "neck", 0.62, 0.72), width * 0.7, height * 0.8}};
    ws_build_pod(builder, "drive", drive);
    ws_build_pod(builder, "hull", hull);
    ws_build_prow(builder, hull.front, length);
    ws_fit_engine_bank(builder, drive);
    return drive;
}

void ws_fit_turret_row(ws_ship_builder *builder, double x, double from, double to, int32_t count,
                       double radius)
{
    if (count > 2)
        count += ws_nearest(ws_ship_random(builder, x > 0 ? "side guns" : "main guns", -1.3, 1.3));
    for (int32_t i = count - 1; i >= 0; i--)
        ws_fit_turret(builder, x, ws_lerp(from, to, (double)i / ws_maxi(count - 1, 1)), radius);
}

void ws_build_deck(ws_ship_builder *builder, ws_pod_end back, double front)
{
    double y = ws_ship_top_at(builder, 0, (back.z + front) / 2) - 1;
    ws_build_pod(
        builder, "deck",
        (ws_pod){
            .x = 0, .y = y, .back = back, .front = {front, back.width * 0.6, back.height * 0.75}});
}

void ws_build_tower(ws_ship_builder *builder, double z, double width, double height)
{
    ws_fit_bridge(builder, z, width, height);
    ws_fit_mast(builder, ws_nearest(width) - 2, z - 2, ws_ship_random(builder, "mast", 3, 8));
}
