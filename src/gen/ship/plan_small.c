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

/* A body from z = 0 and a nose that droops to a point. Returns the body. */
static ws_pod build_fuselage(ws_yard *yard, ws_pod_end widest, double length, double bluntness)
{
    ws_pod body = {
        .back = {0, widest.width * ws_habit(yard, "tail", 0.7, 1.15), widest.height * 0.9},
        .front = widest};
    ws_pod nose = {.back = widest,
                   .front = {length, ws_max(widest.width * bluntness, 1.2),
                             ws_max(widest.height * bluntness, 1.2)},
                   .rise = -widest.height * 0.3};
    ws_build_pod(yard, "fuselage", body);
    ws_build_pod(yard, "nose", nose);
    return body;
}

static void finish_wing(ws_yard *yard, ws_wing_end end, wing_tip tip, double length)
{
    double chord = end.front - end.back;
    if (tip == TIP_GUN) {
        ws_fit_gun(yard, (ws_vec3){end.x, end.y, end.front - 1}, length * 0.28);
    } else if (tip == TIP_NACELLE) {
        ws_fit_nacelle(yard, (ws_vec3){end.x, end.y, end.back - 2}, chord + 7, 2.4);
    } else if (tip == TIP_WINGLET) {
        double rise = ws_sometimes(yard, "winglets hang", 0.3) ? -6 : 7;
        ws_build_wing(yard, "winglet",
                      (ws_wing){end, {end.x + 2, end.y + rise, end.back - 3, end.back + 1}, 1});
    } else {
        ws_pod blade = {end.x, end.y, {end.back - 2, 2, 2.6}, {end.front + length * 0.35, 1, 1}};
        ws_build_plain(yard, blade, WS_SECTION_HEXAGON, WS_PAINT_PRIMARY);
    }
}

static ws_wing shape_wing(const ws_yard *yard, wing_plan plan, double length)
{
    double span = length * ws_roll(yard, "span", 0.36, 0.56);
    double chord = length * (plan == WING_DELTA ? 0.72 : ws_roll(yard, "chord", 0.32, 0.5));
    double tip_chord = plan == WING_DELTA ? 4 : chord * ws_habit(yard, "tip chord", 0.3, 0.65);
    double sweep = ws_habit(yard, "sweep", 0.2, 1) * length;
    double tip_back = plan == WING_FORWARD ? 4 + sweep * 0.55
                      : plan == WING_DELTA ? 1
                                           : 4 - sweep * 0.25;
    double rise = plan == WING_CROSSED ? 0.36
                  : plan == WING_DELTA ? 0
                                       : ws_habit(yard, "dihedral", -0.3, 0.2);
    return (ws_wing){
        {1, plan == WING_CROSSED ? 1 : -1, 2, 2 + chord},
        {span, (fabs(rise) < 0.08 ? 0 : rise * span) - 1, tip_back, tip_back + tip_chord},
        plan == WING_CROSSED ? 1 : 2};
}

/* Returns the main wing. */
static ws_wing build_wings(ws_yard *yard, double length)
{
    wing_plan plan = (wing_plan)ws_pick(yard, "wings", WING_PLAN_COUNT);
    wing_tip tip = (wing_tip)ws_pick(yard, "wing tips", TIP_COUNT);
    ws_wing wing = shape_wing(yard, plan, length), outer = wing;
    if (plan == WING_GULL) {
        wing.tip = (ws_wing_end){outer.tip.x * 0.5, 3, wing.root.back + 2, wing.root.front + 1};
        outer.root = wing.tip;
        outer.tip.y = -outer.tip.x * 0.25;
        ws_build_wing(yard, "outer wing", outer);
    } else if (plan == WING_CROSSED) {
        tip = tip == TIP_BLADE ? TIP_BLADE : TIP_GUN;
        outer.root.y = -wing.root.y;
        outer.tip.y = -wing.tip.y;
        ws_build_wing(yard, "lower wing", outer);
        finish_wing(yard, wing.tip, tip, length);
    }
    ws_build_wing(yard, "wing", wing);
    finish_wing(yard, outer.tip, tip, length);
    return wing;
}

/* Wings, and perhaps nacelles and canards. */
static void rig_wings(ws_yard *yard, const ws_pod *body, double length)
{
    ws_pod_end widest = body->front;
    ws_wing wing = build_wings(yard, length);
    if (ws_sometimes(yard, "nacelles", 0.65)) {
        double radius = ws_roll(yard, "nacelle radius", 2.6, 3.8), x = widest.width + radius - 1;
        double y = ws_lerp(wing.root.y, wing.tip.y, x / wing.tip.x) + 1;
        ws_fit_nacelle(yard, (ws_vec3){x, y, 1}, length * ws_roll(yard, "nacelle", 0.35, 0.55),
                       radius);
    }
    if (ws_sometimes(yard, "canards", 0.35)) {
        double z = length * 0.68;
        ws_build_wing(yard, "canard",
                      (ws_wing){{0, -1, z, z + 9}, {widest.width + 4, -1, z - 1, z + 2}, 1});
    }
    ws_fit_fins(yard, *body, ws_roll(yard, "fin", 5, 9), length * 0.26);
}

