/*
 * Delaunay triangulations, Voronoi diagrams and Lloyd relaxation. Every decision is exact, so
 * duplicate, collinear and cocircular points work. Each coordinate must be 0, or between 1e-30 and
 * 1e30 in size. Turning from the x axis towards the y axis counts as anticlockwise.
 */
#ifndef WORLDSEED_DELAUNAY_H
#define WORLDSEED_DELAUNAY_H

#include <worldseed/raster.h>
#include <worldseed/vector.h>

WS_BEGIN_API

enum {
    WS_DELAUNAY_MAX_POINTS = 1 << 24
};

/* Half-edge e runs from corners[e] to the next corner of triangle e / 3. */
typedef struct ws_delaunay {
    int32_t triangle_count; /* 0 if the points lie on one line. */
    int32_t *corners;       /* Three points to a triangle, anticlockwise. */
    int32_t *twins;         /* The half-edge that runs the other way; -1 on the hull. */
    int32_t hull_count;
    int32_t *hull; /* The points of the convex hull, anticlockwise. */
} ws_delaunay;

/* Of equal points, only the first is used. */
ws_status ws_delaunay_make(ws_arena *arena, const ws_vec2 *points, int32_t count, ws_delaunay *out);

typedef struct ws_voronoi_cell {
    ws_vec2 site;
    const ws_vec2 *polygon;    /* Anticlockwise; empty if an earlier site is in the same place. */
    const int32_t *neighbours; /* The cells that share a side with it, in order around it. */
    int32_t corner_count, neighbour_count;
} ws_voronoi_cell;

/* One cell for each site, clipped to the box from (0, 0) to size, in which every site must lie. */
ws_status ws_voronoi_make(ws_arena *arena, const ws_vec2 *sites, int32_t count, ws_vec2 size,
                          ws_voronoi_cell **out);

/* For diagrams whose sites were rounded, or whose corners will be. Zero turns either rule off. */
typedef struct ws_voronoi_rounding {
    int32_t decimals; /* Up to 9. A side is dropped if its ends are the same to this many places. */
    double weld_distance; /* Corners this near become one. Keep it far below a cell's width. */
} ws_voronoi_rounding;

/* The same, without sides too short to survive rounding. Cells that lose one are not neighbours. */
ws_status ws_voronoi_make_rounded(ws_arena *arena, const ws_vec2 *sites, int32_t count,
                                  ws_vec2 size, ws_voronoi_rounding rounding,
                                  ws_voronoi_cell **out);

/*
 * Moves each site to the centroid of its cell, steps times. If density is not NULL, it is stretched
 * over the box, and the sites settle about as thickly as it is bright.
 */
ws_status ws_lloyd_relax(ws_arena *scratch, ws_vec2 *sites, int32_t count, ws_vec2 size,
                         const ws_picture *density, int32_t steps);

WS_END_API

#endif
