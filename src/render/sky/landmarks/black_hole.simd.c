/* A black hole. The far side of its disc is bent into view, in a wide arc above and a thin one
 * below. */
#include "render/sky/landmarks/landmark.simd.h"

typedef struct black_hole {
    float pixel, open, spin;
    ws_rgb cool, hot;
    ws_noise_field streaks;
} black_hole;

static const float SHADOW = 0.2F, DISC_INNER = 0.26F;

/* The gas at radius r, towards x and y, which are of unit length. */
static vrgba disc(const black_hole *hole, vf r, vf x, vf y)
{
    vf streaks = texture3(&hole->streaks, r * 15.0F + y * 0.5F, x * 0.9F, y * 0.9F);
    vf present = vf_smoothstep(DISC_INNER - 0.03F, DISC_INNER + 0.03F, r) *
                 (1.0F - vf_smoothstep(0.5F, 0.95F, r - 0.12F * streaks));
    /* The side that comes towards the viewer is brighter. */
    vf heat = decay(positive(r - DISC_INNER) * 5.6F - x * hole->spin - streaks * 2.4F);
    vrgb light =
        vrgb_add(vrgb_tinted(hole->cool, heat * 4.2F), vrgb_tinted(hole->hot, heat * heat * 3.0F));
    return vrgba_scale(glow_over_shadow(light, vf_splat(0.85F)), present);
}

static vrgba shade(const void *subject, vf u, vf v)
{
    const black_hole *hole = subject;
    vf r = length_of(u, v), x = u / r, y = v / r, outside = positive(r - SHADOW);
    vf rim = 1.0F - vf_smoothstep(0.25F, 1, r);
    vrgba picture =
        glow_over_shadow(vrgb_tinted(hole->cool, decay(outside * 8.0F) * 0.5F * rim), 0.7F * rim);

    /* The arcs widen where they meet the disc itself. */
    vf squeeze = vf_select(y < 0.0F, 3.0F - 0.9F * squared(squared(x * x)),
                           3.0F + 4.5F * y * y - 0.9F * squared(squared(x * x)));
    picture =
        vrgba_over(disc(hole, DISC_INNER - 0.05F + outside * squeeze, x, -vf_abs(y)), picture);
    picture =
        vrgba_over(solid(vrgb_splat((ws_rgb){0, 0, 0}), within(r, SHADOW, hole->pixel)), picture);
    float ring_width = ws_maxf(0.003F, 0.7F * hole->pixel);
    vf ring = bell(r - 0.96F * SHADOW, ring_width) * (1.0F + 0.7F * x * hole->spin) *
              (0.006F / ring_width);
    picture = vrgba_over(glow(vrgb_tinted(ws_rgb_mix(hole->cool, hole->hot, 0.5F), ring)), picture);

    vf depth = v * (1 / hole->open), along = length_of(u, depth);
    vf seen = vf_max(vf_smoothstep(-0.06F, 0.02F, depth),
                     vf_smoothstep(SHADOW + 0.03F, SHADOW + 0.2F, r));
    picture = vrgba_over(vrgba_scale(disc(hole, along, u / along, depth / along), seen), picture);
    vf bloom = decay(length_of(u - 0.14F * hole->spin, v * 1.7F) * 6.5F) * 0.22F * rim;
    return vrgba_over(glow(vrgb_tinted(hole->cool, bloom)), picture);
}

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
    hole.open = random_between(rng, 0.11, 0.24);
    hole.spin = ws_rng_chance(rng, 0.5) ? 0.7F : -0.7F;
    const ws_rgb *scheme = colours[ws_rng_below(rng, WS_COUNT(colours))];
    hole.cool = scheme[0];
    hole.hot = scheme[1];
    texture_make(rng, 3, 0.65F, true, &hole.streaks);
    rasterise_sprite(&sprite->at, shade, &hole, block);
}
