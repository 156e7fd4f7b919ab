/* The space inside one storey of a building, and the windows around it: what a floor plan fills. */
#ifndef WS_GEN_BUILDING_SHELL_H
#define WS_GEN_BUILDING_SHELL_H

#include <worldseed/interior.h>

#include "gen/building/openings.h"

enum {
    WS_SHELL_MIN_SIDE_M = 3,
    WS_SHELL_MAX_WINDOWS = 192
};

/* A hole in a wall that runs along x or y, on a whole metre. */
typedef struct ws_wall_hole {
    bool along_x;
    int32_t line;      /* The wall's y, or its x. */
    float from, to;    /* Along it. */
    float bottom, top; /* Above the floor. */
    float beyond;      /* How far past the line its lining reaches, to meet the facade. */
    bool glazed;
    bool frosted; /* There is no window in the facade behind it, so it cannot be seen through. */
    int32_t lock; /* Of a door. */
    /* In a round wall, it is in the facet that ends at this corner, counted from 1, and so far
     * along. Then the members above place it on the nearest side of the main wing. */
    int32_t facet;
    float facet_from, facet_to;
} ws_wall_hole;

typedef struct ws_shell {
    /* In whole metres, between the middles of walls. The first is the main one, and the others
     * start at its back wall. */
    ws_area wings[WS_MAX_WINGS];
    int32_t wing_count;
    ws_wall_hole windows[WS_SHELL_MAX_WINDOWS];
    int32_t window_count;
    /* A round storey's wall, which its one wing fits within. Other storeys have no corners. */
    ws_vec2 corners[WS_SOLID_MOST_SIDES];
    int32_t corner_count;
    ws_area bounds; /* Round that wall, but cut short on the ground floor by the front door's. */
    int32_t entrance_x; /* The whole metre that is nearest to the middle of the front door. */
} ws_shell;

/* The model that floor plans and close-up meshes are made from. */
void ws_model_build_close(ws_model *model, const ws_building *building, double footing_m);

/* How many storeys, from the ground up, are large enough to hold a room. */
int32_t ws_shell_floor_count(const ws_model *model);

/* Returns how many wings the storey has. Each lies within the same wing of the storey below. */
int32_t ws_shell_wings(const ws_model *model, int32_t storey, ws_area out[WS_MAX_WINGS]);

void ws_shell_make(const ws_model *model, const ws_front_door *door, int32_t storey, ws_shell *out);

/* The y of the straight wall that has the front door, given the ground floor. */
static inline int32_t ws_shell_door_line(const ws_shell *ground)
{
    return ground->corner_count > 0 ? ground->bounds.y : ground->wings[0].y;
}

/* The tiles that a room of a round storey may have: its sides on the outside move to the bounds. */
ws_area ws_shell_room_reach(const ws_shell *shell, ws_area floor);

#endif
