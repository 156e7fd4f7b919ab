/* The noise that the glow is made of. */
#include "render/galaxy/glow.h"

#include <string.h>

#include <worldseed/noise.h>
#include <worldseed/seed.h>

static const double LARGEST_CLOUD_LY = 4096;

/* Sizes of noise cells, in pixels. */
static const double FINE_CELL = 8.3, LEAST_BROAD_CELL = 11.3;
static const double STRONGEST_CELL = 200, WIDEST_CELL = 3000;

static const float WARP[WS_CLOUD_KINDS] = {[WS_CLOUD_DUST] = 0.7F, [WS_CLOUD_GAS] = 1.3F};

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
        float weight = (float)octave_weight(seen);
        WS_KERNEL_PICK(ws_glow_add_octave)(glow->broad[kind], samples, weight, count);
    }
}

static ws_glow_look look_at(const ws_galaxy *galaxy, double zoom)
{
    double closeness = ws_smoothstep(2.5, 9, zoom), emptiness = ws_smoothstep(11.5, 15, zoom);
    return (ws_glow_look){
        .closeness = (float)closeness,
        .starlight =
            (float)ws_pow(2, -0.44 * ws_clamp(zoom - 2, 0, 10) - 1.8 * ws_smoothstep(8, 12, zoom)),
        .nebula = (float)(closeness * closeness * ws_lerp(0.15, 0.33, emptiness)),
        .contrast = (float)(ws_lerp(3.6, 1, ws_smoothstep(0, 7, zoom)) + 0.15 * emptiness),
        .grain = (float)ws_lerp(1.9, 0.1, ws_smoothstep(2, 8, zoom)),
        .palette = ws_galaxy_palette_of(galaxy),
    };
}

void ws_glow_start(ws_glow *glow, const ws_galaxy *galaxy, const ws_patch *block)
{
    /* The thinnest dust lanes need a sample this often. */
    const double finest_ly = 256;
    glow->galaxy = galaxy;
    glow->block = *block;
    glow->look = look_at(galaxy, ws_patch_zoom(block));
    glow->fine_weight = (float)(octave_weight(FINE_CELL / block->pixel_ratio) *
                                ws_lerp(2.4, 1.3, glow->look.closeness));
    glow->step = 1;
    while (glow->step < WS_CLOUD_STEP && block->ly_per_pixel * glow->step * 2 <= finest_ly)
        glow->step *= 2;
    for (int32_t x = 0; x <= block->width; x += glow->step)
        glow->places[x / glow->step] =
            ws_field_place(((double)(block->x + x) + 0.5) * block->ly_per_pixel);
    glow->columns = (block->width / WS_CLOUD_STEP + WS_MAX_LANES) / WS_MAX_LANES * WS_MAX_LANES;
    for (int32_t kind = 0; kind < WS_CLOUD_KINDS; kind++)
        sum_broad_octaves(glow, kind);
}

/* Cells that are whole pixels wide would beat against the pixels, so these are not. */
static ws_fractal fine_noise(const ws_glow *glow, ws_cloud_kind kind)
{
    /* Strong grain shows the noise bare, and Perlin's has rows and columns. Simplex is slower. */
    bool bare = kind == WS_CLOUD_GAS && glow->look.grain > 1;
    uint64_t seed = octave_seed(glow, kind, first_fine_octave(&glow->block));
    ws_fractal noise = ws_fractal_make(seed, bare ? 2 : 3);
    noise.base = bare ? WS_NOISE_SIMPLEX : WS_NOISE_PERLIN;
    noise.lacunarity = bare ? 2.1F : 1.73F;
    noise.gain = 0.8F;
    return noise;
}

void ws_glow_expose(ws_glow *glow, ws_film *film)
{
    ws_noise_window window = {.x = glow->block.x,
                              .y = glow->block.y + film->top,
                              .width = film->width,
                              .height = film->rows,
                              .cell_size = FINE_CELL};
    for (int32_t kind = 0; kind < WS_CLOUD_HUE; kind++) {
        ws_fractal noise = fine_noise(glow, kind);
        ws_noise_grid(&noise, &window, glow->fine[kind]);
    }
    WS_KERNEL_PICK(ws_glow_shade)(glow, film);
}
