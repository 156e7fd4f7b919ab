/*
 * Noise in two and three dimensions. Values lie in [-1, 1], with the same bits on every machine.
 * Distances are in cells: one cell of the first octave is about one hill or one Worley region.
 */
#ifndef WORLDSEED_NOISE_H
#define WORLDSEED_NOISE_H

#include <stdbool.h>
#include <stdint.h>

#include <worldseed/arena.h>
#include <worldseed/status.h>

WS_BEGIN_API

enum {
    WS_NOISE_MAX_OCTAVES = 16
};

typedef enum ws_noise_base {
    WS_NOISE_PERLIN,
    WS_NOISE_SIMPLEX,
    WS_NOISE_VALUE,
    WS_NOISE_WORLEY,
    /* The colours have one grain to a cell, and read no member of ws_fractal but seed and warp. */
    WS_NOISE_WHITE,
    WS_NOISE_PINK,
    WS_NOISE_BROWN,
    WS_NOISE_BLUE
} ws_noise_base;

/* How octaves are added. */
typedef enum ws_fractal_mode {
    WS_FRACTAL_FBM,
    WS_FRACTAL_RIDGED, /* Sharp crests, with the detail gathered on them. */
    WS_FRACTAL_BILLOW  /* Round tops and sharp creases. */
} ws_fractal_mode;

typedef enum ws_worley_feature {
    WS_WORLEY_F1,          /* The distance to the nearest site. */
    WS_WORLEY_F2,          /* The distance to the second nearest. */
    WS_WORLEY_F2_MINUS_F1, /* -1 on the borders between regions. */
    WS_WORLEY_CELL         /* One random value for each region. */
} ws_worley_feature;

typedef enum ws_metric {
    WS_METRIC_EUCLIDEAN,
    WS_METRIC_MANHATTAN,
    WS_METRIC_CHEBYSHEV
} ws_metric;

/* A field. Start from ws_fractal_make, then set what should differ. */
typedef struct ws_fractal {
    uint64_t seed;
    int32_t octaves;  /* 1 to 16. Those over 32,768 times as fine as the first are left out. */
    float gain;       /* Each octave's amplitude over the last one's, 0 to 1. */
    float lacunarity; /* Each octave's frequency over the last one's, 1 to 4. */
    float warp;       /* The most that a second field pushes each sample aside, 0 to 8 cells. */
    ws_noise_base base;
    ws_fractal_mode mode;
    ws_worley_feature feature;
    ws_metric metric;
} ws_fractal;

/* Perlin fBm with a gain of one half and a lacunarity of two. */
ws_fractal ws_fractal_make(uint64_t seed, int32_t octaves);

/* Samples at count points. Floats lose detail beyond a few thousand cells; windows never do. */
void ws_noise_points2(const ws_fractal *fractal, const float *x, const float *y, int32_t count,
                      float *out);
void ws_noise_points3(const ws_fractal *fractal, const float *x, const float *y, const float *z,
                      int32_t count, float *out);

/* One sample, with the bits that the calls above give. Those cost a tenth as much for each. */
float ws_noise_at2(const ws_fractal *fractal, float x, float y);
float ws_noise_at3(const ws_fractal *fractal, float x, float y, float z);

/* A rectangle of an endless grid of samples. Sample i lies at i / cell_size cells. */
typedef struct ws_noise_window {
    int64_t x, y, z; /* The first sample. */
    int32_t width, height;
    double cell_size;  /* Samples to a cell, from 1/16 to 2^20. */
    bool solid;        /* Slice the 3D field at z, rather than sample the 2D one. */
    int32_t repeat[3]; /* The period along x, y and z in samples; 0 for none. */
    /* A warp of the caller's own, in place of the fractal's: how far to move each sample along x
     * and y, in samples, row by row. NULL for none. Moves must be under 16,384 cells. */
    const float *push_x, *push_y;
} ws_noise_window;

/* Fills out row by row, several times faster than points. Windows join exactly. */
void ws_noise_grid(const ws_fractal *fractal, const ws_noise_window *window, float *out);

/*
 * As ws_noise_grid, by midpoint displacement. cell_size must be a power of two from 1 to 2^20 that
 * divides each repeat. gain is each level's displacement over the last one's: 0.5 is usual.
 */
ws_status ws_diamond_square(ws_arena *scratch, uint64_t seed, float gain,
                            const ws_noise_window *window, float *out);

/* Where a point lies among the sites of a Worley field's first octave. */
typedef struct ws_worley {
    float f1, f2; /* The distances to the nearest two sites, in cells. */
    uint32_t id;  /* Random bits that name the nearest. */
} ws_worley;

void ws_worley_points2(uint64_t seed, ws_metric metric, const float *x, const float *y,
                       int32_t count, ws_worley *out);
void ws_worley_points3(uint64_t seed, ws_metric metric, const float *x, const float *y,
                       const float *z, int32_t count, ws_worley *out);

WS_END_API

#endif
