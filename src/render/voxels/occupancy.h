/* A volume as one bit for each filled cell, so that a word of cells is tested at once. */
#ifndef WS_RENDER_VOXELS_OCCUPANCY_H
#define WS_RENDER_VOXELS_OCCUPANCY_H

#include <worldseed/voxels.h>

#include "core/kernel.h"

/*
 * Bits 1 to 62 of a word are cells along x. Bits 0 and 63 are copies of their two neighbours, so
 * that no test spans words.
 */
enum {
    WS_WORD_CELLS = 62
};
#define WS_OWN_CELLS (~UINT64_C(0) >> 2 << 1)

typedef struct ws_filled_word {
    int32_t word, cell; /* Its index, and that of its first cell in the volume. */
    int16_t at[3];      /* Where that cell is. */
} ws_filled_word;

/* There is an empty row beyond each side of the volume along y and z. */
typedef struct ws_occupancy {
    uint64_t *words;
    ptrdiff_t row, layer, size;   /* In words. */
    const ws_filled_word *filled; /* The words with filled cells of their own, in order. */
    int32_t filled_count;
} ws_occupancy;

static inline ptrdiff_t ws_occupancy_row(const ws_occupancy *bits, int32_t y, int32_t z)
{
    return (y + 1) * bits->layer + (z + 1) * bits->row;
}

/* False past the arena's cap. */
WS_KERNEL_DECLARE(bool, ws_occupancy_make,
                  (ws_arena * arena, const ws_voxels *voxels, ws_occupancy *out));

#endif
