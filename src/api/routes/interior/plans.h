/* What /interior and a building's floors share: their records, and their views as pictures and
 * maps. */
#ifndef WS_API_ROUTES_INTERIOR_PLANS_H
#define WS_API_ROUTES_INTERIOR_PLANS_H

#include <worldseed/interior.h>

#include "api/pack.h"
#include "api/tiled.h"

typedef struct ws_plan_view_args {
    const char *pack;
    int32_t tile_size;
    bool labels;
} ws_plan_view_args;

/* A storey is small, so its tiles are larger by default. */
extern const ws_schema ws_interior_view_schema, ws_floor_view_schema;

typedef struct ws_plan_facts {
    ws_interior plan;
    const ws_plan_view_args *view;
    int32_t space_count, storey_above, storey_below;
} ws_plan_facts;

extern const ws_record ws_interior_record, ws_floor_record;

/* Sets the members that follow from the plan. */
void ws_plan_facts_finish(ws_plan_facts *facts, const ws_plan_view_args *view);

/* Of JSON, a PNG or a Tiled map. */
ws_cost ws_plan_cost(const ws_plan_view_args *view, ws_format format, double tiles, double rooms);

ws_status ws_plan_view_picture(ws_call *call, void *args, const void *facts, ws_output *out);
ws_status ws_plan_view_tiled(ws_call *call, void *args, const void *facts, ws_output *out);

/* The arguments of these begin with the seed. */
ws_status ws_plan_view_tileset(ws_call *call, void *args, const void *facts, ws_output *out);
ws_status ws_plan_view_ground_tileset(ws_call *call, void *args, const void *facts, ws_output *out);

#endif
