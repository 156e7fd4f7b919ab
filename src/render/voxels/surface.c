#include "render/voxels/surface.h"

#include "render/voxels/occupancy.h"

static inline uint64_t exposed(const ws_occupancy *bits, const uint64_t *word)
{
    uint64_t buried = *word << 1 & *word >> 1 & word[-bits->row] & word[bits->row] &
                      word[-bits->layer] & word[bits->layer];
    return *word & ~buried & WS_OWN_CELLS;
}

static uint32_t nine_around(const ws_occupancy *bits, const uint64_t *word, int shift)
{
    return (uint32_t)((word[-bits->row] >> shift & 7) | (word[0] >> shift & 7) << 3 |
                      (word[bits->row] >> shift & 7) << 6);
}

static ws_surface_cell *list_row(const ws_voxels *voxels, const ws_occupancy *bits, int32_t y,
                                 int32_t z, ws_surface_cell *out)
{
    const uint8_t *colours = voxels->cells + ws_voxels_index(voxels, 0, y, z);
    const uint64_t *word = bits->words + ws_occupancy_row(bits, y, z);
    for (int32_t first = 0; first < voxels->size_x; first += WS_WORD_CELLS, word++)
        for (uint64_t open = exposed(bits, word); open; open &= open - 1) {
            int shift = __builtin_ctzll(open) - 1;
            uint32_t filled = nine_around(bits, word - bits->layer, shift) |
                              nine_around(bits, word, shift) << 9 |
                              nine_around(bits, word + bits->layer, shift) << 18;
            *out++ = (ws_surface_cell){
                {(int16_t)(first + shift), (int16_t)y, (int16_t)z}, colours[first + shift], filled};
        }
    return out;
}

static int32_t count_exposed(const ws_occupancy *bits)
{
    int32_t count = 0;
    for (int32_t i = 0; i < bits->filled_count; i++)
        count += __builtin_popcountll(exposed(bits, bits->words + bits->filled[i].word));
    return count;
}

ws_status ws_surface_find(ws_arena *arena, const ws_voxels *voxels, ws_surface *out)
{
    ws_occupancy bits;
    int32_t *starts = WS_NEW(arena, int32_t, voxels->size_y * voxels->size_z + 1);
    if (!starts || !WS_KERNEL_PICK(ws_occupancy_make)(arena, voxels, &bits))
        return WS_ERR_MEMORY;

    int32_t count = count_exposed(&bits);
    ws_surface_cell *cells = WS_NEW(arena, ws_surface_cell, count), *end = cells;
    if (!cells)
        return WS_ERR_MEMORY;
    *out = (ws_surface){voxels, cells, count, starts};
    for (int32_t y = 0; y < voxels->size_y; y++)
        for (int32_t z = 0; z < voxels->size_z; z++) {
            *starts++ = (int32_t)(end - cells);
            end = list_row(voxels, &bits, y, z, end);
        }
    *starts = count;
    return WS_OK;
}
