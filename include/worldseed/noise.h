/* Coherent noise. Values lie in [-1, 1], with the same bits on every machine. */
#ifndef WORLDSEED_NOISE_H
#define WORLDSEED_NOISE_H

#include <stdint.h>

/* Octaves of gradient noise, each at twice the frequency of the last. */
typedef struct ws_fractal {
    uint64_t seed;
    int32_t octaves; /* 1 to 16. */
    float gain;      /* Each octave's amplitude over the last one's. */
} ws_fractal;

/* fBm with a gain of one half. */
ws_fractal ws_fractal_make(uint64_t seed, int32_t octaves);

/* Samples at count points, in cells of the first octave. Keep points within a few thousand cells.
 */
void ws_noise_points2(const ws_fractal *fractal, const float *x, const float *y, int32_t count,
                      float *out);
void ws_noise_points3(const ws_fractal *fractal, const float *x, const float *y, const float *z,
                      int32_t count, float *out);

#endif
