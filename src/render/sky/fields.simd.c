/*
 * The noise fields that a nebula is made of, over one block. Each is a fractal noise, held as a
 * pyramid with a level for every 2nd, 4th, 8th and 16th pixel. Broad octaves are sampled on the
 * coarse levels, and each level is interpolated onto the next and added to the octaves that need
 * that one. Levels line up with the surface, so a pixel's value depends only on where it is.
 */
#include "core/assert.h"
#include "core/noise/bases.simd.h"
#include "core/noise/kernels.simd.h"
#include "gen/sky/glow.h"
#include "render/sky/shading.simd.h"
#include "render/white_noise.simd.h"

enum {
    LEVELS = 4,
    TOP_LEVEL = LEVELS - 1
};

/* Level n has a sample at every 2^(n + 1) pixels. */
typedef struct pyramid_level {
    int64_t x, y; /* Of its first sample, in samples. */
    int32_t width, rows;
    int32_t start; /* Where it lies in a ws_block_pyramid. */
} pyramid_level;

/* Each level is the one that the level below is interpolated from, wherever that one starts. */
static void lay_out_levels(const ws_sky_block *block, pyramid_level levels[LEVELS])
{
    pyramid_level below = {block->x, block->y, WS_BLOCK_WIDTH, block->rows};
    int32_t start = 0;
    for (int32_t n = 0; n < LEVELS; n++) {
        below = levels[n] = (pyramid_level){.x = ws_floor_div(below.x, 2) - 1,
                                            .y = ws_floor_div(below.y, 2) - 1,
                                            .width = (below.width / 2 + 4 + 7) / 8 * 8,
                                            .rows = below.rows / 2 + 4,
                                            .start = start};
        start += (below.width * below.rows / WS_MAX_LANES + 2) * WS_MAX_LANES;
    }
    WS_ASSERT(levels[0].width == WS_HALF_WIDTH && start <= WS_PYRAMID_SAMPLES);
}

/* A row's last vector may run into the next row, but leaves what it finds there. */
WS_INLINE void put(vf value, bool add, int32_t count, float *to)
{
    vf_store_some(to, add ? value + vf_load(to) : value, count);
}

/* Interpolates level[1] onto level[0], and adds to what is there or else replaces it. */
static void expand(const pyramid_level *level, bool add, float *pyramid)
{
    enum {
        STRIDE = (WS_HALF_WIDTH / WS_MAX_LANES + 2) * WS_MAX_LANES
    };
    const pyramid_level fine = level[0], coarse = level[1];
    _Alignas(64) float wide[WS_HALF_ROWS / 2 + 4][STRIDE];
    const float *from = pyramid + coarse.start;
    for (int32_t row = 0; row < coarse.rows; row++, from += coarse.width)
        upsample_row(from, fine.x & 1, fine.width, wide[row]);
    float *to = pyramid + fine.start;
    for (int32_t row = 0, y = (int32_t)(fine.y & 1); row < fine.rows;
         row++, y++, to += fine.width) {
        float(*near)[STRIDE] = &wide[y / 2];
        if (y % 2)
            for (int32_t i = 0; i < fine.width; i += WS_LANES)
                put(cubic_midpoint(near[0] + i, near[1] + i, near[2] + i, near[3] + i), add,
                    fine.width - i, to + i);
        else
            for (int32_t i = 0; i < fine.width; i += WS_LANES)
                put(vf_load(near[1] + i), add, fine.width - i, to + i);
    }
}

typedef struct sampler {
    const ws_sky *sky;
    const ws_sky_surface *surface;
    ws_nebula_fields *fields;
    pyramid_level levels[LEVELS];
} sampler;

typedef struct texture {
    const char *label; /* Of its seed. */
    double cell_px, finest_px;
    bool sharp; /* finest_px is in the picture's pixels, so zooming in adds octaves. */
    float gain;
    float drift; /* How far the flow carries it. */
    ws_fractal_mode mode;
    bool stepped; /* Sampled a step towards the light. */
    bool coarse;  /* Has no octave on level 0: the shader adds the cloud's. */
} texture;

/*
 * One domain warp, the flow, displaces every texture by its own drift, so that they look like one
 * body of gas.
 */
