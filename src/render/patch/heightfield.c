/*
 * A right-triangulated irregular network. The square is two right triangles, and a triangle is
 * halved at the middle of its long side for as long as it might be too far from the ground. Each
 * such middle holds a bound on the error of the two triangles that share it, so both are halved
 * together and no cracks open. Bounds are found from the smallest triangles up, a row at a time.
 */
#include "render/patch/heightfield.h"

#include <string.h>

#include "core/assert.h"
#include "render/mesh/builder.h"

typedef struct network {
    const ws_patch_ground *ground;
    int32_t side;
    float error_m;
    float *heights, *bounds;
    uint32_t *vertices; /* For each sample that is kept, its index in the mesh. */
    uint32_t *out;
} network;

/* The error at sample i of leaving out its vertex, which halves the line between i - d and i + d.
 */
static inline float sag(const network *n, int32_t i, int32_t d)
{
    return fabsf(n->heights[i] - (n->heights[i - d] + n->heights[i + d]) / 2);
}

/* The greatest bound at i - a, i + a, i - b and i + b. */
static inline float greatest(const network *n, int32_t i, int32_t a, int32_t b)
{
    const float *at = n->bounds + i;
    return ws_maxf(ws_maxf(at[-a], at[a]), ws_maxf(at[-b], at[b]));
}

/* For squares of 2 * half cells: the middles of their sides, and then their centres. */
static void bound_squares(network *n, int32_t half)
{
    int32_t side = n->side, last = side - 1, quarter = half / 2;
    for (int32_t y = half; y < last; y += half) {
        bool level = y / half % 2 == 0; /* These sides run along the row. */
        for (int32_t x = level ? half : 2 * half, i = y * side + x; x < last;
             x += 2 * half, i += 2 * half)
            n->bounds[i] =
                sag(n, i, level ? half : half * side) +
                (quarter ? greatest(n, i, quarter * (side + 1), quarter * (side - 1)) : 0);
    }
    for (int32_t y = half; y < last; y += 2 * half)
        for (int32_t x = half, i = y * side + x; x < last; x += 2 * half, i += 2 * half) {
            /* Diagonals alternate, as on a chessboard. */
            bool falling = ((x ^ y) & 2 * half) == 0;
            n->bounds[i] = sag(n, i, half * (falling ? side + 1 : side - 1)) +
                           greatest(n, i, half, half * side);
        }
}

static void find_bounds(network *n)
{
    int32_t side = n->side, last = side - 1;
    for (int32_t y = 0; y < side; y++) {
        memcpy(n->heights + (ptrdiff_t)y * side, n->ground->elevation_m + y * n->ground->stride,
               (size_t)side * sizeof(float));
        n->bounds[y] = n->bounds[last * side + y] = INFINITY;
        n->bounds[y * side] = n->bounds[y * side + last] = INFINITY;
    }
    for (int32_t half = 1; half < last; half *= 2)
        bound_squares(n, half);
}

/* Its long side is from a to b, and it may be halved `depth` more times. */
static void add_triangle(network *n, int32_t a, int32_t b, int32_t c, int32_t depth)
{
    for (int32_t middle; depth > 0 && n->bounds[middle = (a + b) / 2] > n->error_m; c = middle) {
        add_triangle(n, c, a, middle, --depth);
        a = b;
        b = c;
    }
    *n->out++ = n->vertices[a];
    *n->out++ = n->vertices[b];
    *n->out++ = n->vertices[c];
}

static void add_vertices(const network *n, ws_mesh_builder *mesh)
{
    double spacing_m = ws_patch_spacing_m(&n->ground->params), per_cell = 1.0 / (n->side - 1);
    for (int32_t y = 0, i = 0; y < n->side; y++)
        for (int32_t x = 0; x < n->side; x++, i++) {
            if (n->bounds && n->bounds[i] <= n->error_m)
                continue;
            if (n->vertices)
                n->vertices[i] = (uint32_t)mesh->vertex_count;
            ws_vec2 slope = ws_patch_slope(n->ground, x, y);
            ws_mesh_vertex(
                mesh,
                (ws_vec3){x * spacing_m, ws_patch_elevation_m(n->ground, x, y), y * spacing_m},
                ws_vec3_unit((ws_vec3){-slope.x, 1, -slope.y}),
                (ws_vec2){x * per_cell, y * per_cell});
        }
}

ws_status ws_heightfield_mesh(ws_arena *arena, const ws_patch_ground *ground, double error_m,
                              ws_mesh_part *part)
{
    int32_t side = ground->params.samples, cells = side - 1, count = side * side;
    network n = {.ground = ground, .side = side, .error_m = (float)error_m};
    ws_mesh_builder mesh = ws_mesh_builder_make(arena, WS_MESH_TEXTURED);
    if (error_m == 0 || (cells & (cells - 1)) != 0) {
        ws_mesh_reserve(&mesh, count, 6 * cells * cells);
        add_vertices(&n, &mesh);
        ws_mesh_grid(&mesh, 0, side, side);
        return ws_mesh_finish(&mesh, part);
    }
    n.heights = WS_NEW(arena, float, count);
    n.bounds = WS_NEW(arena, float, count);
    if (!n.heights || !n.bounds)
        return WS_ERR_MEMORY;
    find_bounds(&n);
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++)
        kept += n.bounds[i] > n.error_m;
    /* Euler's formula gives the triangles, from the vertices and those of them on the edges. */
    int32_t index_count = 3 * (2 * kept - 4 * cells - 2),
            depth = 2 * __builtin_ctz((unsigned)cells);
    n.vertices = WS_NEW(arena, uint32_t, count);
    n.out = ws_mesh_reserve(&mesh, kept, index_count) ? mesh.indices : NULL;
    if (!n.vertices || !n.out)
        return WS_ERR_MEMORY;
    add_vertices(&n, &mesh);
    add_triangle(&n, 0, count - 1, cells, depth);
    add_triangle(&n, count - 1, 0, cells * side, depth);
    WS_ASSERT(n.out == mesh.indices + index_count);
    mesh.index_count = index_count;
    return ws_mesh_finish(&mesh, part);
}
