/* Each type of planet has a few colour schemes, and a planet blends two neighbouring ones. */
#include "render/planet/style.h"

/* In the order of ws_swatch, then the air and the clouds. */
typedef uint32_t scheme[WS_SWATCH_COUNT + 2];

// clang-format off
static const scheme living[] = {
    {0x0c2550, 0x17508a, 0x3fa9b8, 0xe3c993, 0xc48a55, 0x99805f, 0x7d7064, 0xaaa562, 0x6f9444,
     0x2c4d36, 0x38682f, 0x1f5a2a, 0x857f63, 0xe8edf2, 0xccdeec, 0x4c84b0, 0x5c9cff, 0xffffff},
    {0x0a2a4c, 0x135a84, 0x46b4b0, 0xdfc08a, 0xb9724a, 0x8f7558, 0x77695f, 0xb3a35a, 0x7d9a40,
     0x2f4f3a, 0x416b2c, 0x265c26, 0x8a7d62, 0xe8edf2, 0xccdeec, 0x4c84b0, 0x62a8ff, 0xffffff},
    {0x0f2256, 0x1b4c92, 0x45a4c4, 0xe6d3a6, 0xc99a62, 0x94826a, 0x7a736c, 0x9fa468, 0x62924c,
     0x28493a, 0x2f6538, 0x1a5533, 0x7d7e68, 0xe8edf2, 0xccdeec, 0x4c84b0, 0x5890ff, 0xffffff},
};
static const scheme arid[] = {
    {0x113a56, 0x1d6c84, 0x58b8ac, 0xe8c48a, 0xc47c46, 0x94603e, 0x6e4c3a, 0xb39c5c, 0x8a9248,
     0x4a5a3a, 0x5a7036, 0x466a30, 0xa08468, 0xf6f0e8, 0xd8dcdc, 0x7c98a4, 0xe8b890, 0xfff4e4},
    {0x14344e, 0x22607a, 0x62aca4, 0xdc9c64, 0xb45a32, 0x7c4630, 0x5a3c32, 0xa88850, 0x868844,
     0x4a5638, 0x5c6a34, 0x4a6430, 0x9a7458, 0xf8eee4, 0xdcd4cc, 0x8c8890, 0xf0a078, 0xffecdc},
    {0x0f3c58, 0x1a7890, 0x66c8c0, 0xeedcb0, 0xd0a468, 0xa08058, 0x7a6450, 0xb8a868, 0x8c9a50,
     0x4a5e40, 0x5a783c, 0x447034, 0xa89478, 0xf8f4ec, 0xd8e0e0, 0x7c98a4, 0xa8c4e8, 0xfffaf0},
};
static const scheme frozen[] = {
    {0x0e2c4c, 0x1c567c, 0x4c9cb4, 0xb4b0a8, 0x94887c, 0x74747a, 0x4e5868, 0x8c9078, 0x6c8464,
     0x34504a, 0x3c5c48, 0x305840, 0x7c8488, 0xe8f0f8, 0x6ca8d4, 0x2c64a0, 0x8cc0ff, 0xffffff},
    {0x0c3444, 0x186070, 0x48a8ac, 0xb8aca0, 0xa08470, 0x7c6c64, 0x6a5650, 0x8c9078, 0x6c8464,
     0x34504a, 0x3c5c48, 0x305840, 0x88807c, 0xecf0f0, 0x78b8c4, 0x98583c, 0x98d4f0, 0xffffff},
    {0x183040, 0x285868, 0x60a0a8, 0xc0a888, 0xa87850, 0x80644c, 0x74523c, 0x988c70, 0x78805c,
     0x3c5044, 0x445c44, 0x38583c, 0x948470, 0xf4f0e6, 0xc8b898, 0x8c3c1c, 0xc8d4e4, 0xffffff},
    {0x201c48, 0x38447c, 0x7088b8, 0xc0a8a8, 0xa07878, 0x786470, 0x5c4458, 0x90887c, 0x708068,
     0x384c50, 0x40584c, 0x345444, 0x887c84, 0xf6ecec, 0xb898b4, 0x5c3064, 0xc0b0f4, 0xffffff},
    {0x081c44, 0x104078, 0x3888c0, 0xa8acb4, 0x80889c, 0x606c80, 0x3c4864, 0x84907c, 0x648468,
     0x304c4c, 0x385848, 0x2c5440, 0x748090, 0xe4f0fc, 0x3874b8, 0xd8f0ff, 0x78b0ff, 0xffffff},
};
static const scheme molten[] = {
    {0x3a0c06, 0xe0420a, 0xffd45c, 0x4c403c, 0x54342a, 0x2c2628, 0x5e5654, 0, 0,
     0, 0, 0, 0, 0, 0, 0, 0xff6a30, 0x50443e},
    {0x2c0808, 0xd8300c, 0xffbc48, 0x443c40, 0x5a4630, 0x242226, 0x686060, 0, 0,
     0, 0, 0, 0, 0, 0, 0, 0xff5424, 0x484040},
};
static const scheme airless[] = {
    {0x28344a, 0x3c5068, 0x6c8498, 0xb0aca6, 0x9a948c, 0x5c5c60, 0xbcb8b2, 0, 0,
     0, 0, 0, 0, 0xf0f0f0, 0xc4d0dc, 0x647488, 0xb0b8c8, 0xffffff},
    {0x28344a, 0x3c5068, 0x6c8498, 0xb8a48c, 0xa08468, 0x5e544e, 0xc0b4a4, 0, 0,
     0, 0, 0, 0, 0xf0ece8, 0xc4d0dc, 0x647488, 0xc8b8a8, 0xffffff},
    {0x28344a, 0x3c5068, 0x6c8498, 0xc08c68, 0xa46444, 0x5c443c, 0xb89478, 0, 0,
     0, 0, 0, 0, 0xf4ece4, 0xd0ccc8, 0x846858, 0xe0a888, 0xfff0e0},
    {0x28344a, 0x3c5068, 0x6c8498, 0x9ca0a8, 0x848894, 0x484c58, 0xb4b8c0, 0, 0,
     0, 0, 0, 0, 0xf0f4f8, 0xc4d0dc, 0x647488, 0xa8b8d0, 0xffffff},
};
static const scheme poisoned[] = {
    {0x1c3c1c, 0x4c7c1c, 0xb4d43c, 0xd4bc5c, 0xb07834, 0x74583c, 0x584444, 0x947048, 0x7c4c54,
     0x3c2c48, 0x54305c, 0x44204c, 0x80745c, 0xf0e8a8, 0xd8dc98, 0x7c8c30, 0xc4dc50, 0xf0eca8},
    {0x0c3834, 0x147864, 0x60dca0, 0xc8a468, 0xa45c34, 0x644438, 0x4c3c40, 0xa87038, 0xa0502c,
     0x4c2428, 0x742c24, 0x601c24, 0x7c6c58, 0xe8e4b8, 0xb8d8b0, 0x3c8860, 0x88e098, 0xdcf0b8},
    {0x5c3008, 0xb87410, 0xf0d848, 0xa898a0, 0x846078, 0x544458, 0x443c4c, 0x6c7068, 0x486860,
     0x203c44, 0x244c50, 0x183c48, 0x706878, 0xece4c0, 0xe0d498, 0x8c7428, 0xe8c850, 0xf8e4a0},
};
// clang-format on

