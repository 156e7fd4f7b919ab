/* How much detail of each size the ground has. */
#ifndef WS_GEN_PLANET_GROUND_OCTAVES_H
#define WS_GEN_PLANET_GROUND_OCTAVES_H

#include "gen/planet/ground/noise_lattice.h"
#include "gen/planet/stages.h"

/* A valley is halved in depth this many times for each halving of the distance to its stream. */
#define WS_VALLEY_DEPTH 0.72F

enum {
    WS_SIZES = 24, /* Size n is that of lattice n's cells at the equator. The last has no detail. */
    WS_CRATER_LAYERS = 3,
    WS_CRATER_LAG =
        3 /* The craters of lattice n come into view with the hills of lattice n + this. */
};

typedef struct ws_roughness {
    float swell, gullies, mottle, craters_m; /* Amplitudes. */
    float steering;     /* From 0 to 1: how far its gullies turn the finer ones. */
    float crater_floor; /* Large craters have a flat one, and a peak. */
    float valley_reach; /* The detail is at full strength where WS_UPLAND is 1 over this. */
} ws_roughness;

typedef struct ws_octaves {
    ws_noise_lattice hills[WS_LATTICES], craters[WS_CRATER_LAYERS][WS_LATTICES];
    ws_roughness sizes[WS_SIZES];
    int32_t crater_layers; /* How many are in use. */
} ws_octaves;

void ws_octaves_plan(const ws_planet_params *traits, ws_octaves *out);

static inline ws_roughness ws_octaves_at(const ws_octaves *octaves, float size)
{
    size = ws_minf(size, WS_SIZES - 1);
    int32_t whole = ws_mini((int32_t)size, WS_SIZES - 2);
    const ws_roughness *a = &octaves->sizes[whole], *b = a + 1;
    float t = size - (float)whole, s = 1 - t;
    return (ws_roughness){
        a->swell * s + b->swell * t,
        a->gullies * s + b->gullies * t,
        a->mottle * s + b->mottle * t,
        a->craters_m * s + b->craters_m * t,
        a->steering * s + b->steering * t,
        a->crater_floor * s + b->crater_floor * t,
        a->valley_reach * s + b->valley_reach * t,
    };
}

/* The rise from one pixel to the next that is steep, at a pixel of this size in radii. */
float ws_octaves_rise_m(const ws_planet_params *traits, float pixel);

#endif
