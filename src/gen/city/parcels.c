#include "gen/city/parcels.h"

#include "core/simd.h"

_Static_assert(WS_CONVEX_CORNERS == 2 * WS_LANES, "A shape is two vectors of corners.");

#define SIDE_TRIM_M 1.2F

typedef struct claim {
    ws_bounds bounds;
    float x[WS_CONVEX_CORNERS], y[WS_CONVEX_CORNERS];
    bool is_road;
} claim;

static inline float least_of(vf a, vf b)
{
    vf v = vf_min(a, b);
    return ws_minf(ws_minf(v[0], v[1]), ws_minf(v[2], v[3]));
}

static inline ws_bounds bounds_of(const float *x, const float *y)
{
    vf x0 = vf_load(x), x1 = vf_load(x + WS_LANES), y0 = vf_load(y), y1 = vf_load(y + WS_LANES);
    return (ws_bounds){least_of(x0, x1), least_of(y0, y1), -least_of(-x0, -x1),
                       -least_of(-y0, -y1)};
}

/* Where the line on which one coordinate is level crosses a shape, in the other: from and to. */
static inline ws_vec2 span_at(const float *across, const float *along, float level)
{
    vf from[2], to[2], far = vf_splat(1e30F);
    for (int32_t half = 0, i = 0; half < 2; half++, i += WS_LANES) {
        vf a = vf_load(across + i) - level, b = vf_load(across + i + 1) - level;
        vi crosses = (a > 0.0F) ^ (b > 0.0F);
        vf at =
            vf_lerp(vf_load(along + i), vf_load(along + i + 1), a / vf_select(crosses, a - b, far));
        from[half] = vf_select(crosses, at, far);
        to[half] = vf_select(crosses, -at, far);
    }
    return (ws_vec2){least_of(from[0], from[1]), -least_of(to[0], to[1])};
}

bool ws_parcels_make(ws_arena *arena, double half_m, ws_parcels *out)
{
    out->claims = ws_buffer_make(arena);
    out->private_claims = false;
    ws_parcels_leave(out);
    out->obstacles = WS_NEW(arena, ws_obstacles, 1);
    if (!out->obstacles)
        return false;
    out->obstacles->picked = WS_NEW(arena, int32_t, WS_MAX_OBSTACLES);
    return out->obstacles->picked && ws_buckets_make(arena, half_m, &out->buckets);
}

void ws_parcels_enclose(ws_parcels *parcels, ws_bounds bounds, bool private_claims)
{
    /* Half of the list is kept for the block's own lots. */
    parcels->enclosed_count =
        ws_buckets_find(&parcels->buckets, bounds, parcels->enclosed, WS_MAX_OBSTACLES / 2);
    parcels->private_claims = private_claims && parcels->enclosed_count >= 0;
    parcels->public_size = parcels->claims.size;
}

void ws_parcels_leave(ws_parcels *parcels)
{
    if (parcels->private_claims)
        parcels->claims.size = parcels->public_size;
    parcels->enclosed_count = -1;
    parcels->private_claims = false;
}

static void add_claim(ws_parcels *parcels, ws_polygon outline, bool is_road)
{
    claim added;
    for (int32_t i = 0; i < WS_CONVEX_CORNERS; i++) {
        ws_vec2 p = outline.points[ws_mini(i, outline.count - 1)];
        added.x[i] = (float)p.x;
        added.y[i] = (float)p.y;
    }
    added.bounds = bounds_of(added.x, added.y);
    added.is_road = is_road;
    int32_t index = (int32_t)(parcels->claims.size / sizeof added);
    ws_buffer_write(&parcels->claims, &added, sizeof added);
    if (parcels->claims.failed)
        return;
    if (parcels->enclosed_count >= 0 && parcels->enclosed_count < WS_MAX_OBSTACLES)
        parcels->enclosed[parcels->enclosed_count++] = index;
    if (!parcels->private_claims)
        ws_buckets_add(&parcels->buckets, index, added.bounds);
}

/* The claims whose bounds meet these; -1 if there are too many to be sure of. */
static int32_t find_claims(const ws_parcels *parcels, ws_bounds bounds, int32_t *out)
{
    if (parcels->enclosed_count < 0)
        return ws_buckets_find(&parcels->buckets, bounds, out, WS_MAX_OBSTACLES);
    const claim *claims = (const void *)parcels->claims.data;
    int32_t count = 0;
    for (int32_t i = 0; i < parcels->enclosed_count; i++) {
        out[count] = parcels->enclosed[i];
        count += ws_bounds_overlap(bounds, claims[parcels->enclosed[i]].bounds);
    }
    /* One roadside adds only a few lots. */
    return parcels->enclosed_count > WS_MAX_OBSTACLES - 48 ? -1 : count;
}

void ws_parcels_claim(ws_parcels *parcels, ws_polygon outline)
{
    add_claim(parcels, outline, false);
}

