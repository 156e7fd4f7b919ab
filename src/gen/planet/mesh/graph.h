/*
 * The sphere's triangulation while it is built: each site with its neighbours in anticlockwise
 * order. It is less than half the size of the cells that it becomes, and is laid out for vector
 * loads.
 */
#ifndef WS_GEN_PLANET_MESH_GRAPH_H
#define WS_GEN_PLANET_MESH_GRAPH_H

#include "core/kernel.h"
#include "gen/planet/sphere.h"

enum {
    /* Kernels work on whole batches, so this many sites with no neighbours follow the last. */
    WS_SPHERE_BATCH = 32
};

/* The index lets a kernel see which site a lane has loaded. A float holds any index exactly. */
typedef struct ws_sphere_site {
    ws_planet_site place;
    float index;
} ws_sphere_site;

/*
 * Each neighbour's index less the site's own. Sites are numbered ring by ring, so neighbours are at
 * most a few thousand apart. Unused slots hold 0, and there are enough of them to insert or remove
 * a neighbour with a copy of fixed size.
 */
typedef struct ws_sphere_links {
    int16_t offsets[2 * WS_PLANET_MAX_NEIGHBOURS];
} ws_sphere_links;

typedef struct ws_sphere_graph {
    int32_t count;
    ws_sphere_site *sites;
    ws_sphere_links *links;
    uint8_t *degrees; /* How many neighbours each site has. */
} ws_sphere_graph;

/* Places the sites on rings of latitude and joins them. The links must start as zeros. */
bool ws_sphere_graph_lay_rings(ws_arena *arena, const ws_sphere_graph *graph, ws_rng *rng);

/* Moves the size sites from first, all at once, towards the middle of their neighbours. */
WS_KERNEL_DECLARE(void, ws_sphere_graph_relax,
                  (const ws_sphere_graph *graph, int32_t first, int32_t size));

/*
 * A quick test of every site, in floats, with a margin for their rounding. A site is cleared only
 * if its triangles surely face outwards and its edges to later sites are surely Delaunay's.
 */
WS_KERNEL_DECLARE(void, ws_sphere_graph_screen, (const ws_sphere_graph *graph, bool *suspect));

/* Twice the area of each site's Voronoi cell, whose corners are those of ws_planet_corners. */
WS_KERNEL_DECLARE(void, ws_sphere_graph_areas, (const ws_sphere_graph *graph, float *areas));

#endif