static const texture FLOW = {"flow", .cell_px = 480, .finest_px = 12, .gain = 0.47F};
static const texture HUE = {"hue", .cell_px = 800, .finest_px = 150, .gain = 0.5F};
// clang-format off
static const texture GAS = {
    "gas", .cell_px = 340, .finest_px = 3.5, .sharp = true, .gain = 0.59F, .drift = 0.55F};
static const texture WISPS = {
    "wisps", .cell_px = 300, .finest_px = 5, .sharp = true, .gain = 0.6F, .drift = 1,
    .mode = WS_FRACTAL_RIDGED};
static const texture SMOKE = {
    "veil", .cell_px = 300, .finest_px = 10, .sharp = true, .gain = 0.63F, .drift = -0.44F,
    .coarse = true};
static const texture CLOUD = {
    "cloud", .cell_px = 420, .finest_px = 2.4, .sharp = true, .gain = 0.59F, .drift = -0.264F};
static const texture CLOUD_LIGHTWARD = {
    "cloud", .cell_px = 420, .finest_px = 10, .sharp = true, .gain = 0.59F, .drift = -0.264F,
    .stepped = true, .coarse = true};
// clang-format on

/*
 * The smallest cells, in pixels, that each level of a pyramid shows faithfully. The flow adds
 * wrinkles to what it displaces, which then needs closer samples. Finer octaves become white noise.
 */
static const double MIN_CELL_PX[LEVELS] = {4.2, 10, 21, 44};
static const double MIN_DRIFTING_CELL_PX[LEVELS] = {4.2, 10, 30, 120};

/* The amplitude of white noise that looks as crisp as an octave of amplitude 1. */
static const float WHITE_NOISE_AMPLITUDE = 0.9F;

/* How the samples of a field are displaced, in pixels. */
typedef struct displacement {
    float drift; /* Times the flow. */
    bool stepped;
    float shift[3];
} displacement;

static int32_t sample_count(const pyramid_level *level)
{
    return level->width * level->rows;
}

static int32_t axis_count(const sampler *s)
{
    return 2 + s->surface->is_cube_face;
}

/* Where each sample of a face looks, on a sphere measured in the face's own pixels. */
static void locate_on_sphere(const sampler *s, int32_t n)
{
    const ws_sky_surface *face = s->surface;
    const pyramid_level *level = &s->levels[n];
    for (int32_t row = 0; row < level->rows; row++) {
        double y = (double)((level->y + row) * (2 << n));
        for (int32_t column = 0; column < level->width; column += WS_LANES) {
            vf x = vf_from_int((vi_ramp() + (int32_t)level->x + column) * (2 << n));
            vf along[] = {x * (float)face->right.x + (float)(face->corner.x + y * face->down.x),
                          x * (float)face->right.y + (float)(face->corner.y + y * face->down.y),
                          x * (float)face->right.z + (float)(face->corner.z + y * face->down.z)};
            vf scale = (float)(WS_SKYBOX_RADIUS_PX * face->zoom) /
                       vf_sqrt(squared(along[0]) + squared(along[1]) + squared(along[2]));
            int32_t at = level->start + row * level->width + column;
            for (int32_t dim = 0; dim < 3; dim++)
                vf_store(s->fields->place[dim] + at, along[dim] * scale);
        }
    }
}

/* Fills moved with how far each sample goes, or on a face with where it comes to, times scale. */
static void move(const sampler *s, const pyramid_level *level, displacement by, float scale)
{
    ws_nebula_fields *f = s->fields;
    bool is_cube_face = s->surface->is_cube_face, drifts = by.drift != 0;
    for (int32_t dim = 0; dim < axis_count(s); dim++) {
        vf shift = vf_splat(by.shift[dim]);
        for (int32_t i = 0, at = level->start, count = sample_count(level); i < count;
             i += WS_LANES, at += WS_LANES) {
            vf moved = shift;
            if (is_cube_face)
                moved += vf_load(f->place[dim] + at);
            if (drifts)
                moved += vf_load(f->flow[dim] + at) * by.drift;
            if (by.stepped)
                moved += vf_load(f->step[dim] + at);
            vf_store(f->moved[dim] + i, moved * scale);
        }
    }
}