void ws_parcels_claim_line(ws_parcels *parcels, ws_vec2 from, ws_vec2 to, double radius_m,
                           bool is_road)
{
    ws_vec2 points[6];
    /* Pointed ends cover a bend without biting into the plots beside the next stretch. */
    ws_vec2 along = ws_vec2_direction(from, to), across = ws_vec2_perp(along);
    points[0] = ws_vec2_offset(from, along, -1.3 * radius_m);
    points[1] = ws_vec2_offset(from, across, -radius_m);
    points[2] = ws_vec2_offset(to, across, -radius_m);
    points[3] = ws_vec2_offset(to, along, 1.3 * radius_m);
    points[4] = ws_vec2_offset(to, across, radius_m);
    points[5] = ws_vec2_offset(from, across, radius_m);
    add_claim(parcels, (ws_polygon){points, 6}, is_road);
}

static inline void claim_to_local(const claim *c, ws_vec2 origin, ws_vec2 along,
                                  ws_claim_shape *out)
{
    for (int32_t i = 0; i < WS_CONVEX_CORNERS; i += WS_LANES) {
        vf x = vf_load(c->x + i) - (float)origin.x, y = vf_load(c->y + i) - (float)origin.y;
        vf_store(out->x + i, x * (float)along.x + y * (float)along.y);
        vf_store(out->y + i, y * (float)along.x - x * (float)along.y);
    }
    out->x[WS_CONVEX_CORNERS] = out->x[0];
    out->y[WS_CONVEX_CORNERS] = out->y[0];
}

/* Notes which of the shapes are roads, and where they take the front line. */
static void classify_obstacles(ws_obstacles *obstacles)
{
    int32_t *fronting = obstacles->picked;
    obstacles->road_count = obstacles->blocked_count = 0;
    for (int32_t i = 0; i < obstacles->count; i++) {
        obstacles->roads[obstacles->road_count] = fronting[obstacles->blocked_count] = i;
        obstacles->road_count += obstacles->is_road[i];
        obstacles->blocked_count += (obstacles->bounds[i].top <= WS_FRONT_LINE_M) &
                                    (obstacles->bounds[i].bottom > WS_FRONT_LINE_M);
    }
    for (int32_t i = 0; i < obstacles->blocked_count; i++) {
        const ws_claim_shape *shape = &obstacles->shapes[fronting[i]];
        ws_vec2 span = span_at(shape->y, shape->x, (float)WS_FRONT_LINE_M);
        obstacles->blocked[i] = (ws_vec2){span.x - WS_PARCEL_GAP_M, span.y + WS_PARCEL_GAP_M};
    }
}

const ws_obstacles *ws_parcels_query(ws_parcels *parcels, ws_vec2 origin, ws_vec2 along,
                                     ws_bounds box)
{
    ws_obstacles *obstacles = parcels->obstacles;
    obstacles->origin = origin;
    obstacles->along = along;
    box = ws_bounds_expand(box, WS_PARCEL_GAP_M);
    ws_bounds around = ws_bounds_union(
        ws_bounds_around(ws_obstacles_to_city(obstacles, (ws_vec2){box.left, box.top}),
                         ws_obstacles_to_city(obstacles, (ws_vec2){box.right, box.bottom}), 0),
        ws_bounds_around(ws_obstacles_to_city(obstacles, (ws_vec2){box.right, box.top}),
                         ws_obstacles_to_city(obstacles, (ws_vec2){box.left, box.bottom}), 0));
    int32_t *found = obstacles->picked, count = find_claims(parcels, around, found), kept = 0;
    for (int32_t i = 0; i < count; i++) {
        const claim *c = (const claim *)(void *)parcels->claims.data + found[i];
        ws_claim_shape *shape = &obstacles->shapes[kept];
        claim_to_local(c, origin, along, shape);
        obstacles->bounds[kept] = bounds_of(shape->x, shape->y);
        obstacles->is_road[kept] = c->is_road;
        kept += ws_bounds_overlap(obstacles->bounds[kept], box);
    }
    obstacles->count = kept;
    classify_obstacles(obstacles);
    return count < 0 ? NULL : obstacles;
}

void ws_obstacles_free_stretch(const ws_obstacles *obstacles, double *left, double *right)
{
    for (bool moved = true; moved;) {
        moved = false;
        *right = 1e30;
        for (int32_t i = 0; i < obstacles->blocked_count; i++) {
            double from = obstacles->blocked[i].x, to = obstacles->blocked[i].y;
            if (from > *left) {
                *right = ws_min(*right, from);
            } else if (to > *left) {
                *left = to;
                moved = true;
            }
        }
    }
}

static int32_t shapes_near(const ws_obstacles *obstacles, ws_bounds bounds, int32_t *out)
{
    ws_bounds reach = ws_bounds_expand(bounds, 0.9 * WS_PARCEL_GAP_M);
    int32_t count = 0;
    for (int32_t i = 0; i < obstacles->count; i++) {
        out[count] = i;
        count += ws_bounds_overlap(reach, obstacles->bounds[i]);
    }
    return count;
}

