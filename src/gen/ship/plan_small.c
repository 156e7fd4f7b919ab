/* Fighters and shuttles: a fuselage with a canopy, on wings. */
#include "gen/ship/plans.h"
#include "gen/ship/warship.h"

typedef enum wing_plan {
    WING_SWEPT,
    WING_FORWARD,
    WING_DELTA,
    WING_CROSSED,
    WING_GULL,
    WING_PLAN_COUNT
} wing_plan;

typedef enum wing_tip {
    TIP_GUN,
    TIP_WINGLET,
    TIP_NACELLE,
    TIP_BLADE,
    TIP_COUNT
} wing_tip;

/* As shares of the fuselage's greatest height. */
static const double TAIL_HEIGHT = 0.9, NOSE_DROOP = 0.3;
/* In voxels from the keel line. A finer tip would round away to nothing. */
static const double LEAST_NOSE_TIP = 1.2;

/* A body from z = 0 and a nose that droops to a point. Returns the body. */
static ws_pod build_fuselage(ws_ship_builder *builder, ws_pod_end widest, double length,
                             double bluntness)
{
    ws_pod body = {.back = {0, widest.width * ws_faction_random(builder, "tail", 0.7, 1.15),
                            widest.height * TAIL_HEIGHT},
                   .front = widest};
    ws_pod nose = {.back = widest,
                   .front = {length, ws_max(widest.width * bluntness, LEAST_NOSE_TIP),
                             ws_max(widest.height * bluntness, LEAST_NOSE_TIP)},
                   .rise = -widest.height * NOSE_DROOP};
    ws_build_pod(builder, "fuselage", body);
    ws_build_pod(builder, "nose", nose);
    return body;
}

/* As shares of the ship's length. */
static const double TIP_GUN_LENGTH = 0.28, TIP_BLADE_LENGTH = 0.35;
/* In voxels. */
static const double SMALL_NACELLE_RADIUS = 2.4, TIP_BLADE_HEIGHT = 2.6;

static void finish_wing(ws_ship_builder *builder, ws_ship_wing_end end, wing_tip tip, double length)
{
    double chord = end.front - end.back;
    if (tip == TIP_GUN) {
        ws_fit_gun(builder, (ws_vec3){end.x, end.y, end.front - 1}, length * TIP_GUN_LENGTH);
    } else if (tip == TIP_NACELLE) {
        ws_fit_nacelle(builder, (ws_vec3){end.x, end.y, end.back - 2}, chord + 7,
                       SMALL_NACELLE_RADIUS);
    } else if (tip == TIP_WINGLET) {
        double rise = ws_ship_chance(builder, "winglets hang", 0.3) ? -6 : 7;
        ws_build_wing(builder, "winglet",
                      (ws_ship_wing){.root = end,
                                     .tip = {end.x + 2, end.y + rise, end.back - 3, end.back + 1},
                                     .thickness = 1});
    } else {
        ws_pod blade = {.x = end.x,
                        .y = end.y,
                        .back = {end.back - 2, 2, TIP_BLADE_HEIGHT},
                        .front = {end.front + length * TIP_BLADE_LENGTH, 1, 1}};
        ws_build_plain(builder, blade, WS_SECTION_HEXAGON, WS_PAINT_PRIMARY);
    }
}

/* A delta's root chord, as a share of the ship's length. */
static const double DELTA_CHORD = 0.72;
/* A wing's rise over its span. One that is nearly level is made level, as voxels would step. */
static const double CROSSED_WING_SLOPE = 0.36, LEAST_WING_SLOPE = 0.08;

/* How far a fully swept tip moves, as a share of the ship's length. */
static const double FORWARD_SWEEP = 0.55, BACKWARD_SWEEP = 0.25;

static ws_ship_wing shape_wing(const ws_ship_builder *builder, wing_plan plan, double length)
{
    double span = length * ws_ship_random(builder, "span", 0.36, 0.56);
    double chord =
        length * (plan == WING_DELTA ? DELTA_CHORD : ws_ship_random(builder, "chord", 0.32, 0.5));
    double tip_chord =
        plan == WING_DELTA ? 4 : chord * ws_faction_random(builder, "tip chord", 0.3, 0.65);
    double sweep = ws_faction_random(builder, "sweep", 0.2, 1) * length;
    double tip_back = plan == WING_FORWARD ? 4 + sweep * FORWARD_SWEEP
                      : plan == WING_DELTA ? 1
                                           : 4 - sweep * BACKWARD_SWEEP;
    double rise = plan == WING_CROSSED ? CROSSED_WING_SLOPE
                  : plan == WING_DELTA ? 0
                                       : ws_faction_random(builder, "dihedral", -0.3, 0.2);
    return (ws_ship_wing){.root = {1, plan == WING_CROSSED ? 1 : -1, 2, 2 + chord},
                          .tip = {span, (fabs(rise) < LEAST_WING_SLOPE ? 0 : rise * span) - 1,
                                  tip_back, tip_back + tip_chord},
                          .thickness = plan == WING_CROSSED ? 1 : 2};
}

