/* The model of a station, derelict, cave or ruin, with markers for what a game puts in it. */
#include "render/interior/mesh.h"

#include <stdlib.h>

#include "render/interior/sprites.h"

static ws_room_style style_of(const ws_interior *plan)
{
    bool wreck = plan->kind == WS_INTERIOR_DERELICT;
    if (!ws_plan_in_space(plan))
        return (ws_room_style){
            .half_wall_m = 0.49, .height_m = 3.3, .wall = 0xBCB098, .accent = 0x9C5444};
    return (ws_room_style){.half_wall_m = 0.3,
                           .height_m = 3,
                           .door_half_m = 0.75,
                           .door_height_m = 2.3,
                           .wall = 0xC3CCD9,
                           .dado = 0x6C7890,
                           .trim = 0x4A566A,
                           .ceiling = 0xA8B2C0,
                           .accent = ws_interior_trim(plan->seed),
                           .lamp = wreck ? 0x902818 : 0xFFF8E0,
                           .capped = true,
                           .wear = wreck ? 4 : 0};
}

/* The airlock's outer door, and a window wherever the picture has one. */
static void list_holes(const ws_interior *plan, const ws_room_style *style, ws_buffer *out)
{
    ws_wall_hole hole = {.along_x = true,
                         .line = plan->entrance.y + (plan->entrance_side == WS_SIDE_TOP ? -1 : 1),
                         .from = (float)(plan->entrance.x - style->door_half_m),
                         .to = (float)(plan->entrance.x + style->door_half_m),
                         .top = (float)style->door_height_m};
    ws_buffer_write(out, &hole, sizeof hole);
    for (int32_t y = 1; y < plan->height - 1; y++)
        for (int32_t x = 1; x < plan->width - 1; x++) {
            if (!ws_hull_has_window(plan, x, y) ||
                (y == hole.line && abs(x - plan->entrance.x) < 2))
                continue;
            bool along_x = plan->map[y][x - 1] == WS_MAP_WALL;
            ws_wall_hole window = {.along_x = along_x,
                                   .line = along_x ? y : x,
                                   .from = (float)(along_x ? x : y) - 0.8F,
                                   .to = (float)(along_x ? x : y) + 0.8F,
                                   .bottom = 1.2F,
                                   .top = 2.3F,
                                   .glazed = true};
            ws_buffer_write(out, &window, sizeof window);
        }
}

static void mark_places(const ws_interior *plan, ws_buffer *out)
{
    ws_mesh_mark(out, (ws_vec3){plan->entrance.x, 0, plan->entrance.y}, "entrance");
    if (plan->objective_kind != WS_OBJECTIVE_NONE)
        ws_mesh_mark(out, (ws_vec3){plan->objective.x, 0, plan->objective.y}, "objective");
    for (const ws_door_key *key = plan->keys; key < plan->keys + plan->key_count; key++)
        ws_mesh_mark(out, (ws_vec3){key->place.x, 0, key->place.y}, "key_%s",
                     ws_lock_names[key->lock]);
    for (const ws_door *door = plan->doors; door < plan->doors + plan->door_count; door++)
        if (door->lock > 0)
            ws_mesh_mark(out, (ws_vec3){door->x, 0, door->y}, "lock_%s_%d",
                         ws_lock_names[door->lock], (int)(door - plan->doors));
}

ws_status ws_interior_mesh(ws_arena *arena, const ws_interior *interior, bool collision,
                           ws_mesh *out)
{
    if (interior->kind == WS_INTERIOR_BUILDING)
        return WS_ERR_PARAM;
    ws_plan_mesher m = {.scene = ws_scene_mesh_make(arena, collision, true),
                        .plan = interior,
                        .style = style_of(interior)};
    ws_buffer holes = ws_buffer_make(arena);
    if (ws_plan_in_space(interior))
        list_holes(interior, &m.style, &holes);
    if (!m.scene || holes.failed)
        return WS_ERR_MEMORY;
    m.holes = (const ws_wall_hole *)holes.data;
    m.hole_count = (int32_t)(holes.size / sizeof *m.holes);
    if (interior->kind == WS_INTERIOR_CAVE)
        ws_mesh_cave(&m);
    else if (interior->kind == WS_INTERIOR_RUIN)
        ws_mesh_ruin(&m);
    else
        ws_mesh_rooms(&m);
    ws_mesh_furniture(&m);

    ws_buffer markers = ws_buffer_make(arena);
    mark_places(interior, &markers);
    if (markers.failed || ws_scene_mesh_output(m.scene, interior->name, out) != WS_OK)
        return WS_ERR_MEMORY;
    return ws_mesh_set_markers(out, &markers);
}
