#ifndef WS_GEN_NOISE_CONTRAST_SIMD_H
#define WS_GEN_NOISE_CONTRAST_SIMD_H

#include <stdint.h>

#include "core/kernel.h"

/* Bends values by an S that is this steep at 0, and leaves -1, 0 and 1 where they are. */
WS_KERNEL_DECLARE(void, ws_noise_spread, (float *values, int32_t count, float contrast));

#endif
