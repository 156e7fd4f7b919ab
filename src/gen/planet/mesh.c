/*
 * The cells, after Andy Gainey: start from a regular triangulation, turn edges at random, and relax
 * the sites. Last, edges are turned until the triangulation is Delaunay's, so that the cells are
 * the sites' Voronoi regions. Sites start on rings of latitude, which gives exactly the number
 * asked for and keeps neighbours near each other in memory.
 */
#include <string.h>

#include "gen/planet/stages.h"

enum {
    RELAX_STEPS = 3,
    MAX_PASSES = 32,
    FEWEST_SIDES = 5, /* That scrambling leaves a cell. */
    MOST_SIDES = 7
};

typedef struct ring {
    int32_t first, count;
    double offset; /* Of its first site from longitude 0, in steps. */
} ring;

/* For each of a cell's neighbours, the next one anticlockwise. */
typedef int32_t successors[WS_PLANET_MAX_NEIGHBOURS];

static void add_triangle(ws_planet_cell *cells, successors *next, int32_t a, int32_t b, int32_t c)
{
    const int32_t corners[] = {a, b, c, a, b};
    for (int i = 0; i < 3; i++) {
        ws_planet_cell *cell = &cells[corners[i]];
        next[corners[i]][cell->neighbour_count] = corners[i + 2];
        cell->neighbours[cell->neighbour_count++] = corners[i + 1];
    }
}

static int32_t ring_cell(ring r, int32_t step)
{
    return r.first + (step < r.count ? step : 0);
}

/* Fills the row between two rings with triangles. */
static void zip_rings(ws_planet_cell *cells, successors *next, ring north, ring south)
{
    int32_t north_steps = north.count > 1 ? north.count : 0;
    int32_t south_steps = south.count > 1 ? south.count : 0;
    for (int32_t i = 0, j = 0; i < north_steps || j < south_steps;) {
        bool north_lags =
            (i + north.offset + 0.5) * south.count < (j + south.offset + 0.5) * north.count;
        int32_t upper = ring_cell(north, i), lower = ring_cell(south, j);
        if (j == south_steps || (i < north_steps && north_lags))
            add_triangle(cells, next, upper, lower, ring_cell(north, ++i));
        else
            add_triangle(cells, next, upper, lower, ring_cell(south, ++j));
    }
}

static int32_t slot_of(const ws_planet_cell *cell, int32_t neighbour)
{
    int32_t slot = 0;
    while (cell->neighbours[slot] != neighbour)
        slot++;
    return slot;
}

static void order_neighbours(ws_planet_cell *cell, const successors next)
{
    successors ordered = {cell->neighbours[0]};
    for (int32_t i = 1; i < cell->neighbour_count; i++)
        ordered[i] = next[slot_of(cell, ordered[i - 1])];
    memcpy(cell->neighbours, ordered, sizeof ordered);
}

static void place_ring(ws_planet_cell *cells, ring r, double latitude)
{
    double step = WS_TAU / r.count, cosine = ws_cos(step), sine = ws_sin(step);
    ws_vec3 p = ws_sphere_point(latitude, r.offset * step);
    for (int32_t i = 0; i < r.count; i++) {
        cells[r.first + i] = (ws_planet_cell){.site = ws_site_from(p), .downstream = -1};
        p = (ws_vec3){p.x * cosine - p.y * sine, p.x * sine + p.y * cosine, p.z};
    }
}

static void lay_rings(ws_planet_cell *cells, int32_t count, successors *next, ws_rng *rng)
{
    int32_t gaps = (int32_t)(WS_PI / (0.8660254 * ws_cell_spacing(count)) + 0.5);
    double gap = WS_PI / gaps, cap = ws_cos(gap / 2);
    ring above = {0, 1, 0};
    cells[0] = (ws_planet_cell){.site = {0, 0, 1}, .downstream = -1};
    cells[count - 1] = (ws_planet_cell){.site = {0, 0, -1}, .downstream = -1};
    for (int32_t row = 1; row < gaps; row++) {
        double covered = (cap - ws_cos((row + 0.5) * gap)) / (2 * cap);
        ring r = {.first = above.first + above.count, .offset = ws_rng_range(rng, 0, 0.9)};
        r.count = 1 + (int32_t)((count - 2) * covered + 0.5) - r.first;
        place_ring(cells, r, WS_PI / 2 - row * gap);
        zip_rings(cells, next, above, r);
        above = r;
    }
    zip_rings(cells, next, above, (ring){count - 1, 1, 0});
    for (int32_t i = 0; i < count; i++)
        order_neighbours(&cells[i], next[i]);
}

/* An edge from a to b, with the corners of the triangles on its left and right. */
typedef struct edge {
    int32_t a, b, left, right;
} edge;

