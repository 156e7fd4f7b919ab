/* A vector of 3D points, for *.simd.c files: the lane-wise form of ws_vec3, in floats. */
#ifndef WS_CORE_SIMD_VEC3_H
#define WS_CORE_SIMD_VEC3_H

#include "core/simd.h"

typedef struct vf3 {
    vf x, y, z;
} vf3;

WS_INLINE vf3 vf3_sub(vf3 a, vf3 b)
{
    return (vf3){a.x - b.x, a.y - b.y, a.z - b.z};
}

WS_INLINE vf3 vf3_scale(vf3 a, vf factor)
{
    return (vf3){a.x * factor, a.y * factor, a.z * factor};
}

/* a + b * factor */
WS_INLINE vf3 vf3_add_scaled(vf3 a, vf3 b, vf factor)
{
    return (vf3){a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor};
}

WS_INLINE vf3 vf3_lerp(vf3 a, vf3 b, vf t)
{
    return vf3_add_scaled(a, vf3_sub(b, a), t);
}

WS_INLINE vf vf3_dot(vf3 a, vf3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

WS_INLINE vf3 vf3_cross(vf3 a, vf3 b)
{
    return (vf3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

WS_INLINE vf3 vf3_select(vi mask, vf3 yes, vf3 no)
{
    return (vf3){vf_select(mask, yes.x, no.x), vf_select(mask, yes.y, no.y),
                 vf_select(mask, yes.z, no.z)};
}

#endif
