/* What every planet shader needs: vector colours, and reads of its row. */
#ifndef WS_RENDER_PLANET_SHADERS_SIMD_H
#define WS_RENDER_PLANET_SHADERS_SIMD_H

#include "core/colour.simd.h"
#include "gen/planet/ground/space.simd.h"
#include "render/planet/shaders.h"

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

/*
 * Drops the low bits of each channel: two under the grain of land, which hides their loss, and one
 * where the picture is smooth. That makes a PNG tile a third smaller and far quicker to pack.
 */
WS_INLINE vu ws_coarsen(vu pixels, vi smooth)
{
    vu dropped = ((vu)smooth & 0x010101U) | (~(vu)smooth & 0x030303U);
    return (pixels & ~dropped) | ((dropped + 0x010101U) >> 1 & dropped);
}

/* From -1 to 1, at random for each pixel of the whole map. */
WS_INLINE vf ws_row_white_noise(const ws_shader_row *row, int32_t x)
{
    const ws_map_coords *coords = row->coords;
    vi column = vi_ramp() + (coords->x + 1 + x);
    column &= column != coords->grid.world; /* The date line has two numbers. */
    return vf_from_bits(
        vu_scramble((vu)column * WS_KEY_X + (uint32_t)(coords->y + row->y) * WS_KEY_Y), 0);
}

#endif
