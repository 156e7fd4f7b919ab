/* A comet, with a straight blue tail of ions and a curved pale one of dust. */
#include "render/sky/landmarks/landmark.simd.h"

typedef struct comet {
    float pixel, curve;
    ws_rgb dust;
    ws_noise_field strands;
} comet;

static const float HEAD = -0.72F; /* Along the sprite, which runs from -1 to 1. */
static const ws_rgb ION_COLOUR = {0.2F, 0.5F, 1}, COMA_COLOUR = {0.35F, 1, 0.8F};

/* A tail flares as a parabola near the head, then as a cone. The wider it is, the fainter. */
static const float TAIL_ROOT_WIDTH = 0.012F, TAIL_FLARE = 0.3F, TAIL_CONE = 0.7F,
                   TAIL_FALLOFF = 0.9F, TAIL_LIGHT = 0.06F, TAIL_SOFTENING = 0.02F;
static const float STRANDS_ACROSS = 1.3F, STRANDS_ALONG = 0.9F;
static const interval TAIL_START = {-0.03, 0.03};

/* A tail that opens from the head by spread for each unit of length. aside is from its middle. */
static vf tail(const comet *c, vf behind, vf aside, float spread, float ragged)
{
    vf along = positive(behind),
       width = TAIL_ROOT_WIDTH + spread * (TAIL_FLARE * vf_sqrt(along) + TAIL_CONE * along);
    vf across = aside / width;
    vf strands =
        texture2(&c->strands, across * STRANDS_ACROSS + spread * 50, along * STRANDS_ALONG);
    return decay(squared(across) + along * TAIL_FALLOFF - strands * ragged * vf_sqrt(along)) *
           fade_in(TAIL_START, behind) * (TAIL_LIGHT / (TAIL_SOFTENING + width));
}

/* The dust tail is broad and smooth, and the ion tail narrow and stranded. */
static const float DUST_SPREAD = 0.12F, DUST_RAGGEDNESS = 1.6F, ION_SPREAD = 0.04F,
                   ION_RAGGEDNESS = 4.5F;
static const float COMA_FALLOFF = 26.0F, COMA_BRIGHTNESS = 1.6F, NUCLEUS_RADIUS = 0.014F;

/* Dust lags along the orbit, and the ions lean slightly the other way. */
static const float DUST_LEAN = 0.35F, ION_LEAN = 0.25F, TAIL_BRIGHTNESS = 1.5F;
static const interval SPRITE_EDGE = {0.8, 1}, TAIL_END = {0.3, 1.65};

static vrgba shade(const void *subject, vf u, vf v)
{
    const comet *c = subject;
    vf behind = u - HEAD, away = length_of(behind, v);
    vf rim = fade_out(SPRITE_EDGE, length_of(u, v));
    vf fading = fade_out(TAIL_END, away);
    vf dust = tail(c, behind, v - c->curve * behind * (DUST_LEAN + behind), DUST_SPREAD,
                   DUST_RAGGEDNESS) *
              fading;
    vf ions =
        tail(c, behind, v + ION_LEAN * c->curve * behind, ION_SPREAD, ION_RAGGEDNESS) * fading;
    vrgb light = vrgb_add(vrgb_tinted(c->dust, dust * TAIL_BRIGHTNESS),
                          vrgb_tinted(ION_COLOUR, ions * TAIL_BRIGHTNESS));
    vrgb_add_tinted(&light, COMA_COLOUR, decay(away * COMA_FALLOFF) * COMA_BRIGHTNESS);
    vrgb_add_tinted(&light, (ws_rgb){1, 1, 1},
                    point_light(away, NUCLEUS_RADIUS, c->pixel) * fading);
    return vrgba_scale(glow_over_shadow(light, tone_map(2.0F * (dust + ions)) * 0.5F), rim);
}

static const interval CURVE = {0.1, 0.2};
static const ws_rgb GOLD_DUST = {1, 0.82F, 0.58F}, WHITE_DUST = {0.95F, 0.92F, 0.9F};

void WS_KERNEL(ws_sky_draw_comet)(const ws_sky_landmark_sprite *sprite, ws_rng *rng,
                                  ws_sky_block *block)
{
    comet c;
    c.pixel = sprite->at.pixel;
    c.curve = random_in(rng, CURVE);
    c.curve *= random_sign(rng);
    c.dust = ws_rgb_mix(GOLD_DUST, WHITE_DUST, (float)ws_rng_unit(rng));
    texture_make(rng, (texture_style){.octaves = 3, .gain = 0.6F}, &c.strands);
    rasterise_sprite(&sprite->at, shade, &c, block);
}
