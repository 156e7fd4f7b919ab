/* Noise for other kernels, a vector at a time. */
#ifndef WS_CORE_NOISE_VECTOR_SIMD_H
#define WS_CORE_NOISE_VECTOR_SIMD_H

#include "core/noise/plan.h"
#include "core/simd.h"

/* The plan of a field from ws_noise_field_make, without its warp. A flat one ignores z. */
vf WS_KERNEL(ws_noise_sample_plan)(const ws_noise_plan *plan, vf x, vf y, vf z);

#endif
