/*
 * The inside of a building is a second shell, made from its floor plans, within the outside's. The
 * outside has only front faces, so from a room one looks straight through it: a window needs a hole
 * in the inner wall alone. Only the doorway, and whatever would poke into a room, are cut away.
 */
#include "render/building/inside.h"

#include <string.h>

#include "core/geometry/plane.h"
#include "render/interior/mesh.h"

#define HALF_WALL_M 0.15
#define CEILING_M 3.25

/* A hollow stops short of the outer wall, and ends within the inner one. */
#define HOLLOW_INSET_M 0.08

/* The hollow of one wing, from this storey's floor, with no height yet. */
static ws_mesh_cut hollow_of(const ws_model *model, const ws_front_door *door, int32_t storey,
                             int32_t wing, ws_area a, ws_vec2 *corners)
{
    const double below_floor_m = 0.1;
    ws_mesh_cut cut = {0};
    if (wing == 0 && model->building->footprint == WS_FOOTPRINT_ROUND) {
        ws_shell shell;
        ws_shell_make(model, door, storey, &shell);
        ws_vec2 middle = ws_polygon_mean((ws_polygon){shell.corners, shell.corner_count});
        for (int32_t i = 0; i < shell.corner_count; i++)
            corners[i] = ws_vec2_offset(
                shell.corners[i], ws_vec2_direction(shell.corners[i], middle), HOLLOW_INSET_M);
        cut.outline = (ws_polygon){corners, shell.corner_count};
        a = shell.bounds;
    }
    /* A wing's reaches into the main one's. */
    cut.box = (ws_mesh_box){{a.x + HOLLOW_INSET_M, storey * WS_STOREY_M - below_floor_m,
                             a.y + (wing ? -1 : HOLLOW_INSET_M)},
                            {a.x + a.width - HOLLOW_INSET_M, 0, a.y + a.height - HOLLOW_INSET_M}};
    return cut;
}

void ws_building_hollows(const ws_floor_planner *planner, int32_t storeys, ws_hollows *out)
{
    const double above_sill_m = 0.001, below_next_m = 0.05;
    const ws_front_door *door = &planner->door;
    const ws_model *model = planner->model;
    bool round = model->building->footprint == WS_FOOTPRINT_ROUND;
    ws_area wings[WS_MAX_WINGS], below[WS_MAX_WINGS] = {{0}};
    int32_t latest[WS_MAX_WINGS] = {0};
    out->count = storeys > 0;
    for (int32_t storey = 0; storey < storeys; storey++)
        for (int32_t i = 0, count = ws_shell_wings(model, storey, wings); i < count; i++) {
            ws_area a = wings[i];
            if (storey == 0 && i == 0)
                out->cuts[0] = (ws_mesh_cut){
                    {{door->x_m - door->half_m, WS_FLOOR_LIFT_M + above_sill_m, door->y_m - 1},
                     {door->x_m + door->half_m, door->top_m, a.y + 1}}};
            /* Storeys of the same shape share a hollow. A round ground floor has a flat front. */
            bool differs = memcmp(&a, &below[i], sizeof a) != 0 ||
                           (round && (storey == 1 || model->solids[0].leaning));
            if (differs && out->count < WS_MAX_HOLLOWS) {
                latest[i] = out->count++;
                out->cuts[latest[i]] =
                    hollow_of(model, door, storey, i, a, out->corners[latest[i]]);
            }
            below[i] = a;
            out->cuts[latest[i]].box.high.y = (storey + 1) * WS_STOREY_M - below_next_m;
        }
}

/* The sides, top and floor of the doorway, through each solid that it crosses. */
static void line_doorway(ws_scene_mesh *scene, const ws_floor_planner *planner, double inner_y)
{
    const ws_model *model = planner->model;
    const ws_front_door *door = &planner->door;
    double left = door->x_m - door->half_m, right = door->x_m + door->half_m;
    scene->layers = WS_SCENE_BOTH;
    ws_scene_colour(scene, WS_STONE);
    ws_scene_box(scene, (ws_vec3){left, -model->footing / WS_PX_PER_M, door->approach_m},
                 (ws_vec3){right, WS_FLOOR_LIFT_M, inner_y},
                 WS_BOX_TOP | WS_BOX_LOW_X | WS_BOX_HIGH_X);
    ws_scene_colour(scene, ws_colour_step(model->building->wall_colour, -1));
    for (const ws_solid *s = model->solids; s < model->solids + model->count; s++)
        if (ws_solid_bars_door(s, door->x_m) && s->base.front < inner_y)
            ws_scene_box(scene, (ws_vec3){left, WS_FLOOR_LIFT_M, s->base.front},
                         (ws_vec3){right, door->top_m, ws_min(s->base.back, inner_y)},
                         WS_BOX_LOW_X | WS_BOX_HIGH_X | WS_BOX_TOP | WS_BOX_INWARD);
}

