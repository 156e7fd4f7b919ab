/* A comet, with a straight blue tail of ions and a curved pale one of dust. */
#include "render/sky/landmarks/landmark.simd.h"

typedef struct comet {
    float pixel, curve;
    ws_rgb dust;
    ws_noise_field strands;
} comet;

static const float HEAD = -0.72F; /* Along the sprite, which runs from -1 to 1. */
static const ws_rgb ION_COLOUR = {0.2F, 0.5F, 1}, COMA_COLOUR = {0.35F, 1, 0.8F};

/* A tail that opens from the head by spread for each unit of length. aside is from its middle. */
static vf tail(const comet *c, vf behind, vf aside, float spread, float ragged)
{
    vf along = positive(behind), width = 0.012F + spread * (0.3F * vf_sqrt(along) + 0.7F * along);
    vf across = aside / width;
    vf strands = texture2(&c->strands, across * 1.3F + spread * 50, along * 0.9F);
    return decay(squared(across) + along * 0.9F - strands * ragged * vf_sqrt(along)) *
           vf_smoothstep(-0.03F, 0.03F, behind) * (0.06F / (0.02F + width));
}

/* The dust tail is broad and smooth, and the ion tail narrow and stranded. */
static const float DUST_SPREAD = 0.12F, DUST_RAGGEDNESS = 1.6F, ION_SPREAD = 0.04F,
                   ION_RAGGEDNESS = 4.5F, TAIL_LENGTH = 1.65F;
static const float COMA_FALLOFF = 26.0F, COMA_BRIGHTNESS = 1.6F, NUCLEUS_RADIUS = 0.014F;

static vrgba shade(const void *subject, vf u, vf v)
{
    const comet *c = subject;
    vf behind = u - HEAD, away = length_of(behind, v);
    vf rim = 1.0F - vf_smoothstep(0.8F, 1, length_of(u, v));
    vf fading = 1.0F - vf_smoothstep(0.3F, TAIL_LENGTH, away);
    vf dust =
        tail(c, behind, v - c->curve * behind * (0.35F + behind), DUST_SPREAD, DUST_RAGGEDNESS) *
        fading;
    vf ions = tail(c, behind, v + 0.25F * c->curve * behind, ION_SPREAD, ION_RAGGEDNESS) * fading;
    vrgb light = vrgb_add(vrgb_tinted(c->dust, dust * 1.5F), vrgb_tinted(ION_COLOUR, ions * 1.5F));
    light = vrgb_add(light, vrgb_tinted(COMA_COLOUR, decay(away * COMA_FALLOFF) * COMA_BRIGHTNESS));
    light = vrgb_add(light, vrgb_tinted((ws_rgb){1, 1, 1},
                                        point_light(away, NUCLEUS_RADIUS, c->pixel) * fading));
    return vrgba_scale(glow_over_shadow(light, tone_map(2.0F * (dust + ions)) * 0.5F), rim);
}

void WS_KERNEL(ws_sky_draw_comet)(const ws_sky_landmark_sprite *sprite, ws_rng *rng,
                                  ws_sky_block *block)
{
    comet c;
    c.pixel = sprite->at.pixel;
    c.curve = random_between(rng, 0.1, 0.2);
    c.curve *= ws_rng_chance(rng, 0.5) ? 1 : -1;
    c.dust = ws_rgb_mix((ws_rgb){1, 0.82F, 0.58F}, (ws_rgb){0.95F, 0.92F, 0.9F},
                        random_between(rng, 0, 1));
    texture_make(rng, 3, 0.6F, false, &c.strands);
    rasterise_sprite(&sprite->at, shade, &c, block);
}
