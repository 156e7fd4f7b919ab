#include "render/voxels/convex.h"

#include "core/vector.h"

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
static polygon spread(const plane *side)
{
    ws_vec3 n = side->normal, centre = ws_vec3_scale(n, side->reach / ws_vec3_dot(n, n));
    ws_vec3 other = n.y == 0 && n.z == 0 ? (ws_vec3){0, FAR_CELLS, 0} : (ws_vec3){FAR_CELLS, 0, 0};
    ws_vec3 u = ws_vec3_cross(n, other), v = ws_vec3_cross(n, u);
    return (polygon){{ws_vec3_add(centre, u), ws_vec3_add(centre, v), ws_vec3_sub(centre, u),
                      ws_vec3_sub(centre, v)},
                     4};
}

static polygon cut(const polygon *face, const plane *by)
{
    polygon kept = {.count = 0};
    for (int32_t i = 0; i < face->count; i++) {
        ws_vec3 from = face->corners[i], to = face->corners[(i + 1) % face->count];
        double a = ws_vec3_dot(from, by->normal) - by->reach;
        double b = ws_vec3_dot(to, by->normal) - by->reach;
        if (a < TOLERANCE)
            kept.corners[kept.count++] = from;
        if (ws_min(a, b) < -TOLERANCE && ws_max(a, b) > TOLERANCE)
            kept.corners[kept.count++] =
                ws_vec3_add(from, ws_vec3_scale(ws_vec3_sub(to, from), a / (a - b)));
    }
    return kept;
}

/* Every corner is a whole number of twelfths of a cell, so neighbouring sides agree exactly. */
static float metres(double cells, const ws_voxels *voxels)
{
    return (float)(floor(cells * 12 + 0.5) / 12 * voxels->voxel_m);
}

ws_status ws_convex_mesh(ws_arena *arena, const ws_surface *surface, ws_mesh_part *part)
{
    float *positions = WS_NEW(arena, float, SIDES *MAX_CORNERS * 3);
    uint32_t *indices = WS_NEW(arena, uint32_t, SIDES * MAX_CORNERS * 3);
    if (!positions || !indices)
        return WS_ERR_MEMORY;
    part->positions = positions;
    part->indices = indices;
    part->vertex_count = part->index_count = 0;
    if (surface->count == 0)
        return WS_OK;

    plane sides[SIDES];
    for (int32_t i = 0; i < SIDES; i++)
        sides[i] = touching_plane(surface, i + (i >= WS_OWN_BIT));
    for (int32_t i = 0; i < SIDES; i++) {
        polygon face = spread(&sides[i]);
        for (int32_t k = 0; k < SIDES && face.count >= 3; k++)
            face = cut(&face, &sides[k]);
        if (face.count < 3)
            continue;
        for (int32_t k = 0, first = part->vertex_count; k < face.count; k++) {
            *positions++ = metres(face.corners[k].x, surface->voxels);
            *positions++ = metres(face.corners[k].y, surface->voxels);
            *positions++ = metres(face.corners[k].z, surface->voxels);
            if (k < 2)
                continue;
            *indices++ = (uint32_t)first;
            *indices++ = (uint32_t)(first + k - 1);
            *indices++ = (uint32_t)(first + k);
        }
        part->vertex_count += face.count;
        part->index_count += 3 * (face.count - 2);
    }
    return WS_OK;
}
