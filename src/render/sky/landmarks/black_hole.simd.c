/* A black hole. The far side of its disc is bent into view, in arcs above and below it. */
#include "render/sky/landmarks/landmark.simd.h"

typedef struct black_hole {
    float pixel, open, spin;
    ws_rgb cool, hot;
    ws_noise_field streaks;
} black_hole;

static const float SHADOW = 0.2F, DISC_INNER = 0.26F, INNER_SOFTNESS = 0.03F;
/* The disc fades out between these radii, which its streaks move by up to DISC_FRAY. */
static const float DISC_FADE_START = 0.5F, DISC_FADE_END = 0.95F, DISC_FRAY = 0.12F;

/* The noise is much finer across the disc than round it, which makes streaks. */
static const float STREAKS_ACROSS = 15.0F, STREAKS_AROUND = 0.9F, STREAK_CONTRAST = 2.4F;
/*
 * The gas cools outwards. The hot colour goes as the square of the heat, so it stays near the hole.
 */
static const float HEAT_FALLOFF = 5.6F, COOL_BRIGHTNESS = 4.2F, HOT_BRIGHTNESS = 3.0F,
                   DISC_OPACITY = 0.85F;

/* The gas at radius r, towards x and y, which are of unit length. */
static vrgba disc(const black_hole *hole, vf r, vf x, vf y)
{
    if (!vi_any(r < DISC_FADE_END + DISC_FRAY))
        return (vrgba){0};
    vf streaks = texture3(&hole->streaks, r * STREAKS_ACROSS + y * 0.5F, x * STREAKS_AROUND,
                          y * STREAKS_AROUND);
    vf present = vf_smoothstep(DISC_INNER - INNER_SOFTNESS, DISC_INNER + INNER_SOFTNESS, r) *
                 (1.0F - vf_smoothstep(DISC_FADE_START, DISC_FADE_END, r - DISC_FRAY * streaks));
    /* The side that comes towards the viewer is brighter. */
    vf heat =
        decay(positive(r - DISC_INNER) * HEAT_FALLOFF - x * hole->spin - streaks * STREAK_CONTRAST);
    vrgb light = vrgb_add(vrgb_tinted(hole->cool, heat * COOL_BRIGHTNESS),
                          vrgb_tinted(hole->hot, heat * heat * HOT_BRIGHTNESS));
    return vrgba_scale(glow_over_shadow(light, vf_splat(DISC_OPACITY)), present);
}

/* Lensing squeezes the far side of the disc into arcs, and the lower one the most. */
static const float ARC_SQUEEZE = 3.0F, LOWER_ARC_SQUEEZE = 4.5F, ARC_FLARE = 0.9F;
/* The photon ring. It is widened to show on small sprites, and dimmed to keep its total light. */
static const float PHOTON_RING_SHADOWS = 0.96F, PHOTON_RING_WIDTH = 0.003F,
                   LEAST_RING_WIDTH_PX = 0.7F, PHOTON_RING_LIGHT = 0.006F;

static const float ARC_INSET = 0.05F, HALO_FALLOFF = 8, HALO_SHADOW = 0.7F, RING_BEAMING = 0.7F;
/* The far half of the flat disc is hidden near the shadow, where the arcs take its place. */
static const interval NEAR_HALF = {-0.06, 0.02}, PAST_SHADOW = {0.03, 0.2}, HALO_EDGE = {0.25, 1};
/* A bloom spreads from the approaching side. */
static const float BLOOM_OFFSET = 0.14F, BLOOM_FLATTENING = 1.7F, BLOOM_FALLOFF = 6.5F,
                   BLOOM_BRIGHTNESS = 0.22F;

static vrgba shade(const void *subject, vf u, vf v)
{
    const black_hole *hole = subject;
    vf r = length_of(u, v), x = u / r, y = v / r, outside = positive(r - SHADOW);
    vf rim = fade_out(HALO_EDGE, r);
    vrgba picture = glow_over_shadow(
        vrgb_tinted(hole->cool, decay(outside * HALO_FALLOFF) * 0.5F * rim), HALO_SHADOW * rim);

    /* The arcs widen where they meet the disc itself. */
    vf squeeze =
        vf_select(y < 0.0F, ARC_SQUEEZE - ARC_FLARE * squared(squared(x * x)),
                  ARC_SQUEEZE + LOWER_ARC_SQUEEZE * y * y - ARC_FLARE * squared(squared(x * x)));
    picture =
        vrgba_over(disc(hole, DISC_INNER - ARC_INSET + outside * squeeze, x, -vf_abs(y)), picture);
    picture =
        vrgba_over(solid(vrgb_splat((ws_rgb){0, 0, 0}), within(r, SHADOW, hole->pixel)), picture);
    float ring_width = ws_maxf(PHOTON_RING_WIDTH, LEAST_RING_WIDTH_PX * hole->pixel);
    vf ring = bell(r - PHOTON_RING_SHADOWS * SHADOW, ring_width) *
              (1.0F + RING_BEAMING * x * hole->spin) * (PHOTON_RING_LIGHT / ring_width);
    picture = vrgba_over(glow(vrgb_tinted(ws_rgb_mix(hole->cool, hole->hot, 0.5F), ring)), picture);

    vf depth = v * (1 / hole->open), along = length_of(u, depth);
    vf seen = vf_max(fade_in(NEAR_HALF, depth), vf_smoothstep(SHADOW + (float)PAST_SHADOW.from,
                                                              SHADOW + (float)PAST_SHADOW.to, r));
    picture = vrgba_over(vrgba_scale(disc(hole, along, u / along, depth / along), seen), picture);
    vf bloom =
        decay(length_of(u - BLOOM_OFFSET * hole->spin, v * BLOOM_FLATTENING) * BLOOM_FALLOFF) *
        BLOOM_BRIGHTNESS * rim;
    return vrgba_over(glow(vrgb_tinted(hole->cool, bloom)), picture);
}

/* How much the approaching side of the disc is brightened. */
static const float DOPPLER_BEAMING = 0.7F;
static const interval TILT_SINE = {0.11, 0.24};

void WS_KERNEL(ws_sky_draw_black_hole)(const ws_sky_landmark_sprite *sprite, ws_rng *rng,
                                       ws_sky_block *block)
{
    static const ws_rgb colours[][2] = {
        {{1, 0.36F, 0.1F}, {1, 0.85F, 0.6F}},
        {{1, 0.5F, 0.22F}, {1, 0.92F, 0.8F}},
        {{0.22F, 0.45F, 1}, {0.8F, 0.95F, 1}},
        {{1, 0.2F, 0.09F}, {1, 0.7F, 0.35F}},
    };
    black_hole hole;
    hole.pixel = sprite->at.pixel;
    hole.open = random_in(rng, TILT_SINE);
    hole.spin = random_sign(rng) * DOPPLER_BEAMING;
    const ws_rgb *scheme = colours[ws_rng_below(rng, WS_COUNT(colours))];
    hole.cool = scheme[0];
    hole.hot = scheme[1];
    texture_make(rng, (texture_style){.octaves = 3, .gain = 0.65F, .solid = true}, &hole.streaks);
    rasterise_sprite(&sprite->at, shade, &hole, block);
}
