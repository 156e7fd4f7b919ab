/* A far spiral galaxy: old gold stars in the bulge, and blue arms edged with dust. */
#include "render/sky/landmarks/landmark.simd.h"

typedef struct galaxy {
    float pixel, flatness, arms, winding, bulge, bar;
    ws_rgb young;
    uint32_t seed;
    ws_noise_field clumps, dust;
} galaxy;

/* In linear light. Knots are glowing hydrogen. */
static const ws_rgb OLD_STARS = {1, 0.76F, 0.52F}, BULGE_STARS = {1, 0.84F, 0.64F};
static const ws_rgb KNOTS = {3.2F, 0.7F, 1.4F};

/* The noise is twisted less than the arms, so that it streaks without turning into rings. */
static const float NOISE_TWIST_SHARE = 0.55F, CLUMP_FREQUENCY = 5.0F, GRAIN_FREQUENCY = 9.0F;
/* Old stars crowd the middle, and young ones reach farther out. */
static const float OLD_FALLOFF = 7.5F, YOUNG_FALLOFF = 2.6F;
/* Dust lanes run beside the arms, this many turns out of phase, and absorb blue more than red. */
static const float LANE_PHASE = 0.2F, DUST_DEPTH = 4.5F, RED_EXTINCTION = 0.65F,
                   BLUE_EXTINCTION = 1.3F;

/* r is the radius in the disc's own plane. */
static vrgb disc_light(const galaxy *g, vf u, vf v, vf r)
{
    vf x = u, y = v * (1 / g->flatness);
    /* Arms are logarithmic spirals, which straighten into a bar near the middle. */
    vf twist = vf_log2(r * r + g->bar * g->bar) * g->winding;
    vf sine = vf_sin_turns(twist * NOISE_TWIST_SHARE),
       cosine = vf_sin_turns(twist * NOISE_TWIST_SHARE + 0.25F);
    vf along = x * cosine + y * sine, across = y * cosine - x * sine;
    vf clumps = texture2(&g->clumps, along * CLUMP_FREQUENCY, across * CLUMP_FREQUENCY);
    vf grain = texture2(&g->dust, along * GRAIN_FREQUENCY, across * GRAIN_FREQUENCY);
    vf phase = (vf_atan2_turns(y, x) - twist) * g->arms + clumps * 0.3F;
    vf arm = squared(0.5F + 0.5F * vf_sin_turns(phase));
    vf lane = squared(
        squared(0.5F + 0.5F * vf_sin_turns(phase + (g->winding > 0 ? -LANE_PHASE : LANE_PHASE))));

    vf edge = 1.0F - vf_smoothstep(0.45F, 1, r), outer = vf_smoothstep(0.05F, 0.35F, r);
    vf disc = decay(r * YOUNG_FALLOFF) * edge * 1.15F;
    vf young = disc * outer * (0.3F + 2.0F * arm) * positive(1.0F + 2.0F * clumps);
    vrgb light = vrgb_add(vrgb_tinted(OLD_STARS, decay(r * OLD_FALLOFF) * edge * (1.5F + arm)),
                          vrgb_tinted(g->young, young));
    vf knots = vf_smoothstep(0.16F, 0.42F, -grain) * arm * arm * outer * disc;
    light = vrgb_add(light, vrgb_tinted(KNOTS, knots));
    light = vrgb_add(light,
                     WS_KERNEL(ws_sky_star_field)(g->seed, 0.024F, g->pixel, young * 0.8F, u, v));

    vf dust =
        positive(lane * 0.36F + grain - 0.06F) * vf_smoothstep(0.03F, 0.2F, r) * DUST_DEPTH * edge;
    return (vrgb){light.r * decay(dust * RED_EXTINCTION), light.g * decay(dust),
                  light.b * decay(dust * BLUE_EXTINCTION)};
}

static vrgba shade(const void *subject, vf u, vf v)
{
    const galaxy *g = subject;
    vf r = length_of(u, v * (1 / g->flatness));
    vrgb light = vi_any(r < 1.0F) ? disc_light(g, u, v, r) : (vrgb){0};
    vf core = length_of(u, v * (1 / (0.4F + 0.6F * g->flatness)));
    vf rim = 1.0F - vf_smoothstep(0.2F, 1, core);
    vf bulge = decay(core * (1 / g->bulge)) * 5.0F + decay(core * 5.0F) * 0.3F * rim;
    light = vrgb_add(light, vrgb_tinted(BULGE_STARS, bulge * rim));
    return glow_over_shadow(light, 0.8F * (1.0F - vf_smoothstep(0.3F, 1, r)));
}

static const double TWO_ARM_CHANCE = 0.65;

void WS_KERNEL(ws_sky_draw_galaxy)(const ws_sky_landmark_sprite *sprite, ws_rng *rng,
                                   ws_sky_block *block)
{
    galaxy g;
    g.pixel = sprite->at.pixel;
    g.flatness = random_between(rng, 0.28, 0.85);
    g.arms = ws_rng_chance(rng, TWO_ARM_CHANCE) ? 2 : (float)ws_rng_between(rng, 3, 4);
    g.winding = random_between(rng, 0.13, 0.22);
    g.winding *= ws_rng_chance(rng, 0.5) ? 1 : -1;
    g.bulge = random_between(rng, 0.016, 0.03);
    g.bar = random_between(rng, 0.04, 0.2);
    g.young =
        ws_rgb_mix((ws_rgb){0.42F, 0.66F, 1}, (ws_rgb){0.66F, 0.62F, 1}, random_between(rng, 0, 1));
    g.seed = (uint32_t)ws_rng_next(rng);
    texture_make(rng, 4, 0.7F, false, &g.clumps);
    texture_make(rng, 4, 0.75F, false, &g.dust);
    rasterise_sprite(&sprite->at, shade, &g, block);
}
