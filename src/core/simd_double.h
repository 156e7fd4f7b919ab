/* Vectors of doubles for *.simd.c files. They are as large as those of simd.h, with half the lanes.
 */
#ifndef WS_CORE_SIMD_DOUBLE_H
#define WS_CORE_SIMD_DOUBLE_H

#include "core/simd.h"

enum {
    WS_DOUBLE_LANES = WS_LANES / 2
};

typedef double vd __attribute__((vector_size(WS_DOUBLE_LANES * 8)));
typedef int64_t vl __attribute__((vector_size(WS_DOUBLE_LANES * 8)));
typedef float half_vf __attribute__((vector_size(WS_DOUBLE_LANES * 4)));

WS_INLINE vd vd_splat(double value)
{
    return value - (vd){0};
}

WS_INLINE vd vd_load(const double *from)
{
    vd v;
    memcpy(&v, from, sizeof v);
    return v;
}

WS_INLINE vd vd_load_floats(const float *from)
{
    half_vf v;
    memcpy(&v, from, sizeof v);
#if WS_LANES > 4
    return WS_X86(cvtps_pd)(v); /* GCC 12 would convert each half by itself. */
#else
    return __builtin_convertvector(v, vd);
#endif
}

WS_INLINE void vd_store_floats(float *to, vd v)
{
    half_vf narrow = __builtin_convertvector(v, half_vf);
    memcpy(to, &narrow, sizeof narrow);
}

/* mask is the result of a comparison. */
WS_INLINE vd vd_select(vl mask, vd yes, vd no)
{
#if WS_LANES == 8
    return _mm256_blendv_pd(no, yes, (vd)mask);
#else
    return (vd)((mask & (vl)yes) | (~mask & (vl)no));
#endif
}

WS_INLINE vd vd_abs(vd v)
{
    return (vd)((vl)v & INT64_MAX);
}

WS_INLINE vd vd_min(vd a, vd b)
{
#ifdef WS_X86
    return WS_X86(min_pd)(a, b);
#else
    return vd_select((vl)(a < b), a, b);
#endif
}

WS_INLINE vd vd_max(vd a, vd b)
{
#ifdef WS_X86
    return WS_X86(max_pd)(a, b);
#else
    return vd_select((vl)(a > b), a, b);
#endif
}

WS_INLINE vd vd_sqrt(vd v)
{
#ifdef WS_X86
    return WS_X86(sqrt_pd)(v);
#else
    for (int i = 0; i < WS_DOUBLE_LANES; i++)
        v[i] = __builtin_sqrt(v[i]);
    return v;
#endif
}

#endif
