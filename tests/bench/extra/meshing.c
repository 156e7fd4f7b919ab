/* Meshing a patch of 257 by 257 heights, in hills, with normals and at the default error. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/measure.h"
#include "render/patch/heightfield.h"

enum {
    ROUNDS = 31,
    MEMORY = 256 << 20
};

static void require(ws_status status)
{
    if (status != WS_OK)
        abort();
}

int main(void)
{
    ws_arena arena = ws_arena_make(MEMORY);
    ws_planet_params params;
    ws_params_default(&ws_planet_schema, &params);
    params.seed = 42;
    ws_planet planet;
    require(ws_planet_generate(&arena, &params, &planet));
    double ratios[ROUNDS];
    for (int32_t i = 0; i < ROUNDS; i++) {
        ws_patch_params patch = {.latitude = -29.2,
                                 .longitude = 44.3,
                                 .x = (int32_t)(bench_fresh() % 100),
                                 .y = (int32_t)(bench_fresh() % 100),
                                 .size_m = 256,
                                 .samples = 257};
        ws_arena_mark mark = ws_arena_save(&arena);
        ws_patch_ground ground;
        ws_mesh_part part;
        require(ws_patch_sample(&arena, &planet, &patch, false, &ground));
        double start = bench_cpu_ms();
        require(ws_heightfield_mesh(&arena, &ground, WS_HEIGHTFIELD_ERROR_M, &part));
        ratios[i] = bench_cpu_ms() - start;
        ratios[i] /= bench_y_ms();
        ws_arena_release(&arena, mark);
    }
    printf("Meshing 257 x 257 heights\t%.3f\t<=\t0.4\tY\n", bench_median(ratios, ROUNDS));
    return 0;
}