/* A tall plate on each side, flat or bent, whose tips are raked either way. */
static void rig_shields(ws_yard *yard, const ws_pod *body, double length)
{
    double x = body->front.width + ws_roll(yard, "reach", 7, 12);
    double height = ws_roll(yard, "shield", 8, 13), bend = ws_habit(yard, "shield bend", -5, 7);
    double chord = length * ws_roll(yard, "chord", 0.42, 0.62);
    double tip = chord * ws_habit(yard, "sweep", 0.55, -0.1);
    ws_build_wing(yard, "pylon", (ws_wing){{1, 0, 4, 17}, {x, 0, 6, 13}, 3});
    for (int32_t side = -1; side <= 1; side += 2)
        ws_build_wing(
            yard, "shield",
            (ws_wing){
                {x, 0, 0, chord}, {x - bend, side * height, tip, tip + chord * 0.5}, 2, true});
    ws_fit_gun(yard, (ws_vec3){x, 0, chord - 1}, 8);
}

/* Two long engines that trail far behind, or reach ahead, with a tailplane between them. */
static void rig_booms(ws_yard *yard, const ws_pod *body, double length)
{
    bool trailing = ws_sometimes(yard, "booms trail", 0.65);
    double x = body->front.width + ws_roll(yard, "reach", 7, 12), back = trailing ? -10 : 2;
    double radius = ws_roll(yard, "nacelle radius", 2.8, 4.2), z = body->front.z;
    ws_build_wing(yard, "pylon", (ws_wing){{1, 0, z - 6, z + 6}, {x, 0, z - 8, z + 1}, 2});
    ws_fit_nacelle(yard, (ws_vec3){x, 0, back}, length * ws_roll(yard, "boom", 0.7, 0.82), radius);
    ws_wing_end top = {x + (trailing ? 0 : 4), radius + 7, back - 1, back + 5};
    ws_build_wing(yard, "fin", (ws_wing){{x, 0, back + 1, back + 13}, top, 2});
    if (trailing)
        ws_build_wing(yard, "tailplane",
                      (ws_wing){{0, top.y, top.back, top.front + 2}, top, 2, true});
}

/* One broad wing whose horns curve forwards. */
static void rig_crescent(ws_yard *yard, const ws_pod *body, double length)
{
    double span = length * ws_roll(yard, "span", 0.42, 0.6);
    double horn = length * ws_roll(yard, "horn", 0.7, 0.95),
           droop = ws_habit(yard, "dihedral", -6, 2);
    const ws_wing_end ribs[] = {{1, 0, 0, body->front.z},
                                {span * 0.45, 0, 2, length * 0.42},
                                {span * 0.8, droop / 2, horn * 0.3, horn * 0.66},
                                {span, droop, horn * 0.8, horn}};
    for (int32_t i = 1; i < WS_COUNT(ribs); i++)
        ws_build_wing(yard, "wing", (ws_wing){ribs[i - 1], ribs[i], 5 - i, true});
    ws_fit_nacelle(yard, (ws_vec3){ribs[1].x, 1, 0}, length * 0.3, 2.6);
}

static void rig_hoop(ws_yard *yard, const ws_pod *body, double length)
{
    double x = body->front.width + ws_roll(yard, "reach", 8, 12);
    ws_build_hoop(yard, (ws_vec2){x, x * ws_roll(yard, "hoop height", 0.7, 1)}, 3,
                  3 + ws_nearest(length * ws_roll(yard, "hoop depth", 0.14, 0.28)));
}

/* Three equal blades, with one straight up or down. */
static void rig_tripod(ws_yard *yard, const ws_pod *body, double length)
{
    double span = length * ws_roll(yard, "span", 0.36, 0.46);
    double up = ws_sometimes(yard, "tripod hangs", 0.35) ? -1 : 1;
    double back = length * ws_habit(yard, "sweep", 0.3, -0.1);
    wing_tip tip = ws_pick(yard, "wing tips", TIP_COUNT) < TIP_NACELLE ? TIP_BLADE : TIP_NACELLE;
    const ws_wing_end tips[] = {{0, up * span, back, back + 8},
                                {span * 0.95, -up * span / 2, back, back + 8}};
    for (int32_t i = 0; i < WS_COUNT(tips); i++) {
        ws_build_wing(yard, "wing", (ws_wing){{0, 0, 2, body->front.z}, tips[i], 2, true});
        finish_wing(yard, tips[i], tip, length);
    }
}

