/* Stations: a spire on thrusters, with rings, docks and solar sails round it. Here z is up. */
#include "gen/ship/plans.h"

/* A ring or, with no hole, a disc. It narrows to the top radius. */
typedef struct ring {
    double hole, radius, top_radius;
    double bottom, top;
} ring;

static ring cylinder(double radius, double bottom, double top)
{
    return (ring){.radius = radius, .top_radius = radius, .bottom = bottom, .top = top};
}

enum {
    TIER_WHEEL,
    TIER_SAUCER,
    TIER_DOCKS,
    TIER_GLOBE,
    TIER_SAILS,
    TIER_COUNT
};

enum {
    STRAIGHT_SPOKES,
    DIAGONAL_SPOKES,
    BOTH_SPOKES,
    SPOKE_PLAN_COUNT
};

/* The diagonal sides: a square with its corners trimmed, and a regular octagon (1 over root 2). */
static const double BOX_CHAMFER = 0.6, OCTAGON_CHAMFER = 0.7071;

/* The distance from the axis, as the faction's section measures it. */
static double ring_radius(const ws_ship_builder *builder, double x, double y)
{
    if (builder->section == WS_SECTION_BOX)
        return ws_max(ws_max(x, y), (x + y) * BOX_CHAMFER);
    if (builder->section == WS_SECTION_OCTAGON || builder->section == WS_SECTION_TRAPEZIUM)
        return ws_max(ws_max(x, y), (x + y) * OCTAGON_CHAMFER);
    return sqrt(x * x + y * y);
}

/* Only the eighth with y from 0 to x is built; the rest is copied from it. */
static void build_ring(ws_ship_builder *builder, const char *part, ring shape, uint8_t paint)
{
    int32_t reach = ws_nearest(ws_max(shape.radius, shape.top_radius));
    int32_t low[3] = {0, 0, ws_nearest(shape.bottom)},
            high[3] = {reach, reach, ws_nearest(shape.top) - 1};
    ws_ship_clip_box(builder, low, high);
    const int32_t size[3] = {reach + 1, high[2] + 1 - low[2], reach + 1};
    if (part)
        ws_ship_make_plating(builder, part, size);
    for (int32_t y = 0; y <= high[1]; y++)
        for (int32_t x = y; x <= high[0]; x++) {
            double radius = ring_radius(builder, x + 0.5, y + 0.5);
            int32_t around = size[2] * (2 * y + 1) / (2 * x + 2);
            for (int32_t z = low[2]; z <= high[2] && radius >= shape.hole; z++) {
                double edge = ws_lerp(shape.radius, shape.top_radius, (z - low[2] + 0.5) / size[1]);
                if (radius > edge)
                    continue;
                bool skin =
                    radius > edge - 1 || radius < shape.hole + 1 || z == low[2] || z == high[2];
                uint8_t plate =
                    part
                        ? builder
                              ->plating[(around * size[1] + z - low[2]) * size[0] + (int32_t)radius]
                        : paint;
                if (plate || !skin || radius < 2)
                    *ws_ship_cell(builder, x, y, z) = plate ? plate : paint;
            }
        }
}

/* An eighth of a circle ends at about this share of its radius along y. */
static const double EIGHTH_END = 0.7;

/* Lit windows on the outside of a round wall, at one level. */
static void light_wall(ws_ship_builder *builder, double radius, double level)
{
    int32_t z = ws_nearest(level);
    for (int32_t y = 1; y < radius * EIGHTH_END; y += 2) {
        int32_t x = ws_nearest(radius) + 1;
        while (x > y && !*ws_ship_cell(builder, x, y, z))
            x--;
        if (x > y)
            *ws_ship_cell(builder, x, y, z) = WS_PAINT_WINDOW;
    }
}

static void build_spoke(ws_ship_builder *builder, double z, double reach, bool diagonal)
{
    if (!diagonal) {
        ws_ship_fill_box(builder, (ws_vec3){0, 0, z - 1}, (ws_vec3){reach, 2, z + 1},
                         WS_PAINT_SHADE);
        ws_ship_fill_box(builder, (ws_vec3){0, 0, z + 1}, (ws_vec3){reach, 1, z + 2},
                         WS_PAINT_HULL);
        return;
    }
    for (int32_t i = 0; ring_radius(builder, i, i) < reach; i++)
        ws_ship_fill_box(builder, (ws_vec3){i, i, z - 1}, (ws_vec3){i + 2, i + 1, z + 1},
                         WS_PAINT_SHADE);
}

