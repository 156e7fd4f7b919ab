/* Globular clusters, of countless old stars, and open ones, of a few young stars in a blue haze. */
#include "render/sky/landmarks/landmark.simd.h"

enum {
    MAX_CLUSTER_STARS = 11
};

typedef struct globular {
    float pixel, core;
    uint32_t seeds[5];
    ws_rgb haze;
} globular;

/* Unresolved stars are a haze, with a linear and a squared term that brightens the core. */
static const float OUTER_HAZE = 0.55F, CORE_HAZE = 3.2F, RESOLVED_STAR_DENSITY = 3.6F;

static const float BRIGHTNESS_BY_SPACING = 40, GLOBULAR_SHADOW = 0.6F;

static vrgba shade_globular(const void *subject, vf u, vf v)
{
    static const float sides[] = {0.021F, 0.025F, 0.03F, 0.04F, 0.062F};
    const globular *g = subject;
    vf r = length_of(u, v), rim = squared(positive(1.0F - r * r));
    vf crowd = rim / (1.0F + squared(r * (1 / g->core)));
    vrgb light = vrgb_tinted(g->haze, crowd * (OUTER_HAZE + CORE_HAZE * crowd));
    for (int32_t i = 0; i < WS_COUNT(sides); i++) {
        vrgb stars = WS_KERNEL(ws_sky_star_field)(g->seeds[i], sides[i], g->pixel,
                                                  crowd * RESOLVED_STAR_DENSITY, u, v);
        light = vrgb_add(light, vrgb_scale(stars, vf_splat(sides[i] * BRIGHTNESS_BY_SPACING)));
    }
    return glow_over_shadow(light, GLOBULAR_SHADOW * rim);
}

static const interval CORE_RADIUS = {0.12, 0.2};
static const ws_rgb GOLD_HAZE = {1, 0.72F, 0.42F}, PALE_HAZE = {0.55F, 0.72F, 1};
static const double GOLD_CHANCE = 0.65;

void WS_KERNEL(ws_sky_draw_globular)(const ws_sky_landmark_sprite *sprite, ws_rng *rng,
                                     ws_sky_block *block)
{
    globular g;
    g.pixel = sprite->at.pixel;
    g.core = random_in(rng, CORE_RADIUS);
    for (int32_t i = 0; i < WS_COUNT(g.seeds); i++)
        g.seeds[i] = (uint32_t)ws_rng_next(rng);
    g.haze = ws_rng_chance(rng, GOLD_CHANCE) ? GOLD_HAZE : PALE_HAZE;
    rasterise_sprite(&sprite->at, shade_globular, &g, block);
}

typedef struct open_cluster {
    float pixel;
    int32_t count;
    struct {
        float x, y, radius;
    } stars[MAX_CLUSTER_STARS];
    uint32_t seed;
    ws_rgb haze;
    ws_noise_field strands;
} open_cluster;

/* In a star's radii: where its spikes end, and where the haze that it lights is half as bright. */
static const float SPIKE_REACH = 13, HAZE_REACH = 5.5F, SPIKE_BRIGHTNESS = 2.2F;

/* The haze is combed into slanting, curved strands, as in the Pleiades. */
static const float STRAND_SLANT = 0.6F, STRANDS_ALONG = 2.2F, STRANDS_ACROSS = 6, STRAND_CURVE = 3,
                   STRAND_STOPS = 3, HAZE_BRIGHTNESS = 0.6F;
static const float FAINT_STAR_SPACING = 0.055F, FAINT_STAR_CHANCE = 0.3F, OPEN_SHADOW = 0.55F;
static const interval HAZE_EDGE = {0.35, 1};
static const ws_rgb YOUNG_STAR = {0.7F, 0.85F, 1};

static vrgba shade_open_cluster(const void *subject, vf u, vf v)
{
    const open_cluster *c = subject;
    vf shine = vf_splat(0), lit = vf_splat(0), r = length_of(u, v);
    for (int32_t i = 0; i < c->count; i++) {
        float size = c->stars[i].radius;
        vf x = (u - c->stars[i].x) * (1 / size), y = (v - c->stars[i].y) * (1 / size);
        vf away = length_of(x, y), near = squared(positive(1.0F - away * (1.0F / SPIKE_REACH)));
        if (vi_any(near > 0.0F))
            shine += (point_light(away, 1, c->pixel / size) +
                      SPIKE_BRIGHTNESS * spike_light(x, y, c->pixel / size)) *
                     near;
        lit += 1.0F / (1.0F + squared(away * (1.0F / HAZE_REACH)));
    }
    vf strands = texture2(&c->strands, (u + v * STRAND_SLANT) * STRANDS_ALONG + v * v,
                          (v - u * STRAND_SLANT) * STRANDS_ACROSS + u * u * STRAND_CURVE);
    vf rim = fade_out(HAZE_EDGE, r);
    vrgb light =
        vrgb_tinted(c->haze, lit * rim * vf_exp2(strands * STRAND_STOPS) * HAZE_BRIGHTNESS);
    vrgb_add_tinted(&light, YOUNG_STAR, shine);
    light = vrgb_add(light, WS_KERNEL(ws_sky_star_field)(c->seed, FAINT_STAR_SPACING, c->pixel,
                                                         rim * FAINT_STAR_CHANCE, u, v));
    return glow_over_shadow(light, OPEN_SHADOW * rim);
}

static const double CLUSTER_RADIUS = 0.6;
static const float LEAST_STAR_RADIUS = 0.011F, STAR_RADIUS_SPREAD = 0.019F;

/* Each star turns about the golden angle from the last, and falls a little short of its place. */
static const interval TURN_STEP = {0.3, 0.46}, OUTWARD_SHARE = {0.7, 1};
static const double FIRST_STAR_OFFSET = 0.3, CLUSTER_FLATNESS = 0.8;
static const ws_rgb BLUE_HAZE = {0.2F, 0.5F, 1}, VIOLET_HAZE = {0.38F, 0.4F, 1};

void WS_KERNEL(ws_sky_draw_open_cluster)(const ws_sky_landmark_sprite *sprite, ws_rng *rng,
                                         ws_sky_block *block)
{
    open_cluster c;
    c.pixel = sprite->at.pixel;
    c.count = ws_rng_between(rng, 7, MAX_CLUSTER_STARS);
    double turn = ws_rng_unit(rng);
    for (int32_t i = 0; i < c.count; i++) {
        /* A loose sunflower, so that no two stars run together. */
        turn += ws_rng_range(rng, TURN_STEP.from, TURN_STEP.to);
        double out = CLUSTER_RADIUS * sqrt((i + FIRST_STAR_OFFSET) / c.count);
        out *= ws_rng_range(rng, OUTWARD_SHARE.from, OUTWARD_SHARE.to);
        float size = (float)ws_rng_unit(rng);
        c.stars[i].x = (float)(out * ws_cos(WS_TAU * turn));
        c.stars[i].y = (float)(out * ws_sin(WS_TAU * turn) * CLUSTER_FLATNESS);
        c.stars[i].radius = LEAST_STAR_RADIUS + STAR_RADIUS_SPREAD * size * size;
    }
    c.seed = (uint32_t)ws_rng_next(rng);
    c.haze = ws_rgb_mix(BLUE_HAZE, VIOLET_HAZE, (float)ws_rng_unit(rng));
    texture_make(rng, (texture_style){.octaves = 5, .gain = 0.62F}, &c.strands);
    rasterise_sprite(&sprite->at, shade_open_cluster, &c, block);
}
