/*
 * A small galaxy's lanes are edges of its Delaunay triangulation, so none cross. As in an endless
 * galaxy, an edge is a lane when no star lies in its lens. Lanes over a gap would hide the shape,
 * so most of those are dropped, but never one that the minimum spanning tree needs. The few that
 * remain are choke points.
 */
#include <worldseed/delaunay.h>

#include "core/heap.h"
#include "gen/small_galaxy/stages.h"
#include "gen/travel/atlas.h"

/* A lane longer than this is over a gap. Neighbours are usually about ten light years apart. */
static const double GAP_LY = 19;
/* The chance that such a lane is kept although it is not needed, up to a length. */
static const double SHORT_CUT_CHANCE = 0.22, LONGEST_SHORT_CUT_LY = 60;

/*
 * Evenly spaced stars would nearly all be joined in triangles. So most edges are tested with the
 * widest lens that keeps the graph connected, which leaves about three lanes to a star.
 */
static const double WIDE_LENS_BETA = 2, WIDE_LENS_CHANCE = 0.7;

typedef struct edge {
    int32_t from, to;
    bool kept;
} edge;

typedef struct edge_list {
    edge *items;
    int32_t count;
} edge_list;

/* A point on the lens's edge is outside it in spite of rounding, or a tie could cut a star off. */
static bool in_lens(ws_vec2 point, ws_vec2 from, ws_vec2 to, double beta)
{
    const double slack = 1e-9;
    ws_vec2 lane = ws_vec2_sub(to, from), a = ws_vec2_sub(point, from), b = ws_vec2_sub(to, point);
    return ws_vec2_dot(a, a) < (beta - slack) * ws_vec2_dot(a, lane) &&
           ws_vec2_dot(b, b) < (beta - slack) * ws_vec2_dot(b, lane);
}

static int32_t corner_after(const ws_delaunay *mesh, int32_t half_edge, int32_t steps)
{
    return mesh->corners[half_edge - half_edge % 3 + (half_edge + steps) % 3];
}

/* Only the two stars that face an edge are tested: others are seldom in its lens alone. */
static ws_status list_candidates(ws_arena *scratch, uint64_t seed, const ws_catalogue *catalogue,
                                 edge_list *out)
{
    ws_vec2 *points = ws_catalogue_positions(scratch, catalogue);
    *out = (edge_list){WS_NEW(scratch, edge, 3 * catalogue->star_count), 0};
    if (!points || !out->items)
        return WS_ERR_MEMORY;
    ws_delaunay mesh;
    ws_status status = ws_delaunay_make(scratch, points, catalogue->star_count, &mesh);
    if (status != WS_OK)
        return status;
    for (int32_t i = 0; i < 3 * mesh.triangle_count; i++) {
        int32_t from = mesh.corners[i], to = corner_after(&mesh, i, 1), twin = mesh.twins[i];
        if (twin > i)
            continue;
        double luck = ws_seed_unit(ws_seed_at(~seed, ws_mini(from, to), ws_maxi(from, to)));
        double beta = luck < WIDE_LENS_CHANCE ? WIDE_LENS_BETA : WS_LENS_BETA;
        if (!in_lens(points[corner_after(&mesh, i, 2)], points[from], points[to], beta) &&
            (twin < 0 ||
             !in_lens(points[corner_after(&mesh, twin, 2)], points[from], points[to], beta)))
            out->items[out->count++] = (edge){ws_mini(from, to), ws_maxi(from, to), false};
    }
    /* Stars in one line have no triangles. Only a picture far thinner than a step could do it. */
    return mesh.triangle_count > 0 ? WS_OK : WS_ERR_MEDIA;
}

static int32_t find_set(int32_t *parents, int32_t star)
{
    while (parents[star] != star)
        star = parents[star] = parents[parents[star]];
    return star;
}

/* Joins the ends' sets, and says whether they were apart. */
static bool join_sets(int32_t *parents, const edge *lane)
{
    int32_t from = find_set(parents, lane->from), to = find_set(parents, lane->to);
    parents[ws_maxi(from, to)] = ws_mini(from, to);
    return from != to;
}

