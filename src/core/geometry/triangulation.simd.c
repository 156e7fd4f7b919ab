/*
 * Bowyer and Watson's method: each point replaces the triangles whose circles hold it with a fan.
 *
 * Most of the work is in asking whether a circle holds the point. So the circles of each new fan
 * are worked out together, a triangle to a lane, with bounds on their error. Only a point that
 * falls between the bounds needs the exact test.
 *
 * The triangles' numbers set the order of later sums and of each cell's corners, so they are facts.
 */
#include "core/geometry/triangulation.h"
#include "core/geometry/plane.h"
#include "core/geometry/predicates.h"
#include "core/simd_transpose.h"

/* Circles are kept in fixed point, with this many steps to the longer side of the points' box. */
static const float BOX_STEPS = 0x1p28F;
/*
 * With u for a float's rounding error, 6e-8, a circle's centre and radius are each out by less than
 * 24 u radii, over the sine of the angle at the new point. Rounding the two points, the centre and
 * the radius to steps adds less than 6 of those. These leave room to spare.
 */
static const float SHAPE_ERROR = 8e-6F, STEPS_ERROR = 8;
/* Past these a circle is not trusted: that reasoning may fail, or it may not fit in fixed point. */
static const float MOST_SHAPE_ERROR = 0.01F, MOST_RADIUS_BOXES = 3;

/* The points' bounding box. */
typedef struct frame {
    ws_vec2 low;
    double scale;      /* To steps. */
    double area_error; /* Within the box, an area larger than this passes ws_orient's own filter. */
} frame;