/* As shares of the span: where a gull wing bends, and how far its tip then hangs. */
static const double GULL_ELBOW = 0.5, GULL_DROOP = 0.25;

/* Returns the main wing. */
static ws_ship_wing build_wings(ws_ship_builder *builder, double length)
{
    wing_plan plan = (wing_plan)ws_faction_choice(builder, "wings", WING_PLAN_COUNT);
    wing_tip tip = (wing_tip)ws_faction_choice(builder, "wing tips", TIP_COUNT);
    ws_ship_wing wing = shape_wing(builder, plan, length), outer = wing;
    if (plan == WING_GULL) {
        wing.tip = (ws_ship_wing_end){outer.tip.x * GULL_ELBOW, 3, wing.root.back + 2,
                                      wing.root.front + 1};
        outer.root = wing.tip;
        outer.tip.y = -outer.tip.x * GULL_DROOP;
        ws_build_wing(builder, "outer wing", outer);
    } else if (plan == WING_CROSSED) {
        tip = tip == TIP_BLADE ? TIP_BLADE : TIP_GUN;
        outer.root.y = -wing.root.y;
        outer.tip.y = -wing.tip.y;
        ws_build_wing(builder, "lower wing", outer);
        finish_wing(builder, wing.tip, tip, length);
    }
    ws_build_wing(builder, "wing", wing);
    finish_wing(builder, outer.tip, tip, length);
    return wing;
}

/* As shares of the ship's length. */
static const double CANARD_POSITION = 0.68, FIN_CHORD = 0.26;

/* Wings, and perhaps nacelles and canards. */
static void rig_wings(ws_ship_builder *builder, const ws_pod *body, double length)
{
    ws_pod_end widest = body->front;
    ws_ship_wing wing = build_wings(builder, length);
    if (ws_ship_chance(builder, "nacelles", 0.65)) {
        double radius = ws_ship_random(builder, "nacelle radius", 2.6, 3.8),
               x = widest.width + radius - 1;
        double y = ws_lerp(wing.root.y, wing.tip.y, x / wing.tip.x) + 1;
        ws_fit_nacelle(builder, (ws_vec3){x, y, 1},
                       length * ws_ship_random(builder, "nacelle", 0.35, 0.55), radius);
    }
    if (ws_ship_chance(builder, "canards", 0.35)) {
        double z = length * CANARD_POSITION;
        ws_build_wing(builder, "canard",
                      (ws_ship_wing){.root = {0, -1, z, z + 9},
                                     .tip = {widest.width + 4, -1, z - 1, z + 2},
                                     .thickness = 1});
    }
    ws_fit_fins(builder, *body, ws_ship_random(builder, "fin", 5, 9), length * FIN_CHORD);
}

/* A tall plate on each side, flat or bent, whose tips are raked either way. */
static void rig_shields(ws_ship_builder *builder, const ws_pod *body, double length)
{
    double x = body->front.width + ws_ship_random(builder, "reach", 7, 12);
    double height = ws_ship_random(builder, "shield", 8, 13),
           bend = ws_faction_random(builder, "shield bend", -5, 7);
    double chord = length * ws_ship_random(builder, "chord", 0.42, 0.62);
    double tip = chord * ws_faction_random(builder, "sweep", 0.55, -0.1);
    ws_build_wing(builder, "pylon",
                  (ws_ship_wing){.root = {1, 0, 4, 17}, .tip = {x, 0, 6, 13}, .thickness = 3});
    for (int32_t side = -1; side <= 1; side += 2)
        ws_build_wing(builder, "shield",
                      (ws_ship_wing){.root = {x, 0, 0, chord},
                                     .tip = {x - bend, side * height, tip, tip + chord * 0.5},
                                     .thickness = 2,
                                     .even = true});
    ws_fit_gun(builder, (ws_vec3){x, 0, chord - 1}, 8);
}

