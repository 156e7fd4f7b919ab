/*
 * A decision tree from mass and starlight to a type of world. Heavy bodies are giants. A lighter
 * one keeps air if its gravity is strong for its starlight; the air sets the greenhouse warming;
 * and the temperature and the water that it formed with then give lava, rock, desert, acid, ice or
 * seas. The numbers in the small functions are fits that put Venus, Earth, Mars and Titan in the
 * right class.
 */
#include "gen/system/climate.h"

#include <worldseed/seed.h>

#include "core/maths.h"

/* A body in Earth's starlight, with no greenhouse: as bright as Earth, and as dark as the Moon. */
static const double CLOUDY_K = 255, BARE_K = 272;
static const double COLDEST_K = 10, FREEZING_K = 268, MILD_K = 289, HOT_K = 310, MOLTEN_K = 850;
static const double FROZEN_K = 250, AIRLESS_ICE_K = 165, METHANE_K = 120, ICE_GIANT_K = 170;
static const double HEAVIEST_ICE_GIANT_EARTHS = 50;
static const double THINNEST_BAR = 0.005, SEA_BAR = 0.3, CRUSHING_BAR = 6;
static const double DRY_BELOW = 0.22, DROWNED_ABOVE = 0.76;

/* Kopparapu et al. (2014): the runaway and the maximum greenhouse, for one Earth mass. */
ws_zone_light ws_habitable_light(double star_kelvin)
{
    double t = ws_clamp(star_kelvin, 2600, 7200) - 5780;
    return (ws_zone_light){
        1.107 + t * (1.332e-4 + t * (1.580e-8 + t * (-8.308e-12 + t * -1.931e-15))),
        0.356 + t * (6.171e-5 + t * (1.698e-9 + t * (-3.198e-12 + t * -5.575e-16)))};
}

static double fourth_root(double x)
{
    return sqrt(sqrt(x));
}

/* A body starts to keep air, and keeps it all, at these ratios of mass^1.5 to starlight. */
static const double RETENTION_START = 0.05, RETENTION_FULL = 0.45;
/* The pressure on an Earth mass with the least gas, and what the most gas adds. */
static const double LEAST_BAR = 0.35, BAR_SPREAD = 2.2;

/*
 * The "cosmic shoreline": a body keeps its air while the fourth power of its escape speed, which
 * goes as mass^1.5, outweighs its starlight. Mars only just does.
 */
static double pressure_bar(const ws_body_origin *body, double gas)
{
    double root_mass = sqrt(body->mass_earth);
    double retention = body->mass_earth * root_mass / ws_max(body->starlight, 0.01);
    double bar = ws_smoothstep(RETENTION_START, RETENTION_FULL, retention) * root_mass *
                 (LEAST_BAR + BAR_SPREAD * gas * gas);
    return bar < THINNEST_BAR ? 0 : bar;
}

/* A grey atmosphere, fitted to Earth and Venus. */
static double greenhouse(double bar)
{
    return fourth_root(1 + 0.3 * sqrt(bar) + 0.33 * bar);
}

static const double CONTRACTION_WARMING = 1.1;
static const double CONTRACTION_K = 15;

static ws_climate_facts giant(double mass_earth, double kelvin)
{
    bool icy = mass_earth < HEAVIEST_ICE_GIANT_EARTHS && kelvin < ICE_GIANT_K;
    /* The heat of its own contraction warms it a little. */
    return (ws_climate_facts){.type = icy ? WS_PLANET_ICE_GIANT : WS_PLANET_GAS_GIANT,
                              .atmosphere = WS_ATMOSPHERE_HYDROGEN,
                              .temperature_k = kelvin * CONTRACTION_WARMING + CONTRACTION_K,
                              .pressure_bar = 1,
                              .water = 0};
}

/* The share under lava: the least, and what a wetter mantle and greater heat each add. */
static const double LEAST_LAVA = 0.1, WET_LAVA = 0.3, HOT_LAVA = 0.3;

