#include "render/galaxy/sparks.h"

#include "core/simd.h"

/* No greater prominence is drawn any brighter. */
static const float DAZZLING = 200000;

/* Blackbody hues are pale. This makes them linear, and as rich as a colour photograph has them. */
static inline void store_light(ws_spark_batch *batch, int32_t i, vf peak)
{
    vi hex = vi_load(batch->colour + i);
    vf r = vf_from_int(hex >> 16) * (1.0F / 255), g = vf_from_int(hex >> 8 & 255) * (1.0F / 255),
       b = vf_from_int(hex & 255) * (1.0F / 255);
    r = r * r * (r * r);
    g = g * g * g * (0.5F + 0.5F * g);
    b = b * b * (b * b);
    vf scale = peak * vf_load(batch->glare + i) / (0.3F * r + 0.5F * g + 0.2F * b + 1e-6F);
    vf_store(batch->light[0] + i, r * scale);
    vf_store(batch->light[1] + i, g * scale);
    vf_store(batch->light[2] + i, b * scale);
}

void WS_KERNEL(ws_sparks_focus)(const ws_optics *optics, ws_spark_batch *batch)
{
    const ws_optics lens = *optics;
    for (int32_t i = 0; i < batch->count; i += WS_LANES) {
        /* The brightness at its centre starts from nothing, so that stars fade in. */
        vf root = vf_sqrt(vf_clamp(vf_load(batch->prominence + i), 1, DAZZLING));
        vf peak = lens.gain * (root * vf_sqrt(root) - 1.0F);
        vf reach = lens.size * (lens.least_reach + 3.4F * vf_sqrt(peak));
        vf_store(batch->core + i, lens.size * (1.0F + 0.6F * peak / (peak + 12.0F)));
        vf_store(batch->reach + i, vf_min(reach, vf_splat(lens.farthest_reach)));
        vf_store(batch->spikes + i, (lens.halo * 0.5F + 0.01F) * vf_smoothstep(2, 14, peak));
        store_light(batch, i, peak);
    }
}

/* A telescope's image of a point. It is exactly 0 beyond the reach, so lanes may run past it. */
WS_INLINE vf spread(const ws_spark *spark, float halo, vf dx2, vf dy2, bool spiked)
{
    float core2 = spark->core * spark->core;
    vf square = dx2 + dy2;
    vf fade = vf_max(1.0F - square * (1 / (spark->reach * spark->reach)), vf_splat(0));
    vf near = core2 / (core2 + square);
    vf light = near * (near * near + halo * fade);
    if (spiked) {
        vf off = core2 / (core2 + vf_min(dx2, dy2) * 5.0F);
        light += off * off * vf_sqrt(near) * spark->spikes;
    }
    return light * (fade * fade);
}

WS_INLINE void expose(const ws_spark *spark, ws_spark_span span, float halo, ws_film *film,
                      bool spiked)
{
    int32_t top = ws_maxi(span.top, film->top), right = ws_mini(span.right, film->width);
    int32_t rows = ws_mini(span.bottom, film->top + film->rows) - top;
    float(*first)[3][WS_FILM_STRIDE] = &film->light[top - film->top];
    for (int32_t x = ws_maxi(span.left, 0); x < right; x += WS_LANES) {
        vf dx = vf_from_int(vi_ramp() + (x - spark->x)) + (0.5F - spark->within_x);
        vf down = vf_splat((float)(top - spark->y));
        for (float(*row)[3][WS_FILM_STRIDE] = first; row < first + rows; row++, down += 1.0F) {
            vf dy = down + (0.5F - spark->within_y);
            vf light = spread(spark, halo, dx * dx, dy * dy, spiked);
            vf_store((*row)[0] + x, vf_load((*row)[0] + x) + light * spark->light.r);
            vf_store((*row)[1] + x, vf_load((*row)[1] + x) + light * spark->light.g);
            vf_store((*row)[2] + x, vf_load((*row)[2] + x) + light * spark->light.b);
        }
    }
}

void WS_KERNEL(ws_sparks_expose)(const ws_sparks *sparks, ws_film *film)
{
    int32_t top = film->top, bottom = top + film->rows;
    for (int32_t first = 0; first < sparks->count; first += WS_SPARK_BATCH) {
        const ws_spark_span *in_band[WS_SPARK_BATCH];
        const ws_spark_span *end = &sparks->spans[ws_mini(first + WS_SPARK_BATCH, sparks->count)];
        int32_t count = 0;
        for (const ws_spark_span *span = &sparks->spans[first]; span < end; span++) {
            in_band[count] = span;
            count += (span->top < bottom) & (span->bottom > top);
        }
        for (int32_t i = 0; i < count; i++) {
            ws_spark spark = sparks->items[in_band[i]->spark];
            if (spark.spikes > 0)
                expose(&spark, *in_band[i], sparks->halo, film, true);
            else
                expose(&spark, *in_band[i], sparks->halo, film, false);
        }
    }
}
