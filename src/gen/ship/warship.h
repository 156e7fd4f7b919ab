/* What warships are put together from. */
#ifndef WS_GEN_SHIP_WARSHIP_H
#define WS_GEN_SHIP_WARSHIP_H

#include "gen/ship/fittings.h"

/* From the end of the hull to the nose at z = length. */
void ws_build_prow(ws_ship_builder *builder, ws_pod_end neck, double length);

/* Nacelles on pylons, wings, a hoop, or armour along the flanks, abreast of the drive. */
void ws_build_outriggers(ws_ship_builder *builder, const ws_pod *drive, double length);

/* A drive from z = 0 and the hull ahead of it, as far as the prow. Returns the drive. */
ws_pod ws_build_hull(ws_ship_builder *builder, double length, double width, double height);

/* Some ships carry one more than the usual count, and some one fewer. */
void ws_fit_turret_row(ws_ship_builder *builder, double x, double from, double to, int32_t count,
                       double radius);

/* A deck on the hull, which slopes away at its front. */
void ws_build_deck(ws_ship_builder *builder, ws_pod_end back, double front);

void ws_build_tower(ws_ship_builder *builder, double z, double width, double height);

/* A hoop round the hull, on spokes: whole, a diamond, or two brackets that are open above and
 * below. */
void ws_build_hoop(ws_ship_builder *builder, ws_vec2 reach, double back, double front);

/* Rows of panels in a cross, which start at z and reach this far from the keel line. */
void ws_build_radiators(ws_ship_builder *builder, double z, double reach);

#endif