static inline edge edge_at(const ws_planet_cell *cells, int32_t a, int32_t slot)
{
    const int32_t *around = cells[a].neighbours, last = cells[a].neighbour_count - 1;
    return (edge){a, around[slot], around[slot < last ? slot + 1 : 0],
                  around[slot > 0 ? slot - 1 : last]};
}

static void drop_neighbour(ws_planet_cell *cell, int32_t neighbour)
{
    cell->neighbour_count--;
    for (int32_t i = slot_of(cell, neighbour); i < cell->neighbour_count; i++)
        cell->neighbours[i] = cell->neighbours[i + 1];
}

static void insert_neighbour(ws_planet_cell *cell, int32_t after, int32_t neighbour)
{
    int32_t i = cell->neighbour_count++;
    for (; cell->neighbours[i - 1] != after; i--)
        cell->neighbours[i] = cell->neighbours[i - 1];
    cell->neighbours[i] = neighbour;
}

static void turn_edge(ws_planet_cell *cells, edge e)
{
    drop_neighbour(&cells[e.a], e.b);
    drop_neighbour(&cells[e.b], e.a);
    insert_neighbour(&cells[e.left], e.a, e.right);
    insert_neighbour(&cells[e.right], e.b, e.left);
}

static bool sides_allow(const ws_planet_cell *cells, edge e, int32_t fewest, int32_t most)
{
    return ws_mini(cells[e.a].neighbour_count, cells[e.b].neighbour_count) > fewest &&
           ws_maxi(cells[e.left].neighbour_count, cells[e.right].neighbour_count) < most;
}

/* Points out of the sphere, through the centre of the triangle's circle, if it is anticlockwise. */
static inline ws_vec3 face_normal(const ws_planet_cell *cells, int32_t a, int32_t b, int32_t c)
{
    ws_vec3 origin = ws_site_vector(cells[a].site);
    return ws_vec3_cross(ws_vec3_sub(ws_site_vector(cells[b].site), origin),
                         ws_vec3_sub(ws_site_vector(cells[c].site), origin));
}

static void scramble(ws_planet_cell *cells, int32_t count, ws_rng *rng)
{
    for (int32_t i = 0; i < count; i++) {
        edge e = edge_at(cells, i, ws_rng_below(rng, cells[i].neighbour_count));
        if (sides_allow(cells, e, FEWEST_SIDES, MOST_SIDES))
            turn_edge(cells, e);
    }
}

/* Where a site is drawn by its neighbours, the far ones most. */
static inline ws_planet_site drawn_site(const ws_planet_cell *cells, int32_t i)
{
    ws_planet_site own = cells[i].site, sum = {0, 0, 0};
    for (int32_t n = 0; n < cells[i].neighbour_count; n++) {
        ws_planet_site site = cells[cells[i].neighbours[n]].site;
        float dx = site.x - own.x, dy = site.y - own.y, dz = site.z - own.z;
        float pull = __builtin_sqrtf(dx * dx + dy * dy + dz * dz);
        sum = (ws_planet_site){sum.x + site.x * pull, sum.y + site.y * pull, sum.z + site.z * pull};
    }
    return ws_site_from(ws_vec3_unit(ws_site_vector(sum)));
}

/* The poles stay where they are. Sites move in batches, so that none waits for the one before. */
static void relax(ws_planet_cell *cells, int32_t count)
{
    enum {
        BATCH = 32
    };
    for (int32_t first = 1; first < count - 1; first += BATCH) {
        ws_planet_site moved[BATCH];
        int32_t size = ws_mini(BATCH, count - 1 - first);
        for (int32_t i = 0; i < size; i++)
            moved[i] = drawn_site(cells, first + i);
        for (int32_t i = 0; i < size; i++)
            cells[first + i].site = moved[i];
    }
}

static bool is_folded(const ws_planet_cell *cells, edge e)
{
    return ws_vec3_dot(face_normal(cells, e.a, e.b, e.left), ws_site_vector(cells[e.a].site)) <= 0;
}

/* Relaxing leaves a triangle face down now and then, and turning edges cannot always right it. */
static void unfold(ws_planet_cell *cells, int32_t count)
{
    bool changed = true;
    for (int pass = 0; changed && pass < MAX_PASSES; pass++) {
        changed = false;
        for (int32_t i = 0; i < count; i++)
            for (int32_t slot = 0; slot < cells[i].neighbour_count; slot++) {
                edge e = edge_at(cells, i, slot);
                if (ws_mini(e.b, e.left) < i || !is_folded(cells, e))
                    continue;
                const int32_t corners[] = {e.a, e.b, e.left};
                for (int n = 0; n < 3; n++)
                    if (corners[n] > 0 && corners[n] < count - 1)
                        cells[corners[n]].site = drawn_site(cells, corners[n]);
                changed = true;
            }
    }
}

