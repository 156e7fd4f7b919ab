/* Clouds: noise, wound into cyclones, and thickest where it rains. */
#include "render/planet/flow.simd.h"

/* The channels of the sketch. */
enum {
    NOISE,
    STORMS
};

void WS_KERNEL(ws_sketch_clouds)(const ws_looks *looks, const ws_lattice *nodes, int32_t y,
                                 ws_row *out)
{
    flow f;
    start_flow(nodes, y, &f);
    stir(&looks->eddies[0], 6.5F, 0.7F, &f);
    stir(&looks->eddies[1], 3.3F, 0.6F, &f);
    for (int32_t n = 0, x = 0; n < f.vectors; n++, x += WS_LANES) {
        vf3 point = f.points[n];
        vf stormy = vf_splat(0);
        for (int32_t i = 0; i < looks->storm_count; i++)
            if (!misses(&looks->storms[i], &f))
                stormy += spin(&looks->storms[i], &point) * looks->storms[i].strength;
        vf_store(out[STORMS] + x, stormy);
        f.points[n] = shear(point, vf_sin_turns(point.z * 0.8F + 0.25F) * 0.05F);
    }
    sample_noise(looks, &f, (ws_planet_site){3, 3, 5}, 6, 0.66F, out[NOISE]);
}

void WS_KERNEL(ws_paint_clouds)(const ws_strip *strip, uint32_t *out)
{
    const ws_looks *looks = strip->looks;
    if (looks->cloud_cover == 0) {
        memset(out, 0, (size_t)strip->count * sizeof *out);
        return;
    }
    ws_row sketch[WS_SKETCH_CHANNELS];
    WS_KERNEL(ws_sketch_read)(strip, NULL, sketch);
    for (int32_t x = 0; x < strip->count; x += WS_LANES) {
        vf rain = ws_strip_channel(strip, WS_RAIN, x);
        vf damp = looks->life > 0 ? 0.4F * rain / (rain + 500.0F) - 0.2F : vf_splat(0);
        vf puffs = 0.15F * ws_strip_channel(strip, WS_MOTTLE, x) +
                   0.06F * ws_strip_channel(strip, WS_SWELL, x);
        vf cloud = vf_load(sketch[NOISE] + x) + vf_load(sketch[STORMS] + x) * 0.8F + damp + puffs;
        cloud = vf_max(cloud + (looks->cloud_cover - 0.57F) * 0.8F, vf_splat(0)) * 4.5F;
        vu_store(out + x, vu_byte(cloud * cloud / (0.75F + cloud * cloud) * 1.08F));
    }
}
