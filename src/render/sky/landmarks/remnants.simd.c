/* Stellar remnants: a planetary nebula's glowing shell, and a pulsar in its supernova remnant. */
#include "render/sky/landmarks/landmark.simd.h"

typedef struct shell {
    float pixel, stretch, pinch;
    ws_rgb inner, middle, outer;
    ws_noise_field lumps, rays;
} shell;

/*
 * A nebula is nested shells, each with a radius in the sprite and a sharpness: one over its width.
 */
static const float FOLD_RADIUS = 0.33F, FOLD_SHARPNESS = 55.0F, MIDDLE_RADIUS = 0.52F,
                   MIDDLE_SHARPNESS = 26.0F, WALL_RADIUS = 0.61F, WALL_SHARPNESS = 17.0F,
                   PETAL_RADIUS = 0.82F, PETAL_SHARPNESS = 30.0F, HALO_RADIUS = 0.66F,
                   HALO_WIDTH = 0.2F;
/* The gas that fills them fades out between these radii. A white dwarf lies at the centre. */
static const float FILLING_FADE_START = 0.34F, FILLING_FADE_END = 0.62F, DWARF_RADIUS = 0.02F;

static vrgba shade_shell(const void *subject, vf u, vf v)
{
    const shell *s = subject;
    vf plain = length_of(u, v), x = u / plain, y = v / plain;
    vf lumps = texture2(&s->lumps, u * 2.6F, v * 2.6F);
    vf rays = texture3(&s->rays, x * 2.6F + u * 4.0F, y * 2.6F + v * 4.0F, plain * 4.0F);
    /* A tight waist turns the ring into a pair of wings. */
    vf r = length_of(u, v * s->stretch) * (1.0F + s->pinch * (y * y + 2.0F * squared(y * y)));
    r += (0.3F * lumps + 0.1F * rays) * vf_sqrt(plain);
    vf rim = 1.0F - vf_smoothstep(0.7F, 1, plain), mottle = vf_exp2(2.0F * rays + 2.2F * lumps);
    vf waist = 0.45F + 0.8F * y * y;

    /* Thin shells are brightest at their edges, where the eye looks along them. */
    vf filling = (0.05F + 5.5F * r * r * r) *
                     (1.0F - vf_smoothstep(FILLING_FADE_START, FILLING_FADE_END, r)) +
                 0.6F * decay(plain * 14.0F);
    vf folds = decay(vf_abs(r + 0.25F * lumps - FOLD_RADIUS) * FOLD_SHARPNESS) * 0.3F;
    vrgb light = vrgb_tinted(s->inner, (filling + folds) * (0.4F + 0.7F * mottle));
    light =
        vrgb_add(light, vrgb_tinted(s->middle, decay(vf_abs(r - MIDDLE_RADIUS) * MIDDLE_SHARPNESS) *
                                                   mottle * waist * 1.15F));
    vf wall = decay(vf_abs(r - WALL_RADIUS) * WALL_SHARPNESS) * waist * 0.8F;
    vf petals = decay(vf_abs(r - 0.3F * lumps - PETAL_RADIUS) * PETAL_SHARPNESS) * 0.16F +
                bell(r - HALO_RADIUS, HALO_WIDTH) * 0.07F * mottle;
    light = vrgb_add(light, vrgb_tinted(s->outer, (wall + petals) * mottle));
    light = vrgb_add(
        light, vrgb_tinted((ws_rgb){0.9F, 0.95F, 1}, point_light(plain, DWARF_RADIUS, s->pixel)));
    return vrgba_scale(glow_over_shadow(light, 0.5F * (1.0F - vf_smoothstep(0.3F, 0.9F, r))), rim);
}

static const double BIPOLAR_CHANCE = 0.45;

void WS_KERNEL(ws_sky_draw_shell)(const ws_sky_landmark_sprite *sprite, ws_rng *rng,
                                  ws_sky_block *block)
{
    static const ws_rgb colours[][3] = {
        {{0.12F, 0.5F, 1}, {0.9F, 0.9F, 0.42F}, {1, 0.26F, 0.12F}},
        {{0.1F, 0.8F, 0.75F}, {0.9F, 0.8F, 0.6F}, {1, 0.2F, 0.32F}},
        {{0.42F, 0.3F, 1}, {0.9F, 0.6F, 0.9F}, {1, 0.42F, 0.2F}},
        {{0.15F, 0.65F, 0.9F}, {1, 0.85F, 0.55F}, {1, 0.5F, 0.14F}},
    };
    shell s;
    s.pixel = sprite->at.pixel;
    bool winged = ws_rng_chance(rng, BIPOLAR_CHANCE);
    s.stretch = winged ? random_between(rng, 0.7, 0.9) : random_between(rng, 1.05, 1.3);
    s.pinch = winged ? random_between(rng, 0.9, 1.6) : random_between(rng, 0, 0.06);
    const ws_rgb *scheme = colours[ws_rng_below(rng, WS_COUNT(colours))];
    s.inner = scheme[0];
    s.middle = scheme[1];
    s.outer = scheme[2];
    texture_make(rng, 5, 0.6F, false, &s.lumps);
    texture_make(rng, 4, 0.7F, true, &s.rays);
    rasterise_sprite(&sprite->at, shade_shell, &s, block);
}

