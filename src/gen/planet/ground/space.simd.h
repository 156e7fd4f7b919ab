/* Vectors of points on the sphere, and hashes. */
#ifndef WS_GEN_PLANET_GROUND_SPACE_SIMD_H
#define WS_GEN_PLANET_GROUND_SPACE_SIMD_H

#include "core/simd_vec3.h"
#include "gen/planet/ground/map_grid.h"

WS_INLINE vf3 vf3_from_coords(const ws_map_coords *coords, int32_t x, int32_t y)
{
    float across = coords->cos_latitude[y];
    return (vf3){vf_load(coords->cos_longitude + x) * across,
                 vf_load(coords->sin_longitude + x) * across, vf_splat(coords->sin_latitude[y])};
}

WS_INLINE vf3 vf3_splat(ws_planet_site site)
{
    return (vf3){vf_splat(site.x), vf_splat(site.y), vf_splat(site.z)};
}

/* What a lattice cell's key gains for a step along each axis. */
#define WS_KEY_X 0x9E3779B1U
#define WS_KEY_Y 0x85EBCA77U
#define WS_KEY_Z 0xC2B2AE3DU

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

/* Parabolas that pass for the sine of an angle in whole turns. */
WS_INLINE vf vf_wave(vf turns)
{
    vf t = vf_fraction(turns) - 0.5F;
    return t * (16.0F * vf_abs(t) - 8.0F);
}

enum {
    WS_ROW_VECTORS = WS_ROW_ROOM / WS_LANES
};

/* Some of a row's vectors. */
typedef struct selection {
    int32_t count, vectors[WS_ROW_VECTORS];
} selection;

WS_INLINE void select_if(selection *s, int32_t vector, vi wanted)
{
    s->vectors[s->count] = vector;
    s->count += vi_any(wanted);
}

#endif
