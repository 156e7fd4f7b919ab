/* The noise fields that a nebula is made of, sampled over one block of a plane or a skybox face. */
#ifndef WS_RENDER_SKY_FIELDS_SIMD_H
#define WS_RENDER_SKY_FIELDS_SIMD_H

#include "render/sky/pyramid.simd.h"

typedef struct ws_nebula_sampler {
    const ws_sky *sky;
    const ws_sky_surface *surface;
    ws_nebula_fields *fields;
    ws_pyramid_level levels[WS_PYRAMID_LEVELS];
} ws_nebula_sampler;

/* Fills the finest level of every field. */
void WS_KERNEL(ws_nebula_sample)(const ws_nebula_sampler *sampler);

#endif
