/* What a city can be asked to be. */
#include <worldseed/city.h>

const char *const ws_coast_names[] = {"none", "north", "east", "south", "west", NULL};
const char *const ws_city_river_names[] = {"false", "true", NULL};
const char *const ws_terrain_names[] = {"flat", "hills", "mountains", NULL};
const char *const ws_street_pattern_names[] = {"grid", "radial", "organic", "mixed", NULL};
const char *const ws_climate_names[] = {"temperate", "tropical", "arid", "cold", "barren", NULL};

#define CHOICE(member, names)                                                                      \
    WS_PARAM(ws_city_params, member, CHOICE), .options = (names), .automatic = true, .world = true

static const ws_param params[] = {
    {WS_SEED_PARAM(ws_city_params)},
    {WS_PARAM(ws_city_params, name, TEXT), .max = WS_CITY_MAX_NAME, .world = true,
     .description = "What the city is called. It changes nothing else."},
    {WS_PARAM(ws_city_params, population, INT), .min = WS_CITY_MIN_POPULATION,
     .max = WS_CITY_MAX_POPULATION, .automatic = true, .world = true,
     .description = "Inhabitants. More people make more streets and taller buildings."},
    {CHOICE(coast, ws_coast_names), .description = "The side on which the sea lies."},
    {CHOICE(river, ws_city_river_names), .description = "Whether a river runs through it."},
    {CHOICE(terrain, ws_terrain_names), .description = "Relief. Streets avoid steep ground."},
    {CHOICE(climate, ws_climate_names), .description = "Sets the ground, plants and roofs."},
    {WS_PARAM(ws_city_params, tech_level, INT), .min = 1, .max = WS_MAX_TECH_LEVEL,
     .automatic = true, .world = true,
     .description = "From timber and thatch at 1 to glass spires at 15."},
    {CHOICE(pattern, ws_street_pattern_names),
     .description = "The street plan. `mixed` is an organic old town among planned districts."},
    {WS_PARAM(ws_city_params, tags, FLAGS), .options = ws_tag_names, .world = true,
     .description = "Facts about the place, which steer its zones and whatever is left open."},
};

const ws_schema ws_city_schema = {params, WS_COUNT(params)};
