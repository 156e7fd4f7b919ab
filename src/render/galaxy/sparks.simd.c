#include "render/galaxy/sparks.h"

#include "core/simd.h"

/* A telescope's image of a point. It is exactly 0 beyond the reach, so lanes may run past it. */
WS_INLINE vf spread(const ws_spark *spark, vf dx, float dy, bool spiked)
{
    float per_core = 1 / (spark->core * spark->core);
    vf square = dx * dx + dy * dy;
    vf fade = vf_max(1.0F - square * (1 / (spark->reach * spark->reach)), vf_splat(0));
    vf near = 1.0F / (1.0F + square * per_core);
    vf light = near * (near * near + spark->halo * fade);
    if (spiked) {
        vf off = 1.0F / (1.0F + vf_min(dx * dx, vf_splat(dy * dy)) * (per_core * 5));
        light += off * off * vf_sqrt(near) * spark->spikes;
    }
    return light * fade * fade;
}

WS_INLINE void expose(const ws_spark *spark, ws_film *film, bool spiked)
{
    /* The pixels whose centres are within reach. Adding the reach keeps the casts' inputs positive.
     */
    int32_t whole = (int32_t)spark->reach + 1;
    float before = (float)whole + 0.5F - spark->reach, after = spark->reach + 0.5F;
    int32_t top = ws_maxi(spark->y - whole + (int32_t)(spark->within_y + before), film->top);
    int32_t bottom = ws_mini(spark->y + (int32_t)(spark->within_y + after), film->top + film->rows);
    int32_t left = ws_maxi(spark->x - whole + (int32_t)(spark->within_x + before), 0);
    int32_t right = ws_mini(spark->x + (int32_t)(spark->within_x + after), film->width);
    for (int32_t x = left; x < right; x += WS_LANES) {
        vf dx = vf_from_int(vi_ramp() + (x - spark->x)) + (0.5F - spark->within_x);
        for (int32_t y = top; y < bottom; y++) {
            vf light = spread(spark, dx, (float)(y - spark->y) + (0.5F - spark->within_y), spiked);
            float(*row)[WS_FILM_STRIDE] = film->light[y - film->top];
            vf_store(row[0] + x, vf_load(row[0] + x) + light * spark->light.r);
            vf_store(row[1] + x, vf_load(row[1] + x) + light * spark->light.g);
            vf_store(row[2] + x, vf_load(row[2] + x) + light * spark->light.b);
        }
    }
}

void WS_KERNEL(ws_sparks_expose)(const ws_sparks *sparks, ws_film *film)
{
    int32_t middle = 2 * film->top + film->rows;
    for (int32_t i = 0; i < sparks->count; i++) {
        int32_t apart = 2 * sparks->items[i].y + 1 - middle;
        if ((float)(ws_maxi(apart, -apart) - film->rows) > 2 * sparks->items[i].reach)
            continue;
        ws_spark spark = sparks->items[i];
        if (spark.spikes > 0)
            expose(&spark, film, true);
        else
            expose(&spark, film, false);
    }
}
