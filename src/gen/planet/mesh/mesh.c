/*
 * A planet's cells, after Andy Gainey's method:
 *
 * 1. Lay a regular triangulation on the sphere (rings.c).
 * 2. Flip edges at random, which leaves cells of five, six and seven sides.
 * 3. Relax the sites (graph.simd.c), and right any triangle that this folds over.
 * 4. Flip edges until the triangulation is Delaunay's, so that cells are Voronoi regions.
 * 5. Measure the cells (graph.simd.c) and copy them out.
 *
 * The order of each cell's neighbours is a fact, and depends on the order of the flips. So flips
 * are made one at a time, and a vector kernel only rules out the edges that need none.
 */
#include <string.h>

#include "core/assert.h"
#include "gen/planet/mesh/graph.h"
#include "gen/planet/stages.h"

enum {
    RELAX_STEPS = 3,
    MAX_PASSES = 32,
    FEWEST_SIDES = 5, /* That scrambling leaves a cell. */
    MOST_SIDES = 7
};

/* Rivers take the root of an area, so none may be negative even if a fold were left. */
static const float LEAST_AREA = 1e-9F;

/* An edge from a to b, with the corners of the triangles on its left and right. */
typedef struct edge {
    int32_t a, b, left, right;
    int32_t slot; /* Of b among a's neighbours. */
} edge;

static inline edge edge_at(const ws_sphere_graph *graph, int32_t a, int32_t slot)
{
    const int16_t *offsets = graph->links[a].offsets;
    int32_t degree = graph->degrees[a];
    /* Arithmetic wraps the slots, because a branch here could not be predicted. */
    return (edge){.a = a,
                  .b = a + offsets[slot],
                  .left = a + offsets[(slot + 1) & -(slot + 1 < degree)],
                  .right = a + offsets[slot - 1 + (degree & -(slot == 0))],
                  .slot = slot};
}

/* Compares eight slots at once. The multiplication adds up the four parts of a word. */
static inline int32_t slot_of(const ws_sphere_graph *graph, int32_t site, int32_t neighbour)
{
    typedef int16_t eight_slots __attribute__((vector_size(16)));
    typedef uint64_t two_words __attribute__((vector_size(16)));
    const int16_t *offsets = graph->links[site].offsets, wanted = (int16_t)(neighbour - site);
    eight_slots first;
    memcpy(&first, offsets, sizeof first);
    two_words found = (two_words)((first == wanted) & (eight_slots){1, 2, 3, 4, 5, 6, 7, 8});
    int32_t count = (int32_t)((found[0] | found[1]) * UINT64_C(0x0001000100010001) >> 48);
    _Static_assert(WS_PLANET_MAX_NEIGHBOURS == 10, "Two slots are left.");
    return count > 0 ? count - 1 : offsets[8] == wanted ? 8 : 9;
}

static inline void shift_slots(int16_t *to, const int16_t *from)
{
    int16_t kept[WS_PLANET_MAX_NEIGHBOURS];
    memcpy(kept, from, sizeof kept);
    memcpy(to, kept, sizeof kept);
}

static inline void remove_slot(const ws_sphere_graph *graph, int32_t site, int32_t slot)
{
    int16_t *at = graph->links[site].offsets + slot;
    shift_slots(at, at + 1);
    graph->degrees[site]--;
}

static inline void insert_slot(const ws_sphere_graph *graph, int32_t site, int32_t slot,
                               int32_t neighbour)
{
    WS_ASSERT(slot < WS_PLANET_MAX_NEIGHBOURS && neighbour - site == (int16_t)(neighbour - site));
    int16_t *at = graph->links[site].offsets + slot;
    shift_slots(at + 1, at);
    *at = (int16_t)(neighbour - site);
    graph->degrees[site]++;
}

/* Joins left to right in place of a to b. */
WS_INLINE void flip_edge(const ws_sphere_graph *graph, edge e)
{
    remove_slot(graph, e.a, e.slot);
    remove_slot(graph, e.b, slot_of(graph, e.b, e.a));
    insert_slot(graph, e.left, slot_of(graph, e.left, e.a) + 1, e.right);
    insert_slot(graph, e.right, slot_of(graph, e.right, e.b) + 1, e.left);
}

