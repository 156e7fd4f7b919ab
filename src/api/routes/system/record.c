/* A system as JSON. */
#include <worldseed/ship.h>

#include "api/routes/system/bodies.h"
#include "api/routes/system/routes.h"

static const ws_field society_fields[] = {
    {WS_FIELD(ws_society, inhabited), .description = "Whether it has people, and so a market."},
    {WS_FIELD(ws_society, economy), .options = ws_economy_names,
     .description = "How they earn their living."},
    {WS_FIELD(ws_society, government), .options = ws_government_names,
     .description = "Who rules them."},
    {WS_FIELD(ws_society, economy_name), .optional = true, .no_column = true,
     .description = "What the pack calls that economy, if it names economies."},
    {WS_FIELD(ws_society, government_name), .optional = true, .no_column = true,
     .description = "What the pack calls that government, likewise."},
    {WS_FIELD(ws_society, tech_level), .description = "From 1 to 15; 0 where nobody lives."},
    {WS_FIELD(ws_society, population), .description = "People, in the whole system."},
    {WS_FIELD(ws_society, danger), .decimals = 2, .description = "Of pirates, from 0 to 1."},
    {WS_FIELD(ws_society, tags), .flags = true, .options = ws_tag_names,
     .description = "Facts about its main world and its people, which steer other generators."},
    {WS_FIELD(ws_society, contraband), .flags = true, .options = ws_vice_names,
     .description = "The kinds of goods that are banned."},
};
const ws_record ws_society_record = {"SystemSociety", WS_FIELDS(society_fields)};

static const ws_field faction_fields[] = {
    {WS_FIELD_AS("id", ws_system, faction.id), .description = "Safe in a URL."},
    {WS_FIELD_AS("name", ws_system, faction.name), .description = "What it calls itself."},
    {WS_FIELD_AS("colour", ws_system, faction.colour), .colour = true, .description = "On maps."},
    {WS_FIELD_AS("influence", ws_system, claim.influence), .decimals = 2,
     .description = "Its hold here: about 1 at its capital, and 0 at its border."},
    {WS_FIELD_AS("capital", ws_system, claim.capital),
     .description = "Whether this system is its capital."},
};
static const ws_record faction_record = {"SystemFaction", WS_FIELDS(faction_fields)};

static const ws_field zone_fields[] = {
    {WS_FIELD(ws_zone, inner_au), .digits = 4, .description = "Any nearer, seas boil away."},
    {WS_FIELD(ws_zone, outer_au), .digits = 4, .description = "Any farther, they freeze."},
};
static const ws_record zone_record = {"SystemZone", WS_FIELDS(zone_fields)};

static bool is_claimed(const void *owner)
{
    return ((const ws_system *)owner)->claim.claimed;
}

static bool is_inhabited(const void *owner)
{
    return ((const ws_system *)owner)->society.inhabited;
}

static const ws_link_value this_system[] = {
    {WS_PASS("id", ws_system, star.id)},
    {WS_PASS("day", ws_system, day), .unless_zero = true},
    {NULL},
};

static const ws_field link_fields[] = {
    {WS_LINK("self", "~/system/{id}"), .values = this_system, .description = "This system."},
    {WS_LINK("picture", "~/system/{id}.png"), .values = this_system,
     .description = "Its orbit diagram."},
    {WS_LINK("market", "~/system/{id}/market"), .values = this_system, .when = is_inhabited,
     .description = "Its prices."},
    {WS_LINK("missions", "~/system/{id}/missions"), .values = this_system, .when = is_inhabited,
     .description = "Work on offer."},
    {WS_LINK("trade", "~/trade"),
     WS_PASSING({WS_PASS("from", ws_system, star.id)},
                {WS_PASS("day", ws_system, day), .unless_zero = true}),
     .description = "The best cargo runs from here."},
    {WS_LINK("near", "~/near"), WS_PASSING({WS_PASS("from", ws_system, star.id)}),
     .description = "The systems around it."},
    {WS_LINK("sector", "~/sector/{x}/{y}"),
     WS_PASSING({WS_PASS("x", ws_system, star.key.x)}, {WS_PASS("y", ws_system, star.key.y)}),
     .description = "The sector that lists it."},
    {WS_LINK("faction", "~/faction/{id}"), WS_PASSING({WS_PASS("id", ws_system, faction.id)}),
     .when = is_claimed, .description = "Who claims it."},
    {WS_LINK("sky", "/sky/{seed}"), WS_PASSING({WS_PASS_ALL(ws_sky_schema, ws_system, sky)}),
     .description = "A background for it, tinted by where it lies."},
    {WS_LINK("ship", "/ship/{seed}"), WS_PASSING({WS_PASS_ALL(ws_ship_schema, ws_system, ship)}),
     .description = "A ship that a visitor might meet here."},
};
static const ws_record links_record = {"SystemLinks", WS_FIELDS(link_fields)};

static bool lives_in_orbit(const void *owner)
{
    const ws_system *system = owner;
    int32_t type = system->planets[system->main_world].climate.type;
    return system->society.inhabited &&
           (type == WS_PLANET_GAS_GIANT || type == WS_PLANET_ICE_GIANT);
}

static const ws_field system_fields[] = {
    {WS_FIELD(ws_system, star), .record = &ws_star_record, .flatten = true,
     .description = "As its sector lists it."},
    {WS_FIELD(ws_system, full_name),
     .description = "Its name and its region's, which no other system in the galaxy has."},
    {WS_FIELD(ws_system, description), .description = "A sentence or two, true to these facts."},
    {WS_FIELD(ws_system, society), .record = &ws_society_record, .flatten = true,
     .description = "Who lives here."},
    {WS_GROUP("faction", faction_record), .when = is_claimed,
     .description = "Who claims it; absent in unclaimed space."},
    {WS_FIELD(ws_system, day), .decimals = 9, .description = "The day of every position."},
    {WS_ARRAY_AS("stars", ws_system, suns, sun_count), .record = &ws_system_sun_record,
     .description = "One to three. The planets orbit the first; the others are far beyond them."},
    {WS_FIELD(ws_system, habitable_zone), .record = &zone_record,
     .description = "Where a planet can keep open seas."},
    {WS_FIELD(ws_system, frost_line_au), .digits = 4,
     .description = "Beyond it ice lasts in the open, and giants are common."},
    {WS_FIELD(ws_system, main_world),
     .description = "The index in `planets` of the one that `tags` and `description` speak of."},
    {WS_LIST(ws_system, planets, planet_count), .record = &ws_system_planet_record,
     .description = "One to ten, from the inside out."},
    {WS_ARRAY(ws_system, belts, belt_count), .record = &ws_system_belt_record,
     .description = "Of asteroids or comets, from the inside out."},
    {WS_ARRAY(ws_system, stations, station_count), .record = &ws_system_station_record,
     .description = "Where people live, the first is the port that keeps the market."},
    {WS_FIELD_AS("orbital_home", ws_system, stations[0]), .record = &ws_system_station_record,
     .when = lives_in_orbit,
     .description = "Only where the main world is a giant, which has no ground: the port in its "
                    "orbit, about which its people live."},
    {WS_LINKS(links_record)},
};
const ws_record ws_system_record = {"StarSystem", WS_FIELDS(system_fields)};
