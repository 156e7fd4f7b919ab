#include <worldseed/seed.h>

#include "gen/sky/glow.h"
#include "render/sky/brush.simd.h"

typedef float plane[WS_BLOCK_PIXELS];

typedef struct fields {
    plane place[3], moved[3], push[3], slope[3];
    plane glow, gas, wisps, hue, cloud, lee, veil;
} fields;

_Static_assert(sizeof(fields) <= WS_NEBULA_SCRATCH * sizeof(float), "The scratch must hold them.");

typedef struct sampler {
    const ws_sky_surface *surface;
    ws_noise_window window;
    int32_t count, axes;
    uint64_t seed;
    fields *f;
} sampler;

static void locate_round(const sampler *s)
{
    const ws_sky_surface *face = s->surface;
    for (int32_t i = 0; i < s->count; i += WS_LANES) {
        int32_t row = i / WS_BLOCK_WIDTH;
        vf x = vf_from_int(vi_ramp() + (int32_t)s->window.x + i % WS_BLOCK_WIDTH);
        float y = (float)(s->window.y + row);
        vf along[] = {x * (float)face->right.x + (float)(face->corner.x + y * face->down.x),
                      x * (float)face->right.y + (float)(face->corner.y + y * face->down.y),
                      x * (float)face->right.z + (float)(face->corner.z + y * face->down.z)};
        vf scale = (float)(WS_SKYBOX_RADIUS_PX * face->zoom) /
                   vf_sqrt(squared(along[0]) + squared(along[1]) + squared(along[2]));
        for (int32_t axis = 0; axis < 3; axis++)
            vf_store(s->f->place[axis] + i, along[axis] * scale);
    }
}

/* Samples at each pixel, moved by the pushes if pushed, and by shift pixels along each axis. */
static void sample(const sampler *s, const ws_fractal *fractal, double cell_px, bool pushed,
                   const int32_t shift[3], float *out)
{
    fields *f = s->f;
    ws_noise_window window = s->window;
    window.cell_size = cell_px * s->surface->zoom;
    if (!s->surface->round) {
        window.x += shift[0];
        window.y += shift[1];
        window.push_x = pushed ? f->push[0] : NULL;
        window.push_y = f->push[1];
        ws_noise_grid(fractal, &window, out);
        return;
    }
    float cells = (float)(1 / window.cell_size);
    for (int32_t axis = 0; axis < 3; axis++) {
        for (int32_t i = 0; i < s->count; i += WS_LANES) {
            vf place = vf_load(f->place[axis] + i) + (float)shift[axis];
            vf_store(f->moved[axis] + i,
                     (pushed ? place + vf_load(f->push[axis] + i) : place) * cells);
        }
    }
    ws_noise_points3(fractal, f->moved[0], f->moved[1], f->moved[2], s->count, out);
}

typedef struct texture {
    const char *label;
    double cell_px, finest_px;
    float gain;
    ws_fractal_mode mode;
} texture;

static void sample_texture(const sampler *s, const texture *of, int32_t variant, bool pushed,
                           float *out)
{
    const float lacunarity = 2.07F;
    double finest = of->finest_px < 8 ? of->finest_px / s->surface->zoom : of->finest_px;
    ws_fractal fractal =
        ws_fractal_make(ws_seed_nth(ws_seed_child(s->seed, of->label), variant), 0);
    for (double cell = of->cell_px; cell >= finest; cell /= lacunarity)
        fractal.octaves++;
    fractal.gain = of->gain;
    fractal.mode = of->mode;
    fractal.lacunarity = lacunarity;
    sample(s, &fractal, of->cell_px, pushed, (const int32_t[]){0, 0, 0}, out);
}

static const texture FLOW = {"flow", 480, 12, 0.47F, WS_FRACTAL_FBM};
static const texture GAS = {"gas", 340, 3, 0.58F, WS_FRACTAL_FBM};
static const texture WISPS = {"wisps", 300, 5, 0.6F, WS_FRACTAL_RIDGED};
static const texture HUE = {"hue", 800, 150, 0.5F, WS_FRACTAL_FBM};
static const texture CLOUD = {"cloud", 420, 2.4, 0.57F, WS_FRACTAL_FBM};
static const texture VEIL = {"veil", 360, 3, 0.62F, WS_FRACTAL_FBM};

static void scale_pushes(const sampler *s, float by)
{
    for (int32_t axis = 0; axis < s->axes; axis++)
        for (int32_t i = 0; i < s->count; i += WS_LANES)
            vf_store(s->f->push[axis] + i, vf_load(s->f->push[axis] + i) * by);
}

static void push_towards_light(const sampler *s, float step, float distance)
{
    fields *f = s->f;
    for (int32_t i = 0; i < s->count; i += WS_LANES) {
        vf slope[3], length = vf_splat(0.04F);
        for (int32_t axis = 0; axis < s->axes; axis++) {
            slope[axis] =
                (vf_load(f->slope[axis] + i) - vf_load(f->glow + i)) * (WS_GLOW_CELL_PX / step);
            length += squared(slope[axis]);
        }
        vf scale = distance / vf_sqrt(length);
        for (int32_t axis = 0; axis < s->axes; axis++)
            vf_store(f->push[axis] + i, vf_load(f->push[axis] + i) + slope[axis] * scale);
    }
}

