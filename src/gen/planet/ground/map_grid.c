/* Where a map's samples lie on the sphere. */
#include <string.h>

#include "core/mercator.h"
#include "gen/planet/ground/sampler.h"

static void split(double value, float *rounded, float *rest)
{
    *rounded = (float)value;
    *rest = (float)(value - *rounded);
}

static void place_column(const ws_map_grid *grid, int64_t x, int32_t i, ws_map_coords *out)
{
    /* Wrapped as a whole number, so that both sides of the date line get the same bits. */
    double turns = ((double)ws_floor_mod(x, grid->world) + grid->offset.x) / grid->world;
    out->turns[i] = turns;
    out->eastings[i] = (uint32_t)ws_floor(turns * 0x1p32);
    split(-ws_cos(turns * WS_TAU), &out->cos_longitude[i], &out->cos_longitude_rest[i]);
    split(-ws_sin(turns * WS_TAU), &out->sin_longitude[i], &out->sin_longitude_rest[i]);
}

static void place_row(const ws_map_grid *grid, double y, int32_t i, ws_map_coords *out)
{
    double down = y / grid->world;
    double latitude = grid->mercator
                          ? ws_mercator_to_degrees((ws_vec2){0, down}).y * WS_RADIANS_PER_DEGREE
                          : WS_PI / 2 - ws_clamp(down, 0, 0.5) * WS_TAU;
    double cosine = ws_cos(latitude), sine = ws_sin(latitude);
    double shrinking = -ws_log(ws_clamp(cosine, 1e-12, 1));
    double north = grid->mercator
                       ? 0.5 - down
                       : (ws_log(1 + fabs(sine)) + shrinking) / (sine < 0 ? -WS_TAU : WS_TAU);
    out->latitudes[i] = latitude;
    split(cosine, &out->cos_latitude[i], &out->cos_latitude_rest[i]);
    split(sine, &out->sin_latitude[i], &out->sin_latitude_rest[i]);
    out->northings[i] = ws_floor(north * 0x1p32);
    out->scale_log2[i] = (float)(shrinking * WS_LOG2_E);
}

static void cover(int32_t first, int32_t count, int32_t step, int32_t *start, int32_t *nodes)
{
    *start = (int32_t)ws_floor_div(first, step) - (step > 1);
    *nodes = (int32_t)ws_floor_div(first + count - 1, step) + (step > 1 ? 3 : 1) - *start;
}

void ws_map_coords_make(const ws_map_grid *grid, int32_t step, ws_map_coords *out)
{
    out->grid = *grid;
    out->step = step;
    cover(grid->x, grid->width, step, &out->x, &out->width);
    cover(grid->y, grid->height, step, &out->y, &out->height);
    for (int32_t i = 0; i < out->width; i++)
        place_column(grid, (int64_t)(out->x + i) * step, i, out);
    for (int32_t i = out->width; i < ws_mini(out->width + WS_MAX_LANES, WS_ROW_ROOM); i++) {
        out->turns[i] = out->turns[i - 1];
        out->eastings[i] = out->eastings[i - 1];
        out->cos_longitude[i] = out->cos_longitude[i - 1];
        out->sin_longitude[i] = out->sin_longitude[i - 1];
        out->cos_longitude_rest[i] = out->cos_longitude_rest[i - 1];
        out->sin_longitude_rest[i] = out->sin_longitude_rest[i - 1];
    }
    for (int32_t i = 0; i < out->height; i++)
        place_row(grid, (double)(out->y + i) * step + grid->offset.y, i, out);
}

int32_t ws_lattices_wider_than(const ws_noise_lattice lattices[WS_LATTICES],
                               const ws_map_grid *grid, float cell_px)
{
    int32_t count = 0;
    while (grid->mercator && count < WS_LATTICES &&
           lattices[count].cells * cell_px <= (float)grid->world)
        count++;
    return count;
}

static inline int32_t rows_above(const ws_map_coords *coords, float z)
{
    int32_t low = 0;
    for (int32_t left = coords->height; left > 1; left -= left / 2)
        low += left / 2 * (coords->sin_latitude[low + left / 2 - 1] > z);
    return low + (coords->sin_latitude[low] > z);
}

ws_map_rect ws_map_rect_around(const ws_map_coords *coords, ws_vec3 centre, double radius)
{
    const double rounding = 2e-7;
    double across = sqrt(centre.x * centre.x + centre.y * centre.y);
    double rise = radius * (across + radius) + rounding;
    ws_map_rect rect = {0, coords->width, rows_above(coords, (float)(centre.z + rise)),
                        rows_above(coords, (float)(centre.z - rise))};
    if (rect.top == rect.bottom || coords->width <= WS_MAX_LANES || radius > 0.6 * across)
        return rect;

    const ws_map_grid *grid = &coords->grid;
    double per_turn = (double)grid->world / coords->step, middle = coords->width / 2.0;
    double reach = (1.1 * radius + rounding) / across / WS_TAU * per_turn;
    double x = (ws_atan2(centre.y, centre.x) / WS_TAU + 0.5) * per_turn -
               grid->offset.x / coords->step - coords->x;
    x -= per_turn * (double)ws_floor((x - middle) / per_turn + 0.5);
    /* A grid as wide as the world may meet the disc at both ends. */
    if (per_turn - fabs(x - middle) - reach < middle + 1)
        return rect;
    rect.left = (int32_t)ws_clamp(x - reach, 0, coords->width);
    rect.right = (int32_t)ws_clamp(x + reach + 1, 0, coords->width);
    return rect;
}
