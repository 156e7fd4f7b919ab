/*
 * Noise, in three layers, each of which uses only those after it.
 *
 * 1. This file turns a public call into a plan (plan.c), which lists each octave's frequency,
 *    amplitude and hash keys, and picks the kernel for the processor.
 * 2. points.simd.c samples a plan at arbitrary points, and grid.simd.c on a regular grid, where
 *    the samples of one lattice cell share their hashes.
 * 3. bases.simd.c evaluates one octave, with the Perlin and value noise of lattice.simd.h and the
 *    cellular noise of worley.simd.h.
 *
 * Gradients come from integer hashes, not from a permutation table, so they vectorise without
 * gathers and do not repeat. Diamond-square shares none of this, and is in diamond.c.
 */
#include <worldseed/noise.h>

#include "core/noise/kernels.simd.h"

void ws_noise_points2(const ws_fractal *fractal, const float *x, const float *y, int32_t count,
                      float *out)
{
    ws_noise_field field;
    ws_noise_field_make(fractal, false, &field);
    WS_KERNEL_PICK(ws_noise_sample_points)(&field, x, y, y, count, out);
}

void ws_noise_points3(const ws_fractal *fractal, const float *x, const float *y, const float *z,
                      int32_t count, float *out)
{
    ws_noise_field field;
    ws_noise_field_make(fractal, true, &field);
    WS_KERNEL_PICK(ws_noise_sample_points)(&field, x, y, z, count, out);
}

float ws_noise_at2(const ws_fractal *fractal, float x, float y)
{
    ws_noise_field field;
    ws_noise_field_make(fractal, false, &field);
    return WS_KERNEL_PICK(ws_noise_sample_point)(&field, x, y, 0);
}

float ws_noise_at3(const ws_fractal *fractal, float x, float y, float z)
{
    ws_noise_field field;
    ws_noise_field_make(fractal, true, &field);
    return WS_KERNEL_PICK(ws_noise_sample_point)(&field, x, y, z);
}

void ws_noise_grid(const ws_fractal *fractal, const ws_noise_window *window, float *out)
{
    ws_noise_field field;
    ws_noise_field_make(fractal, window->solid, &field);
    WS_KERNEL_PICK(ws_noise_sample_grid)(&field, window, out);
}

static void worley_field(uint64_t seed, ws_metric metric, bool solid, ws_noise_field *out)
{
    ws_fractal fractal = ws_fractal_make(seed, 1);
    fractal.base = WS_NOISE_WORLEY;
    fractal.feature = WS_WORLEY_F2;
    fractal.metric = metric;
    ws_noise_field_make(&fractal, solid, out);
}

void ws_worley_points2(uint64_t seed, ws_metric metric, const float *x, const float *y,
                       int32_t count, ws_worley *out)
{
    ws_noise_field field;
    worley_field(seed, metric, false, &field);
    WS_KERNEL_PICK(ws_worley_sample_points)(&field.plan, x, y, y, count, out);
}

void ws_worley_points3(uint64_t seed, ws_metric metric, const float *x, const float *y,
                       const float *z, int32_t count, ws_worley *out)
{
    ws_noise_field field;
    worley_field(seed, metric, true, &field);
    WS_KERNEL_PICK(ws_worley_sample_points)(&field.plan, x, y, z, count, out);
}
