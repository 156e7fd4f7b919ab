/* Vectors of samples' positions. They are doubles, since a float on the sphere is half a metre. */
#ifndef WS_GEN_PLANET_GROUND_MAP_GRID_SIMD_H
#define WS_GEN_PLANET_GROUND_MAP_GRID_SIMD_H

#include "gen/planet/ground/space.simd.h"

typedef struct lane_points {
    double x[WS_LANES], y[WS_LANES], z[WS_LANES];
} lane_points;

WS_INLINE void points_on_cylinder(const ws_map_coords *c, int32_t x, int32_t y, lane_points *out)
{
    double across = (double)c->cos_latitude[y] + c->cos_latitude_rest[y];
    double up = (double)c->sin_latitude[y] + c->sin_latitude_rest[y];
    const float *cosines = c->cos_longitude + x, *cosine_rests = c->cos_longitude_rest + x;
    const float *sines = c->sin_longitude + x, *sine_rests = c->sin_longitude_rest + x;
    for (int i = 0; i < WS_LANES; i++) {
        out->x[i] = ((double)cosines[i] + cosine_rests[i]) * across;
        out->y[i] = ((double)sines[i] + sine_rests[i]) * across;
        out->z[i] = up;
    }
}

WS_INLINE void points_on_plane(const ws_map_coords *c, int32_t x, int32_t y, lane_points *out)
{
    ws_flat_map map = *c->grid.flat;
    double down = (double)(c->y + y) * c->step + c->grid.offset.y;
    ws_vec3 start = ws_vec3_add(map.origin, ws_vec3_scale(map.down, down));
    double first = c->x + x, step = c->step, offset = c->grid.offset.x;
    for (int i = 0; i < WS_LANES; i++) {
        double along = (first + i) * step + offset;
        double px = start.x + map.across.x * along, py = start.y + map.across.y * along;
        double pz = start.z + map.across.z * along;
        double inverse = 1 / __builtin_sqrt(px * px + py * py + pz * pz);
        out->x[i] = px * inverse;
        out->y[i] = py * inverse;
        out->z[i] = pz * inverse;
    }
}

WS_INLINE void ws_map_lanes(const ws_map_coords *coords, int32_t x, int32_t y, lane_points *out)
{
    if (ws_map_is_cylinder(&coords->grid)) {
        points_on_cylinder(coords, x, y, out);
    } else if (coords->grid.projection == WS_FLAT) {
        points_on_plane(coords, x, y, out);
    } else {
        for (int i = 0; i < WS_LANES; i++) {
            ws_vec3 point = coords->grid.points[ws_mini(x + i, coords->width - 1)];
            out->x[i] = point.x;
            out->y[i] = point.y;
            out->z[i] = point.z;
        }
    }
}

/* The way from a point to each sample, which a float holds well if it is short. */
WS_INLINE vf3 ws_map_offsets(const ws_map_coords *coords, int32_t x, int32_t y, ws_vec3 from)
{
    lane_points p;
    ws_map_lanes(coords, x, y, &p);
    float out[3][WS_LANES];
    for (int i = 0; i < WS_LANES; i++) {
        out[0][i] = (float)(p.x[i] - from.x);
        out[1][i] = (float)(p.y[i] - from.y);
        out[2][i] = (float)(p.z[i] - from.z);
    }
    return (vf3){vf_load(out[0]), vf_load(out[1]), vf_load(out[2])};
}

#endif
