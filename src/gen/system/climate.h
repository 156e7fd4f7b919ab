/* From a body's mass and starlight to its air, warmth and seas, with no costly function. */
#ifndef WS_GEN_SYSTEM_CLIMATE_H
#define WS_GEN_SYSTEM_CLIMATE_H

#include <worldseed/bodies.h>

#define WS_LIGHTEST_GIANT_EARTHS 10.0
/* Ice lasts in the open where starlight is weaker than this: beyond 2.7 AU of the Sun. */
#define WS_FROST_STARLIGHT 0.137

/* The starlight at the habitable zone's edges. */
typedef struct ws_zone_light {
    double inner, outer;
} ws_zone_light;

ws_zone_light ws_habitable_light(double star_kelvin);

/* What a planet or moon formed with, from which its climate follows. */
typedef struct ws_body_origin {
    double mass_earth, starlight;
    uint64_t seed;       /* Decides the gas and water that the body was born with. */
    bool tidally_heated; /* Tides from a giant keep it molten. */
    bool dry;            /* It has too little water for seas, even in the habitable zone. */
} ws_body_origin;

ws_climate_facts ws_climate_of(const ws_body_origin *body, ws_zone_light zone);

/* The tags of the world itself, from `frozen` to `giant`. */
ws_tags ws_climate_tags(const ws_climate_facts *climate);

#endif
