/* Corvettes and cruisers: a drive, a hull and a prow, under a bridge and turrets. */
#include "gen/ship/plans.h"
#include "gen/ship/warship.h"

void ws_plan_corvette(ws_ship_builder *builder)
{
    double length = ws_ship_random(builder, "length", 52, 64),
           height = ws_ship_random(builder, "depth", 4.2, 5.6);
    ws_pod drive =
        ws_build_hull(builder, length, ws_faction_random(builder, "beam", 6, 10), height);
    ws_build_outriggers(builder, &drive, length * 1.2);
    if (ws_ship_chance(builder, "foreplanes", 0.6)) {
        double z = length * 0.42,
               reach = drive.front.width + ws_ship_random(builder, "foreplane", 8, 15);
        double tip = z + length * ws_faction_random(builder, "sweep", 0.3, -0.1);
        ws_build_wing(builder, "foreplane",
                      (ws_ship_wing){.root = {1, -2, z, z + 13},
                                     .tip = {reach, -4, tip, tip + 5},
                                     .thickness = 2});
        ws_fit_gun(builder, (ws_vec3){reach, -4, tip + 4}, 8);
    }
    ws_fit_fins(builder, drive, ws_ship_random(builder, "fin", 5, 10), length * 0.2);
    if (ws_ship_chance(builder, "bridge aft", 0.2)) {
        ws_fit_bridge(builder, drive.front.z - 2, 4, 1);
        ws_fit_turret_row(builder, 0, length * 0.5, length * 0.68, 2, 2);
    } else {
        ws_fit_canopy(builder, length * 0.62, length * 0.78, 3);
        ws_fit_turret_row(builder, 0, length * 0.38, 0, 1, 2);
    }
}

void ws_plan_cruiser(ws_ship_builder *builder)
{
    double length = ws_ship_random(builder, "length", 90, 106),
           height = ws_ship_random(builder, "depth", 6, 8.5);
    double width = ws_faction_random(builder, "beam", 7, 11);
    ws_pod drive = ws_build_hull(builder, length, width, height);
    ws_build_outriggers(builder, &drive, length * 0.85);
    ws_build_deck(builder, (ws_pod_end){length * 0.1, width * 0.6, 4}, length * 0.52);
    if (ws_ship_chance(builder, "keel", 0.6))
        ws_build_wing(builder, "keel",
                      (ws_ship_wing){.root = {0, 0, length * 0.15, length * 0.5},
                                     .tip = {0, -height - 11, length * 0.1, length * 0.22},
                                     .thickness = 3});
    ws_fit_turret_row(builder, 0, length * 0.46, length * 0.72, 3,
                      ws_ship_random(builder, "turret", 2, 3));
    ws_build_tower(builder, length * ws_ship_random(builder, "bridge", 0.2, 0.32),
                   ws_faction_random(builder, "bridge width", 4, 7),
                   ws_faction_random(builder, "tower", 2, 10));
}
