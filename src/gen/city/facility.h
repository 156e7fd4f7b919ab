/* The shapes of facilities, town walls and piers, for those that grade, list or draw them. */
#ifndef WS_GEN_CITY_FACILITY_H
#define WS_GEN_CITY_FACILITY_H

#include <worldseed/city.h>

#include "core/geometry/plane.h"

/* A mine's pit is an ellipse. Its rim and each bench's width are shares of the rectangle's half. */
#define WS_MINE_RIM 0.86
#define WS_MINE_BENCH 0.14
#define WS_MINE_BENCHES 4
#define WS_MINE_DEPTH_SHARE 0.11F /* Of the rectangle's width. */

#define WS_WALL_WIDTH_M 3.0
#define WS_WALL_HEIGHT_M 6.0
#define WS_PIER_WIDTH_M 4.0

/* The gap between a facility and its road's kerb. */
static inline double ws_facility_setback_m(const ws_city_facility *facility)
{
    return 7 + 0.04 * facility->width_m;
}

/* A point in a facility's own axes, as a place in the city. */
static inline ws_vec2 ws_facility_point(const ws_city_facility *facility, ws_vec2 point)
{
    return ws_vec2_offset(ws_vec2_offset(facility->corner, facility->along, point.x),
                          ws_vec2_perp(facility->along), point.y);
}

static inline ws_convex ws_facility_outline(const ws_city_facility *facility)
{
    ws_convex outline = ws_convex_box(0, 0, facility->width_m, facility->depth_m);
    for (int32_t i = 0; i < outline.count; i++)
        outline.points[i] = ws_facility_point(facility, outline.points[i]);
    return outline;
}

#endif
