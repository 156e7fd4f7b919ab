/* Noise at arbitrary points. */
#include "core/noise/kernels.simd.h"
#include "core/noise/vector.simd.h"
#include "core/noise/worley.simd.h"

WS_INLINE axis locate(const ws_octave *octave, int index, vf position)
{
    vf cells = position * octave->frequency[index] + octave->offset[index];
    vi whole = vi_floor(cells);
    return (axis){(vu)whole, cells - vf_from_int(whole), octave->key[index], 0};
}

WS_INLINE place locate_all(const ws_octave *octave, vf x, vf y, vf z)
{
    return (place){locate(octave, 0, x), locate(octave, 1, y), locate(octave, 2, z)};
}

static vf sum_octaves(const ws_noise_plan *plan, vf x, vf y, vf z)
{
    vf sum = vf_splat(0), weight = vf_splat(1);
    for (const ws_octave *octave = plan->octaves; octave < plan->octaves + plan->count; octave++) {
        place at = locate_all(octave, x, y, z);
        add_octave(plan->mode, octave->amplitude, octave_scale(octave->base, plan->solid),
                   WS_KERNEL(ws_noise_octave)(plan, octave->base, &at), &sum, &weight);
    }
    return finish_sum(plan, sum);
}

WS_INLINE vf within_reach(const ws_noise_plan *plan, vf position)
{
    return vf_clamp(position, -plan->reach, plan->reach);
}

/*
 * The usual base has loops of its own, over one or two vectors. An octave is one long chain of
 * dependent operations, so it is cut in two, and the processor overlaps the halves of several.
 */
WS_INLINE void sum_perlin(const ws_noise_plan *plan, const vf *x, const vf *y, const vf *z,
                          int32_t vectors, bool solid, vf *out)
{
    cube cubes[WS_NOISE_MAX_OCTAVES][2];
    for (int32_t k = 0; k < plan->count; k++) {
#pragma GCC unroll 2
        for (int32_t i = 0; i < vectors; i++) {
            place at = locate_all(&plan->octaves[k], within_reach(plan, x[i]),
                                  within_reach(plan, y[i]), within_reach(plan, z[i]));
            cubes[k][i] = cube_make(&at, solid);
        }
    }
    vf sum[2] = {{0}, {0}}, weight[2] = {vf_splat(1), vf_splat(1)};
    for (int32_t k = 0; k < plan->count; k++) {
#pragma GCC unroll 2
        for (int32_t i = 0; i < vectors; i++)
            add_octave(plan->mode, plan->octaves[k].amplitude,
                       lattice_scale(WS_NOISE_PERLIN, solid), cube_noise(&cubes[k][i], true, solid),
                       &sum[i], &weight[i]);
    }
    for (int32_t i = 0; i < vectors; i++)
        out[i] = finish_sum(plan, sum[i]);
}

vf WS_KERNEL(ws_noise_sample_plan)(const ws_noise_plan *plan, vf x, vf y, vf z)
{
    if (plan->octaves[0].base != WS_NOISE_PERLIN)
        return sum_octaves(plan, within_reach(plan, x), within_reach(plan, y),
                           within_reach(plan, z));
    vf noise;
    if (plan->solid)
        sum_perlin(plan, &x, &y, &z, 1, true, &noise);
    else
        sum_perlin(plan, &x, &y, &z, 1, false, &noise);
    return noise;
}

WS_INLINE void sample_pair(const ws_noise_plan *plan, const float *x, const float *y,
                           const float *z, bool solid, float *out)
{
    const vf xs[] = {vf_load(x), vf_load(x + WS_LANES)}, ys[] = {vf_load(y), vf_load(y + WS_LANES)};
    const vf zs[] = {vf_load(z), vf_load(z + WS_LANES)};
    vf noise[2];
    sum_perlin(plan, xs, ys, zs, 2, solid, noise);
    vf_store(out, noise[0]);
    vf_store(out + WS_LANES, noise[1]);
}

WS_INLINE vf sample_field(const ws_noise_field *field, vf x, vf y, vf z)
{
    if (field->warp == 0)
        return WS_KERNEL(ws_noise_sample_plan)(&field->plan, x, y, z);
    vf dx = WS_KERNEL(ws_noise_sample_plan)(&field->pushes[0], x, y, z),
       dy = WS_KERNEL(ws_noise_sample_plan)(&field->pushes[1], x, y, z);
    if (field->plan.solid)
        z += WS_KERNEL(ws_noise_sample_plan)(&field->pushes[2], x, y, z) * field->warp;
    return WS_KERNEL(ws_noise_sample_plan)(&field->plan, x + dx * field->warp, y + dy * field->warp,
                                           z);
}

void WS_KERNEL(ws_noise_sample_points)(const ws_noise_field *field, const float *x, const float *y,
                                       const float *z, int32_t count, float *out)
{
    int32_t i = 0;
    bool plain = field->warp == 0 && field->plan.octaves[0].base == WS_NOISE_PERLIN;
    for (; plain && count - i >= 2 * WS_LANES; i += 2 * WS_LANES) {
        if (field->plan.solid)
            sample_pair(&field->plan, x + i, y + i, z + i, true, out + i);
        else
            sample_pair(&field->plan, x + i, y + i, z + i, false, out + i);
    }
    for (; i < count; i += WS_LANES) {
        int32_t left = count - i;
        vf noise = sample_field(field, vf_load_some(x + i, left), vf_load_some(y + i, left),
                                vf_load_some(z + i, left));
        vf_store_some(out + i, noise, left);
    }
}

float WS_KERNEL(ws_noise_sample_point)(const ws_noise_field *field, float x, float y, float z)
{
    return sample_field(field, vf_splat(x), vf_splat(y), vf_splat(z))[0];
}

void WS_KERNEL(ws_worley_sample_points)(const ws_noise_plan *plan, const float *x, const float *y,
                                        const float *z, int32_t count, ws_worley *out)
{
    for (int32_t i = 0; i < count; i += WS_LANES) {
        int32_t left = count - i;
        place at = locate_all(plan->octaves, within_reach(plan, vf_load_some(x + i, left)),
                              within_reach(plan, vf_load_some(y + i, left)),
                              within_reach(plan, vf_load_some(z + i, left)));
        sites near;
        WS_KERNEL(ws_worley_gather)(plan, &at, &near);
        nearest best = WS_KERNEL(ws_worley_nearest)(plan, &near, at.y.within);
        vu id = join(best.id ^ best.id >> 15);
        id ^= id >> 16;
        for (int32_t lane = 0; lane < WS_LANES && lane < left; lane++)
            out[i + lane] = (ws_worley){best.f1[lane], best.f2[lane], id[lane]};
    }
}
