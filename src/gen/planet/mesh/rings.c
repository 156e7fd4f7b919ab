/*
 * The regular triangulation that the mesh starts from. Sites lie on rings of latitude, which gives
 * exactly the number asked for and keeps neighbours near each other in memory. A strip of triangles
 * joins each ring to the next.
 */
#include <string.h>

#include "core/assert.h"
#include "gen/planet/mesh/graph.h"

/* The height of an equilateral triangle, in sides. */
static const double ROW_HEIGHT = 0.8660254;
/* Each ring is turned by up to this share of a step, so that no meridian is a seam. */
static const double MAX_RING_OFFSET = 0.9;

typedef struct ring {
    int32_t first, count;
    double offset; /* Of its first site from longitude 0, in steps. */
} ring;

/*
 * A strip is made by stepping east along both its rings. For each site, these hold how many steps
 * had been taken along the ring above, and the ring below, when the strip came to it. A ring's
 * first site is the last to be reached.
 */
typedef struct arrivals {
    int16_t *above, *below;
} arrivals;

/* A pole is a ring of one site, with no steps. */
static int32_t steps_around(ring r)
{
    return r.count > 1 ? r.count : 0;
}

/* step may be up to one turn outside the ring. */
static int32_t ring_site(ring r, int32_t step)
{
    return r.first + (step < 0 ? step + r.count : step < r.count ? step : step - r.count);
}

static void place_site(const ws_sphere_graph *graph, int32_t site, ws_vec3 place)
{
    graph->sites[site] = (ws_sphere_site){ws_site_from(place), (float)site};
}

static void place_ring(const ws_sphere_graph *graph, ring r, double latitude)
{
    double step = WS_TAU / r.count, cosine = ws_cos(step), sine = ws_sin(step);
    ws_vec3 p = ws_sphere_point(latitude, r.offset * step);
    for (int32_t i = 0; i < r.count; i++) {
        place_site(graph, r.first + i, p);
        p = (ws_vec3){p.x * cosine - p.y * sine, p.x * sine + p.y * cosine, p.z};
    }
}

/* Each triangle takes a step along whichever ring lags behind. */
static void walk_strip(arrivals arrived, ring north, ring south)
{
    int32_t north_steps = steps_around(north), south_steps = steps_around(south);
    for (int32_t i = 0, j = 0; i < north_steps || j < south_steps;) {
        bool north_lags =
            (i + north.offset + 0.5) * south.count < (j + south.offset + 0.5) * north.count;
        if (j == south_steps || (i < north_steps && north_lags))
            arrived.below[ring_site(north, ++i)] = (int16_t)j;
        else
            arrived.above[ring_site(south, ++j)] = (int16_t)i;
    }
}

static void start_links_at(const ws_sphere_graph *graph, int32_t site, int32_t neighbour)
{
    int16_t *offsets = graph->links[site].offsets;
    while (site + offsets[0] != neighbour) {
        int16_t first = offsets[0];
        memmove(offsets, offsets + 1, graph->degrees[site] * sizeof *offsets);
        offsets[graph->degrees[site] - 1] = first;
    }
}

/* Neighbours go north-west, west, along the ring below, east, and back along the ring above. */
static void link_ring(const ws_sphere_graph *graph, arrivals arrived, ring above, ring r,
                      ring below)
{
    int32_t north_west = arrived.above[r.first] - steps_around(above);
    int32_t south_west = arrived.below[r.first] - steps_around(below);
    for (int32_t i = 0; i < r.count; i++) {
        int32_t site = r.first + i, east = ring_site(r, i + 1), degree = 0;
        int32_t north_east = arrived.above[east], south_east = arrived.below[east];
        int16_t *offsets = graph->links[site].offsets;
        offsets[degree++] = (int16_t)(ring_site(above, north_west) - site);
        offsets[degree++] = (int16_t)(ring_site(r, i - 1) - site);
        for (int32_t step = south_west; step <= south_east; step++)
            offsets[degree++] = (int16_t)(ring_site(below, step) - site);
        offsets[degree++] = (int16_t)(east - site);
        for (int32_t step = north_east; step > north_west; step--)
            offsets[degree++] = (int16_t)(ring_site(above, step) - site);
        WS_ASSERT(degree <= WS_PLANET_MAX_NEIGHBOURS);
        graph->degrees[site] = (uint8_t)degree;
        north_west = north_east;
        south_west = south_east;
    }
    /* The first site's list starts at the far corner of the first triangle above it. */
    start_links_at(graph, r.first, arrived.above[r.first + 1] > 0 ? above.first + 1 : r.first + 1);
}

/* Its neighbours are the whole of the nearest ring, eastwards if direction is 1. */
static void link_pole(const ws_sphere_graph *graph, int32_t pole, ring nearest, int32_t first_step,
                      int32_t direction)
{
    WS_ASSERT(nearest.count <= WS_PLANET_MAX_NEIGHBOURS);
    for (int32_t i = 0; i < nearest.count; i++)
        graph->links[pole].offsets[i] =
            (int16_t)(ring_site(nearest, first_step + i * direction) - pole);
    graph->degrees[pole] = (uint8_t)nearest.count;
}

bool ws_sphere_graph_lay_rings(ws_arena *arena, const ws_sphere_graph *graph, ws_rng *rng)
{
    int32_t count = graph->count;
    arrivals arrived = {WS_NEW(arena, int16_t, count), WS_NEW(arena, int16_t, count)};
    if (!arrived.above || !arrived.below)
        return false;
    int32_t gaps = (int32_t)(WS_PI / (ROW_HEIGHT * ws_cell_spacing(count)) + 0.5);
    double gap = WS_PI / gaps, cap = ws_cos(gap / 2);
    const ring north_pole = {.first = 0, .count = 1}, south_pole = {.first = count - 1, .count = 1};
    place_site(graph, north_pole.first, (ws_vec3){0, 0, 1});
    place_site(graph, south_pole.first, (ws_vec3){0, 0, -1});

    /* A ring is linked once the strip below it is known. */
    ring above = north_pole, r = north_pole;
    for (int32_t row = 1; row <= gaps; row++) {
        ring below = south_pole;
        if (row < gaps) {
            double covered = (cap - ws_cos((row + 0.5) * gap)) / (2 * cap);
            below.first = r.first + r.count;
            below.count = 1 + (int32_t)((count - 2) * covered + 0.5) - below.first;
            below.offset = ws_rng_range(rng, 0, MAX_RING_OFFSET);
            place_ring(graph, below, WS_PI / 2 - row * gap);
        }
        walk_strip(arrived, r, below);
        if (row == 1)
            link_pole(graph, north_pole.first, below, 0, 1);
        else
            link_ring(graph, arrived, above, r, below);
        above = r;
        r = below;
    }
    link_pole(graph, south_pole.first, above, 1, -1);
    return true;
}
