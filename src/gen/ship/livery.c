/* A faction's colours are places on one cosine palette. */
#include "gen/ship/livery.h"

#include <worldseed/seed.h>

#include "core/colour.h"

/* Red, orange, yellow, green, cyan, blue, violet and pink. */
static const ws_cosine_palette WHEEL = {
    {0.52F, 0.47F, 0.47F}, {0.52F, 0.30F, 0.46F}, {1, 1, 1}, {0, 0.70F, 0.42F}};

/* By twelfths of the wheel: reds, golds and blues suit a hull best. */
static const double hue_weights[] = {3, 3, 2, 1.2, 1.2, 1.5, 2.5, 2, 1.2, 0.6, 0.7, 1.8};

static const ws_rgb WHITE = {1, 1, 1}, SKY_BLUE = {0.4F, 0.6F, 1};

typedef enum scheme {
    PALE,
    STEEL,
    DARK,
    PAINTED,
    SAND,
    COPPER,
    OLIVE,
    WINE,
    NAVY,
    TEAL,
    SCHEME_COUNT
} scheme;

/* A coloured hull goes only under a trim that stands out from it: a cool one, then a warm. */
static const double scheme_weights[2][SCHEME_COUNT] = {
    {2.5, 1, 1, 2, 1.2, [COPPER] = 0.6, [WINE] = 0.5},
    {2.5, 1.2, 1.8, 2.2, 0.8, [OLIVE] = 0.9, [NAVY] = 1.2, [TEAL] = 0.9}};

static ws_rgb brightened(ws_rgb colour, float peak)
{
    return ws_rgb_scale(colour, peak / ws_rgb_peak(colour));
}

/* Shadowed plating and the frame take little of the faction's colour, so that they stay dark. */
static const float MOST_SHADE_TINT = 0.16F, FRAME_TINT = 0.05F;

static void choose_plating(scheme kind, ws_rgb primary, ws_rgb paints[WS_PAINT_COUNT])
{
    static const struct {
        uint32_t hull, light, shade;
        float tint;
    } platings[SCHEME_COUNT] = {
        [PALE] = {0xc8ccd4, 0xe8e7e2, 0x8e97a8, 0.03F},
        [STEEL] = {0x9aa5b4, 0xc9d1da, 0x667084, 0.08F},
        [DARK] = {0x5c6476, 0x828a9c, 0x434858, 0.06F},
        [PAINTED] = {0x70747e, 0xc4c4c8, 0x484a58, 0.66F},
        [SAND] = {0xcfbf9f, 0xeee3c8, 0x93846f, 0.04F},
        [COPPER] = {0x9c7052, 0xcfae8a, 0x66493c, 0},
        [OLIVE] = {0x7b8558, 0xaab184, 0x535c44, 0},
        [WINE] = {0x8c4560, 0xc08496, 0x5c3448, 0},
        [NAVY] = {0x465c96, 0x7f95c6, 0x353f68, 0},
        [TEAL] = {0x3f8588, 0x86bcb6, 0x315a64, 0},
    };
    float tint = platings[kind].tint;
    paints[WS_PAINT_HULL] = ws_rgb_mix(ws_rgb_from_hex(platings[kind].hull), primary, tint);
    paints[WS_PAINT_LIGHT] = ws_rgb_mix(ws_rgb_from_hex(platings[kind].light), primary, tint);
    paints[WS_PAINT_SHADE] =
        ws_rgb_mix(ws_rgb_from_hex(platings[kind].shade), primary, ws_minf(tint, MOST_SHADE_TINT));
    paints[WS_PAINT_FRAME] =
        ws_rgb_mix(ws_rgb_from_hex(kind == DARK ? 0x262834 : 0x383d4c), primary, FRAME_TINT);
    paints[WS_PAINT_METAL] = ws_rgb_from_hex(kind == DARK ? 0x9ba1ad : 0x6c7280);
    paints[WS_PAINT_PRIMARY] = kind == PAINTED ? ws_rgb_from_hex(0xe4e2dc) : primary;
}

/* The secondary hue lies about opposite the primary, in turns of the wheel. */
static const double LEAST_HUES_APART = 0.35, MOST_HUES_APART = 0.65;
/* The brightest channel of each. */
static const float PRIMARY_PEAK = 0.9F, SECONDARY_PEAK = 0.8F;
/* How much red counts against a colour's blueness, and how far a pure blue is lightened. */
static const float RED_AGAINST_BLUE = 0.6F, BLUE_LIGHTENING = 0.7F;
/* How far each paint is mixed towards its second colour. */
static const float SECONDARY_MUTING = 0.8F, SOLAR_TINT = 0.1F, CARGO_FADING = 0.2F,
                   PALE_CARGO_FADING = 0.85F, DARK_CARGO_FADING = 0.7F, LAMP_WHITENESS = 0.15F,
                   FLAME_CORE_WHITENESS = 0.7F;