/* In voxels: the painted band stands out from the rim. */
static const double BAND_RELIEF = 0.6;

static void build_wheel(ws_ship_builder *builder, double z, double radius)
{
    double width = ws_ship_random(builder, "rim", 6, 9),
           half = ws_nearest(ws_ship_random(builder, "rim height", 3, 4.4));
    int32_t spokes = ws_faction_choice(builder, "spokes", SPOKE_PLAN_COUNT);
    if (spokes != DIAGONAL_SPOKES)
        build_spoke(builder, z, radius - 2, false);
    if (spokes != STRAIGHT_SPOKES)
        build_spoke(builder, z, radius - 3, true);
    build_ring(builder, "wheel",
               (ring){.hole = radius - width,
                      .radius = radius,
                      .top_radius = radius,
                      .bottom = z - half,
                      .top = z + half},
               WS_PAINT_FRAME);
    build_ring(builder, NULL,
               (ring){.hole = radius - 2,
                      .radius = radius + BAND_RELIEF,
                      .top_radius = radius + BAND_RELIEF,
                      .bottom = z - 2,
                      .top = z + 1},
               WS_PAINT_PRIMARY);
    light_wall(builder, radius, z - 1);
    ws_ship_fill_box(builder, (ws_vec3){radius - width - 1, 0, z - half - 1},
                     (ws_vec3){radius + 2, 4, z + half + 1}, WS_PAINT_LIGHT);
    ws_ship_fill_box(builder, (ws_vec3){radius + 1, 0, z - 1}, (ws_vec3){radius + 2, 3, z + 1},
                     WS_PAINT_LAMP);
}

/* As shares of the saucer's radius, from the bottom up. */
static const double SAUCER_FOOT = 0.35, SAUCER_TERRACE = 0.66, SAUCER_CAP = 0.4;

static void build_saucer(ws_ship_builder *builder, double z, double radius)
{
    build_ring(
        builder, "underside",
        (ring){.radius = radius * SAUCER_FOOT, .top_radius = radius, .bottom = z - 9, .top = z - 1},
        WS_PAINT_FRAME);
    build_ring(builder, "saucer", cylinder(radius - 1, z, z + 3), WS_PAINT_FRAME);
    build_ring(builder, "terrace", cylinder(radius * SAUCER_TERRACE, z + 2, z + 7), WS_PAINT_FRAME);
    build_ring(builder, NULL, cylinder(radius * SAUCER_CAP, z + 6, z + 9), WS_PAINT_LIGHT);
    light_wall(builder, radius * SAUCER_TERRACE, z + 4);
    build_ring(builder, NULL, cylinder(radius + 0.5, z - 2, z + 1), WS_PAINT_PRIMARY);
    light_wall(builder, radius, z - 1);
    ws_ship_fill_box(builder, (ws_vec3){radius - 6, 0, z - 3}, (ws_vec3){radius + 3, 4, z + 3},
                     WS_PAINT_LIGHT);
    ws_ship_fill_box(builder, (ws_vec3){radius + 2, 0, z - 1}, (ws_vec3){radius + 3, 3, z + 1},
                     WS_PAINT_LAMP);
}

/* Four arms, each with a tower of berths at its end. */
static void build_docks(ws_ship_builder *builder, double z, double radius)
{
    double half = ws_ship_random(builder, "berths", 3, 15),
           girth = ws_ship_random(builder, "berth girth", 4, 8);
    build_spoke(builder, z, radius - 3, false);
    if (half > 7)
        build_spoke(builder, z - 5, radius - 3, false);
    ws_build_pod(builder, "berth",
                 (ws_pod){.x = radius - 4,
                          .y = 0,
                          .back = {z - half - 3, 2.5, 2.5},
                          .front = {z - 2, girth, girth}});
    ws_build_pod(
        builder, "berth",
        (ws_pod){
            .x = radius - 4, .y = 0, .back = {z - 2, girth, girth}, .front = {z + half, 4, 4}});
    ws_build_plain(
        builder,
        (ws_pod){.x = radius - 4, .y = 0, .back = {z + half, 4, 4}, .front = {z + half + 3, 2, 2}},
        builder->section, WS_PAINT_PRIMARY);
    ws_ship_fill_box(builder, (ws_vec3){radius - 5, 0, z + half + 3},
                     (ws_vec3){radius - 3, 1, z + half + 4}, WS_PAINT_LAMP);
}