static void sample_level(const sampler *s, int32_t n, const ws_noise_field *field, double cell_size,
                         displacement by, float *pyramid)
{
    const pyramid_level *level = &s->levels[n];
    ws_block_pyramid *moved = s->fields->moved;
    float *out = pyramid + level->start;
    if (s->surface->is_cube_face) {
        move(s, level, by, (float)(1 / cell_size));
        WS_KERNEL(ws_noise_sample_points)
        (field, moved[0], moved[1], moved[2], sample_count(level), out);
        return;
    }
    ws_noise_window window = {.x = level->x,
                              .y = level->y,
                              .width = level->width,
                              .height = level->rows,
                              .cell_size = cell_size / (2 << n)};
    if (by.drift != 0 || by.shift[0] != 0 || by.shift[1] != 0) {
        move(s, level, by, 1.0F / (float)(2 << n));
        window.push_x = moved[0];
        window.push_y = moved[1];
    }
    WS_KERNEL(ws_noise_sample_grid)(field, &window, out);
}

/* Fills the levels from the top down to lowest. Each octave goes on the highest that shows it. */
static void sample_fbm(const sampler *s, const ws_noise_field *whole, double cell_size,
                       displacement by, int32_t lowest, float *pyramid)
{
    const ws_noise_plan *plan = &whole->plan;
    const double *min_cell_px = by.drift != 0 ? MIN_DRIFTING_CELL_PX : MIN_CELL_PX;
    int32_t end = 0;
    for (int32_t n = TOP_LEVEL, first = 0; n >= lowest; n--, first = end) {
        while (end < plan->count && cell_size >= min_cell_px[n] * plan->octaves[end].frequency[0])
            end++;
        /* White noise would not match across the edges of a cube. */
        if (n == 0 && s->surface->is_cube_face)
            end = plan->count;
        if (end > first) {
            ws_noise_field part;
            ws_noise_field_part(whole, first, end - first, &part);
            sample_level(s, n, &part, cell_size, by, pyramid);
        }
        size_t bytes = (size_t)sample_count(&s->levels[n]) * sizeof(float);
        if (end == first)
            memset(pyramid + s->levels[n].start, 0, bytes);
        if (n == 0 && pyramid == s->fields->cloud)
            memcpy(s->fields->detail, pyramid, bytes);
        if (first > 0)
            expand(&s->levels[n], true, pyramid);
    }
    if (lowest == 0 && end < plan->count)
        add_white_noise(plan->octaves[end].key[0], s->levels->x, s->levels->y, s->levels->width,
                        s->levels->rows,
                        WHITE_NOISE_AMPLITUDE * plan->scale * plan->octaves[end].amplitude,
                        pyramid);
}

/* Ridges have creases, so each octave is interpolated to the finest level before it is folded. */
static void sample_ridges(const sampler *s, const ws_noise_field *whole, double cell_size,
                          displacement by, float *pyramid)
{
    const ws_noise_plan *plan = &whole->plan;
    float *noise = s->fields->ridge_octave, *weights = s->fields->ridge_weight;
    int32_t count = sample_count(s->levels);
    for (int32_t k = 0; k < plan->count; k++) {
        ws_noise_field part;
        ws_noise_field_part(whole, k, 1, &part);
        part.plan.mode = WS_FRACTAL_FBM;
        part.plan.scale = part.plan.octaves[0].amplitude = 1;
        bool coarse = cell_size >= MIN_CELL_PX[1] * plan->octaves[k].frequency[0];
        sample_level(s, coarse, &part, cell_size, by, noise);
        if (coarse)
            expand(s->levels, false, noise);
        float amplitude = plan->octaves[k].amplitude * plan->scale;
        for (int32_t i = 0; i < count; i += WS_LANES) {
            vf sum = k ? vf_load(pyramid + i) : vf_splat(0);
            vf weight = k ? vf_load(weights + i) : vf_splat(1);
            add_octave(WS_FRACTAL_RIDGED, amplitude, 1, vf_load(noise + i), &sum, &weight);
            vf_store(pyramid + i, sum);
            vf_store(weights + i, weight);
        }
    }
}

static void sample(const sampler *s, const ws_fractal *fractal, double cell_px, displacement by,
                   int32_t lowest, float *pyramid)
{
    ws_noise_field field;
    ws_noise_field_make(fractal, s->surface->is_cube_face, &field);
    if (fractal->mode == WS_FRACTAL_RIDGED)
        sample_ridges(s, &field, cell_px * s->surface->zoom, by, pyramid);
    else
        sample_fbm(s, &field, cell_px * s->surface->zoom, by, lowest, pyramid);
}

