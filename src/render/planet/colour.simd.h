/* Vectors of colours, with red, green and blue as x, y and z. */
#ifndef WS_RENDER_PLANET_COLOUR_SIMD_H
#define WS_RENDER_PLANET_COLOUR_SIMD_H

#include "gen/planet/ground/space.simd.h"
#include "render/planet/shaders.h"

static inline vf3 vf3_colour(ws_rgb colour)
{
    return (vf3){vf_splat(colour.r), vf_splat(colour.g), vf_splat(colour.b)};
}

static inline vf3 vf3_toward(vf3 from, ws_rgb to, vf t)
{
    return vf3_lerp(from, vf3_colour(to), t);
}

static inline vf3 vf3_between(ws_rgb from, ws_rgb to, vf t)
{
    return vf3_toward(vf3_colour(from), to, t);
}

static inline vu vu_from_colour(vf3 colour)
{
    return vu_byte(colour.x) << 16 | vu_byte(colour.y) << 8 | vu_byte(colour.z);
}

static inline void vu_store(uint32_t *to, vu v)
{
    memcpy(to, &v, sizeof v);
}

static inline vf3 ws_row_points(const ws_shader_row *row, int32_t x)
{
    return vf3_from_coords(row->coords, x + 1, row->y);
}

static inline float ws_row_pixel(const ws_shader_row *row)
{
    return ws_map_pixel(&row->coords->grid, row->coords->cos_latitude[row->y]);
}

static inline vf ws_row_channel(const ws_shader_row *row, ws_channel channel, int32_t x)
{
    return vf_load(row->ground->channels[channel] + x + 1);
}

#endif