static const struct {
    const scheme *schemes;
    int32_t count;
    float cloud_cover;
} families[WS_PLANET_TYPE_COUNT] = {
    [WS_PLANET_TEMPERATE] = {living, WS_COUNT(living), 0.5F},
    [WS_PLANET_OCEAN] = {living, WS_COUNT(living), 0.58F},
    [WS_PLANET_DESERT] = {arid, WS_COUNT(arid), 0.3F},
    [WS_PLANET_ICE] = {frozen, WS_COUNT(frozen), 0.36F},
    [WS_PLANET_LAVA] = {molten, WS_COUNT(molten), 0.36F},
    [WS_PLANET_BARREN] = {airless, WS_COUNT(airless), 0.1F},
    [WS_PLANET_TOXIC] = {poisoned, WS_COUNT(poisoned), 0.56F},
};

ws_storm ws_storm_at(double latitude, double longitude)
{
    ws_vec3 centre = ws_sphere_from_degrees(latitude, longitude), east = ws_sphere_east(centre);
    return (ws_storm){ws_site_from(centre), ws_site_from(east),
                      ws_site_from(ws_vec3_cross(centre, east))};
}

/* A hurricane is smaller, rounder and denser than a storm of the middle latitudes. */
static const double HURRICANE_SCALE = 0.45;
static const float HURRICANE_STRENGTH = 0.6F, CYCLONE_STRENGTH = 0.16F, CYCLONE_ELONGATION = 1.25F;