static frame frame_around(const ws_vec2 *points, int32_t count)
{
    ws_vec2 low, high;
    ws_points_bounds(points, count, &low, &high);
    double side = ws_max(high.x - low.x, high.y - low.y);
    return (frame){.low = low, .scale = BOX_STEPS / side, .area_error = 1e-15 * side * side};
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

__attribute__((noinline)) static bool circle_holds_exactly(const ws_triangulation *mesh,
                                                           int32_t side, const ws_vec2 *point)
{
    if (ws_is_ghost(mesh, side >> 2))
        return ghost_holds(mesh, side, point);
    const int32_t *corners = mesh->corners + (side & ~3);
    const ws_vec2 *points = mesh->points;
    return ws_in_circle(&points[corners[0]], &points[corners[1]], &points[corners[2]], point) > 0;
}

/* (x, y) is the point in fixed point. Integers decide a branch sooner than floats would. */
WS_INLINE bool circle_holds(const ws_triangulation *mesh, int32_t side, int32_t index, int64_t x,
                            int64_t y)
{
    const ws_circle_bounds *circle = &mesh->circles[(uint32_t)side >> 2];
    int64_t dx = x - circle->x, dy = y - circle->y, squared = dx * dx + dy * dy;
    if (squared > (int64_t)circle->outer_radius * circle->outer_radius)
        return false;
    return __builtin_expect(squared < (int64_t)circle->inner_radius * circle->inner_radius, 1) ||
           circle_holds_exactly(mesh, side, &mesh->points[index]);
}

/* Walks from a real triangle's side to a triangle whose circle holds point; -1 for a duplicate. */
WS_INLINE int32_t locate(const ws_triangulation *mesh, const frame *box, int32_t side,
                         const ws_vec2 *point)
{
    const int32_t *corners = mesh->corners, *twins = mesh->twins;
    const ws_vec2 *points = mesh->points;
    if (ws_orient(&points[corners[side]], &points[corners[ws_next_side(side)]], point) < 0)
        side = twins[side];
    for (;;) {
        /* The side that the walk came in by has real ends. */
        int32_t next = ws_next_side(side), previous = ws_previous_side(side);
        if (corners[previous] == WS_GHOST)
            return side >> 2;
        const ws_vec2 *a = &points[corners[side]], *b = &points[corners[next]];
        const ws_vec2 *c = &points[corners[previous]];
        ws_vec2 to_c = ws_vec2_sub(*c, *point);
        double beyond_next = ws_vec2_cross(ws_vec2_sub(*b, *point), to_c);
        double beyond_previous = ws_vec2_cross(to_c, ws_vec2_sub(*a, *point));
        if (__builtin_expect(ws_min(fabs(beyond_next), fabs(beyond_previous)) <= box->area_error,
                             0)) {
            beyond_next = ws_orient(b, c, point);
            beyond_previous = ws_orient(c, a, point);
            if (ws_min(beyond_next, beyond_previous) == 0 &&
                (same_place(a, point) || same_place(b, point) || same_place(c, point)))
                return -1;
        }
        if (ws_min(beyond_next, beyond_previous) >= 0)
            return side >> 2;
        side = twins[previous ^ ((previous ^ next) & -(beyond_next < beyond_previous))];
    }
}

/* Lanes that are not wanted become 0. */
WS_INLINE vi whole_steps(vf steps, vi wanted)
{
    return vi_from_float((vf)((vi)steps & wanted));
}

/*
 * Sets the circles of a fan about (x, y), whose rim is closed. vacant has each triangle's first
 * side, which is also where its circle's four words start.
 */
WS_INLINE void bound_circles(const ws_triangulation *mesh, int32_t count, int32_t x, int32_t y)
{
    vi spare = vi_splat(4 * (2 * mesh->point_count + 2));
    memcpy(mesh->vacant + count, &spare, sizeof spare);
    for (int32_t i = 0; i < count; i += WS_LANES) {
        vf px = vf_load(mesh->rim_x + i), py = vf_load(mesh->rim_y + i);
        vf qx = vf_load(mesh->rim_x + i + 1), qy = vf_load(mesh->rim_y + i + 1);
        vf pp = px * px + py * py, qq = qx * qx + qy * qy, sides = vf_sqrt(pp * qq);
        vf scale = 0.5F / (px * qy - py * qx);
        vf dx = (pp * qy - qq * py) * scale, dy = (qq * px - pp * qx) * scale;
        vf radius = vf_sqrt(dx * dx + dy * dy),
           shape_error = 2 * SHAPE_ERROR * sides * vf_abs(scale);
        vi trusted = (shape_error < MOST_SHAPE_ERROR) & (radius < MOST_RADIUS_BOXES * BOX_STEPS) &
                     (sides > 1.0F);
        vf error = radius * shape_error + STEPS_ERROR;
        vi inner = whole_steps(vf_max(radius - error, (vf){0}), trusted);
        vi outer = whole_steps(radius + error, trusted) | (~trusted & INT32_MAX);
        vf_quad circles[WS_LANES];
        vf_transpose_out((vf)(x + whole_steps(dx, trusted)), (vf)(y + whole_steps(dy, trusted)),
                         (vf)inner, (vf)outer, circles);
#pragma GCC unroll 16
        for (int32_t lane = 0; lane < WS_LANES; lane++)
            memcpy((int32_t *)mesh->circles + (uint32_t)mesh->vacant[i + lane], &circles[lane],
                   sizeof *circles);
    }
}

WS_INLINE void set_rim(const ws_triangulation *mesh, const frame *box, int32_t nth, int32_t corner,
                       ws_vec2 hub)
{
    /* A ghost's triangles get no trusted circle, since one of their sides has no length. */
    ws_vec2 place = __builtin_expect(corner == WS_GHOST, 0) ? hub : mesh->points[corner];
    mesh->rim_x[nth] = (float)((place.x - hub.x) * box->scale);
    mesh->rim_y[nth] = (float)((place.y - hub.y) * box->scale);
}

/*
 * The triangles to be replaced form a tree, so a depth-first walk meets the sides of the hole in
 * order and needs no marks. Returns a side of one of the new real triangles.
 */
WS_INLINE int32_t insert(ws_triangulation *mesh, const frame *box, int32_t triangle, int32_t index)
{
    const ws_vec2 point = mesh->points[index];
    int32_t x = (int32_t)((point.x - box->low.x) * box->scale);
    int32_t y = (int32_t)((point.y - box->low.y) * box->scale);
    int32_t *corners = mesh->corners, *twins = mesh->twins, *vacant = mesh->vacant;
    int32_t *pending = mesh->pending, *vacant_end = vacant, made = 0;
    *vacant_end++ = 4 * mesh->triangle_count++;
    *vacant_end++ = 4 * mesh->triangle_count++;
    *vacant_end++ = 4 * triangle;
    *pending++ = -1; /* This ends the walk. */
    *pending++ = twins[4 * triangle + 2];
    *pending++ = twins[4 * triangle + 1];
    int32_t from = corners[4 * triangle], before = vacant[0];
    set_rim(mesh, box, 0, from, point);
    for (int32_t side = twins[4 * triangle]; side >= 0;) {
        if (circle_holds(mesh, side, index, x, y)) {
            *vacant_end++ = side & ~3;
            *pending++ = twins[ws_previous_side(side)];
            side = twins[ws_next_side(side)];
            continue;
        }
        int32_t fresh = vacant[made++], to = corners[side];
        set_corners(mesh, fresh, from, to, index);
        pair(mesh, fresh, side);
        pair(mesh, fresh + 2, before + 1);
        set_rim(mesh, box, made, to, point);
        from = to;
        before = fresh;
        side = *--pending;
    }
    pair(mesh, vacant[0] + 2, before + 1);
    /* Go back round the fan to its last real triangle. */
    while ((corners[before] | corners[before + 1]) < 0)
        before = twins[before + 2] & ~3;
    bound_circles(mesh, made, x, y);
    return before;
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
    for (int32_t t = 0; t < mesh->triangle_count; t++)
        mesh->circles[t] = (ws_circle_bounds){.outer_radius = INT32_MAX};
    *second = b;
    *third = c;
    return true;
}

void WS_KERNEL(ws_triangulation_insert_all)(ws_triangulation *mesh)
{
    int32_t second, third, side = 0;
    mesh->triangle_count = 0;
    if (!start(mesh, &second, &third))
        return;
    const frame box = frame_around(mesh->points, mesh->point_count);
    for (int32_t i = second + 1; i < mesh->point_count; i++) {
        int32_t triangle = i == third ? -1 : locate(mesh, &box, side, &mesh->points[i]);
        if (triangle >= 0)
            side = insert(mesh, &box, triangle, i);
    }
}
