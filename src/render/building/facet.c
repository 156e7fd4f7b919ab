#include "render/building/facet.h"

#include "core/geometry/plane.h"

enum {
    DISC_SIDES = 12,
    MAX_STRIPES = 96
};

ws_facet ws_facet_make(ws_scene_mesh *scene, const ws_vec3 corners[4])
{
    ws_facet f = {.scene = scene,
                  .corners = {corners[0], corners[1], corners[2], corners[3]},
                  .bottom = corners[0].y,
                  .top = corners[3].y};
    ws_vec3 edge = ws_vec3_sub(corners[1], corners[0]), rise = ws_vec3_sub(corners[3], corners[0]);
    f.width = ws_vec3_length(edge);
    f.along = ws_vec3_unit(edge);
    rise = ws_vec3_sub(rise, ws_vec3_scale(f.along, ws_vec3_dot(rise, f.along)));
    f.up = ws_vec3_scale(rise, 1 / ws_max(rise.y, 1e-3));
    f.out = ws_vec3_unit(ws_vec3_cross(rise, f.along));
    f.origin = ws_vec3_sub(corners[0], ws_vec3_scale(f.up, f.bottom));
    return f;
}

ws_vec3 ws_facet_between(const ws_facet *f, double s, double t)
{
    return ws_vec3_lerp(ws_vec3_lerp(f->corners[0], f->corners[1], s),
                        ws_vec3_lerp(f->corners[3], f->corners[2], s), t);
}

/* Seen from outside, u runs to the left. */
void ws_facet_patch(const ws_facet *f, double s0, double t0, double s1, double t1)
{
    ws_scene_quad(f->scene, ws_facet_between(f, s1, t0), ws_facet_between(f, s0, t0),
                  ws_facet_between(f, s0, t1), ws_facet_between(f, s1, t1));
}

void ws_facet_stripes(const ws_facet *f, bool upright, double size, uint32_t even, uint32_t odd)
{
    double length = upright ? f->width : (f->top - f->bottom) * ws_vec3_length(f->up);
    int32_t count = ws_clampi(ws_nearest(length / size), 1, MAX_STRIPES);
    for (int32_t i = 0; i < count; i++) {
        double from = (double)i / count, to = (double)(i + 1) / count;
        ws_scene_colour(f->scene, i % 2 ? odd : even);
        ws_facet_patch(f, upright ? from : 0, upright ? 0 : from, upright ? to : 1,
                       upright ? 1 : to);
    }
}

void ws_facet_panel(const ws_facet *f, double u0, double v0, double u1, double v1, double d)
{
    ws_scene_quad(f->scene, ws_facet_point(f, u1, v0, d), ws_facet_point(f, u0, v0, d),
                  ws_facet_point(f, u0, v1, d), ws_facet_point(f, u1, v1, d));
}

void ws_facet_block(const ws_facet *f, double u0, double v0, double u1, double v1, double d)
{
    const ws_vec2 corners[] = {{u1, v0}, {u0, v0}, {u0, v1}, {u1, v1}};
    ws_vec3 back[4], front[4], depth = ws_vec3_scale(f->out, d);
    for (int32_t i = 0; i < 4; i++) {
        back[i] = ws_facet_point(f, corners[i].x, corners[i].y, 0);
        front[i] = ws_vec3_add(back[i], depth);
    }
    ws_scene_face(f->scene, front, 4);
    for (int32_t i = 0, before = 3; i < 4; before = i++)
        ws_scene_quad(f->scene, back[before], back[i], front[i], front[before]);
}

static void add_flat(const ws_facet *f, const ws_vec2 *outline, int32_t count, double d)
{
    ws_vec3 corners[DISC_SIDES];
    for (int32_t i = 0; i < count; i++)
        corners[i] = ws_facet_point(f, outline[i].x, outline[i].y, d);
    ws_scene_face(f->scene, corners, count);
}

void ws_facet_strip(const ws_facet *f, ws_vec2 from, ws_vec2 to, double width, double d)
{
    ws_vec2 way = ws_vec2_sub(to, from);
    ws_vec2 side =
        ws_vec2_scale((ws_vec2){way.y, -way.x}, width / 2 / ws_max(ws_vec2_length(way), 1e-6));
    add_flat(f,
             (ws_vec2[]){ws_vec2_add(from, side), ws_vec2_sub(from, side), ws_vec2_sub(to, side),
                         ws_vec2_add(to, side)},
             4, d);
}

void ws_facet_arch(const ws_facet *f, double u0, double v0, double u1, double v1, double d)
{
    double width = u1 - u0, rise = ws_min(0.55 * width, (v1 - v0) / 2);
    const ws_vec2 outline[] = {{u1, v0},
                               {u0, v0},
                               {u0, v1 - rise},
                               {u0 + 0.16 * width, v1 - 0.38 * rise},
                               {u0 + width / 2, v1},
                               {u1 - 0.16 * width, v1 - 0.38 * rise},
                               {u1, v1 - rise}};
    add_flat(f, outline, WS_COUNT(outline), d);
}

void ws_facet_disc(const ws_facet *f, ws_vec2 centre, double radius, double d)
{
    ws_vec2 outline[DISC_SIDES];
    for (int32_t i = 0; i < DISC_SIDES; i++)
        outline[i] = ws_vec2_offset(centre, ws_vec2_heading(-WS_TAU * i / DISC_SIDES), radius);
    add_flat(f, outline, DISC_SIDES, d);
}