static ws_climate_facts lava(double kelvin, double bar, double wet)
{
    return (ws_climate_facts){.type = WS_PLANET_LAVA,
                              .atmosphere = bar > 0 ? WS_ATMOSPHERE_SULPHUROUS : WS_ATMOSPHERE_NONE,
                              .temperature_k = kelvin,
                              .pressure_bar = bar,
                              .water = LEAST_LAVA + WET_LAVA * wet +
                                       HOT_LAVA * ws_smoothstep(MOLTEN_K, 2000, kelvin)};
}

/* With this much water, a cold airless body is covered in ice. */
static const double ICY_ABOVE = 0.4;
/* The share under ice, for each part of water. */
static const double ICE_COVER = 0.9;

static ws_climate_facts airless(double kelvin, double wet)
{
    bool icy = kelvin < AIRLESS_ICE_K && wet > ICY_ABOVE;
    return (ws_climate_facts){.type = icy ? WS_PLANET_ICE : WS_PLANET_BARREN,
                              .atmosphere = WS_ATMOSPHERE_NONE,
                              .temperature_k = kelvin,
                              .pressure_bar = 0,
                              .water = icy ? wet * ICE_COVER : 0};
}

/* With this much water it boils into a thick sky, and with more some is left as acid seas. */
static const double RUNAWAY_ABOVE = 0.45, ACID_SEAS_ABOVE = 0.55, CLOUD_COOLING = 0.8;
static const double STEAM_BAR = 30;

/* Inside the habitable zone, seas boil into a crushing sky; a world that had none stays a desert.
 */
static ws_climate_facts inside_zone(double bare_k, double bar, double wet)
{
    if (wet < RUNAWAY_ABOVE || bar < SEA_BAR)
        return (ws_climate_facts){.type = WS_PLANET_DESERT,
                                  .atmosphere = WS_ATMOSPHERE_CARBON_DIOXIDE,
                                  .temperature_k = bare_k * greenhouse(bar),
                                  .pressure_bar = bar,
                                  .water = 0};
    bar = CRUSHING_BAR + bar * STEAM_BAR * wet * wet;
    /* Its clouds are bright, which offsets some of the greenhouse. */
    double kelvin = ws_min(bare_k * CLOUD_COOLING * greenhouse(bar), MOLTEN_K);
    return (ws_climate_facts){.type = WS_PLANET_TOXIC,
                              .atmosphere = WS_ATMOSPHERE_SULPHUROUS,
                              .temperature_k = kelvin,
                              .pressure_bar = bar,
                              .water = ws_max(wet - ACID_SEAS_ABOVE, 0)};
}

static ws_climate_facts cold(double kelvin, double bar, double wet)
{
    if (wet < DRY_BELOW)
        return (ws_climate_facts){
            .type = kelvin > AIRLESS_ICE_K ? WS_PLANET_DESERT : WS_PLANET_BARREN,
            .atmosphere =
                kelvin > AIRLESS_ICE_K ? WS_ATMOSPHERE_CARBON_DIOXIDE : WS_ATMOSPHERE_NITROGEN,
            .temperature_k = kelvin,
            .pressure_bar = bar,
            .water = 0};
    return (ws_climate_facts){.type = WS_PLANET_ICE,
                              .atmosphere = kelvin < METHANE_K ? WS_ATMOSPHERE_METHANE
                                                               : WS_ATMOSPHERE_NITROGEN,
                              .temperature_k = ws_min(kelvin, FROZEN_K - 1),
                              .pressure_bar = bar,
                              .water = wet * ICE_COVER};
}

/*
 * The least share under sea of each type, and its rise with the water that the world formed with.
 */
static const double OCEAN_LEAST_SEA = 0.86, OCEAN_SEA_SLOPE = 0.5, TEMPERATE_LEAST_SEA = 0.35,
                    TEMPERATE_SEA_SLOPE = 0.8;
/* A desert keeps a few seas. A wet world is pulled this share of the way to MILD_K. */
static const double DESERT_SEA_SLOPE = 0.4, THERMOSTAT_PULL = 0.5;

