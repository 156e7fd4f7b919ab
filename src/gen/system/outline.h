/*
 * A system's outline is its main world and whether it has an asteroid belt. Society follows from
 * that alone, so it is drawn first and cheaply, and the other planets are fitted around it.
 */
#ifndef WS_GEN_SYSTEM_OUTLINE_H
#define WS_GEN_SYSTEM_OUTLINE_H

#include "gen/system/climate.h"

/* A system's numbered random streams. New ones go at the end. */
enum {
    WS_STREAM_OUTLINE,
    WS_STREAM_SOCIETY,
    WS_STREAM_PLANETS,
    WS_STREAM_BODIES,
    WS_STREAM_SUNS,
    WS_STREAM_COLONIES,
    WS_STREAM_STATIONS,
    WS_STREAM_DESCRIPTION,
    WS_STREAM_SKY,
    WS_STREAM_PRICES,
    WS_STREAM_EVENTS,
    WS_STREAM_SHIP
};

typedef struct ws_outline {
    ws_body_origin world;
    ws_climate_facts climate;
    ws_zone_light zone;
    bool belt;
} ws_outline;

ws_outline ws_outline_of(uint64_t system_seed, const ws_star_body *star);

/* The same for many stars, but quicker. */
void ws_outlines_of(const ws_star *stars, int32_t count, ws_outline *out);

/* The most starlight that a planet may have: no orbit is closer. */
double ws_max_starlight(const ws_star_body *star);

/* The heaviest planet that the star's disc could have made. */
double ws_heaviest_planet_earths(const ws_star_body *star);

#endif
