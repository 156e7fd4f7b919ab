/* What a star system holds: suns, planets, moons, belts and stations, and the orbits they keep. */
#ifndef WORLDSEED_BODIES_H
#define WORLDSEED_BODIES_H

#include <worldseed/galaxy.h>
#include <worldseed/planet.h>

WS_BEGIN_API

#define WS_BODY_NAME_SIZE 65

/*
 * An ellipse in the system's plane, travelled from x towards y. Lengths are in AU about a star and
 * in km about a planet. Each element is rounded as JSON shows it, so a client that solves Kepler's
 * equation gets the same positions.
 */
typedef struct ws_orbit {
    double size; /* The semi-major axis. */
    double eccentricity;
    double period_days;
    int32_t periapsis_deg; /* The direction of the closest approach. */
    int32_t anomaly_deg;   /* The mean anomaly on day 0. */
    ws_vec2 position;      /* On the day that was asked for, from the body that is orbited. */
} ws_orbit;

ws_vec2 ws_orbit_position(const ws_orbit *orbit, double day);

typedef enum ws_atmosphere {
    WS_ATMOSPHERE_NONE,
    WS_ATMOSPHERE_BREATHABLE,
    WS_ATMOSPHERE_NITROGEN,
    WS_ATMOSPHERE_CARBON_DIOXIDE,
    WS_ATMOSPHERE_SULPHUROUS,
    WS_ATMOSPHERE_METHANE,
    WS_ATMOSPHERE_HYDROGEN,
    WS_ATMOSPHERE_COUNT
} ws_atmosphere;

/* What a body's mass and starlight make of it. */
typedef struct ws_climate_facts {
    int32_t type;       /* ws_planet_type */
    int32_t atmosphere; /* ws_atmosphere */
    double temperature_k;
    double pressure_bar; /* 1 for a giant, whose surface is taken to be that level. */
    double water;        /* The share of the surface under sea: water, ice, lava or acid. */
} ws_climate_facts;

typedef struct ws_rings {
    double inner_km, outer_km; /* From the planet's centre; both 0 if it has none. */
} ws_rings;

/* A planet or a moon. */
typedef struct ws_body {
    char name[WS_BODY_NAME_SIZE];
    uint64_t seed;
    ws_orbit orbit;
    double mass_earth, radius_km, gravity_g;
    double starlight; /* Earth's is 1. */
    double rotation_hours;
    bool tidally_locked;
    ws_climate_facts climate;
    ws_rings rings;
    ws_tags tags;
    double population;
    int32_t tech_level; /* 0 where nobody lives. */
    struct ws_body *moons;
    int32_t moon_count;
} ws_body;

/* The parameters of the planet generator that draws this body. They point into it. */
ws_planet_params ws_body_planet_params(const ws_body *body);

typedef struct ws_sun {
    char name[WS_BODY_NAME_SIZE];
    ws_star_body body;
    ws_orbit orbit; /* About the first star; all zeros for that star itself. */
} ws_sun;

typedef enum ws_belt_type {
    WS_BELT_ROCK,
    WS_BELT_METAL,
    WS_BELT_ICE,
    WS_BELT_TYPE_COUNT
} ws_belt_type;

typedef struct ws_belt {
    int32_t type; /* ws_belt_type */
    double inner_au, outer_au;
    double density; /* From 0, a few rocks, to 1. */
} ws_belt;

typedef enum ws_station_type {
    WS_STATION_PORT,
    WS_STATION_SHIPYARD,
    WS_STATION_REFINERY,
    WS_STATION_LABORATORY,
    WS_STATION_RESORT,
    WS_STATION_FORTRESS,
    WS_STATION_HIDEOUT,
    WS_STATION_DERELICT,
    WS_STATION_TYPE_COUNT
} ws_station_type;

typedef struct ws_station {
    char name[WS_BODY_NAME_SIZE];
    uint64_t seed;
    int32_t type;   /* ws_station_type */
    int32_t planet; /* The index of the planet that it orbits. */
    ws_orbit orbit;
    ws_optional_seed style; /* The ship style of the faction that built it, if one did. */
    ws_tags tags;           /* The system's. */
} ws_station;

/* As JSON spells them. Each ends with NULL. */
extern const char *const ws_atmosphere_names[WS_ATMOSPHERE_COUNT + 1];
extern const char *const ws_belt_type_names[WS_BELT_TYPE_COUNT + 1];
extern const char *const ws_station_type_names[WS_STATION_TYPE_COUNT + 1];

WS_END_API

#endif
