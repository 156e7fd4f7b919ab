/* What the travel routes share: systems and factions as they list them, and where a query stands.
 */
#ifndef WS_API_ROUTES_TRAVEL_ROWS_H
#define WS_API_ROUTES_TRAVEL_ROWS_H

#include <worldseed/system.h>
#include <worldseed/travel.h>

#include "api/routes/galaxy/world.h"

typedef struct ws_system_row {
    ws_star star;
    char full_name[WS_FULL_NAME_SIZE];
    ws_society society;
    char faction[WS_FACTION_ID_SIZE]; /* Empty on the frontier. */
    bool measured;                    /* There is a distance to give. */
    double distance_ly;
} ws_system_row;

extern const ws_record ws_system_row_record;

void ws_system_row_make(ws_claim_memo *claims, const ws_galaxy *galaxy, const ws_star *star,
                        ws_system_row *out);
ws_status ws_system_rows(ws_call *call, const ws_galaxy *galaxy, ws_atlas *atlas, ws_stops stops,
                         ws_system_row **out);

/* The system of a parameter that is an id or a full name, or a 404 that says why there is none. */
ws_status ws_travel_find_system(ws_call *call, const ws_galaxy *galaxy, const char *text,
                                ws_star *out);

/* The faction of an id of size bytes, or a 404 that says why there is none. */
ws_status ws_travel_find_power(ws_call *call, const ws_galaxy *galaxy, const char *id, size_t size,
                               ws_power *out);

/* The start of the arguments of a route that looks around a system or a point. */
typedef struct ws_vantage_args {
    ws_galaxy_args world;
    const char *from;
    double x, y;
} ws_vantage_args;

extern const ws_schema ws_vantage_schema;

typedef struct ws_vantage {
    ws_galaxy galaxy;
    ws_vec2 centre_ly;
    bool at_system;
    ws_star system;
} ws_vantage;

ws_status ws_vantage_open(ws_call *call, ws_vantage_args *args, ws_vantage *out);

#endif
