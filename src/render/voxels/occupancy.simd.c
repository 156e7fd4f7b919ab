#include "render/voxels/occupancy.h"

#include "core/buffer.h"
#include "core/maths.h"
#include "render/voxels/cell_bits.simd.h"

/* Packs one row, given its first word, and lists the filled words. Returns the list's end. */
WS_INLINE ws_filled_word *pack_row(const uint8_t *cells, size_t total, int32_t width,
                                   ws_filled_word start, uint64_t *words, ws_filled_word *list)
{
    for (int32_t x = 0, word = start.word; x < width; x += WS_WORD_CELLS, word++) {
        size_t cell = (size_t)(start.cell + x);
        uint64_t filled = ws_cells_filled(cells, cell, total);
        if (!filled)
            continue;
        filled = (filled & ~UINT64_C(0) >> (64 - ws_mini(width - x, 64))) << 1;
        words[word] |= filled;
        if (x + WS_WORD_CELLS < width)
            words[word + 1] = filled >> WS_WORD_CELLS & 1;
        if (!(filled & WS_OWN_CELLS))
            continue;
        *list++ = (ws_filled_word){
            .word = word, .cell = (int32_t)cell, .at = {(int16_t)x, start.at[1], start.at[2]}};
    }
    return list;
}

bool WS_KERNEL(ws_occupancy_make)(ws_arena *arena, const ws_voxels *voxels, ws_occupancy *out)
{
    const int32_t width = voxels->size_x, depth = voxels->size_z;
    ws_occupancy bits = {.row = (width + WS_WORD_CELLS - 1) / WS_WORD_CELLS};
    bits.layer = bits.row * (depth + 2);
    bits.size = bits.layer * (voxels->size_y + 2);
    bits.words = WS_ZEROED(arena, uint64_t, bits.size);
    ws_buffer list = ws_buffer_make(arena);
    const uint8_t *cells = voxels->cells;
    size_t total = ws_voxels_index(voxels, 0, voxels->size_y, 0);
    for (int32_t y = 0; y < voxels->size_y; y++) {
        ws_filled_word *end =
            (ws_filled_word *)ws_buffer_reserve(&list, (size_t)bits.layer * sizeof *end);
        if (!bits.words || !end)
            return false;
        for (int32_t z = 0; z < depth; z++) {
            ws_filled_word start = {.word = (int32_t)ws_occupancy_row(&bits, y, z),
                                    .cell = (y * depth + z) * width,
                                    .at = {0, (int16_t)y, (int16_t)z}};
            end = pack_row(cells, total, width, start, bits.words, end);
        }
        list.size = (size_t)((char *)end - list.data);
    }
    bits.filled = (const ws_filled_word *)list.data;
    bits.filled_count = (int32_t)(list.size / sizeof *bits.filled);
    *out = bits;
    return true;
}