/* Kruskal's algorithm, for which only the long edges need sorting. */
static ws_status choose_lanes(ws_arena *scratch, uint64_t seed, const ws_catalogue *catalogue,
                              edge_list edges)
{
    int32_t *parents = WS_NEW(scratch, int32_t, catalogue->star_count);
    if (!parents)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < catalogue->star_count; i++)
        parents[i] = i;
    ws_heap over_gaps = ws_heap_make(scratch, 64);
    for (int32_t i = 0; i < edges.count; i++) {
        edge *lane = &edges.items[i];
        double length_ly = ws_catalogue_distance(catalogue, lane->from, lane->to);
        lane->kept = length_ly <= GAP_LY;
        if (lane->kept)
            join_sets(parents, lane);
        else
            ws_heap_push(&over_gaps, length_ly, i);
    }
    while (over_gaps.count > 0) {
        ws_heap_entry next = ws_heap_pop(&over_gaps);
        edge *lane = &edges.items[next.item];
        double luck = ws_seed_unit(ws_seed_at(seed, lane->from, lane->to));
        lane->kept = join_sets(parents, lane) ||
                     (next.key <= LONGEST_SHORT_CUT_LY && luck < SHORT_CUT_CHANCE);
    }
    return ws_heap_status(&over_gaps);
}

/* Inserts a neighbour in order, so that the lists do not depend on the triangulation's order. */
static void add_neighbour(int32_t *neighbours, int32_t *next_free, int32_t end, int32_t neighbour)
{
    int32_t at = --*next_free;
    for (; at + 1 < end && neighbours[at + 1] < neighbour; at++)
        neighbours[at] = neighbours[at + 1];
    neighbours[at] = neighbour;
}

/* first_lane starts as zeros. */
static ws_status list_neighbours(ws_arena *scratch, edge_list edges, int32_t *first_lane,
                                 int32_t *neighbours, ws_catalogue *catalogue)
{
    int32_t *next_free = WS_NEW(scratch, int32_t, catalogue->star_count);
    if (!next_free)
        return WS_ERR_MEMORY;
    for (const edge *lane = edges.items; lane < edges.items + edges.count; lane++) {
        first_lane[lane->from + 1] += lane->kept;
        first_lane[lane->to + 1] += lane->kept;
    }
    for (int32_t i = 0; i < catalogue->star_count; i++)
        next_free[i] = first_lane[i + 1] += first_lane[i];
    for (const edge *lane = edges.items; lane < edges.items + edges.count; lane++) {
        if (!lane->kept)
            continue;
        add_neighbour(neighbours, &next_free[lane->from], first_lane[lane->from + 1], lane->to);
        add_neighbour(neighbours, &next_free[lane->to], first_lane[lane->to + 1], lane->from);
        catalogue->lane_count++;
        catalogue->longest_lane_ly = ws_max(catalogue->longest_lane_ly,
                                            ws_catalogue_distance(catalogue, lane->from, lane->to));
    }
    return WS_OK;
}

ws_status ws_catalogue_lay_lanes(ws_arena *arena, uint64_t seed, ws_catalogue *catalogue)
{
    /* A planar graph has fewer than three edges to a vertex. */
    int32_t *first_lane = WS_ZEROED(arena, int32_t, catalogue->star_count + 1);
    int32_t *neighbours = WS_NEW(arena, int32_t, 6 * catalogue->star_count);
    if (!first_lane || !neighbours)
        return WS_ERR_MEMORY;
    catalogue->first_lane = first_lane;
    catalogue->neighbours = neighbours;

    ws_arena_mark mark = ws_arena_save(arena);
    edge_list edges;
    ws_status status = list_candidates(arena, seed, catalogue, &edges);
    if (status == WS_OK)
        status = choose_lanes(arena, seed, catalogue, edges);
    if (status == WS_OK)
        status = list_neighbours(arena, edges, first_lane, neighbours, catalogue);
    ws_arena_release(arena, mark);
    return status;
}