/* Cyclones turn anticlockwise in the north, and clockwise in the south. */
static void place_cyclones(ws_planet_style *style, ws_rng *rng)
{
    style->storm_count = WS_MAX_STORMS;
    double longitude = ws_rng_range(rng, 0, 360);
    for (int32_t i = 0; i < WS_MAX_STORMS; i++) {
        bool hurricane = i % 6 >= 4;
        double side = i % 2 ? -1 : 1;
        double latitude = hurricane ? ws_rng_range(rng, 12, 26) : ws_rng_range(rng, 36, 62);
        longitude += ws_rng_range(rng, 20, 40);
        ws_storm *storm = &style->storms[i];
        *storm = ws_storm_at(latitude * side, longitude + (i % 2) * 100);
        storm->breadth = (float)(ws_rng_range(rng, 0.22, 0.36) * (hurricane ? HURRICANE_SCALE : 1));
        storm->length = storm->breadth * (hurricane ? 1 : CYCLONE_ELONGATION);
        storm->twist = (float)(ws_rng_range(rng, 0.45, 0.75) * side);
        storm->strength = hurricane ? HURRICANE_STRENGTH : CYCLONE_STRENGTH;
    }
}

/* Haze grows with the fourth root of the pressure. */
static const double HAZE_AT_ONE_BAR = 0.62, MOST_HAZE = 1.1;

static void choose_ground(ws_planet_style *style, ws_rng *rng)
{
    const ws_planet_params *traits = &style->planet->traits;
    int32_t count = families[traits->type].count, first = ws_rng_below(rng, count);
    const uint32_t *a = families[traits->type].schemes[first];
    const uint32_t *b = families[traits->type].schemes[(first + 1) % count];
    /* These types' schemes are so unlike that an even blend would be grey. */
    bool motley = traits->type == WS_PLANET_TOXIC || traits->type == WS_PLANET_ICE;
    float blend = (float)ws_rng_range(rng, 0, motley ? 0.12 : 0.5);
    ws_rgb colours[WS_SWATCH_COUNT + 2];
    for (int i = 0; i < WS_SWATCH_COUNT + 2; i++)
        colours[i] = ws_rgb_mix(ws_rgb_from_hex(a[i]), ws_rgb_from_hex(b[i]), blend);
    for (int i = 0; i < WS_SWATCH_COUNT; i++)
        style->swatches[i] = colours[i];
    style->air = colours[WS_SWATCH_COUNT];
    style->cloud = colours[WS_SWATCH_COUNT + 1];

    style->habitat = style->planet->atlas->habitat;
    style->ejecta_glare = traits->type == WS_PLANET_BARREN ? 0.2F : 0;
    style->molten = traits->type == WS_PLANET_LAVA;
    style->sea_ice_k = ws_planet_sea_ice_k(traits);
    if (ws_planet_has_weather(traits)) {
        style->haze =
            (float)ws_min(HAZE_AT_ONE_BAR * ws_pow(traits->pressure_bar, 0.25), MOST_HAZE);
        style->cloud_cover = families[traits->type].cloud_cover * ws_minf(style->haze * 2, 1);
    }
    if (traits->population > 0)
        style->lights = (float)(ws_smoothstep(5, 10.3, ws_log(traits->population) / ws_log(10)) *
                                ws_smoothstep(1, 7, traits->tech_level));
    place_cyclones(style, rng);
}

