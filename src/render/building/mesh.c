/*
 * A building in 3D, from the same solids as its sprite. Each side of a solid becomes a facet, and
 * its finish says what is built on that: walls.c makes facades, and surfaces.c everything else. The
 * collision mesh is the bare solids.
 */
#include "gen/building/parts.h"
#include "render/building/facet.h"
#include "render/building/inside.h"

#define STEP_RISE_M 0.18
#define STEP_RUN_M 0.32
#define CANOPY_HALF_M 1.4F
#define LANDING_M 0.7
#define MAX_STEPS_DROP_M 2.0

/* Heights up to a podium's top are lowered to the floor's, so that the door is level with it. */
static double metres(const ws_solid *solid, float height)
{
    bool lowered = height == WS_PODIUM_PX &&
                   (ws_solid_is_podium(solid) || solid->wall.finish == WS_FINISH_COLUMNS);
    return lowered ? WS_FLOOR_LIFT_M - 0.01 : height / WS_PX_PER_M;
}

/* A roof on columns, with an even number along the front so that none stands before the door. */
static void add_colonnade(const ws_building_mesher *m, const ws_solid *solid)
{
    const double post_radius = 0.07, column_radius = 0.34, post_beam = 0.1, column_beam = 0.9,
                 pair_pitch = 4.4, capital_height = 0.25;
    const double inset_radii = 1.4, neck_radii = 0.85, capital_radii = 1.25;
    ws_scene_mesh *scene = m->scene;
    double low = metres(solid, solid->low), high = metres(solid, solid->high);
    double radius = solid->clutter ? post_radius : column_radius,
           beam = solid->clutter ? post_beam : column_beam;
    ws_rect r = solid->base;
    int32_t count = solid->clutter ? 2 : 2 * ws_maxi((int32_t)(ws_rect_width(r) / pair_pitch), 1);
    scene->layers = solid->clutter ? WS_SCENE_VISIBLE : WS_SCENE_BOTH;
    ws_scene_colour(scene, solid->wall.colour);
    ws_scene_box(scene, (ws_vec3){r.left, high - beam, r.front}, (ws_vec3){r.right, high, r.back},
                 WS_BOX_ALL & ~WS_BOX_TOP);
    for (int32_t i = 0; i < count * (solid->clutter ? 2 : 1); i++) {
        double inset = inset_radii * radius, z = i < count ? r.front + inset : r.back - inset;
        double x = ws_lerp(r.left + inset, r.right - inset, (double)(i % count) / (count - 1));
        ws_scene_limb(scene, (ws_vec3){x, low, z}, (ws_vec3){x, high - beam, z}, radius,
                      neck_radii * radius, m->lod == 0 && !solid->clutter ? 8 : 4);
        for (int32_t end = 0; end < 2 && m->lod == 0 && !solid->clutter; end++) {
            double y = end ? high - beam - capital_height : low;
            ws_scene_post(scene, x, z, capital_radii * radius, y, y + capital_height, WS_BOX_ALL);
        }
    }
}

/* Whether another solid, such as a pitched roof, covers the whole of this one's top. */
static bool is_capped(const ws_model *model, const ws_solid *solid)
{
    ws_rect top = solid->top;
    for (const ws_solid *s = model->solids; s < model->solids + model->count; s++)
        if (s != solid && !s->clutter && s->round == solid->round && s->low <= solid->high + 1 &&
            s->high > solid->high && s->base.left <= top.left && s->base.right >= top.right &&
            s->base.front <= top.front && s->base.back >= top.back)
            return true;
    return false;
}

