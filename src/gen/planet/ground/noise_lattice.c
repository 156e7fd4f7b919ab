#include "gen/planet/ground/noise_lattice.h"

#include <worldseed/seed.h>

#include "core/maths.h"

static bool share_a_factor(uint32_t a, uint32_t b)
{
    while (b > 0) {
        uint32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a > 1;
}

void ws_noise_lattices_make(uint64_t seed, double first_cells, ws_noise_lattice out[WS_LATTICES])
{
    const double golden = 0.618034;
    ws_rng rng = ws_rng_make(seed);
    double lean = ws_rng_unit(&rng);
    for (int32_t n = 0; n < WS_LATTICES; n++) {
        /* Each lies askew to the map and to the last, so that no direction stands out. */
        lean += golden - floor(lean + golden);
        int32_t scale = n >= WS_FIRST_FINE_LATTICE, repeats = scale ? WS_FINE_REPEATS : 1;
        double cells = first_cells * (1 << n) / repeats,
               angle = ws_lerp(0.1, WS_PI / 2 - 0.1, lean);
        uint32_t a = (uint32_t)ws_maxi(ws_nearest(cells * ws_cos(angle)), 1);
        uint32_t b = (uint32_t)ws_maxi(ws_nearest(cells * ws_sin(angle)), 1);
        while (share_a_factor(a, b))
            *(a < b ? &a : &b) += 1;
        double side = 1 / sqrt((double)a * a + (double)b * b);
        uint64_t bits = ws_rng_next(&rng);
        out[n] = (ws_noise_lattice){
            .a = a,
            .b = b,
            .shift = (uint32_t)(bits >> 32),
            .seed = (uint32_t)bits,
            .scale = scale,
            .cells = (float)(cells * repeats),
            .cosine = (float)(a * side),
            .sine = (float)(b * side),
            .turns_to_cell = (float)(side / repeats),
        };
    }
}
