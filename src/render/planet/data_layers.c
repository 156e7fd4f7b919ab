/* The layers that hold measurements, each on a fixed scale. */
#include <stdio.h>

#include "gen/planet/stages.h"
#include "render/planet/layer_key.h"
#include "render/planet/shaders.h"

/* The temperature layer spans these shares of the mean, so that it suits every planet. */
static const float COLDEST_SHARE = 0.75F, HOTTEST_SHARE = 1.15F;
static const float MM_PER_RAIN_INDEX = 16;

uint32_t ws_biome_colour(ws_biome biome)
{
    static const uint32_t colours[WS_BIOME_COUNT] = {
        [WS_BIOME_OCEAN] = 0x2b5288,         [WS_BIOME_SEA_ICE] = 0xc2dcec,
        [WS_BIOME_LAKE] = 0x4c8cc4,          [WS_BIOME_GLACIER] = 0xf6f8fa,
        [WS_BIOME_TUNDRA] = 0xb0b4a0,        [WS_BIOME_TAIGA] = 0x4c7c68,
        [WS_BIOME_FOREST] = 0x54944c,        [WS_BIOME_GRASSLAND] = 0xa4c068,
        [WS_BIOME_SHRUBLAND] = 0xc4b47c,     [WS_BIOME_DESERT] = 0xecd49c,
        [WS_BIOME_SAVANNA] = 0xc0b850,       [WS_BIOME_RAINFOREST] = 0x20703c,
        [WS_BIOME_ALPINE] = 0x90847c,        [WS_BIOME_LAVA] = 0xf06418,
        [WS_BIOME_BASALT] = 0x403838,        [WS_BIOME_REGOLITH] = 0x787470,
        [WS_BIOME_HIGHLANDS] = 0xa49c94,     [WS_BIOME_ACID] = 0x70a428,
        [WS_BIOME_SULPHUR_FLATS] = 0xdcc458, [WS_BIOME_MIRE] = 0x684070,
        [WS_BIOME_CLOUD_DECK] = 0xd8bc94,
    };
    return colours[biome];
}

void ws_shade_metres(const ws_shader_row *row, uint32_t *out)
{
    memcpy(out, row->ground->elevation_m + 1, (size_t)row->count * sizeof *out);
}

void ws_shade_height(const ws_shader_row *row, uint32_t *out)
{
    for (int32_t x = 0; x < row->count; x++)
        out[x] =
            (uint32_t)(int32_t)((row->ground->elevation_m[x + 1] + WS_PLANET_MAX_HEIGHT_M) * 2 +
                                0.5F);
}

/* In sixteenths of a metre: the lower bits would be noise, which does not compress. */
void ws_shade_terrarium(const ws_shader_row *row, uint32_t *out)
{
    for (int32_t x = 0; x < row->count; x++)
        out[x] = (uint32_t)(int32_t)((row->ground->elevation_m[x + 1] + 32768) * 16 + 0.5F) << 4;
}

void ws_shade_biome(const ws_shader_row *row, uint32_t *out)
{
    const ws_planet *planet = row->style->planet;
    for (int32_t x = 0; x < row->count; x++)
        out[x] = planet->atlas ? ws_ground_biome(planet, row->ground, x + 1) : WS_BIOME_CLOUD_DECK;
}

void ws_shade_temperature(const ws_shader_row *row, uint32_t *out)
{
    float mean_k = (float)row->style->planet->traits.temperature_k;
    for (int32_t x = 0; x < row->count; x++) {
        float share = row->ground->channels[WS_TEMPERATURE][x + 1] / mean_k;
        out[x] = ws_channel_byte((share - COLDEST_SHARE) / (HOTTEST_SHARE - COLDEST_SHARE));
    }
}

void ws_shade_rain(const ws_shader_row *row, uint32_t *out)
{
    for (int32_t x = 0; x < row->count; x++)
        out[x] = ws_channel_byte(row->ground->channels[WS_RAIN][x + 1] / (255 * MM_PER_RAIN_INDEX));
}

static ws_rgba gradient(const uint32_t *stops, int32_t count, float t)
{
    float at = t * (float)(count - 1);
    int32_t stop = ws_mini((int32_t)at, count - 2);
    return ws_rgb_opaque(ws_rgb_mix(ws_rgb_from_hex(stops[stop]), ws_rgb_from_hex(stops[stop + 1]),
                                    at - (float)stop));
}

