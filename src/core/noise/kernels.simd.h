#ifndef WS_CORE_NOISE_KERNELS_SIMD_H
#define WS_CORE_NOISE_KERNELS_SIMD_H

#include "core/kernel.h"
#include "core/noise/plan.h"

/* z is read, but has no effect on a flat field. */
WS_KERNEL_DECLARE(void, ws_noise_sample_points,
                  (const ws_noise_field *field, const float *x, const float *y, const float *z,
                   int32_t count, float *out));
WS_KERNEL_DECLARE(float, ws_noise_sample_point,
                  (const ws_noise_field *field, float x, float y, float z));
WS_KERNEL_DECLARE(void, ws_worley_sample_points,
                  (const ws_noise_plan *plan, const float *x, const float *y, const float *z,
                   int32_t count, ws_worley *out));
WS_KERNEL_DECLARE(void, ws_noise_sample_grid,
                  (const ws_noise_field *field, const ws_noise_window *window, float *out));

#endif
