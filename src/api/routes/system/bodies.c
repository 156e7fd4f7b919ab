#include "api/routes/system/bodies.h"

#include <worldseed/bodies.h>
#include <worldseed/interior.h>
#include <worldseed/ship.h>

#include "encode/link.h"

static const ws_field au_fields[] = {
    {WS_FIELD(ws_vec2, x), .digits = 5, .description = "To the right, in AU."},
    {WS_FIELD(ws_vec2, y), .digits = 5, .description = "Down, in AU."},
};
static const ws_record au_record = {"SystemPositionAu", WS_FIELDS(au_fields), .tuple = true};

static const ws_field km_fields[] = {
    {WS_FIELD(ws_vec2, x), .description = "To the right, in km."},
    {WS_FIELD(ws_vec2, y), .description = "Down, in km."},
};
static const ws_record km_record = {"SystemPositionKm", WS_FIELDS(km_fields), .tuple = true};

#define PERIOD_FIELD WS_FIELD(ws_orbit, period_days), .digits = 6, .description = "Of one orbit."
#define ANOMALY_FIELD WS_FIELD(ws_orbit, anomaly_deg), .description = "Its mean anomaly on day 0."

static const ws_field ellipse_fields[] = {
    {WS_FIELD_AS("orbit_au", ws_orbit, size), .digits = 4, .description = "The semi-major axis."},
    {PERIOD_FIELD},
    {WS_FIELD(ws_orbit, eccentricity), .decimals = 3, .description = "0 for a circle."},
    {WS_FIELD(ws_orbit, periapsis_deg),
     .description = "The direction of its closest approach, from x towards y."},
    {ANOMALY_FIELD},
    {WS_FIELD_AS("position_au", ws_orbit, position), .record = &au_record,
     .description = "From the first star, on `day`."},
};
static const ws_record ellipse_record = {"SystemEllipse", WS_FIELDS(ellipse_fields)};

static const ws_field circle_fields[] = {
    {WS_FIELD_AS("orbit_km", ws_orbit, size), .description = "From the planet's centre."},
    {PERIOD_FIELD},
    {ANOMALY_FIELD},
    {WS_FIELD_AS("position_km", ws_orbit, position), .record = &km_record,
     .description = "From the planet's centre, on `day`."},
};
static const ws_record circle_record = {"SystemCircle", WS_FIELDS(circle_fields)};

#define OF_SUN(member) WS_FIELD_AS(#member, ws_sun, body.member)

static const ws_field sun_fields[] = {
    {WS_FIELD(ws_sun, name), .description = "With A, B or C where there are several."},
    {WS_FIELD_AS("class", ws_sun, body.spectral_class), .options = ws_star_classes,
     .description = "Spectral class, from hot O to cool M."},
    {OF_SUN(type), .description = "Class, subclass and size, such as G2V."},
    {OF_SUN(colour), .colour = true, .description = "Its blackbody hue."},
    {OF_SUN(mass_solar), .digits = 5, .description = "In Suns."},
    {OF_SUN(radius_solar), .digits = 3, .description = "In Suns."},
    {OF_SUN(luminosity_solar), .digits = 3, .description = "In Suns."},
    {OF_SUN(temperature_k), .description = "Of its surface."},
    {WS_FIELD(ws_sun, orbit), .record = &ellipse_record, .flatten = true,
     .description = "About the first star, whose own are all 0."},
};
const ws_record ws_system_sun_record = {"SystemStar", WS_FIELDS(sun_fields)};

static void fill_planet(const void *owner, ws_link *link)
{
    ws_planet_params params = ws_body_planet_params(owner);
    ws_link_params(link, &ws_planet_schema, &params);
}

static const ws_field body_link_fields[] = {
    {WS_LINK("planet", "/planet/{seed}"), .fill = fill_planet,
     .description = "Its surface, maps and towns. Put .png before the ? for a globe."},
};
static const ws_record body_links = {"SystemBodyLinks", WS_FIELDS(body_link_fields)};

#define OF_CLIMATE(member) WS_FIELD_AS(#member, ws_body, climate.member)

static const ws_field nature_fields[] = {
    {WS_FIELD(ws_body, name), .description = "The star's name, a numeral, and a moon's letter."},
    {OF_CLIMATE(type), .options = ws_planet_type_names,
     .description = "It follows from its mass and starlight."},
    {WS_FIELD(ws_body, mass_earth), .digits = 4, .description = "In Earths."},
    {WS_FIELD(ws_body, radius_km), .description = "Its mean radius."},
    {WS_FIELD(ws_body, gravity_g), .digits = 3, .description = "At the surface; Earth's is 1."},
    {OF_CLIMATE(temperature_k), .description = "The surface's mean; a giant's cloud tops."},
    {OF_CLIMATE(atmosphere), .options = ws_atmosphere_names, .description = "What its air is."},
    {OF_CLIMATE(pressure_bar), .decimals = 3, .description = "At the surface; 1 for a giant."},
    {OF_CLIMATE(water), .decimals = 2,
     .description = "The share of the surface under sea: water, ice, lava or acid."},
    {WS_FIELD(ws_body, population), .description = "The people on it, or in orbit of a giant."},
};
static const ws_record nature_record = {"SystemBody", WS_FIELDS(nature_fields)};

