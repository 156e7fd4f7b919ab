/* How much detail of each size the ground has. */
#ifndef WS_GEN_PLANET_GROUND_OCTAVES_H
#define WS_GEN_PLANET_GROUND_OCTAVES_H

#include "gen/planet/ground/noise_lattice.h"
#include "gen/planet/stages.h"

/* A valley is halved in depth this many times for each halving of the distance to its stream. */
#define WS_VALLEY_DEPTH 0.72F

enum {
    WS_SIZES = 28, /* Size n is that of lattice n's cells at the equator. The last has no detail. */
    WS_CRATER_LAYERS = 3,
    WS_CRATER_LAG =
        3 /* The craters of lattice n come into view with the hills of lattice n + this. */
};

typedef enum ws_octave_trait {
    /* Amplitudes, for the channels of the same names. */
    WS_OCTAVE_SWELL,
    WS_OCTAVE_GULLIES,
    WS_OCTAVE_MOTTLE,
    WS_OCTAVE_CRATERS,
    WS_OCTAVE_BUMPS,
    WS_OCTAVE_GRAIN,
    WS_OCTAVE_WEATHERING,   /* The share of its swell and gullies that is worn away close up. */
    WS_OCTAVE_STEERING,     /* From 0 to 1: how far its gullies turn the finer ones. */
    WS_OCTAVE_CRATER_FLOOR, /* Large craters have a flat one, and a peak. */
    WS_OCTAVE_VALLEY_REACH, /* The detail is at full strength where WS_UPLAND is 1 over this. */
    WS_OCTAVE_TRAITS
} ws_octave_trait;

typedef struct ws_octaves {
    ws_noise_lattice hills[WS_LATTICES], craters[WS_CRATER_LAYERS][WS_LATTICES];
    float sizes[WS_SIZES][WS_OCTAVE_TRAITS]; /* Interpolated for the sizes between. */
    int32_t first_size;                      /* The largest that has hills. */
    int32_t crater_layers;                   /* How many are in use. */
    bool eroded;                             /* Whether it has gullies. */
} ws_octaves;

void ws_octaves_plan(const ws_planet_params *traits, ws_octaves *out);

/* The rise from one pixel to the next that is steep, at a pixel of this size in radii. */
float ws_octaves_rise_m(const ws_planet_params *traits, float pixel);

#endif
