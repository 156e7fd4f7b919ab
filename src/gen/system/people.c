/* Where a system's people live: the main world, colonies and stations. */
#include <worldseed/grammar.h>

#include "gen/system/orbit.h"
#include "gen/system/parts.h"
#include "gen/system/society.h"

enum {
    MOST_COLONIES = 3,
    COLONY_TECH_LEVEL = 6,
    FORTRESS_TECH_LEVEL = 5
};

static const double COLONISING_PEOPLE = 1e6, COLONY_CHANCE = 0.12;
/* The largest share of the people that one colony has, in the open air and under domes. */
static const double OPEN_COLONY_SHARE = 0.15, DOMED_COLONY_SHARE = 0.002;
/* The chances of a third station. */
static const double HIDEOUT_CHANCE = 0.55, FORTRESS_CHANCE = 0.12;
static const double NO_DERELICT_CHANCE = 0.94, NO_DERELICT_CHANCE_AT_RUINS = 0.4;
static const ws_tags WORLD_TAGS = WS_TAG(AGRICULTURAL) - 1;
/* A colony shares these with the main world, and any that a pack adds. */
static const ws_tags SHARED_TAGS = (WS_TAG(UNINHABITED) - WS_TAG(RICH)) | WS_TAG(FRONTIER) |
                                   WS_TAG(DANGEROUS) | WS_TAG(PEACEFUL) | WS_PACK_TAGS;

/* Returns how many people it took from the main world. */
static double colonise(ws_body *body, const ws_society *society, ws_rng *rng)
{
    bool open_air = body->climate.atmosphere == WS_ATMOSPHERE_BREATHABLE;
    bool hostile = body->tags & (WS_TAG(GIANT) | WS_TAG(VOLCANIC) | WS_TAG(TOXIC));
    if (!open_air && (hostile || !ws_rng_chance(rng, COLONY_CHANCE)))
        return 0;
    double luck = ws_rng_range(rng, 0.1, 1);
    body->population = ws_round_people(
        society->population * luck * (open_air ? OPEN_COLONY_SHARE : DOMED_COLONY_SHARE), 2);
    body->tech_level = society->tech_level;
    body->tags = (body->tags & WORLD_TAGS) | (society->tags & SHARED_TAGS) |
                 (open_air ? WS_TAG(AGRICULTURAL) : WS_TAG(MINING));
    return body->population;
}

void ws_system_add_people(ws_system *system)
{
    const ws_society *society = &system->society;
    ws_body *home = &system->planets[system->main_world];
    home->tags = society->tags;
    home->tech_level = society->tech_level;
    home->population = society->population;
    if (society->tech_level < COLONY_TECH_LEVEL || society->population < COLONISING_PEOPLE)
        return;

    ws_rng rng = ws_rng_make(ws_seed_nth(system->star.seed, WS_STREAM_COLONIES));
    int32_t colonies = 0;
    for (int32_t i = 0; i < system->planet_count; i++) {
        ws_body *planet = &system->planets[i];
        for (int32_t k = planet == home ? 0 : -1; k < planet->moon_count; k++) {
            double settlers = colonise(k < 0 ? planet : &planet->moons[k], society, &rng);
            home->population -= settlers;
            colonies += settlers > 0;
            if (colonies == MOST_COLONIES)
                return;
        }
    }
}

static ws_optional_seed faction_style(const ws_system *system)
{
    return (ws_optional_seed){system->claim.claimed, system->faction.style_seed};
}

/* Writes the name of a system's nth station, and returns its seed. */
static uint64_t name_station(const ws_galaxy *galaxy, const ws_star *star, ws_tags tags,
                             int32_t index, int32_t type, char name[WS_BODY_NAME_SIZE])
{
    static const char *const NAME_RULES[WS_STATION_TYPE_COUNT] = {
        "station.name",          "station.shipyard_name",
        "station.refinery_name", "station.laboratory_name",
        "station.resort_name",   "station.fortress_name",
        "station.hideout_name",  "station.derelict_name"};
    uint64_t seed = ws_seed_nth(ws_seed_nth(star->seed, WS_STREAM_STATIONS), index);
    ws_text_write(galaxy->content, NAME_RULES[type], seed, tags, NULL, name, WS_BODY_NAME_SIZE);
    return seed;
}

