/* The arithmetic of borders. It is inline and has no branches, so that loops over it vectorise. */
#ifndef WS_GEN_FACTION_BORDER_H
#define WS_GEN_FACTION_BORDER_H

#include <worldseed/faction.h>
#include <worldseed/seed.h>

#include "core/kernel.h"
#include "core/vector.h"

/*
 * Sites are 4 sectors apart at least. With the warp fading out around a site, and unable to shorten
 * a distance to under WS_LEAST_STRETCH of itself, a capital's whole sector is its own.
 */
#define WS_STEADY_LY 24.0
#define WS_UNSTEADY_LY 150.0
#define WS_LEAST_STRETCH 0.45

/* Two channels of value noise, each from -1 to 1. Cells are integers, so it is sharp anywhere. */
WS_INLINE ws_vec2 ws_wander(uint64_t seed, ws_vec2 point, double per_ly)
{
    double x = (point.x * 0.96 + point.y * 0.28) * per_ly;
    double y = (point.y * 0.96 - point.x * 0.28) * per_ly;
    int64_t column = ws_floor(x), row = ws_floor(y);
    double u = x - (double)column, v = y - (double)row;
    u = u * u * (3 - 2 * u);
    v = v * v * (3 - 2 * v);
    uint64_t across = UINT64_C(0xD1B54A32D192ED03), down = WS_GOLDEN_GAMMA;
    uint64_t corner = seed + (uint64_t)column * across + (uint64_t)row * down;
    uint64_t a = ws_seed_mix(corner), b = ws_seed_mix(corner + across);
    uint64_t c = ws_seed_mix(corner + down), d = ws_seed_mix(corner + across + down);
    double channels[2];
#pragma GCC unroll 4
    for (int32_t i = 0; i < 2; i++)
        channels[i] = ws_lerp(ws_lerp(ws_hash_fraction(a, i), ws_hash_fraction(b, i), u),
                              ws_lerp(ws_hash_fraction(c, i), ws_hash_fraction(d, i), u), v);
    return (ws_vec2){2 * channels[0] - 1, 2 * channels[1] - 1};
}

/* Four octaves, which together push no farther than most_ly along either axis. */
WS_INLINE ws_vec2 ws_warp_at(uint64_t seed, ws_vec2 point, double most_ly)
{
    static const double frequencies[] = {0.62, 1.57, 3.8, 9.7}, amplitudes[] = {.56, .27, .12, .05};
    ws_vec2 sum = {0, 0};
#pragma GCC unroll 4
    for (int32_t i = 0; i < WS_COUNT(frequencies); i++) {
        ws_vec2 push = ws_wander(seed + (uint64_t)i, point, frequencies[i] / most_ly);
        sum = ws_vec2_add(sum, ws_vec2_scale(push, amplitudes[i] * most_ly));
    }
    return sum;
}

/* 1 at the site and 0 at the edge of its reach. */
WS_INLINE double ws_seat_strength(const ws_seat *seat, ws_vec2 point, ws_vec2 warp)
{
    ws_vec2 away = ws_vec2_sub(point, seat->site);
    double plain = ws_vec2_length(away);
    double fade = ws_clamp((plain - WS_STEADY_LY) * (1 / (WS_UNSTEADY_LY - WS_STEADY_LY)), 0, 1);
    double warped = ws_vec2_length(ws_vec2_add(away, ws_vec2_scale(warp, fade)));
    return 1 - ws_max(warped, WS_LEAST_STRETCH * plain) / seat->reach_ly;
}

#endif
