/* The noise that the glow is made of. */
#include "render/galaxy/glow.h"

#include <string.h>

#include <worldseed/noise.h>
#include <worldseed/seed.h>

static const double LARGEST_CLOUD_LY = 4096;

/* Sizes of noise cells, in pixels. Broad octaves lie between the first and the last. */
static const double FINE_CELL = 11.3, STRONGEST_CELL = 181, WIDEST_CELL = 3000;
static const float FINE_GAIN = 0.66F;

static double octave_weight(double cell_pixels)
{
    double size = cell_pixels / STRONGEST_CELL;
    return size < 1 ? ws_pow(size, 0.6) : ws_pow(size, -0.55);
}

static uint64_t octave_seed(const ws_glow *glow, ws_cloud_kind kind, int32_t octave)
{
    return ws_seed_at(glow->galaxy->form.seed, kind, octave);
}

static double octave_cell(const ws_patch *block, int32_t octave)
{
    return LARGEST_CLOUD_LY / block->ly_per_pixel / (1 << octave);
}

static int32_t first_fine_octave(const ws_patch *block)
{
    int32_t octave = 0;
    while (octave_cell(block, octave) > FINE_CELL)
        octave++;
    return octave;
}

static void sum_broad_octaves(ws_glow *glow, ws_cloud_kind kind)
{
    const ws_patch *block = &glow->block;
    ws_noise_window window = {.x = block->x / WS_CLOUD_STEP,
                              .y = block->y / WS_CLOUD_STEP,
                              .width = glow->columns,
                              .height = block->height / WS_CLOUD_STEP + 1};
    int32_t count = window.width * window.height, end = first_fine_octave(block);
    float samples[WS_CLOUD_SAMPLES];
    memset(glow->broad[kind], 0, (size_t)count * sizeof(float));
    for (int32_t octave = 0; octave < end; octave++) {
        double cell = octave_cell(block, octave), seen = cell / block->pixel_ratio;
        if (seen > WIDEST_CELL)
            continue;
        ws_fractal noise = ws_fractal_make(octave_seed(glow, kind, octave), 1);
        noise.warp = kind == WS_CLOUD_HUE ? 0 : 0.7F;
        window.cell_size = cell / WS_CLOUD_STEP;
        ws_noise_grid(&noise, &window, samples);
        WS_KERNEL_PICK(ws_glow_add_octave)
        (glow->broad[kind], samples, (float)octave_weight(seen), count);
    }
}

void ws_glow_start(ws_glow *glow, const ws_galaxy *galaxy, const ws_patch *block)
{
    /* The thinnest dust lanes need a sample this often. */
    const double finest_ly = 256;
    double zoom = ws_patch_zoom(block);
    glow->galaxy = galaxy;
    glow->block = *block;
    glow->look = (ws_glow_look){.starlight = (float)ws_lerp(1, 0.07, ws_smoothstep(1, 11, zoom)),
                                .closeness = (float)ws_smoothstep(3, 9, zoom),
                                .contrast = (float)ws_lerp(2.2, 1, ws_smoothstep(0, 5, zoom))};
    glow->step = block->ly_per_pixel * 4 < finest_ly    ? 4
                 : block->ly_per_pixel * 2 <= finest_ly ? 2
                                                        : 1;
    for (int32_t x = 0; x <= block->width; x += glow->step)
        glow->places[x / glow->step] =
            ws_field_place(((double)(block->x + x) + 0.5) * block->ly_per_pixel);
    glow->columns = (block->width / WS_CLOUD_STEP + WS_MAX_LANES) / WS_MAX_LANES * WS_MAX_LANES;
    for (int32_t kind = 0; kind < WS_CLOUD_KINDS; kind++)
        sum_broad_octaves(glow, kind);
}

void ws_glow_expose(ws_glow *glow, ws_film *film)
{
    const ws_patch *block = &glow->block;
    int32_t octave = first_fine_octave(block);
    ws_noise_window window = {.x = block->x,
                              .y = block->y + film->top,
                              .width = film->width,
                              .height = film->rows,
                              .cell_size = octave_cell(block, octave)};
    for (int32_t kind = 0; kind < WS_CLOUD_HUE; kind++) {
        ws_fractal noise = ws_fractal_make(octave_seed(glow, kind, octave), 2);
        noise.gain = FINE_GAIN;
        ws_noise_grid(&noise, &window, glow->fine[kind]);
    }
    glow->fine_weight =
        (float)octave_weight(window.cell_size / block->pixel_ratio) * (1 + FINE_GAIN);
    WS_KERNEL_PICK(ws_glow_shade)(glow, film);
}
