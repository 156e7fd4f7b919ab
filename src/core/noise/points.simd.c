/* Noise at arbitrary points. */
#include "core/noise/bases.simd.h"
#include "core/noise/kernels.simd.h"
#include "core/noise/vector.simd.h"

enum {
    BATCH = 16
};

/* Vectors of points, and their sums so far. */
typedef struct batch {
    vf at[3][BATCH], sum[BATCH], weight[BATCH];
} batch;

WS_INLINE axis locate(const ws_octave *octave, int index, vf position)
{
    vf cells = position * octave->frequency[index] + octave->offset[index];
    return (axis){(vu)vi_floor(cells), vf_fraction(cells), octave->key[index], 0};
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
 * The usual base has loops of its own. An octave is one long chain of dependent operations, so it
 * is cut in four, and the processor overlaps the pieces of several octaves or vectors. This adds
 * some octaves at some vectors of points, no more than BATCH in all.
 */
WS_INLINE void add_perlin(ws_fractal_mode mode, const ws_octave *octave, int32_t octaves,
                          bool solid, int32_t vectors, batch *points)
{
    struct {
        vu cell[3];
        vf within[3];
    } places[BATCH];
    cube cubes[BATCH];
    edge tops[BATCH], bottoms[BATCH];
    int32_t count = octaves * vectors;
    for (int32_t i = 0; i < count; i++) {
#pragma GCC unroll 3
        for (int index = 0; index < 2 + solid; index++) {
            axis along = locate(&octave[i / vectors], index, points->at[index][i % vectors]);
            places[i].cell[index] = along.cell;
            places[i].within[index] = along.within;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        const uint32_t *key = octave[i / vectors].key;
        place at = {{places[i].cell[0], places[i].within[0], key[0]},
                    {places[i].cell[1], places[i].within[1], key[1]}};
        if (solid)
            at.z = (axis){places[i].cell[2], places[i].within[2], key[2]};
        cubes[i] = cube_make(&at, solid);
    }
    for (int32_t i = 0; i < count; i++) {
        tops[i] = lattice_edge(&cubes[i].sides, cubes[i].y0, true, solid);
        bottoms[i] = lattice_edge(&cubes[i].sides, cubes[i].y1, true, solid);
    }
    for (int32_t i = 0; i < count; i++) {
        band b = band_make(tops[i], bottoms[i]);
        add_octave(mode, octave[i / vectors].amplitude, lattice_scale(WS_NOISE_PERLIN, solid),
                   band_at(&b, cubes[i].y, cubes[i].fade_y), &points->sum[i % vectors],
                   &points->weight[i % vectors]);
    }
}

WS_INLINE void batch_set(const ws_noise_plan *plan, int32_t i, vf x, vf y, vf z, batch *points)
{
    points->at[0][i] = within_reach(plan, x);
    points->at[1][i] = within_reach(plan, y);
    points->at[2][i] = within_reach(plan, z);
    points->sum[i] = vf_splat(0);
    points->weight[i] = vf_splat(1);
}

vf WS_KERNEL(ws_noise_sample_plan)(const ws_noise_plan *plan, vf x, vf y, vf z)
{
    _Static_assert(WS_NOISE_MAX_OCTAVES <= (int)BATCH, "All the octaves are one batch.");
    if (plan->octaves[0].base != WS_NOISE_PERLIN)
        return sum_octaves(plan, within_reach(plan, x), within_reach(plan, y),
                           within_reach(plan, z));
    batch points;
    batch_set(plan, 0, x, y, z, &points);
    if (plan->solid)
        add_perlin(plan->mode, plan->octaves, plan->count, true, 1, &points);
    else
        add_perlin(plan->mode, plan->octaves, plan->count, false, 1, &points);
    return finish_sum(plan, points.sum[0]);
}

static void sample_batch(const ws_noise_plan *plan, const float *x, const float *y, const float *z,
                         float *out)
{
    batch points;
    for (int32_t i = 0, at = 0; i < BATCH; i++, at += WS_LANES)
        batch_set(plan, i, vf_load(x + at), vf_load(y + at), vf_load(z + at), &points);
    for (int32_t k = 0; k < plan->count; k++) {
        const ws_octave octave = plan->octaves[k];
        if (plan->solid)
            add_perlin(plan->mode, &octave, 1, true, BATCH, &points);
        else
            add_perlin(plan->mode, &octave, 1, false, BATCH, &points);
    }
    for (int32_t i = 0; i < BATCH; i++, out += WS_LANES)
        vf_store(out, finish_sum(plan, points.sum[i]));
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
    for (; plain && count - i >= BATCH * WS_LANES; i += BATCH * WS_LANES)
        sample_batch(&field->plan, x + i, y + i, z + i, out + i);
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