static void add_station(const ws_galaxy *galaxy, ws_system *system, int32_t type, ws_rng *rng)
{
    bool remote =
        type == WS_STATION_REFINERY || type == WS_STATION_LABORATORY || type >= WS_STATION_HIDEOUT;
    int32_t elsewhere = ws_rng_below(rng, system->planet_count);
    /* Each has a height of its own, below any rings. */
    double radii = 1.06 + 0.06 * system->station_count + ws_rng_range(rng, 0, 0.04);

    ws_station *station = &system->stations[system->station_count];
    station->type = type;
    station->planet = remote ? elsewhere : system->main_world;
    station->style = type < WS_STATION_HIDEOUT ? faction_style(system) : (ws_optional_seed){0};
    station->tags = system->society.tags;
    station->seed = name_station(galaxy, &system->star, station->tags, system->station_count++,
                                 type, station->name);
    const ws_body *planet = &system->planets[station->planet];
    station->orbit = ws_orbit_about_planet(rng, radii * planet->radius_km, planet->mass_earth);
}

void ws_system_add_stations(const ws_galaxy *galaxy, ws_system *system)
{
    static const int32_t OF_ECONOMY[WS_ECONOMY_COUNT] = {
        [WS_ECONOMY_AGRICULTURAL] = WS_STATION_PORT,
        [WS_ECONOMY_MINING] = WS_STATION_REFINERY,
        [WS_ECONOMY_INDUSTRIAL] = WS_STATION_SHIPYARD,
        [WS_ECONOMY_HIGH_TECH] = WS_STATION_LABORATORY,
        [WS_ECONOMY_TOURIST] = WS_STATION_RESORT};
    const ws_society *society = &system->society;
    ws_rng rng = ws_rng_make(ws_seed_nth(system->star.seed, WS_STREAM_STATIONS));
    double trade_luck = ws_rng_unit(&rng);
    double other_luck = ws_rng_unit(&rng);

    if (society->inhabited)
        add_station(galaxy, system, WS_STATION_PORT, &rng);
    if (society->inhabited && trade_luck * WS_MAX_TECH_LEVEL < society->tech_level)
        add_station(galaxy, system, OF_ECONOMY[society->economy], &rng);

    bool guarded = system->claim.claimed && society->tech_level >= FORTRESS_TECH_LEVEL;
    if (society->inhabited && system->claim.capital)
        add_station(galaxy, system, WS_STATION_FORTRESS, &rng);
    else if (society->tags & WS_TAG(DANGEROUS) && other_luck < HIDEOUT_CHANCE)
        add_station(galaxy, system, WS_STATION_HIDEOUT, &rng);
    else if (guarded && other_luck < FORTRESS_CHANCE)
        add_station(galaxy, system, WS_STATION_FORTRESS, &rng);
    else if (other_luck >
             (society->tags & WS_TAG(RUINS) ? NO_DERELICT_CHANCE_AT_RUINS : NO_DERELICT_CHANCE))
        add_station(galaxy, system, WS_STATION_DERELICT, &rng);
}

uint64_t ws_system_port(const ws_galaxy *galaxy, const ws_star *star, const ws_society *society,
                        char name[WS_BODY_NAME_SIZE])
{
    return name_station(galaxy, star, society->tags, 0, WS_STATION_PORT, name);
}

void ws_system_add_ship(ws_system *system)
{
    const ws_society *society = &system->society;
    ws_params_default(&ws_ship_schema, &system->ship);
    system->ship.seed = ws_seed_nth(system->star.seed, WS_STREAM_SHIP);
    system->ship.faction = faction_style(system);
    if (system->claim.capital)
        system->ship.ship_class = WS_SHIP_CAPITAL;
    else if (society->tags & WS_TAG(DANGEROUS))
        system->ship.ship_class = WS_SHIP_FIGHTER;
    else if (!society->inhabited)
        system->ship.ship_class = WS_SHIP_CORVETTE;
    else if (society->economy >= WS_ECONOMY_HIGH_TECH)
        system->ship.ship_class = WS_SHIP_SHUTTLE;
    else
        system->ship.ship_class = WS_SHIP_FREIGHTER;
}
