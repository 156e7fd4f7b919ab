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
typedef struct facts {
    ws_writer writer;
    char numbers[4][WS_DECIMAL_SIZE + 1];
    int32_t number_count;
} facts;

static void note(facts *known, const char *name, bool holds)
{
    if (holds)
        ws_writer_set(&known->writer, name, "");
}

static void note_number(facts *known, const char *name, bool holds, double value)
{
    if (!holds)
        return;
    char *text = known->numbers[known->number_count++];
    *ws_decimal_fixed(text, value, 0) = '\0';
    ws_writer_set(&known->writer, name, text);
}

static void note_heavens(facts *known, const ws_system *system)
{
    const ws_star_body *sun = &system->star.body;
    note(known, "twin", system->sun_count == 2);
    note(known, "triple", system->sun_count == 3);
    note(known, "red_sun", sun->spectral_class == WS_CLASS_M && sun->stage == WS_STAGE_DWARF);
    note(known, "blue_sun", sun->spectral_class <= WS_CLASS_B);
    note(known, "swollen_sun", sun->stage != WS_STAGE_DWARF);
    note(known, "belt", system->belt_count > 0 && system->belts[0].type != WS_BELT_ICE);
    note(known, "lonely", system->planet_count == 1);
    note_number(known, "planets", system->planet_count > 2, system->planet_count);
}

static void note_world(facts *known, const ws_body *world)
{
    bool solid = !(world->tags & WS_TAG(GIANT)), spins = solid && !world->tidally_locked;
    double year_days = world->orbit.period_days;
    note(known, "rings", world->rings.outer_km > 0);
    note(known, "moonless", world->moon_count == 0);
    note(known, "moon", world->moon_count == 1);
    note(known, "locked", world->tidally_locked);
    note(known, "heavy", solid && world->gravity_g > 1.5);
    note(known, "light", solid && world->gravity_g < 0.45);
    note(known, "airless", world->climate.atmosphere == WS_ATMOSPHERE_NONE);
    note(known, "dense_air", world->climate.pressure_bar > 15);
    note_number(known, "moons", world->moon_count > 1, world->moon_count);
    note_number(known, "short_year", year_days >= 2 && year_days < 30, year_days);
    note_number(known, "long_year", year_days > 8 * WS_DAYS_PER_YEAR, year_days / WS_DAYS_PER_YEAR);
    note_number(known, "short_day", spins && world->rotation_hours < 14.5, world->rotation_hours);
    note_number(known, "long_day", spins && world->rotation_hours > 45, world->rotation_hours);
}

static void note_society(facts *known, const ws_system *system)
{
    const ws_society *society = &system->society;
    if (system->claim.claimed)
        ws_writer_set(&known->writer, "faction", system->faction.name);
    if (!society->inhabited)
        return;
    note(known, "seat", system->claim.capital);
    note(known, "bans_drink", society->contraband >> WS_VICE_DRINK & 1);
    note(known, "bans_weapons", society->contraband >> WS_VICE_WEAPONS & 1);
    note(known, "bans_media", society->contraband >> WS_VICE_MEDIA & 1);
    note(known, "bans_robots", society->contraband >> WS_VICE_ROBOTS & 1);
    note(known, "primitive", society->tech_level <= 3);
    note(known, "advanced", society->tech_level >= 12);
    note(known, "tiny", society->population < 3000);
}

ws_status ws_system_describe(ws_arena *arena, const ws_galaxy *galaxy, ws_system *system)
{
    const ws_pin *pin = ws_galaxy_pin(galaxy, system->star.key);
    if (pin && pin->description) {
        system->description = pin->description;
        return WS_OK;
    }
    facts known;
    known.number_count = 0;
    ws_writer_start(&known.writer, galaxy->content, system->society.tags);
    ws_writer_set(&known.writer, "system", system->star.name);
    ws_system_facts subject = {galaxy, &system->star, system};
    ws_writer_consult(&known.writer, ws_system_has_fact, &subject);
    note_heavens(&known, system);
    note_world(&known, &system->planets[system->main_world]);
    note_society(&known, system);
    system->description = ws_writer_text(&known.writer, arena, "system.description",
                                         ws_seed_nth(system->star.seed, WS_STREAM_DESCRIPTION));
    return system->description ? WS_OK : WS_ERR_MEMORY;
}
