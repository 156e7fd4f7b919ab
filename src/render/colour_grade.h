/* Colour grading: recolouring finished pictures and textures with a content pack's palette. */
#ifndef WS_RENDER_COLOUR_GRADE_H
#define WS_RENDER_COLOUR_GRADE_H

#include <worldseed/voxels.h>

typedef enum ws_grade_mode {
    WS_GRADE_GRADIENT, /* A gradient map: brightness picks a place along the colours. */
    WS_GRADE_NEAREST   /* Each pixel becomes the nearest of the colours. */
} ws_grade_mode;

typedef struct ws_colour_grade {
    const char *subject;   /* The first segment of the paths that it applies to, or "default". */
    int32_t mode;          /* A ws_grade_mode. */
    double strength;       /* From 0, no change, to 1. */
    const uint32_t *table; /* 0xRRGGBB, by brightness or by the top five bits of each channel. */
} ws_colour_grade;

/* Fills in the table from 2 to 256 colours, each 0xRRGGBB. The mode must be set. */
ws_status ws_colour_grade_build(ws_arena *arena, const uint32_t *colours, int32_t count,
                                ws_colour_grade *grade);

/* Each replaces what it is given with a graded copy. Alpha, grey pictures and lights are kept. */
ws_status ws_colour_grade_raster(ws_arena *arena, const ws_colour_grade *grade, ws_raster *raster);
ws_status ws_colour_grade_mesh(ws_arena *arena, const ws_colour_grade *grade, ws_mesh *mesh);
ws_status ws_colour_grade_voxels(ws_arena *arena, const ws_colour_grade *grade,
                                 const ws_voxels **voxels);

/* The squared distance between two 0xRRGGBB colours, weighted roughly as the eye weighs them. */
int32_t ws_colour_distance(uint32_t a, uint32_t b);

#endif
