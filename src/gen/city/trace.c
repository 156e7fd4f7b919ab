/* Outlines of a smooth field, by marching squares on a finer grid that is sampled only on the way.
 */
#include "core/buffer.h"
#include "gen/city/site.h"

enum {
    FINENESS = 3
};

typedef struct tracer {
    const ws_city_site *site;
    const float *grid;
    double sign, step_m;
    int32_t last;     /* Fine samples run from 0 to this; those beyond are outside. */
    uint8_t *crossed; /* For each edge between coarse columns, a bit for each fine one. */
    ws_buffer points;
} tracer;

typedef struct cell {
    int32_t x, y;
} cell;

static ws_vec2 place_of(const tracer *t, cell c)
{
    return (ws_vec2){c.x * t->step_m - t->site->half_m, c.y * t->step_m - t->site->half_m};
}

static double value_at(const tracer *t, cell c)
{
    if (c.x < 0 || c.y < 0 || c.x > t->last || c.y > t->last)
        return -1e30;
    return t->sign * ws_city_sample(t->site, t->grid, place_of(t, c));
}

static bool first_crossing(tracer *t, int32_t right_x, int32_t y)
{
    uint8_t *bits = &t->crossed[y / FINENESS * (t->site->side + 1) + right_x / FINENESS];
    uint8_t bit = (uint8_t)(1U << (uint32_t)right_x % FINENESS), before = *bits;
    *bits |= bit;
    return !(before & bit);
}

/* Walks round one outline, from a pair of neighbours that it passes between. */
static void follow(tracer *t, cell in, cell out)
{
    const cell first_in = in, first_out = out;
    double inside = value_at(t, in), outside = value_at(t, out);
    do {
        if (in.y == out.y && in.y % FINENESS == 0)
            first_crossing(t, ws_maxi(in.x, out.x), in.y);
        /* Kept off the samples, so that no two points coincide. */
        double share = ws_clamp(inside / (inside - outside), 0.001, 0.999);
        ws_vec2 point = ws_vec2_lerp(place_of(t, in), place_of(t, out), share);
        ws_buffer_write(&t->points, &point, sizeof point);

        cell ahead = {in.y - out.y, out.x - in.x};
        cell next_in = {in.x + ahead.x, in.y + ahead.y},
             next_out = {out.x + ahead.x, out.y + ahead.y};
        double near = value_at(t, next_in);
        if (near <= 0) {
            out = next_in;
            outside = near;
            continue;
        }
        double far = value_at(t, next_out);
        in = far > 0 ? next_out : next_in;
        inside = far > 0 ? far : near;
        out = far > 0 ? out : next_out;
        outside = far > 0 ? outside : far;
    } while (in.x != first_in.x || in.y != first_in.y || out.x != first_out.x ||
             out.y != first_out.y);
}

static void trace_between(tracer *t, int32_t right_column, int32_t row, ws_arena *arena,
                          ws_buffer *rings)
{
    int32_t y = row * FINENESS, end = ws_mini((right_column + 1) * FINENESS, t->last + 1);
    for (int32_t x = ws_maxi((right_column - 2) * FINENESS, 0); x <= end; x++) {
        cell left = {x - 1, y}, right = {x, y};
        bool rising = value_at(t, right) > 0;
        if ((value_at(t, left) > 0) == rising || !first_crossing(t, x, y))
            continue;
        t->points.size = 0;
        follow(t, rising ? right : left, rising ? left : right);
        ws_vec2 *points = ws_arena_alloc(arena, t->points.size, 1);
        if (!points || t->points.failed) {
            rings->failed = true;
            return;
        }
        ws_polygon ring = {memcpy(points, t->points.data, t->points.size),
                           (int32_t)(t->points.size / sizeof *points)};
        ws_buffer_write(rings, &ring, sizeof ring);
    }
}

/* The smallest outer ring around a hole, or -1. */
static int32_t owner_of(const ws_polygon *rings, const double *areas, int32_t count, int32_t hole)
{
    int32_t owner = -1;
    for (int32_t i = 0; i < count; i++)
        if (areas[i] > -areas[hole] && (owner < 0 || areas[i] < areas[owner]) &&
            ws_polygon_contains(rings[i], rings[hole].points[0]))
            owner = i;
    return owner;
}

static bool gather(ws_arena *arena, ws_arena *scratch, const ws_polygon *rings, int32_t count,
                   const ws_city_area **out, int32_t *area_count)
{
    double *sizes = WS_NEW(scratch, double, count);
    int32_t *owners = WS_NEW(scratch, int32_t, count);
    ws_polygon *sorted = WS_NEW(arena, ws_polygon, count);
    ws_city_area *areas = WS_NEW(arena, ws_city_area, count);
    if (!sizes || !owners || !sorted || !areas)
        return false;
    for (int32_t i = 0; i < count; i++)
        sizes[i] = ws_polygon_area(rings[i]);
    for (int32_t i = 0; i < count; i++)
        owners[i] = sizes[i] < 0 ? owner_of(rings, sizes, count, i) : -1;
    *out = areas;
    *area_count = 0;
    for (int32_t i = 0; i < count; i++) {
        if (sizes[i] <= 0)
            continue;
        ws_city_area *area = &areas[(*area_count)++];
        *area = (ws_city_area){sorted, 1};
        sorted[0] = rings[i];
        for (int32_t k = 0; k < count; k++)
            if (owners[k] == i)
                sorted[area->ring_count++] = rings[k];
        sorted += area->ring_count;
    }
    return true;
}

bool ws_site_trace(ws_arena *arena, ws_arena *scratch, const ws_city_site *site, const float *grid,
                   double sign, const ws_city_area **areas, int32_t *count)
{
    int32_t side = site->side;
    tracer t = {.site = site,
                .grid = grid,
                .sign = sign,
                .step_m = site->cell_m / FINENESS,
                .last = (side - 1) * FINENESS,
                .crossed = WS_ZEROED(scratch, uint8_t, side * (side + 1)),
                .points = ws_buffer_make(scratch)};
    ws_buffer rings = ws_buffer_make(scratch);
    if (!t.crossed)
        return false;
    for (int32_t row = 0; row < side; row++) {
        bool before = false;
        for (int32_t column = 0; column <= side; column++) {
            bool inside = column < side && sign * grid[row * side + column] > 0;
            if (inside != before)
                trace_between(&t, column, row, arena, &rings);
            before = inside;
        }
    }
    return !rings.failed && gather(arena, scratch, (const void *)rings.data,
                                   (int32_t)(rings.size / sizeof(ws_polygon)), areas, count);
}
