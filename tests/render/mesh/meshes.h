/* Checks that hold for every mesh. */
#ifndef WS_TESTS_RENDER_MESHES_H
#define WS_TESTS_RENDER_MESHES_H

#include "core/vector.h"
#include "support/support.h"

static inline ws_vec3 mesh_vector(const float *values, uint32_t index)
{
    const float *v = values + 3 * (size_t)index;
    return (ws_vec3){v[0], v[1], v[2]};
}

static inline const ws_mesh_part *mesh_part(const ws_mesh *mesh, const char *name)
{
    for (int32_t i = 0; i < mesh->part_count; i++)
        if (strcmp(mesh->parts[i].name, name) == 0)
            return &mesh->parts[i];
    fail_msg("No part is named %s.", name);
    return NULL;
}

static inline ws_vec3 mesh_marker(const ws_mesh *mesh, const char *name)
{
    for (int32_t i = 0; i < mesh->marker_count; i++)
        if (strcmp(mesh->markers[i].name, name) == 0)
            return mesh->markers[i].position;
    fail_msg("No marker is named %s.", name);
    return (ws_vec3){0};
}

/* Every triangle has unit normals, on the side from which it winds anticlockwise. */
static inline void assert_normals_match_winding(const ws_mesh_part *part)
{
    assert_true(part->normals || part->index_count == 0);
    for (const uint32_t *at = part->indices; at != part->indices + part->index_count; at += 3) {
        ws_vec3 a = mesh_vector(part->positions, at[0]);
        ws_vec3 area = ws_vec3_cross(ws_vec3_sub(mesh_vector(part->positions, at[1]), a),
                                     ws_vec3_sub(mesh_vector(part->positions, at[2]), a));
        ws_vec3 sum = {0};
        for (int32_t k = 0; k < 3; k++) {
            ws_vec3 normal = mesh_vector(part->normals, at[k]);
            if (fabs(ws_vec3_length(normal) - 1) > 1e-4)
                fail_msg("A normal of %s is not of unit length.", part->name);
            sum = ws_vec3_add(sum, normal);
        }
        if (ws_vec3_dot(area, sum) < -1e-6)
            fail_msg("A triangle of %s faces away from its normals.", part->name);
    }
}

#endif
