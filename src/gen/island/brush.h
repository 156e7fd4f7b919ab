/* The shapes that props are drawn with, clipped to the box of voxels being painted. */
#ifndef WS_GEN_ISLAND_BRUSH_H
#define WS_GEN_ISLAND_BRUSH_H

#include "gen/island/plan.h"

/* Places are from the prop's first voxel. What is drawn never depends on the box being painted. */
typedef struct ws_island_brush {
    ws_voxels *voxels;
    const ws_island_prop *prop;
    int32_t at[3]; /* That voxel within the box. */
    ws_rng rng;
} ws_island_brush;

/* Ore veins replace only rock, and other props replace only air. */
void ws_brush_voxel(const ws_island_brush *b, int32_t x, int32_t y, int32_t z, int32_t paint);

/* The palette index of a slot, in the prop's climate. */
int32_t ws_brush_paint(const ws_island_brush *b, int32_t slot);

/* A squarish disc, so that small ones keep broad flat sides. */
void ws_brush_disc(const ws_island_brush *b, int32_t x, int32_t y, int32_t z, double radius,
                   int32_t paint);

/* An ellipsoid. With shades, it has three colours from bottom to top. */
void ws_brush_blob(const ws_island_brush *b, ws_vec3 centre, double radius, double height,
                   bool shades);

/* Steps along one axis at a time, so that its voxels share faces. */
void ws_brush_line(const ws_island_brush *b, ws_vec3 from, ws_vec3 to, int32_t paint);

/* It reaches below the first voxel, to meet sloping ground. */
void ws_brush_trunk(const ws_island_brush *b, double height, int32_t width, int32_t paint);

#endif
