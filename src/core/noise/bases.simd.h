/* One octave of any base at a place, and the ways of adding octaves together. */
#ifndef WS_CORE_NOISE_BASES_SIMD_H
#define WS_CORE_NOISE_BASES_SIMD_H

#include "core/noise/worley.simd.h"

/* The Worley sites around a place's row of cells, and the nearest of them at a height within it. */
void WS_KERNEL(ws_worley_gather)(const ws_noise_plan *plan, const place *at, sites *out);
nearest WS_KERNEL(ws_worley_nearest)(const ws_noise_plan *plan, const sites *near, vf y);

/* Times octave_scale, this is one octave of any base. */
vf WS_KERNEL(ws_noise_octave)(const ws_noise_plan *plan, ws_noise_base base, const place *at);

WS_INLINE float octave_scale(ws_noise_base base, bool solid)
{
    return base == WS_NOISE_PERLIN || base == WS_NOISE_VALUE ? lattice_scale(base, solid) : 1;
}

/* Adds an octave to sum. weight starts at 1, and passes from one octave to the next. */
WS_INLINE void add_octave(ws_fractal_mode mode, float amplitude, float scale, vf noise, vf *sum,
                          vf *weight)
{
    if (mode == WS_FRACTAL_FBM) {
        *sum += noise * (vf_splat(amplitude) * scale);
    } else if (mode == WS_FRACTAL_BILLOW) {
        *sum += (vf_abs(noise) * (2 * scale) - 1.0F) * amplitude;
    } else {
        vf crest = 1.0F - vf_abs(noise) * scale;
        crest = crest * crest * *weight;
        *weight = vf_min(crest * 1.6F, vf_splat(1));
        *sum += (crest * 2.0F - 1.0F) * amplitude;
    }
}

WS_INLINE vf finish_sum(const ws_noise_plan *plan, vf sum)
{
    return vf_clamp(sum * plan->scale, -1, 1);
}

#endif
