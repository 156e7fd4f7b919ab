/* Capital ships: one of five hulls, under decks, turrets and a bridge tower. */
#include "gen/ship/plans.h"
#include "gen/ship/warship.h"

/* Places along the ship, here and below, are shares of its length. */
static const double DAGGER_HULL_END = 0.85, DAGGER_SPINE_END = 0.7, DAGGER_TURRET_ROW = 0.2;
/* As shares of the greatest width. */
static const double DAGGER_STERN_WIDTH = 0.65, DAGGER_TURRETS_OUT = 0.55;

/* One great arrowhead. */
static void build_dagger(ws_ship_builder *builder, double length)
{
    ws_pod_end widest = {length * ws_ship_random(builder, "shoulder", 0.1, 0.35),
                         ws_faction_random(builder, "beam", 28, 42), 7};
    ws_pod stern = {.back = {0, widest.width * DAGGER_STERN_WIDTH, 6}, .front = widest};
    ws_build_pod(builder, "stern", stern);
    ws_build_pod(builder, "hull",
                 (ws_pod){.back = widest, .front = {length * DAGGER_HULL_END, 5, 3}});
    ws_build_pod(
        builder, "spine",
        (ws_pod){.x = 0, .y = 0, .back = {2, 11, 10}, .front = {length * DAGGER_SPINE_END, 6, 6}});
    ws_build_prow(builder, (ws_pod_end){length * DAGGER_SPINE_END, 6, 6}, length);
    ws_fit_engine_bank(builder, stern);
    ws_fit_turret_row(builder, widest.width * DAGGER_TURRETS_OUT, widest.z,
                      widest.z + length * DAGGER_TURRET_ROW, 3, 2);
}

/* Two pylons hold each flight deck, at these shares of its length. */
static const double FIRST_PYLON = 0.12, PYLON_SPACING = 0.48;

/* A hull between two flight decks, whose mouths are lit. */
static void build_carrier(ws_ship_builder *builder, double length)
{
    ws_pod drive = ws_build_hull(builder, length, ws_faction_random(builder, "beam", 11, 15), 10);
    double x = drive.front.width + ws_ship_random(builder, "reach", 13, 19),
           y = ws_faction_random(builder, "outrigger level", -6, 3);
    double back = length * ws_ship_random(builder, "bay back", 0.03, 0.2),
           front = length * ws_ship_random(builder, "bay front", 0.6, 0.78);
    for (int32_t i = 0; i < 2; i++) {
        double z = ws_lerp(back, front, FIRST_PYLON + PYLON_SPACING * i);
        ws_build_wing(builder, "pylon",
                      (ws_ship_wing){
                          .root = {2, 0, z, z + 16}, .tip = {x, y, z + 1, z + 12}, .thickness = 4});
    }
    ws_pod deck = {.x = x, .y = y, .back = {back, 7, 5.5}, .front = {front, 6.5, 4.5}};
    ws_pod lip = {.x = x, .y = y, .back = deck.front, .front = {front + 3, 6, 4}};
    ws_pod_end opening = {.z = front + 3, .width = 3.5, .height = 1.5};
    ws_pod mouth = {.x = x, .y = y, .back = opening, .front = opening};
    lip.back.z = front - 1;
    mouth.back.z = front + 2;
    ws_build_pod(builder, "flight deck", deck);
    ws_build_plain(builder, lip, builder->section, WS_PAINT_PRIMARY);
    ws_build_plain(builder, mouth, WS_SECTION_BOX, WS_PAINT_LAMP);
    ws_fit_engine(builder, (ws_vec3){x, y, back}, deck.front.height);
    ws_fit_turret_row(builder, x, back + 10, front - 14, 3, 2);
}

static const double DREADNOUGHT_OUTRIGGER_SCALE = 0.85;
/* The armour belt lies this share of the hull's width out, and carries a row of turrets. */
static const double BELT_OUT = 0.7, BELT_BACK = 0.36, BELT_FRONT = 0.66, BELT_FIRST_TURRET = 0.42,
                    BELT_LAST_TURRET = 0.6, BELLY_BACK = 0.1, BELLY_FRONT = 0.6;

