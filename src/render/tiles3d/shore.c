/* Where a tile's triangles cross the waterline, and the foam that lies along it. */
#include "render/tiles3d/paint.h"

#include "core/geometry/plane.h"

/* Foam lies along contours of depth. Further out, more of its line is missing. */
static const struct {
    double depth_m, half_width_m, gaps;
} SURF[] = {{.depth_m = 0, .half_width_m = 0.22},
            {.depth_m = 0.25, .half_width_m = 0.14, .gaps = 0.15},
            {.depth_m = 0.7, .half_width_m = 0.1, .gaps = 0.45}};
static const double FOAM_LIFT_M = 0.03;

/* How far from a wet sample to another the water is a given depth, from 0 to 1. */
static double share_at_depth(const ws_tile_paint *paint, int32_t wet, int32_t other, double depth_m)
{
    const ws_ground_sample *from = &paint->terrain->samples[wet],
                           *to = &paint->terrain->samples[other];
    double near = from->water_m - from->elevation_m,
           far = (paint->wet[other] ? to->water_m : from->water_m) - to->elevation_m;
    /* Ice, or a river's lower bank, has no such place. */
    return far < depth_m ? (near - depth_m) / (near - far) : 0.5;
}

/* On the water's surface, that share of the way from a wet sample to another. */
static ws_surface_corner corner_between(const ws_tile_paint *paint, int32_t wet, int32_t other,
                                        double share)
{
    const ws_tile_terrain *t = paint->terrain;
    ws_vec2 place = ws_vec2_lerp(t->places[wet], t->places[other], share);
    double from_m = t->samples[wet].water_m, to_m = t->samples[other].water_m;
    double height_m = ws_lerp(from_m, paint->wet[other] ? to_m : ws_min(from_m, to_m), share);
    return (ws_surface_corner){
        ws_terrain_position(t, ws_cube_point(t->tile, place.x, place.y), height_m), place, wet};
}

/* Adds the piece of one line of surf that crosses a triangle, if any does. */
static void add_surf(ws_tile_paint *paint, ws_terrain_triangle triangle, int32_t line,
                     ws_mesh_builder *mesh)
{
    const ws_tile_terrain *t = paint->terrain;
    bool deeper[3];
    for (int32_t k = 0; k < 3; k++) {
        const ws_ground_sample *g = &t->samples[triangle.corners[k]];
        if (line > 0 && g->river)
            return;
        deeper[k] =
            paint->wet[triangle.corners[k]] && g->water_m - g->elevation_m > SURF[line].depth_m;
    }
    if ((deeper[0] == deeper[1] && deeper[1] == deeper[2]) ||
        ws_rng_unit(&paint->rng) < SURF[line].gaps)
        return;
    ws_vec3 ribbon[4];
    for (int32_t k = 0; k < 3; k++) {
        int32_t next = (k + 1) % 3;
        if (deeper[k] == deeper[next])
            continue;
        int32_t deep = triangle.corners[deeper[k] ? k : next],
                shallow = triangle.corners[deeper[k] ? next : k];
        double share = share_at_depth(paint, deep, shallow, SURF[line].depth_m);
        double spread =
            SURF[line].half_width_m / ws_sphere_chord(t->positions[deep], t->positions[shallow]);
        /* The ribbon keeps the triangle's winding. */
        for (int32_t end = 0; end < 2; end++) {
            double along = ws_clamp(share + (deeper[k] == (end == 0) ? -spread : spread), 0, 1);
            ribbon[2 * deeper[next] + end] = ws_vec3_offset(
                corner_between(paint, deep, shallow, along).position, paint->up, FOAM_LIFT_M);
        }
    }
    ws_mesh_polygon(mesh, ribbon, 4, ws_vec3_snapped(paint->up, WS_NORMAL_STEP),
                    ws_paint_uv(paint, paint->style.swatches[WS_SWATCH_SNOW]));
}

ws_surface_corner ws_shore_between(const ws_tile_paint *paint, int32_t from, int32_t to)
{
    int32_t wet = paint->wet[from] ? from : to, dry = paint->wet[from] ? to : from;
    ws_surface_corner cut = corner_between(paint, wet, dry, share_at_depth(paint, wet, dry, 0));
    cut.sample = from;
    return cut;
}

void ws_shore_add_foam(ws_tile_paint *paint, ws_terrain_triangle triangle, ws_mesh_builder *mesh)
{
    for (int32_t line = 0; line < WS_COUNT(SURF); line++)
        add_surf(paint, triangle, line, mesh);
}
