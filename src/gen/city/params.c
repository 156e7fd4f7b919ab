/* What a city can be asked to be, and how the seed settles the rest. */
#include <worldseed/city.h>
#include <worldseed/seed.h>

#include "core/maths.h"

const char *const ws_coast_names[] = {"none", "north", "east", "south", "west", NULL};
const char *const ws_terrain_names[] = {"flat", "hills", "mountains", NULL};
const char *const ws_street_pattern_names[] = {"grid", "radial", "organic", "mixed", NULL};
const char *const ws_road_class_names[] = {"highway", "avenue", "street", NULL};

#define CHOICE(member, names)                                                                      \
    WS_PARAM(ws_city_params, member, CHOICE), .options = (names), .automatic = true, .world = true

static const ws_param params_table[] = {
    {WS_SEED_PARAM(ws_city_params)},
    {WS_PARAM(ws_city_params, name, TEXT), .max = WS_CITY_MAX_NAME, .world = true,
     .description = "What the city is called. It changes nothing else."},
    {WS_PARAM(ws_city_params, population, INT), .min = WS_CITY_MIN_POPULATION,
     .max = WS_CITY_MAX_POPULATION, .automatic = true, .world = true,
     .description = "Inhabitants. More people make more streets and taller buildings."},
    {CHOICE(coast, ws_coast_names), .description = "The side on which the sea lies."},
    {CHOICE(river, ws_truth_names), .description = "Whether a river runs through it."},
    {CHOICE(terrain, ws_terrain_names), .description = "Relief. Streets avoid steep ground."},
    {CHOICE(climate, ws_climate_names), .description = "Sets the ground, plants and roofs."},
    {WS_PARAM(ws_city_params, tech_level, INT), .min = 1, .max = WS_MAX_TECH_LEVEL,
     .automatic = true, .world = true,
     .description = "From timber and thatch at 1 to glass spires at 15."},
    {CHOICE(pattern, ws_street_pattern_names),
     .description = "The street plan. `mixed` is an organic old town among planned districts."},
    {WS_PARAM(ws_city_params, tags, FLAGS), .options = ws_tag_names, .world = true,
     .description = "Facts about the place, which steer its zones and whatever is left open."},
    {WS_PARAM(ws_city_params, segments, INT), .min = WS_CITY_MIN_SEGMENTS,
     .max = WS_CITY_MAX_SEGMENTS, .automatic = true, .world = true,
     .description = "The most road segments to lay. Left open, it follows from the population."},
};

const ws_schema ws_city_schema = {params_table, WS_COUNT(params_table)};

/* Up to this size, people and streets grow together; beyond it a city mostly grows upwards. */
#define KNEE_POPULATION 125000.0
#define KNEE_SEGMENTS 5000.0
#define TOWN_POWER 0.75
#define CITY_POWER 0.38435

static int32_t segments_for(int32_t population)
{
    double ratio = population / KNEE_POPULATION;
    double segments = ratio < 1
                          ? ws_lerp(WS_CITY_MIN_SEGMENTS, KNEE_SEGMENTS, ws_pow(ratio, TOWN_POWER))
                          : KNEE_SEGMENTS * ws_pow(ratio, CITY_POWER);
    return ws_mini((int32_t)segments, WS_CITY_MAX_SEGMENTS);
}

static int32_t population_for(int32_t segments)
{
    double share = (segments - WS_CITY_MIN_SEGMENTS) / (KNEE_SEGMENTS - WS_CITY_MIN_SEGMENTS);
    double ratio = share < 1 ? ws_pow(share, 1 / TOWN_POWER)
                             : ws_pow(segments / KNEE_SEGMENTS, 1 / CITY_POWER);
    return (int32_t)ws_clamp(ratio * KNEE_POPULATION, WS_CITY_MIN_POPULATION,
                             WS_CITY_MAX_POPULATION);
}

static int32_t pick(const ws_city_params *params, const char *label, int32_t given,
                    const double *weights, int32_t count)
{
    ws_rng rng = ws_rng_make(ws_seed_child(params->seed, label));
    return given != WS_AUTO ? given : ws_rng_weighted(&rng, weights, count);
}

static int32_t pick_climate(const ws_city_params *params)
{
    static const struct {
        ws_tags tags;
        ws_climate climate;
    } implied[] = {
        {WS_TAG(BARREN) | WS_TAG(TOXIC) | WS_TAG(VOLCANIC), WS_CLIMATE_BARREN},
        {WS_TAG(FROZEN), WS_CLIMATE_COLD},
        {WS_TAG(DESERT), WS_CLIMATE_ARID},
        {WS_TAG(HOT), WS_CLIMATE_TROPICAL},
        {WS_TAG(TEMPERATE), WS_CLIMATE_TEMPERATE},
    };
    for (int32_t i = 0; i < WS_COUNT(implied) && params->climate == WS_AUTO; i++)
        if (params->tags & implied[i].tags)
            return (int32_t)implied[i].climate;
    static const double weights[] = {[WS_CLIMATE_TEMPERATE] = 11,
                                     [WS_CLIMATE_TROPICAL] = 3,
                                     [WS_CLIMATE_ARID] = 3,
                                     [WS_CLIMATE_COLD] = 2,
                                     [WS_CLIMATE_BARREN] = 1};
    return pick(params, "climate", params->climate, weights, WS_COUNT(weights));
}

static int32_t pick_tech_level(const ws_city_params *params, ws_climate climate)
{
    if (params->tech_level != WS_AUTO)
        return params->tech_level;
    int32_t least = params->tags & WS_TAG(HIGH_TECH) ? 12 : climate == WS_CLIMATE_BARREN ? 9 : 2;
    ws_rng rng = ws_rng_make(ws_seed_child(params->seed, "tech"));
    double unit = ws_rng_unit(&rng);
    return least + (int32_t)(unit * (0.4 + 0.6 * unit) * (WS_MAX_TECH_LEVEL + 1 - least));
}

ws_city_params ws_city_settle(const ws_city_params *params)
{
    ws_city_params out = *params;
    out.climate = pick_climate(params);
    out.tech_level = pick_tech_level(params, (ws_climate)out.climate);
    if (params->population == WS_AUTO && params->segments != WS_AUTO) {
        out.population = population_for(params->segments);
    } else if (params->population == WS_AUTO) {
        double unit = ws_seed_unit(ws_seed_child(params->seed, "population"));
        out.population = 10 * (int32_t)((70 + 40 * out.tech_level) * ws_pow(8, unit));
    }
    if (params->segments == WS_AUTO)
        out.segments = segments_for(out.population);

    bool dry = out.climate == WS_CLIMATE_BARREN;
    double inland = params->tags & WS_TAG(OCEAN) ? 0 : dry ? 400 : 4;
    out.coast = pick(params, "coast", params->coast, (const double[]){inland, 1, 1, 1, 1}, 5);
    out.river = pick(params, "river", params->river, (const double[]){1, dry ? 0 : 2}, 2);
    out.terrain = pick(params, "terrain", params->terrain, (const double[]){3, 4, 1}, 3);
    static const double old[] = {0.6, 0.8, 6, 2}, recent[] = {2.5, 1.5, 1, 5};
    out.pattern = pick(params, "pattern", params->pattern, out.tech_level <= 5 ? old : recent, 4);
    return out;
}
