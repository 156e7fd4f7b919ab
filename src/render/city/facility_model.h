/* A facility as solids, from which the map, the isometric picture and the mesh all draw it. */
#ifndef WS_RENDER_CITY_FACILITY_MODEL_H
#define WS_RENDER_CITY_FACILITY_MODEL_H

#include "gen/building/model.h"
#include "gen/city/facility.h"

/*
 * The solids are in the facility's axes, and a later one is never under an earlier one. Markings on
 * the ground are `fine`, and parts that stand on other parts are `clutter`.
 */
void ws_facility_model(const ws_city *city, const ws_city_facility *facility, ws_model *out);

#endif
