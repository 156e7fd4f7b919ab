#include "gen/city/site.h"

#include <worldseed/noise.h>

#include "core/simd.h"

double ws_city_sample(const ws_city_site *site, const float *grid, ws_vec2 at)
{
    ws_site_taps x = ws_site_taps_at(site, at.x), y = ws_site_taps_at(site, at.y);
    float sum = 0;
    for (int32_t k = 0; k < 3; k++) {
        const float *row = grid + y.index[k] * site->side;
        sum += y.weight[k] * (row[x.index[0]] * x.weight[0] + row[x.index[1]] * x.weight[1] +
                              row[x.index[2]] * x.weight[2]);
    }
    return sum;
}

ws_site_window ws_site_within(const ws_city_site *site, ws_bounds bounds)
{
    double scale = site->cells_per_m, last = site->side - 1;
    return (ws_site_window){(int32_t)ws_clamp((bounds.left + site->half_m) * scale + 1, 0, last),
                            (int32_t)ws_clamp((bounds.top + site->half_m) * scale + 1, 0, last),
                            (int32_t)ws_clamp((bounds.right + site->half_m) * scale, 0, last),
                            (int32_t)ws_clamp((bounds.bottom + site->half_m) * scale, 0, last)};
}

void ws_site_carve(const ws_city_site *site, float *grid, ws_vec2 from, ws_vec2 to, double half_m)
{
    ws_site_window w = ws_site_within(site, ws_bounds_around(from, to, half_m + 3 * site->cell_m));
    for (int32_t row = w.top; row <= w.bottom; row++)
        for (int32_t column = w.left; column <= w.right; column++) {
            float *distance = &grid[row * site->side + column];
            if (*distance <= -half_m)
                continue;
            double gap = ws_segment_distance(from, to, ws_site_place(site, column, row));
            *distance = ws_minf(*distance, (float)(gap - half_m));
        }
}

ws_vec2 ws_site_gradient(const ws_city_site *site, const float *grid, ws_vec2 at)
{
    double scale = site->cells_per_m, last = site->side - 1.001;
    double x = ws_clamp((at.x + site->half_m) * scale, 0, last);
    double y = ws_clamp((at.y + site->half_m) * scale, 0, last);
    const float *top = grid + (int32_t)y * site->side + (int32_t)x, *bottom = top + site->side;
    return (ws_vec2){ws_lerp(top[1] - top[0], bottom[1] - bottom[0], y - (int32_t)y) * scale,
                     ws_lerp(bottom[0] - top[0], bottom[1] - top[1], x - (int32_t)x) * scale};
}

void ws_site_noise(const ws_city_site *site, uint64_t seed, double wavelength_m, int32_t octaves,
                   float *out)
{
    ws_fractal fractal = ws_fractal_make(seed, octaves);
    /* Turned and shifted, so that the noise's lattice does not line up with the compass. */
    float step = (float)(site->cell_m / wavelength_m), xs[WS_SITE_MAX_SIDE], ys[WS_SITE_MAX_SIDE];
    for (int32_t row = 0; row < site->side; row++, out += site->side) {
        for (int32_t column = 0; column < site->side; column += WS_LANES) {
            vf columns = vf_from_int(vi_ramp() + column);
            vf_store(xs + column, (0.8F * columns - 0.6F * (float)row) * step + 0.37F);
            vf_store(ys + column, (0.6F * columns + 0.8F * (float)row) * step + 0.61F);
        }
        ws_noise_points2(&fractal, xs, ys, site->side, out);
    }
}
