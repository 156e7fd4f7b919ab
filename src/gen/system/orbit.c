#include "gen/system/orbit.h"

#include "core/maths.h"
#include "core/vector.h"

static const double EARTH_GM_KM3_PER_DAY2 = 398600.4418 * 86400 * 86400;
/* Ten are needed; the rest is a margin for rounding. */
static const double HILL_RADII_APART = 10.5;
static const double NO_STABLE_RATIO = 1e6;
static const double KEPLER_TOLERANCE = 1e-4;

ws_orbit ws_orbit_about_star(ws_rng *rng, double size_au, double mass_solar, double eccentricity)
{
    ws_orbit orbit = {.size = ws_round_measurement(size_au)};
    double years = orbit.size * sqrt(orbit.size / mass_solar);
    orbit.period_days = ws_significant(years * WS_DAYS_PER_YEAR, WS_PERIOD_DIGITS);
    double stretch = ws_rng_unit(rng);
    orbit.eccentricity = ws_decimal_round(eccentricity * stretch * sqrt(stretch), 3);
    orbit.periapsis_deg = ws_rng_below(rng, 360);
    orbit.anomaly_deg = ws_rng_below(rng, 360);
    return orbit;
}

ws_orbit ws_orbit_about_planet(ws_rng *rng, double size_km, double mass_earth)
{
    ws_orbit orbit = {.size = ws_round_measurement(size_km)};
    double days = WS_TAU * orbit.size * sqrt(orbit.size / (EARTH_GM_KM3_PER_DAY2 * mass_earth));
    orbit.period_days = ws_significant(days, WS_PERIOD_DIGITS);
    orbit.anomaly_deg = ws_rng_below(rng, 360);
    return orbit;
}

double ws_hill_share(double mass, double central_mass)
{
    return ws_pow(mass / (3 * central_mass), 1.0 / 3);
}

double ws_stable_ratio(double pair_mass, double central_mass)
{
    double spacing = HILL_RADII_APART * ws_hill_share(pair_mass, central_mass);
    return spacing < 1.9 ? (2 + spacing) / (2 - spacing) : NO_STABLE_RATIO;
}

/* The cosine and sine of the eccentric anomaly, by Newton's method on Kepler's equation. */
static ws_vec2 solve_kepler(double mean, double eccentricity)
{
    double angle = mean, step;
    ws_vec2 at;
    do {
        at = ws_vec2_heading(angle);
        step = (mean - angle + eccentricity * at.y) / (1 - eccentricity * at.x);
        angle += step;
    } while (fabs(step) > KEPLER_TOLERANCE);
    /* So small a last step is a rotation to first order. */
    return (ws_vec2){at.x - at.y * step, at.y + at.x * step};
}

ws_vec2 ws_orbit_position(const ws_orbit *orbit, double day)
{
    if (orbit->period_days <= 0)
        return (ws_vec2){0, 0};
    double turns = day / orbit->period_days + orbit->anomaly_deg / 360.0;
    double e = orbit->eccentricity;
    ws_vec2 at = solve_kepler(WS_TAU * (turns - (double)ws_floor(turns)), e);
    ws_vec2 flat = {orbit->size * (at.x - e), orbit->size * sqrt(1 - e * e) * at.y};
    if (orbit->periapsis_deg == 0)
        return flat;
    return ws_vec2_turned(flat, orbit->periapsis_deg * WS_RADIANS_PER_DEGREE);
}
