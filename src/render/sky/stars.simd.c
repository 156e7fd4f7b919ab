#include "render/sky/shading.simd.h"

static vrgba shade_dot(const void *subject, vf u, vf v)
{
    const ws_sky_star_sprite *star = subject;
    vf bump = squared(positive(1.0F - (u * u + v * v) * (1 / (star->at.reach * star->at.reach))));
    vf alpha = squared(bump) * star->brightness;
    return (vrgba){vrgb_tinted(star->tint, alpha), alpha};
}

/* A Gaussian core, in a halo that ends in a faint skirt. */
static const float CORE_FALLOFF = 3.2F, CORE_BRIGHTNESS = 5, HALO_BRIGHTNESS = 0.75F,
                   HALO_FALLOFF = 1.1F, SKIRT_BRIGHTNESS = 0.07F, SPIKE_BRIGHTNESS = 2.6F;

static vrgba shade_glowing(const void *subject, vf u, vf v)
{
    const ws_sky_star_sprite *star = subject;
    vf r2 = u * u + v * v, edge = positive(1.0F - vf_sqrt(r2) * (1 / star->at.reach));
    vf core = decay(r2 * CORE_FALLOFF) * CORE_BRIGHTNESS;
    vf halo = HALO_BRIGHTNESS / (1.0F + HALO_FALLOFF * r2) + SKIRT_BRIGHTNESS * edge;
    if (star->spikes)
        halo += spike_light(u, v, star->at.pixel) * SPIKE_BRIGHTNESS * edge;
    /* The tint is deepened, since the core burns out and leaves only the halo to show it. */
    ws_rgb deep = ws_rgb_squared(star->tint);
    vrgb light = vrgb_add(vrgb_tinted(star->tint, core), vrgb_tinted(deep, halo * edge));
    return glow(vrgb_scale(light, vf_splat(star->brightness)));
}

void WS_KERNEL(ws_sky_draw_star)(const ws_sky_star_sprite *star, ws_sky_block *block)
{
    if (star->glows)
        rasterise_sprite(&star->at, shade_glowing, star, block);
    else
        rasterise_sprite(&star->at, shade_dot, star, block);
}