/* Two long engines that trail far behind, or reach ahead, with a tailplane between them. */
static void rig_booms(ws_ship_builder *builder, const ws_pod *body, double length)
{
    bool trailing = ws_ship_chance(builder, "booms trail", 0.65);
    double x = body->front.width + ws_ship_random(builder, "reach", 7, 12),
           back = trailing ? -10 : 2;
    double radius = ws_ship_random(builder, "nacelle radius", 2.8, 4.2), z = body->front.z;
    ws_build_wing(
        builder, "pylon",
        (ws_ship_wing){.root = {1, 0, z - 6, z + 6}, .tip = {x, 0, z - 8, z + 1}, .thickness = 2});
    ws_fit_nacelle(builder, (ws_vec3){x, 0, back},
                   length * ws_ship_random(builder, "boom", 0.7, 0.82), radius);
    ws_ship_wing_end top = {x + (trailing ? 0 : 4), radius + 7, back - 1, back + 5};
    ws_build_wing(builder, "fin",
                  (ws_ship_wing){.root = {x, 0, back + 1, back + 13}, .tip = top, .thickness = 2});
    if (trailing)
        ws_build_wing(builder, "tailplane",
                      (ws_ship_wing){.root = {0, top.y, top.back, top.front + 2},
                                     .tip = top,
                                     .thickness = 2,
                                     .even = true});
}

/* A crescent bends at an elbow and a wrist. These are shares of its span. */
static const double ELBOW_SPAN = 0.45, WRIST_SPAN = 0.8;
/* Its edges, as shares of the horn's reach. */
static const double WRIST_BACK = 0.3, WRIST_FRONT = 0.66, HORN_BACK = 0.8;
/* As shares of the ship's length. */
static const double ELBOW_FRONT = 0.42, CRESCENT_NACELLE_LENGTH = 0.3;
/* In voxels. */
static const double NACELLE_RADIUS = 2.6;

/* One broad wing whose horns curve forwards. */
static void rig_crescent(ws_ship_builder *builder, const ws_pod *body, double length)
{
    double span = length * ws_ship_random(builder, "span", 0.42, 0.6);
    double horn = length * ws_ship_random(builder, "horn", 0.7, 0.95),
           droop = ws_faction_random(builder, "dihedral", -6, 2);
    const ws_ship_wing_end ribs[] = {
        {1, 0, 0, body->front.z},
        {span * ELBOW_SPAN, 0, 2, length * ELBOW_FRONT},
        {span * WRIST_SPAN, droop / 2, horn * WRIST_BACK, horn * WRIST_FRONT},
        {span, droop, horn * HORN_BACK, horn}};
    for (int32_t i = 1; i < WS_COUNT(ribs); i++)
        ws_build_wing(
            builder, "wing",
            (ws_ship_wing){.root = ribs[i - 1], .tip = ribs[i], .thickness = 5 - i, .even = true});
    ws_fit_nacelle(builder, (ws_vec3){ribs[1].x, 1, 0}, length * CRESCENT_NACELLE_LENGTH,
                   NACELLE_RADIUS);
}

static void rig_hoop(ws_ship_builder *builder, const ws_pod *body, double length)
{
    double x = body->front.width + ws_ship_random(builder, "reach", 8, 12);
    ws_build_hoop(builder, (ws_vec2){x, x * ws_ship_random(builder, "hoop height", 0.7, 1)}, 3,
                  3 + ws_nearest(length * ws_ship_random(builder, "hoop depth", 0.14, 0.28)));
}

/* How far out the two slanting blades end, as a share of the upright one's span. */
static const double SLANTED_BLADE_REACH = 0.95;

/* Three equal blades, with one straight up or down. */
static void rig_tripod(ws_ship_builder *builder, const ws_pod *body, double length)
{
    double span = length * ws_ship_random(builder, "span", 0.36, 0.46);
    double up = ws_ship_chance(builder, "tripod hangs", 0.35) ? -1 : 1;
    double back = length * ws_faction_random(builder, "sweep", 0.3, -0.1);
    wing_tip tip =
        ws_faction_choice(builder, "wing tips", TIP_COUNT) < TIP_NACELLE ? TIP_BLADE : TIP_NACELLE;
    const ws_ship_wing_end tips[] = {{0, up * span, back, back + 8},
                                     {span * SLANTED_BLADE_REACH, -up * span / 2, back, back + 8}};
    for (int32_t i = 0; i < WS_COUNT(tips); i++) {
        ws_build_wing(
            builder, "wing",
            (ws_ship_wing){
                .root = {0, 0, 2, body->front.z}, .tip = tips[i], .thickness = 2, .even = true});
        finish_wing(builder, tips[i], tip, length);
    }
}