/* As a share of the quay's. */
static const double GLOBE_RADIUS = 0.56;

/* A ball of decks, with a quay round its equator. */
static void build_globe(ws_ship_builder *builder, double z, double reach)
{
    const int32_t deck = 4;
    double radius = reach * GLOBE_RADIUS;
    for (int32_t rise = 0; rise + deck < radius; rise += deck) {
        double middle = rise + deck / 2.0, girth = sqrt(radius * radius - middle * middle);
        build_ring(builder, "deck", cylinder(girth, z + rise, z + rise + deck), WS_PAINT_FRAME);
        build_ring(builder, NULL, cylinder(girth, z - rise - deck, z - rise),
                   rise == deck ? WS_PAINT_PRIMARY : WS_PAINT_HULL);
        light_wall(builder, girth, z + rise + 1);
    }
    build_spoke(builder, z, reach - 2,
                ws_faction_choice(builder, "spokes", SPOKE_PLAN_COUNT) == DIAGONAL_SPOKES);
    build_ring(
        builder, NULL,
        (ring){
            .hole = reach - 4, .radius = reach, .top_radius = reach, .bottom = z - 1, .top = z + 2},
        WS_PAINT_PRIMARY);
    light_wall(builder, reach, z);
}

static void build_sails(ws_ship_builder *builder, double z, double radius)
{
    double half = ws_ship_random(builder, "sail", 5, 8);
    for (int32_t x = ws_nearest(radius) - 5; x > 11; x -= 6) {
        ws_ship_fill_box(builder, (ws_vec3){x, 0, z}, (ws_vec3){x + 5, half + 1, z + 1},
                         WS_PAINT_LIGHT);
        ws_ship_fill_box(builder, (ws_vec3){x, 0, z}, (ws_vec3){x + 5, half, z + 1},
                         WS_PAINT_SOLAR);
    }
    ws_ship_fill_box(builder, (ws_vec3){0, 0, z - 1}, (ws_vec3){radius + 1, 1, z + 1},
                     WS_PAINT_METAL);
}

/* Tanks stand on the diagonals, just outside the hub. The radius is in voxels. */
static const double DIAGONAL = 0.7, TANK_RADIUS = 3.6;

static void build_tanks(ws_ship_builder *builder, double z, double hub)
{
    ws_pod tank = {.x = hub * DIAGONAL + 2,
                   .y = hub * DIAGONAL + 2,
                   .back = {z - 6, TANK_RADIUS, TANK_RADIUS},
                   .front = {z + 6, TANK_RADIUS, TANK_RADIUS}};
    build_spoke(builder, z, hub + 3, true);
    ws_build_plain(builder, tank, WS_SECTION_ROUND, WS_PAINT_CARGO);
}

static void build_tier(ws_ship_builder *builder, int32_t kind, double z, double radius)
{
    static void (*const tiers[])(ws_ship_builder *, double, double) = {
        build_wheel, build_saucer, build_docks, build_globe, build_sails};
    tiers[kind](builder, ws_nearest(z), ws_nearest(radius));
}

/* The top of the crown's roof, as a share of the hub's radius. */
static const double ROOF_TOP_RADIUS = 0.4;

static void build_crown(ws_ship_builder *builder, double z, double hub)
{
    build_ring(builder, NULL,
               (ring){.radius = hub - 1, .top_radius = hub + 3, .bottom = z - 4, .top = z},
               WS_PAINT_SHADE);
    build_ring(builder, NULL, cylinder(hub + 2.5, z, z + 2), WS_PAINT_GLASS);
    build_ring(
        builder, NULL,
        (ring){
            .radius = hub + 3, .top_radius = hub * ROOF_TOP_RADIUS, .bottom = z + 2, .top = z + 6},
        WS_PAINT_LIGHT);
    double tip = z + ws_ship_random(builder, "mast", 10, 16);
    ws_ship_fill_box(builder, (ws_vec3){0, 0, z}, (ws_vec3){1, 1, tip}, WS_PAINT_METAL);
    ws_ship_fill_box(builder, (ws_vec3){0, 0, tip}, (ws_vec3){1, 1, tip + 1}, WS_PAINT_LAMP);
    ws_ship_fill_box(builder, (ws_vec3){0, 0, z}, (ws_vec3){1, 1, z + 1}, WS_PAINT_GLASS);
    builder->ship->cockpit_m = (ws_vec3){0, 0, z + 0.5};
}

