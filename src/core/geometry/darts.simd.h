/*
 * Dart throwing on a grid whose cells hold one point at most. In a round, every empty cell throws
 * at once and the better of two close darts stays, so a cell depends only on those near it.
 */
#ifndef WS_CORE_GEOMETRY_DARTS_SIMD_H
#define WS_CORE_GEOMETRY_DARTS_SIMD_H

#include <stdint.h>

#include "core/kernel.h"

enum {
    WS_DART_SIGHT = 2,    /* How many cells away a point may be too close. */
    WS_DART_EMPTY = 1000, /* The x of a cell with no point. */
};

/* Each plane has WS_DART_SIGHT empty cells on every side, and room for a vector past each row. */
typedef struct ws_dart_board {
    int64_t left, top; /* The place of cell (0, 0) on the endless plane. */
    int32_t columns, rows, stride;
    float spacing;                  /* In cells, from the root of 2 to 2. */
    float width, height;            /* Darts beyond these miss, in cells. */
    float *x, *y;                   /* Each point, from its own cell's corner. */
    float *dart_x, *dart_y, *ranks; /* This round's darts. */
} ws_dart_board;

/* Returns how many points it added. */
WS_KERNEL_DECLARE(int32_t, ws_darts_throw, (const ws_dart_board *board, uint64_t seed));

#endif