static inline bool degrees_allow(const ws_sphere_graph *graph, edge e, int32_t fewest, int32_t most)
{
    const uint8_t *degrees = graph->degrees;
    return ws_mini(ws_mini(degrees[e.a], degrees[e.b]) - fewest,
                   most - ws_maxi(degrees[e.left], degrees[e.right])) > 0;
}

/* The graph is passed by value here and below, so that writes to its bytes cannot alias it. */
static void scramble(ws_sphere_graph graph, ws_rng rng)
{
    for (int32_t i = 0; i < graph.count; i++) {
        edge e = edge_at(&graph, i, ws_rng_below(&rng, graph.degrees[i]));
        if (degrees_allow(&graph, e, FEWEST_SIDES, MOST_SIDES))
            flip_edge(&graph, e);
    }
}

static void relax_sites(const ws_sphere_graph *graph, int32_t first, int32_t size)
{
    WS_KERNEL_PICK(ws_sphere_graph_relax)(graph, first, size);
}

/* The poles stay where they are. Each batch sees the moves of the batches before it. */
static void relax(const ws_sphere_graph *graph)
{
    int32_t south_pole = graph->count - 1;
    for (int32_t first = 1; first < south_pole; first += WS_SPHERE_BATCH)
        relax_sites(graph, first, ws_mini(WS_SPHERE_BATCH, south_pole - first));
}

/* Points out of the sphere, through the centre of the triangle's circle, if it is anticlockwise. */
static inline ws_vec3 face_normal(ws_planet_site a, ws_planet_site b, ws_planet_site c)
{
    return ws_vec3_cross(ws_vec3_sub(ws_site_vector(b), ws_site_vector(a)),
                         ws_vec3_sub(ws_site_vector(c), ws_site_vector(a)));
}

static inline ws_vec3 left_normal(const ws_sphere_site *sites, edge e)
{
    return face_normal(sites[e.a].place, sites[e.b].place, sites[e.left].place);
}

static bool is_folded(const ws_sphere_site *sites, edge e)
{
    return ws_vec3_dot(left_normal(sites, e), ws_site_vector(sites[e.a].place)) <= 0;
}

/* On a sphere, Delaunay's triangulation is the convex hull: no edge may be a valley. */
static inline bool is_valley(const ws_sphere_site *sites, edge e)
{
    ws_vec3 across =
        ws_vec3_sub(ws_site_vector(sites[e.right].place), ws_site_vector(sites[e.a].place));
    return ws_vec3_dot(left_normal(sites, e), across) > 0;
}

static void relax_one(const ws_sphere_graph *graph, bool *suspect, int32_t site)
{
    if (site == 0 || site == graph->count - 1)
        return;
    relax_sites(graph, site, 1);
    /* The slot after the last is the site itself. */
    for (int32_t slot = 0; slot <= graph->degrees[site]; slot++)
        suspect[site + graph->links[site].offsets[slot]] = true;
}

/* The first suspect from a site on, or the count. Few sites are. */
static int32_t next_suspect(const bool *suspect, int32_t from, int32_t count)
{
    const bool *found = memchr(suspect + from, true, (size_t)(count - from));
    return found ? (int32_t)(found - suspect) : count;
}

/* Relaxing leaves a triangle face down now and then, and flipping edges cannot always right it. */
static void unfold(const ws_sphere_graph *graph, bool *suspect)
{
    bool changed = true;
    for (int pass = 0; changed && pass < MAX_PASSES; pass++) {
        changed = false;
        for (int32_t i = 0; (i = next_suspect(suspect, i, graph->count)) < graph->count; i++)
            for (int32_t slot = 0; slot < graph->degrees[i]; slot++) {
                edge e = edge_at(graph, i, slot);
                if (ws_mini(e.b, e.left) < i || !is_folded(graph->sites, e))
                    continue;
                relax_one(graph, suspect, e.a);
                relax_one(graph, suspect, e.b);
                relax_one(graph, suspect, e.left);
                changed = true;
            }
    }
}

