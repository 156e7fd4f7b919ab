#include "render/sky/landmarks/landmark.simd.h"

/* A star's radius is a share of its square's side, but grows rather than fall between pixels. */
static const float STAR_RADIUS = 0.24F, STAR_MIN_RADIUS_PX = 1.3F;
static const float FADE_IN_RATE = 12, FAINTEST_STAR = 0.25F;
static const ws_rgb WARMEST_STAR = {1, 0.74F, 0.48F}, BLUEST_STAR = {0.66F, 0.8F, 1};

vrgb WS_KERNEL(ws_sky_star_field)(uint32_t seed, float side, float pixel, vf chance, vf u, vf v)
{
    /* The sine and cosine of an angle, from the tangent of half of it. */
    float t = (float)(seed & 255) / 255, scale = 1 / (side * (1 + t * t));
    float c = (1 - t * t) * scale, s = 2 * t * scale;
    vf x = u * c + v * s, y = v * c - u * s;
    vi column = vi_floor(x), row = vi_floor(y);
    vu hash = vu_mix(vu_mix((vu)column + seed) + (vu)row);
    float reach = ws_clampf(STAR_MIN_RADIUS_PX * pixel / side, STAR_RADIUS, 0.5F),
          wander = (1 - 2 * reach) / 255;
    vf dx = x - vf_from_int(column) - reach - vf_from_int((vi)(hash & 255)) * wander;
    vf dy = y - vf_from_int(row) - reach - vf_from_int((vi)(hash >> 8 & 255)) * wander;
    vf bump = squared(positive(1.0F - (dx * dx + dy * dy) * (1 / (reach * reach))));
    /* chance changes across a star, so the star fades in rather than being cut. */
    vf rank = vf_from_int((vi)(hash >> 16 & 255)) * (1.0F / 255);
    vf shown = vf_clamp((chance - rank) * FADE_IN_RATE, 0, 1) * (STAR_RADIUS / reach);
    vf size = vf_from_int((vi)(hash >> 24 & 15)) * (1.0F / 15);
    vrgb tint =
        vrgb_between(WARMEST_STAR, BLUEST_STAR, vf_from_int((vi)(hash >> 28)) * (1.0F / 15));
    return vrgb_scale(tint, bump * shown * (FAINTEST_STAR + size * size));
}

void WS_KERNEL(ws_sky_draw_landmark)(const ws_sky_landmark_sprite *sprite, ws_sky_block *block)
{
    static landmark_drawer *const drawers[] = {
        [WS_SKY_GALAXY] = WS_KERNEL(ws_sky_draw_galaxy),
        [WS_SKY_RINGED_GIANT] = WS_KERNEL(ws_sky_draw_giant),
        [WS_SKY_GLOBULAR_CLUSTER] = WS_KERNEL(ws_sky_draw_globular),
        [WS_SKY_OPEN_CLUSTER] = WS_KERNEL(ws_sky_draw_open_cluster),
        [WS_SKY_BLACK_HOLE] = WS_KERNEL(ws_sky_draw_black_hole),
        [WS_SKY_PLANETARY_NEBULA] = WS_KERNEL(ws_sky_draw_shell),
        [WS_SKY_PULSAR] = WS_KERNEL(ws_sky_draw_pulsar),
        [WS_SKY_COMET] = WS_KERNEL(ws_sky_draw_comet),
    };
    ws_rng rng = ws_rng_make(ws_seed_child(sprite->landmark.seed, "look"));
    drawers[sprite->landmark.kind](sprite, &rng, block);
}
