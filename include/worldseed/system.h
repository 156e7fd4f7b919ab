/*
 * A star's system: its suns, planets, moons, belts and stations, and the people who live there.
 *
 *     ws_star star;
 *     ws_system system;
 *     if (ws_star_find(&galaxy, key, &star) == WS_OK &&
 *         ws_system_generate(arena, &galaxy, &star, day, &system) == WS_OK)
 *         puts(system.description);
 */
#ifndef WORLDSEED_SYSTEM_H
#define WORLDSEED_SYSTEM_H

#include <worldseed/bodies.h>
#include <worldseed/faction.h>
#include <worldseed/ship.h>
#include <worldseed/sky.h>

WS_BEGIN_API

enum {
    WS_MAX_SUNS = 3,
    WS_MAX_PLANETS = 10,
    WS_MAX_BELTS = 2,
    WS_MAX_STATIONS = 3
};

/* Days run from minus this to this, and may have fractions. */
#define WS_LAST_DAY 1e7

/* Where nobody lives, economy and government are none, and tech_level and population are 0. */
typedef struct ws_society {
    bool inhabited;
    int32_t economy;     /* ws_economy */
    int32_t government;  /* ws_government */
    int32_t tech_level;  /* 1 to WS_MAX_TECH_LEVEL */
    double population;   /* People. */
    double danger;       /* Of pirates, from 0 to 1, in hundredths. */
    ws_tags tags;        /* Of the main world, its economy, its government and its life. */
    uint32_t contraband; /* A mask of ws_vice. */
    const char *economy_name, *government_name; /* NULL unless a content pack names them. */
} ws_society;

/*
 * A system's society, at a small part of the cost of the whole system. It reads only the star's
 * key, seed, body and position.
 */
ws_society ws_system_society(const ws_galaxy *galaxy, const ws_star *star);

/* The same, for a caller that already has the star's ws_claim_of_star. */
ws_society ws_society_under(const ws_galaxy *galaxy, const ws_star *star, const ws_claim *claim);

/* The seed and name of an inhabited system's first station, without the rest of the system. */
uint64_t ws_system_port(const ws_galaxy *galaxy, const ws_star *star, const ws_society *society,
                        char name[WS_BODY_NAME_SIZE]);

typedef struct ws_zone {
    double inner_au, outer_au;
} ws_zone;

typedef struct ws_system {
    ws_star star;
    char full_name[WS_FULL_NAME_SIZE];
    const char *description;
    ws_society society;
    ws_claim claim;
    ws_faction faction; /* Set only if the system is claimed. */
    double day;

    /* The planets orbit the first sun. The others orbit it too, far beyond them. */
    ws_sun suns[WS_MAX_SUNS];
    int32_t sun_count;
    ws_zone habitable_zone;
    double frost_line_au;

    ws_body *planets; /* From the inside out. There is at least one. */
    int32_t planet_count;
    int32_t main_world; /* The planet that the society's tags describe, where most people live. */
    ws_belt belts[WS_MAX_BELTS];
    int32_t belt_count;
    ws_station stations[WS_MAX_STATIONS]; /* The first, if anybody lives here, is their port. */
    int32_t station_count;

    ws_sky_params sky;   /* The view from here. */
    ws_ship_params ship; /* One that a visitor might meet. */
} ws_system;

/* Only positions depend on the day. On failure *out is unspecified. */
ws_status ws_system_generate(ws_arena *arena, const ws_galaxy *galaxy, const ws_star *star,
                             double day, ws_system *out);

WS_END_API

#endif
