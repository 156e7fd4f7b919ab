/* What the routes for systems, markets and trade share. */
#ifndef WS_API_ROUTES_SYSTEM_ROUTES_H
#define WS_API_ROUTES_SYSTEM_ROUTES_H

#include <worldseed/system.h>

#include "api/routes/galaxy/world.h"

enum {
    WS_MAX_BATCH = 256,
    WS_MAX_WHOLE_BATCH = 10000 /* Of a small galaxy, without ids. */
};

/* The arguments of a route about one system, or about several. */
typedef struct ws_system_args {
    ws_galaxy_args world;
    const char *ids;
    double day;
    int32_t offset, limit; /* For a batch without ids. */
} ws_system_args;

/* `id` and `day`; `ids`, `offset`, `limit` and `day`; `from` and `day`. */
extern const ws_schema ws_system_args_schema, ws_batch_args_schema, ws_origin_args_schema;

/* The galaxy, and the one star that args names. */
ws_status ws_system_open(ws_call *call, ws_system_args *args, ws_galaxy *galaxy, ws_star *star);

/* How many systems args asks for. */
int32_t ws_batch_size(const ws_system_args *args);

/* A ws_route check that refuses too many systems, or none. */
ws_status ws_batch_check(ws_call *call, void *args);

typedef ws_status ws_batch_maker(ws_arena *arena, const ws_galaxy *galaxy, const ws_star *star,
                                 double day, void *item);

/* Fills in ws_batch_size items, each of item_size bytes. */
ws_status ws_batch_generate(ws_call *call, ws_system_args *args, ws_batch_maker *make,
                            size_t item_size, void *items);

/* A ws_society's fields, to flatten into another record, and a whole ws_system. */
extern const ws_record ws_society_record, ws_system_record;

#endif
