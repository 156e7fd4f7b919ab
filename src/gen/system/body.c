#include "gen/system/body.h"

#include "core/maths.h"
#include "gen/system/orbit.h"

/* Neighbours are at least 1.45 times as far out, so that no two orbits cross. */
static const double PLANET_ECCENTRICITY = 0.15;
/* Tides lock a planet within this distance of one solar mass; it goes as the cube root of mass. */
static const double LOCKING_AU = 0.3;
/* Moons last within a third of the Hill radius. */
static const double STABLE_HILL_SHARE = 0.33;
static const double LIGHTEST_MOON_EARTHS = 1e-4, TIDAL_HEATING_RADII = 6;
static const double RINGED_GIANT_CHANCE = 0.42, RINGED_ROCK_CHANCE = 0.04;
/* Chen and Kipping's (2017) power laws of radius against mass, for rock, Neptunes and Jupiters. */
static const double ROCK_RADIUS = 1.008, ROCK_POWER = 0.279, LIGHTEST_JUPITER_EARTHS = 131.6,
                    NEPTUNE_RADIUS = 0.8081, NEPTUNE_POWER = 0.589, JUPITER_RADIUS = 17.74,
                    JUPITER_POWER = -0.044, COLD_GIANT_SIZE = 0.84;

/* Their giants are mostly swollen by heat, so cold ones are smaller. */
static double radius_earths(double mass, double starlight)
{
    if (mass < WS_LIGHTEST_GIANT_EARTHS)
        return ROCK_RADIUS * ws_pow(mass, ROCK_POWER);
    double swelling = ws_lerp(COLD_GIANT_SIZE, 1, ws_smoothstep(1, 200, starlight));
    return swelling * (mass < LIGHTEST_JUPITER_EARTHS
                           ? NEPTUNE_RADIUS * ws_pow(mass, NEPTUNE_POWER)
                           : JUPITER_RADIUS * ws_pow(mass, JUPITER_POWER));
}

static void shape(ws_body *body, const ws_body_origin *origin, ws_zone_light zone, ws_rng *rng)
{
    ws_climate_facts climate = ws_climate_of(origin, zone);
    double scatter = ws_rng_range(rng, 0.95, 1.05);
    double radius = radius_earths(origin->mass_earth, origin->starlight) * scatter;
    *body = (ws_body){
        .mass_earth = ws_round_measurement(origin->mass_earth),
        .radius_km = ws_decimal_round(radius * WS_EARTH_RADIUS_KM, 0),
        .gravity_g = origin->mass_earth / (radius * radius),
        .starlight = origin->starlight,
        .climate = {climate.type, climate.atmosphere, ws_decimal_round(climate.temperature_k, 0),
                    ws_decimal_round(climate.pressure_bar, 3), ws_decimal_round(climate.water, 2)},
        .tags = ws_climate_tags(&climate) | WS_TAG(UNINHABITED),
    };
    body->seed = ws_rng_next(rng);
}

static void spin(ws_body *body, bool locked, ws_rng *rng)
{
    double slowness = ws_rng_unit(rng);
    bool giant = body->tags & WS_TAG(GIANT);
    body->tidally_locked = locked;
    double free_hours = giant ? 8 + 10 * slowness : 13 + 45 * slowness * slowness;
    body->rotation_hours = ws_decimal_round(locked ? body->orbit.period_days * 24 : free_hours, 1);
}

/* Rings lie within the Roche limit, 2.4 radii, where no moon can hold together. */
static void add_rings(ws_body *planet, double reach_km, ws_rng *rng)
{
    double chance = planet->tags & WS_TAG(GIANT) ? RINGED_GIANT_CHANCE : RINGED_ROCK_CHANCE;
    bool ringed = ws_rng_chance(rng, chance);
    double inner = ws_rng_between(rng, 125, 155) / 100.0;
    double outer = ws_rng_between(rng, 190, 240) / 100.0;
    if (ringed && outer * planet->radius_km < reach_km)
        planet->rings = (ws_rings){ws_decimal_round(inner * planet->radius_km, 0),
                                   ws_decimal_round(outer * planet->radius_km, 0)};
}

/* A rocky planet's chance of a moon grows with its mass, up to a point. Few have two. */
static const double MOON_CHANCE_PER_EARTH = 0.35, MOON_MASS_BIAS = 0.3, MOON_MASS_LIMIT = 1.2,
                    SECOND_MOON_CHANCE = 0.08;

static int32_t wanted_moons(const ws_body *planet, ws_rng *rng)
{
    double luck = ws_rng_unit(rng);
    if (planet->tags & WS_TAG(GIANT))
        return 1 + (int32_t)(luck * luck * WS_MAX_MOONS);
    return (luck <
            MOON_CHANCE_PER_EARTH * ws_min(planet->mass_earth + MOON_MASS_BIAS, MOON_MASS_LIMIT)) +
           (luck < SECOND_MOON_CHANCE);
}

