/* Where a map's samples lie on the sphere. */
#include <string.h>

#include "core/mercator.h"
#include "gen/planet/ground/survey.h"

static double latitude_of(const ws_window *window, double y)
{
    if (window->mercator)
        return ws_mercator_to_degrees((ws_vec2){0, y / window->world}).y * WS_RADIANS_PER_DEGREE;
    return WS_PI / 2 - ws_clamp(y / window->world, 0, 0.5) * WS_TAU;
}

static void cover(int32_t first, int32_t count, int32_t step, int32_t *start, int32_t *nodes)
{
    *start = (int32_t)ws_floor_div(first, step) - (step > 1);
    *nodes = (int32_t)ws_floor_div(first + count - 1, step) + (step > 1 ? 3 : 1) - *start;
}

void ws_lattice_make(const ws_window *window, int32_t step, ws_lattice *out)
{
    out->window = *window;
    out->step = step;
    cover(window->x, window->width, step, &out->x, &out->width);
    cover(window->y, window->height, step, &out->y, &out->height);
    for (int32_t i = 0; i < out->width; i++) {
        /* Wrapped as a whole number, so that both sides of the date line get the same bits. */
        int64_t x = ws_floor_mod((int64_t)(out->x + i) * step, window->world);
        out->turns[i] = ((double)x + window->offset.x) / window->world;
        out->cos_longitude[i] = (float)-ws_cos(out->turns[i] * WS_TAU);
        out->sin_longitude[i] = (float)-ws_sin(out->turns[i] * WS_TAU);
    }
    for (int32_t i = out->width; i < ws_mini(out->width + WS_MAX_LANES, WS_ROW_ROOM); i++) {
        out->turns[i] = out->turns[i - 1];
        out->cos_longitude[i] = out->cos_longitude[i - 1];
        out->sin_longitude[i] = out->sin_longitude[i - 1];
    }
    for (int32_t i = 0; i < out->height; i++) {
        out->latitudes[i] = latitude_of(window, (double)(out->y + i) * step + window->offset.y);
        out->cos_latitude[i] = (float)ws_cos(out->latitudes[i]);
        out->sin_latitude[i] = (float)ws_sin(out->latitudes[i]);
    }
}

static inline int32_t rows_above(const ws_lattice *lattice, float z)
{
    int32_t low = 0;
    for (int32_t left = lattice->height; left > 1; left -= left / 2)
        low += left / 2 * (lattice->sin_latitude[low + left / 2 - 1] > z);
    return low + (lattice->sin_latitude[low] > z);
}

ws_patch ws_lattice_patch(const ws_lattice *lattice, ws_vec3 centre, double radius)
{
    const double rounding = 2e-7;
    double across = sqrt(centre.x * centre.x + centre.y * centre.y);
    double rise = radius * (across + radius) + rounding;
    ws_patch patch = {0, lattice->width, rows_above(lattice, (float)(centre.z + rise)),
                      rows_above(lattice, (float)(centre.z - rise))};
    if (patch.top == patch.bottom || lattice->width <= WS_MAX_LANES || radius > 0.6 * across)
        return patch;

    const ws_window *window = &lattice->window;
    double per_turn = (double)window->world / lattice->step, middle = lattice->width / 2.0;
    double reach = (1.1 * radius + rounding) / across / WS_TAU * per_turn;
    double x = (ws_atan2(centre.y, centre.x) / WS_TAU + 0.5) * per_turn -
               window->offset.x / lattice->step - lattice->x;
    x -= per_turn * (double)ws_floor((x - middle) / per_turn + 0.5);
    /* A window as wide as the world may meet the disc at both ends. */
    if (per_turn - fabs(x - middle) - reach < middle + 1)
        return patch;
    patch.left = (int32_t)ws_clamp(x - reach, 0, lattice->width);
    patch.right = (int32_t)ws_clamp(x + reach + 1, 0, lattice->width);
    return patch;
}
