/* Clouds: noise, wound into cyclones, and thickest where it rains. */
#include "render/planet/flow.simd.h"

/* The channels of the field. */
enum {
    NOISE,
    STORMS
};

void WS_KERNEL(ws_field_of_clouds)(const ws_planet_style *style, const ws_map_coords *nodes,
                                   int32_t y, ws_row *out)
{
    flow f;
    start_flow(nodes, y, &f);
    stir(&style->eddies[0], 6.5F, 0.7F, &f);
    stir(&style->eddies[1], 3.3F, 0.6F, &f);
    for (int32_t n = 0, x = 0; n < f.vectors; n++, x += WS_LANES) {
        vf3 point = f.points[n];
        vf stormy = vf_splat(0);
        for (int32_t i = 0; i < style->storm_count; i++)
            if (!misses(&style->storms[i], &f))
                stormy += spin(&style->storms[i], &point) * style->storms[i].strength;
        vf_store(out[STORMS] + x, stormy);
        f.points[n] = shear(point, vf_sin_turns(point.z * 0.8F + 0.25F) * 0.05F);
    }
    sample_noise(style, &f, (ws_planet_site){3, 3, 5}, 6, 0.66F, out[NOISE]);
}

void WS_KERNEL(ws_shade_clouds)(const ws_shader_row *row, uint32_t *out)
{
    const ws_planet_style *style = row->style;
    if (style->cloud_cover == 0) {
        memset(out, 0, (size_t)row->count * sizeof *out);
        return;
    }
    ws_row field[WS_FIELD_CHANNELS];
    WS_KERNEL(ws_coarse_field_read)(row, NULL, field);
    for (int32_t x = 0; x < row->count; x += WS_LANES) {
        vf rain = ws_row_channel(row, WS_RAIN, x);
        vf damp = style->habitat.alive ? 0.4F * rain / (rain + 500.0F) - 0.2F : vf_splat(0);
        vf puffs =
            0.15F * ws_row_channel(row, WS_MOTTLE, x) + 0.06F * ws_row_channel(row, WS_SWELL, x);
        vf cloud = vf_load(field[NOISE] + x) + vf_load(field[STORMS] + x) * 0.8F + damp + puffs;
        cloud = vf_max(cloud + (style->cloud_cover - 0.57F) * 0.8F, vf_splat(0)) * 4.5F;
        vu_store(out + x, vu_byte(cloud * cloud / (0.75F + cloud * cloud) * 1.08F));
    }
}
