#include "render/mesh/palette.h"

#include <string.h>

#include "core/assert.h"

/* A slot holds the colour, this bit so that black is not an empty slot, and the emission above. */
#define TAKEN (1U << 24)

ws_vec2 ws_mesh_palette_uv(ws_mesh_palette *palette, uint32_t colour, uint32_t emission)
{
    WS_ASSERT(palette->side_log2 > 0 && palette->side_log2 <= WS_PALETTE_MAX_SIDE_LOG2);
    uint32_t side = 1U << palette->side_log2, last = side * side - 1;
    uint64_t key = (uint64_t)emission << 32 | TAKEN | colour, *slots = palette->slots;
    uint32_t slot = ((colour | TAKEN) + emission) * 0x9E3779B1U >> (32 - 2 * palette->side_log2);
    for (uint32_t tries = 0; tries <= last && slots[slot] && slots[slot] != key; tries++)
        slot = (slot + 1) & last;
    if (!slots[slot])
        slots[slot] = key;
    uint32_t column = slot & (side - 1), row = slot >> palette->side_log2;
    return (ws_vec2){(column + 0.5) / side, (row + 0.5) / side};
}

void ws_mesh_palette_set(ws_mesh_palette *palette, int32_t index, uint32_t colour, bool emissive)
{
    palette->slots[index] = (uint64_t)(emissive ? colour : 0) << 32 | TAKEN | colour;
}

const ws_raster *ws_mesh_palette_texture(ws_arena *arena, const ws_mesh_palette *palette,
                                         int32_t swatch_px, bool emission)
{
    int32_t side = 1 << palette->side_log2, side_px = side * swatch_px;
    ws_raster *texture = WS_NEW(arena, ws_raster, 1);
    if (!texture || ws_raster_make(arena, side_px, side_px, WS_PIXEL_RGB8, texture) != WS_OK)
        return NULL;
    uint8_t *pixel = texture->pixels;
    size_t row_size = 3 * (size_t)side_px;
    for (int32_t row = 0; row < side; row++) {
        for (int32_t column = 0; column < side; column++) {
            uint64_t slot = palette->slots[row * side + column];
            ws_rgba colour = ws_rgba_hex((uint32_t)(emission ? slot >> 32 : slot));
            for (int32_t x = 0; x < swatch_px; x++, pixel += 3)
                memcpy(pixel, &colour, 3);
        }
        for (int32_t y = 1; y < swatch_px; y++, pixel += row_size)
            memcpy(pixel, pixel - row_size, row_size);
    }
    return texture;
}