/* A deep hull, walled in armour. */
static void build_dreadnought(ws_ship_builder *builder, double length)
{
    double width = ws_faction_random(builder, "beam", 16, 21);
    ws_pod drive = ws_build_hull(builder, length, width, ws_ship_random(builder, "depth", 12, 15));
    ws_build_outriggers(builder, &drive, length * DREADNOUGHT_OUTRIGGER_SCALE);
    ws_build_pod(builder, "belt",
                 (ws_pod){.x = width * BELT_OUT,
                          .y = -1,
                          .back = {length * BELT_BACK, 7, 6},
                          .front = {length * BELT_FRONT, 5, 5}});
    ws_build_pod(builder, "belly",
                 (ws_pod){.x = 0,
                          .y = -11,
                          .back = {length * BELLY_BACK, 7, 8},
                          .front = {length * BELLY_FRONT, 4, 4},
                          .rise = 3});
    ws_fit_turret_row(builder, width * BELT_OUT + 3, length * BELT_FIRST_TURRET,
                      length * BELT_LAST_TURRET, 3, 2);
}

enum {
    LONG_PAIR, /* As long as the ship, which then has no prow of its own. */
    SHORT_PAIR,
    FOUR_HULLS,
    SIDE_HULL_LAYOUTS
};

static const double CENTRE_DRIVE_END = 0.45, CENTRE_HULL_END = 0.72;
/* These are shares of a side hull's own length, width and height. */
static const double SPAN_TIP_FRONT = 0.36, SIDE_FIRST_TURRET = 0.3, SIDE_LAST_TURRET = 0.72,
                    SIDE_STERN_WIDTH = 0.85, SIDE_STERN_HEIGHT = 0.8, SIDE_ENGINE_RADIUS = 0.8;

/* Side hulls on a wing that carries the middle hull. */
static void build_catamaran(ws_ship_builder *builder, double length)
{
    int32_t layout = (int32_t)ws_ship_random(builder, "side hulls", 0, SIDE_HULL_LAYOUTS);
    double x = ws_ship_random(builder, "reach", 20, 34),
           y = layout == FOUR_HULLS ? 11 : ws_ship_random(builder, "side level", -12, 8);
    double height = layout == FOUR_HULLS ? 5 : ws_ship_random(builder, "depth", 6, 15),
           width = layout == FOUR_HULLS ? 5 : ws_ship_random(builder, "side beam", 5, 10);
    double nose =
        length * (layout == LONG_PAIR ? 1 : ws_ship_random(builder, "side length", 0.55, 0.8));
    ws_pod stern = {.back = {0, 11, 8}, .front = {length * CENTRE_DRIVE_END, 10, 8}};
    ws_pod_end neck = {length * CENTRE_HULL_END, layout == LONG_PAIR ? 4 : 8,
                       layout == LONG_PAIR ? 3 : 6};
    ws_build_pod(builder, "drive", stern);
    ws_build_pod(builder, "hull", (ws_pod){.back = stern.front, .front = neck});
    if (layout != LONG_PAIR)
        ws_build_prow(builder, neck, length);
    ws_fit_engine_bank(builder, stern);
    ws_pod_end widest = {nose * ws_ship_random(builder, "shoulder", 0.3, 0.8), width, height};
    double blunt = ws_ship_random(builder, "bluntness", 0.2, 0.7);
    for (int32_t side = 1; side >= (layout == FOUR_HULLS ? -1 : 1); side -= 2) {
        ws_build_wing(builder, "span",
                      (ws_ship_wing){.root = {2, 0, 6, nose * 0.5},
                                     .tip = {x, side * y, 12, nose * SPAN_TIP_FRONT},
                                     .thickness = 6});
        ws_build_pod(builder, "side hull",
                     (ws_pod){.x = x,
                              .y = side * y,
                              .back = {-3, width * SIDE_STERN_WIDTH, height * SIDE_STERN_HEIGHT},
                              .front = widest});
        ws_build_pod(builder, "side prow",
                     (ws_pod){.x = x,
                              .y = side * y,
                              .back = widest,
                              .front = {nose, ws_max(width * blunt, 1.5), height * blunt + 1},
                              .rise = -1});
        ws_fit_engine(builder, (ws_vec3){x, side * y, -3},
                      ws_min(width * SIDE_ENGINE_RADIUS, WS_MOST_ENGINE_RADIUS));
    }
    if (layout != FOUR_HULLS && ws_ship_chance(builder, "side fins", 0.4))
        ws_build_wing(builder, "fin",
                      (ws_ship_wing){.root = {x, y, 2, 30},
                                     .tip = {x + 4, y + height + 14, -2, 8},
                                     .thickness = 2});
    ws_fit_turret_row(builder, x, nose * SIDE_FIRST_TURRET, nose * SIDE_LAST_TURRET, 3, 2);
}

