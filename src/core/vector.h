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

/* Turned by the angle of a unit vector. */
static inline ws_vec2 ws_vec2_rotated(ws_vec2 a, ws_vec2 by)
{
    return (ws_vec2){a.x * by.x - a.y * by.y, a.x * by.y + a.y * by.x};
}

static inline ws_vec2 ws_vec2_turned(ws_vec2 a, double radians)
{
    return ws_vec2_rotated(a, ws_vec2_heading(radians));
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

static inline ws_vec3 ws_vec3_offset(ws_vec3 from, ws_vec3 direction, double distance)
{
    return ws_vec3_add(from, ws_vec3_scale(direction, distance));
}

static inline ws_vec3 ws_vec3_lerp(ws_vec3 a, ws_vec3 b, double t)
{
    return ws_vec3_offset(a, ws_vec3_sub(b, a), t);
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

/* It points to the side from which the corners run anticlockwise. */
static inline ws_vec3 ws_triangle_normal(ws_vec3 a, ws_vec3 b, ws_vec3 c)
{
    return ws_vec3_unit(ws_vec3_cross(ws_vec3_sub(b, a), ws_vec3_sub(c, a)));
}

static inline void ws_vec3_store(float *to, ws_vec3 a)
{
    to[0] = (float)a.x;
    to[1] = (float)a.y;
    to[2] = (float)a.z;
}

#endif
