/* Working with the site's grids. */
#ifndef WS_GEN_CITY_SITE_H
#define WS_GEN_CITY_SITE_H

#include <worldseed/city.h>

#include "core/geometry/plane.h"

/* A range of samples, with both ends included. */
typedef struct ws_site_window {
    int32_t left, top, right, bottom;
} ws_site_window;

static inline ws_vec2 ws_site_place(const ws_city_site *site, int32_t column, int32_t row)
{
    return (ws_vec2){column * site->cell_m - site->half_m, row * site->cell_m - site->half_m};
}

/* The three samples that a smooth value draws on along one axis, and their weights. */
typedef struct ws_site_taps {
    int32_t index[3];
    float weight[3];
} ws_site_taps;

/* A quadratic B-spline. */
static inline ws_site_taps ws_site_taps_at(const ws_city_site *site, double coordinate)
{
    int32_t last = site->side - 1;
    double place = ws_clamp((coordinate + site->half_m) * site->cells_per_m, 0, last) + 0.5;
    int32_t middle = (int32_t)place;
    float t = (float)(place - middle), before = 0.5F * (1 - t) * (1 - t), after = 0.5F * t * t;
    return (ws_site_taps){{ws_maxi(middle - 1, 0), middle, ws_mini(middle + 1, last)},
                          {before, 1 - before - after, after}};
}

/* Quicker than ws_city_sample, but with creases at the cells' edges. */
static inline double ws_site_bilinear(const ws_city_site *site, const float *grid, ws_vec2 at)
{
    double last = site->side - 1.001;
    double x = ws_clamp((at.x + site->half_m) * site->cells_per_m, 0, last);
    double y = ws_clamp((at.y + site->half_m) * site->cells_per_m, 0, last);
    const float *top = grid + (int32_t)y * site->side + (int32_t)x, *bottom = top + site->side;
    x -= (int32_t)x;
    return ws_lerp(ws_lerp(top[0], top[1], x), ws_lerp(bottom[0], bottom[1], x), y - (int32_t)y);
}

/* The distance from the water: exact near it, and rough elsewhere. */
static inline double ws_site_shore(const ws_city_site *site, ws_vec2 at)
{
    double rough = ws_site_bilinear(site, site->shore_m, at);
    return rough > 60 + site->cell_m ? rough : ws_city_sample(site, site->shore_m, at);
}

ws_site_window ws_site_within(const ws_city_site *site, ws_bounds bounds);

/* Lowers a grid of distances near a line, to the distance from a band of half_m about it. */
void ws_site_carve(const ws_city_site *site, float *grid, ws_vec2 from, ws_vec2 to, double half_m);

/* Rise per metre along each axis. */
ws_vec2 ws_site_gradient(const ws_city_site *site, const float *grid, ws_vec2 at);

static inline double ws_site_slope(const ws_city_site *site, ws_vec2 at)
{
    return ws_vec2_length(ws_site_gradient(site, site->elevation_m, at));
}

/* Fills a grid with noise from about -1 to 1. */
void ws_site_noise(const ws_city_site *site, uint64_t seed, double wavelength_m, int32_t octaves,
                   float *out);

/* The areas where sign * grid is positive, with edges that follow ws_city_sample. */
bool ws_site_trace(ws_arena *arena, ws_arena *scratch, const ws_city_site *site, const float *grid,
                   double sign, const ws_city_area **areas, int32_t *count);

#define WS_SITE_MAX_SIDE 288
#define WS_SITE_FAR_M 1e5F /* The distance to water where there is none. */

#endif
