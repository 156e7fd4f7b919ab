/* Kepler's laws, and the spacing that keeps neighbours apart. Masses are in Earths. */
#ifndef WS_GEN_SYSTEM_ORBIT_H
#define WS_GEN_SYSTEM_ORBIT_H

#include <worldseed/bodies.h>
#include <worldseed/seed.h>

#include "core/decimal.h"

#define WS_DAYS_PER_YEAR 365.25
#define WS_EARTHS_PER_SUN 332946.0
#define WS_KM_PER_AU 149597870.7
#define WS_EARTH_RADIUS_KM 6371.0

/* The significant digits that measurements, and then periods, are kept to. */
enum {
    WS_MEASURE_DIGITS = 4,
    WS_PERIOD_DIGITS = 6
};

static inline double ws_significant(double value, int32_t digits)
{
    return ws_decimal_round(value, ws_decimals_for(value, digits));
}

static inline double ws_round_measurement(double value)
{
    return ws_significant(value, WS_MEASURE_DIGITS);
}

/* An orbit of size_au about mass_solar, with an eccentricity of at most the one given. */
ws_orbit ws_orbit_about_star(ws_rng *rng, double size_au, double mass_solar, double eccentricity);

/* A circular orbit. */
ws_orbit ws_orbit_about_planet(ws_rng *rng, double size_km, double mass_earth);

/* The reach of a body's own gravity, as a share of its distance from the central mass. */
double ws_hill_share(double mass, double central_mass);

/*
 * The outer orbit over the inner one, for neighbours that weigh pair_mass together and are safely
 * over ten mutual Hill radii apart. It is huge where no distance would do.
 */
double ws_stable_ratio(double pair_mass, double central_mass);

#endif
