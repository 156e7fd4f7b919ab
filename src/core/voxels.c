#include <worldseed/voxels.h>

#include <string.h>

#include "core/maths.h"

ws_voxels *ws_voxels_make(ws_arena *arena, int32_t size_x, int32_t size_y, int32_t size_z)
{
    ws_voxels *voxels = WS_NEW(arena, ws_voxels, 1);
    uint8_t *cells = ws_arena_zeroed(arena, (size_t)size_x * (size_t)size_z, (size_t)size_y);
    if (!voxels || !cells)
        return NULL;
    *voxels = (ws_voxels){size_x, size_y, size_z, cells, .voxel_m = 1};
    return voxels;
}

void ws_voxels_tally(const ws_voxels *voxels, int32_t counts[256])
{
    const uint8_t *cell = voxels->cells;
    const uint8_t *end = cell + ws_voxels_index(voxels, 0, voxels->size_y, 0);
    int32_t empty = counts[0];
    for (uint64_t eight; end - cell >= 8; cell += 8) {
        memcpy(&eight, cell, sizeof eight);
        if (eight == 0)
            continue;
        if (eight == *cell * UINT64_C(0x0101010101010101))
            counts[*cell] += 8;
        else
            for (int i = 0; i < 8; i++)
                counts[cell[i]]++;
    }
    while (cell < end)
        counts[*cell++]++;
    counts[0] = empty;
}

int32_t ws_voxels_count(const ws_voxels *voxels)
{
    int32_t counts[256] = {0}, total = 0;
    ws_voxels_tally(voxels, counts);
    for (int i = 1; i < 256; i++)
        total += counts[i];
    return total;
}

/*
 * Eight cells as one, the upper four first. Two filled cells are enough, so that wings and trunks
 * survive. The colour is the commonest of the upper layer, so that grass stays on top, with ties
 * settled by index, so that mirror images agree.
 */
static uint8_t merge_cells(const uint8_t cells[8])
{
    int filled = 0;
    for (int i = 0; i < 8; i++)
        filled += cells[i] != 0;
    if (filled < 2)
        return 0;
    const uint8_t *layer = cells[0] | cells[1] | cells[2] | cells[3] ? cells : cells + 4;
    int best = 0;
    for (int i = 0; i < 4; i++) {
        uint8_t cell = layer[i];
        int votes =
            (cell == layer[0]) + (cell == layer[1]) + (cell == layer[2]) + (cell == layer[3]);
        best = ws_maxi(best, cell ? votes << 8 | cell : 0);
    }
    return (uint8_t)best;
}

/* rows are the four that make out, or NULL beyond the volume; shift empty cells precede each. */
static void merge_rows(const uint8_t *const rows[4], int32_t size, int32_t shift, uint8_t *out)
{
    for (int32_t x = -shift; x < size; x += 2) {
        uint8_t cells[8];
        for (int r = 0; r < 4; r++) {
            cells[2 * r] = rows[r] && x >= 0 ? rows[r][x] : 0;
            cells[2 * r + 1] = rows[r] && x + 1 < size ? rows[r][x + 1] : 0;
        }
        *out++ = memcmp(cells, cells + 1, 7) == 0 ? cells[0] : merge_cells(cells);
    }
}

static const uint8_t *row_at(const ws_voxels *voxels, int32_t y, int32_t z)
{
    bool inside = y >= 0 && y < voxels->size_y && z >= 0 && z < voxels->size_z;
    return inside ? voxels->cells + ws_voxels_index(voxels, 0, y, z) : NULL;
}

static const ws_voxels *halve(ws_arena *arena, const ws_voxels *fine)
{
    int32_t shift[3];
    for (int axis = 0; axis < 3; axis++)
        shift[axis] = (int32_t)ws_floor_mod(fine->origin[axis], 2);
    ws_voxels *coarse =
        ws_voxels_make(arena, (fine->size_x + shift[0] + 1) / 2, (fine->size_y + shift[1] + 1) / 2,
                       (fine->size_z + shift[2] + 1) / 2);
    if (!coarse)
        return NULL;
    coarse->voxel_m = fine->voxel_m * 2;
    for (int axis = 0; axis < 3; axis++)
        coarse->origin[axis] = (fine->origin[axis] + shift[axis]) / 2;
    memcpy(coarse->palette, fine->palette, sizeof fine->palette);
    memcpy(coarse->emissive, fine->emissive, sizeof fine->emissive);
    for (int32_t y = 0; y < coarse->size_y; y++)
        for (int32_t z = 0; z < coarse->size_z; z++) {
            int32_t low = 2 * y - shift[1], back = 2 * z - shift[2];
            const uint8_t *rows[4] = {row_at(fine, low + 1, back), row_at(fine, low + 1, back + 1),
                                      row_at(fine, low, back), row_at(fine, low, back + 1)};
            merge_rows(rows, fine->size_x, shift[0],
                       coarse->cells + ws_voxels_index(coarse, 0, y, z));
        }
    return coarse;
}

const ws_voxels *ws_voxels_coarsen(ws_arena *arena, const ws_voxels *voxels, int32_t lod)
{
    for (; voxels && lod > 0; lod--)
        voxels = halve(arena, voxels);
    return voxels;
}