static ws_climate_facts habitable(double kelvin, double bar, double wet)
{
    if (wet < DRY_BELOW)
        return (ws_climate_facts){.type = WS_PLANET_DESERT,
                                  .atmosphere = WS_ATMOSPHERE_NITROGEN,
                                  .temperature_k = kelvin + 15,
                                  .pressure_bar = bar,
                                  .water = wet * DESERT_SEA_SLOPE};
    /* The carbonate-silicate cycle pulls a wet world towards a mild temperature. */
    kelvin = ws_lerp(kelvin, MILD_K, THERMOSTAT_PULL);
    if (kelvin < FREEZING_K)
        return cold(kelvin - 25, bar, wet);
    if (wet > DROWNED_ABOVE)
        return (ws_climate_facts){.type = WS_PLANET_OCEAN,
                                  .atmosphere = WS_ATMOSPHERE_BREATHABLE,
                                  .temperature_k = kelvin,
                                  .pressure_bar = bar,
                                  .water =
                                      OCEAN_LEAST_SEA + (wet - DROWNED_ABOVE) * OCEAN_SEA_SLOPE};
    return (ws_climate_facts){.type = WS_PLANET_TEMPERATE,
                              .atmosphere = WS_ATMOSPHERE_BREATHABLE,
                              .temperature_k = kelvin,
                              .pressure_bar = bar,
                              .water =
                                  TEMPERATE_LEAST_SEA + (wet - DRY_BELOW) * TEMPERATE_SEA_SLOPE};
}

/* Air too thin for seas loses most of a world's water. */
static const double THIN_AIR_WATER = 0.3;

ws_climate_facts ws_climate_of(const ws_body_origin *body, ws_zone_light zone)
{
    double warmth = fourth_root(body->starlight);
    if (body->mass_earth >= WS_LIGHTEST_GIANT_EARTHS)
        return giant(body->mass_earth, CLOUDY_K * warmth);

    double wet = (double)(uint32_t)(body->seed >> 32) * 0x1p-32;
    double bar = pressure_bar(body, (double)(uint32_t)body->seed * 0x1p-32);
    double bare_k = ws_max(BARE_K * warmth, COLDEST_K);
    if (bare_k * greenhouse(bar) > MOLTEN_K)
        return lava(bare_k * greenhouse(bar), bar, wet);
    if (body->tidally_heated)
        return lava(bare_k + 350 + 300 * wet, bar, wet);
    if (bar == 0)
        return airless(bare_k, wet);
    if (body->starlight > zone.inner)
        return inside_zone(bare_k, bar, wet);
    double kelvin = ws_max(CLOUDY_K * warmth * greenhouse(bar), COLDEST_K);
    if (body->starlight < zone.outer)
        return cold(kelvin, bar, wet);
    if (bar < SEA_BAR)
        return cold(kelvin, bar, wet * THIN_AIR_WATER);
    return habitable(kelvin, bar, body->dry ? wet * DRY_BELOW : wet);
}

ws_tags ws_climate_tags(const ws_climate_facts *climate)
{
    static const ws_tags of_type[WS_PLANET_TYPE_COUNT] = {
        [WS_PLANET_TEMPERATE] = WS_TAG(TEMPERATE), [WS_PLANET_OCEAN] = WS_TAG(OCEAN),
        [WS_PLANET_DESERT] = WS_TAG(DESERT),       [WS_PLANET_ICE] = WS_TAG(FROZEN),
        [WS_PLANET_LAVA] = WS_TAG(VOLCANIC),       [WS_PLANET_BARREN] = WS_TAG(BARREN),
        [WS_PLANET_TOXIC] = WS_TAG(TOXIC),         [WS_PLANET_GAS_GIANT] = WS_TAG(GIANT),
        [WS_PLANET_ICE_GIANT] = WS_TAG(GIANT)};
    ws_tags tags = of_type[climate->type];
    if (climate->temperature_k < FROZEN_K && !(tags & WS_TAG(GIANT)))
        tags |= WS_TAG(FROZEN);
    if (climate->temperature_k > HOT_K)
        tags |= WS_TAG(HOT);
    if (climate->type == WS_PLANET_TEMPERATE && climate->temperature_k > MILD_K - 6 &&
        climate->water > 0.5)
        tags |= WS_TAG(LUSH);
    return tags;
}