static void make_delaunay(ws_sphere_graph graph, bool *suspect)
{
    bool changed = true;
    for (int pass = 0; changed && pass < MAX_PASSES; pass++) {
        changed = false;
        for (int32_t i = 0; (i = next_suspect(suspect, i, graph.count)) < graph.count; i++) {
            suspect[i] = false;
            for (int32_t slot = 0; slot < graph.degrees[i]; slot++) {
                edge e = edge_at(&graph, i, slot);
                if (e.b < i || !is_valley(graph.sites, e) ||
                    !degrees_allow(&graph, e, 3, WS_PLANET_MAX_NEIGHBOURS))
                    continue;
                flip_edge(&graph, e);
                suspect[e.a] = suspect[e.b] = suspect[e.left] = suspect[e.right] = true;
                changed = true;
            }
        }
    }
}

/* Unused slots of a cell's neighbours hold its own index. */
static void write_cells(ws_sphere_graph graph, float *areas, ws_planet_cell *cells)
{
    double total = 0;
    for (int32_t i = 0; i < graph.count; i++) {
        areas[i] = ws_maxf(areas[i], LEAST_AREA);
        total += areas[i];
    }
    for (int32_t i = 0; i < graph.count; i++) {
        /* GCC would clear a whole cell with a slow string instruction. */
        const size_t links_end = offsetof(ws_planet_cell, share);
        memset((char *)&cells[i] + links_end, 0, sizeof *cells - links_end);
        cells[i].site = graph.sites[i].place;
        cells[i].neighbour_count = graph.degrees[i];
        cells[i].share = areas[i] * (float)(1 / total);
        cells[i].downstream = -1;
#pragma GCC unroll 10
        for (int32_t slot = 0; slot < WS_PLANET_MAX_NEIGHBOURS; slot++)
            cells[i].neighbours[slot] = i + graph.links[i].offsets[slot];
    }
}

ws_status ws_planet_build_mesh(ws_arena *arena, ws_planet *planet)
{
    int32_t padded = planet->traits.cells + WS_SPHERE_BATCH;
    ws_arena_mark mark = ws_arena_save(arena);
    ws_sphere_graph graph = {.count = planet->traits.cells};
    graph.sites = WS_ZEROED(arena, ws_sphere_site, padded);
    graph.links = WS_ZEROED(arena, ws_sphere_links, padded);
    graph.degrees = WS_ZEROED(arena, uint8_t, padded);
    bool *suspect = WS_NEW(arena, bool, padded);
    float *areas = WS_NEW(arena, float, padded);
    ws_rng rng = ws_rng_make(ws_seed_child(planet->traits.seed, "mesh"));
    if (!graph.sites || !graph.links || !graph.degrees || !suspect || !areas ||
        !ws_sphere_graph_lay_rings(arena, &graph, &rng))
        return WS_ERR_MEMORY;

    scramble(graph, rng);
    for (int step = 0; step < RELAX_STEPS; step++)
        relax(&graph);
    WS_KERNEL_PICK(ws_sphere_graph_screen)(&graph, suspect);
    unfold(&graph, suspect);
    make_delaunay(graph, suspect);
    WS_KERNEL_PICK(ws_sphere_graph_areas)(&graph, areas);
    write_cells(graph, areas, planet->cells);
    ws_arena_release(arena, mark);
    return WS_OK;
}

void ws_planet_corners(const ws_planet *planet, int32_t cell,
                       ws_vec3 corners[WS_PLANET_MAX_NEIGHBOURS])
{
    const ws_planet_cell *cells = planet->cells;
    const int32_t *around = cells[cell].neighbours, count = cells[cell].neighbour_count;
    for (int32_t slot = 0, next = 1; slot < count; slot++, next = slot + 1 < count ? slot + 1 : 0)
        corners[slot] = ws_vec3_unit(
            face_normal(cells[cell].site, cells[around[slot]].site, cells[around[next]].site));
}
