/* Vectors of points on the sphere, and their places in an octave's lattice. */
#ifndef WS_GEN_PLANET_GROUND_SPACE_SIMD_H
#define WS_GEN_PLANET_GROUND_SPACE_SIMD_H

#include "core/simd.h"
#include "gen/planet/ground/survey.h"

typedef struct vf3 {
    vf x, y, z;
} vf3;

WS_INLINE vf3 vf3_from_lattice(const ws_lattice *lattice, int32_t x, int32_t y)
{
    float across = lattice->cos_latitude[y];
    return (vf3){vf_load(lattice->cos_longitude + x) * across,
                 vf_load(lattice->sin_longitude + x) * across, vf_splat(lattice->sin_latitude[y])};
}

WS_INLINE vf3 vf3_splat(ws_planet_site site)
{
    return (vf3){vf_splat(site.x), vf_splat(site.y), vf_splat(site.z)};
}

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

static inline vf vf3_dot(vf3 a, vf3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

WS_INLINE vf3 vf3_cross(vf3 a, vf3 b)
{
    return (vf3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

WS_INLINE vf3 vf3_turn(const ws_octave *octave, vf3 p)
{
    const float(*m)[3] = octave->turn;
    return (vf3){p.x * m[0][0] + p.y * m[0][1] + p.z * m[0][2],
                 p.x * m[1][0] + p.y * m[1][1] + p.z * m[1][2],
                 p.x * m[2][0] + p.y * m[2][1] + p.z * m[2][2]};
}

WS_INLINE vf3 vf3_turn_back(const ws_octave *octave, vf3 p)
{
    const float(*m)[3] = octave->turn;
    return (vf3){p.x * m[0][0] + p.y * m[1][0] + p.z * m[2][0],
                 p.x * m[0][1] + p.y * m[1][1] + p.z * m[2][1],
                 p.x * m[0][2] + p.y * m[1][2] + p.z * m[2][2]};
}

/* What a lattice cell's key gains for a step along each axis. */
#define WS_KEY_X 0x9E3779B1U
#define WS_KEY_Y 0x85EBCA77U
#define WS_KEY_Z 0xC2B2AE3DU

/* The key of the cell that holds a turned point, and the place within it, from 0 to 1. */
WS_INLINE vu vf3_cell(vf3 turned, float frequency, uint32_t seed, vf3 *within)
{
    vf3 p = vf3_scale(turned, vf_splat(frequency));
    vi x = vi_floor(p.x), y = vi_floor(p.y), z = vi_floor(p.z);
    *within = vf3_sub(p, (vf3){vf_from_int(x), vf_from_int(y), vf_from_int(z)});
    return (vu)x * WS_KEY_X + (vu)y * WS_KEY_Y + (vu)z * WS_KEY_Z + seed;
}

WS_INLINE vu vu_scramble(vu key)
{
    key = (key ^ key >> 15) * 0x2C1B3C6DU;
    return (key ^ key >> 13) * 0x297A2D39U;
}

/* From -1 to 1, by the bits of a hash from the given one down. */
static inline vf vf_from_bits(vu hash, int skipped)
{
    return vf_from_int((vi)(hash << skipped)) * 0x1p-31F;
}

enum {
    WS_ROW_VECTORS = WS_ROW_ROOM / WS_LANES
};

/*
 * One round feature in each cell of a lattice, wholly inside it, so that no other cell need be
 * looked at. Where the sphere passes near the cell's middle, it has a disc on the sphere.
 */
typedef struct ws_spots {
    vf3 turned; /* The point, in the lattice's frame. */
    vf3 offset; /* From the disc's centre, in cells. */
    vf distance_squared;
    vf room_squared; /* Of the largest radius that the disc can have; 0 for none. */
    vu hash;
} ws_spots;

/* In stages, since a short loop lets the processor overlap more of its turns than a long one. */
static inline void ws_spots_find(const ws_octave *lattice, float frequency, float scatter,
                                 const vf3 *points, int32_t vectors, ws_spots *out)
{
    for (int32_t i = 0; i < vectors; i++) {
        out[i].turned = vf3_turn(lattice, points[i]);
        out[i].hash =
            vu_scramble(vf3_cell(out[i].turned, frequency, lattice->seed, &out[i].offset));
    }
    float bulge = 0.5F / frequency, slack = 1 - 0.55F / frequency;
    for (int32_t i = 0; i < vectors; i++) {
        ws_spots *spot = &out[i];
        vf3 shift = vf3_scale((vf3){vf_from_int((vi)spot->hash), vf_from_int((vi)(spot->hash << 8)),
                                    vf_from_int((vi)(spot->hash << 16))},
                              vf_splat(scatter * 0x1p-31F));
        vf3 from = vf3_sub(spot->offset, (vf3){shift.x + 0.5F, shift.y + 0.5F, shift.z + 0.5F});
        vf margin = 0.5F - vf_max(vf_max(vf_abs(shift.x), vf_abs(shift.y)), vf_abs(shift.z));
        /* The centre's height over the sphere is the same from every point of the cell, or nearly.
         */
        vf under = vf3_dot(from, spot->turned);
        spot->offset = vf3_add_scaled(from, spot->turned, -under);
        spot->distance_squared = vf_max(vf3_dot(from, from) - under * under, vf_splat(0));
        vf height = under - spot->distance_squared * bulge;
        spot->room_squared = vf_max(margin * margin - height * height, vf_splat(0)) * slack;
        spot->hash *= WS_KEY_Y;
    }
}

#endif
