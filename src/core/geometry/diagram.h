/*
 * A Voronoi diagram from which cells are read one at a time. Four far points around the box close
 * every cell, so sites on one line, or a single site, are no special case.
 */
#ifndef WS_CORE_GEOMETRY_DIAGRAM_H
#define WS_CORE_GEOMETRY_DIAGRAM_H

#include "core/geometry/triangulation.h"

enum {
    WS_FAR_POINTS = 4
};

/* A corner of a cell. */
typedef struct ws_cell_corner {
    ws_vec2 place;
    int32_t beyond; /* The point across the side that starts here; below WS_FAR_POINTS for none. */
} ws_cell_corner;

typedef struct ws_voronoi_diagram {
    ws_vec2 size;
    int32_t count;
    ws_vec2 *points; /* The far points, then the sites in the order of insertion. */
    int32_t *order;  /* Point WS_FAR_POINTS + i is the caller's site order[i]. */
    ws_triangulation mesh;
    ws_vec2 *centres; /* Of each triangle's circle. */
    int32_t *leaving; /* A half-edge from each point; -1 for a duplicate. */
    ws_cell_corner *rings[2];
} ws_voronoi_diagram;

static inline bool ws_box_holds(ws_vec2 size, ws_vec2 point)
{
    return (point.x >= 0) & (point.y >= 0) & (point.x <= size.x) & (point.y <= size.y);
}

/* Copies the sites in. WS_ERR_PARAM if one is outside the box. */
ws_status ws_voronoi_diagram_alloc(ws_arena *arena, const ws_vec2 *sites, int32_t count,
                                   ws_vec2 size, ws_voronoi_diagram *out);

/* Call it again after moving points. */
void ws_voronoi_diagram_build(ws_voronoi_diagram *diagram);

/* A point's cell within the box, good until the next call. Sides may have no length. */
int32_t ws_voronoi_diagram_cell(const ws_voronoi_diagram *diagram, int32_t point,
                                const ws_cell_corner **out);

#endif
