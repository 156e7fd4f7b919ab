/* A warship's hull, with its prow, decks, turrets and tower. */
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

/* Here and below, widths and heights are shares of the neck's, and lengths of the room ahead of it.
 */
static const double HAMMER_BACK_WIDTH = 1.5, HAMMER_BACK_HEIGHT = 0.6, HAMMER_SETBACK = 0.2,
                    HAMMER_FRONT_WIDTH = 1.3, HAMMER_FRONT_HEIGHT = 0.45;

static void build_hammer(ws_ship_builder *builder, ws_pod_end neck, double middle, double length)
{
    double w = neck.width, h = neck.height, room = length - neck.z;
    ws_build_pod(builder, "hammer",
                 (ws_pod){.x = 0,
                          .y = -1,
                          .back = {middle, w * HAMMER_BACK_WIDTH + 5, h * HAMMER_BACK_HEIGHT + 1},
                          .front = {length - room * HAMMER_SETBACK, w * HAMMER_FRONT_WIDTH + 3,
                                    h * HAMMER_FRONT_HEIGHT}});
}

static const double PRONG_OUT = 0.7, PRONG_OVERLAP = 0.3, PRONG_WIDTH = 0.45, PRONG_HEIGHT = 0.9,
                    PRONG_TIP_HEIGHT = 0.4;

static void build_prongs(ws_ship_builder *builder, ws_pod_end neck, double length)
{
    double w = neck.width, h = neck.height, room = length - neck.z;
    ws_build_pod(
        builder, "prong",
        (ws_pod){.x = w * PRONG_OUT + 2,
                 .y = 0,
                 .back = {neck.z - room * PRONG_OVERLAP, w * PRONG_WIDTH + 1.5, h * PRONG_HEIGHT},
                 .front = {length, 1.5, h * PRONG_TIP_HEIGHT}});
}

/* Every prow has a wedge in its middle. What is added to it starts at the shoulder. */
static const double WEDGE_TIP_WIDTH = 0.25, WEDGE_DROOP = 0.25, SHOULDER = 0.35,
                    FORK_WEDGE_LENGTH = 0.45, SPADE_WIDTH = 1.4, AXE_TIP_HEIGHT = 0.7,
                    RAM_DEPTH = 2.2;
static const double SAUCER_RADIUS = 0.62, SAUCER_HEIGHT = 0.6, HORN_SPAN = 0.6,
                    HORN_TIP_SETBACK = 0.4;

void ws_build_prow(ws_ship_builder *builder, ws_pod_end neck, double length)
{
    double w = neck.width, h = neck.height, room = length - neck.z,
           middle = neck.z + room * SHOULDER;
    ws_pod wedge = {.back = neck,
                    .front = {length, ws_max(w * WEDGE_TIP_WIDTH, 1.5), 1.6},
                    .rise = -h * WEDGE_DROOP};
    switch ((prow)ws_faction_choice(builder, "prow", PROW_COUNT)) {
    case PROW_HAMMER:
        wedge.front = (ws_pod_end){length, w * 0.5, h * 0.5};
        build_hammer(builder, neck, middle, length);
        break;
    case PROW_FORK:
        wedge.front.z = neck.z + room * FORK_WEDGE_LENGTH;
        build_prongs(builder, neck, length);
        break;
    case PROW_SPADE:
        wedge.back = (ws_pod_end){middle, w * SPADE_WIDTH + 3, h};
        ws_build_pod(builder, "cheeks", (ws_pod){.back = neck, .front = wedge.back});
        break;
    case PROW_AXE:
        wedge.front = (ws_pod_end){length, 2, h * AXE_TIP_HEIGHT};
        ws_build_wing(builder, "ram",
                      (ws_ship_wing){.root = {0, 0, neck.z - 4, length},
                                     .tip = {0, -h * RAM_DEPTH - 2, middle, length - 3},
                                     .thickness = 3});
        break;
    case PROW_SAUCER:
        build_saucer(
            builder,
            (ws_vec3){room * SAUCER_RADIUS + w * 0.5, h * SAUCER_HEIGHT + 1, room * SAUCER_RADIUS},
            length - 2);
        break;
    case PROW_HORNS:
        ws_build_wing(builder, "horn",
                      (ws_ship_wing){.root = {1, 0, neck.z - 6, middle + 2},
                                     .tip = {w + room * HORN_SPAN, -2,
                                             length - room * HORN_TIP_SETBACK, length - 3},
                                     .thickness = 4});
        break;
    default:
        break;
    }
    ws_build_pod(builder, "prow", wedge);
}

/* As shares of the drive's greatest width and height: the hull narrows towards the prow. */
static const double TAIL_HEIGHT = 0.9, WAIST_HEIGHT = 0.85, NECK_WIDTH = 0.7, NECK_HEIGHT = 0.8;

ws_pod ws_build_hull(ws_ship_builder *builder, double length, double width, double height)
{
    double waist = ws_faction_random(builder, "waist", 0.5, 1),
           tail = ws_faction_random(builder, "tail", 0.75, 1.2);
    ws_pod drive = {
        .back = {0, width * tail, height * TAIL_HEIGHT},
        .front = {length * ws_ship_random(builder, "drive", 0.24, 0.38), width, height}};
    ws_pod hull = {.back = {drive.front.z, width * waist, height * WAIST_HEIGHT},
                   .front = {length * ws_ship_random(builder, "neck", 0.62, 0.72),
                             width * NECK_WIDTH, height * NECK_HEIGHT}};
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

/* A deck's front, against its back. */
static const double DECK_FRONT_WIDTH = 0.6, DECK_FRONT_HEIGHT = 0.75;

void ws_build_deck(ws_ship_builder *builder, ws_pod_end back, double front)
{
    double y = ws_ship_top_at(builder, 0, (back.z + front) / 2) - 1;
    ws_build_pod(
        builder, "deck",
        (ws_pod){.x = 0,
                 .y = y,
                 .back = back,
                 .front = {front, back.width * DECK_FRONT_WIDTH, back.height * DECK_FRONT_HEIGHT}});
}

void ws_build_tower(ws_ship_builder *builder, double z, double width, double height)
{
    ws_fit_bridge(builder, z, width, height);
    ws_fit_mast(builder, ws_nearest(width) - 2, z - 2, ws_ship_random(builder, "mast", 3, 8));
}
