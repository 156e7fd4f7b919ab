#include <worldseed/noise.h>

#include <stddef.h>

#include "core/noise/points.simd.h"

ws_fractal ws_fractal_make(uint64_t seed, int32_t octaves)
{
    return (ws_fractal){.seed = seed, .octaves = octaves, .gain = 0.5F};
}

void ws_noise_points2(const ws_fractal *fractal, const float *x, const float *y, int32_t count,
                      float *out)
{
    WS_KERNEL_PICK(ws_noise_sample)(fractal, x, y, NULL, count, out);
}

void ws_noise_points3(const ws_fractal *fractal, const float *x, const float *y, const float *z,
                      int32_t count, float *out)
{
    WS_KERNEL_PICK(ws_noise_sample)(fractal, x, y, z, count, out);
}
