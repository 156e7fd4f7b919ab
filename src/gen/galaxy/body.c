#include "gen/galaxy/body.h"

#include <string.h>

#include "core/kernel.h"
#include "core/maths.h"

const char *const ws_star_classes[] = {"O", "B", "A", "F", "G", "K", "M", NULL};
const char *const ws_star_stages[] = {"dwarf", "giant", "supergiant", NULL};

typedef struct spectral_type {
    char name[4];
    uint32_t colour;
    float temperature_k, mass_solar, radius_solar;
} spectral_type;

/*
 * The main sequence, after E. Mamajek's maintained form of Pecaut and Mamajek (2013), with the
 * types between its rows interpolated. Colours are from Mitchell Charity's blackbody table.
 */
// clang-format off
static const spectral_type TYPES[] = {
    {"O3V", 0xa1b7ff, 45900, 59, 13.4F},          {"O4V", 0xa1b7ff, 43590, 50.4F, 12.4F},
    {"O5V", 0xa1b7ff, 41400, 43, 11.4F},          {"O6V", 0xa1b7ff, 39610, 34.7F, 10.4F},
    {"O7V", 0xa2b7ff, 37900, 28, 9.42F},          {"O8V", 0xa3b8ff, 35530, 23.8F, 8.53F},
    {"O9V", 0xa4b9ff, 33300, 20.2F, 7.72F},       {"B0V", 0xa4b9ff, 31400, 17.7F, 7.16F},
    {"B1V", 0xa7bcff, 26000, 11.8F, 5.71F},       {"B2V", 0xacc1ff, 20600, 7.3F, 4.06F},
    {"B3V", 0xb3c6ff, 17000, 5.4F, 3.61F},        {"B4V", 0xb4c7ff, 16340, 5.04F, 3.48F},
    {"B5V", 0xb6c8ff, 15700, 4.7F, 3.36F},        {"B6V", 0xb9caff, 14470, 4.21F, 3.18F},
    {"B7V", 0xbecdff, 13340, 3.77F, 3.02F},       {"B8V", 0xc2d0ff, 12300, 3.38F, 2.86F},
    {"B9V", 0xcbd7ff, 10700, 2.75F, 2.49F},       {"A0V", 0xd2dcff, 9700, 2.33F, 2.19F},
    {"A1V", 0xd6dfff, 9260, 2.19F, 2.15F},        {"A2V", 0xdbe2ff, 8840, 2.06F, 2.12F},
    {"A3V", 0xdee4ff, 8590, 1.99F, 2},            {"A4V", 0xe1e6ff, 8340, 1.92F, 1.89F},
    {"A5V", 0xe4e8ff, 8100, 1.86F, 1.78F},        {"A6V", 0xe6eaff, 7930, 1.81F, 1.77F},
    {"A7V", 0xe9ecff, 7760, 1.76F, 1.75F},        {"A8V", 0xedeeff, 7580, 1.69F, 1.75F},
    {"A9V", 0xf0f0ff, 7400, 1.63F, 1.75F},        {"F0V", 0xf3f2ff, 7220, 1.6F, 1.73F},
    {"F1V", 0xf7f5ff, 7020, 1.51F, 1.67F},        {"F2V", 0xfbf7fe, 6820, 1.43F, 1.62F},
    {"F3V", 0xfcf8fe, 6730, 1.39F, 1.57F},        {"F4V", 0xfef9fd, 6640, 1.36F, 1.52F},
    {"F5V", 0xfff9fc, 6550, 1.32F, 1.47F},        {"F6V", 0xfff8f9, 6420, 1.26F, 1.38F},
    {"F7V", 0xfff7f6, 6300, 1.21F, 1.3F},         {"F8V", 0xfff6f2, 6180, 1.16F, 1.22F},
    {"F9V", 0xfff4ef, 6050, 1.11F, 1.16F},        {"G0V", 0xfff3eb, 5930, 1.07F, 1.1F},
    {"G1V", 0xfff2e8, 5850, 1.03F, 1.06F},        {"G2V", 0xfff1e6, 5770, 1, 1.01F},
    {"G3V", 0xfff0e5, 5730, 0.993F, 1},           {"G4V", 0xfff0e4, 5700, 0.987F, 0.989F},
    {"G5V", 0xfff0e2, 5660, 0.98F, 0.977F},       {"G6V", 0xffefe0, 5600, 0.963F, 0.956F},
    {"G7V", 0xffeedf, 5540, 0.946F, 0.935F},      {"G8V", 0xffeedd, 5480, 0.93F, 0.914F},
    {"G9V", 0xffedd9, 5380, 0.894F, 0.862F},      {"K0V", 0xffebd6, 5290, 0.86F, 0.813F},
    {"K1V", 0xffead3, 5190, 0.84F, 0.798F},       {"K2V", 0xffe8d0, 5100, 0.82F, 0.783F},
    {"K3V", 0xffe5c7, 4870, 0.76F, 0.755F},       {"K4V", 0xffe2be, 4650, 0.729F, 0.727F},
    {"K5V", 0xffdeb5, 4440, 0.7F, 0.701F},        {"K6V", 0xffdaae, 4260, 0.669F, 0.665F},
    {"K7V", 0xffd7a6, 4090, 0.64F, 0.63F},        {"K8V", 0xffd5a1, 4010, 0.62F, 0.619F},
    {"K9V", 0xffd39e, 3930, 0.6F, 0.608F},        {"M0V", 0xffd19a, 3850, 0.585F, 0.588F},
    {"M1V", 0xffcc90, 3660, 0.51F, 0.501F},       {"M2V", 0xffca8a, 3560, 0.45F, 0.446F},
    {"M3V", 0xffc784, 3430, 0.36F, 0.361F},       {"M4V", 0xffc076, 3210, 0.24F, 0.274F},
    {"M5V", 0xffbb6d, 3060, 0.155F, 0.196F},      {"M6V", 0xffb25c, 2810, 0.105F, 0.137F},
    {"M7V", 0xffad52, 2680, 0.09F, 0.12F},        {"M8V", 0xffa949, 2570, 0.086F, 0.114F},
    {"M9V", 0xffa13a, 2380, 0.079F, 0.102F},
};
// clang-format on

