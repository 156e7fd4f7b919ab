/* The noise that the glow is made of. */
#include "render/galaxy/glow.h"

#include <string.h>

#include <worldseed/noise.h>
#include <worldseed/seed.h>

static const double LARGEST_CLOUD_LY = 4096;

/* Sizes of noise cells, in pixels. Broad octaves lie between the first and the last. */
static const double FINE_CELL = 8.3, LEAST_BROAD_CELL = 11.3, STRONGEST_CELL = 200,
                    WIDEST_CELL = 3000;
static const float WARP[WS_CLOUD_KINDS] = {0.7F, 1.3F, 0};
static const float BARE_GRAIN = 1, FINE_GAIN = 0.8F, FINE_LACUNARITY = 1.73F;

static double octave_weight(double cell_pixels)
{
    double size = cell_pixels / STRONGEST_CELL;
    return size < 1 ? ws_pow(size, 0.7) : ws_pow(size, -0.4);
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
    while (octave_cell(block, octave) > LEAST_BROAD_CELL)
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
        if (seen > WIDEST_CELL || (kind == WS_CLOUD_HUE && seen < STRONGEST_CELL))
            continue;
        ws_fractal noise = ws_fractal_make(octave_seed(glow, kind, octave), 1);
        noise.warp = WARP[kind];
        window.cell_size = cell / WS_CLOUD_STEP;
        ws_noise_grid(&noise, &window, samples);
        WS_KERNEL_PICK(ws_glow_add_octave)
        (glow->broad[kind], samples, (float)octave_weight(seen), count);
    }
}

static ws_glow_look look_at(const ws_galaxy *galaxy, double zoom)
{
    static const ws_rgb cream = {1.1F, 0.8F, 0.52F}, amber = {1.2F, 0.64F, 0.3F};
    static const ws_rgb azure = {0.24F, 0.64F, 1.2F}, violet = {0.38F, 0.52F, 1.3F};
    ws_rng rng = ws_rng_make(ws_seed_child(galaxy->seed, "look"));
    ws_glow_look look = {.starlight = (float)ws_pow(2, -0.44 * ws_clamp(zoom - 2, 0, 10)),
                         .closeness = (float)ws_smoothstep(2.5, 9, zoom),
                         .contrast = (float)ws_lerp(3.6, 1, ws_smoothstep(0, 7, zoom)),
                         .grain = (float)ws_lerp(1.9, 0.1, ws_smoothstep(2, 8, zoom))};
    look.bulge = ws_rgb_mix(cream, amber, (float)ws_rng_unit(&rng));
    look.young = ws_rgb_mix(azure, violet, (float)ws_rng_unit(&rng));
    look.dustiness = (float)ws_rng_range(&rng, 0.85, 1.45);
    return look;
}

void ws_glow_start(ws_glow *glow, const ws_galaxy *galaxy, const ws_patch *block)
{
    /* The thinnest dust lanes need a sample this often. */
    const double finest_ly = 256;
    glow->galaxy = galaxy;
    glow->block = *block;
    glow->look = look_at(galaxy, ws_patch_zoom(block));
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
                              .cell_size = FINE_CELL};
    for (int32_t kind = 0; kind < WS_CLOUD_HUE; kind++) {
        ws_fractal noise = ws_fractal_make(octave_seed(glow, kind, octave), 3);
        noise.gain = FINE_GAIN;
        /* Grain shows the noise bare, and the rows and columns of Perlin's with it. */
        if (kind == WS_CLOUD_GAS && glow->look.grain > BARE_GRAIN) {
            noise.base = WS_NOISE_SIMPLEX;
            noise.octaves = 2;
            noise.lacunarity = 2.1F;
        }
        noise.lacunarity = FINE_LACUNARITY;
        ws_noise_grid(&noise, &window, glow->fine[kind]);
    }
    glow->fine_weight = (float)octave_weight(window.cell_size / block->pixel_ratio) *
                        (2.4F - 0.9F * glow->look.closeness);
    WS_KERNEL_PICK(ws_glow_shade)(glow, film);
}
