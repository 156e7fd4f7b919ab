/* Whatever the parameters leave open, the seed picks to suit the rest. */
#include "gen/planet/stages.h"

typedef struct span {
    double low, high;
} span;

typedef struct type_habits {
    double weight; /* How often a bare seed is of this type. */
    span temperature_k, water, radius_km, pressure_bar;
    double ring_chance, settled_chance;
} type_habits;

static const type_habits habits[WS_PLANET_TYPE_COUNT] = {
    [WS_PLANET_TEMPERATE] = {28, {285, 294}, {0.5, 0.72}, {5200, 7800}, {0.7, 1.6}, 0.04, 0.9},
    [WS_PLANET_OCEAN] = {10, {287, 300}, {0.87, 0.96}, {5600, 9500}, {0.9, 2.5}, 0.06, 0.7},
    [WS_PLANET_DESERT] = {11, {296, 318}, {0.02, 0.14}, {3600, 7200}, {0.2, 1.1}, 0.06, 0.6},
    [WS_PLANET_ICE] = {9, {190, 250}, {0.35, 0.7}, {2400, 7000}, {0.1, 1.2}, 0.1, 0.3},
    [WS_PLANET_LAVA] = {7, {850, 1500}, {0.12, 0.36}, {3000, 8000}, {0.05, 3}, 0.04, 0},
    [WS_PLANET_BARREN] = {8, {150, 400}, {0, 0}, {1100, 3800}, {0, 0}, 0.03, 0.25},
    [WS_PLANET_TOXIC] = {7, {320, 440}, {0.2, 0.55}, {4800, 7600}, {4, 60}, 0.05, 0.1},
    [WS_PLANET_GAS_GIANT] = {9, {90, 190}, {0, 0}, {52000, 78000}, {1, 1}, 0.55, 0},
    [WS_PLANET_ICE_GIANT] = {5, {50, 90}, {0, 0}, {21000, 28000}, {1, 1}, 0.4, 0},
};

/* Populations, as powers of ten. */
static const span HOMELY_DIGITS = {7.3, 9.9}, HARSH_DIGITS = {4, 6.5};
static const span CROWDED_DIGITS = {9.7, 10.4}, FRONTIER_DIGITS = {3.5, 5.5};
static const span RING_START_RADII = {1.2, 1.4}, RING_WIDTH_RADII = {0.55, 0.8};

/* Traits are rounded to whole numbers or to hundredths. */
static const double HUNDREDTHS = 0.01;

/* Each trait has a draw of its own, so that giving one moves no other. */
static double draw(const ws_planet_params *traits, const char *label)
{
    return ws_seed_unit(ws_seed_child(traits->seed, label));
}

static double pick(const ws_planet_params *traits, const char *label, span range, double step)
{
    double value = ws_lerp(range.low, range.high, draw(traits, label));
    return step >= 1 ? floor(value / step + 0.5) * step : floor(value * 100 + 0.5) / 100;
}

static int32_t type_from_tags(ws_tags tags)
{
    static const struct {
        ws_tags tags;
        ws_planet_type type;
    } clues[] = {
        {WS_TAG(GIANT) | WS_TAG(FROZEN), WS_PLANET_ICE_GIANT},
        {WS_TAG(GIANT), WS_PLANET_GAS_GIANT},
        {WS_TAG(TOXIC), WS_PLANET_TOXIC},
        {WS_TAG(VOLCANIC) | WS_TAG(HOT), WS_PLANET_LAVA},
        {WS_TAG(BARREN), WS_PLANET_BARREN},
        {WS_TAG(FROZEN), WS_PLANET_ICE},
        {WS_TAG(OCEAN), WS_PLANET_OCEAN},
        {WS_TAG(DESERT), WS_PLANET_DESERT},
        {WS_TAG(LUSH), WS_PLANET_TEMPERATE},
        {WS_TAG(TEMPERATE), WS_PLANET_TEMPERATE},
        {WS_TAG(VOLCANIC), WS_PLANET_LAVA},
        {WS_TAG(HOT), WS_PLANET_DESERT},
    };
    for (int32_t i = 0; i < WS_COUNT(clues); i++)
        if ((tags & clues[i].tags) == clues[i].tags)
            return (int32_t)clues[i].type;
    return WS_AUTO;
}

static int32_t type_from_measures(const ws_planet_params *given)
{
    bool warmth_given = given->temperature_k != WS_AUTO, water_given = given->water != WS_AUTO;
    if (given->radius_km > 16000)
        return given->radius_km > 40000 ? WS_PLANET_GAS_GIANT : WS_PLANET_ICE_GIANT;
    if (given->temperature_k > 750)
        return WS_PLANET_LAVA;
    if (given->pressure_bar != WS_AUTO && !ws_planet_has_weather(given))
        return given->water > 0 ? WS_PLANET_ICE : WS_PLANET_BARREN;
    if (given->temperature_k > 345)
        return WS_PLANET_TOXIC;
    if (warmth_given && given->temperature_k < 258)
        return WS_PLANET_ICE;
    if (water_given && given->water < 0.2)
        return WS_PLANET_DESERT;
    if (given->water > 0.85)
        return WS_PLANET_OCEAN;
    return warmth_given || water_given || given->population > 0 ? WS_PLANET_TEMPERATE : WS_AUTO;
}