/* Types are numbered ten to a class, from O0. */
enum {
    FIRST_TYPE = 3,
    LAST_TYPE = 69
};

static const float SUN_K = 5772;

/* For each class, the share of stars brighter than its dwarfs. Giants count by their brightness. */
static const float BRIGHTER[][WS_CLASS_COUNT + 1] = {
    [WS_MIX_GAME] = {0, 0.004F, 0.06F, 0.13F, 0.26F, 0.46F, 0.71F, 1},
    [WS_MIX_REAL] = {0, 0.000002F, 0.0015F, 0.008F, 0.039F, 0.083F, 0.222F, 1},
};

static inline float squared(float value)
{
    return value * value;
}

/* A dwarf anywhere from FIRST_TYPE to LAST_TYPE. */
WS_INLINE void make_dwarf(float type, ws_star_body *out)
{
    int32_t below = ws_mini((int32_t)type, LAST_TYPE - 1), whole = (int32_t)type;
    const spectral_type *hot = &TYPES[below - FIRST_TYPE], *cool = hot + 1;
    float t = type - (float)below;
    out->spectral_class = whole / 10;
    out->stage = WS_STAGE_DWARF;
    memset(out->type, 0, sizeof out->type);
    memcpy(out->type, TYPES[whole - FIRST_TYPE].name, sizeof hot->name);
    out->colour = TYPES[whole - FIRST_TYPE].colour;
    out->temperature_k = hot->temperature_k + (cool->temperature_k - hot->temperature_k) * t;
    out->mass_solar = hot->mass_solar + (cool->mass_solar - hot->mass_solar) * t;
    out->radius_solar = hot->radius_solar + (cool->radius_solar - hot->radius_solar) * t;
    out->luminosity_solar = squared(out->radius_solar * squared(out->temperature_k * (1 / SUN_K)));
}

ws_star_body ws_star_body_of_mass(double mass_solar)
{
    const spectral_type *hot = TYPES;
    while (hot < &TYPES[LAST_TYPE - FIRST_TYPE - 1] && hot[1].mass_solar >= mass_solar)
        hot++;
    double t =
        ws_clamp((hot->mass_solar - mass_solar) / (hot->mass_solar - hot[1].mass_solar), 0, 1);
    ws_star_body body;
    make_dwarf((float)((double)(hot - TYPES) + FIRST_TYPE + t), &body);
    return body;
}

/* Swells a bright dwarf into a cooler star of the same luminosity. chance is from 0 to 1. */
WS_INLINE void evolve(ws_star_body *body, float chance)
{
    const float supergiant_luminosity = 5000, reddest = 64, supergiant_span = 40, giant_span = 20;
    bool super = body->luminosity_solar > supergiant_luminosity;
    ws_star_body dwarf = *body;
    make_dwarf(reddest - (super ? supergiant_span * chance : giant_span) * chance, body);
    body->stage = super ? WS_STAGE_SUPERGIANT : WS_STAGE_GIANT;
    memcpy(body->type + 2, super ? "I\0\0" : "III", 4);
    body->luminosity_solar = dwarf.luminosity_solar;
    body->mass_solar = dwarf.mass_solar * (super ? 0.8F : 0.6F);
    body->radius_solar = dwarf.radius_solar * squared(dwarf.temperature_k / body->temperature_k);
}

WS_INLINE void make_body(int32_t mix, float brighter, float youth, uint32_t bits, ws_star_body *out)
{
    const float *edges = BRIGHTER[mix];
    int32_t band = 0;
    for (int32_t i = 1; i < WS_CLASS_COUNT; i++)
        band += brighter >= edges[i];
    float t = ws_minf((brighter - edges[band]) / (edges[band + 1] - edges[band]), 0.9999F);
    if (band > WS_CLASS_B) {
        /* Few M dwarfs are cooler than M7. */
        make_dwarf((float)band * 10 + t * (band == WS_CLASS_M ? 7.5F : 10), out);
        return;
    }

    /* Each hotter type is much rarer than the last. */
    t = __builtin_sqrtf(t);
    make_dwarf(band == WS_CLASS_B ? 10 + t * 10
                                  : FIRST_TYPE + __builtin_sqrtf(t) * (10 - FIRST_TYPE),
               out);

    /* Hot stars die young, so among old stars the bright ones are nearly all giants. */
    const float giants_when_old = 0.88F, giants_when_young = 0.25F;
    float giants = giants_when_old + (giants_when_young - giants_when_old) * youth;
    if ((float)(bits & 0xFFFF) * 0x1p-16F < giants)
        evolve(out, (float)(bits >> 16) * 0x1p-16F);
}

void ws_star_body_make(int32_t mix, float brighter, float youth, uint32_t bits, ws_star_body *out)
{
    make_body(mix, brighter, youth, bits, out);
}

uint32_t ws_star_body_colour(int32_t mix, float brighter, float youth, uint32_t bits)
{
    ws_star_body body;
    make_body(mix, brighter, youth, bits, &body);
    return body.colour;
}
