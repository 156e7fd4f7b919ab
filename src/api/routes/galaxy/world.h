/*
 * What every route under /galaxy/{seed} shares. Put a ws_galaxy_args first in the route's
 * arguments, list {&ws_galaxy_args_schema, 0} first in its groups, and set takes_picture. Give its
 * generator WS_GALAXY_ROUTES.
 */
#ifndef WS_API_ROUTES_GALAXY_WORLD_H
#define WS_API_ROUTES_GALAXY_WORLD_H

#include <worldseed/small_galaxy.h>

#include "api/call.h"

typedef struct ws_galaxy_args {
    uint64_t seed;
    const char *shape; /* A built-in shape or an operator's map. */
    int32_t mix;
    const char *map; /* The digest of a POSTed picture. */
    const char *pack;
    int32_t stars, factions; /* These three are WS_AUTO unless it is a small galaxy. */
    double settled;
} ws_galaxy_args;

extern const ws_schema ws_galaxy_args_schema;

/* What making a small galaxy's catalogue adds to any request. */
ws_cost ws_galaxy_world_cost(const void *args);

#define WS_GALAXY_ROUTES(table) WS_ROUTES(table), .world_cost = ws_galaxy_world_cost

/* Refuses an endless galaxy. The message begins with what was asked, and ends with the advice. */
ws_status ws_galaxy_require_small(ws_call *call, const ws_galaxy_args *args, const char *asked,
                                  const char *advice);

/* The galaxy that the call names or posts. Sets args->map for links, and limits caching. */
ws_status ws_galaxy_open(ws_call *call, ws_galaxy_args *args, ws_galaxy *out);

/* A galaxy that has only the right names. It is cheap enough for a route's check. */
ws_status ws_galaxy_open_names(ws_call *call, ws_galaxy_args *args, ws_galaxy *out);

/* The star of an id of size bytes, or a 404 that says why there is none. */
ws_status ws_galaxy_find_star(ws_call *call, const ws_galaxy *galaxy, const char *id, size_t size,
                              ws_star *out);

/* Refuses a sector that tiles and GeoJSON do not cover. */
ws_status ws_galaxy_check_mapped(ws_call *call, int32_t sector_x, int32_t sector_y);

/* A ws_geo_projection from light years to the degrees that line up with the tiles. */
ws_vec2 ws_galaxy_project(const void *root, ws_vec2 point_ly);

/* A ws_star as sectors list it, with a point for GeoJSON. */
extern const ws_record ws_star_record;

#endif
