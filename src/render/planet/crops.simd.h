/* The colours of farmland: crops, furrows, grassy margins and tracks. */
#ifndef WS_RENDER_PLANET_CROPS_SIMD_H
#define WS_RENDER_PLANET_CROPS_SIMD_H

#include "gen/planet/ground/noise_lattice.simd.h"
#include "render/planet/texture.simd.h"

typedef struct stripes {
    float spacing_m, contrast;
} stripes;

/* Uneven sowing, a tractor's wheelings, and the rows of the crop between them. */
static const stripes BANDS = {48, 0.025F}, TRAMLINES = {15, 0.09F}, CROP_ROWS = {3.75F, 0.028F};
static const float TRAMLINE_M = 1.6F, HEADLAND_M = 11, BAND_WOBBLE = 0.3F, BANDS_PER_WOBBLE = 2.4F;

/* Stripes fade out between five pixels apart and half that, before they would alias. */
static inline float contrast_of(stripes s, float pixel_m)
{
    return s.contrast * ws_clampf(2 - 5 * pixel_m / s.spacing_m, 0, 1);
}

/* How a field's brightness varies across its furrows. */
WS_INLINE vf furrows(const ws_farm_row *fields, int32_t x, float pixel_m)
{
    const float positive_m = 4096;
    vf edge_m = vf_load(fields->edge_m + x);
    /* At a field's edge the plough turns, and its furrows follow the edge. */
    vf across = vf_select(edge_m < HEADLAND_M, edge_m, vf_load(fields->furrow_m + x)) + positive_m;
    vf band = across * (1 / BANDS.spacing_m);
    vf tone = vf_wave(band + BAND_WOBBLE * vf_wave(band * (1 / BANDS_PER_WOBBLE))) *
              contrast_of(BANDS, pixel_m);
    if (contrast_of(TRAMLINES, pixel_m) <= 0)
        return tone;
    vf off_line_m =
        vf_abs(vf_fraction(across * (1 / TRAMLINES.spacing_m)) - 0.5F) * TRAMLINES.spacing_m;
    return tone - ws_line_cover(off_line_m, TRAMLINE_M, pixel_m) * contrast_of(TRAMLINES, pixel_m) +
           vf_wave(across * (1 / CROP_ROWS.spacing_m)) * contrast_of(CROP_ROWS, pixel_m);
}

/* A vector seldom crosses more than two or three fields, so this is quicker than a gather. */
WS_INLINE vrgb look_up_crops(const ws_planet_style *style, const int32_t *indices)
{
    vi crops = vi_load(indices);
    vrgb colour = vrgb_splat(style->crops[indices[0]]);
    for (uint32_t others = vi_bits(crops != indices[0]); others;) {
        int32_t crop = indices[__builtin_ctz(others)];
        vrgb own = vrgb_splat(style->crops[crop]);
        vi same = crops == crop;
        colour = (vrgb){vf_select(same, own.r, colour.r), vf_select(same, own.g, colour.g),
                        vf_select(same, own.b, colour.b)};
        others &= ~vi_bits(same);
    }
    return colour;
}

/* Crops ripen unevenly, which draws them towards the mean colour. */
static const variation UNEVENNESS = {.mean = 0.14F, .patches = 0.1F, .grain = 0.16F};
/* Each field has its own tone, its own blotches, and more or less of the furrows. */
static const float FIELD_TONES = 0.09F, FIELD_BLOTCHES = 0.09F, FURROWS_MEAN = 1.2F,
                   FURROWS_SPREAD = 1.4F;
static const float MARGIN_M = 5, TRACK_M = 4;
static const variation MARGIN_BRIGHTNESS = {.mean = 0.85F, .fine = 0.2F},
                       WEAR = {.mean = 0.7F, .grain = 0.4F, .fine = 0.1F};

static const variation FAR_DRYNESS = {.patches = 0.3F, .fine = 0.3F};

/* Fields too small to tell apart take the mean of their crops, which differs between districts. */
WS_INLINE vrgb crop_colour(const ws_planet_style *style, const ws_farm_row *fields, int32_t x,
                           const texture *t, float pixel_m)
{
    vf dryness = vf_load(fields->dryness + x);
    vrgb mean = vrgb_between(style->wet_farmland, style->dry_farmland,
                             dryness + by_texture(FAR_DRYNESS, t) * (1 - fields->distinct));
    if (fields->distinct <= 0)
        return mean;
    vu hash = vu_load(fields->field + x);
    vrgb colour = vrgb_add(look_up_crops(style, fields->crop + x),
                           vrgb_add_scaled(mean, vrgb_splat(style->mean_crop), vf_splat(-1)));
    colour = vrgb_lerp(colour, mean, by_texture(UNEVENNESS, t));
    vf tilled = vf_clamp(FURROWS_MEAN + FURROWS_SPREAD * vf_from_bits(hash, 20), 0, 2);
    colour = vrgb_scale(colour, 1 + FIELD_TONES * vf_from_bits(hash, 6) +
                                    FIELD_BLOTCHES * t->grain * vf_from_bits(hash, 9) +
                                    furrows(fields, x, pixel_m) * tilled);
    vf margin = ws_line_cover(vf_load(fields->edge_m + x), MARGIN_M, pixel_m);
    if (vi_any(margin > 0.0F)) {
        vf wear = by_texture(WEAR, t);
        colour =
            vrgb_lerp(colour, vrgb_tinted(style->wet_farmland, by_texture(MARGIN_BRIGHTNESS, t)),
                      margin * wear);
        colour = vrgb_toward(colour, style->swatches[WS_SWATCH_SAND],
                             ws_line_cover(vf_load(fields->track_m + x), TRACK_M, pixel_m) * wear);
    }
    return vrgb_lerp(mean, colour, vf_splat(fields->distinct));
}

#endif
