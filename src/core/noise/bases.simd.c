#include "core/noise/bases.simd.h"

/* A flat lattice's rows are root 3 apart. A bump ends at this squared distance from its corner. */
static const float ROOT_3 = 1.7320508F, BUMP_RADIUS_SQUARED = 0.75F;

/* A sum of round bumps on one of a simplex lattice's two rectangular halves. */
WS_INLINE vf simplex_half(const place *at, float shift, uint32_t salt, bool solid)
{
    /* In a flat field only the nearest row is within a bump's radius. */
    vf x = at->x.within - shift, y = at->y.within - shift, z = at->z.within - shift;
    vi left = x < 0.0F, top = solid ? y < 0.0F : -(y >= 0.5F), front = z < 0.0F;
    x -= vf_from_int(left);
    y = (y - vf_from_int(top)) * (solid ? 1 : ROOT_3);
    z -= vf_from_int(front);
    vf sum = vf_splat(0);
    int32_t corners = solid ? 8 : 2;
#pragma GCC unroll 8
    for (int32_t i = 0; i < corners; i++) {
        vu hash = axis_hash(&at->x, (vu)(left + (i & 1))) ^ salt ^
                  axis_hash(&at->y, (vu)(top + (i >> 1 & 1)));
        hash = join(solid ? hash ^ axis_hash(&at->z, (vu)(front + (i >> 2))) : hash);
        vf dx = x - (float)(i & 1), dy = y - (float)(i >> 1 & 1), dz = z - (float)(i >> 2);
        vf bump = BUMP_RADIUS_SQUARED - dx * dx - dy * dy;
        vf slope = component(hash, 0) * dx + component(hash, 1) * dy;
        if (solid) {
            bump -= dz * dz;
            slope += component(hash, 2) * dz;
        }
        bump = vf_max(bump, vf_splat(0));
        bump *= bump;
        sum += bump * bump * slope;
    }
    return sum;
}

/* These bring the sums to about -1 to 1. */
static const float SOLID_SIMPLEX_SCALE = 10.0F, FLAT_SIMPLEX_SCALE = 11.0F;

/* Triangles in the plane and a body-centred cubic lattice in space, both set square to the axes so
 * that they can repeat. */
WS_INLINE vf simplex(const place *at, bool solid)
{
    vf sum = simplex_half(at, 0, 0, solid) + simplex_half(at, 0.5F, 0x68E31DA4U, solid);
    return sum * ((solid ? SOLID_SIMPLEX_SCALE : FLAT_SIMPLEX_SCALE) * 0x1p-31F);
}

WS_INLINE vf grain(vu hashes)
{
    vu hash = join(hashes);
    return component(join(hash ^ hash >> 15), 0) * 0x1p-31F;
}

static vf white(const place *at, bool solid)
{
    vu hashes = hash_at(&at->x, 0) ^ hash_at(&at->y, 0);
    return grain(solid ? hashes ^ hash_at(&at->z, 0) : hashes);
}

/* The difference is bell-shaped. It is scaled, then flattened by an odd polynomial through (1, 1).
 */
static const float BLUE_SCALE = 0.94F, FLATTEN_1 = 1.45F, FLATTEN_3 = 0.35F, FLATTEN_5 = 0.1F;

/*
 * White noise less its own blur, then bent so that its values are about evenly spread again. In a
 * solid field each layer of cells is blue by itself, which is what an animated dither needs.
 */
static vf blue(const place *at, bool solid)
{
    static const float weights[] = {0.25F, 0.5F, 0.25F};
    const vu columns[] = {hash_at(&at->x, -1), hash_at(&at->x, 0), hash_at(&at->x, 1)};
    vu layer = solid ? hash_at(&at->z, 0) : (vu){0};
    vf blur = vf_splat(0);
    for (int32_t j = 0; j < 3; j++) {
        vu row = layer ^ hash_at(&at->y, j - 1);
        for (int32_t i = 0; i < 3; i++)
            blur += grain(row ^ columns[i]) * (weights[j] * weights[i]);
    }
    vf t = vf_clamp((white(at, solid) - blur) * BLUE_SCALE, -1, 1), t2 = t * t;
    return t * (FLATTEN_1 - t2 * (FLATTEN_3 + t2 * FLATTEN_5));
}

WS_INLINE void gather(const place *at, ws_metric metric, int32_t span, bool solid, sites *out)
{
    const float jitter = WORLEY_JITTER * 0x1p-32F;
    vi left = worley_first(at->x.within, span), top = worley_first(at->y.within, span);
    vi front = worley_first(at->z.within, span);
    vu columns[4];
    vf xs[4];
    for (int32_t i = 0; i < span; i++) {
        columns[i] = axis_hash(&at->x, (vu)(left + i));
        xs[i] = vf_from_int(left + i) + 0.5F - at->x.within;
    }
    int32_t count = 0;
    for (int32_t k = 0; k < (solid ? span : 1); k++) {
        vu layer = solid ? axis_hash(&at->z, (vu)(front + k)) : (vu){0};
        vf z = vf_from_int(front + k) + 0.5F - at->z.within;
        for (int32_t j = 0; j < span; j++) {
            vu row = layer ^ axis_hash(&at->y, (vu)(top + j));
            vf y = vf_from_int(top + j) + 0.5F;
            for (int32_t i = 0; i < span; i++, count++) {
                vu id = join(row ^ columns[i]);
                vf dx = xs[i] + component(id, 0) * jitter;
                vf aside = metric == WS_METRIC_EUCLIDEAN ? dx * dx : vf_abs(dx);
                out->aside[count] =
                    solid ? extend(metric, aside, z + component(id, 2) * jitter) : aside;
                out->y[count] = y + component(id, 1) * jitter;
                out->id[count] = id;
            }
        }
    }
    out->count = count;
}

void WS_KERNEL(ws_worley_gather)(const ws_noise_plan *plan, const place *at, sites *out)
{
    if (!plan->solid && plan->metric == WS_METRIC_EUCLIDEAN && worley_span(plan) == 3)
        gather(at, WS_METRIC_EUCLIDEAN, 3, false, out);
    else
        gather(at, plan->metric, worley_span(plan), plan->solid, out);
}

nearest WS_KERNEL(ws_worley_nearest)(const ws_noise_plan *plan, const sites *near, vf y)
{
    if (plan->metric == WS_METRIC_EUCLIDEAN)
        return worley_nearest(near, near->count, WS_METRIC_EUCLIDEAN, worley_span(plan), y);
    return worley_nearest(near, near->count, plan->metric, worley_span(plan), y);
}

static vf worley(const ws_noise_plan *plan, const place *at)
{
    sites near;
    WS_KERNEL(ws_worley_gather)(plan, at, &near);
    return worley_value(WS_KERNEL(ws_worley_nearest)(plan, &near, at->y.within), plan->feature,
                        plan->metric);
}

vf WS_KERNEL(ws_noise_octave)(const ws_noise_plan *plan, ws_noise_base base, const place *at)
{
    switch (base) {
    case WS_NOISE_PERLIN:
        return plan->solid ? lattice_noise(at, true, true) : lattice_noise(at, true, false);
    case WS_NOISE_VALUE:
        return plan->solid ? lattice_noise(at, false, true) : lattice_noise(at, false, false);
    case WS_NOISE_SIMPLEX:
        return plan->solid ? simplex(at, true) : simplex(at, false);
    case WS_NOISE_WORLEY:
        return worley(plan, at);
    case WS_NOISE_BLUE:
        return blue(at, plan->solid);
    default:
        return white(at, plan->solid);
    }
}
