/*
 * Elementary functions built from exact IEEE 754 operations. libm's differ between machines, so
 * only its sqrt, floor and fabs are used. The relative error here is about 1e-14.
 */
#ifndef WS_CORE_MATHS_H
#define WS_CORE_MATHS_H

#include <math.h>
#include <stdint.h>

#define WS_PI 3.14159265358979323846
#define WS_TAU (2 * WS_PI)
#define WS_RADIANS_PER_DEGREE (WS_PI / 180)

double ws_sin(double radians);
double ws_cos(double radians);
double ws_atan2(double y, double x);
double ws_asin(double x);                 /* x is clamped to [-1, 1]. */
double ws_exp(double x);                  /* x is clamped to [-700, 700]. */
double ws_log(double x);                  /* x is taken as at least 1e-300. */
double ws_pow(double base, double power); /* 0 for a base of 0 or less. */

static inline double ws_min(double a, double b)
{
    return a < b ? a : b;
}

static inline double ws_max(double a, double b)
{
    return a > b ? a : b;
}

static inline double ws_clamp(double x, double low, double high)
{
    return ws_min(ws_max(x, low), high);
}

static inline float ws_minf(float a, float b)
{
    return a < b ? a : b;
}

static inline float ws_maxf(float a, float b)
{
    return a > b ? a : b;
}

static inline float ws_clampf(float x, float low, float high)
{
    return ws_minf(ws_maxf(x, low), high);
}

static inline int32_t ws_mini(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t ws_maxi(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t ws_clampi(int32_t x, int32_t low, int32_t high)
{
    return ws_mini(ws_maxi(x, low), high);
}

static inline double ws_lerp(double a, double b, double t)
{
    return a + (b - a) * t;
}

/* An S from 0 to 1, for a t in that range. */
static inline double ws_ease(double t)
{
    return t * t * (3 - 2 * t);
}

/* 0 at low, 1 at high, and an S between them. */
static inline double ws_smoothstep(double low, double high, double x)
{
    return ws_ease(ws_clamp((x - low) / (high - low), 0, 1));
}

/* The floor of an x that fits 64 bits, without the call that floor costs on baseline x86. */
static inline int64_t ws_floor(double x)
{
    int64_t whole = (int64_t)x;
    return whole - ((double)whole > x);
}

/* The nearest whole number to an x that fits 32 bits; halves go up. */
static inline int32_t ws_nearest(double x)
{
    return (int32_t)ws_floor(x + 0.5);
}

/* Division that rounds down, for a positive divisor. */
static inline int64_t ws_floor_div(int64_t a, int64_t divisor)
{
    return a / divisor - (a % divisor < 0);
}

/* The remainder of ws_floor_div, never negative. */
static inline int64_t ws_floor_mod(int64_t a, int64_t divisor)
{
    return a - ws_floor_div(a, divisor) * divisor;
}

/* One of the four 16-bit fractions in a hash, from 0 up to 1. */
static inline double ws_hash_fraction(uint64_t hash, int32_t nth)
{
    return (double)(int32_t)(hash >> (16 * nth) & 0xFFFF) * 0x1p-16;
}

#endif
