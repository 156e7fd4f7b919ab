/*
 * Noise lattices: square cells laid at an angle over the Mercator plane, so that they join up at
 * the date line. That projection keeps shapes, so the cells are square on the ground too, and they
 * shrink towards the poles. A pattern is a stack of lattices, each as strong as suits the true size
 * of its cells at that latitude.
 *
 * Places are whole numbers, which are as sharp at the closest zoom as at the farthest. The
 * arithmetic holds for up to 2^20 cells round the world, so the finest lattices are laid over
 * coordinates 64 times as large, and repeat 64 times round the world.
 */
#ifndef WS_GEN_PLANET_GROUND_NOISE_LATTICE_H
#define WS_GEN_PLANET_GROUND_NOISE_LATTICE_H

#include <stdbool.h>
#include <stdint.h>

#define WS_LOG2_E 1.4426950408889634

enum {
    WS_LATTICES = 24,           /* In a stack. Each has twice the cells of the last. */
    WS_FIRST_FINE_LATTICE = 18, /* The first that repeats. */
    WS_FINE_REPEATS = 64,
    WS_LATTICE_SCALES = 2 /* Scale 0 is for the coarse lattices and 1 for the fine. */
};

/* The coordinates' units in one turn round the world. */
static inline double ws_lattice_units(int scale)
{
    return scale ? 0x1p32 * WS_FINE_REPEATS : 0x1p32;
}

typedef struct ws_noise_lattice {
    /* One repeat to the east crosses a cells along u and b along v. They have no common factor. */
    uint32_t a, b;
    uint32_t shift, seed;
    int32_t scale;
    float cells;         /* Round the world, as asked for. */
    float cosine, sine;  /* a and b, scaled to a length of 1. */
    float turns_to_cell; /* The true side of a cell. */
} ws_noise_lattice;

/* Lattice n has first_cells * 2^n cells round the world. */
void ws_noise_lattices_make(uint64_t seed, double first_cells, ws_noise_lattice out[WS_LATTICES]);

#endif
