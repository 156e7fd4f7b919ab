#include <worldseed/voxels.h>

int32_t ws_voxels_count(const ws_voxels *voxels)
{
    size_t total = ws_voxels_index(voxels, 0, voxels->size_y, 0);
    int32_t count = 0;
    for (size_t i = 0; i < total; i++)
        count += voxels->cells[i] != 0;
    return count;
}
