/* Working parts. Each notes its mount, and must be placed to touch the ship. */
#ifndef WS_GEN_SHIP_FITTINGS_H
#define WS_GEN_SHIP_FITTINGS_H

#include "gen/ship/parts.h"

/* In voxels. A larger nozzle would look out of scale. */
#define WS_MOST_ENGINE_RADIUS 5.5

/* A nozzle that juts backwards from a face at z. */
void ws_fit_engine(ws_ship_builder *builder, ws_vec3 at, double radius);

/* As many engines as suit the back of a pod on the keel line. */
void ws_fit_engine_bank(ws_ship_builder *builder, ws_pod pod);

/* A pod with an intake at the front and an engine behind. */
void ws_fit_nacelle(ws_ship_builder *builder, ws_vec3 back, double length, double radius);

/* A barrel that points forwards from a place. */
void ws_fit_gun(ws_ship_builder *builder, ws_vec3 at, double length);

/* On top of whatever is at x, z. */
void ws_fit_turret(ws_ship_builder *builder, double x, double z, double radius);

/* Cockpits, on top of the keel line: a pilot's bubble, or a tower under a row of windows. */
void ws_fit_canopy(ws_ship_builder *builder, double back, double front, double width);
void ws_fit_bridge(ws_ship_builder *builder, double z, double width, double height);

/* An aerial with a lamp, on top of whatever is at x, z. */
void ws_fit_mast(ws_ship_builder *builder, double x, double z, double height);

/* None, one or two fins on the back of a pod, as the faction likes. */
void ws_fit_fins(ws_ship_builder *builder, ws_pod pod, double height, double chord);

#endif
