/* A planetary nebula: nested shells of glowing gas around a white dwarf. */
#include "render/sky/landmarks/landmark.simd.h"

typedef struct shell {
    float pixel, stretch, pinch;
    ws_rgb inner, middle, outer;
    ws_noise_field lumps, rays;
} shell;

/* A thin shell of gas is brightest at its edge, where the eye looks along it. */
typedef struct gas_shell {
    float radius, sharpness, brightness;
    float lumpiness; /* How far the noise moves it from the others. */
} gas_shell;

static const gas_shell FOLD = {
    .radius = 0.33F, .sharpness = 55, .brightness = 0.3F, .lumpiness = 0.25F};
static const gas_shell MIDDLE = {.radius = 0.52F, .sharpness = 26, .brightness = 1.15F};
static const gas_shell WALL = {.radius = 0.61F, .sharpness = 17, .brightness = 0.8F};
static const gas_shell PETALS = {
    .radius = 0.82F, .sharpness = 30, .brightness = 0.16F, .lumpiness = -0.3F};

WS_INLINE vf shell_light(gas_shell of, vf r, vf lumps)
{
    return decay(vf_abs(r + of.lumpiness * lumps - of.radius) * of.sharpness) * of.brightness;
}

/* Two noises dent and mottle the shells: broad lumps, and rays that run outwards. */
static const float LUMP_FREQUENCY = 2.6F, RAYS_AROUND = 2.6F, RAYS_OUTWARD = 4;
static const float LUMP_DENT = 0.3F, RAY_DENT = 0.1F, LUMP_STOPS = 2.2F, RAY_STOPS = 2;
/* The gas inside brightens towards the shells, and again around the white dwarf at the centre. */
static const float FILLING = 0.05F, FILLING_RISE = 5.5F, DWARF_GLOW = 0.6F, DWARF_FALLOFF = 14,
                   DWARF_RADIUS = 0.02F, SMOOTH_FILLING = 0.4F, MOTTLED_FILLING = 0.7F;
static const float POLE_BRIGHTNESS = 0.45F, WAIST_GAIN = 0.8F;
static const float HALO_RADIUS = 0.66F, HALO_WIDTH = 0.2F, HALO_BRIGHTNESS = 0.07F;
static const interval FILLING_EDGE = {0.34, 0.62}, SHELL_EDGE = {0.7, 1},
                      SHELL_SHADOW_EDGE = {0.3, 0.9};

static vrgba shade_shell(const void *subject, vf u, vf v)
{
    const shell *s = subject;
    vf plain = length_of(u, v), x = u / plain, y = v / plain;
    vf lumps = texture2(&s->lumps, u * LUMP_FREQUENCY, v * LUMP_FREQUENCY);
    vf rays = texture3(&s->rays, x * RAYS_AROUND + u * RAYS_OUTWARD,
                       y * RAYS_AROUND + v * RAYS_OUTWARD, plain * RAYS_OUTWARD);
    /* A tight waist turns the ring into a pair of wings. */
    vf r = length_of(u, v * s->stretch) * (1.0F + s->pinch * (y * y + 2.0F * squared(y * y)));
    r += (LUMP_DENT * lumps + RAY_DENT * rays) * vf_sqrt(plain);
    vf mottle = vf_exp2(RAY_STOPS * rays + LUMP_STOPS * lumps);
    vf waist = POLE_BRIGHTNESS + WAIST_GAIN * y * y;

    vf filling = (FILLING + FILLING_RISE * r * r * r) * fade_out(FILLING_EDGE, r) +
                 DWARF_GLOW * decay(plain * DWARF_FALLOFF) + shell_light(FOLD, r, lumps);
    vf outer = shell_light(WALL, r, lumps) * waist + shell_light(PETALS, r, lumps) +
               bell(r - HALO_RADIUS, HALO_WIDTH) * HALO_BRIGHTNESS * mottle;
    vrgb light = vrgb_tinted(s->inner, filling * (SMOOTH_FILLING + MOTTLED_FILLING * mottle));
    vrgb_add_tinted(&light, s->middle, shell_light(MIDDLE, r, lumps) * mottle * waist);
    vrgb_add_tinted(&light, s->outer, outer * mottle);
    vrgb_add_tinted(&light, HOT_STAR, point_light(plain, DWARF_RADIUS, s->pixel));
    return vrgba_scale(glow_over_shadow(light, 0.5F * fade_out(SHELL_SHADOW_EDGE, r)),
                       fade_out(SHELL_EDGE, plain));
}

static const double BIPOLAR_CHANCE = 0.45;
static const interval RING_STRETCH = {1.05, 1.3}, RING_PINCH = {0, 0.06}, WING_STRETCH = {0.7, 0.9},
                      WING_PINCH = {0.9, 1.6};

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
    s.stretch = random_in(rng, winged ? WING_STRETCH : RING_STRETCH);
    s.pinch = random_in(rng, winged ? WING_PINCH : RING_PINCH);
    const ws_rgb *scheme = colours[ws_rng_below(rng, WS_COUNT(colours))];
    s.inner = scheme[0];
    s.middle = scheme[1];
    s.outer = scheme[2];
    texture_make(rng, (texture_style){.octaves = 5, .gain = 0.6F}, &s.lumps);
    texture_make(rng, (texture_style){.octaves = 4, .gain = 0.7F, .solid = true}, &s.rays);
    rasterise_sprite(&sprite->at, shade_shell, &s, block);
}