/* Returns the faction's own colour. */
static ws_rgb choose_paints(uint64_t faction, ws_rgb paints[WS_PAINT_COUNT])
{
    static const uint32_t glows[] = {0x35c8ff, 0x3d8bff, 0xff8a24, 0x2ff0c8,
                                     0xff5a36, 0xc45cff, 0xffb52e, 0x49dcff};
    ws_rng rng = ws_rng_make(ws_seed_child(faction, "livery"));
    double hue = ws_rng_weighted(&rng, hue_weights, WS_COUNT(hue_weights));
    hue = (hue + ws_rng_unit(&rng)) / WS_COUNT(hue_weights);
    double apart = ws_rng_range(&rng, LEAST_HUES_APART, MOST_HUES_APART);
    ws_rgb glow = ws_rgb_from_hex(glows[ws_rng_below(&rng, WS_COUNT(glows))]);

    /* Pure blues look darker than other hues, so they are lightened. */
    ws_rgb primary = brightened(ws_cosine_colour(&WHEEL, hue), PRIMARY_PEAK);
    primary = ws_rgb_mix(primary, SKY_BLUE,
                         ws_maxf(primary.b - primary.g - primary.r * RED_AGAINST_BLUE, 0) *
                             BLUE_LIGHTENING);
    bool warm = primary.r > primary.b;
    choose_plating((scheme)ws_rng_weighted(&rng, scheme_weights[warm], SCHEME_COUNT), primary,
                   paints);
    paints[WS_PAINT_SECONDARY] =
        ws_rgb_mix(brightened(ws_cosine_colour(&WHEEL, hue + apart), SECONDARY_PEAK),
                   ws_rgb_from_hex(warm ? 0x56688c : 0xffb23d), SECONDARY_MUTING);
    paints[WS_PAINT_GLASS] = ws_rgb_from_hex(warm ? 0x38d4ff : 0xffb02e);
    paints[WS_PAINT_SOLAR] = ws_rgb_mix(ws_rgb_from_hex(0x2450a8), primary, SOLAR_TINT);
    paints[WS_PAINT_CARGO] = ws_rgb_mix(primary, ws_rgb_from_hex(0x707480), CARGO_FADING);
    paints[WS_PAINT_CARGO + 1] = ws_rgb_from_hex(warm ? 0x4a7ea0 : 0xdc8a3a);
    paints[WS_PAINT_CARGO + 2] = ws_rgb_mix(primary, ws_rgb_from_hex(0xd8d4c8), PALE_CARGO_FADING);
    paints[WS_PAINT_CARGO + 3] = ws_rgb_mix(primary, ws_rgb_from_hex(0x50586c), DARK_CARGO_FADING);
    paints[WS_PAINT_WINDOW] = ws_rgb_from_hex(warm ? 0xa8ecff : 0xffdf8e);
    paints[WS_PAINT_LAMP] = ws_rgb_mix(glow, WHITE, LAMP_WHITENESS);
    paints[WS_PAINT_GLOW] = glow;
    paints[WS_PAINT_GLOW_CORE] = ws_rgb_mix(glow, WHITE, FLAME_CORE_WHITENESS);
    return primary;
}

double ws_ship_faction_hue(uint64_t faction)
{
    ws_rng rng = ws_rng_make(ws_seed_child(faction, "livery"));
    return ws_rng_unit(&rng);
}

ws_ship_livery ws_ship_faction_livery(uint64_t faction)
{
    ws_rgb paints[WS_PAINT_COUNT];
    ws_rgb primary = choose_paints(faction, paints);
    return (ws_ship_livery){ws_rgb_to_hex(primary), ws_rgb_to_hex(paints[WS_PAINT_SECONDARY]),
                            ws_rgb_to_hex(paints[WS_PAINT_HULL]),
                            ws_rgb_to_hex(paints[WS_PAINT_GLOW])};
}

void ws_livery_apply(uint64_t faction, ws_voxels *voxels)
{
    ws_rgb paints[WS_PAINT_COUNT];
    choose_paints(faction, paints);
    for (int i = WS_PAINT_HULL; i < WS_PAINT_COUNT; i++) {
        voxels->palette[i] = ws_rgb_opaque(paints[i]);
        voxels->emissive[i] = i >= WS_PAINT_WINDOW;
    }
}