/* The flow's reach in a calm sky and in a turbulent one. */
static const double CALM_FLOW_PX = 200, TURBULENT_FLOW_PX = 420;

static void sample_texture(const sampler *s, const texture *of, int32_t variant, float *pyramid)
{
    ws_fractal fractal =
        ws_fractal_make(ws_seed_nth(ws_seed_child(s->sky->params.seed, of->label), variant), 0);
    fractal.gain = of->gain;
    fractal.mode = of->mode;
    fractal.lacunarity = 2.07F; /* Not 2, so that the octaves' lattices do not line up. */
    double cell = of->cell_px * (of->sharp ? s->surface->zoom : 1);
    while (cell >= of->finest_px) {
        fractal.octaves++;
        cell /= fractal.lacunarity;
    }
    float flow_px =
        (float)(ws_lerp(CALM_FLOW_PX, TURBULENT_FLOW_PX, s->sky->turbulence) * s->surface->zoom);
    sample(s, &fractal, of->cell_px, (displacement){of->drift * flow_px, of->stepped}, of->coarse,
           pyramid);
    if (of->coarse)
        expand(s->levels, false, pyramid);
}

static void sample_glow(const sampler *s, displacement by, int32_t lowest, float *pyramid)
{
    const ws_fractal glow = ws_glow_fractal(s->sky->glow_seed);
    sample(s, &glow, WS_GLOW_CELL_PX, by, lowest, pyramid);
}

/* Light comes from wherever the glow grows brighter. */
static void find_lightward_step(const sampler *s)
{
    const double stride_px = 24, step_px = 9;
    ws_nebula_fields *f = s->fields;
    int32_t axes = axis_count(s);
    const float level_slope_squared = 0.04F;
    for (int32_t dim = 0; dim < axes; dim++) {
        displacement ahead = {0};
        ahead.shift[dim] = (float)(stride_px * s->surface->zoom);
        sample_glow(s, ahead, TOP_LEVEL, f->step[dim]);
    }
    const pyramid_level *top = &s->levels[TOP_LEVEL];
    float per_cell = (float)(WS_GLOW_CELL_PX / stride_px),
          distance = (float)(step_px * s->surface->zoom);
    for (int32_t i = top->start; i < top->start + sample_count(top); i += WS_LANES) {
        /* Where the glow is level the step shrinks to nothing, rather than spin. */
        vf slope[3], length = vf_splat(level_slope_squared);
        for (int32_t dim = 0; dim < axes; dim++) {
            slope[dim] = (vf_load(f->step[dim] + i) - vf_load(f->glow + i)) * per_cell;
            length += squared(slope[dim]);
        }
        vf scale = distance / vf_sqrt(length);
        for (int32_t dim = 0; dim < axes; dim++)
            vf_store(f->step[dim] + i, slope[dim] * scale);
    }
    /* CLOUD_LIGHTWARD is coarse, so it needs no level 0. */
    for (int32_t dim = 0; dim < axes; dim++)
        for (int32_t n = TOP_LEVEL - 1; n > 0; n--)
            expand(&s->levels[n], false, f->step[dim]);
}

int32_t WS_KERNEL(ws_nebula_sample)(const ws_sky *sky, const ws_sky_surface *surface,
                                    const ws_sky_block *block, ws_nebula_fields *f)
{
    sampler own = {sky, surface, f}, *s = &own;
    lay_out_levels(block, s->levels);
    for (int32_t n = 0; s->surface->is_cube_face && n < LEVELS; n++)
        locate_on_sphere(s, n);
    sample_glow(s, (displacement){0}, 0, f->glow);
    sample_texture(s, &HUE, 0, f->hue);
    for (int32_t dim = 0; dim < axis_count(s); dim++)
        sample_texture(s, &FLOW, dim, f->flow[dim]);
    sample_texture(s, &WISPS, 0, f->wisps);
    sample_texture(s, &GAS, 0, f->gas);
    sample_texture(s, &SMOKE, 0, f->smoke);
    sample_texture(s, &CLOUD, 0, f->cloud);
    find_lightward_step(s);
    sample_texture(s, &CLOUD_LIGHTWARD, 0, f->cloud_lightward);
    return s->levels[0].rows;
}
