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

/*
 * The "cosmic shoreline": a body keeps its air while the fourth power of its escape speed, which
 * goes as mass^1.5, outweighs its starlight. Mars only just does.
 */
static double pressure_bar(const ws_body_origin *body, double gas)
{
    double root_mass = sqrt(body->mass_earth);
    double retention = body->mass_earth * root_mass / ws_max(body->starlight, 0.01);
    double bar = ws_smoothstep(0.05, 0.45, retention) * root_mass * (0.35 + 2.2 * gas * gas);
    return bar < THINNEST_BAR ? 0 : bar;
}

/* A grey atmosphere, fitted to Earth and Venus. */
static double greenhouse(double bar)
{
    return fourth_root(1 + 0.3 * sqrt(bar) + 0.33 * bar);
}

static ws_climate_facts giant(double mass_earth, double kelvin)
{
    bool icy = mass_earth < HEAVIEST_ICE_GIANT_EARTHS && kelvin < ICE_GIANT_K;
    /* The heat of its own contraction warms it a little. */
    return (ws_climate_facts){icy ? WS_PLANET_ICE_GIANT : WS_PLANET_GAS_GIANT,
                              WS_ATMOSPHERE_HYDROGEN, kelvin * 1.1 + 15, 1, 0};
}

static ws_climate_facts lava(double kelvin, double bar, double wet)
{
    return (ws_climate_facts){WS_PLANET_LAVA,
                              bar > 0 ? WS_ATMOSPHERE_SULPHUROUS : WS_ATMOSPHERE_NONE, kelvin, bar,
                              0.1 + 0.3 * wet + 0.3 * ws_smoothstep(MOLTEN_K, 2000, kelvin)};
}

static ws_climate_facts airless(double kelvin, double wet)
{
    bool icy = kelvin < AIRLESS_ICE_K && wet > 0.4;
    return (ws_climate_facts){icy ? WS_PLANET_ICE : WS_PLANET_BARREN, WS_ATMOSPHERE_NONE, kelvin, 0,
                              icy ? wet * 0.9 : 0};
}

/* Inside the habitable zone, seas boil into a crushing sky; a world that had none stays a desert.
 */
static ws_climate_facts inside_zone(double bare_k, double bar, double wet)
{
    if (wet < 0.45 || bar < SEA_BAR)
        return (ws_climate_facts){WS_PLANET_DESERT, WS_ATMOSPHERE_CARBON_DIOXIDE,
                                  bare_k * greenhouse(bar), bar, 0};
    bar = CRUSHING_BAR + bar * 30 * wet * wet;
    /* Its clouds are bright, which offsets some of the greenhouse. */
    double kelvin = ws_min(bare_k * 0.8 * greenhouse(bar), MOLTEN_K);
    return (ws_climate_facts){WS_PLANET_TOXIC, WS_ATMOSPHERE_SULPHUROUS, kelvin, bar,
                              ws_max(wet - 0.55, 0)};
}

static ws_climate_facts cold(double kelvin, double bar, double wet)
{
    if (wet < DRY_BELOW)
        return (ws_climate_facts){kelvin > AIRLESS_ICE_K ? WS_PLANET_DESERT : WS_PLANET_BARREN,
                                  kelvin > AIRLESS_ICE_K ? WS_ATMOSPHERE_CARBON_DIOXIDE
                                                         : WS_ATMOSPHERE_NITROGEN,
                                  kelvin, bar, 0};
    return (ws_climate_facts){WS_PLANET_ICE,
                              kelvin < METHANE_K ? WS_ATMOSPHERE_METHANE : WS_ATMOSPHERE_NITROGEN,
                              ws_min(kelvin, FROZEN_K - 1), bar, wet * 0.9};
}

static ws_climate_facts habitable(double kelvin, double bar, double wet)
{
    if (wet < DRY_BELOW)
        return (ws_climate_facts){WS_PLANET_DESERT, WS_ATMOSPHERE_NITROGEN, kelvin + 15, bar,
                                  wet * 0.4};
    /* The carbonate-silicate cycle pulls a wet world towards a mild temperature. */
    kelvin = ws_lerp(kelvin, MILD_K, 0.5);
    if (kelvin < FREEZING_K)
        return cold(kelvin - 25, bar, wet);
    if (wet > DROWNED_ABOVE)
        return (ws_climate_facts){WS_PLANET_OCEAN, WS_ATMOSPHERE_BREATHABLE, kelvin, bar,
                                  0.86 + (wet - DROWNED_ABOVE) * 0.5};
    return (ws_climate_facts){WS_PLANET_TEMPERATE, WS_ATMOSPHERE_BREATHABLE, kelvin, bar,
                              0.35 + (wet - DRY_BELOW) * 0.8};
}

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
        return cold(kelvin, bar, wet * 0.3);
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
