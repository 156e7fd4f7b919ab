#include "render/sky/fields.simd.h"

#include <worldseed/seed.h>

#include "gen/sky/glow.h"
#include "render/sky/brush.simd.h"

typedef struct texture {
    const char *label;
    double cell_px, finest_px;
    bool sharp; /* finest_px is in the picture's pixels, so zooming in adds octaves. */
    float gain;
    ws_fractal_mode mode;
} texture;

static const texture FLOW = {"flow", 480, 12, false, 0.47F};
static const texture HUE = {"hue", 800, 150, false, 0.5F};
static const texture GAS = {"gas", 340, 3, true, 0.59F};
static const texture WISPS = {"wisps", 300, 5, true, 0.6F, WS_FRACTAL_RIDGED};
static const texture VEIL = {"veil", 300, 5, true, 0.63F};
static const texture CLOUD = {"cloud", 420, 2.4, true, 0.59F};
static const texture LEE = {"cloud", 420, 4.8, true, 0.59F};

static const int32_t NO_SHIFT[3] = {0, 0, 0};

static int32_t pixel_count(const ws_nebula_sampler *s)
{
    return WS_BLOCK_WIDTH * s->block->rows;
}

static int32_t axis_count(const ws_nebula_sampler *s)
{
    return 2 + s->surface->round;
}

/* Where each pixel of a face looks, on a sphere measured in the face's own pixels. */
static void locate_round(const ws_nebula_sampler *s)
{
    const ws_sky_surface *face = s->surface;
    for (int32_t i = 0; i < pixel_count(s); i += WS_LANES) {
        int32_t row = i / WS_BLOCK_WIDTH;
        vf x = vf_from_int(vi_ramp() + (int32_t)s->block->x + i % WS_BLOCK_WIDTH);
        double y = (double)(s->block->y + row);
        vf along[] = {x * (float)face->right.x + (float)(face->corner.x + y * face->down.x),
                      x * (float)face->right.y + (float)(face->corner.y + y * face->down.y),
                      x * (float)face->right.z + (float)(face->corner.z + y * face->down.z)};
        vf scale = (float)(WS_SKYBOX_RADIUS_PX * face->zoom) /
                   vf_sqrt(squared(along[0]) + squared(along[1]) + squared(along[2]));
        for (int32_t axis = 0; axis < 3; axis++)
            vf_store(s->fields->place[axis] + i, along[axis] * scale);
    }
}

/* Samples at each pixel, moved by shift pixels along each axis, and by the pushes if pushed. */
static void sample(const ws_nebula_sampler *s, const ws_fractal *fractal, double cell_px,
                   bool pushed, const int32_t shift[3], float *out)
{
    ws_nebula_fields *f = s->fields;
    double cell_size = cell_px * s->surface->zoom;
    if (!s->surface->round) {
        ws_noise_window window = {s->block->x + shift[0], s->block->y + shift[1], 0,
                                  WS_BLOCK_WIDTH,         s->block->rows,         cell_size};
        window.push_x = pushed ? f->push[0] : NULL;
        window.push_y = f->push[1];
        ws_noise_grid(fractal, &window, out);
        return;
    }
    int32_t count = pixel_count(s);
    for (int32_t axis = 0; axis < 3; axis++) {
        for (int32_t i = 0; i < count; i += WS_LANES) {
            vf place = vf_load(f->place[axis] + i) + (float)shift[axis];
            if (pushed)
                place += vf_load(f->push[axis] + i);
            vf_store(f->moved[axis] + i, place * (float)(1 / cell_size));
        }
    }
    ws_noise_points3(fractal, f->moved[0], f->moved[1], f->moved[2], count, out);
}

static void sample_texture(const ws_nebula_sampler *s, const texture *of, int32_t variant,
                           bool pushed, float *out)
{
    ws_fractal fractal =
        ws_fractal_make(ws_seed_nth(ws_seed_child(s->sky->params.seed, of->label), variant), 0);
    fractal.gain = of->gain;
    fractal.mode = of->mode;
    fractal.lacunarity = 2.07F;
    double cell = of->cell_px * (of->sharp ? s->surface->zoom : 1);
    while (cell >= of->finest_px) {
        fractal.octaves++;
        cell /= fractal.lacunarity;
    }
    sample(s, &fractal, of->cell_px, pushed, NO_SHIFT, out);
}

static void scale_pushes(const ws_nebula_sampler *s, float by)
{
    for (int32_t axis = 0; axis < axis_count(s); axis++)
        for (int32_t i = 0, count = pixel_count(s); i < count; i += WS_LANES)
            vf_store(s->fields->push[axis] + i, vf_load(s->fields->push[axis] + i) * by);
}

/* One flow carries every texture, each a different distance, so that they seem one body of gas. */
void WS_KERNEL(ws_nebula_sample)(const ws_nebula_sampler *s)
{
    ws_nebula_fields *f = s->fields;
    if (s->surface->round)
        locate_round(s);
    const ws_fractal glow = ws_glow_fractal(s->sky->glow_seed);
    sample(s, &glow, WS_GLOW_CELL_PX, false, NO_SHIFT, f->glow);
    sample_texture(s, &HUE, 0, false, f->hue);
    for (int32_t axis = 0; axis < axis_count(s); axis++)
        sample_texture(s, &FLOW, axis, false, f->push[axis]);
    scale_pushes(s, (float)(ws_lerp(200, 420, s->sky->turbulence) * s->surface->zoom));
    sample_texture(s, &WISPS, 0, true, f->wisps);
    scale_pushes(s, 0.55F);
    sample_texture(s, &GAS, 0, true, f->gas);
    scale_pushes(s, -0.8F);
    sample_texture(s, &VEIL, 0, true, f->veil);
    scale_pushes(s, 0.6F);
    sample_texture(s, &CLOUD, 0, true, f->cloud);
}

/* Light comes from wherever the glow grows brighter. */
void WS_KERNEL(ws_nebula_sample_lee)(const ws_nebula_sampler *s)
{
    const double stride_px = 24, lee_px = 9;
    ws_nebula_fields *f = s->fields;
    double zoom = s->surface->zoom;
    const ws_fractal glow = ws_glow_fractal(s->sky->glow_seed);
    int32_t stride = 1 + (int32_t)(stride_px * zoom), axes = axis_count(s);
    for (int32_t axis = 0; axis < axes; axis++) {
        int32_t shift[3] = {0, 0, 0};
        shift[axis] = stride;
        sample(s, &glow, WS_GLOW_CELL_PX, false, shift, f->ahead[axis]);
    }
    float per_cell = (float)(WS_GLOW_CELL_PX * zoom / stride), distance = (float)(lee_px * zoom);
    for (int32_t i = 0, count = pixel_count(s); i < count; i += WS_LANES) {
        /* Where the glow is level the step shrinks to nothing, rather than spin. */
        vf slope[3], length = vf_splat(0.04F);
        for (int32_t axis = 0; axis < axes; axis++) {
            slope[axis] = (vf_load(f->ahead[axis] + i) - vf_load(f->glow + i)) * per_cell;
            length += squared(slope[axis]);
        }
        vf scale = distance / vf_sqrt(length);
        for (int32_t axis = 0; axis < axes; axis++)
            vf_store(f->push[axis] + i, vf_load(f->push[axis] + i) + slope[axis] * scale);
    }
    sample_texture(s, &LEE, 0, true, f->lee);
}
