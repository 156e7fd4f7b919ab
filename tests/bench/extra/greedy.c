/* Greedy meshing of fresh islands of 128: from the cells to vertices, triangles and a palette. */
#include <stdio.h>

#include <worldseed/island.h>

#include "api/call.h"
#include "bench/measure.h"

enum {
    ISLANDS = 41
};

/* Below zero if memory ran out. */
static double mesh_ms(ws_arena *arena)
{
    ws_island_params params = {.seed = bench_fresh(), .size = 128, .climate = WS_AUTO};
    ws_island island;
    ws_mesh mesh;
    if (ws_island_generate(arena, &params, &island) != WS_OK)
        return -1;
    const ws_voxels *voxels = ws_island_voxels(arena, &island, NULL);
    double start = bench_cpu_ms();
    if (!voxels || ws_voxels_mesh(arena, voxels, &(ws_voxel_mesh_params){0}, &mesh) != WS_OK)
        return -1;
    return bench_cpu_ms() - start;
}

int main(void)
{
    bench_host();
    ws_arena arena = ws_arena_make(WS_ARENA_CAP);
    double ratios[ISLANDS];
    for (int32_t i = 0; i < ISLANDS; i++) {
        double yardstick = bench_y_ms();
        ratios[i] = mesh_ms(&arena) / yardstick;
        ws_arena_reset(&arena);
        if (ratios[i] < 0)
            return 1;
    }
    ws_arena_free(&arena);
    printf("Greedy meshing of an island of 128\t%.3f\t<=\t0.17\tY\n",
           bench_median(ratios, ISLANDS));
    return 0;
}