static void choose_noise_basis(uint64_t seed, ws_noise_basis *out)
{
    ws_rng rng = ws_rng_make(seed);
    ws_vec3 axes[3] = {ws_sphere_random(&rng)};
    axes[1] = ws_vec3_unit(ws_vec3_cross(axes[0], ws_sphere_random(&rng)));
    axes[2] = ws_vec3_cross(axes[0], axes[1]);
    for (int i = 0; i < 3; i++)
        ws_vec3_store(out->turn[i], axes[i]);
    out->seed = (uint32_t)ws_rng_next(&rng);
}

void ws_planet_style_choose(const ws_planet *planet, ws_planet_style *out)
{
    uint64_t seed = ws_seed_child(planet->traits.seed, "looks");
    *out = (ws_planet_style){.planet = planet, .seed = seed};
    for (int32_t n = 0; n < WS_EDDY_LATTICES; n++)
        choose_noise_basis(ws_seed_nth(seed, n + 1), &out->eddies[n]);
    ws_noise_lattices_make(ws_seed_child(seed, "spots"), 7, out->spots);
    ws_noise_lattices_make(ws_seed_child(seed, "lines"), 5, out->lines);
    ws_rng rng = ws_rng_make(seed);
    if (ws_planet_is_giant(&planet->traits))
        ws_planet_style_choose_bands(out, &rng);
    else
        choose_ground(out, &rng);
}

/* Smooth steps between random values, one at each whole x. */
static float ringlets(uint64_t seed, double x)
{
    double a = ws_seed_unit(ws_seed_nth(seed, (int64_t)x));
    double b = ws_seed_unit(ws_seed_nth(seed, (int64_t)x + 1));
    return (float)(ws_lerp(a, b, ws_smoothstep(0.2, 0.8, x - floor(x))) - 0.5);
}

/* Rings are octaves of ringlets, with one clear gap, and are thinner outside it. */
static const float RINGLET_AMPLITUDE = 0.6F, RINGLET_GAIN = 0.8F;
static const double OUTER_RING_THINNING = 0.15, LEAST_RING_OPACITY = 0.03, MOST_RING_OPACITY = 0.96;

ws_status ws_rings_draw(ws_arena *arena, const ws_planet_style *style, int32_t width,
                        ws_raster *out)
{
    if (ws_raster_make(arena, width, 1, WS_PIXEL_RGBA8, out) != WS_OK)
        return WS_ERR_MEMORY;
    uint64_t seed = ws_seed_child(style->planet->traits.seed, "ringlets");
    bool giant = ws_planet_is_giant(&style->planet->traits);
    ws_rgb bright = giant ? style->bands.colours[4] : ws_rgb_from_hex(0xe4e0d8);
    ws_rgb dusty = ws_rgb_mix(giant ? style->bands.colours[2] : style->swatches[WS_SWATCH_SAND],
                              ws_rgb_from_hex(0x8c8070), 0.55F);
    double gap = ws_lerp(0.5, 0.75, ws_seed_unit(seed)), blur = 1.0 / width;
    for (int32_t i = 0; i < width; i++) {
        double at = (i + 0.5) / width;
        float density = 0, tone = 0, amplitude = RINGLET_AMPLITUDE;
        for (int32_t count = 5; count * 2 < width; count = count * 5 / 2) {
            density += amplitude * ringlets(seed + (uint64_t)count, at * count);
            tone += amplitude * ringlets(~seed + (uint64_t)count, at * count);
            amplitude *= RINGLET_GAIN;
        }
        double opacity = ws_clamp(0.3 + 0.5 * ws_smoothstep(0.1, 0.35, at) + 0.8 * density -
                                      (at > gap ? OUTER_RING_THINNING : 0),
                                  LEAST_RING_OPACITY, MOST_RING_OPACITY);
        opacity *= ws_smoothstep(0.025 - blur, 0.03 + blur, fabs(at - gap)) *
                   ws_smoothstep(blur / 2, 0.08 + blur, at) *
                   ws_smoothstep(blur / 2, 2 * blur, 1 - at);
        ws_rgba *pixel = (ws_rgba *)out->pixels + i;
        *pixel = ws_rgb_opaque(ws_rgb_mix(dusty, bright, ws_clampf(0.5F + 1.3F * tone, 0, 1)));
        pixel->a = ws_channel_byte((float)opacity);
    }
    return WS_OK;
}
