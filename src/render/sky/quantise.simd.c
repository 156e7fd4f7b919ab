#include "render/sky/shading.simd.h"

static inline vi level(vf value, vf rounding)
{
    return vi_from_float(vf_clamp(value, 0, 1) * 255.0F + rounding);
}

static void write_opaque(const ws_sky_block *block, int32_t row, int32_t columns, uint8_t *out)
{
    for (int32_t column = 0; column < columns; column += WS_LANES) {
        vf rounding = vf_dither((vu)vi_ramp() + (uint32_t)column + (uint32_t)block->x);
        vrgb colour = block_load(block, row * WS_BLOCK_WIDTH + column).colour;
        vi_store_rgb(out + 3 * column, level(colour.r, rounding), level(colour.g, rounding),
                     level(colour.b, rounding), columns - column);
    }
}

static void write_translucent(const ws_sky_block *block, int32_t row, int32_t columns, uint8_t *out)
{
    for (int32_t column = 0; column < columns; column += WS_LANES) {
        vrgba pixel = block_load(block, row * WS_BLOCK_WIDTH + column);
        vu alpha = vu_byte(pixel.alpha);
        vrgb straight = vrgb_scale(pixel.colour, 1.0F / vf_max(pixel.alpha, vf_splat(1e-3F)));
        vu packed = (vrgb_to_pixels(straight) & 0xFFFFFFU) | alpha << 24;
        vu_store_rgba((ws_rgba *)out + column, packed & (vu)(alpha > 0), columns - column);
    }
}

void WS_KERNEL(ws_sky_quantise)(const ws_sky_block *block, int32_t columns, ws_raster *raster,
                                int32_t x, int32_t y)
{
    size_t size = (size_t)ws_pixel_size(raster->format);
    for (int32_t row = 0; row < block->rows; row++) {
        uint8_t *out = raster->pixels;
        out += ((size_t)(y + row) * (size_t)raster->width + (size_t)x) * size;
        if (raster->format == WS_PIXEL_RGB8)
            write_opaque(block, row, columns, out);
        else
            write_translucent(block, row, columns, out);
    }
}
