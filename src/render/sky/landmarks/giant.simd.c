/* A ringed gas giant. The planet and its rings shade each other. z points at the viewer. */
#include "render/sky/landmarks/landmark.simd.h"

typedef struct giant {
    float pixel, radius, inner, gap, bands;
    /* The sine and cosine of the rings' tilt: the pole is (0, -closed, open). */
    float open, closed;
    float sun[3];
    ws_rgb dark, pale, ring;
    ws_noise_field stripes, storms, ringlets;
} giant;

static const float RING_EDGE = 0.97F;

/* The rings have one dark gap, like Saturn's Cassini Division, and are thinner outside it. */
static const float GAP_DEPTH = 0.92F, GAP_WIDTH = 0.02F, OUTER_THINNING = 0.45F,
                   INNER_FADE_WIDTH = 0.09F;
static const float RINGLET_FREQUENCY = 7.0F, MEAN_RING_OPACITY = 0.78F, RINGLET_CONTRAST = 1.1F,
                   MIN_RING_OPACITY = 0.1F, MAX_RING_OPACITY = 0.97F;

static vf ring_density(const giant *g, vf r, float softness)
{
    vf ringlets = texture2(&g->ringlets, r * RINGLET_FREQUENCY, vf_splat(0.5F));
    vf gap = 1.0F - GAP_DEPTH * squared(bell(r - g->gap, GAP_WIDTH));
    vf thinning = 1.0F - OUTER_THINNING * vf_smoothstep(g->gap - GAP_WIDTH, RING_EDGE, r);
    return vf_clamp(MEAN_RING_OPACITY + RINGLET_CONTRAST * ringlets, MIN_RING_OPACITY,
                    MAX_RING_OPACITY) *
           gap * thinning * vf_smoothstep(g->inner, g->inner + INNER_FADE_WIDTH, r) *
           within(r, RING_EDGE, softness);
}

/* The planet's shadow on the rings has a soft edge. Thin parts of the rings are darker. */
static const float UMBRA_INSET = 0.015F, PENUMBRA_WIDTH = 0.02F, SHADOWED_LIGHT = 0.05F,
                   SUNLIGHT = 0.95F;
static const float THIN_RING_PALENESS = 0.35F, DENSE_RING_PALENESS = 0.65F, RING_ALBEDO = 0.95F;

static vrgba shade_rings(const giant *g, vf u, vf v)
{
    vf z = v * (g->closed / g->open), r = length_of(u, v * (1 / g->open));
    if (!vi_any(r < RING_EDGE + g->pixel / g->open))
        return (vrgba){0};
    vf sunward = u * g->sun[0] + v * g->sun[1] + z * g->sun[2];
    vf miss = vf_sqrt(positive(r * r - squared(vf_min(sunward, vf_splat(0)))));
    vf lit = SHADOWED_LIGHT +
             SUNLIGHT * vf_smoothstep(g->radius - UMBRA_INSET, g->radius + PENUMBRA_WIDTH, miss);
    vf density = ring_density(g, r, g->pixel / g->open);
    vrgb colour =
        vrgb_between(g->dark, g->ring, THIN_RING_PALENESS + DENSE_RING_PALENESS * density);
    return solid(vrgb_scale(colour, lit * RING_ALBEDO), density);
}

static const float RING_SHADOW_DEPTH = 0.85F, RING_SHADOW_SOFTNESS = 0.03F, MIN_SUN_CLIMB = 0.05F;

/* How much sunlight passes the rings on its way to a point. */
static vf ring_shadow(const giant *g, vf x, vf y, vf z)
{
    float climb = g->sun[2] * g->open - g->sun[1] * g->closed;
    vf t = (y * g->closed - z * g->open) * (1 / ws_maxf(climb, MIN_SUN_CLIMB));
    vf r = vf_sqrt(squared(x + t * g->sun[0]) + squared(y + t * g->sun[1]) +
                   squared(z + t * g->sun[2]));
    return vf_select(t > 0.0F, 1.0F - RING_SHADOW_DEPTH * ring_density(g, r, RING_SHADOW_SOFTNESS),
                     vf_splat(1));
}

/* Storms bend the stripes, which vary only slowly along their length. */
static const float STORM_WARP = 0.07F, STRIPE_FREQUENCY_ALONG = 0.12F;
/* The terminator is soft, between these cosines of the sun's angle. */
static const float NIGHT_COSINE = -0.18F, DAY_COSINE = 0.35F;
static const float LIMB_BRIGHTNESS = 0.72F, LIMB_DARKENING = 0.33F, AMBIENT_LIGHT = 0.04F,
                   HAZE_BRIGHTNESS = 0.4F;

static const float STORMS_ALONG = 3, STORMS_ACROSS = 7, STORM_PALENESS = 0.22F, NOON_GAIN = 0.55F;
static const interval PALE_STRIPES = {-0.42, 0.3}, HAZE_COSINES = {-0.45, 0.6};
static const ws_rgb NIGHT_SIDE = {0.004F, 0.006F, 0.018F};

