#include "gen/pins/planets.h"

#include <string.h>

#include "core/decimal.h"
#include "gen/system/climate.h"

/* A moon's name is its planet's and two more characters. */
static const ws_param params[] = {
    {WS_PARAM(ws_planet_pin, name, TEXT), .max = WS_BODY_NAME_SIZE - 3,
     .description = "Shown in place of its own."},
    {WS_PARAM(ws_planet_pin, seed, TEXT), .max = 256,
     .description = "The /planet/{seed} whose ground it has."},
    {WS_PARAM(ws_planet_pin, type, CHOICE), .options = ws_planet_type_names, .automatic = true,
     .description = "Any but a giant. It sets the air, and the usual temperature and water."},
    {WS_PARAM(ws_planet_pin, temperature_k, REAL), .min = 10, .max = 2000, .automatic = true,
     .description = "The mean, within what its `type` allows."},
    {WS_PARAM(ws_planet_pin, water, REAL), .max = 1, .automatic = true,
     .description = "The share of its surface under sea, within what its `type` allows."},
};
const ws_schema ws_planet_pin_schema = {params, WS_COUNT(params)};

#define CLIMATE(kind, air, kelvin, bar, sea)                                                       \
    [WS_PLANET_##kind].usual = {WS_PLANET_##kind, WS_ATMOSPHERE_##air, kelvin, bar, sea}
#define LIMITS(kind, cold, hot, dry, wet)                                                          \
    [WS_PLANET_##kind].least_k = (cold), [WS_PLANET_##kind].most_k = (hot),                        \
    [WS_PLANET_##kind].least_water = (dry), [WS_PLANET_##kind].most_water = (wet)

/* The limits are about those that climate.c keeps to, so that descriptions stay true. */
const ws_pinned_climate ws_pinned_climates[WS_PLANET_TYPE_COUNT] = {
    CLIMATE(TEMPERATE, BREATHABLE, 287, 1, 0.6),
    LIMITS(TEMPERATE, 268, 310, 0.2, 0.85),
    CLIMATE(OCEAN, BREATHABLE, 290, 1, 0.92),
    LIMITS(OCEAN, 268, 310, 0.85, 0.99),
    CLIMATE(DESERT, NITROGEN, 305, 0.8, 0.03),
    LIMITS(DESERT, 165, 370, 0, 0.1),
    CLIMATE(ICE, NITROGEN, 210, 0.6, 0.6),
    LIMITS(ICE, 30, 249, 0.2, 0.9),
    CLIMATE(LAVA, SULPHUROUS, 1100, 0.5, 0.3),
    LIMITS(LAVA, 600, 2000, 0.1, 0.7),
    CLIMATE(BARREN, NONE, 260, 0, 0),
    LIMITS(BARREN, 10, 850, 0, 0),
    CLIMATE(TOXIC, SULPHUROUS, 550, 20, 0.1),
    LIMITS(TOXIC, 320, 850, 0, 0.45),
};

static bool is_giant(int32_t type)
{
    return type == WS_PLANET_GAS_GIANT || type == WS_PLANET_ICE_GIANT;
}

static void apply_climate(const ws_planet_pin *pin, ws_climate_facts *climate)
{
    if (pin->type == WS_AUTO || is_giant(climate->type))
        return;
    *climate = ws_pinned_climates[pin->type].usual;
    if (pin->temperature_k != WS_AUTO)
        climate->temperature_k = ws_decimal_round(pin->temperature_k, 0);
    if (pin->water != WS_AUTO)
        climate->water = ws_decimal_round(pin->water, 2);
}

void ws_pin_main_climate(const ws_pin *pin, ws_climate_facts *climate)
{
    for (int32_t i = 0; i < pin->planet_count; i++)
        if (pin->planets[i].index == WS_MAIN_WORLD)
            apply_climate(&pin->planets[i], climate);
}

/*
 * NULL if the system has no such planet. Under another ?mix= a system may have fewer planets, or
 * another main world, than it had when the pack was checked.
 */
static ws_body *planet_of(const ws_planet_pin *pin, ws_system *system)
{
    if (pin->index == WS_MAIN_WORLD)
        return &system->planets[system->main_world];
    bool exists = pin->index < system->planet_count && pin->index != system->main_world;
    return exists ? &system->planets[pin->index] : NULL;
}

void ws_pin_shape_planets(const ws_pin *pin, ws_system *system)
{
    for (int32_t i = 0; i < pin->planet_count; i++) {
        const ws_planet_pin *own = &pin->planets[i];
        ws_body *planet = planet_of(own, system);
        if (planet && own->seed)
            planet->seed = own->seed_value;
        if (planet && own->type != WS_AUTO) {
            apply_climate(own, &planet->climate);
            planet->tags = ws_climate_tags(&planet->climate) | WS_TAG(UNINHABITED);
        }
    }
}

void ws_pin_name_planets(const ws_pin *pin, ws_system *system)
{
    for (int32_t i = 0; i < pin->planet_count; i++) {
        const char *name = pin->planets[i].name;
        ws_body *planet = planet_of(&pin->planets[i], system);
        if (!planet || !name)
            continue;
        size_t size = strlen(name), old_size = strlen(planet->name);
        memcpy(planet->name, name, size + 1);
        for (ws_body *moon = planet->moons; moon < planet->moons + planet->moon_count; moon++) {
            memmove(moon->name + size, moon->name + old_size, sizeof "-a");
            memcpy(moon->name, name, size);
        }
    }
}
