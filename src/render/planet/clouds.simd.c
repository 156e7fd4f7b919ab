/* Clouds: noise, wound into cyclones, and thickest where it rains. */
#include "render/planet/flow.simd.h"

/* The channels of the field. */
enum {
    NOISE,
    STORMS
};

static const float SMALL_EDDIES = 6.5F, SMALL_TWIST = 0.7F, LARGE_EDDIES = 3.3F, LARGE_TWIST = 0.6F;
/* Winds shear the clouds east and west, in this many belts for each unit of the axis. */
static const float WIND_BELTS = 0.8F, WIND_TURNS = 0.05F, OCTAVE_GAIN = 0.66F;

void WS_KERNEL(ws_field_of_clouds)(const ws_planet_style *style, const ws_map_coords *nodes,
                                   int32_t y, ws_row *out)
{
    flow f;
    start_flow(nodes, y, &f);
    stir(&style->eddies[0], SMALL_EDDIES, SMALL_TWIST, &f);
    stir(&style->eddies[1], LARGE_EDDIES, LARGE_TWIST, &f);
    for (int32_t n = 0, x = 0; n < f.vectors; n++, x += WS_LANES) {
        vf3 point = f.points[n];
        vf stormy = vf_splat(0);
        for (int32_t i = 0; i < style->storm_count; i++)
            if (!misses(&style->storms[i], &f))
                stormy += spin(&style->storms[i], &point) * style->storms[i].strength;
        vf_store(out[STORMS] + x, stormy);
        f.points[n] = shear(point, vf_sin_turns(point.z * WIND_BELTS + 0.25F) * WIND_TURNS);
    }
    sample_noise(style, &f, (ws_planet_site){3, 3, 5}, 6, OCTAVE_GAIN, out[NOISE]);
}

/* What thickens the cloud: rain, which is neutral at MEAN_RAIN_MM, the ground's noise, and storms.
 */
static const float RAIN_WEIGHT = 0.4F, MEAN_RAIN_MM = 500, MOTTLE_WEIGHT = 0.15F,
                   SWELL_WEIGHT = 0.06F, STORM_WEIGHT = 0.8F;
static const float NEUTRAL_COVER = 0.57F, COVER_WEIGHT = 0.8F;
/* Opacity levels off with the square of the thickness, and reaches 1 in the thickest cloud. */
static const float THICKNESS = 4.5F, HALF_OPAQUE = 0.75F, OPACITY_GAIN = 1.08F;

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
        vf damp = style->habitat.alive
                      ? RAIN_WEIGHT * rain / (rain + MEAN_RAIN_MM) - RAIN_WEIGHT / 2
                      : vf_splat(0);
        vf puffs = MOTTLE_WEIGHT * ws_row_channel(row, WS_MOTTLE, x) +
                   SWELL_WEIGHT * ws_row_channel(row, WS_SWELL, x);
        vf cloud =
            vf_load(field[NOISE] + x) + vf_load(field[STORMS] + x) * STORM_WEIGHT + damp + puffs;
        cloud = vf_max(cloud + (style->cloud_cover - NEUTRAL_COVER) * COVER_WEIGHT, vf_splat(0)) *
                THICKNESS;
        vu_store(out + x, vu_byte(cloud * cloud / (HALF_OPAQUE + cloud * cloud) * OPACITY_GAIN));
    }
}
