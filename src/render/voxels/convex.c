/*
 * A collision solid of at most 26 sides (a k-DOP). A plane is pushed up to the model along each
 * axis and diagonal, and each side is what the other planes leave of its own.
 */
#include "render/voxels/convex.h"

#include "render/mesh/builder.h"

enum {
    SIDES = 26,
    MAX_CORNERS = SIDES + 4, /* Each cut adds at most one to a square's four. */
    FAR_CELLS = 1 << 14
};

/* Planes have small whole coefficients, so distinct corners are never this close. */
static const double TOLERANCE = 1e-6;

typedef struct plane {
    ws_vec3 normal;
    double reach;
} plane;

typedef struct polygon {
    ws_vec3 corners[MAX_CORNERS];
    int32_t count;
} polygon;

static plane touching_plane(const ws_surface *surface, int32_t direction)
{
    const int32_t n[3] = {direction % 3 - 1, direction / 3 % 3 - 1, direction / 9 - 1};
    int32_t reach = INT32_MIN;
    for (int32_t i = 0; i < surface->count; i++) {
        const int16_t *at = surface->cells[i].at;
        reach = ws_maxi(reach, at[0] * n[0] + at[1] * n[1] + at[2] * n[2]);
    }
    for (int axis = 0; axis < 3; axis++)
        reach += (n[axis] > 0) - n[axis] * surface->voxels->origin[axis];
    return (plane){{n[0], n[1], n[2]}, reach};
}

/* A huge piece of the plane, wound anticlockwise from outside. */
static polygon plane_square(const plane *side)
{
    ws_vec3 n = side->normal, centre = ws_vec3_scale(n, side->reach / ws_vec3_dot(n, n));
    ws_vec3 other = n.y == 0 && n.z == 0 ? (ws_vec3){0, FAR_CELLS, 0} : (ws_vec3){FAR_CELLS, 0, 0};
    ws_vec3 u = ws_vec3_cross(n, other), v = ws_vec3_cross(n, u);
    return (polygon){{ws_vec3_add(centre, u), ws_vec3_add(centre, v), ws_vec3_sub(centre, u),
                      ws_vec3_sub(centre, v)},
                     4};
}

static polygon clip(const polygon *face, const plane *by)
{
    polygon kept = {.count = 0};
    for (int32_t i = 0; i < face->count; i++) {
        ws_vec3 from = face->corners[i], to = face->corners[(i + 1) % face->count];
        double a = ws_vec3_dot(from, by->normal) - by->reach;
        double b = ws_vec3_dot(to, by->normal) - by->reach;
        if (a < TOLERANCE)
            kept.corners[kept.count++] = from;
        if (ws_min(a, b) < -TOLERANCE && ws_max(a, b) > TOLERANCE)
            kept.corners[kept.count++] = ws_vec3_lerp(from, to, a / (a - b));
    }
    return kept;
}

/* Every corner is a whole number of twelfths of a cell, so neighbouring sides agree exactly. */
static double metres(double cells, const ws_voxels *voxels)
{
    return floor(cells * 12 + 0.5) / 12 * voxels->voxel_m;
}

ws_status ws_convex_mesh(ws_arena *arena, const ws_surface *surface, ws_mesh_part *part)
{
    ws_mesh_builder mesh = ws_mesh_builder_make(arena, WS_MESH_POSITIONS);
    if (surface->count == 0)
        return ws_mesh_finish(&mesh, part);

    plane sides[SIDES];
    for (int32_t i = 0; i < SIDES; i++)
        sides[i] = touching_plane(surface, i + (i >= WS_OWN_BIT));
    for (int32_t i = 0; i < SIDES; i++) {
        polygon face = plane_square(&sides[i]);
        for (int32_t k = 0; k < SIDES && face.count >= 3; k++)
            face = clip(&face, &sides[k]);
        if (face.count < 3)
            continue;
        for (ws_vec3 *at = face.corners; at < face.corners + face.count; at++)
            *at = (ws_vec3){metres(at->x, surface->voxels), metres(at->y, surface->voxels),
                            metres(at->z, surface->voxels)};
        ws_mesh_polygon(&mesh, face.corners, face.count, sides[i].normal, (ws_vec2){0, 0});
    }
    return ws_mesh_finish(&mesh, part);
}
