/* What grows where: Whittaker's chart of warmth against wetness, and its like for dead worlds. */
#include "gen/planet/stages.h"

const char *const ws_biome_names[WS_BIOME_COUNT + 1] = {
    "ocean",         "sea_ice",   "lake",       "glacier",  "tundra",    "taiga",
    "forest",        "grassland", "shrubland",  "desert",   "savanna",   "rainforest",
    "alpine",        "lava",      "basalt",     "regolith", "highlands", "acid",
    "sulphur_flats", "mire",      "cloud_deck", NULL,
};

const char *const ws_planet_surface_names[] = {"land", "sea", "lake", "gas", NULL};

static const float FREEZING_K = 260, TUNDRA_SPAN_K = 9, TAIGA_K = 279, TROPICS_K = 293,
                   SCORCHED_K = 335;
static const float HIGHLANDS_M = 1500, ALPINE_M = 2500;

/* An ice world is frozen at least as far as its mean, whatever that is. */
float ws_planet_sea_ice_k(const ws_planet_params *traits)
{
    return traits->type == WS_PLANET_ICE ? ws_maxf(FREEZING_K, (float)traits->temperature_k * 1.02F)
                                         : FREEZING_K;
}

/* A cold desert has water enough only for polar caps. */
float ws_planet_glacier_k(const ws_planet_params *traits)
{
    if (traits->type == WS_PLANET_DESERT)
        return ws_minf(FREEZING_K, (float)traits->temperature_k * 0.905F);
    return ws_planet_sea_ice_k(traits);
}

static ws_biome living_biome(float glacier_k, float elevation_m, float temperature_k, float wetness)
{
    if (temperature_k < glacier_k)
        return WS_BIOME_GLACIER;
    if (temperature_k < TAIGA_K && elevation_m > ALPINE_M)
        return WS_BIOME_ALPINE;
    if (temperature_k < glacier_k + TUNDRA_SPAN_K)
        return WS_BIOME_TUNDRA;
    if (wetness < WS_DESERT_WETNESS || temperature_k > SCORCHED_K)
        return WS_BIOME_DESERT;
    if (wetness < WS_SHRUB_WETNESS)
        return WS_BIOME_SHRUBLAND;
    if (wetness < WS_FOREST_WETNESS)
        return temperature_k > TROPICS_K ? WS_BIOME_SAVANNA : WS_BIOME_GRASSLAND;
    if (temperature_k < TAIGA_K)
        return WS_BIOME_TAIGA;
    return temperature_k > TROPICS_K ? WS_BIOME_RAINFOREST : WS_BIOME_FOREST;
}

static ws_biome liquid_biome(const ws_planet_params *traits, ws_planet_surface surface,
                             float temperature_k)
{
    if (traits->type == WS_PLANET_LAVA)
        return WS_BIOME_LAVA;
    if (traits->type == WS_PLANET_TOXIC)
        return WS_BIOME_ACID;
    if (surface == WS_SURFACE_LAKE)
        return WS_BIOME_LAKE;
    return temperature_k < ws_planet_sea_ice_k(traits) ? WS_BIOME_SEA_ICE : WS_BIOME_OCEAN;
}

ws_biome ws_planet_biome(const ws_planet_params *traits, ws_planet_surface surface,
                         float elevation_m, float temperature_k, float rain_mm)
{
    if (surface == WS_SURFACE_GAS)
        return WS_BIOME_CLOUD_DECK;
    if (surface != WS_SURFACE_LAND)
        return liquid_biome(traits, surface, temperature_k);
    float wetness = ws_planet_wetness(temperature_k, rain_mm);
    bool high = elevation_m > HIGHLANDS_M;
    switch (traits->type) {
    case WS_PLANET_LAVA:
        return high ? WS_BIOME_HIGHLANDS : WS_BIOME_BASALT;
    case WS_PLANET_BARREN:
        return high ? WS_BIOME_HIGHLANDS : WS_BIOME_REGOLITH;
    case WS_PLANET_TOXIC:
        if (wetness >= WS_FOREST_WETNESS)
            return WS_BIOME_MIRE;
        return high ? WS_BIOME_HIGHLANDS : WS_BIOME_SULPHUR_FLATS;
    default:
        return living_biome(ws_planet_glacier_k(traits), elevation_m, temperature_k, wetness);
    }
}
