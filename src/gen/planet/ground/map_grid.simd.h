/* Vectors of samples' positions. They are doubles, since a float on the sphere is half a metre. */
#ifndef WS_GEN_PLANET_GROUND_MAP_GRID_SIMD_H
#define WS_GEN_PLANET_GROUND_MAP_GRID_SIMD_H

#include "core/simd_double.h"
#include "gen/planet/ground/space.simd.h"

typedef struct lane_points {
    double x[WS_LANES], y[WS_LANES], z[WS_LANES];
} lane_points;

WS_INLINE void vd_store(double *to, vd v)
{
    memcpy(to, &v, sizeof v);
}

WS_INLINE void points_on_cylinder(const ws_map_coords *c, int32_t x, int32_t y, lane_points *out)
{
    double across = (double)c->cos_latitude[y] + c->cos_latitude_rest[y];
    double up = (double)c->sin_latitude[y] + c->sin_latitude_rest[y];
    const float *cosines = c->cos_longitude + x, *cosine_rests = c->cos_longitude_rest + x;
    const float *sines = c->sin_longitude + x, *sine_rests = c->sin_longitude_rest + x;
#pragma GCC unroll 2
    for (int i = 0; i < WS_LANES; i += WS_DOUBLE_LANES) {
        vd cosine = vd_load_floats(cosines + i) + vd_load_floats(cosine_rests + i);
        vd sine = vd_load_floats(sines + i) + vd_load_floats(sine_rests + i);
        vd_store(out->x + i, cosine * across);
        vd_store(out->y + i, sine * across);
        vd_store(out->z + i, vd_splat(up));
    }
}

/* Every `stride`th sample from x. */
WS_INLINE void points_on_plane(const ws_map_coords *c, int32_t x, int32_t y, int32_t stride,
                               lane_points *out)
{
    static const double lanes[WS_MAX_LANES] = {0, 1, 2,  3,  4,  5,  6,  7,
                                               8, 9, 10, 11, 12, 13, 14, 15};
    ws_flat_map map = *c->grid.flat;
    double down = (double)(c->y + y) * c->step + c->grid.offset.y;
    ws_vec3 start = ws_vec3_add(map.origin, ws_vec3_scale(map.down, down));
    double first = c->x + x, step = c->step, offset = c->grid.offset.x;
#pragma GCC unroll 2
    for (int i = 0; i < WS_LANES; i += WS_DOUBLE_LANES) {
        vd along = (first + vd_load(lanes + i) * (double)stride) * step + offset;
        vd px = start.x + map.across.x * along, py = start.y + map.across.y * along;
        vd pz = start.z + map.across.z * along;
        vd inverse = 1 / vd_sqrt(px * px + py * py + pz * pz);
        vd_store(out->x + i, px * inverse);
        vd_store(out->y + i, py * inverse);
        vd_store(out->z + i, pz * inverse);
    }
}

WS_INLINE void load_points(const double *x, const double *y, const double *z, lane_points *out)
{
#pragma GCC unroll 2
    for (int i = 0; i < WS_LANES; i += WS_DOUBLE_LANES) {
        vd_store(out->x + i, vd_load(x + i));
        vd_store(out->y + i, vd_load(y + i));
        vd_store(out->z + i, vd_load(z + i));
    }
}

WS_INLINE double *kept_axis(const ws_map_coords *coords, int32_t y, int32_t axis)
{
    return coords->kept + (ptrdiff_t)(3 * y + axis) * (coords->width + 2 * WS_LANES);
}

WS_INLINE void ws_map_lanes(const ws_map_coords *coords, int32_t x, int32_t y, lane_points *out)
{
    if (ws_map_is_cylinder(&coords->grid)) {
        points_on_cylinder(coords, x, y, out);
    } else if (coords->kept) {
        load_points(kept_axis(coords, y, 0) + x, kept_axis(coords, y, 1) + x,
                    kept_axis(coords, y, 2) + x, out);
    } else if (coords->grid.projection == WS_FLAT) {
        points_on_plane(coords, x, y, 1, out);
    } else {
        const ws_point_block *block = ws_map_block(coords, x, y);
        int32_t at = x % WS_MAX_LANES;
        load_points(block->x + at, block->y + at, block->z + at, out);
    }
}

/* The halves are joined in registers, since a load of two fresh stores would stall. */
WS_INLINE vf differences(const double *values, double from)
{
    half_vf low = __builtin_convertvector(vd_load(values) - from, half_vf);
    half_vf high = __builtin_convertvector(vd_load(values + WS_DOUBLE_LANES) - from, half_vf);
#if WS_LANES == 4
    return __builtin_shufflevector(low, high, 0, 1, 2, 3);
#elif WS_LANES == 8
    return __builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7);
#else
    return __builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
#endif
}

/* The way from a point to each sample, which a float holds well if it is short. */
WS_INLINE vf3 ws_map_offsets(const ws_map_coords *coords, int32_t x, int32_t y, ws_vec3 from)
{
    lane_points p;
    ws_map_lanes(coords, x, y, &p);
    return (vf3){differences(p.x, from.x), differences(p.y, from.y), differences(p.z, from.z)};
}

#endif