static vrgba shade_planet(const giant *g, vf u, vf v, vf r)
{
    if (!vi_any(r < g->radius + g->pixel))
        return (vrgba){0};
    vf x = u * (1 / g->radius), y = v * (1 / g->radius),
       z = vf_sqrt(positive(1.0F - x * x - y * y));
    vf latitude = z * g->open - y * g->closed, depth = y * g->open + z * g->closed;
    vf storms =
        texture3(&g->storms, x * STORMS_ALONG, latitude * STORMS_ACROSS, depth * STORMS_ALONG);
    vf stripes = texture2(&g->stripes, (latitude + STORM_WARP * storms) * g->bands,
                          x * STRIPE_FREQUENCY_ALONG);
    vrgb colour =
        vrgb_between(g->dark, g->pale, fade_in(PALE_STRIPES, stripes + STORM_PALENESS * storms));

    vf facing = x * g->sun[0] + y * g->sun[1] + z * g->sun[2];
    vf day =
        vf_smoothstep(NIGHT_COSINE, DAY_COSINE, facing) * (0.5F + NOON_GAIN * positive(facing));
    day *= ring_shadow(g, u, v, z * g->radius) * (LIMB_BRIGHTNESS + LIMB_DARKENING * z);
    vf haze = squared(squared(1.0F - z)) * fade_in(HAZE_COSINES, facing);
    colour = vrgb_add(vrgb_scale(colour, day + AMBIENT_LIGHT),
                      vrgb_tinted(g->pale, haze * HAZE_BRIGHTNESS));
    return solid(vrgb_add(colour, vrgb_splat(NIGHT_SIDE)), within(r, g->radius, g->pixel));
}

/* A thin halo of air stands outside the sunlit limb. */
static const float HALO_SHARPNESS = 70.0F, HALO_OPACITY = 0.45F;
static const interval HALO_COSINES = {-0.5, 0.9};

static vrgba shade(const void *subject, vf u, vf v)
{
    const giant *g = subject;
    vf r = length_of(u, v);
    vf sunny = fade_in(HALO_COSINES, (u * g->sun[0] + v * g->sun[1]) / r);
    vf air = decay(positive(r - g->radius) * HALO_SHARPNESS) * sunny * HALO_OPACITY;
    vrgba planet = vrgba_over(shade_planet(g, u, v, r), solid(vrgb_splat(g->pale), air));
    vrgba rings = shade_rings(g, u, v);
    vf in_front = vf_select(v > 0.0F, vf_splat(1), vf_splat(0));
    return vrgba_over(vrgba_scale(rings, in_front),
                      vrgba_over(planet, vrgba_scale(rings, 1.0F - in_front)));
}

static const interval RADIUS = {0.38, 0.48}, INNER_RING_RADII = {1.12, 1.3},
                      GAP_RADIUS = {0.74, 0.87}, STRIPE_FREQUENCY = {2.2, 4.2},
                      TILT_SINE = {0.2, 0.42};
/* The sun stands to one side, above the rings and a little behind the viewer. */
static const interval SUN_FORWARD = {0.1, 0.6}, SUN_UP = {0.2, 0.45};
/* Ringlets finer than the pixels would shimmer. Each of these sizes allows one more octave. */
static const float SMALL_PIXEL = 0.008F, TINY_PIXEL = 0.003F;

void WS_KERNEL(ws_sky_draw_giant)(const ws_sky_landmark_sprite *sprite, ws_rng *rng,
                                  ws_sky_block *block)
{
    static const uint32_t colours[][3] = {
        {0xB08048, 0xF4E2B4, 0xE8D8B4}, {0xA85838, 0xF4E4D0, 0xD8C4AC},
        {0x2850B8, 0x88C8F4, 0xC0D4EC}, {0x38949C, 0xC0F0E4, 0xD8E8E0},
        {0x684898, 0xE4C0E8, 0xDCCCE4}, {0x983430, 0xF4AC74, 0xE8C4A0},
        {0x587098, 0xE8ECF4, 0xECE4D8}, {0x607C48, 0xE4E4AC, 0xDCD8BC},
    };
    giant g;
    g.pixel = sprite->at.pixel;
    g.radius = random_in(rng, RADIUS);
    g.inner = g.radius * random_in(rng, INNER_RING_RADII);
    g.gap = random_in(rng, GAP_RADIUS);
    g.bands = random_in(rng, STRIPE_FREQUENCY);
    g.open = random_in(rng, TILT_SINE);
    g.closed = (float)sqrt(1.0 - g.open * g.open);
    g.sun[2] = random_in(rng, SUN_FORWARD);
    g.sun[1] = -random_in(rng, SUN_UP);
    g.sun[0] = (float)sqrt(1.0 - g.sun[1] * g.sun[1] - g.sun[2] * g.sun[2]);
    g.sun[0] *= random_sign(rng);
    const uint32_t *scheme = colours[ws_rng_below(rng, WS_COUNT(colours))];
    g.dark = ws_rgb_from_hex(scheme[0]);
    g.pale = ws_rgb_from_hex(scheme[1]);
    g.ring = ws_rgb_from_hex(scheme[2]);
    texture_make(rng, (texture_style){.octaves = 4, .gain = 0.62F}, &g.stripes);
    texture_make(rng, (texture_style){.octaves = 3, .gain = 0.6F, .solid = true}, &g.storms);
    int32_t octaves = 3 + (g.pixel < SMALL_PIXEL) + (g.pixel < TINY_PIXEL);
    texture_make(rng, (texture_style){.octaves = octaves, .gain = 0.7F}, &g.ringlets);
    rasterise_sprite(&sprite->at, shade, &g, block);
}
