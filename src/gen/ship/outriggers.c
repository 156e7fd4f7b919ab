/* What stands out from a drive section: nacelles, wings, hoops, sails and radiators. */
#include "gen/ship/warship.h"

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

enum {
    HOOP_WHOLE,
    HOOP_DIAMOND,
    HOOP_BRACKETS,
    HOOP_SHAPE_COUNT
};

/* How much of each side is flat on a diamond, which has almost none. */
static const double DIAMOND_FLATS = 0.1;

void ws_build_hoop(ws_ship_builder *builder, ws_vec2 reach, double back, double front)
{
    int32_t shape = (int32_t)ws_ship_random(builder, "hoop", 0, HOOP_SHAPE_COUNT);
    double flat = shape == HOOP_DIAMOND ? DIAMOND_FLATS
                                        : ws_ship_random(builder, "hoop flats", 0.3, 0.6),
           open = shape == HOOP_BRACKETS;
    double jut = open * ws_ship_random(builder, "hoop jut", -6, 12);
    const ws_ship_wing_end corners[] = {
        {0, reach.y, back, front},
        {reach.x * flat, reach.y, back + jut, front + jut - 4 * open},
        {reach.x, reach.y * flat, back, front},
        {reach.x, -reach.y * flat, back, front},
        {reach.x * flat, -reach.y, back + jut, front + jut - 4 * open},
        {0, -reach.y, back, front}};
    for (int32_t i = shape == HOOP_BRACKETS; i + 1 + (shape == HOOP_BRACKETS) < WS_COUNT(corners);
         i++)
        ws_build_wing(builder, "hoop",
                      (ws_ship_wing){
                          .root = corners[i], .tip = corners[i + 1], .thickness = 3, .even = true});
    ws_ship_fill_box(builder, (ws_vec3){0, -1, front - 5}, (ws_vec3){reach.x, 1, front - 1},
                     WS_PAINT_SHADE);
    if (shape == HOOP_DIAMOND || ws_ship_chance(builder, "hoop pods", 0.5))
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

/* Where outriggers go: x and y are the end of a pylon, whose root is a chord long. */
typedef struct outrigger_place {
    double x, y, chord;
    double drive_height, ship_length;
} outrigger_place;

/* As a share of the ship's length. */
static const double RADIATOR_EXTRA_REACH = 0.07;

static void build_outer_radiators(ws_ship_builder *builder, outrigger_place at)
{
    double x = at.x, h = at.drive_height, length = at.ship_length;
    ws_build_radiators(builder, 3, ws_max(x, h + 8) + length * RADIATOR_EXTRA_REACH);
}

/* Here and below, lengths along the ship are shares of the chord. */
static const double SAIL_ROOT_CHORD = 1.5, SAIL_TIP_FRONT = 0.2;
/* In voxels. */
static const double SMALL_ENGINE_RADIUS = 2.6;

static void build_sails(ws_ship_builder *builder, outrigger_place at)
{
    double x = at.x, chord = at.chord, h = at.drive_height, length = at.ship_length;
    double y = h + length * ws_ship_random(builder, "sail", 0.1, 0.17);
    ws_build_wing(
        builder, "pylon",
        (ws_ship_wing){.root = {2, 0, 5, 5 + chord}, .tip = {x, 0, 6, chord}, .thickness = 3});
    for (int32_t side = -1; side <= 1; side += 2)
        ws_build_wing(builder, "sail",
                      (ws_ship_wing){.root = {x, 0, 2, 2 + chord * SAIL_ROOT_CHORD},
                                     .tip = {x + 5, side * y, -6, chord * SAIL_TIP_FRONT},
                                     .thickness = 2,
                                     .even = true});
    ws_fit_engine(builder, (ws_vec3){x, 0, 2}, SMALL_ENGINE_RADIUS);
}

/* A hoop reaches at least this many times the drive's height. */
static const double HOOP_CLEARANCE = 1.6;

static void build_outer_hoop(ws_ship_builder *builder, outrigger_place at)
{
    double x = at.x, chord = at.chord, h = at.drive_height;
    x = ws_max(x, h * HOOP_CLEARANCE + 6) + 3;
    double y = ws_max(x * ws_ship_random(builder, "hoop height", 0.6, 1.1), h + 6);
    ws_build_hoop(
        builder, (ws_vec2){x, y}, 3,
        3 + ws_nearest(ws_max(chord * ws_ship_random(builder, "hoop depth", 0.25, 0.6), 6)));
}

/* The radius is a share of the drive's height. */
static const double PYLON_TIP_CHORD = 0.6, PAIRED_NACELLE_RADIUS = 0.62;

static void build_two_nacelles(ws_ship_builder *builder, outrigger_place at)
{
    double x = at.x, y = at.y, chord = at.chord, h = at.drive_height, length = at.ship_length;
    ws_build_wing(builder, "pylon",
                  (ws_ship_wing){.root = {2, 0, 6, 6 + chord},
                                 .tip = {x, y, 3, 3 + chord * PYLON_TIP_CHORD},
                                 .thickness = 3});
    ws_fit_nacelle(builder, (ws_vec3){x, y, -3},
                   length * ws_ship_random(builder, "nacelle", 0.35, 0.55),
                   ws_clamp(h * PAIRED_NACELLE_RADIUS, 3, 5));
}

/* The extra span is a share of the ship's length, and the level a share of a pylon's. */
static const double WING_EXTRA_SPAN = 0.1, WING_LEVEL = 0.7, WING_ROOT_CHORD = 1.9,
                    WING_TIP_FRONT = 0.45, WING_GUN_LENGTH = 0.7;

static void build_gun_wings(ws_ship_builder *builder, outrigger_place at)
{
    double x = at.x, y = at.y, chord = at.chord, length = at.ship_length;
    x += length * WING_EXTRA_SPAN;
    ws_build_wing(builder, "wing",
                  (ws_ship_wing){.root = {2, 0, 4, 4 + chord * WING_ROOT_CHORD},
                                 .tip = {x, y * WING_LEVEL, -3, chord * WING_TIP_FRONT},
                                 .thickness = 3});
    ws_fit_gun(builder, (ws_vec3){x, y * WING_LEVEL, chord * WING_TIP_FRONT - 1},
               chord * WING_GUN_LENGTH);
}

static const double SHORT_NACELLE_LENGTH = 1.1;

static void build_four_nacelles(ws_ship_builder *builder, outrigger_place at)
{
    double x = at.x, chord = at.chord, h = at.drive_height;
    for (int32_t side = -1; side <= 1; side += 2) {
        ws_ship_wing strut = {.root = {2, side, 4, 4 + chord},
                              .tip = {x - 2, side * (h + 3), 0, chord * 0.5},
                              .thickness = 2};
        ws_build_wing(builder, "pylon", strut);
        ws_fit_nacelle(builder, (ws_vec3){strut.tip.x, strut.tip.y, -2},
                       chord * SHORT_NACELLE_LENGTH, ws_clamp(h * 0.5, SMALL_ENGINE_RADIUS, 4));
    }
}

static const double STRUT_ROOT_FRONT = 1.6, STRUT_TIP_BACK = 0.7, STRUT_TIP_FRONT = 1.5;
/* As shares of the drive's height, and the last of the ship's length. */
static const double SPONSON_WIDTH = 0.55, SPONSON_HEIGHT = 0.9, SPONSON_TIP_HEIGHT = 0.4,
                    SPONSON_END = 0.66;

static void build_sponsons(ws_ship_builder *builder, outrigger_place at)
{
    double x = at.x, chord = at.chord, h = at.drive_height, length = at.ship_length;
    ws_build_wing(
        builder, "pylon",
        (ws_ship_wing){.root = {2, -1, chord * 0.5, chord * STRUT_ROOT_FRONT},
                       .tip = {x - 2, -1, chord * STRUT_TIP_BACK, chord * STRUT_TIP_FRONT},
                       .thickness = 3});
    ws_build_pod(builder, "sponson",
                 (ws_pod){.x = x - 2,
                          .y = -1,
                          .back = {4, h * SPONSON_WIDTH + 1, h * SPONSON_HEIGHT},
                          .front = {length * SPONSON_END, 1.6, h * SPONSON_TIP_HEIGHT}});
    ws_fit_engine(builder, (ws_vec3){x - 2, -1, 4}, ws_clamp(h * SPONSON_WIDTH, 2, 4));
}

/* As a share of the ship's length. */
static const double OUTRIGGER_CHORD = 0.24;

void ws_build_outriggers(ws_ship_builder *builder, const ws_pod *drive, double length)
{
    static void (*const builds[OUTRIGGER_COUNT])(ws_ship_builder *, outrigger_place) = {
        [OUTRIGGER_RADIATORS] = build_outer_radiators,
        [OUTRIGGER_SAILS] = build_sails,
        [OUTRIGGER_HOOP] = build_outer_hoop,
        [OUTRIGGER_NACELLES] = build_two_nacelles,
        [OUTRIGGER_WINGS] = build_gun_wings,
        [OUTRIGGER_FOUR_NACELLES] = build_four_nacelles,
        [OUTRIGGER_SPONSONS] = build_sponsons,
    };
    outrigger_place at = {
        .x = drive->back.width + length * ws_ship_random(builder, "reach", 0.08, 0.17),
        .y = drive->back.height * ws_faction_random(builder, "outrigger level", -1.4, 1.6),
        .chord = length * OUTRIGGER_CHORD,
        .drive_height = drive->back.height,
        .ship_length = length};
    builds[ws_faction_choice(builder, "outriggers", OUTRIGGER_COUNT)](builder, at);
}
