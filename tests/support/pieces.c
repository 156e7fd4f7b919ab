#include "support/pieces.h"

#include "core/maths.h"
#include "support/support.h"

typedef struct cell {
    int32_t x, y, z;
} cell;

static cell cell_at(const ws_voxels *voxels, ws_vec3 place_m)
{
    return (cell){(int32_t)ws_floor(place_m.x / voxels->voxel_m) + voxels->origin[0],
                  (int32_t)ws_floor(place_m.y / voxels->voxel_m) + voxels->origin[1],
                  (int32_t)ws_floor(place_m.z / voxels->voxel_m) + voxels->origin[2]};
}

uint8_t test_cell(const ws_voxels *voxels, int32_t x, int32_t y, int32_t z)
{
    return ws_voxels_holds(voxels, x, y, z) ? voxels->cells[ws_voxels_index(voxels, x, y, z)] : 0;
}

uint8_t test_cell_at(const ws_voxels *voxels, ws_vec3 place_m)
{
    cell at = cell_at(voxels, place_m);
    return test_cell(voxels, at.x, at.y, at.z);
}

int32_t test_piece_size(const ws_voxels *voxels, ws_vec3 place_m)
{
    static const cell steps[] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                 {0, -1, 0}, {0, 0, 1},  {0, 0, -1}};
    cell *queue = WS_NEW(test_arena(), cell, ws_voxels_count(voxels) + 1);
    bool *seen = WS_ZEROED(test_arena(), bool, ws_voxels_index(voxels, 0, voxels->size_y, 0));
    assert_true(test_cell_at(voxels, place_m));
    int32_t count = 1;
    queue[0] = cell_at(voxels, place_m);
    seen[ws_voxels_index(voxels, queue[0].x, queue[0].y, queue[0].z)] = true;
    for (int32_t i = 0; i < count; i++)
        for (int32_t k = 0; k < WS_COUNT(steps); k++) {
            cell next = {queue[i].x + steps[k].x, queue[i].y + steps[k].y, queue[i].z + steps[k].z};
            if (!test_cell(voxels, next.x, next.y, next.z) ||
                seen[ws_voxels_index(voxels, next.x, next.y, next.z)])
                continue;
            seen[ws_voxels_index(voxels, next.x, next.y, next.z)] = true;
            queue[count++] = next;
        }
    return count;
}
