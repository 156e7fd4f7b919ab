/* Vectors of 3D points in doubles, for *.simd.c files. They round as the ws_vec3 functions do. */
#ifndef WS_CORE_SIMD_VEC3_DOUBLE_H
#define WS_CORE_SIMD_VEC3_DOUBLE_H

#include <worldseed/vector.h>

#include "core/simd_double.h"
#include "core/simd_vec3.h"

typedef struct vd3 {
    vd x, y, z;
} vd3;

WS_INLINE vd3 vd3_splat(ws_vec3 a)
{
    return (vd3){vd_splat(a.x), vd_splat(a.y), vd_splat(a.z)};
}

WS_INLINE vd3 vd3_add(vd3 a, vd3 b)
{
    return (vd3){a.x + b.x, a.y + b.y, a.z + b.z};
}

WS_INLINE vd3 vd3_sub(vd3 a, vd3 b)
{
    return (vd3){a.x - b.x, a.y - b.y, a.z - b.z};
}

WS_INLINE vd vd3_dot(vd3 a, vd3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

WS_INLINE vd3 vd3_cross(vd3 a, vd3 b)
{
    return (vd3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

WS_INLINE vd3 vd3_scale(vd3 a, vd factor)
{
    return (vd3){a.x * factor, a.y * factor, a.z * factor};
}

/* What ws_vec3_unit scales by. */
WS_INLINE vd vd3_inverse_length(vd3 a)
{
    return 1 / vd_max(vd_sqrt(vd3_dot(a, a)), vd_splat(1e-300));
}

/* The lower (0) or upper (1) half of the lanes, as doubles. */
WS_INLINE vd vd_widen(const vf *v, int32_t half)
{
    return vd_load_floats((const float *)v + (ptrdiff_t)half * WS_DOUBLE_LANES);
}

WS_INLINE vd3 vd3_widen(const vf3 *v, int32_t half)
{
    return (vd3){vd_widen(&v->x, half), vd_widen(&v->y, half), vd_widen(&v->z, half)};
}

/* Rounds two halves to floats, and joins them. */
WS_INLINE vf vf_narrow(vd lower, vd upper)
{
    half_vf a = __builtin_convertvector(lower, half_vf);
    half_vf b = __builtin_convertvector(upper, half_vf);
#if WS_LANES == 16
    return __builtin_shufflevector(a, b, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
#elif WS_LANES == 8
    return __builtin_shufflevector(a, b, 0, 1, 2, 3, 4, 5, 6, 7);
#else
    return __builtin_shufflevector(a, b, 0, 1, 2, 3);
#endif
}

WS_INLINE vf3 vf3_narrow(vd3 lower, vd3 upper)
{
    return (vf3){vf_narrow(lower.x, upper.x), vf_narrow(lower.y, upper.y),
                 vf_narrow(lower.z, upper.z)};
}

#endif
