#include "render/galaxy/clouds.h"

#include <string.h>

#include <worldseed/noise.h>
#include <worldseed/seed.h>

static const double LARGEST_CLOUD_LY = 4096;

/* Sizes of noise cells, in pixels. */
static const double GRAIN_CELL = 8.3, LEAST_BROAD_CELL = 11.3;
static const double STRONGEST_CELL = 200, WIDEST_CELL = 3000;

/* An octave is sampled half as often from each of these sizes up. */
static const double COARSE_CELL = 60, COARSER_CELL = 240;

/* The domain warp of each kind, which draws its clouds out into wisps. */
static const float WARP[WS_CLOUD_KINDS] = {[WS_CLOUD_DUST] = 0.7F, [WS_CLOUD_GAS] = 1.3F};

/* Octaves near the size of a tile are the strongest, whatever the zoom. */
static float octave_weight(double cell_pixels)
{
    const double finer_power = 0.7, broader_power = -0.4;
    double size = cell_pixels / STRONGEST_CELL;
    return (float)ws_pow(size, size < 1 ? finer_power : broader_power);
}

static double octave_cell(const ws_galaxy_rect *block, int32_t octave)
{
    return LARGEST_CLOUD_LY / block->ly_per_pixel / (1 << octave);
}

static void add_octave(ws_clouds *clouds, ws_cloud_kind kind, uint64_t seed, double cell)
{
    const ws_galaxy_rect *block = &clouds->block;
    double seen = cell / block->pixel_ratio;
    if (seen > WIDEST_CELL || (kind == WS_CLOUD_HUE && seen < STRONGEST_CELL))
        return;
    int32_t doublings = (cell > COARSE_CELL) + (cell > COARSER_CELL);
    int32_t step = WS_CLOUD_STEP << doublings;
    ws_noise_window window = {.x = block->x / step,
                              .y = block->y / step,
                              .width = block->width / step + 1,
                              .height = block->height / step + 1,
                              .cell_size = cell / step};
    ws_fractal noise = ws_fractal_make(seed, 1);
    noise.warp = WARP[kind];
    float samples[WS_CLOUD_SAMPLES];
    ws_noise_grid(&noise, &window, samples);
    memset(&samples[(ptrdiff_t)window.width * window.height], 0, WS_CLOUD_SLACK * sizeof(float));
    WS_KERNEL_PICK(ws_clouds_add_octave)(clouds, kind, samples, doublings, octave_weight(seen));
}

void ws_clouds_generate(ws_clouds *clouds, uint64_t seed, const ws_galaxy_rect *block)
{
    clouds->block = *block;
    clouds->columns = block->width / WS_CLOUD_STEP + 1;
    memset(clouds->broad, 0, sizeof clouds->broad);
    int32_t octave = 0;
    for (; octave_cell(block, octave) > LEAST_BROAD_CELL; octave++)
        for (int32_t kind = 0; kind < WS_CLOUD_KINDS; kind++)
            add_octave(clouds, kind, ws_seed_at(seed, kind, octave), octave_cell(block, octave));
    clouds->grain_seed = ws_seed_at(seed, WS_CLOUD_KINDS, octave);
    clouds->grain_weight = octave_weight(GRAIN_CELL / block->pixel_ratio);
}