static void sample_fields(const sampler *s, const ws_sky *sky)
{
    fields *f = s->f;
    float zoom = (float)s->surface->zoom;
    if (s->surface->round)
        locate_round(s);
    const ws_fractal glow = ws_glow_fractal(sky->glow_seed);
    int32_t step = 1 + (int32_t)(24 * zoom);
    sample(s, &glow, WS_GLOW_CELL_PX, false, (const int32_t[]){0, 0, 0}, f->glow);
    for (int32_t axis = 0; axis < s->axes; axis++) {
        int32_t shift[3] = {0, 0, 0};
        shift[axis] = step;
        sample(s, &glow, WS_GLOW_CELL_PX, false, shift, f->slope[axis]);
        sample_texture(s, &FLOW, axis, false, f->push[axis]);
    }
    sample_texture(s, &HUE, 0, false, f->hue);
    scale_pushes(s, 330 * zoom);
    sample_texture(s, &WISPS, 0, true, f->wisps);
    scale_pushes(s, 0.55F);
    sample_texture(s, &GAS, 0, true, f->gas);
    scale_pushes(s, -0.8F);
    sample_texture(s, &VEIL, 0, true, f->veil);
    scale_pushes(s, 0.6F);
    sample_texture(s, &CLOUD, 0, true, f->cloud);
    push_towards_light(s, (float)step / zoom, 11 * zoom);
    texture lee = CLOUD;
    lee.finest_px = 9;
    sample_texture(s, &lee, 0, true, f->lee);
}

typedef struct look {
    ws_rgb colour, accent, rim, deep;
    float nebula, dust;
} look;

static ws_rgb linear(uint32_t hex)
{
    ws_rgb c = ws_rgb_from_hex(hex);
    return (ws_rgb){c.r * c.r, c.g * c.g, c.b * c.b};
}

WS_INLINE vrgb shade(const look *k, const fields *f, int32_t i, vrgb stars)
{
    vf gas = vf_load(f->gas + i), wisps = vf_load(f->wisps + i) * 0.5F + 0.5F,
       hue = vf_load(f->hue + i);
    vf cloud = vf_load(f->cloud + i), lee = vf_load(f->lee + i), veil = vf_load(f->veil + i);
    vf level = vf_load(f->glow + i) + (k->nebula - 0.6F) * 0.55F;
    vf heat = level + 0.62F * gas;
    vf power = vf_exp2(8.5F * heat - 5.0F * heat * heat - 3.6F);
    vf threads = squared(squared(wisps));
    vf emission = power * (0.5F + 1.5F * squared(threads) + 0.4F * threads);
    vrgb tint = between(k->deep, k->colour, vf_smoothstep(-0.3F, 0.12F, heat - 0.3F * hue));
    tint = rgb_lerp(tint, rgb_splat(k->accent), vf_smoothstep(0.1F, 0.52F, heat + 0.55F * hue));
    vrgb light = rgb_add(rgb_scale(tint, emission),
                         tinted((ws_rgb){1, 0.93F, 0.85F}, squared(emission) * 0.3F));
    light = rgb_add(light, tinted(k->deep, 0.004F + 0.006F * gas));

    vf thick = cloud - 0.42F * level + (k->dust - 0.5F) * 0.3F + 0.04F;
    vf depth = positive(thick) * 22.0F;
    vf cover = 1.0F - decay(depth * vf_smoothstep(0, 0.04F, thick));
    vf shadow = positive(thick + lee - cloud);
    vf lamp = vf_exp2(7.0F * level - 3.0F * level * level - 2.6F);
    vf relief = vf_smoothstep(-0.05F, 0.09F, cloud - lee);
    vf rim = decay(shadow * 42.0F);
    vrgb dust = rgb_add(tinted(k->rim, lamp * (1.5F * rim + 0.4F * relief * decay(shadow * 9.0F))),
                        rgb_scale(tint, lamp * 0.09F));
    vrgb behind = rgb_add(light, (vrgb){squared(stars.r), squared(stars.g), squared(stars.b)});
    light = rgb_lerp(behind, dust, cover);

    vf smoke = squared(positive(veil + (k->dust - 0.75F) * 0.3F)) * 110.0F;
    smoke = smoke / (1.0F + 0.18F * smoke);
    light = (vrgb){light.r * decay(smoke * 0.8F), light.g * decay(smoke * 0.95F),
                   light.b * decay(smoke)};
    light = rgb_add(light, rgb_scale(tint, lamp * 0.035F + 0.0008F));
    return (vrgb){vf_sqrt(expose(light.r)), vf_sqrt(expose(light.g)), vf_sqrt(expose(light.b))};
}

void WS_KERNEL(ws_sky_paint_nebula)(const ws_sky *sky, const ws_sky_surface *surface,
                                    float *scratch, ws_sky_block *block)
{
    const sampler s = {surface,
                       {block->x, block->y, 0, WS_BLOCK_WIDTH, block->rows},
                       WS_BLOCK_WIDTH * block->rows,
                       2 + surface->round,
                       sky->params.seed,
                       (fields *)scratch};
    sample_fields(&s, sky);
    look k = {linear(sky->colour),       linear(sky->accent),    linear(sky->rim), {0},
              (float)sky->params.nebula, (float)sky->params.dust};
    k.deep = ws_rgb_mix(k.colour, (ws_rgb){0.08F, 0.1F, 0.6F}, 0.55F);
    for (int32_t i = 0; i < s.count; i += WS_LANES)
        block_store(block, i, (paint){shade(&k, s.f, i, block_load(block, i).colour), vf_splat(1)});
}
