/* A ship's model, with named places for a game to hang exhausts, guns and a camera on. */
#include <worldseed/ship.h>

#include "render/mesh/builder.h"

ws_status ws_ship_mesh(ws_arena *arena, const ws_ship *ship, const ws_voxel_mesh_params *params,
                       ws_mesh *out)
{
    ws_buffer markers = ws_buffer_make(arena);
    ws_mesh_mark(&markers, ship->cockpit_m, "cockpit");
    for (int32_t i = 0; i < ship->engine_count; i++)
        ws_mesh_mark(&markers, ship->engines[i].position_m, "engine_%d", (int)i);
    for (int32_t i = 0; i < ship->weapon_count; i++)
        ws_mesh_mark(&markers, ship->weapons[i].position_m, "weapon_%d", (int)i);
    if (ship->ship_class == WS_SHIP_STATION)
        ws_mesh_mark(&markers, ship->dock_m, "dock");
    const char *name = ws_arena_text(arena, ship->name, strlen(ship->name));
    ws_status status =
        name && !markers.failed ? ws_voxels_mesh(arena, ship->voxels, params, out) : WS_ERR_MEMORY;
    if (status != WS_OK)
        return status;
    out->name = name;
    return ws_mesh_set_markers(out, &markers);
}
