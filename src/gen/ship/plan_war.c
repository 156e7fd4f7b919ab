/* Corvettes and cruisers: a drive, a hull and a prow, under a bridge and turrets. */
#include "gen/ship/plans.h"
#include "gen/ship/warship.h"

void ws_plan_corvette(ws_yard *yard)
{
    double length = ws_roll(yard, "length", 52, 64), height = ws_roll(yard, "depth", 4.2, 5.6);
    ws_pod drive = ws_build_hull(yard, length, ws_habit(yard, "beam", 6, 10), height);
    ws_build_outriggers(yard, &drive, length * 1.2);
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
        ws_fit_turret_row(yard, 0, length * 0.5, length * 0.68, 2, 2);
    } else {
        ws_fit_canopy(yard, length * 0.62, length * 0.78, 3);
        ws_fit_turret_row(yard, 0, length * 0.38, 0, 1, 2);
    }
}

void ws_plan_cruiser(ws_yard *yard)
{
    double length = ws_roll(yard, "length", 90, 106), height = ws_roll(yard, "depth", 6, 8.5);
    double width = ws_habit(yard, "beam", 7, 11);
    ws_pod drive = ws_build_hull(yard, length, width, height);
    ws_build_outriggers(yard, &drive, length * 0.85);
    ws_build_deck(yard, (ws_pod_end){length * 0.1, width * 0.6, 4}, length * 0.52);
    if (ws_sometimes(yard, "keel", 0.6))
        ws_build_wing(yard, "keel",
                      (ws_wing){{0, 0, length * 0.15, length * 0.5},
                                {0, -height - 11, length * 0.1, length * 0.22},
                                3});
    ws_fit_turret_row(yard, 0, length * 0.46, length * 0.72, 3, ws_roll(yard, "turret", 2, 3));
    ws_build_tower(yard, length * ws_roll(yard, "bridge", 0.2, 0.32),
                   ws_habit(yard, "bridge width", 4, 7), ws_habit(yard, "tower", 2, 10));
}