/* As shares of the planet's mass: the least, and the most that luck adds. */
static const double LEAST_GIANT_MOON = 2e-5, GIANT_MOON_SPREAD = 9e-4, LEAST_ROCK_MOON = 2e-4,
                    ROCK_MOON_SPREAD = 0.014;

/* A giant's moons form in its disc, and are tiny beside it; a rocky world's are impact debris. */
static double moon_mass(const ws_body *planet, ws_rng *rng)
{
    double luck = ws_rng_unit(rng), heavy = luck * luck * luck * luck;
    double share = planet->tags & WS_TAG(GIANT) ? LEAST_GIANT_MOON + GIANT_MOON_SPREAD * heavy
                                                : LEAST_ROCK_MOON + ROCK_MOON_SPREAD * heavy;
    return ws_max(planet->mass_earth * share, LIGHTEST_MOON_EARTHS);
}

/* Each moon's orbit over the one before. */
static const double LEAST_MOON_SPACING = 1.5, MOST_MOON_SPACING = 2.3;

/* Moons are placed outwards until the star's pull would steal the next. */
static void add_moons(ws_body *planet, int32_t wanted, double reach_km, ws_zone_light zone,
                      ws_rng *rng)
{
    bool giant = planet->tags & WS_TAG(GIANT);
    double start = ws_rng_unit(rng);
    double orbit_km = planet->radius_km * (giant ? 3.5 + 7 * start : 8 + 45 * start);
    for (int32_t i = 0; i < wanted; i++) {
        ws_body_origin origin = {.mass_earth = moon_mass(planet, rng)};
        origin.starlight = planet->starlight;
        origin.dry = true;
        origin.seed = ws_rng_next(rng);
        double ratio = ws_rng_range(rng, LEAST_MOON_SPACING, MOST_MOON_SPACING);
        if (i > 0) {
            double pair = origin.mass_earth + planet->moons[i - 1].mass_earth;
            orbit_km *= ws_max(ratio, ws_stable_ratio(pair, planet->mass_earth));
        }
        if (orbit_km > reach_km)
            return;
        origin.tidally_heated =
            giant && wanted > 1 && orbit_km < TIDAL_HEATING_RADII * planet->radius_km;
        ws_body *moon = &planet->moons[planet->moon_count++];
        shape(moon, &origin, zone, rng);
        moon->orbit = ws_orbit_about_planet(rng, orbit_km, planet->mass_earth);
        spin(moon, true, rng);
    }
}

ws_status ws_body_make_planet(ws_arena *arena, const ws_star_body *star, ws_zone_light zone,
                              const ws_body_origin *origin, double orbit_au, ws_body *out)
{
    ws_rng rng = ws_rng_make(ws_seed_nth(origin->seed, WS_STREAM_BODIES));
    shape(out, origin, zone, &rng);
    double closeness = LOCKING_AU / orbit_au;
    bool locked = closeness * closeness * closeness * star->mass_solar > 1;
    /* The tides that lock a planet also round its orbit, and seas need even seasons. */
    bool calm = locked || out->climate.atmosphere == WS_ATMOSPHERE_BREATHABLE;
    out->orbit = ws_orbit_about_star(&rng, orbit_au, star->mass_solar,
                                     calm ? PLANET_ECCENTRICITY / 4 : PLANET_ECCENTRICITY);
    spin(out, locked, &rng);

    double hill_share = ws_hill_share(out->mass_earth, star->mass_solar * WS_EARTHS_PER_SUN);
    double reach_km = STABLE_HILL_SHARE * hill_share * orbit_au * WS_KM_PER_AU;
    add_rings(out, reach_km, &rng);
    int32_t wanted = wanted_moons(out, &rng);
    out->moons = WS_NEW(arena, ws_body, wanted);
    if (!out->moons)
        return WS_ERR_MEMORY;
    add_moons(out, wanted, reach_km, zone, &rng);
    return WS_OK;
}

ws_planet_params ws_body_planet_params(const ws_body *body)
{
    ws_planet_params params;
    ws_params_default(&ws_planet_schema, &params);
    params.seed = body->seed;
    params.name = body->name;
    params.type = body->climate.type;
    params.temperature_k = body->climate.temperature_k;
    params.water = body->climate.water;
    params.pressure_bar = body->climate.pressure_bar;
    params.radius_km = body->radius_km;
    params.rings = body->rings.outer_km > 0;
    if (params.rings) {
        params.ring_inner_radii = ws_decimal_round(body->rings.inner_km / body->radius_km, 2);
        params.ring_outer_radii = ws_decimal_round(body->rings.outer_km / body->radius_km, 2);
    }
    params.day_hours = body->rotation_hours;
    params.tags = body->tags;
    params.population = body->population;
    params.tech_level = body->tech_level;
    return params;
}
