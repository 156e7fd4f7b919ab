/* A fractal spelt out octave by octave, as the kernels read it. */
#ifndef WS_CORE_NOISE_PLAN_H
#define WS_CORE_NOISE_PLAN_H

#include <worldseed/noise.h>

typedef struct ws_octave {
    ws_noise_base base; /* Never pink or brown, which are sums of others. */
    float amplitude;
    float frequency[3];
    float offset[3]; /* In its own cells, so that the octaves' lattices never line up. */
    uint32_t key[3];
} ws_octave;

typedef struct ws_noise_plan {
    bool solid;
    ws_fractal_mode mode;
    ws_worley_feature feature;
    ws_metric metric;
    float scale; /* Takes the sum of the octaves to [-1, 1]. */
    float reach; /* Further out than this, a point's cell would overflow. */
    int32_t count;
    ws_octave octaves[WS_NOISE_MAX_OCTAVES];
} ws_noise_plan;

typedef struct ws_noise_field {
    ws_noise_plan plan;
    float warp;
    ws_noise_plan pushes[3]; /* One for each axis; set only if warp is not 0. */
} ws_noise_field;

void ws_noise_field_make(const ws_fractal *fractal, bool solid, ws_noise_field *out);

/* Some of the octaves of an fBm without a warp, each as strong as it is in the whole. */
void ws_noise_field_part(const ws_noise_field *whole, int32_t first, int32_t count,
                         ws_noise_field *out);

#endif
