/* A building's windows and doors as rectangles in metres, for its 3D model and its floor plans. */
#ifndef WS_GEN_BUILDING_OPENINGS_H
#define WS_GEN_BUILDING_OPENINGS_H

#include "gen/building/facade.h"
#include "gen/building/parts.h"

/* Each storey's floor is this far above its nominal level, so the lowest clears the ground. */
#define WS_FLOOR_LIFT_M 0.12

/* One side of a solid that has a facade. A round solid has a wall for each flat facet. */
typedef struct ws_facade_wall {
    const ws_model *model;
    const ws_solid *solid;
    int32_t index; /* In the order of ws_solid_corners. */
    ws_vec2 from;  /* One end, on the plan. */
    ws_vec2 along; /* Of unit length. The outside is towards (along.y, -along.x). */
    double length_m;
    int32_t first_storey, end_storey; /* Those that are wholly within it. */
} ws_facade_wall;

ws_facade_wall ws_facade_wall_of(const ws_model *model, const ws_solid *solid, int32_t index,
                                 ws_vec2 from, ws_vec2 to);

typedef enum ws_bay_kind {
    WS_BAY_HIDDEN, /* By another solid, or by the front door. */
    WS_BAY_BLANK,  /* It has a brace, a vent or closed shutters, or nothing. */
    WS_BAY_WINDOW,
    WS_BAY_DOOR /* One that stays shut. */
} ws_bay_kind;

typedef struct ws_bay {
    ws_bay_kind kind;
    ws_bay_stamp stamp;
    int32_t design;
    double centre_m, width_m; /* Of the bay, along the wall. */
    double half_m;            /* Half the width of its opening. */
    double bottom_m, top_m;   /* Of its opening, above the building's floor. */
    uint32_t lamp;            /* Its colour by night, or 0. */
} ws_bay;

/* The door that leads in. It faces the street, and its sill is WS_FLOOR_LIFT_M up. */
typedef struct ws_front_door {
    double x_m, half_m, top_m;
    double y_m;        /* Of the outermost wall that it passes through. */
    double approach_m; /* The y at which anything of the building starts, in line with it. */
    int32_t design;
} ws_front_door;

ws_front_door ws_front_door_of(const ws_model *model);

int32_t ws_bay_count(const ws_facade_wall *wall, int32_t storey);
ws_bay ws_bay_at(const ws_facade_wall *wall, const ws_front_door *door, int32_t storey,
                 int32_t index);

/* The plan of a solid at a height in pixels, which must be within it. */
ws_rect ws_solid_section(const ws_solid *solid, double height);

/* Whether a point is inside the building's bulk, leaving out one solid. */
bool ws_model_encloses(const ws_model *model, const ws_solid *except, ws_vec2 place, double height);

/* A terrace one step high, such as a temple stands on. */
static inline bool ws_solid_is_podium(const ws_solid *solid)
{
    return solid->low <= 0 && solid->high == WS_PODIUM_PX && solid->wall.colour == WS_STONE;
}

/* Whether the way in from the street passes through this solid. */
bool ws_solid_bars_door(const ws_solid *solid, double x_m);

#endif