/* As shares of the ship's length, and the last of its width. */
static const double CHEEK_GUN_LENGTH = 0.4, FIGHTER_CANOPY_LENGTH = 0.28,
                    FIGHTER_CANOPY_WIDTH = 0.45;

void ws_plan_fighter(ws_ship_builder *builder)
{
    static void (*const rigs[])(ws_ship_builder *, const ws_pod *, double) = {
        rig_wings, rig_wings,    rig_wings, rig_wings, rig_shields,
        rig_booms, rig_crescent, rig_hoop,  rig_tripod};
    double length = ws_ship_random(builder, "length", 38, 50);
    ws_pod_end widest = {length * ws_ship_random(builder, "waist", 0.35, 0.5),
                         ws_faction_random(builder, "beam", 4, 7),
                         ws_ship_random(builder, "depth", 3.4, 4.6)};
    ws_pod body =
        build_fuselage(builder, widest, length, ws_faction_random(builder, "bluntness", 0.1, 0.45));
    rigs[ws_faction_choice(builder, "rig", WS_COUNT(rigs))](builder, &body, length);
    ws_fit_engine_bank(builder, body);
    if (ws_ship_chance(builder, "chin gun", 0.3))
        ws_fit_gun(builder, (ws_vec3){0, -2, length - 7}, 10);
    if (builder->ship->weapon_count < 2 || ws_ship_chance(builder, "cheek guns", 0.3))
        ws_fit_gun(builder, (ws_vec3){widest.width - 1, -1, widest.z}, length * CHEEK_GUN_LENGTH);
    ws_fit_canopy(builder, widest.z, widest.z + length * FIGHTER_CANOPY_LENGTH,
                  ws_clamp(widest.width * FIGHTER_CANOPY_WIDTH, 2, 3));
}

enum {
    SHUTTLE_GUN_WINGS,
    SHUTTLE_DELTA,
    SHUTTLE_TWO_NACELLES,
    SHUTTLE_FOUR_NACELLES,
    SHUTTLE_PLAN_COUNT
};

/* Where leading edges are, as shares of the ship's length. */
static const double GUN_WING_ROOT = 0.55, DELTA_WING_ROOT = 0.8, PYLON_ROOT = 0.4,
                    SHUTTLE_WING_TIP = 0.25;
/* Likewise: a lone pair of nacelles is long, and a rear pair leaves room for the front pair. */
static const double LONE_NACELLE_LENGTH = 0.65, REAR_NACELLE_LENGTH = 0.4,
                    FRONT_NACELLE_START = 0.56;

static void build_shuttle_wings(ws_ship_builder *builder, const ws_pod *body, double length)
{
    double width = body->front.width, height = body->front.height;
    int32_t plan = ws_faction_choice(builder, "shuttle", SHUTTLE_PLAN_COUNT);
    if (plan == SHUTTLE_GUN_WINGS) {
        double drop = ws_ship_random(builder, "drop", 4, 12);
        ws_ship_wing wing = {.root = {width - 3, 0, 3, length * GUN_WING_ROOT},
                             .tip = {width + 15, -drop, 2, length * SHUTTLE_WING_TIP},
                             .thickness = 2};
        ws_build_wing(builder, "wing", wing);
        ws_fit_gun(builder, (ws_vec3){wing.tip.x, wing.tip.y, wing.tip.front - 1}, 6);
    } else if (plan == SHUTTLE_DELTA) {
        ws_ship_wing wing = {.root = {2, 2 - height, 1, length * DELTA_WING_ROOT},
                             .tip = {width + 11, 2 - height, 0, 8},
                             .thickness = 2};
        ws_build_wing(builder, "wing", wing);
        finish_wing(builder, wing.tip, TIP_WINGLET, length);
    } else {
        double radius = ws_ship_random(builder, "pod radius", 3, 4.4),
               y = ws_faction_random(builder, "pod level", -1.2, 1.4) * height;
        ws_ship_wing pylon = {.root = {2, 0, 3, length * PYLON_ROOT},
                              .tip = {width + radius + 3, y, 2, length * SHUTTLE_WING_TIP},
                              .thickness = 2};
        ws_build_wing(builder, "pylon", pylon);
        ws_fit_nacelle(
            builder, (ws_vec3){pylon.tip.x, y, -2},
            length * (plan == SHUTTLE_TWO_NACELLES ? LONE_NACELLE_LENGTH : REAR_NACELLE_LENGTH),
            radius);
        if (plan == SHUTTLE_FOUR_NACELLES) {
            double z = length * FRONT_NACELLE_START;
            ws_build_wing(builder, "pylon",
                          (ws_ship_wing){.root = {2, -1, z, z + 7},
                                         .tip = {width + 3, -1, z + 1, z + 6},
                                         .thickness = 2});
            ws_fit_nacelle(builder, (ws_vec3){width + 3, -1, z}, 9, NACELLE_RADIUS);
        }
    }
}

