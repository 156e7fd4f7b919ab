/* Bowyer and Watson's method: each point replaces the triangles whose circles hold it with a fan.
 */
#include "core/geometry/triangulation.h"

#include "core/geometry/predicates.h"

bool ws_triangulation_alloc(ws_arena *arena, const ws_vec2 *points, int32_t count,
                            ws_triangulation *out)
{
    int32_t triangles = 2 * count + 2;
    *out = (ws_triangulation){.points = points, .point_count = count};
    out->corners = WS_NEW(arena, int32_t, 4 * triangles);
    out->twins = WS_NEW(arena, int32_t, 4 * triangles);
    out->pending = WS_NEW(arena, int32_t, count + 4);
    out->vacant = WS_NEW(arena, int32_t, count + 4);
    return out->corners && out->twins && out->pending && out->vacant;
}

static bool same_place(const ws_vec2 *a, const ws_vec2 *b)
{
    return a->x == b->x && a->y == b->y;
}

static void pair(ws_triangulation *mesh, int32_t side, int32_t twin)
{
    mesh->twins[side] = twin;
    mesh->twins[twin] = side;
}

static void set_corners(ws_triangulation *mesh, int32_t first_side, int32_t a, int32_t b, int32_t c)
{
    mesh->corners[first_side] = a;
    mesh->corners[first_side + 1] = b;
    mesh->corners[first_side + 2] = c;
}

/* A ghost's circle is the open half-plane beyond its side of the hull, with that side itself. */
static bool ghost_holds(const ws_triangulation *mesh, int32_t side, const ws_vec2 *point)
{
    while (mesh->corners[ws_previous_side(side)] != WS_GHOST)
        side = ws_next_side(side);
    const ws_vec2 *a = &mesh->points[mesh->corners[side]];
    const ws_vec2 *b = &mesh->points[mesh->corners[ws_next_side(side)]];
    double turn = ws_orient(a, b, point);
    if (turn != 0)
        return turn > 0;
    return a->x != b->x ? (a->x < point->x) == (point->x < b->x)
                        : (a->y < point->y) == (point->y < b->y);
}

static inline bool circle_holds(const ws_triangulation *mesh, int32_t side, const ws_vec2 *point)
{
    if (ws_is_ghost(mesh, side >> 2))
        return ghost_holds(mesh, side, point);
    const int32_t *corners = mesh->corners + (side & ~3);
    const ws_vec2 *points = mesh->points;
    return ws_in_circle(&points[corners[0]], &points[corners[1]], &points[corners[2]], point) > 0;
}

/* Walks from a real triangle's side to a triangle whose circle holds point; -1 for a duplicate. */
static int32_t locate(const ws_triangulation *mesh, int32_t side, const ws_vec2 *point)
{
    const int32_t *corners = mesh->corners;
    const ws_vec2 *points = mesh->points;
    if (ws_orient(&points[corners[side]], &points[corners[ws_next_side(side)]], point) < 0)
        side = mesh->twins[side];
    while (!ws_is_ghost(mesh, side >> 2)) {
        int32_t next = ws_next_side(side), previous = ws_previous_side(side);
        const ws_vec2 *a = &points[corners[side]], *b = &points[corners[next]];
        const ws_vec2 *c = &points[corners[previous]];
        double beyond_next = ws_orient(b, c, point), beyond_previous = ws_orient(c, a, point);
        if (ws_min(beyond_next, beyond_previous) >= 0) {
            bool on_side = ws_min(beyond_next, beyond_previous) == 0;
            return on_side && (same_place(a, point) || same_place(b, point) || same_place(c, point))
                       ? -1
                       : side >> 2;
        }
        side = mesh->twins[beyond_next < beyond_previous ? next : previous];
    }
    return side >> 2;
}

/*
 * The triangles to be replaced form a tree, so a depth-first walk meets the sides of the hole in
 * order and needs no marks. Returns a side of one of the new real triangles.
 */
static int32_t insert(ws_triangulation *mesh, int32_t triangle, int32_t index)
{
    const ws_vec2 point = mesh->points[index];
    int32_t *pending = mesh->pending, *vacant = mesh->vacant, *twins = mesh->twins;
    int32_t pending_count = 0, vacant_count = 0, made = 0, real = 0;
    vacant[vacant_count++] = 4 * mesh->triangle_count++;
    vacant[vacant_count++] = 4 * mesh->triangle_count++;
    vacant[vacant_count++] = 4 * triangle;
    for (int32_t k = 2; k >= 0; k--)
        pending[pending_count++] = twins[4 * triangle + k];
    while (pending_count > 0) {
        int32_t side = pending[--pending_count], next = ws_next_side(side);
        if (circle_holds(mesh, side, &point)) {
            pending[pending_count++] = twins[ws_previous_side(side)];
            pending[pending_count++] = twins[next];
            vacant[vacant_count++] = side & ~3;
            continue;
        }
        int32_t fresh = vacant[made++], from = mesh->corners[next], to = mesh->corners[side];
        set_corners(mesh, fresh, from, to, index);
        pair(mesh, fresh, side);
        if (made > 1)
            pair(mesh, fresh + 2, vacant[made - 2] + 1);
        real = (from | to) >= 0 ? fresh : real;
    }
    pair(mesh, vacant[0] + 2, vacant[made - 1] + 1);
    return real;
}

/* Makes the first triangle and its three ghosts, and names its second and third points. */
static bool start(ws_triangulation *mesh, int32_t *second, int32_t *third)
{
    const ws_vec2 *points = mesh->points;
    int32_t b = 1;
    while (b < mesh->point_count && same_place(&points[0], &points[b]))
        b++;
    int32_t c = b + 1;
    while (c < mesh->point_count && ws_orient(&points[0], &points[b], &points[c]) == 0)
        c++;
    if (c >= mesh->point_count)
        return false;
    bool anticlockwise = ws_orient(&points[0], &points[b], &points[c]) > 0;
    set_corners(mesh, 0, 0, anticlockwise ? b : c, anticlockwise ? c : b);
    for (int32_t k = 0; k < 3; k++) {
        int32_t ghost = 4 * (k + 1);
        set_corners(mesh, ghost, mesh->corners[(k + 1) % 3], mesh->corners[k], WS_GHOST);
        pair(mesh, ghost, k);
        pair(mesh, ghost + 2, 4 * ((k + 1) % 3 + 1) + 1);
    }
    mesh->triangle_count = 4;
    *second = b;
    *third = c;
    return true;
}

void ws_triangulation_build(ws_triangulation *mesh)
{
    int32_t second, third, side = 0;
    mesh->triangle_count = 0;
    if (!start(mesh, &second, &third))
        return;
    for (int32_t i = second + 1; i < mesh->point_count; i++) {
        int32_t triangle = i == third ? -1 : locate(mesh, side, &mesh->points[i]);
        if (triangle >= 0)
            side = insert(mesh, triangle, i);
    }
}
