/* Corvettes and cruisers: a drive, a hull and a prow, under a bridge and turrets. */
#include "gen/ship/plans.h"
#include "gen/ship/warship.h"

/* Places and sizes along a corvette, as shares of its length. Its outriggers are oversized. */
static const double CORVETTE_OUTRIGGER_SCALE = 1.2, FOREPLANE_START = 0.42,
                    CORVETTE_FIN_CHORD = 0.2;
/* Two turrets stand ahead of a bridge, or one behind a canopy. */
static const double FIRST_OF_TWO_TURRETS = 0.5, SECOND_OF_TWO_TURRETS = 0.68, LONE_TURRET = 0.38,
                    CANOPY_BACK = 0.62, CANOPY_FRONT = 0.78;

void ws_plan_corvette(ws_ship_builder *builder)
{
    double length = ws_ship_random(builder, "length", 52, 64),
           height = ws_ship_random(builder, "depth", 4.2, 5.6);
    ws_pod drive =
        ws_build_hull(builder, length, ws_faction_random(builder, "beam", 6, 10), height);
    ws_build_outriggers(builder, &drive, length * CORVETTE_OUTRIGGER_SCALE);
    if (ws_ship_chance(builder, "foreplanes", 0.6)) {
        double z = length * FOREPLANE_START,
               reach = drive.front.width + ws_ship_random(builder, "foreplane", 8, 15);
        double tip = z + length * ws_faction_random(builder, "sweep", 0.3, -0.1);
        ws_build_wing(builder, "foreplane",
                      (ws_ship_wing){.root = {1, -2, z, z + 13},
                                     .tip = {reach, -4, tip, tip + 5},
                                     .thickness = 2});
        ws_fit_gun(builder, (ws_vec3){reach, -4, tip + 4}, 8);
    }
    ws_fit_fins(builder, drive, ws_ship_random(builder, "fin", 5, 10), length * CORVETTE_FIN_CHORD);
    if (ws_ship_chance(builder, "bridge aft", 0.2)) {
        ws_fit_bridge(builder, drive.front.z - 2, 4, 1);
        ws_fit_turret_row(builder, 0, length * FIRST_OF_TWO_TURRETS, length * SECOND_OF_TWO_TURRETS,
                          2, 2);
    } else {
        ws_fit_canopy(builder, length * CANOPY_BACK, length * CANOPY_FRONT, 3);
        ws_fit_turret_row(builder, 0, length * LONE_TURRET, 0, 1, 2);
    }
}

/* The same for a cruiser. The deck's width is a share of the hull's. */
static const double CRUISER_OUTRIGGER_SCALE = 0.85, DECK_BACK = 0.1, DECK_WIDTH = 0.6,
                    DECK_FRONT = 0.52, FIRST_TURRET = 0.46, LAST_TURRET = 0.72;
/* The keel fin is swept back, so its tip is behind its root. */
static const double KEEL_ROOT_BACK = 0.15, KEEL_ROOT_FRONT = 0.5, KEEL_TIP_BACK = 0.1,
                    KEEL_TIP_FRONT = 0.22;

void ws_plan_cruiser(ws_ship_builder *builder)
{
    double length = ws_ship_random(builder, "length", 90, 106),
           height = ws_ship_random(builder, "depth", 6, 8.5);
    double width = ws_faction_random(builder, "beam", 7, 11);
    ws_pod drive = ws_build_hull(builder, length, width, height);
    ws_build_outriggers(builder, &drive, length * CRUISER_OUTRIGGER_SCALE);
    ws_build_deck(builder, (ws_pod_end){length * DECK_BACK, width * DECK_WIDTH, 4},
                  length * DECK_FRONT);
    if (ws_ship_chance(builder, "keel", 0.6))
        ws_build_wing(builder, "keel",
                      (ws_ship_wing){
                          .root = {0, 0, length * KEEL_ROOT_BACK, length * KEEL_ROOT_FRONT},
                          .tip = {0, -height - 11, length * KEEL_TIP_BACK, length * KEEL_TIP_FRONT},
                          .thickness = 3});
    ws_fit_turret_row(builder, 0, length * FIRST_TURRET, length * LAST_TURRET, 3,
                      ws_ship_random(builder, "turret", 2, 3));
    ws_build_tower(builder, length * ws_ship_random(builder, "bridge", 0.2, 0.32),
                   ws_faction_random(builder, "bridge width", 4, 7),
                   ws_faction_random(builder, "tower", 2, 10));
}