static int32_t choose_type(const ws_planet_params *given)
{
    int32_t type = type_from_tags(given->tags);
    if (type == WS_AUTO)
        type = type_from_measures(given);
    if (type != WS_AUTO)
        return type;
    double weights[WS_PLANET_TYPE_COUNT];
    for (int32_t i = 0; i < WS_PLANET_TYPE_COUNT; i++)
        weights[i] = habits[i].weight;
    ws_rng rng = ws_rng_make(ws_seed_child(given->seed, "family"));
    return ws_rng_weighted(&rng, weights, WS_PLANET_TYPE_COUNT);
}

static double choose_population(const ws_planet_params *traits)
{
    double chance = habits[traits->type].settled_chance;
    bool peopled = traits->tags & (WS_TAG(CROWDED) | WS_TAG(FRONTIER)) || traits->tech_level > 0;
    if (traits->tags & WS_TAG(UNINHABITED) || (!peopled && draw(traits, "settled") >= chance))
        return 0;
    span digits = chance > 0.5 ? HOMELY_DIGITS : HARSH_DIGITS;
    if (traits->tags & WS_TAG(CROWDED))
        digits = CROWDED_DIGITS;
    else if (traits->tags & WS_TAG(FRONTIER))
        digits = FRONTIER_DIGITS;
    double people = ws_pow(10, ws_lerp(digits.low, digits.high, draw(traits, "population")));
    return floor(people / 100) * 100;
}

static int32_t choose_tech_level(const ws_planet_params *traits)
{
    if (traits->population == 0)
        return 0;
    bool harsh = habits[traits->type].settled_chance < 0.5;
    span levels = {harsh ? 9 : 5, 13};
    return (int32_t)pick(traits, "tech", traits->tags & WS_TAG(HIGH_TECH) ? (span){12, 15} : levels,
                         1);
}

static void choose_rings(ws_planet_params *traits)
{
    double inner = traits->ring_inner_radii, outer = traits->ring_outer_radii;
    if (traits->rings == WS_AUTO)
        traits->rings = inner != WS_AUTO || outer != WS_AUTO ||
                        draw(traits, "rings") < habits[traits->type].ring_chance;
    if (inner == WS_AUTO)
        inner = pick(traits, "ring start", RING_START_RADII, HUNDREDTHS);
    if (traits->ring_inner_radii == WS_AUTO && outer != WS_AUTO)
        inner = ws_min(inner, (1 + outer) / 2);
    if (outer == WS_AUTO)
        outer = inner + pick(traits, "ring width", RING_WIDTH_RADII, HUNDREDTHS);
    traits->ring_inner_radii = inner;
    traits->ring_outer_radii = outer;
}

bool ws_planet_rings_valid(const ws_planet_params *params)
{
    return params->ring_outer_radii == WS_AUTO ||
           params->ring_outer_radii - params->ring_inner_radii > 0.0099;
}

void ws_planet_choose_traits(const ws_planet_params *params, ws_planet *planet)
{
    ws_planet_params *traits = &planet->traits;
    *traits = *params;
    if (traits->type == WS_AUTO)
        traits->type = choose_type(params);
    const type_habits *usual = &habits[traits->type];
    if (traits->temperature_k == WS_AUTO)
        traits->temperature_k = pick(traits, "temperature", usual->temperature_k, 1);
    if (traits->water == WS_AUTO)
        traits->water = pick(traits, "water", usual->water, HUNDREDTHS);
    if (traits->radius_km == WS_AUTO)
        traits->radius_km = pick(traits, "radius", usual->radius_km, 1);
    if (traits->pressure_bar == WS_AUTO)
        traits->pressure_bar = pick(traits, "pressure", usual->pressure_bar, HUNDREDTHS);
    if (traits->population == WS_AUTO)
        traits->population = choose_population(traits);
    if (traits->tech_level == WS_AUTO)
        traits->tech_level = choose_tech_level(traits);

    span usual_day = ws_planet_is_giant(traits) ? (span){9, 18} : (span){16, 40};
    if (traits->day_hours == WS_AUTO)
        traits->day_hours = pick(traits, "day", usual_day, HUNDREDTHS);
    choose_rings(traits);
    planet->ringed = traits->rings;
    planet->axial_tilt_degrees = pick(traits, "tilt", (span){4, 30}, HUNDREDTHS);
}