enum {
    LOAD_BOX,      /* On the roof. */
    LOAD_DRUMS,    /* A pair, on the roof. */
    LOAD_PANNIERS, /* On the flanks. */
    LOAD_COUNT
};

/* A load's least half width and half height, in voxels. */
static const double LOAD_GIRTH = 2.6;
/* As shares of the cabin's height and length. */
static const double PANNIER_HEIGHT = 0.6, LOAD_START = 0.45;

static void load_shuttle(ws_ship_builder *builder, ws_pod_end widest)
{
    int32_t load = (int32_t)ws_ship_random(builder, "load", 0, LOAD_COUNT);
    double width = load == LOAD_BOX ? widest.width * 0.5 : LOAD_GIRTH,
           height = load == LOAD_PANNIERS ? widest.height * PANNIER_HEIGHT : LOAD_GIRTH;
    ws_pod hold = {.x = load == LOAD_BOX     ? 0
                        : load == LOAD_DRUMS ? 3
                                             : widest.width,
                   .y = load == LOAD_PANNIERS ? 0 : widest.height - (load == LOAD_BOX),
                   .back = {widest.z * LOAD_START, width, height},
                   .front = {widest.z - 3, width, height}};
    uint8_t paint = (uint8_t)(WS_PAINT_CARGO +
                              (int32_t)ws_ship_random(builder, "load paint", 0, WS_CARGO_PAINTS));
    ws_build_plain(builder, hold, load == LOAD_DRUMS ? WS_SECTION_ROUND : WS_SECTION_BOX, paint);
    double strap = (hold.back.z + hold.front.z) / 2;
    hold.back.z = strap - 1;
    hold.front.z = strap + 1;
    ws_build_plain(builder, hold, load == LOAD_DRUMS ? WS_SECTION_ROUND : WS_SECTION_BOX,
                   WS_PAINT_FRAME);
}

/* As shares of the ship's length, the nose's length and the cabin's width. */
static const double SHUTTLE_FIN_CHORD = 0.3, SHUTTLE_CANOPY_LENGTH = 0.8,
                    SHUTTLE_CANOPY_WIDTH = 0.55;
/* In voxels from the keel line. */
static const double WIDEST_CANOPY = 4.4;

void ws_plan_shuttle(ws_ship_builder *builder)
{
    double length = ws_ship_random(builder, "length", 38, 48);
    ws_pod_end widest = {length * ws_ship_random(builder, "cabin", 0.58, 0.7),
                         ws_ship_random(builder, "beam", 6, 11.5),
                         ws_ship_random(builder, "depth", 4.2, 7)};
    ws_pod body =
        build_fuselage(builder, widest, length, ws_faction_random(builder, "bluntness", 0.3, 0.55));

    load_shuttle(builder, widest);
    if (ws_ship_chance(builder, "mandibles", 0.35))
        ws_build_pod(builder, "mandible",
                     (ws_pod){.x = widest.width - 1,
                              .y = -2,
                              .back = {widest.z - 2, 3, 3.4},
                              .front = {length + 5, 1.5, 1.5}});
    build_shuttle_wings(builder, &body, length);
    ws_fit_engine_bank(builder, body);
    ws_fit_fins(builder, body, ws_ship_random(builder, "fin", 5, 11), length * SHUTTLE_FIN_CHORD);
    ws_fit_canopy(builder, widest.z + 1, ws_lerp(widest.z, length, SHUTTLE_CANOPY_LENGTH),
                  ws_min(widest.width * SHUTTLE_CANOPY_WIDTH, WIDEST_CANOPY));
}
