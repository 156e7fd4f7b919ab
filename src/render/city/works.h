/* A town's facilities and walls as solids, from which its pictures and meshes all draw them. */
#ifndef WS_RENDER_CITY_WORKS_H
#define WS_RENDER_CITY_WORKS_H

#include "gen/building/model.h"
#include "gen/city/facility.h"

/*
 * The solids are in the facility's axes, and a later one is never under an earlier one. Markings on
 * the ground are `fine`, and parts that stand on other parts are `clutter`.
 */
void ws_facility_model(const ws_city *city, const ws_city_facility *facility, ws_model *out);

/* A length of wall or a tower. Its model points to the keep, so it must not be copied. */
typedef struct ws_wall_part {
    ws_model model;
    ws_building keep; /* Solids take their masonry from a building, so a wall borrows a keep's. */
    ws_vec2 place, along;
} ws_wall_part;

/*
 * The parts of one of the city's walls are its lengths, and then a tower at each end, unless the
 * next wall starts there. False once index is past those.
 */
bool ws_wall_part_at(const ws_city *city, const ws_city_span *wall, int32_t index, bool battlements,
                     ws_wall_part *out);

#endif
