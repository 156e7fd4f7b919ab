/* The arithmetic of borders. Facts use it a point at a time, and maps a vector at a time. */
#ifndef WS_GEN_FACTION_BORDER_H
#define WS_GEN_FACTION_BORDER_H

#include <worldseed/faction.h>

#include "gen/faction/reals.h"

/*
 * Sites are 4 sectors apart at least. With the warp fading out around a site, and unable to shorten
 * a distance to under WS_LEAST_STRETCH of itself, a capital's whole sector is its own.
 */
#define WS_WARP_FADE_START_LY 24.0
#define WS_WARP_FADE_END_LY 150.0
#define WS_LEAST_STRETCH 0.45

/* Where a point lies in the lattice of a noise. Cells are integers, so it is sharp anywhere. */
typedef struct ws_border_noise_cell {
    ws_hashes corners[4];
    ws_reals u, v;
} ws_border_noise_cell;

WS_INLINE ws_border_noise_cell ws_border_noise_locate(uint64_t seed, ws_real_points point,
                                                      double per_ly)
{
    const uint64_t across = UINT64_C(0xD1B54A32D192ED03), down = WS_GOLDEN_GAMMA;
    ws_reals x = (point.x * 0.96 + point.y * 0.28) * per_ly;
    ws_reals y = (point.y * 0.96 - point.x * 0.28) * per_ly;
    ws_hashes column, row;
    ws_reals u = x - ws_reals_floor(x, &column), v = y - ws_reals_floor(y, &row);
    ws_hashes corner = seed + column * across + row * down;
    return (ws_border_noise_cell){
        {corner, corner + across, corner + down, corner + (across + down)},
        u * u * (3 - 2 * u),
        v * v * (3 - 2 * v)};
}

WS_INLINE void ws_border_noise_hash(ws_border_noise_cell *cell)
{
#pragma GCC unroll 4
    for (int32_t i = 0; i < 4; i++)
        cell->corners[i] = ws_hashes_mix(cell->corners[i]);
}

WS_INLINE ws_reals ws_border_noise_channel(const ws_border_noise_cell *cell, int32_t nth)
{
    const ws_hashes *at = cell->corners;
    ws_reals upper =
        ws_reals_lerp(ws_hashes_fraction(at[0], nth), ws_hashes_fraction(at[1], nth), cell->u);
    ws_reals lower =
        ws_reals_lerp(ws_hashes_fraction(at[2], nth), ws_hashes_fraction(at[3], nth), cell->u);
    return 2 * ws_reals_lerp(upper, lower, cell->v) - 1;
}

/* Value noise from -1 to 1. */
WS_INLINE ws_reals ws_border_noise(uint64_t seed, ws_real_points point, double per_ly)
{
    ws_border_noise_cell cell = ws_border_noise_locate(seed, point, per_ly);
    ws_border_noise_hash(&cell);
    return ws_border_noise_channel(&cell, 0);
}

/*
 * Four octaves, which together push no farther than most_ly along either axis. A map may leave out
 * those that push less than least_ly. Each step is a loop, so that the octaves overlap.
 */
WS_INLINE ws_real_points ws_warp_at(uint64_t seed, ws_real_points point, double most_ly,
                                    double least_ly)
{
    static const double frequencies[] = {0.62, 1.57, 3.8, 9.7}, amplitudes[] = {.56, .27, .12, .05};
    ws_border_noise_cell cells[WS_COUNT(frequencies)];
    int32_t count = 0;
#pragma GCC unroll 4
    for (int32_t i = 0; i < WS_COUNT(frequencies); i++) {
        if (amplitudes[i] * most_ly < least_ly)
            break;
        cells[count++] =
            ws_border_noise_locate(seed + (uint64_t)i, point, frequencies[i] / most_ly);
    }
    for (int32_t i = 0; i < count; i++)
        ws_border_noise_hash(&cells[i]);
    ws_real_points sum = {ws_reals_of(0), ws_reals_of(0)};
    for (int32_t i = 0; i < count; i++) {
        sum.x += ws_border_noise_channel(&cells[i], 0) * (amplitudes[i] * most_ly);
        sum.y += ws_border_noise_channel(&cells[i], 1) * (amplitudes[i] * most_ly);
    }
    return sum;
}

/* 1 at the site and 0 at the edge of its reach. */
WS_INLINE ws_reals ws_seat_strength(const ws_seat *seat, ws_real_points point, ws_real_points warp)
{
    ws_reals x = point.x - seat->site.x, y = point.y - seat->site.y;
    ws_reals plain = ws_reals_sqrt(x * x + y * y);
    ws_reals fade =
        (plain - WS_WARP_FADE_START_LY) * (1 / (WS_WARP_FADE_END_LY - WS_WARP_FADE_START_LY));
    fade = ws_reals_min(ws_reals_max(fade, ws_reals_of(0)), ws_reals_of(1));
    x += warp.x * fade;
    y += warp.y * fade;
    return 1 -
           ws_reals_max(ws_reals_sqrt(x * x + y * y), WS_LEAST_STRETCH * plain) / seat->reach_ly;
}

#endif
