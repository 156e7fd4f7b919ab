#ifndef WS_CORE_NOISE_POINTS_SIMD_H
#define WS_CORE_NOISE_POINTS_SIMD_H

#include <worldseed/noise.h>

#include "core/kernel.h"

/* z is NULL for two dimensions. */
WS_KERNEL_DECLARE(void, ws_noise_sample,
                  (const ws_fractal *fractal, const float *x, const float *y, const float *z,
                   int32_t count, float *out));

#endif
