/*
 * Weather. Trade winds, westerlies and polar easterlies, stirred by eddies, carry heat and the
 * sea's moisture from cell to cell. Air that climbs drops its rain, and leaves a dry shadow. The
 * belts move with the sun, so a year is the mean of two seasons.
 *
 * winds.simd.c finds where each cell's air comes from. This file then carries it there.
 */
#include "gen/planet/winds.h"

enum {
    SWEEPS = 6
};

static const float POLE_TO_EQUATOR_K = 45; /* For a planet as warm as the Earth. */
static const float TYPICAL_RAIN_MM = 2000;

/* How fast air cools with height on a planet like the Earth. Thin or cold air cools less. */
static const float LAPSE_K_PER_M = 0.0058F;

float ws_planet_lapse_k_per_m(const ws_planet_params *traits)
{
    return LAPSE_K_PER_M *
           (float)(ws_min(traits->pressure_bar * 4, 1) * ws_min(traits->temperature_k / 280, 1));
}

/* The air over one of a cell's two upwind neighbours, which may differ between the seasons. */
static inline ws_air air_upwind(const ws_air *airs, const ws_inflow *in, int32_t nth)
{
    return __builtin_shufflevector(airs[in->from[0][nth]], airs[in->from[1][nth]], 0, 1, 6, 7);
}

/* Cells run along rings of latitude, so sweeps there and back carry air round the whole planet. */
static void carry(const ws_inflow *inflows, int32_t count, ws_air *airs)
{
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        int32_t step = sweep % 2 ? -1 : 1;
        for (int32_t i = sweep % 2 ? count - 1 : 0; i >= 0 && i < count; i += step) {
            const ws_inflow *in = &inflows[i];
            airs[i] = air_upwind(airs, in, 0) * in->weights[0] +
                      air_upwind(airs, in, 1) * in->weights[1] + in->added;
        }
    }
}

/* Of the moisture of a planet's average air: what even the driest wind picks up on its way. */
static const float LOCAL_MOISTURE = 0.2F;
static const float LUSH_RAIN_SCALE = 1.5F, DESERT_RAIN_SCALE = 0.4F;
/*
 * Air holds almost no moisture at the first temperature, and the typical amount this much higher.
 */
static const float DRY_AIR_K = 235, MOIST_AIR_RISE_K = 58;

/* The mean of a quantity's values in the two seasons. */
static float over_year(float first, float second)
{
    return first / WS_SEASONS + second / WS_SEASONS;
}

/* Sets the cells' kelvin and millimetres, with the mean temperature as asked. */
static void settle_units(ws_planet *planet, const ws_weather *weather)
{
    const ws_planet_params *traits = &planet->traits;
    double mixing = 1.15 / (1 + 0.15 * sqrt(traits->pressure_bar));
    float contrast = POLE_TO_EQUATOR_K * (float)(traits->temperature_k / 288 * mixing);
    float lapse = ws_planet_lapse_k_per_m(traits);
    double mean = 0;
    for (int32_t i = 0; i < traits->cells; i++) {
        ws_planet_cell *cell = &planet->cells[i];
        float heat = over_year(weather->airs[i][1], weather->airs[i][3]);
        cell->temperature_k = heat * contrast - ws_maxf(cell->elevation_m, 0) * lapse;
        mean += (double)cell->temperature_k * cell->share;
    }
    bool rains = ws_planet_has_weather(traits) && traits->type != WS_PLANET_LAVA &&
                 traits->type != WS_PLANET_BARREN;
    float rain_mm =
        rains ? TYPICAL_RAIN_MM * (traits->tags & WS_TAG(LUSH) ? LUSH_RAIN_SCALE : 1) : 0;
    if (traits->type == WS_PLANET_DESERT)
        rain_mm *= DESERT_RAIN_SCALE;
    for (int32_t i = 0; i < traits->cells; i++) {
        ws_planet_cell *cell = &planet->cells[i];
        cell->temperature_k += (float)(traits->temperature_k - mean);
        /* Cold air holds little. */
        float capacity =
            ws_clampf((cell->temperature_k - DRY_AIR_K) / MOIST_AIR_RISE_K, 0.05F, 1.2F);
        ws_air air = weather->airs[i] + LOCAL_MOISTURE * weather->land_moisture;
        cell->rain_mm = over_year(air[0] * weather->falls[0][i], air[2] * weather->falls[1][i]) *
                        (rain_mm * capacity * (0.45F + 0.55F * capacity));
    }
}

ws_status ws_planet_simulate_climate(ws_arena *arena, ws_planet *planet)
{
    int32_t padded = planet->traits.cells + WS_MAX_LANES;
    ws_arena_mark mark = ws_arena_save(arena);
    ws_weather weather = {.land_moisture = (float)ws_min(planet->traits.water, 0.5)};
    weather.inflows = WS_NEW(arena, ws_inflow, padded);
    weather.airs = WS_NEW(arena, ws_air, padded);
    weather.falls[0] = WS_NEW(arena, float, padded);
    weather.falls[1] = WS_NEW(arena, float, padded);
    if (!weather.inflows || !weather.airs || !weather.falls[0] || !weather.falls[1])
        return WS_ERR_MEMORY;

    WS_KERNEL_PICK(ws_planet_plan_winds)(planet, &weather);
    carry(weather.inflows, planet->traits.cells, weather.airs);
    settle_units(planet, &weather);
    ws_arena_release(arena, mark);
    return WS_OK;
}
