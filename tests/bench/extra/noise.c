/* Samples a second, as multiples of stb_perlin's. */
#include <stdio.h>

#include <worldseed/noise.h>
#include <worldseed/seed.h>

#include "bench/measure.h"

enum {
    SIDE = 256,
    AREA = SIDE * SIDE,
    ROUNDS = 21,
    REPEATS = 8
};

static float x[AREA], y[AREA], z[AREA], out[AREA];

static void fill_grid(const ws_fractal *fractal, double cell_size)
{
    int64_t corner = (int64_t)(bench_fresh() >> 34);
    ws_noise_grid(fractal, &(ws_noise_window){corner, -corner, 0, SIDE, SIDE, cell_size}, out);
}

static void grid_fbm(void)
{
    ws_fractal fractal = ws_fractal_make(bench_fresh(), 5);
    fill_grid(&fractal, 64);
}

static void grid_worley(void)
{
    ws_fractal fractal = ws_fractal_make(bench_fresh(), 1);
    fractal.base = WS_NOISE_WORLEY;
    fill_grid(&fractal, 32);
}

static void solid_fbm(void)
{
    ws_fractal fractal = ws_fractal_make(bench_fresh(), 5);
    ws_noise_points3(&fractal, x, y, z, AREA, out);
}

static void report(const char *name, void (*work)(void), int target)
{
    double ratios[ROUNDS];
    for (int32_t round = 0; round < ROUNDS; round++) {
        double yardstick = bench_y_ms(), start = bench_cpu_ms();
        for (int32_t i = 0; i < REPEATS; i++)
            work();
        ratios[round] = yardstick * REPEATS / (bench_cpu_ms() - start);
    }
    printf("%s\t%.1f\t>=\t%d\tx stb_perlin\n", name, bench_median(ratios, ROUNDS), target);
}

int main(void)
{
    ws_rng rng = ws_rng_make(bench_fresh());
    for (int32_t i = 0; i < AREA; i++) {
        x[i] = (float)ws_rng_range(&rng, -100, 100);
        y[i] = (float)ws_rng_range(&rng, -100, 100);
        z[i] = (float)ws_rng_range(&rng, -100, 100);
    }
    report("grid fBm, 2D, 5 octaves", grid_fbm, 85);
    report("grid Worley, 2D", grid_worley, 95);
    report("3D fBm at arbitrary points", solid_fbm, 15);
    return 0;
}
