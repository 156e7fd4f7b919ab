/* A giant's belts, zones and storms. */
#include "render/planet/style.h"

/* The bands from dark to bright, then the poles, the great storm and the air. */
typedef uint32_t scheme[WS_BAND_COLOURS + 3];

static const scheme cool_giants[] = {
    {0x5c3828, 0xa86440, 0xd0a478, 0xe8d8bc, 0xf8f4e8, 0x6c7484, 0xbc5c38, 0xe8d0b0},
    {0x8c6c40, 0xc09c60, 0xdcc088, 0xecdcb0, 0xf8f0d8, 0x7c8c8c, 0xf8ecd0, 0xf0dca8},
    {0x4c2c30, 0x944c44, 0xcc8868, 0xe8c0a0, 0xf8e8d8, 0x5c5068, 0xe8a050, 0xf0b8a0},
    {0x3c4850, 0x708484, 0xb8b498, 0xe0d8b8, 0xf4f4e4, 0x485c74, 0xc87848, 0xc8dcd8},
    {0x44344c, 0x806078, 0xbc98a0, 0xe4ccc0, 0xf8f0e8, 0x505470, 0xc06858, 0xdcc0e0},
};
/* Water clouds, then none at all, then glowing silicates, as a giant warms. */
static const scheme mild_giants[] = {
    {0x486890, 0x88a8c8, 0xc8d4dc, 0xe8e8e4, 0xfcfcf8, 0x6c84a4, 0xd8a878, 0xb0d0ff},
    {0x6c6850, 0xa8a078, 0xd4cca8, 0xece8d4, 0xfcfcf4, 0x74888c, 0xc88858, 0xe0e8d8},
};
static const scheme warm_giants[] = {
    {0x101c50, 0x1c3c8c, 0x3868b8, 0x70a0d8, 0xc0dcf0, 0x182450, 0xe0ecf8, 0x5888ff},
};
static const scheme hot_giants[] = {
    {0x180c14, 0x4c1820, 0x983020, 0xdc7030, 0xf8c870, 0x241424, 0xffe0a0, 0xff7040},
    {0x140c20, 0x381c44, 0x80305c, 0xcc6060, 0xf8b888, 0x1c1430, 0xffd8a8, 0xf06880},
};
static const scheme ice_giants[] = {
    {0x1c348c, 0x2c54bc, 0x447cdc, 0x74a8ec, 0xd8ecfc, 0x24449c, 0x14246c, 0x6ca0ff},
    {0x3c8c9c, 0x60b0bc, 0x8cd0d4, 0xb4e4e4, 0xe8f8f8, 0xc0e4e0, 0xf0fcfc, 0x98e8f0},
    {0x1c5478, 0x2c7ca4, 0x50a8c4, 0x8cd0dc, 0xe0f4f8, 0x2c6488, 0x143c64, 0x70c8f0},
    {0x303480, 0x4c5cb4, 0x788cd8, 0xa8bcec, 0xe8ecfc, 0x4c4c94, 0x24245c, 0x98a8ff},
};

#define ONE_OF(schemes, rng) (schemes)[ws_rng_below(rng, WS_COUNT(schemes))]

static const uint32_t *choose_scheme(const ws_planet_params *traits, ws_rng *rng)
{
    if (traits->temperature_k > 850)
        return ONE_OF(hot_giants, rng);
    if (traits->type == WS_PLANET_ICE_GIANT)
        return ONE_OF(ice_giants, rng);
    if (traits->temperature_k > 380)
        return ONE_OF(warm_giants, rng);
    return traits->temperature_k > 220 ? ONE_OF(mild_giants, rng) : ONE_OF(cool_giants, rng);
}

/* What sets the two kinds of giant apart. The last three scale the bands' waves and eddies. */
typedef struct giant_kind {
    int32_t most_storms;
    float haze;
    double frequency, amplitude, turbulence;
} giant_kind;

static const giant_kind GAS = {.most_storms = WS_MAX_STORMS,
                               .haze = 0.4F,
                               .frequency = 1,
                               .amplitude = 0.2,
                               .turbulence = 1},
                        ICE = {.most_storms = 6,
                               .haze = 0.7F,
                               .frequency = 0.5,
                               .amplitude = 0.13,
                               .turbulence = 0.55};
static const double WAVE_GAIN = 0.7;
static const float STORM_OPACITY = 0.88F;

/* The first is the great storm, near longitude 0. The rest are white ovals. */
static void place_storms(ws_planet_style *style, ws_rng *rng, const giant_kind *kind)
{
    style->storm_count = ws_rng_between(rng, 4, kind->most_storms);
    double string_latitude = ws_rng_range(rng, 30, 48), side = ws_rng_chance(rng, 0.5) ? 1 : -1;
    for (int32_t i = 0; i < style->storm_count; i++) {
        double latitude = i == 0 ? ws_rng_range(rng, 10, 30) * -side : ws_rng_range(rng, -2, 2);
        double longitude = ws_rng_range(rng, -30, 15) + 360.0 * i / style->storm_count;
        if (i > 0)
            latitude += i % 3 ? string_latitude * side : (8 - string_latitude) * side;
        ws_storm *storm = &style->storms[i];
        *storm = ws_storm_at(latitude, longitude);
        storm->breadth =
            (float)(i == 0 ? ws_rng_range(rng, 0.07, 0.25) : ws_rng_range(rng, 0.045, 0.085));
        storm->length = storm->breadth * (float)ws_rng_range(rng, 1.4, 1.9);
        storm->twist = (float)ws_rng_range(rng, 0.7, 1.1) * (latitude < 0 ? 1.0F : -1.0F);
        storm->strength = STORM_OPACITY;
        storm->colour = i == 0 ? style->bands.accent : style->bands.colours[WS_BAND_COLOURS - 1];
    }
}

void ws_planet_style_choose_bands(ws_planet_style *style, ws_rng *rng)
{
    const ws_planet_params *traits = &style->planet->traits;
    const uint32_t *colours = choose_scheme(traits, rng);
    const giant_kind *kind = traits->type == WS_PLANET_ICE_GIANT ? &ICE : &GAS;
    ws_bands *bands = &style->bands;
    for (int i = 0; i < WS_BAND_COLOURS; i++)
        bands->colours[i] = ws_rgb_from_hex(colours[i]);
    bands->pole = ws_rgb_from_hex(colours[WS_BAND_COLOURS]);
    bands->accent = ws_rgb_from_hex(colours[WS_BAND_COLOURS + 1]);
    style->air = ws_rgb_from_hex(colours[WS_BAND_COLOURS + 2]);
    style->haze = kind->haze;

    double frequency = ws_rng_range(rng, 1.3, 3.2) * kind->frequency, amplitude = kind->amplitude;
    for (int i = 0; i < WS_BAND_WAVES; i++) {
        bands->frequency[i] = (float)frequency;
        bands->phase[i] = (float)ws_rng_unit(rng);
        bands->amplitude[i] = (float)amplitude;
        frequency *= ws_rng_range(rng, 1.45, 1.95);
        amplitude *= WAVE_GAIN;
    }
    bands->turbulence = (float)(ws_rng_range(rng, 0.6, 1.1) * kind->turbulence);
    place_storms(style, rng, kind);
}
