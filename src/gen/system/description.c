/* The names of a system's bodies, and its description. */
#include <worldseed/grammar.h>
#include <worldseed/pins.h>

#include <string.h>

#include "gen/system/facts.h"
#include "gen/system/orbit.h"
#include "gen/system/outline.h"
#include "gen/system/parts.h"

const char *const ws_atmosphere_names[WS_ATMOSPHERE_COUNT + 1] = {
    "none", "breathable", "nitrogen", "carbon_dioxide", "sulphurous", "methane", "hydrogen", NULL};
const char *const ws_belt_type_names[WS_BELT_TYPE_COUNT + 1] = {"rock", "metal", "ice", NULL};
const char *const ws_station_type_names[WS_STATION_TYPE_COUNT + 1] = {
    "port",     "shipyard", "refinery", "laboratory", "resort",
    "fortress", "hideout",  "derelict", NULL};

/* Writes the star's name and a suffix, and returns the end. */
static char *name_after_star(char *out, const ws_star *star, const char *suffix)
{
    size_t size = strlen(star->name), suffix_size = strlen(suffix);
    memcpy(out, star->name, size);
    memcpy(out + size, suffix, suffix_size + 1);
    return out + size + suffix_size;
}

void ws_system_name_bodies(ws_system *system)
{
    static const char LETTERS[WS_MAX_SUNS][3] = {" A", " B", " C"};
    static const char NUMERALS[WS_MAX_PLANETS][6] = {" I",  " II",  " III",  " IV", " V",
                                                     " VI", " VII", " VIII", " IX", " X"};
    for (int32_t i = 0; i < system->sun_count; i++)
        name_after_star(system->suns[i].name, &system->star,
                        system->sun_count > 1 ? LETTERS[i] : "");
    for (int32_t i = 0; i < system->planet_count; i++) {
        ws_body *planet = &system->planets[i];
        name_after_star(planet->name, &system->star, NUMERALS[i]);
        for (int32_t k = 0; k < planet->moon_count; k++) {
            char *end = name_after_star(planet->moons[k].name, &system->star, NUMERALS[i]);
            memcpy(end, (const char[]){'-', "abcd"[k], '\0'}, 3);
        }
    }
}

/* The facts that a description may speak of, beyond its tags. A variable is set only if true. */
typedef struct variables {
    ws_writer writer;
    char numbers[4][WS_DECIMAL_SIZE + 1];
    int32_t number_count;
} variables;

static const double HEAVY_G = 1.5, LIGHT_G = 0.45, DENSE_AIR_BAR = 15;
static const double SHORT_YEAR_DAYS = 30, LONG_YEAR_YEARS = 8;
static const double SHORT_DAY_HOURS = 14.5, LONG_DAY_HOURS = 45;
static const double PRIMITIVE_TECH_LEVEL = 3, ADVANCED_TECH_LEVEL = 12, TINY_POPULATION = 3000;

static void set_flag(variables *known, const char *name, bool holds)
{
    if (holds)
        ws_writer_set(&known->writer, name, "");
}

static void set_number(variables *known, const char *name, bool holds, double value)
{
    if (!holds)
        return;
    char *text = known->numbers[known->number_count++];
    *ws_decimal_fixed(text, value, 0) = '\0';
    ws_writer_set(&known->writer, name, text);
}

static void set_star_variables(variables *known, const ws_system *system)
{
    const ws_star_body *sun = &system->star.body;
    set_flag(known, "twin", system->sun_count == 2);
    set_flag(known, "triple", system->sun_count == 3);
    set_flag(known, "red_sun", sun->spectral_class == WS_CLASS_M && sun->stage == WS_STAGE_DWARF);
    set_flag(known, "blue_sun", sun->spectral_class <= WS_CLASS_B);
    set_flag(known, "swollen_sun", sun->stage != WS_STAGE_DWARF);
    set_flag(known, "belt", system->belt_count > 0 && system->belts[0].type != WS_BELT_ICE);
    set_flag(known, "lonely", system->planet_count == 1);
    set_number(known, "planets", system->planet_count > 2, system->planet_count);
}

static void set_world_variables(variables *known, const ws_body *world)
{
    bool solid = !(world->tags & WS_TAG(GIANT)), spins = solid && !world->tidally_locked;
    double year_days = world->orbit.period_days;
    set_flag(known, "rings", world->rings.outer_km > 0);
    set_flag(known, "moonless", world->moon_count == 0);
    set_flag(known, "moon", world->moon_count == 1);
    set_flag(known, "locked", world->tidally_locked);
    set_flag(known, "heavy", solid && world->gravity_g > HEAVY_G);
    set_flag(known, "light", solid && world->gravity_g < LIGHT_G);
    set_flag(known, "airless", world->climate.atmosphere == WS_ATMOSPHERE_NONE);
    set_flag(known, "dense_air", world->climate.pressure_bar > DENSE_AIR_BAR);
    set_number(known, "moons", world->moon_count > 1, world->moon_count);
    set_number(known, "short_year", year_days >= 2 && year_days < SHORT_YEAR_DAYS, year_days);
    set_number(known, "long_year", year_days > LONG_YEAR_YEARS * WS_DAYS_PER_YEAR,
               year_days / WS_DAYS_PER_YEAR);
    set_number(known, "short_day", spins && world->rotation_hours < SHORT_DAY_HOURS,
               world->rotation_hours);
    set_number(known, "long_day", spins && world->rotation_hours > LONG_DAY_HOURS,
               world->rotation_hours);
}

static void set_society_variables(variables *known, const ws_system *system)
{
    const ws_society *society = &system->society;
    if (system->claim.claimed)
        ws_writer_set(&known->writer, "faction", system->faction.name);
    if (society->economy_name)
        ws_writer_set(&known->writer, "system.economy", society->economy_name);
    if (society->government_name)
        ws_writer_set(&known->writer, "system.government", society->government_name);
    if (!society->inhabited)
        return;
    set_flag(known, "seat", system->claim.capital);
    set_flag(known, "bans_drink", society->contraband >> WS_VICE_DRINK & 1);
    set_flag(known, "bans_weapons", society->contraband >> WS_VICE_WEAPONS & 1);
    set_flag(known, "bans_media", society->contraband >> WS_VICE_MEDIA & 1);
    set_flag(known, "bans_robots", society->contraband >> WS_VICE_ROBOTS & 1);
    set_flag(known, "primitive", society->tech_level <= PRIMITIVE_TECH_LEVEL);
    set_flag(known, "advanced", society->tech_level >= ADVANCED_TECH_LEVEL);
    set_flag(known, "tiny", society->population < TINY_POPULATION);
}

ws_status ws_system_describe(ws_arena *arena, const ws_galaxy *galaxy, ws_system *system)
{
    const ws_pin *pin = ws_galaxy_pin(galaxy, system->star.key);
    if (pin && pin->description) {
        system->description = pin->description;
        return WS_OK;
    }
    variables known;
    known.number_count = 0;
    ws_writer_start(&known.writer, galaxy->content, system->society.tags);
    ws_writer_set(&known.writer, "system", system->star.name);
    ws_system_facts subject = {galaxy, &system->star, system};
    ws_writer_consult(&known.writer, ws_system_has_fact, &subject);
    set_star_variables(&known, system);
    set_world_variables(&known, &system->planets[system->main_world]);
    set_society_variables(&known, system);
    system->description = ws_writer_text(&known.writer, arena, "system.description",
                                         ws_seed_nth(system->star.seed, WS_STREAM_DESCRIPTION));
    return system->description ? WS_OK : WS_ERR_MEMORY;
}
