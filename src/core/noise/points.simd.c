#include "core/noise/points.simd.h"

#include <worldseed/seed.h>

#include "core/simd.h"

static const uint32_t PRIME_X = 0x9E3779B1U, PRIME_Y = 0x85EBCA77U, PRIME_Z = 0xC2B2AE3DU;

static inline vf slope(vu corner, vf x, vf y, vf z)
{
    vu hash = (corner ^ corner >> 15) * 0x2C1B3C6DU;
    hash = (hash ^ hash >> 13) * 0x297A2D39U;
    return (vf_from_int((vi)hash) * x + vf_from_int((vi)(hash << 10)) * y +
            vf_from_int((vi)(hash << 20)) * z) *
           0x1p-31F;
}

static inline vf fade(vf t)
{
    return t * t * t * (t * (t * 6.0F - 15.0F) + 10.0F);
}

static inline vf face(vu corner, vf x, vf y, vf z)
{
    vf top = vf_lerp(slope(corner, x, y, z), slope(corner + PRIME_X, x - 1.0F, y, z), fade(x));
    corner += PRIME_Y;
    vf bottom = vf_lerp(slope(corner, x, y - 1.0F, z),
                        slope(corner + PRIME_X, x - 1.0F, y - 1.0F, z), fade(x));
    return vf_lerp(top, bottom, fade(y));
}

static inline vf perlin(uint32_t seed, vf x, vf y, vf z, int solid)
{
    vi cx = vi_floor(x), cy = vi_floor(y), cz = vi_floor(z);
    vu corner = (vu)cx * PRIME_X + (vu)cy * PRIME_Y + (vu)cz * PRIME_Z + seed;
    x -= vf_from_int(cx);
    y -= vf_from_int(cy);
    z -= vf_from_int(cz);
    vf near = face(corner, x, y, z);
    return solid ? vf_lerp(near, face(corner + PRIME_Z, x, y, z - 1.0F), fade(z)) : near;
}

void WS_KERNEL(ws_noise_sample)(const ws_fractal *fractal, const float *x, const float *y,
                                const float *z, int32_t count, float *out)
{
    for (int32_t i = 0; i < count; i += WS_LANES) {
        vf px = vf_load_some(x + i, count - i), py = vf_load_some(y + i, count - i);
        vf pz = z ? vf_load_some(z + i, count - i) : vf_splat(0), sum = vf_splat(0);
        float amplitude = 1, total = 0;
        for (int32_t octave = 0; octave < fractal->octaves; octave++) {
            sum += amplitude *
                   perlin((uint32_t)ws_seed_nth(fractal->seed, octave), px, py, pz, z != NULL);
            total += amplitude;
            amplitude *= fractal->gain;
            px = px * 2.0F + 0.37F;
            py = py * 2.0F + 0.61F;
            pz = pz * 2.0F;
        }
        vf_store_some(out + i, vf_clamp(sum * (1.6F / total), -1, 1), count - i);
    }
}
