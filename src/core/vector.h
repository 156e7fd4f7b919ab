/* Arithmetic on points and directions. */
#ifndef WS_CORE_VECTOR_H
#define WS_CORE_VECTOR_H

#include <worldseed/vector.h>

#include "core/maths.h"

static inline ws_vec2 ws_vec2_add(ws_vec2 a, ws_vec2 b)
{
    return (ws_vec2){a.x + b.x, a.y + b.y};
}

static inline ws_vec2 ws_vec2_sub(ws_vec2 a, ws_vec2 b)
{
    return (ws_vec2){a.x - b.x, a.y - b.y};
}

static inline ws_vec2 ws_vec2_scale(ws_vec2 a, double factor)
{
    return (ws_vec2){a.x * factor, a.y * factor};
}

static inline double ws_vec2_dot(ws_vec2 a, ws_vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double ws_vec2_cross(ws_vec2 a, ws_vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double ws_vec2_length(ws_vec2 a)
{
    return sqrt(ws_vec2_dot(a, a));
}

/* The unit vector at an angle from x towards y. */
static inline ws_vec2 ws_vec2_heading(double radians)
{
    return (ws_vec2){ws_cos(radians), ws_sin(radians)};
}

static inline ws_vec2 ws_vec2_turned(ws_vec2 a, double radians)
{
    ws_vec2 by = ws_vec2_heading(radians);
    return (ws_vec2){a.x * by.x - a.y * by.y, a.x * by.y + a.y * by.x};
}

static inline ws_vec3 ws_vec3_add(ws_vec3 a, ws_vec3 b)
{
    return (ws_vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline ws_vec3 ws_vec3_sub(ws_vec3 a, ws_vec3 b)
{
    return (ws_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline ws_vec3 ws_vec3_scale(ws_vec3 a, double factor)
{
    return (ws_vec3){a.x * factor, a.y * factor, a.z * factor};
}

static inline double ws_vec3_dot(ws_vec3 a, ws_vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline ws_vec3 ws_vec3_cross(ws_vec3 a, ws_vec3 b)
{
    return (ws_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double ws_vec3_length(ws_vec3 a)
{
    return sqrt(ws_vec3_dot(a, a));
}

/* The zero vector stays zero. */
static inline ws_vec3 ws_vec3_unit(ws_vec3 a)
{
    return ws_vec3_scale(a, 1 / ws_max(ws_vec3_length(a), 1e-300));
}

static inline void ws_vec3_store(float *to, ws_vec3 a)
{
    to[0] = (float)a.x;
    to[1] = (float)a.y;
    to[2] = (float)a.z;
}

#endif