ws_bounds ws_obstacles_trim(const ws_obstacles *obstacles, ws_bounds plot)
{
    const float gap = (float)WS_PARCEL_GAP_M, least_bottom = 0.72F * plot.bottom;
    float least_right = plot.right - SIDE_TRIM_M, most_left = plot.left + SIDE_TRIM_M;
    int32_t *near = obstacles->picked, count = shapes_near(obstacles, plot, near);
    for (int32_t i = 0; i < count; i++) {
        ws_bounds other = obstacles->bounds[near[i]];
        if (other.right < most_left)
            plot.left = ws_maxf(plot.left, other.right + gap);
        else if (other.left > least_right)
            plot.right = ws_minf(plot.right, other.left - gap);
        else if (other.top > least_bottom)
            plot.bottom = ws_minf(plot.bottom, other.top - gap);
    }
    return plot;
}

double ws_obstacles_road_behind(const ws_obstacles *obstacles, double x, double limit)
{
    for (int32_t i = 0; i < obstacles->road_count; i++) {
        const ws_claim_shape *road = &obstacles->shapes[obstacles->roads[i]];
        double y = span_at(road->x, road->y, (float)x).x;
        limit = ws_min(limit, y + (y <= 0) * 1e30);
    }
    return limit;
}

/* Straight cuts, each of which keeps what has a dot product of at least offset with (x, y). */
typedef struct cuts {
    vf x, y, offset;
} cuts;

/* How much of the plot each cut takes, as the sum of how far its corners lie beyond it. */
static inline vf losses(cuts c, ws_vec2 anchor, const ws_convex *plot)
{
    vf sum = vf_splat(0);
    for (int32_t i = 0; i < plot->count; i++)
        sum += vf_max(c.offset - 0.02F - c.x * (float)plot->points[i].x -
                          c.y * (float)plot->points[i].y,
                      vf_splat(0));
    return vf_select(c.x * (float)anchor.x + c.y * (float)anchor.y > c.offset, sum,
                     vf_splat(1e30F));
}

static inline cuts edge_cuts(const ws_claim_shape *shape, int32_t first)
{
    vf x = vf_load(shape->x + first), y = vf_load(shape->y + first);
    vf out_x = vf_load(shape->y + first + 1) - y, out_y = x - vf_load(shape->x + first + 1);
    vf scale = 1.0F / vf_sqrt(out_x * out_x + out_y * out_y + 1e-12F);
    return (cuts){out_x * scale, out_y * scale,
                  (out_x * x + out_y * y) * scale + (float)WS_PARCEL_GAP_M};
}

/* Of the straight cuts that part a plot from an obstacle, makes the one that keeps the most. */
static bool cut_away(const ws_claim_shape *obstacle, ws_bounds bounds, ws_vec2 anchor,
                     ws_convex *plot)
{
    const cuts all[] = {
        {{1, -1, 0, 0},
         {0, 0, -1, 1},
         (vf){bounds.right, -bounds.left, -bounds.top, bounds.bottom} + (float)WS_PARCEL_GAP_M},
        edge_cuts(obstacle, 0),
        edge_cuts(obstacle, WS_LANES)};
    vf sides = losses(all[0], anchor, plot), first = losses(all[1], anchor, plot),
       second = losses(all[2], anchor, plot);
    float least = least_of(vf_min(sides, first), second);
    if (least == 0 || least > 1e29F)
        return least == 0;
    const vi bits = {1, 2, 4, 8};
    vi matches = ((sides == least) & bits) | ((first == least) & bits << WS_LANES) |
                 ((second == least) & bits << 2 * WS_LANES);
    int32_t best = __builtin_ctz((uint32_t)(matches[0] | matches[1] | matches[2] | matches[3])),
            lane = best % WS_LANES;
    const cuts *c = &all[best / WS_LANES];
    ws_convex whole = *plot;
    ws_convex_clip(&whole, (ws_vec2){c->x[lane], c->y[lane]}, c->offset[lane], plot);
    return plot->count > 0;
}

bool ws_obstacles_clip(const ws_obstacles *obstacles, ws_vec2 anchor, ws_convex *plot)
{
    int32_t *near = obstacles->picked;
    int32_t count = shapes_near(obstacles, ws_polygon_bounds(ws_convex_polygon(plot)), near);
    for (int32_t i = 0; i < count; i++)
        if (!cut_away(&obstacles->shapes[near[i]], obstacles->bounds[near[i]], anchor, plot))
            return false;
    return true;
}

ws_polygon ws_obstacles_copy_plot(const ws_obstacles *obstacles, ws_arena *arena,
                                  const ws_convex *plot)
{
    ws_vec2 *points = WS_NEW(arena, ws_vec2, plot->count);
    for (int32_t i = 0; points && i < plot->count; i++)
        points[i] = ws_obstacles_to_city(obstacles, plot->points[i]);
    return (ws_polygon){points, plot->count};
}