/* Copies the first eighth of the circle to the other three of this half. */
static void complete_circle(ws_ship_builder *builder)
{
    int32_t reach = builder->high[0];
    ws_ship_clip_box(builder, (int32_t[]){0, -reach - 1, 0}, (int32_t[]){reach, reach, 0});
    for (int32_t z = builder->low[2]; z <= builder->high[2]; z++)
        for (int32_t y = 0; y <= reach; y++)
            for (int32_t x = y; x <= reach; x++) {
                uint8_t paint = *ws_ship_cell(builder, x, y, z);
                *ws_ship_cell(builder, y, x, z) = paint;
                *ws_ship_cell(builder, x, -1 - y, z) = paint;
                *ws_ship_cell(builder, y, -1 - x, z) = paint;
            }
}

/* Levels, as shares of the height. A globe is tall, so it cannot be as high up as other tiers. */
static const double LOWEST_MAIN_TIER = 0.55, HIGHEST_GLOBE = 0.68, HIGHEST_MAIN_TIER = 0.78,
                    REACTOR_TOP = 0.3, FIRST_WINDOWS = 0.4, LOWER_TIER_DROP = 0.46;
/* A low, flat main tier leaves room for sails above it. Their radius is a share of its own. */
static const double ROOM_FOR_SAILS_BELOW = 0.64, TOP_SAILS_LEVEL = 0.9, TOP_SAILS_RADIUS = 0.65;
/* As a share of the hub's radius, and in voxels. */
static const double SPIRE_TOP_RADIUS = 0.8, THRUSTER_RADIUS = 4.5;

void ws_plan_station(ws_ship_builder *builder)
{
    int32_t main_tier = ws_faction_choice(builder, "main tier", TIER_SAILS);
    double height = ws_nearest(ws_ship_random(builder, "length", 60, 82)),
           hub = ws_faction_random(builder, "beam", 5.5, 9);
    double radius = ws_ship_random(builder, "radius", 30, 41),
           level = ws_ship_random(builder, "level", LOWEST_MAIN_TIER,
                                  main_tier == TIER_GLOBE ? HIGHEST_GLOBE : HIGHEST_MAIN_TIER);
    build_ring(builder, "reactor",
               (ring){.radius = 5, .top_radius = hub, .bottom = 0, .top = height * REACTOR_TOP},
               WS_PAINT_FRAME);
    build_ring(builder, "spire",
               (ring){.radius = hub,
                      .top_radius = hub * SPIRE_TOP_RADIUS,
                      .bottom = height * REACTOR_TOP,
                      .top = height},
               WS_PAINT_FRAME);
    for (int32_t z = ws_nearest(height * FIRST_WINDOWS); z < height - 4; z += 4)
        light_wall(builder, hub, z);
    if (ws_ship_chance(builder, "tanks", 0.6))
        build_tanks(builder, ws_nearest(height * REACTOR_TOP), hub);

    build_tier(builder,
               (main_tier + (int32_t)ws_ship_random(builder, "lower tier", main_tier != TIER_WHEEL,
                                                    TIER_COUNT)) %
                   TIER_COUNT,
               height * (level - LOWER_TIER_DROP),
               radius * ws_ship_random(builder, "lower radius", 0.58, 0.8));
    build_tier(builder, main_tier, height * level, radius);
    if (level < ROOM_FOR_SAILS_BELOW && main_tier <= TIER_SAUCER)
        build_tier(builder, TIER_SAILS, height * TOP_SAILS_LEVEL, radius * TOP_SAILS_RADIUS);
    build_crown(builder, height, hub);
    ws_fit_engine(builder, (ws_vec3){0, 0, 0}, THRUSTER_RADIUS);
    complete_circle(builder);
    ws_fit_gun(builder, (ws_vec3){hub + 1, 0, height + 2}, 6);
}
