/* Web Mercator: the square that tiles cover, from (0, 0) at top left to (1, 1), and its degrees. */
#ifndef WS_CORE_MERCATOR_H
#define WS_CORE_MERCATOR_H

#include "core/vector.h"

/* Longitude as x and latitude as y. */
static inline ws_vec2 ws_mercator_to_degrees(ws_vec2 place)
{
    double latitude = 2 * ws_atan2(ws_exp(WS_PI * (1 - 2 * place.y)), 1) - WS_PI / 2;
    return (ws_vec2){place.x * 360 - 180, latitude / WS_RADIANS_PER_DEGREE};
}

static inline ws_vec2 ws_mercator_from_degrees(ws_vec2 degrees)
{
    double sine = ws_sin(degrees.y * WS_RADIANS_PER_DEGREE);
    return (ws_vec2){(degrees.x + 180) / 360, 0.5 - ws_log((1 + sine) / (1 - sine)) / (4 * WS_PI)};
}

#endif
