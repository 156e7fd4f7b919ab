#include "render/voxels/shadow.h"

#include "core/maths.h"

static int32_t slide(double slope, int32_t y)
{
    return (int32_t)ws_floor(0.5 - slope * y);
}

ws_status ws_shadow_cast(ws_arena *arena, const ws_surface *surface, ws_vec3 sun, ws_shadow *out)
{
    const ws_voxels *voxels = surface->voxels;
    int32_t height = voxels->size_y + 2;
    double slope_x = sun.x / sun.y, slope_z = sun.z / sun.y;
    int32_t far_x = slide(slope_x, height), far_z = slide(slope_z, height);
    int32_t row = voxels->size_x + 2 + ws_maxi(far_x, -far_x);
    int16_t *tops = WS_ZEROED(arena, int16_t, row * (voxels->size_z + 2 + ws_maxi(far_z, -far_z)));
    int32_t *layers = WS_NEW(arena, int32_t, height);
    if (!tops || !layers)
        return WS_ERR_MEMORY;
    for (int32_t y = 0; y < height; y++)
        layers[y] = (1 + slide(slope_z, y) - ws_mini(far_z, 0)) * row + 1 + slide(slope_x, y) -
                    ws_mini(far_x, 0);
    *out = (ws_shadow){tops, layers + 1, row};

    /* The cell beneath stops the rays that would slip through a sloping surface diagonally. */
    for (int32_t i = 0; i < surface->count; i++) {
        const ws_surface_cell *cell = &surface->cells[i];
        int32_t x = cell->at[0], y = cell->at[1], z = cell->at[2];
        int16_t *beneath = &tops[ws_shadow_ray(out, x, y - 1, z)];
        *beneath = (int16_t)ws_maxi(*beneath, ws_face_open(cell, 1, -1) ? 0 : y + 1);
        tops[ws_shadow_ray(out, x, y, z)] = (int16_t)(y + 2);
    }
    return WS_OK;
}
