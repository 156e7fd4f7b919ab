/* Points on the unit sphere. */
#ifndef WS_GEN_PLANET_SPHERE_H
#define WS_GEN_PLANET_SPHERE_H

#include <worldseed/planet.h>
#include <worldseed/seed.h>

#include "core/vector.h"

static inline ws_vec3 ws_site_vector(ws_planet_site site)
{
    return (ws_vec3){site.x, site.y, site.z};
}

static inline ws_planet_site ws_site_from(ws_vec3 v)
{
    return (ws_planet_site){(float)v.x, (float)v.y, (float)v.z};
}

static inline ws_vec3 ws_sphere_point(double latitude_radians, double longitude_radians)
{
    double across = ws_cos(latitude_radians);
    return (ws_vec3){across * ws_cos(longitude_radians), across * ws_sin(longitude_radians),
                     ws_sin(latitude_radians)};
}

static inline ws_vec3 ws_sphere_from_degrees(double latitude, double longitude)
{
    return ws_sphere_point(latitude * WS_RADIANS_PER_DEGREE, longitude * WS_RADIANS_PER_DEGREE);
}

/* Longitude as x and latitude as y. */
static inline ws_vec2 ws_sphere_degrees(ws_vec3 p)
{
    return (ws_vec2){ws_atan2(p.y, p.x) / WS_RADIANS_PER_DEGREE,
                     ws_atan2(p.z, sqrt(p.x * p.x + p.y * p.y)) / WS_RADIANS_PER_DEGREE};
}

/* At a pole, it is the east of longitude 0. */
static inline ws_vec3 ws_sphere_east(ws_vec3 p)
{
    double across = sqrt(p.x * p.x + p.y * p.y);
    return across > 0 ? (ws_vec3){-p.y / across, p.x / across, 0} : (ws_vec3){0, 1, 0};
}

static inline double ws_sphere_chord(ws_vec3 a, ws_vec3 b)
{
    return ws_vec3_length(ws_vec3_sub(a, b));
}

/* p moved by distance along a direction, and brought back to the sphere. */
static inline ws_vec3 ws_sphere_step(ws_vec3 p, ws_vec3 direction, double distance)
{
    return ws_vec3_unit(ws_vec3_add(p, ws_vec3_scale(direction, distance)));
}

static inline ws_vec3 ws_sphere_random(ws_rng *rng)
{
    double height = ws_rng_range(rng, -1, 1);
    double longitude = ws_rng_range(rng, 0, WS_TAU);
    return ws_sphere_point(ws_asin(height), longitude);
}

/* The distance between neighbouring sites, in radii. */
static inline double ws_cell_spacing(int32_t cells)
{
    return sqrt(8 * WS_PI / (1.7320508075688772 * cells));
}

#endif
