/*
 * Worley noise, with one site in each cell. Like lattice noise, it is split in two: gathering the
 * sites around a row of cells, and finding the nearest of them.
 */
#ifndef WS_CORE_NOISE_WORLEY_SIMD_H
#define WS_CORE_NOISE_WORLEY_SIMD_H

#include "core/noise/lattice.simd.h"

/* How much of its cell a site may wander over. */
#define WORLEY_JITTER 0.85F

typedef struct sites {
    int32_t count;
    vf aside[64]; /* The part of each distance that x and z make. */
    vf y[64];
    vu id[64];
} sites;

typedef struct nearest {
    vf f1, f2;
    vu id;
} nearest;

/* How many cells along each axis are searched. Three are enough for the shortest distances. */
WS_INLINE int32_t worley_span(const ws_noise_plan *plan)
{
    bool first_only = plan->feature == WS_WORLEY_F1 || plan->feature == WS_WORLEY_CELL;
    return first_only && plan->metric != WS_METRIC_MANHATTAN ? 3 : 4;
}

/* The first searched cell, counted from the sample's own. */
WS_INLINE vi worley_first(vf within, int32_t span)
{
    return span == 3 ? vi_splat(-1) : (within < 0.5F) - 1;
}

WS_INLINE vf extend(ws_metric metric, vf distance, vf step)
{
    if (metric == WS_METRIC_EUCLIDEAN)
        return distance + step * step;
    return metric == WS_METRIC_MANHATTAN ? distance + vf_abs(step) : vf_max(distance, vf_abs(step));
}

WS_INLINE nearest worley_nearest(const sites *near, int32_t count, ws_metric metric, int32_t span,
                                 vf y)
{
    /* No unsearched site is nearer than this, so stopping here leaves no seam between cells. */
    float sure = (float)(span - 1) / 2 + (1 - WORLEY_JITTER) / 2;
    vf limit = vf_splat(metric == WS_METRIC_EUCLIDEAN ? sure * sure : sure);
    nearest best = {limit, limit, {0}};
    vf closest = vf_splat(100);
#pragma GCC unroll 9
    for (int32_t i = 0; i < count; i++) {
        vf distance = extend(metric, near->aside[i], near->y[i] - y);
        best.id = vu_select(distance < closest, near->id[i], best.id);
        best.f2 = vf_min(best.f2, vf_max(closest, distance));
        closest = vf_min(closest, distance);
    }
    best.f1 = vf_min(closest, limit);
    if (metric == WS_METRIC_EUCLIDEAN)
        return (nearest){vf_sqrt(best.f1), vf_sqrt(best.f2), best.id};
    return best;
}

/* The feature, from -1 to about 1. */
WS_INLINE vf worley_value(nearest best, ws_worley_feature feature, ws_metric metric)
{
    float unit = metric == WS_METRIC_EUCLIDEAN ? 2 : metric == WS_METRIC_MANHATTAN ? 1.45F : 2.2F;
    switch (feature) {
    case WS_WORLEY_F1:
        return best.f1 * unit - 1.0F;
    case WS_WORLEY_F2:
        return best.f2 * (unit * 0.8F) - 1.0F;
    case WS_WORLEY_F2_MINUS_F1:
        return (best.f2 - best.f1) * (unit * 0.85F) - 1.0F;
    default:
        return component(join(best.id ^ best.id >> 15), 0) * 0x1p-31F;
    }
}

#endif
