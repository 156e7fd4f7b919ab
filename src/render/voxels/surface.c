#include "render/voxels/surface.h"

#include "core/buffer.h"
#include "core/maths.h"

/* A word of a row holds 62 cells between copies of their two neighbours, so no test spans words. */
enum {
    WORD_CELLS = 62
};
#define OWN_CELLS (~UINT64_C(0) >> 2 << 1)

/* One bit for each filled cell, with an empty row on every side of the volume. */
typedef struct occupancy {
    uint64_t *words;
    ptrdiff_t row, layer; /* Strides. */
} occupancy;

static uint64_t filled_of_eight(const uint8_t *cells)
{
    const uint64_t low_bits = UINT64_C(0x7F7F7F7F7F7F7F7F);
    uint64_t eight;
    memcpy(&eight, cells, sizeof eight);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    eight = __builtin_bswap64(eight);
#endif
    uint64_t high_bits = (((eight & low_bits) + low_bits) | eight) & ~low_bits;
    return high_bits * UINT64_C(0x0002040810204081) >> 56;
}

static uint64_t filled_of(const uint8_t *cells, int32_t count)
{
    uint64_t word = 0;
    if (count < 8) {
        for (int32_t i = 0; i < count; i++)
            word |= (uint64_t)(cells[i] != 0) << i;
        return word;
    }
    for (int32_t i = 0; i < count - 8; i += 8)
        word |= filled_of_eight(cells + i) << i;
    return word | filled_of_eight(cells + count - 8) << (count - 8);
}

static uint64_t *row_words(const occupancy *bits, int32_t y, int32_t z)
{
    return bits->words + (y + 1) * bits->layer + (z + 1) * bits->row;
}

static void pack_row(const uint8_t *cells, int32_t size, uint64_t *words)
{
    *words++ = filled_of(cells, ws_mini(size, WORD_CELLS + 1)) << 1;
    for (int32_t x = WORD_CELLS; x < size; x += WORD_CELLS)
        *words++ = filled_of(cells + x - 1, ws_mini(size - x + 1, WORD_CELLS + 2));
}

static uint64_t exposed(const occupancy *bits, const uint64_t *word)
{
    uint64_t buried = *word << 1 & *word >> 1 & word[-bits->row] & word[bits->row] &
                      word[-bits->layer] & word[bits->layer];
    return *word & ~buried & OWN_CELLS;
}

static uint32_t nine_around(const occupancy *bits, const uint64_t *word, int shift)
{
    return (uint32_t)((word[-bits->row] >> shift & 7) | (word[0] >> shift & 7) << 3 |
                      (word[bits->row] >> shift & 7) << 6);
}

static ws_surface_cell *list_row(const ws_voxels *voxels, const occupancy *bits, int32_t y,
                                 int32_t z, ws_surface_cell *out)
{
    const uint8_t *colours = voxels->cells + ws_voxels_index(voxels, 0, y, z);
    const uint64_t *word = row_words(bits, y, z);
    for (int32_t first = 0; first < voxels->size_x; first += WORD_CELLS, word++)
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

static int32_t count_exposed(const ws_voxels *voxels, const occupancy *bits)
{
    int32_t count = 0;
    for (const uint64_t *word = row_words(bits, 0, 0); word < row_words(bits, voxels->size_y, -1);
         word++)
        if (*word)
            count += __builtin_popcountll(exposed(bits, word));
    return count;
}

ws_status ws_surface_find(ws_arena *arena, const ws_voxels *voxels, ws_surface *out)
{
    occupancy bits = {.row = (voxels->size_x + WORD_CELLS - 1) / WORD_CELLS};
    bits.layer = bits.row * (voxels->size_z + 2);
    bits.words = WS_ZEROED(arena, uint64_t, bits.layer * (voxels->size_y + 2));
    int32_t *starts = WS_NEW(arena, int32_t, voxels->size_y * voxels->size_z + 1);
    if (!bits.words || !starts)
        return WS_ERR_MEMORY;
    for (int32_t y = 0; y < voxels->size_y; y++)
        for (int32_t z = 0; z < voxels->size_z; z++)
            pack_row(voxels->cells + ws_voxels_index(voxels, 0, y, z), voxels->size_x,
                     row_words(&bits, y, z));

    int32_t count = count_exposed(voxels, &bits);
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
