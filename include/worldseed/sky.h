/* Endless space backgrounds: a nebula, landmarks to steer by, and stars, in parallax layers. */
#ifndef WORLDSEED_SKY_H
#define WORLDSEED_SKY_H

#include <worldseed/params.h>

/* WS_AUTO leaves a member to the seed. */
typedef struct ws_sky_params {
    uint64_t seed;
    int32_t hue;   /* The nebula's main tint, in degrees: 0 red, 40 gold, 220 blue, 280 violet. */
    double nebula; /* How much of the sky the clouds fill, from 0 to 1. */
    double dust;   /* How much dark dust lies across them, from 0 to 1. */
    double stars;  /* From 0, a few, to 1, the crowded heart of a galaxy. */
} ws_sky_params;

extern const ws_schema ws_sky_schema;

#endif
