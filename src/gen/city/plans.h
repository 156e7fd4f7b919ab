/* Street patterns: where a district's plan says that streets should run. */
#ifndef WS_GEN_CITY_PLANS_H
#define WS_GEN_CITY_PLANS_H

#include "gen/city/draft.h"

/* The wall's middle lies this far outside its ring road, and no street comes within the gap. */
#define WS_WALL_OFFSET_M 11.0
#define WS_WALL_GAP_M 26.0

/* The index of the district that a place is_own_frontage to. */
int32_t ws_plan_at(const ws_draft *draft, ws_vec2 at);

/* A stretch of a planned street. */
typedef struct ws_plan_step {
    ws_vec2 to;
    double off_line_m; /* How far its start is from where the plan wants it. */
    bool avenue;
    bool omitted; /* The plan leaves it out, to make a larger block. */
} ws_plan_step;

/* The next stretch of a grid or radial plan, from a place and nearest to a heading. */
ws_plan_step ws_plan_next(const ws_street_plan *plan, ws_vec2 from, ws_vec2 heading);

enum {
    WS_SQUARE_CORNERS = 12
};

/* The corners of the central square. Returns their count. */
int32_t ws_plan_square(const ws_draft *draft, ws_vec2 out[WS_SQUARE_CORNERS]);

/* A ring's radius in a direction of unit length. */
double ws_ring_radius(const ws_ring *ring, ws_vec2 direction);

/* How far outside the ring a place is. */
static inline double ws_ring_beyond(const ws_ring *ring, ws_vec2 at)
{
    return ws_vec2_length(at) - ws_ring_radius(ring, ws_vec2_unit(at));
}

#endif
