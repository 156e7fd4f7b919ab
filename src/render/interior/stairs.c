/*
 * Stairs are two flights and a half landing in a well of 2 by 3 m. The first flight climbs the
 * well's left column away from its front edge, and the second comes back along the right one. For
 * collisions each flight is a ramp of 41 degrees, which is within the 45 that engines allow.
 */
#include "gen/building/parts.h"
#include "render/interior/mesh.h"

#define RUN_M 2.0
#define RAIL_M 1.0
#define TREAD_THICKNESS_M 0.3
#define RAIL_INSET_M 0.04 /* From the edge that it guards. */

enum {
    STEPS = 9 /* In one flight. */
};

/* A handrail on posts between two places underfoot. A walker cannot pass it. */
static void add_rail(const ws_plan_mesher *m, ws_vec3 from, ws_vec3 to)
{
    const double baluster = 0.02, newel = 0.04, handrail = 0.05; /* Half widths. */
    ws_scene_mesh *scene = m->scene;
    ws_vec3 up = {0, RAIL_M, 0}, way = ws_vec3_sub(to, from);
    scene->layers = WS_SCENE_SOLID;
    ws_scene_sheet(scene, (ws_vec3[]){from, to, ws_vec3_add(to, up), ws_vec3_add(from, up)}, 4);
    scene->layers = WS_SCENE_VISIBLE;
    ws_scene_colour(scene, m->style.trim);
    for (int32_t i = 0, count = ws_nearest(2 * ws_vec3_length(way)); i <= count; i++) {
        ws_vec3 foot = ws_vec3_offset(from, way, (double)i / count);
        ws_scene_post(scene, foot.x, foot.z, i % count ? baluster : newel, foot.y, foot.y + RAIL_M,
                      WS_BOX_STANDING);
    }
    ws_scene_colour(scene, WS_WOOD);
    ws_scene_limb(scene, ws_vec3_add(from, up), ws_vec3_add(to, up), handrail, handrail, 4);
}

/* On three sides of a level rectangle, leaving its front open. */
static void add_guard(const ws_plan_mesher *m, double left, double right, double front, double back,
                      double level)
{
    add_rail(m, (ws_vec3){left, level, front}, (ws_vec3){left, level, back});
    add_rail(m, (ws_vec3){left, level, back}, (ws_vec3){right, level, back});
    add_rail(m, (ws_vec3){right, level, back}, (ws_vec3){right, level, front});
}

/* One metre wide from left, climbing half a storey from one z to another. */
static void add_flight(const ws_plan_mesher *m, double left, double level, double from, double to)
{
    ws_scene_mesh *scene = m->scene;
    double top = level + WS_STOREY_M / 2;
    scene->layers = WS_SCENE_SOLID;
    ws_scene_sheet(
        scene,
        (ws_vec3[]){
            {left, level, from}, {left + 1, level, from}, {left + 1, top, to}, {left, top, to}},
        4);
    scene->layers = WS_SCENE_VISIBLE;
    for (int32_t i = 0; i < STEPS; i++) {
        double a = ws_lerp(from, to, (double)i / STEPS), b = ws_lerp(from, to, (i + 1.0) / STEPS);
        double tread = ws_lerp(level, top, (i + 1.0) / STEPS);
        ws_vec3 low = {left, tread - TREAD_THICKNESS_M, ws_min(a, b)},
                high = {left + 1, tread, ws_max(a, b)};
        ws_scene_colour(scene, ws_colour_step(WS_WOOD, 3));
        ws_scene_box(scene, low, high, WS_BOX_TOP);
        ws_scene_colour(scene, WS_WOOD);
        ws_scene_box(scene, low, high, WS_BOX_ALL & ~WS_BOX_TOP);
    }
    add_rail(m, (ws_vec3){left + RAIL_INSET_M, level, from},
             (ws_vec3){left + RAIL_INSET_M, top, to});
    add_rail(m, (ws_vec3){left + (1 - RAIL_INSET_M), level, from},
             (ws_vec3){left + (1 - RAIL_INSET_M), top, to});
}

static void add_ladder(const ws_plan_mesher *m, ws_mesh_box well)
{
    const double above_hatch = 0.9, off_wall = 0.06, stile = 0.035, rung = 0.025;
    const int32_t rungs = 13;
    const double half = 0.28, height = WS_STOREY_M + above_hatch;
    double x = (well.low.x + well.high.x) / 2, z = well.high.z - off_wall;
    /* One slab stands for its rails and rungs, so that a climber slides along it. */
    m->scene->layers = WS_SCENE_SOLID;
    ws_scene_box(m->scene, (ws_vec3){x - half - stile, 0, z - stile},
                 (ws_vec3){x + half + stile, height, z + stile}, WS_BOX_STANDING);
    m->scene->layers = WS_SCENE_VISIBLE;
    ws_scene_colour(m->scene, m->plan->building.tech_level > 7 ? WS_METAL : WS_WOOD);
    ws_scene_post(m->scene, x - half, z, stile, 0, height, WS_BOX_STANDING);
    ws_scene_post(m->scene, x + half, z, stile, 0, height, WS_BOX_STANDING);
    for (int32_t i = 1; i <= rungs; i++) {
        double level = WS_STOREY_M * i / rungs;
        ws_scene_limb(m->scene, (ws_vec3){x - half, level, z}, (ws_vec3){x + half, level, z}, rung,
                      rung, 4);
    }
}

static void add_flights(const ws_plan_mesher *m, ws_mesh_box well)
{
    double left = well.low.x, right = well.high.x, front = well.low.z, back = well.high.z;
    double turn = front + RUN_M, half = WS_STOREY_M / 2;
    add_flight(m, left, 0, front, turn);
    add_flight(m, left + 1, half, turn, front);
    m->scene->layers = WS_SCENE_BOTH;
    ws_scene_colour(m->scene, ws_colour_step(WS_WOOD, 3));
    ws_scene_box(m->scene, (ws_vec3){left, half - TREAD_THICKNESS_M, turn},
                 (ws_vec3){right, half, back}, WS_BOX_ALL);
    add_guard(m, left + RAIL_INSET_M, right - RAIL_INSET_M, turn, back - RAIL_INSET_M, half);
}

void ws_mesh_stairs(const ws_plan_mesher *m)
{
    const ws_stairs *stairs = &m->plan->stairs;
    ws_mesh_box well = ws_stairwell_box(stairs, m->style.height_m, WS_STOREY_M);
    if (stairs->up) {
        /* The edge of the floor above. */
        m->scene->layers = WS_SCENE_VISIBLE;
        ws_scene_colour(m->scene, m->style.trim);
        ws_scene_box(m->scene, well.low, well.high, WS_BOX_WALLS | WS_BOX_INWARD);
        (stairs->ladder ? add_ladder : add_flights)(m, well);
    }
    if (!stairs->down || stairs->ladder)
        return;
    double left = well.low.x - RAIL_INSET_M, front = well.low.z;
    add_guard(m, left, well.high.x + RAIL_INSET_M, front, well.high.z + RAIL_INSET_M, 0);
    if (!stairs->up)
        add_rail(m, (ws_vec3){left, 0, front},
                 (ws_vec3){well.low.x + (1 - RAIL_INSET_M), 0, front});
}