static ws_room_style style_of(const ws_model *model)
{
    const ws_building *b = model->building;
    bool stone = b->type == WS_BUILDING_KEEP || b->type == WS_BUILDING_TEMPLE;
    bool wooden =
        b->style == WS_STYLE_LOG || b->style == WS_STYLE_BAMBOO || b->zone == WS_ZONE_FARM;
    bool modern = ws_style_is_modern(b->style), rustic = b->style <= WS_STYLE_BAMBOO;
    return (ws_room_style){.half_wall_m = HALF_WALL_M,
                           .height_m = CEILING_M,
                           .door_half_m = 0.55,
                           .door_height_m = 2.2,
                           .wall = stone    ? 0xD4CCB8
                                   : wooden ? 0xC8A070
                                   : modern ? 0xE8EAEC
                                            : 0xF0E6D0,
                           .dado = rustic && !stone && b->style != WS_STYLE_ADOBE ? 0xA07848 : 0,
                           .trim = rustic || wooden ? 0x74502F
                                   : modern         ? 0x8C96A4
                                                    : WS_WHITE,
                           .ceiling = rustic && !stone ? 0xC8A878 : 0xF4F0E8,
                           .accent = model->accent,
                           .lamp = 0xFFE8A8,
                           .papered = !stone && !wooden && b->zone <= WS_ZONE_COMMERCIAL};
}

static void add_storey(ws_scene_mesh *scene, const ws_floor_planner *planner, ws_arena *scratch,
                       int32_t storey, bool last)
{
    ws_shell shell;
    ws_interior plan;
    if (ws_storey_plan(scratch, planner, storey, &shell, &plan) != WS_OK) {
        scene->visible.failed = true;
        return;
    }
    plan.stairs.up = !last;
    const ws_front_door *door = &planner->door;
    if (storey == 0) {
        line_doorway(scene, planner, ws_shell_door_line(&shell));
        shell.window_count = ws_mini(shell.window_count, WS_SHELL_MAX_WINDOWS - 1);
        shell.windows[shell.window_count++] =
            (ws_wall_hole){.along_x = true,
                           .line = ws_shell_door_line(&shell),
                           .from = (float)(door->x_m - door->half_m),
                           .to = (float)(door->x_m + door->half_m),
                           .top = (float)(door->top_m - WS_FLOOR_LIFT_M)};
    }
    for (ws_wall_hole *hole = shell.windows; hole < shell.windows + shell.window_count; hole++) {
        hole->line += WS_FLOOR_MARGIN;
        hole->from += WS_FLOOR_MARGIN;
        hole->to += WS_FLOOR_MARGIN;
    }
    ws_vec3 corner = {-WS_FLOOR_MARGIN, storey * WS_STOREY_M + WS_FLOOR_LIFT_M, -WS_FLOOR_MARGIN};
    ws_mesh_frame outside = ws_scene_enter(scene, ws_mesh_frame_upright(corner, (ws_vec2){1, 0}));
    ws_plan_mesher m = {.scene = scene,
                        .plan = &plan,
                        .style = style_of(planner->model),
                        .holes = shell.windows,
                        .hole_count = shell.window_count,
                        .round = shell.corner_count > 0 ? &shell : NULL};
    ws_mesh_rooms(&m);
    ws_mesh_stairs(&m);
    ws_mesh_furniture(&m);
    scene->frame = outside;
}

void ws_building_add_inside(ws_scene_mesh *scene, const ws_floor_planner *planner, int32_t storeys)
{
    /* The plans are small beside their meshes, so they are simply left in the arena. */
    for (int32_t storey = 0; storey < storeys && !scene->visible.failed; storey++)
        add_storey(scene, planner, scene->visible.arena, storey, storey + 1 == storeys);
}