static void add_solid(const ws_building_mesher *m, const ws_solid *solid)
{
    ws_scene_mesh *scene = m->scene;
    ws_vec2 base[WS_SOLID_MOST_SIDES], top[WS_SOLID_MOST_SIDES];
    ws_vec3 low[WS_SOLID_MOST_SIDES], high[WS_SOLID_MOST_SIDES], lid[WS_SOLID_MOST_SIDES];
    /* A wall with rooms inside has all its facets, as theirs has. */
    bool all_sides = m->lod < 2 || (solid->hollow && scene->cut_count > 0);
    int32_t most_sides = all_sides ? WS_SOLID_MOST_SIDES : m->lod < 3 ? 12 : 8;
    int32_t count = ws_solid_corners(solid, most_sides, base, top);
    for (int32_t i = 0; i < count; i++) {
        low[i] = (ws_vec3){base[i].x, metres(solid, solid->low), base[i].y};
        lid[count - 1 - i] = high[i] = (ws_vec3){top[i].x, metres(solid, solid->high), top[i].y};
    }
    bool columns = solid->wall.finish == WS_FINISH_COLUMNS && m->lod < 3;
    uint32_t collides = solid->clutter && solid->low > 0 ? 0 : WS_SCENE_SOLID;
    if (columns)
        add_colonnade(m, solid);
    for (int32_t i = 0; i < count && !columns; i++) {
        int32_t next = (i + 1) % count;
        ws_facet f = ws_facet_make(scene, (ws_vec3[]){low[i], low[next], high[next], high[i]});
        ws_solid_material material =
            fabs(f.out.y) < 1e-3 || solid->leaning ? solid->wall : solid->roof;
        scene->layers = collides | (m->lod == 3 ? WS_SCENE_VISIBLE : 0);
        ws_scene_colour(scene, material.colour);
        ws_facet_patch(&f, 0, 0, 1, 1);
        scene->layers = WS_SCENE_VISIBLE;
        if (m->lod == 3)
            continue;
        if (material.finish != WS_FINISH_FACADE) {
            ws_mesh_side(m, &f, solid, i, material);
            continue;
        }
        ws_facade_wall wall = ws_facade_wall_of(m->model, solid, i, base[i], base[next]);
        ws_mesh_facade(m, &f, &wall);
    }
    bool capped = is_capped(m->model, solid);
    scene->layers = collides;
    if (!capped)
        ws_scene_face(scene, lid, count);
    scene->layers = WS_SCENE_VISIBLE;
    if (!capped)
        ws_mesh_top(m, solid, lid, count);
    /* Eaves, awnings and balconies are seen from below. */
    ws_scene_colour(scene, solid->roof.finish == WS_FINISH_ROOFING
                               ? ws_colour_step(solid->roof.colour, -3)
                               : solid->wall.colour);
    if (solid->low > WS_PODIUM_PX && m->lod < 2 && !columns &&
        solid->wall.finish != WS_FINISH_FACADE && solid->wall.finish != WS_FINISH_BATTLEMENT)
        ws_scene_face(scene, low, count);
}

static void add_solids(const ws_building_mesher *m)
{
    for (const ws_solid *s = m->model->solids; s < m->model->solids + m->model->count; s++)
        if (!s->clutter || m->lod < 2 || (s->low <= 0 && m->lod < 3))
            add_solid(m, s);
}

void ws_scene_add_solids(ws_scene_mesh *scene, const ws_model *model, const ws_mesh_frame *frame,
                         int32_t lod)
{
    scene->frame = *frame;
    add_solids(&(ws_building_mesher){.scene = scene, .model = model, .lod = lod});
}

/* The front door, on an upright wall at y. */
static void add_front_door(const ws_building_mesher *m, double y)
{
    /* A lantern hangs from a bracket beside an old door. */
    const double gap = 0.3, bracket_left = -0.03, bracket_right = 0.25, bracket_top = 2.27,
                 bracket_depth = 0.34;
    const double lamp_left = 0.02, lamp_right = 0.2, lamp_foot = 1.92, lamp_top = 2.2,
                 lamp_depth = 0.3;
    const ws_front_door *door = &m->door;
    ws_facet f = ws_facet_make(m->scene, (ws_vec3[]){{0, 0, y}, {1, 0, y}, {1, 1, y}, {0, 1, y}});
    ws_bay bay = {.design = door->design,
                  .centre_m = door->x_m,
                  .half_m = door->half_m,
                  .bottom_m = WS_FLOOR_LIFT_M,
                  .top_m = door->top_m,
                  .lamp = 0xFFD478};
    m->scene->layers = WS_SCENE_VISIBLE;
    ws_mesh_door(m, &f, &bay);
    if (m->lod > 0 || ws_style_is_modern(m->model->building->style))
        return;
    double u = door->x_m + door->half_m + gap;
    ws_scene_colour(m->scene, WS_DARK_METAL);
    ws_facet_block(&f, u + bracket_left, lamp_top, u + bracket_right, bracket_top, bracket_depth);
    ws_scene_emissive(m->scene, 0xFFE8A8, bay.lamp);
    ws_facet_block(&f, u + lamp_left, lamp_foot, u + lamp_right, lamp_top, lamp_depth);
}