#define NATURE_FIELDS                                                                              \
    WS_GROUP("body", nature_record), .flatten = true, .description = "What it is like."

static const ws_field moon_fields[] = {
    {NATURE_FIELDS},
    {WS_FIELD(ws_body, orbit), .record = &circle_record, .flatten = true,
     .description = "A circle. It keeps one face to its planet."},
    {WS_LINKS(body_links)},
};
static const ws_record moon_record = {"SystemMoon", WS_FIELDS(moon_fields)};

static const ws_field rings_fields[] = {
    {WS_FIELD(ws_rings, inner_km), .description = "From the planet's centre."},
    {WS_FIELD(ws_rings, outer_km), .description = "From the planet's centre."},
};
static const ws_record rings_record = {"SystemRings", WS_FIELDS(rings_fields)};

static bool has_rings(const void *owner)
{
    return ((const ws_body *)owner)->rings.outer_km > 0;
}

static const ws_field planet_fields[] = {
    {NATURE_FIELDS},
    {WS_FIELD(ws_body, starlight), .digits = 3, .description = "What it receives; Earth's is 1."},
    {WS_FIELD(ws_body, rotation_hours), .decimals = 1, .description = "Of one turn."},
    {WS_FIELD(ws_body, tidally_locked), .description = "Whether it keeps one face to its star."},
    {WS_FIELD(ws_body, orbit), .record = &ellipse_record, .flatten = true,
     .description = "About the first star."},
    {WS_FIELD(ws_body, rings), .record = &rings_record, .when = has_rings,
     .description = "Absent if it has none."},
    {WS_LIST(ws_body, moons, moon_count), .record = &moon_record,
     .description = "Its large moons, from the inside out."},
    {WS_LINKS(body_links)},
};
const ws_record ws_system_planet_record = {"SystemPlanet", WS_FIELDS(planet_fields)};

static const ws_field belt_fields[] = {
    {WS_FIELD(ws_belt, type), .options = ws_belt_type_names, .description = "What it is made of."},
    {WS_FIELD(ws_belt, inner_au), .digits = 4, .description = "From the first star."},
    {WS_FIELD(ws_belt, outer_au), .digits = 4, .description = "From the first star."},
    {WS_FIELD(ws_belt, density), .decimals = 2, .description = "From 0, a few rocks, to 1."},
};
const ws_record ws_system_belt_record = {"SystemBelt", WS_FIELDS(belt_fields)};

static void fill_ship(const void *owner, ws_link *link)
{
    const ws_station *station = owner;
    ws_ship_params params;
    ws_params_default(&ws_ship_schema, &params);
    params.faction = station->style;
    params.ship_class = WS_SHIP_STATION;
    params.name = station->name;
    params.seed = station->seed;
    ws_link_params(link, &ws_ship_schema, &params);
}

static void fill_interior(const void *owner, ws_link *link)
{
    const ws_station *station = owner;
    ws_interior_params params;
    ws_params_default(&ws_interior_schema, &params);
    params.kind = station->type == WS_STATION_DERELICT ? WS_INTERIOR_DERELICT : WS_INTERIOR_STATION;
    params.name = station->name;
    params.tags = station->tags;
    params.seed = station->seed;
    ws_link_params(link, &ws_interior_schema, &params);
}

static void fill_port(const void *owner, ws_link *link)
{
    if (((const ws_station *)owner)->type == WS_STATION_DERELICT) {
        link->target = NULL;
        return;
    }
    fill_interior(owner, link);
    ws_link_text(link, "objective", "none");
}

static const ws_field station_link_fields[] = {
    {WS_LINK("ship", "/ship/{seed}"), .fill = fill_ship,
     .description = "Its model and sprite, in its owner's style."},
    {WS_LINK("interior", "/interior/{seed}"), .fill = fill_interior,
     .description = "Its floor plan."},
    {WS_LINK("port", "/interior/{seed}"), .fill = fill_port, .optional = true,
     .description =
         "The same plan as a working port, with no locks or objective; absent for a derelict."},
};
static const ws_record station_links = {"SystemStationLinks", WS_FIELDS(station_link_fields)};

static const ws_field station_fields[] = {
    {WS_FIELD(ws_station, name), .description = "What pilots call it."},
    {WS_FIELD(ws_station, type), .options = ws_station_type_names,
     .description = "What it is for."},
    {WS_FIELD(ws_station, planet), .description = "The index in `planets` of the one it orbits."},
    {WS_FIELD(ws_station, orbit), .record = &circle_record, .flatten = true,
     .description = "A low circle."},
    {WS_LINKS(station_links)},
};
const ws_record ws_system_station_record = {"SystemStation", WS_FIELDS(station_fields)};