void ws_plan_fighter(ws_yard *yard)
{
    static void (*const rigs[])(ws_yard *, const ws_pod *, double) = {
        rig_wings, rig_wings,    rig_wings, rig_wings, rig_shields,
        rig_booms, rig_crescent, rig_hoop,  rig_tripod};
    double length = ws_roll(yard, "length", 38, 50);
    ws_pod_end widest = {length * ws_roll(yard, "waist", 0.35, 0.5), ws_habit(yard, "beam", 4, 7),
                         ws_roll(yard, "depth", 3.4, 4.6)};
    ws_pod body = build_fuselage(yard, widest, length, ws_habit(yard, "bluntness", 0.1, 0.45));
    rigs[ws_pick(yard, "rig", WS_COUNT(rigs))](yard, &body, length);
    ws_fit_engine_bank(yard, body);
    if (ws_sometimes(yard, "chin gun", 0.3))
        ws_fit_gun(yard, (ws_vec3){0, -2, length - 7}, 10);
    if (yard->ship->weapon_count < 2 || ws_sometimes(yard, "cheek guns", 0.3))
        ws_fit_gun(yard, (ws_vec3){widest.width - 1, -1, widest.z}, length * 0.4);
    ws_fit_canopy(yard, widest.z, widest.z + length * 0.28, ws_clamp(widest.width * 0.45, 2, 3));
}

static void build_shuttle_wings(ws_yard *yard, const ws_pod *body, double length)
{
    double width = body->front.width, height = body->front.height;
    int32_t plan = ws_pick(yard, "shuttle", 4);
    if (plan == 0) {
        double drop = ws_roll(yard, "drop", 4, 12);
        ws_wing wing = {{width - 3, 0, 3, length * 0.55}, {width + 15, -drop, 2, length * 0.25}, 2};
        ws_build_wing(yard, "wing", wing);
        ws_fit_gun(yard, (ws_vec3){wing.tip.x, wing.tip.y, wing.tip.front - 1}, 6);
    } else if (plan == 1) {
        ws_wing wing = {{2, 2 - height, 1, length * 0.8}, {width + 11, 2 - height, 0, 8}, 2};
        ws_build_wing(yard, "wing", wing);
        finish_wing(yard, wing.tip, TIP_WINGLET, length);
    } else {
        double radius = ws_roll(yard, "pod radius", 3, 4.4),
               y = ws_habit(yard, "pod level", -1.2, 1.4) * height;
        ws_wing pylon = {{2, 0, 3, length * 0.4}, {width + radius + 3, y, 2, length * 0.25}, 2};
        ws_build_wing(yard, "pylon", pylon);
        ws_fit_nacelle(yard, (ws_vec3){pylon.tip.x, y, -2}, length * (plan == 2 ? 0.65 : 0.4),
                       radius);
        if (plan == 3) {
            double z = length * 0.56;
            ws_build_wing(yard, "pylon",
                          (ws_wing){{2, -1, z, z + 7}, {width + 3, -1, z + 1, z + 6}, 2});
            ws_fit_nacelle(yard, (ws_vec3){width + 3, -1, z}, 9, 2.6);
        }
    }
}

/* A box on the roof, a pair of drums there, or panniers on the flanks. */
static void load_shuttle(ws_yard *yard, ws_pod_end widest)
{
    int32_t load = (int32_t)ws_roll(yard, "load", 0, 3);
    double width = load == 0 ? widest.width * 0.5 : 2.6,
           height = load == 2 ? widest.height * 0.6 : 2.6;
    ws_pod hold = {load == 0   ? 0
                   : load == 1 ? 3
                               : widest.width,
                   load == 2 ? 0 : widest.height - (load == 0),
                   {widest.z * 0.45, width, height},
                   {widest.z - 3, width, height}};
    uint8_t paint =
        (uint8_t)(WS_PAINT_CARGO + (int32_t)ws_roll(yard, "load paint", 0, WS_CARGO_PAINTS));
    ws_build_plain(yard, hold, load == 1 ? WS_SECTION_ROUND : WS_SECTION_BOX, paint);
    double strap = (hold.back.z + hold.front.z) / 2;
    hold.back.z = strap - 1;
    hold.front.z = strap + 1;
    ws_build_plain(yard, hold, load == 1 ? WS_SECTION_ROUND : WS_SECTION_BOX, WS_PAINT_FRAME);
}

void ws_plan_shuttle(ws_yard *yard)
{
    double length = ws_roll(yard, "length", 38, 48);
    ws_pod_end widest = {length * ws_roll(yard, "cabin", 0.58, 0.7), ws_roll(yard, "beam", 6, 11.5),
                         ws_roll(yard, "depth", 4.2, 7)};
    ws_pod body = build_fuselage(yard, widest, length, ws_habit(yard, "bluntness", 0.3, 0.55));

    load_shuttle(yard, widest);
    if (ws_sometimes(yard, "mandibles", 0.35))
        ws_build_pod(
            yard, "mandible",
            (ws_pod){widest.width - 1, -2, {widest.z - 2, 3, 3.4}, {length + 5, 1.5, 1.5}});
    build_shuttle_wings(yard, &body, length);
    ws_fit_engine_bank(yard, body);
    ws_fit_fins(yard, body, ws_roll(yard, "fin", 5, 11), length * 0.3);
    ws_fit_canopy(yard, widest.z + 1, ws_lerp(widest.z, length, 0.8),
                  ws_min(widest.width * 0.55, 4.4));
}
