/* Rows of noise as pixels. Each reads up to a vector past its last sample. */
#ifndef WS_RENDER_NOISE_SHADE_SIMD_H
#define WS_RENDER_NOISE_SHADE_SIMD_H

#include <stdint.h>

#include "core/kernel.h"

WS_KERNEL_DECLARE(void, ws_noise_to_bytes, (const float *row, int32_t count, uint8_t *out));
WS_KERNEL_DECLARE(void, ws_noise_to_words, (const float *row, int32_t count, uint16_t *out));

/* Reads the samples on all four sides. height is that of a value of 1, in pixels. */
WS_KERNEL_DECLARE(void, ws_noise_to_normals,
                  (const float *row, int32_t stride, int32_t count, float height, uint8_t *out));

#endif