/* A doorstep, and steps from it down to the footing. A walker finds a ramp there. */
static void add_steps(const ws_building_mesher *m, double footing_m)
{
    const double beside_door = 0.3;
    ws_scene_mesh *scene = m->scene;
    double left = m->door.x_m - m->door.half_m - beside_door,
           right = m->door.x_m + m->door.half_m + beside_door;
    double edge = m->door.approach_m - LANDING_M, top = WS_FLOOR_LIFT_M;
    double drop = ws_min(footing_m, MAX_STEPS_DROP_M) + top;
    ws_scene_colour(scene, WS_STONE);
    scene->layers = m->lod < 2 ? WS_SCENE_BOTH : WS_SCENE_SOLID;
    ws_scene_box(scene, (ws_vec3){left, -footing_m, edge},
                 (ws_vec3){right, top, m->door.approach_m}, WS_BOX_STANDING & ~WS_BOX_HIGH_Z);
    scene->layers = WS_SCENE_SOLID;
    double foot = edge - drop * STEP_RUN_M / STEP_RISE_M;
    ws_scene_quad(scene, (ws_vec3){right, top - drop, foot}, (ws_vec3){left, top - drop, foot},
                  (ws_vec3){left, top, edge}, (ws_vec3){right, top, edge});
    scene->layers = WS_SCENE_VISIBLE;
    for (int32_t i = 1; i * STEP_RISE_M < drop && m->lod == 0; i++)
        ws_scene_box(scene, (ws_vec3){left, -footing_m, edge - i * STEP_RUN_M},
                     (ws_vec3){right, top - i * STEP_RISE_M, edge - (i - 1) * STEP_RUN_M},
                     WS_BOX_STANDING & ~WS_BOX_HIGH_Z);
}

/* The door is drawn on each wall in its line that is open to the air, as a keep has two. */
static void add_entrance(const ws_building_mesher *m, double footing_m)
{
    const ws_model *model = m->model;
    add_steps(m, footing_m);
    if (m->lod == 3)
        return;
    add_front_door(m, m->door.y_m);
    for (const ws_solid *s = model->solids; s < model->solids + model->count; s++)
        if (s->hollow && !s->round && ws_solid_bars_door(s, m->door.x_m) &&
            s->base.front > m->door.y_m &&
            !ws_model_encloses(model, s, (ws_vec2){m->door.x_m, s->base.front - 0.1}, 4))
            add_front_door(m, s->base.front);
}

/* The sprite has a house's canopy in the middle of its front, which may be beside the door. */
static void centre_canopy(ws_model *model, double door_x)
{
    if (model->building->type != WS_BUILDING_HOUSE)
        return;
    for (ws_solid *s = model->solids; s < model->solids + model->count; s++)
        if (s->clutter && s->top.back == 0 && s->base.front < 0) {
            s->base.left = s->top.left = (float)door_x - CANOPY_HALF_M;
            s->base.right = s->top.right = (float)door_x + CANOPY_HALF_M;
        }
}

ws_vec3 ws_scene_add_building(ws_scene_mesh *scene, const ws_building *building,
                              const ws_building_placement *placement)
{
    ws_model model;
    ws_model_build_close(&model, building, placement->footing_m);
    ws_building_mesher m = {
        .scene = scene, .model = &model, .door = ws_front_door_of(&model), .lod = placement->lod};
    centre_canopy(&model, m.door.x_m);
    scene->frame = placement->frame;
    ws_floor_planner planner = {.floor_count = 0};
    ws_hollows hollows;
    int32_t storeys = 0;
    if (placement->interior_m2 > 0) {
        planner = ws_floor_planner_make(&model);
        double fitting = placement->interior_m2 / (building->width_m * building->depth_m);
        storeys = (int32_t)ws_min(ws_max(fitting, 1), planner.floor_count);
        ws_building_hollows(&planner, storeys, &hollows);
        scene->cuts = hollows.cuts;
        scene->cut_count = hollows.count;
    }
    add_solids(&m);
    add_entrance(&m, placement->footing_m);
    scene->cuts = NULL;
    scene->cut_count = 0;
    ws_building_add_inside(scene, &planner, storeys);
    return ws_mesh_frame_point(&scene->frame, (ws_vec3){m.door.x_m, 0, m.door.approach_m - 1});
}

ws_status ws_building_mesh(ws_arena *arena, const ws_building *building,
                           const ws_building_mesh_params *params, ws_mesh *out)
{
    if (!ws_params_valid(&ws_model_detail_schema, &params->detail))
        return WS_ERR_PARAM;
    ws_scene_mesh *scene = ws_scene_mesh_make(arena, params->detail.collision, params->night);
    ws_mesh_marker *door = WS_NEW(arena, ws_mesh_marker, 1);
    if (!scene || !door)
        return WS_ERR_MEMORY;
    ws_building_placement placement = {.frame = scene->frame,
                                       .lod = params->detail.lod,
                                       .interior_m2 = params->interior ? INFINITY : 0};
    *door = (ws_mesh_marker){"door", ws_scene_add_building(scene, building, &placement)};
    ws_status status = ws_scene_mesh_output(scene, ws_building_type_names[building->type], out);
    if (status == WS_OK) {
        out->markers = door;
        out->marker_count = 1;
    }
    return status;
}
