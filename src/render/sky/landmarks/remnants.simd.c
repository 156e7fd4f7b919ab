/* What dead stars leave: a planetary nebula's glowing shell, and a pulsar in its tangled wreck. */
#include "render/sky/landmarks/landmark.simd.h"

typedef struct shell {
    float pixel, stretch, pinch;
    ws_rgb inner, middle, outer;
    ws_noise_field lumps, rays;
} shell;

static paint shade_shell(const void *subject, vf u, vf v)
{
    const shell *s = subject;
    vf plain = length_of(u, v), x = u / plain, y = v / plain;
    vf lumps = texture2(&s->lumps, u * 3.5F, v * 3.5F);
    vf rays = texture3(&s->rays, x * 5.0F, y * 5.0F, plain * 3.5F);
    vf r = length_of(u, v * s->stretch) * (1.0F + s->pinch * y * y) + 0.11F * lumps + 0.035F * rays;
    vf rim = 1.0F - vf_smoothstep(0.7F, 1, plain), mottle = vf_exp2(1.6F * rays + 1.2F * lumps);
    vf waist = 0.75F + 0.6F * y * y;

    vf filling = (0.35F + 3.0F * r * r) * (1.0F - vf_smoothstep(0.3F, 0.5F, r));
    vrgb light = tinted(s->inner, filling * (1.25F + 1.2F * lumps));
    light = rgb_add(light, tinted(s->middle, bell(r - 0.44F, 0.055F) * mottle * waist * 0.95F));
    vf wall = bell(r - 0.54F, 0.06F) * waist * 1.1F;
    vf petals =
        bell(r + 0.3F * lumps - 0.78F, 0.03F) * 0.16F + bell(r - 0.62F, 0.18F) * 0.24F * mottle;
    light = rgb_add(light, tinted(s->outer, (wall + petals) * mottle * rim));
    light = rgb_add(light,
                    tinted((ws_rgb){0.9F, 0.95F, 1}, point_light(plain, 0.016F, s->pixel) * rim));
    return backed(light, 0.8F * (1.0F - vf_smoothstep(0.45F, 1, plain)));
}

void WS_KERNEL(ws_sky_paint_shell)(const ws_landmark_stamp *stamp, ws_rng *rng, ws_sky_block *block)
{
    static const ws_rgb colours[][3] = {
        {{0.12F, 0.5F, 1}, {0.9F, 0.9F, 0.42F}, {1, 0.26F, 0.12F}},
        {{0.1F, 0.8F, 0.75F}, {0.9F, 0.8F, 0.6F}, {1, 0.2F, 0.32F}},
        {{0.42F, 0.3F, 1}, {0.9F, 0.6F, 0.9F}, {1, 0.42F, 0.2F}},
        {{0.75F, 0.25F, 0.8F}, {0.6F, 0.8F, 1}, {0.15F, 0.5F, 1}},
    };
    shell s;
    s.pixel = stamp->at.pixel;
    s.stretch = draw(rng, 1.05, 1.35);
    s.pinch = draw(rng, -0.05, 0.25);
    const ws_rgb *scheme = colours[ws_rng_below(rng, WS_COUNT(colours))];
    s.inner = scheme[0];
    s.middle = scheme[1];
    s.outer = scheme[2];
    texture_make(rng, 5, 0.6F, false, &s.lumps);
    texture_make(rng, 4, 0.7F, true, &s.rays);
    brush(&stamp->at, shade_shell, &s, block);
}

typedef struct pulsar {
    float pixel;
    ws_rgb beam, wreck;
    ws_noise_field lumps, threads;
} pulsar;

static paint shade_pulsar(const void *subject, vf u, vf v)
{
    const pulsar *p = subject;
    vf r = length_of(u, v), lumps = texture2(&p->lumps, u * 3.0F, v * 3.0F);
    vf out = (r + 0.17F * lumps) * (1 / 0.5F), body = 1.0F - vf_smoothstep(0.8F, 1.05F, out);
    /* Threads lie on a sphere, so they crowd towards its edge. */
    vf depth = vf_sqrt(positive(1.1F - out * out) + 0.01F);
    vf threads = decay(vf_abs(texture3(&p->threads, u * 6.0F, v * 6.0F, depth * 2.6F)) * 20.0F);
    vrgb light =
        tinted(p->wreck, body * out * out * (0.16F + 1.25F * threads) * vf_exp2(2.5F * lumps));
    vf rim = 1.0F - vf_smoothstep(0.2F, 1, r);
    vf wind = decay(r * 7.0F) * (1.3F + 2.0F * lumps) * rim;
    vf torus = bell(length_of(u * 3.2F, v) - 0.13F, 0.016F) * 0.55F +
               bell(length_of(u * 3.2F, v) - 0.22F, 0.03F) * 0.22F;
    vf width = ws_maxf(0.004F, 0.7F * p->pixel) + 0.035F * vf_abs(u);
    vf beam =
        (decay(squared(v / width)) + 0.2F * decay(vf_abs(v / width) * 0.5F)) * rim * 0.03F / width;
    light = rgb_add(light, tinted(p->beam, positive(wind) + torus + beam * (1.0F + lumps)));
    light =
        rgb_add(light, tinted((ws_rgb){0.9F, 0.95F, 1}, point_light(r, 0.018F, p->pixel) * rim));
    return backed(light, 0.7F * (1.0F - vf_smoothstep(0.25F, 0.75F, r)));
}

void WS_KERNEL(ws_sky_paint_pulsar)(const ws_landmark_stamp *stamp, ws_rng *rng,
                                    ws_sky_block *block)
{
    static const ws_rgb colours[][2] = {
        {{0.3F, 0.58F, 1}, {1, 0.42F, 0.2F}},
        {{0.55F, 0.4F, 1}, {0.2F, 0.75F, 0.85F}},
        {{0.25F, 0.75F, 1}, {1, 0.28F, 0.5F}},
    };
    pulsar p;
    p.pixel = stamp->at.pixel;
    const ws_rgb *scheme = colours[ws_rng_below(rng, WS_COUNT(colours))];
    p.beam = scheme[0];
    p.wreck = scheme[1];
    texture_make(rng, 5, 0.58F, false, &p.lumps);
    texture_make(rng, 4, 0.55F, true, &p.threads);
    brush(&stamp->at, shade_pulsar, &p, block);
}
