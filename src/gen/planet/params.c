#include <worldseed/planet.h>

const char *const ws_planet_type_names[WS_PLANET_TYPE_COUNT + 1] = {
    "temperate", "ocean", "desert",    "ice",       "lava",
    "barren",    "toxic", "gas_giant", "ice_giant", NULL,
};

#define TRAIT(member, kind)                                                                        \
    WS_PARAM(ws_planet_params, member, kind), .automatic = true, .world = true

static const ws_param planet_params[] = {
    {WS_SEED_PARAM(ws_planet_params)},
    {TRAIT(type, CHOICE), .options = ws_planet_type_names,
     .description = "The kind of world. Left out, it suits the tags, temperature and water."},
    {TRAIT(temperature_k, REAL), .min = 3, .max = 5000,
     .description = "Mean temperature of the surface, or of a giant's cloud tops."},
    {TRAIT(water, REAL), .max = 1,
     .description = "Share of the surface under sea: water, ice, lava or acid, by type. "
                    "It has no effect on a giant."},
    {TRAIT(radius_km, REAL), .min = 10, .max = 250000, .description = "Mean radius."},
    {TRAIT(pressure_bar, REAL), .max = 1000,
     .description = "Air pressure at sea level. Without air there are no clouds, rain or rivers."},
    {TRAIT(rings, CHOICE), .options = ws_truth_names,
     .description = "Whether the planet has rings."},
    {TRAIT(ring_inner_radii, REAL), .min = 1.05, .max = 5,
     .description = "Where the rings start, in the planet's radii."},
    {TRAIT(ring_outer_radii, REAL), .min = 1.1, .max = 6,
     .description = "Where the rings end, in the planet's radii."},
    {TRAIT(day_hours, REAL), .min = 0.1, .max = 1e9,
     .description = "How long it takes to turn once. It changes nothing else."},
    {WS_PARAM(ws_planet_params, tags, FLAGS), .options = ws_tag_names, .world = true,
     .description = "Facts about the place, which steer its type, ground and settlements."},
    {TRAIT(population, REAL), .max = 1e12, .description = "How many people live there."},
    {TRAIT(tech_level, INT), .min = 0, .max = 15,
     .description = "How advanced they are: it sets the night lights, and passes to the cities."},
    {WS_PARAM(ws_planet_params, name, TEXT), .max = 64, .world = true,
     .description = "The planet's name. Left out, the seed makes one."},
    {WS_PARAM(ws_planet_params, cells, INT), .min = 1000, .max = 400000, .initial = 20000,
     .world = true,
     .description = "Cells in the mesh. The continents keep their shape at any number."},
};

const ws_schema ws_planet_schema = {planet_params, WS_COUNT(planet_params)};
