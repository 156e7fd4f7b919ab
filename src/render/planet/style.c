/* Each type of planet has a few colour schemes, and a planet blends two neighbouring ones. */
#include "render/planet/style.h"

#include "render/city/theme.h"

/* In the order of ws_swatch, then the air and the clouds. */
typedef uint32_t scheme[WS_SWATCH_COUNT + 2];

// clang-format off
static const scheme living[] = {
    {0x0b1e3c, 0x16384a, 0x3f8f8c, 0xd2bc94, 0xb0835c, 0x8c7c66, 0x7a776c, 0x969070, 0x60724a,
     0x283a2e, 0x36492c, 0x2c4828, 0x77715a, 0xe8edf2, 0xc4d4e2, 0x4c7498, 0x5c9cff, 0xffffff},
    {0x0a2238, 0x153c48, 0x449488, 0xcfb48a, 0xa8704e, 0x86725c, 0x777264, 0x9c8e6c, 0x687448,
     0x2a3b2e, 0x3a4a2a, 0x304a26, 0x7c7058, 0xe8edf2, 0xc4d4e2, 0x4c7498, 0x62a8ff, 0xffffff},
    {0x0d1c40, 0x18374e, 0x428a96, 0xd4c4a0, 0xb48e66, 0x887e6c, 0x797870, 0x8e8c70, 0x5a704c,
     0x263830, 0x32472e, 0x28462c, 0x72725e, 0xe8edf2, 0xc4d4e2, 0x4c7498, 0x5890ff, 0xffffff},
};
static const scheme arid[] = {
    {0x112e44, 0x1d5262, 0x54a098, 0xd8b888, 0xb87a4e, 0x8c664a, 0x6e5444, 0xa49264, 0x7c7e4c,
     0x3c4834, 0x485434, 0x3c502e, 0x94806a, 0xf6f0e8, 0xd8dcdc, 0x7c98a4, 0xe8b890, 0xfff4e4},
    {0x142c40, 0x224c5c, 0x5c9890, 0xcc986a, 0xa8603e, 0x784c3a, 0x5c443a, 0x9c8458, 0x787648,
     0x3c4632, 0x4a5232, 0x3e4e2e, 0x8e725c, 0xf8eee4, 0xdcd4cc, 0x8c8890, 0xf0a078, 0xffecdc},
    {0x0f3046, 0x1a5a6c, 0x60b0a8, 0xdecca6, 0xc09c6c, 0x967e5e, 0x786654, 0xa89c6c, 0x7c8452,
     0x3c4a38, 0x485838, 0x3a5430, 0x9c8c76, 0xf8f4ec, 0xd8e0e0, 0x7c98a4, 0xa8c4e8, 0xfffaf0},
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
    {0x28344a, 0x3c5068, 0x6c8498, 0x9e9a94, 0x88837c, 0x48484a, 0xa09c96, 0, 0,
     0, 0, 0, 0, 0xf0f0f0, 0xc4d0dc, 0x647488, 0xb0b8c8, 0xffffff},
    {0x28344a, 0x3c5068, 0x6c8498, 0xa4947e, 0x8c765e, 0x4a433e, 0xa49a8c, 0, 0,
     0, 0, 0, 0, 0xf0ece8, 0xc4d0dc, 0x647488, 0xc8b8a8, 0xffffff},
    {0x28344a, 0x3c5068, 0x6c8498, 0xb08260, 0x945e42, 0x4c3a34, 0xa0826a, 0, 0,
     0, 0, 0, 0, 0xf4ece4, 0xd0ccc8, 0x846858, 0xe0a888, 0xfff0e0},
    {0x28344a, 0x3c5068, 0x6c8498, 0x909294, 0x787a7e, 0x3c3e44, 0x9c9ea2, 0, 0,
     0, 0, 0, 0, 0xf0f4f8, 0xc4d0dc, 0x647488, 0xa8b8d0, 0xffffff},
};
static const scheme poisoned[] = {
    {0x1c341c, 0x426424, 0x9cb448, 0xc0ac68, 0x9c7444, 0x6c5844, 0x584a48, 0x887050, 0x705054,
     0x382e42, 0x4a3450, 0x3e2844, 0x787060, 0xf0e8a8, 0xd8dc98, 0x7c8c30, 0xc4dc50, 0xf0eca8},
    {0x0c302e, 0x1a6054, 0x60bc94, 0xb89e70, 0x946044, 0x604840, 0x4c4042, 0x90704a, 0x845440,
     0x42282a, 0x60342c, 0x502628, 0x74685a, 0xe8e4b8, 0xb8d8b0, 0x3c8860, 0x88e098, 0xdcf0b8},
    {0x4c2c0e, 0x946424, 0xd4c058, 0xa09498, 0x7c6272, 0x524654, 0x443e4a, 0x6c7068, 0x4c645e,
     0x223a40, 0x28484c, 0x1e3a44, 0x6e6874, 0xece4c0, 0xe0d498, 0x8c7428, 0xe8c850, 0xf8e4a0},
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

/* Root crops, pasture, young and ripening grain, hay, stubble and ploughed earth. */
static const uint32_t crops[WS_CROPS] = {0x3e5238, 0x465a3c, 0x5c7046, 0x4c6244, 0x6c784e, 0x566642,
                                         0x7c8258, 0x62704c, 0x9a9468, 0x7a6c56, 0x6e7a4c, 0xac9e76,
                                         0x8c7860, 0xb8aa86, 0x968c62, 0xa08c70};

static void choose_crops(ws_planet_style *style)
{
    /* How far crops take after the planet's own grass, and after each end of their range. */
    const float own_grass = 0.15F, climate = 0.4F;
    for (int i = 0; i < WS_CROPS; i++) {
        ws_rgb grass = style->swatches[i < WS_CROPS / 2 ? WS_SWATCH_MEADOW : WS_SWATCH_STEPPE];
        style->crops[i] = ws_rgb_mix(ws_rgb_from_hex(crops[i]), grass, own_grass);
        style->mean_crop = ws_rgb_mix(style->mean_crop, style->crops[i], 1 / (float)(i + 1));
    }
    style->wet_farmland = ws_rgb_mix(style->mean_crop, style->crops[1], climate);
    style->dry_farmland = ws_rgb_mix(style->mean_crop, style->crops[WS_CROPS - 2], climate);
    style->farmland = ws_farmland_of(style->planet);
}

enum {
    SEALED_TOWN = 0x8A8A88,
    MODERN_TOWN = 0x73746E,
    OLD_TOWN = 0x7C6A5A
};

/* Haze grows with the fourth root of the pressure. */
static const double HAZE_AT_ONE_BAR = 0.62, MOST_HAZE = 1.1;
static const float SILT_MUD = 0.62F, SILT_BRIGHTNESS = 0.6F, BARREN_GLARE = 0.2F;
/* Lights come on between these populations, as powers of ten. */
static const double FIRST_LIGHTS = 5, ALL_LIT = 10.3;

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
    style->silt =
        ws_rgb_scale(ws_rgb_mix(colours[WS_SWATCH_SHALLOWS], colours[WS_SWATCH_GRAVEL], SILT_MUD),
                     SILT_BRIGHTNESS);
    choose_crops(style);
    style->town = ws_rgb_from_hex(!ws_planet_is_breathable(traits)              ? SEALED_TOWN
                                  : traits->tech_level >= WS_ASPHALT_TECH_LEVEL ? MODERN_TOWN
                                                                                : OLD_TOWN);

    style->habitat = style->planet->atlas->habitat;
    style->ejecta_glare = traits->type == WS_PLANET_BARREN ? BARREN_GLARE : 0;
    style->molten = traits->type == WS_PLANET_LAVA;
    style->sea_ice_k = ws_planet_sea_ice_k(traits);
    if (ws_planet_has_weather(traits)) {
        style->haze =
            (float)ws_min(HAZE_AT_ONE_BAR * ws_pow(traits->pressure_bar, 0.25), MOST_HAZE);
        style->cloud_cover = families[traits->type].cloud_cover * ws_minf(style->haze * 2, 1);
    }
    if (traits->population > 0)
        style->lights =
            (float)(ws_smoothstep(FIRST_LIGHTS, ALL_LIT, ws_log(traits->population) / ws_log(10)) *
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