typedef struct pulsar {
    float pixel;
    ws_rgb beam, remnant;
    ws_noise_field lumps, threads;
} pulsar;

/* The remnant's shell, how far noise dents it, and how thin its filaments are. */
static const float REMNANT_RADIUS = 0.5F, REMNANT_WARP = 0.17F, FILAMENT_SHARPNESS = 20.0F;
/* Two rings of wind circle the pulsar, as in the Crab Nebula, and are seen nearly edge on. */
static const float TORUS_FLATTENING = 3.2F, INNER_TORUS_RADIUS = 0.13F, INNER_TORUS_WIDTH = 0.016F,
                   OUTER_TORUS_RADIUS = 0.22F, OUTER_TORUS_WIDTH = 0.03F;
/* The beam is a narrow cone, but never so thin that it falls between pixels. */
static const float BEAM_WIDTH = 0.004F, LEAST_BEAM_WIDTH_PX = 0.7F, BEAM_SPREAD = 0.035F,
                   PULSAR_RADIUS = 0.018F;

static vrgba shade_pulsar(const void *subject, vf u, vf v)
{
    const pulsar *p = subject;
    vf r = length_of(u, v), lumps = texture2(&p->lumps, u * 3.0F, v * 3.0F);
    vf out = (r + REMNANT_WARP * lumps) * (1 / REMNANT_RADIUS),
       body = 1.0F - vf_smoothstep(0.8F, 1.05F, out);
    /* Threads lie on a sphere, so they crowd towards its edge. */
    vf depth = vf_sqrt(positive(1.1F - out * out) + 0.01F);
    vf threads =
        decay(vf_abs(texture3(&p->threads, u * 6.0F, v * 6.0F, depth * 2.6F)) * FILAMENT_SHARPNESS);
    vrgb light = vrgb_tinted(p->remnant,
                             body * out * out * (0.16F + 1.25F * threads) * vf_exp2(2.5F * lumps));
    vf rim = 1.0F - vf_smoothstep(0.2F, 1, r);
    vf wind = decay(r * 7.0F) * (1.3F + 2.0F * lumps) * rim;
    vf torus =
        bell(length_of(u * TORUS_FLATTENING, v) - INNER_TORUS_RADIUS, INNER_TORUS_WIDTH) * 0.55F +
        bell(length_of(u * TORUS_FLATTENING, v) - OUTER_TORUS_RADIUS, OUTER_TORUS_WIDTH) * 0.22F;
    vf width = ws_maxf(BEAM_WIDTH, LEAST_BEAM_WIDTH_PX * p->pixel) + BEAM_SPREAD * vf_abs(u);
    vf beam =
        (decay(squared(v / width)) + 0.2F * decay(vf_abs(v / width) * 0.5F)) * rim * 0.03F / width;
    light = vrgb_add(light, vrgb_tinted(p->beam, positive(wind) + torus + beam * (1.0F + lumps)));
    light = vrgb_add(light, vrgb_tinted((ws_rgb){0.9F, 0.95F, 1},
                                        point_light(r, PULSAR_RADIUS, p->pixel) * rim));
    return glow_over_shadow(light, 0.7F * (1.0F - vf_smoothstep(0.25F, 0.75F, r)));
}

void WS_KERNEL(ws_sky_draw_pulsar)(const ws_sky_landmark_sprite *sprite, ws_rng *rng,
                                   ws_sky_block *block)
{
    static const ws_rgb colours[][2] = {
        {{0.3F, 0.58F, 1}, {1, 0.42F, 0.2F}},
        {{0.55F, 0.4F, 1}, {0.2F, 0.75F, 0.85F}},
        {{0.25F, 0.75F, 1}, {1, 0.28F, 0.5F}},
    };
    pulsar p;
    p.pixel = sprite->at.pixel;
    const ws_rgb *scheme = colours[ws_rng_below(rng, WS_COUNT(colours))];
    p.beam = scheme[0];
    p.remnant = scheme[1];
    texture_make(rng, 5, 0.58F, false, &p.lumps);
    texture_make(rng, 4, 0.55F, true, &p.threads);
    rasterise_sprite(&sprite->at, shade_pulsar, &p, block);
}
