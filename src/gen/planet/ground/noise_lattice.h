/*
 * A lattice: square cells laid at an angle over the Mercator plane, so that it joins itself at the
 * date line. That plane keeps shapes, so cells are square on the ground too, and they shrink
 * towards the poles. A pattern is a stack of lattices, each as strong as suits its true size at
 * that latitude.
 *
 * Places in a lattice are whole numbers, which are as sharp at the closest zoom as at the farthest.
 */
#ifndef WS_GEN_PLANET_GROUND_NOISE_LATTICE_H
#define WS_GEN_PLANET_GROUND_NOISE_LATTICE_H

#include <stdbool.h>
#include <stdint.h>

#define WS_LOG2_E 1.4426950408889634 /* 1 over the logarithm of 2. */

enum {
    WS_LATTICES = 18 /* In a stack. Each has twice the cells of the last, and at most 2^20. */
};

typedef struct ws_noise_lattice {
    /* One turn east crosses a cells along u and b along v. They have no common factor. */
    uint32_t a, b;
    uint32_t shift, seed;
    float cells;         /* Round the world, as asked for. */
    float cosine, sine;  /* a and b, scaled to a length of 1. */
    float turns_to_cell; /* The true side of a cell. */
} ws_noise_lattice;

/* Net n has first_cells * 2^n cells round the world. */
void ws_noise_lattices_make(uint64_t seed, double first_cells, ws_noise_lattice out[WS_LATTICES]);

#endif
