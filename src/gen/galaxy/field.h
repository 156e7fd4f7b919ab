/* The density map, sampled at many points at once. */
#ifndef WS_GEN_GALAXY_FIELD_H
#define WS_GEN_GALAXY_FIELD_H

#include <worldseed/galaxy.h>

#include "core/kernel.h"

enum {
    WS_FIELD_POINTS = 272 /* A tile's row and its borders, in whole vectors. */
};

typedef enum ws_light_kind {
    WS_LIGHT_OLD,   /* Of the bulge and the smooth disc. */
    WS_LIGHT_YOUNG, /* Of the arms and clusters. */
    WS_LIGHT_GAS,   /* Of hydrogen around the youngest clusters. */
    WS_LIGHT_DUST,  /* What stands in their way, as an optical depth. */
    WS_LIGHT_KINDS
} ws_light_kind;

typedef struct ws_galaxy_field {
    int32_t count; /* 1 to WS_FIELD_POINTS. */
    /* From ws_field_place. Sampling overwrites what lies past the count. */
    float x[WS_FIELD_POINTS + WS_MAX_LANES], y[WS_FIELD_POINTS + WS_MAX_LANES];

    /* The members of a ws_density. */
    float stars[WS_FIELD_POINTS], youth[WS_FIELD_POINTS], core[WS_FIELD_POINTS];

    /* For pictures. No fact depends on these. */
    float light[WS_LIGHT_KINDS][WS_FIELD_POINTS];
} ws_galaxy_field;

/* A coordinate as a fraction of the map's half side. All is void long before the limit. */
static inline float ws_field_place(double ly)
{
    const double limit = 4;
    double place = ly * (1.0 / WS_GALAXY_HALF_LY);
    return (float)(place < -limit ? -limit : place < limit ? place : limit);
}

/* Samples the first count points, without their light. */
void ws_galaxy_sample(const ws_galaxy *galaxy, ws_galaxy_field *field);

/*
 * The same, and their light too if lit. The broadest noise is so smooth that a picture may sample
 * it sparsely, and pass it back interpolated as wobble, in whole vectors. Facts pass NULL.
 */
WS_KERNEL_DECLARE(void, ws_galaxy_sample_lanes,
                  (const ws_galaxy *galaxy, bool lit, const float *wobble, ws_galaxy_field *field));
WS_KERNEL_DECLARE(void, ws_galaxy_wobble_lanes,
                  (const ws_galaxy *galaxy, ws_galaxy_field *field, float *out));

#endif
