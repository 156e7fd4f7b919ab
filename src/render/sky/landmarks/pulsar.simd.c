/* A pulsar and its beams, within the remnant of its supernova. */
#include "render/sky/landmarks/landmark.simd.h"

typedef struct pulsar {
    float pixel;
    ws_rgb beam, remnant;
    ws_noise_field lumps, threads;
} pulsar;

/* The remnant's shell, and how far the noise dents it. Its edge is in its own radii. */
static const float REMNANT_RADIUS = 0.5F, REMNANT_WARP = 0.17F, LUMP_FREQUENCY = 3,
                   LUMP_STOPS = 2.5F;
static const interval REMNANT_EDGE = {0.8, 1.05};
/* Filaments lie on a sphere a little larger, so they crowd towards the edge. */
static const float SPHERE_RADIUS_SQUARED = 1.1F, SPHERE_SOFTENING = 0.01F, FILAMENTS_ACROSS = 6,
                   FILAMENTS_DEEP = 2.6F, FILAMENT_SHARPNESS = 20, FILAMENT_BRIGHTNESS = 1.25F,
                   GAS_BRIGHTNESS = 0.16F;

WS_INLINE vf remnant_light(const pulsar *p, vf u, vf v, vf r, vf lumps)
{
    vf out = (r + REMNANT_WARP * lumps) * (1 / REMNANT_RADIUS);
    vf depth = vf_sqrt(positive(SPHERE_RADIUS_SQUARED - out * out) + SPHERE_SOFTENING);
    vf noise =
        texture3(&p->threads, u * FILAMENTS_ACROSS, v * FILAMENTS_ACROSS, depth * FILAMENTS_DEEP);
    vf filaments = decay(vf_abs(noise) * FILAMENT_SHARPNESS);
    return fade_out(REMNANT_EDGE, out) * out * out *
           (GAS_BRIGHTNESS + FILAMENT_BRIGHTNESS * filaments) * vf_exp2(LUMP_STOPS * lumps);
}

/* Two rings of wind circle the pulsar, as in the Crab Nebula, and are seen nearly edge on. */
static const struct {
    float radius, width, brightness;
} TORI[] = {{0.13F, 0.016F, 0.55F}, {0.22F, 0.03F, 0.22F}};
static const float TORUS_FLATTENING = 3.2F, WIND_FALLOFF = 7, WIND_BRIGHTNESS = 1.3F;
/* The beam is a narrow cone, but never so thin that it falls between pixels. */
static const float BEAM_WIDTH = 0.004F, LEAST_BEAM_WIDTH_PX = 0.7F, BEAM_SPREAD = 0.035F,
                   BEAM_HALO = 0.2F, BEAM_LIGHT = 0.03F;
static const float PULSAR_RADIUS = 0.018F, SHADOW_OPACITY = 0.7F;
static const interval BEAM_END = {0.2, 1}, SHADOW_EDGE = {0.25, 0.75};

static vrgba shade_pulsar(const void *subject, vf u, vf v)
{
    const pulsar *p = subject;
    vf r = length_of(u, v), lumps = texture2(&p->lumps, u * LUMP_FREQUENCY, v * LUMP_FREQUENCY);
    vf rim = fade_out(BEAM_END, r), torus_r = length_of(u * TORUS_FLATTENING, v);
    vf wind = positive(decay(r * WIND_FALLOFF) * (WIND_BRIGHTNESS + 2.0F * lumps) * rim);
    for (int32_t i = 0; i < WS_COUNT(TORI); i++)
        wind += bell(torus_r - TORI[i].radius, TORI[i].width) * TORI[i].brightness;
    vf width = ws_maxf(BEAM_WIDTH, LEAST_BEAM_WIDTH_PX * p->pixel) + BEAM_SPREAD * vf_abs(u);
    vf beam = (decay(squared(v / width)) + BEAM_HALO * decay(vf_abs(v / width) * 0.5F)) * rim *
              BEAM_LIGHT / width;
    vrgb light = vrgb_tinted(p->remnant, remnant_light(p, u, v, r, lumps));
    vrgb_add_tinted(&light, p->beam, wind + beam * (1.0F + lumps));
    vrgb_add_tinted(&light, HOT_STAR, point_light(r, PULSAR_RADIUS, p->pixel) * rim);
    return glow_over_shadow(light, SHADOW_OPACITY * fade_out(SHADOW_EDGE, r));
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
    texture_make(rng, (texture_style){.octaves = 5, .gain = 0.58F}, &p.lumps);
    texture_make(rng, (texture_style){.octaves = 4, .gain = 0.55F, .solid = true}, &p.threads);
    rasterise_sprite(&sprite->at, shade_pulsar, &p, block);
}
