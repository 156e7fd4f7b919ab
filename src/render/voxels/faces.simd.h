#ifndef WS_RENDER_VOXELS_FACES_SIMD_H
#define WS_RENDER_VOXELS_FACES_SIMD_H

#include "core/kernel.h"
#include "render/voxels/camera.h"
#include "render/voxels/shadow.h"

/* Samples along each side of a pixel. */
#define WS_SAMPLES 3

/* A sample is 0xKKBBGGRR, where K is 0 for the ground. K counts solid samples, and glowing ones in
 * 16s. */
#define WS_SAMPLE_SOLID 0x01000000U
#define WS_SAMPLE_GLOWING 0x11000000U

typedef struct ws_sample_buffer {
    uint32_t *samples; /* Zeros, with WS_MAX_LANES to spare at the end. */
    int32_t side;
} ws_sample_buffer;

/* Paints every face that the camera sees, from front to back. */
WS_KERNEL_DECLARE(void, ws_faces_paint,
                  (const ws_surface *surface, const ws_camera *camera, const ws_shadow *shadow,
                   const ws_sample_buffer *target));

/* Sums each column of WS_SAMPLES rows, as 0x00BB00RR and 0x00KK00GG. */
WS_KERNEL_DECLARE(void, ws_faces_gather,
                  (const ws_sample_buffer *target, int32_t row, uint32_t *blue_red,
                   uint32_t *kind_green));

#endif
