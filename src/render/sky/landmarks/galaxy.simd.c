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

/* The disc ends softly. Its arms and its dust start clear of the middle. */
static const interval DISC_EDGE = {0.45, 1}, ARMS_START = {0.05, 0.35}, DUST_START = {0.03, 0.2};
static const float ARM_FRAY = 0.3F, YOUNG_BRIGHTNESS = 1.15F, YOUNG_BETWEEN_ARMS = 0.3F,
                   OLD_BETWEEN_ARMS = 1.5F;
/* Knots lie in the troughs of the noise whose peaks are dust. */
static const interval KNOT_NOISE = {0.16, 0.42};
static const float LANE_DUST = 0.36F, DUST_THRESHOLD = 0.06F, STAR_SPACING = 0.024F,
                   STAR_CHANCE = 0.8F;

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
    vf phase = (vf_atan2_turns(y, x) - twist) * g->arms + clumps * ARM_FRAY;
    vf arm = squared(0.5F + 0.5F * vf_sin_turns(phase));
    vf lane = squared(
        squared(0.5F + 0.5F * vf_sin_turns(phase + (g->winding > 0 ? -LANE_PHASE : LANE_PHASE))));

    vf edge = fade_out(DISC_EDGE, r), outer = fade_in(ARMS_START, r);
    vf disc = decay(r * YOUNG_FALLOFF) * edge * YOUNG_BRIGHTNESS;
    vf young = disc * outer * (YOUNG_BETWEEN_ARMS + 2.0F * arm) * positive(1.0F + 2.0F * clumps);
    vrgb light =
        vrgb_add(vrgb_tinted(OLD_STARS, decay(r * OLD_FALLOFF) * edge * (OLD_BETWEEN_ARMS + arm)),
                 vrgb_tinted(g->young, young));
    vf knots = fade_in(KNOT_NOISE, -grain) * arm * arm * outer * disc;
    vrgb_add_tinted(&light, KNOTS, knots);
    light = vrgb_add(light, WS_KERNEL(ws_sky_star_field)(g->seed, STAR_SPACING, g->pixel,
                                                         young * STAR_CHANCE, u, v));

    vf dust = positive(lane * LANE_DUST + grain - DUST_THRESHOLD) * fade_in(DUST_START, r) *
              DUST_DEPTH * edge;
    return (vrgb){light.r * decay(dust * RED_EXTINCTION), light.g * decay(dust),
                  light.b * decay(dust * BLUE_EXTINCTION)};
}

/* The bulge is rounder than the disc, and has a bright nucleus in a faint halo. */
static const float BULGE_EDGE_ON = 0.4F, BULGE_FLATTENING = 0.6F, NUCLEUS_BRIGHTNESS = 5,
                   HALO_FALLOFF = 5, HALO_BRIGHTNESS = 0.3F, SHADOW_OPACITY = 0.8F;
static const interval BULGE_EDGE = {0.2, 1}, SHADOW_EDGE = {0.3, 1};

static vrgba shade(const void *subject, vf u, vf v)
{
    const galaxy *g = subject;
    vf r = length_of(u, v * (1 / g->flatness));
    vrgb light = vi_any(r < 1.0F) ? disc_light(g, u, v, r) : (vrgb){0};
    vf core = length_of(u, v * (1 / (BULGE_EDGE_ON + BULGE_FLATTENING * g->flatness)));
    vf rim = fade_out(BULGE_EDGE, core);
    vf bulge = decay(core * (1 / g->bulge)) * NUCLEUS_BRIGHTNESS +
               decay(core * HALO_FALLOFF) * HALO_BRIGHTNESS * rim;
    vrgb_add_tinted(&light, BULGE_STARS, bulge * rim);
    return glow_over_shadow(light, SHADOW_OPACITY * fade_out(SHADOW_EDGE, r));
}

static const double TWO_ARM_CHANCE = 0.65;

static const interval FLATNESS = {0.28, 0.85}, WINDING = {0.13, 0.22}, BULGE_RADIUS = {0.016, 0.03},
                      BAR_RADIUS = {0.04, 0.2};
static const ws_rgb BLUE_ARMS = {0.42F, 0.66F, 1}, VIOLET_ARMS = {0.66F, 0.62F, 1};

void WS_KERNEL(ws_sky_draw_galaxy)(const ws_sky_landmark_sprite *sprite, ws_rng *rng,
                                   ws_sky_block *block)
{
    galaxy g;
    g.pixel = sprite->at.pixel;
    g.flatness = random_in(rng, FLATNESS);
    g.arms = ws_rng_chance(rng, TWO_ARM_CHANCE) ? 2 : (float)ws_rng_between(rng, 3, 4);
    g.winding = random_in(rng, WINDING);
    g.winding *= random_sign(rng);
    g.bulge = random_in(rng, BULGE_RADIUS);
    g.bar = random_in(rng, BAR_RADIUS);
    g.young = ws_rgb_mix(BLUE_ARMS, VIOLET_ARMS, (float)ws_rng_unit(rng));
    g.seed = (uint32_t)ws_rng_next(rng);
    texture_make(rng, (texture_style){.octaves = 4, .gain = 0.7F}, &g.clumps);
    texture_make(rng, (texture_style){.octaves = 4, .gain = 0.75F}, &g.dust);
    rasterise_sprite(&sprite->at, shade, &g, block);
}