static const double KEEL_ROOT_FRONT = 0.62, CITADEL_WING_FRONT = 0.36;

/* A narrow hull that stands on a great keel, with a lesser hull at its foot. */
static void build_citadel(ws_ship_builder *builder, double length)
{
    ws_pod drive = ws_build_hull(builder, length, ws_faction_random(builder, "beam", 11, 16), 11);
    double drop = ws_ship_random(builder, "keel", 28, 42),
           foot = length * ws_ship_random(builder, "keel foot", 0.05, 0.4);
    ws_build_wing(builder, "keel",
                  (ws_ship_wing){.root = {0, 0, 8, length * KEEL_ROOT_FRONT},
                                 .tip = {0, -drop, foot, foot + 26},
                                 .thickness = 9});
    ws_build_pod(
        builder, "keel hull",
        (ws_pod){.x = 0, .y = -drop, .back = {foot - 6, 8, 6}, .front = {foot + 56, 3, 2.5}});
    ws_fit_engine(builder, (ws_vec3){0, -drop, foot - 6}, 5);
    double x = drive.front.width + ws_ship_random(builder, "reach", 14, 28),
           y = ws_ship_random(builder, "side level", -18, 12);
    ws_build_wing(builder, "wing",
                  (ws_ship_wing){.root = {2, 0, 6, length * CITADEL_WING_FRONT},
                                 .tip = {x, y, 0, 14},
                                 .thickness = 4});
    ws_fit_gun(builder, (ws_vec3){x, y, 13}, 18);
}

/* Every hull carries two stepped decks, and a row of heavy turrets ahead of them. */
static const double LOWER_DECK_BACK = 0.06, LOWER_DECK_FRONT = 0.52, UPPER_DECK_BACK = 0.1,
                    UPPER_DECK_FRONT = 0.36, FIRST_MAIN_TURRET = 0.44, LAST_MAIN_TURRET = 0.7;

void ws_plan_capital(ws_ship_builder *builder)
{
    static void (*const plans[])(ws_ship_builder *, double) = {
        build_dagger, build_carrier, build_dreadnought, build_catamaran, build_citadel};
    double length = ws_ship_random(builder, "length", 108, 126);
    plans[ws_faction_choice(builder, "capital", WS_COUNT(plans))](builder, length);
    ws_build_deck(builder, (ws_pod_end){length * LOWER_DECK_BACK, 10, 5},
                  length * LOWER_DECK_FRONT);
    ws_build_deck(builder, (ws_pod_end){length * UPPER_DECK_BACK, 7, 4}, length * UPPER_DECK_FRONT);
    ws_fit_turret_row(builder, 0, length * FIRST_MAIN_TURRET, length * LAST_MAIN_TURRET, 3, 3);
    ws_build_tower(builder, length * ws_ship_random(builder, "bridge", 0.17, 0.27),
                   ws_faction_random(builder, "bridge width", 5, 11),
                   ws_faction_random(builder, "tower", 3, 11));
}
