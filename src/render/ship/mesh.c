/* A ship's model, with named places for a game to hang exhausts, guns and a camera on. */
#include <worldseed/ship.h>

#include "core/buffer.h"

static bool mark_mounts(ws_arena *arena, const char *kind, const ws_ship_mount *mounts,
                        int32_t count, ws_mesh_marker *out)
{
    for (int32_t i = 0; i < count; i++) {
        ws_buffer name = ws_buffer_make(arena);
        ws_buffer_printf(&name, "%s_%d", kind, i);
        out[i] = (ws_mesh_marker){ws_buffer_string(&name), mounts[i].position_m};
        if (!out[i].name)
            return false;
    }
    return true;
}

ws_status ws_ship_mesh(ws_arena *arena, const ws_ship *ship, const ws_voxel_mesh_params *params,
                       ws_mesh *out)
{
    bool station = ship->ship_class == WS_SHIP_STATION;
    int32_t count = 1 + ship->engine_count + ship->weapon_count + station;
    ws_mesh_marker *markers = WS_NEW(arena, ws_mesh_marker, count);
    const char *name = ws_arena_text(arena, ship->name, strlen(ship->name));
    if (!markers || !name ||
        !mark_mounts(arena, "engine", ship->engines, ship->engine_count, markers + 1) ||
        !mark_mounts(arena, "weapon", ship->weapons, ship->weapon_count,
                     markers + 1 + ship->engine_count))
        return WS_ERR_MEMORY;
    markers[0] = (ws_mesh_marker){"cockpit", ship->cockpit_m};
    if (station)
        markers[count - 1] = (ws_mesh_marker){"dock", ship->dock_m};
    ws_status status = ws_voxels_mesh(arena, ship->voxels, params, out);
    if (status != WS_OK)
        return status;
    out->name = name;
    out->markers = markers;
    out->marker_count = count;
    return WS_OK;
}
