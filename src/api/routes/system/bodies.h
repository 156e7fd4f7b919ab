/* The records of what a system holds. */
#ifndef WS_API_ROUTES_SYSTEM_BODIES_H
#define WS_API_ROUTES_SYSTEM_BODIES_H

#include "encode/record.h"

/* A ws_sun, a ws_body that orbits a star, a ws_belt and a ws_station. */
extern const ws_record ws_system_sun_record, ws_system_planet_record, ws_system_belt_record,
    ws_system_station_record;

#endif