int32_t ws_layer_palette(const ws_planet_style *style, ws_planet_layer layer, ws_rgba palette[256])
{
    static const uint32_t heat[] = {0x241454, 0x30388c, 0x3c70b8, 0x78b4d8, 0xd0e8e8,
                                    0xf8e08c, 0xf08c44, 0xc42c28, 0x640c24};
    static const uint32_t damp[] = {0xb8844c, 0xecd8a0, 0xc4dca0, 0x68bca8,
                                    0x2c84b0, 0x24489c, 0x181c54};
    int32_t count = layer == WS_PLANET_BIOME ? WS_BIOME_COUNT : 256;
    for (int32_t i = 0; i < count; i++) {
        float t = (float)i / 255;
        if (layer == WS_PLANET_BIOME) {
            palette[i] = ws_rgba_hex(ws_biome_colour((ws_biome)i));
        } else if (layer == WS_PLANET_TEMPERATURE) {
            palette[i] = gradient(heat, WS_COUNT(heat), t);
        } else if (layer == WS_PLANET_RAIN) {
            palette[i] = gradient(damp, WS_COUNT(damp), __builtin_sqrtf(t));
        } else {
            palette[i] = ws_rgb_opaque(style->cloud);
            palette[i].a = (uint8_t)i;
        }
    }
    return count;
}

/* Those that the planet's climate could give anywhere on the scales of the other layers. */
static int32_t biome_key(const ws_planet_params *traits, ws_layer_key_entry *out)
{
    static const float rains_mm[] = {0, 150, 300, 500, 800, 1300, 2000, 4000};
    static const float elevations_m[] = {0, 2000, 6000};
    const int32_t temperatures = 16;
    bool giant = ws_planet_is_giant(traits), possible[WS_BIOME_COUNT] = {false};
    int32_t first = giant ? WS_SURFACE_GAS : WS_SURFACE_LAND;
    int32_t last = giant ? WS_SURFACE_GAS : traits->water > 0 ? WS_SURFACE_LAKE : WS_SURFACE_LAND;
    for (int32_t surface = first; surface <= last; surface++)
        for (int32_t t = 0; t <= temperatures; t++) {
            double share = ws_lerp(COLDEST_SHARE, HOTTEST_SHARE, (double)t / temperatures);
            for (int32_t r = 0; r < WS_COUNT(rains_mm); r++)
                for (int32_t e = 0; e < WS_COUNT(elevations_m); e++)
                    possible[ws_planet_biome(traits, (ws_planet_surface)surface, elevations_m[e],
                                             (float)(traits->temperature_k * share), rains_mm[r])] =
                        true;
        }
    int32_t count = 0;
    for (int32_t biome = 0; biome < WS_BIOME_COUNT; biome++)
        if (possible[biome]) {
            (void)snprintf(out[count].label, sizeof out->label, "%s", ws_biome_names[biome]);
            out[count++].colour = ws_biome_colour((ws_biome)biome);
        }
    return count;
}

static ws_layer_key_entry key_entry(double value, const char *unit, ws_rgba colour)
{
    ws_layer_key_entry entry = {.colour = (uint32_t)(colour.r << 16 | colour.g << 8 | colour.b)};
    (void)snprintf(entry.label, sizeof entry.label, "%d %s", (int)ws_nearest(value), unit);
    return entry;
}

int32_t ws_layer_key(const ws_planet_params *traits, ws_planet_layer layer,
                     ws_layer_key_entry out[WS_BIOME_COUNT])
{
    /* From high to low. Rain's colours are spread by its square root. */
    static const int32_t temperature_indices[] = {255, 213, 170, 128, 85, 43, 0};
    static const int32_t rain_indices[] = {250, 175, 125, 75, 25, 5, 0};
    static const int32_t heights_m[] = {9000, 6000, 3000, 0, -3000, -6000, -9000};
    if (layer == WS_PLANET_BIOME)
        return biome_key(traits, out);
    if (layer != WS_PLANET_TEMPERATURE && layer != WS_PLANET_RAIN && layer != WS_PLANET_HEIGHT)
        return 0;
    ws_rgba palette[256];
    if (layer != WS_PLANET_HEIGHT)
        ws_layer_palette(NULL, layer, palette);
    for (int32_t i = 0; i < WS_COUNT(heights_m); i++) {
        if (layer == WS_PLANET_TEMPERATURE) {
            double share = ws_lerp(COLDEST_SHARE, HOTTEST_SHARE, temperature_indices[i] / 255.0);
            out[i] = key_entry(traits->temperature_k * share, "K", palette[temperature_indices[i]]);
        } else if (layer == WS_PLANET_RAIN) {
            out[i] = key_entry((float)rain_indices[i] * MM_PER_RAIN_INDEX, "mm",
                               palette[rain_indices[i]]);
        } else {
            uint8_t grey = (uint8_t)((heights_m[i] + WS_PLANET_MAX_HEIGHT_M) * 2 >> 8);
            out[i] = key_entry(heights_m[i], "m", (ws_rgba){grey, grey, grey, 255});
        }
    }
    return WS_COUNT(heights_m);
}