/* On a sphere, Delaunay's triangulation is the convex hull: no edge may be a valley. */
static bool is_valley(const ws_planet_cell *cells, edge e)
{
    ws_vec3 across =
        ws_vec3_sub(ws_site_vector(cells[e.right].site), ws_site_vector(cells[e.a].site));
    return ws_vec3_dot(face_normal(cells, e.a, e.b, e.left), across) > 0;
}

static void make_delaunay(ws_planet_cell *cells, int32_t count, bool *settled)
{
    bool changed = true;
    for (int pass = 0; changed && pass < MAX_PASSES; pass++) {
        changed = false;
        for (int32_t i = 0; i < count; i++) {
            if (settled[i])
                continue;
            settled[i] = true;
            for (int32_t slot = 0; slot < cells[i].neighbour_count; slot++) {
                edge e = edge_at(cells, i, slot);
                if (e.b < i || !is_valley(cells, e) ||
                    !sides_allow(cells, e, 3, WS_PLANET_MAX_NEIGHBOURS))
                    continue;
                turn_edge(cells, e);
                settled[e.a] = settled[e.b] = settled[e.left] = settled[e.right] = false;
                changed = true;
            }
        }
    }
}

void ws_planet_corners(const ws_planet *planet, int32_t cell,
                       ws_vec3 corners[WS_PLANET_MAX_NEIGHBOURS])
{
    const ws_planet_cell *cells = planet->cells;
    for (int32_t slot = 0; slot < cells[cell].neighbour_count; slot++) {
        edge e = edge_at(cells, cell, slot);
        corners[slot] = ws_vec3_unit(face_normal(cells, e.a, e.b, e.left));
    }
}

static void measure_cells(ws_planet *planet)
{
    double total = 0;
    for (int32_t i = 0; i < planet->traits.cells; i++) {
        ws_planet_cell *cell = &planet->cells[i];
        ws_vec3 corners[WS_PLANET_MAX_NEIGHBOURS], sum = {0, 0, 0};
        ws_planet_corners(planet, i, corners);
        for (int32_t n = 0, before = cell->neighbour_count - 1; n < cell->neighbour_count;
             before = n++)
            sum = ws_vec3_add(sum, ws_vec3_cross(corners[before], corners[n]));
        /* Rivers take the root of an area, so none may be negative even if a fold were left. */
        cell->share = ws_maxf((float)ws_vec3_dot(sum, ws_site_vector(cell->site)), 1e-9F);
        total += cell->share;
    }
    for (int32_t i = 0; i < planet->traits.cells; i++)
        planet->cells[i].share *= (float)(1 / total);
}

ws_status ws_planet_build_mesh(ws_arena *arena, ws_planet *planet)
{
    int32_t count = planet->traits.cells;
    ws_arena_mark mark = ws_arena_save(arena);
    successors *next = WS_NEW(arena, successors, count);
    bool *settled = WS_ZEROED(arena, bool, count);
    if (!next || !settled)
        return WS_ERR_MEMORY;

    ws_rng rng = ws_rng_make(ws_seed_child(planet->traits.seed, "mesh"));
    lay_rings(planet->cells, count, next, &rng);
    scramble(planet->cells, count, &rng);
    for (int step = 0; step < RELAX_STEPS; step++)
        relax(planet->cells, count);
    unfold(planet->cells, count);
    make_delaunay(planet->cells, count, settled);
    measure_cells(planet);
    ws_arena_release(arena, mark);
    return WS_OK;
}

static int32_t cell_near_height(const ws_planet *planet, double z)
{
    return (int32_t)((1 - ws_clamp(z, -1, 1)) / 2 * (planet->traits.cells - 1));
}

void ws_planet_cell_band(const ws_planet *planet, double south, double north, int32_t *first,
                         int32_t *end)
{
    /* A ring is less than a spacing tall, and relaxing moves no site as far as one and a half. */
    double slack = 2.5 * ws_cell_spacing(planet->traits.cells);
    *first = cell_near_height(planet, ws_sin(ws_min(north + slack, WS_PI / 2)));
    *end = cell_near_height(planet, ws_sin(ws_max(south - slack, -WS_PI / 2))) + 1;
}

int32_t ws_planet_find_cell(const ws_planet *planet, ws_vec3 point)
{
    const ws_planet_cell *cells = planet->cells;
    int32_t best = cell_near_height(planet, point.z), at;
    double nearest = ws_vec3_dot(point, ws_site_vector(cells[best].site));
    do {
        at = best;
        for (int32_t n = 0; n < cells[at].neighbour_count; n++) {
            int32_t other = cells[at].neighbours[n];
            double nearness = ws_vec3_dot(point, ws_site_vector(cells[other].site));
            if (nearness > nearest) {
                nearest = nearness;
                best = other;
            }
        }
    } while (best != at);
    return best;
}
