/*
 * Pictures of a voxel volume, by a small software rasteriser.
 *
 * 1. surface.c lists the cells that have an open face, with their neighbours as a bit mask.
 * 2. camera.c fits an orthographic view to them, and makes a shadow map.
 * 3. faces.simd.c draws the faces from front to back at 3 by 3 samples to a pixel. That order needs
 *    no depth buffer, and hidden faces are never lit.
 * 4. The samples are averaged into pixels here, and a bloom adds the glow of emissive cells.
 */
#include "core/colour.h"
#include "render/voxels/faces.simd.h"

static const char *const view_names[] = {"isometric", "top", "side", "below", NULL};

static const ws_param sprite_params[] = {
    {WS_PARAM(ws_sprite_params, view, CHOICE), .options = view_names,
     .description = "Where a picture is seen from. A nose points up in `top` and right in `side`."},
    {WS_PARAM_AS("angle", ws_sprite_params, angle_deg, INT), .min = -360, .max = 360,
     .description = "Degrees to turn the model in a picture, clockwise from above."},
    {WS_PARAM(ws_sprite_params, pixels, INT), .min = 16, .max = 2048, .automatic = true,
     .description = "The side of a picture or frame: 256, or 512 for one picture of an island."},
};
const ws_schema ws_sprite_schema = {sprite_params, WS_COUNT(sprite_params)};

static int32_t side_of(const ws_sprite_params *params)
{
    return params->pixels == WS_AUTO ? WS_SPRITE_PIXELS : params->pixels;
}

/* Bloom: the light of emissive cells is gathered on a coarse grid, blurred and laid on top. */
typedef struct bloom_grid {
    ws_rgb *light, *spare;
    int32_t side;  /* Of the grid. */
    int32_t block; /* Pixels along a cell of it. */
} bloom_grid;

enum {
    GRID_CELLS = 64,
    BLUR_PASSES = 2
};

static const float BLOOM_STRENGTH = 2.1F;

/* Over the model a bloom is weaker, so that it does not wash out the detail. */
static const float OVER_SOLID = 0.45F;

static ws_status make_bloom(ws_arena *arena, int32_t pixels, bloom_grid *out)
{
    int32_t block = (pixels + GRID_CELLS - 1) / GRID_CELLS, side = (pixels - 1) / block + 3;
    *out = (bloom_grid){WS_ZEROED(arena, ws_rgb, side * side),
                        WS_ZEROED(arena, ws_rgb, side * side), side, block};
    return out->light && out->spare ? WS_OK : WS_ERR_MEMORY;
}

/* The grid's border stays dark, so the bloom fades before the picture's edge. */
static void blur(const ws_rgb *from, ws_rgb *to, int32_t side, ptrdiff_t step)
{
    for (int32_t y = 1; y < side - 1; y++)
        for (int32_t i = y * side + 1; i < (y + 1) * side - 1; i++) {
            const ws_rgb *at = from + i;
            to[i] = (ws_rgb){(at[-step].r + at->r + at[step].r) * (1.0F / 3),
                             (at[-step].g + at->g + at[step].g) * (1.0F / 3),
                             (at[-step].b + at->b + at[step].b) * (1.0F / 3)};
        }
}

/* Screens light, from 0 to 1, over a pixel with straight alpha. */
static void lighten(ws_rgba *pixel, ws_rgb light)
{
    float alpha = (float)pixel->a * (1.0F / 255), peak = ws_rgb_peak(light);
    float soften = (1 - (1 - OVER_SOLID) * alpha) / (1 + peak);
    float total = alpha + (1 - alpha) * peak * soften;
    if (total < 1.0F / 255)
        return;
    ws_rgb under = ws_rgb_scale((ws_rgb){pixel->r, pixel->g, pixel->b}, alpha * (1.0F / 255));
    ws_rgb both = {under.r + light.r * soften * (1 - under.r),
                   under.g + light.g * soften * (1 - under.g),
                   under.b + light.b * soften * (1 - under.b)};
    *pixel = ws_rgb_opaque(ws_rgb_scale(both, 1 / total));
    pixel->a = ws_channel_byte(total);
}

/* Lights the pixels between the centres of grid cell (column, row) and the three after it. */
static void apply_block(const bloom_grid *bloom, int32_t column, int32_t row, ws_rgba *picture,
                        int32_t pixels, int32_t stride)
{
    const ws_rgb *above = bloom->light + row * bloom->side + column, *below = above + bloom->side;
    int32_t block = bloom->block;
    float gain = BLOOM_STRENGTH / (float)(255 * block * block), step = 1 / (float)block;
    float most = ws_maxf(ws_maxf(ws_rgb_peak(above[0]), ws_rgb_peak(above[1])),
                         ws_maxf(ws_rgb_peak(below[0]), ws_rgb_peak(below[1])));
    if (most * gain < 1.5F / 255)
        return;
    int32_t left = (column - 1) * block + block / 2, top = (row - 1) * block + block / 2;
    float start = block % 2 ? 0 : 0.5F;
    for (int32_t y = ws_maxi(top, 0); y < ws_mini(top + block, pixels); y++) {
        float down = ((float)(y - top) + start) * step;
        ws_rgb from = ws_rgb_scale(ws_rgb_mix(above[0], below[0], down), gain);
        ws_rgb to = ws_rgb_scale(ws_rgb_mix(above[1], below[1], down), gain);
        for (int32_t x = ws_maxi(left, 0); x < ws_mini(left + block, pixels); x++)
            lighten(picture + (ptrdiff_t)y * stride + x,
                    ws_rgb_mix(from, to, ((float)(x - left) + start) * step));
    }
}

/* Lights a picture whose rows are stride pixels apart. */
static void apply_bloom(const bloom_grid *bloom, ws_rgba *picture, int32_t pixels, int32_t stride)
{
    for (int pass = 0; pass < BLUR_PASSES; pass++) {
        blur(bloom->light, bloom->spare, bloom->side, 1);
        blur(bloom->spare, bloom->light, bloom->side, bloom->side);
    }
    for (int32_t row = 0; row < bloom->side - 1; row++)
        for (int32_t column = 0; column < bloom->side - 1; column++)
            apply_block(bloom, column, row, picture, pixels, stride);
}

static void average_row(const uint32_t *blue_red, const uint32_t *kind_green, int32_t pixels,
                        int32_t y, const bloom_grid *bloom, ws_rgba *out)
{
    static const uint32_t reciprocals[] = {0,     65536, 32768, 21846, 16384,
                                           13108, 10923, 9363,  8192,  7282};
    const uint32_t all = WS_SAMPLES * WS_SAMPLES;
    for (int32_t x = 0; x < pixels; x++, blue_red += WS_SAMPLES, kind_green += WS_SAMPLES) {
        uint32_t odd = kind_green[0] + kind_green[1] + kind_green[2];
        if (odd == 0)
            continue;
        uint32_t even = blue_red[0] + blue_red[1] + blue_red[2];
        uint32_t solid = odd >> 16 & 15, glowing = odd >> 20, share = reciprocals[solid];
        out[x] = (ws_rgba){(uint8_t)((even & 0xFFFF) * share >> 16),
                           (uint8_t)((odd & 0xFFFF) * share >> 16),
                           (uint8_t)((even >> 16) * share >> 16), (uint8_t)(solid * 255 / all)};
        if (!glowing)
            continue;
        ws_rgb *cell = &bloom->light[(y / bloom->block + 1) * bloom->side + x / bloom->block + 1];
        *cell = ws_rgb_add_scaled(*cell, (ws_rgb){out[x].r, out[x].g, out[x].b},
                                  (float)glowing / (float)all);
    }
}

/* Draws into a clear square of a picture whose rows are stride pixels apart. */
static ws_status draw_frame(ws_arena *arena, const ws_surface *surface, const ws_camera *camera,
                            ws_rgba *out, int32_t pixels, int32_t stride)
{
    ws_arena_mark mark = ws_arena_save(arena);
    ws_sample_buffer target = {.side = pixels * WS_SAMPLES};
    int32_t padded = target.side + WS_MAX_LANES;
    target.samples = WS_ZEROED(arena, uint32_t, target.side * target.side + WS_MAX_LANES);
    uint32_t *sums = WS_NEW(arena, uint32_t, 2 * padded);
    ws_shadow shadow;
    bloom_grid bloom;
    if (!target.samples || !sums || ws_shadow_cast(arena, surface, camera->sun, &shadow) != WS_OK ||
        make_bloom(arena, pixels, &bloom) != WS_OK)
        return WS_ERR_MEMORY;
    WS_KERNEL_PICK(ws_faces_paint)(surface, camera, &shadow, &target);
    for (int32_t y = 0; y < pixels; y++) {
        WS_KERNEL_PICK(ws_faces_gather)(&target, y, sums, sums + padded);
        average_row(sums, sums + padded, pixels, y, &bloom, out + (ptrdiff_t)y * stride);
    }
    apply_bloom(&bloom, out, pixels, stride);
    ws_arena_release(arena, mark);
    return WS_OK;
}

ws_status ws_voxels_sprite(ws_arena *arena, const ws_voxels *voxels, const ws_sprite_params *params,
                           ws_raster *out)
{
    if (!ws_params_valid(&ws_sprite_schema, params))
        return WS_ERR_PARAM;
    int32_t pixels = side_of(params);
    ws_surface surface;
    if (ws_raster_make(arena, pixels, pixels, WS_PIXEL_RGBA8, out) != WS_OK ||
        ws_surface_find(arena, voxels, &surface) != WS_OK)
        return WS_ERR_MEMORY;
    ws_camera camera = ws_camera_aim(params->view, params->angle_deg);
    ws_camera_frame(&camera, &surface, false);
    return draw_frame(arena, &surface, &camera, out->pixels, pixels, pixels);
}

static ws_status draw_sheet(ws_arena *arena, const ws_surface *surface,
                            const ws_sprite_params *params, const ws_turntable *layout,
                            const ws_camera *framing, ws_raster *sheet)
{
    int32_t pixels = layout->pixels, width = layout->columns * pixels;
    ws_status status = ws_raster_make(arena, width, layout->rows * pixels, WS_PIXEL_RGBA8, sheet);
    for (int32_t i = 0; status == WS_OK && i < layout->frames; i++) {
        ws_camera camera =
            ws_camera_aim(params->view, params->angle_deg + 360.0 * i / layout->frames);
        camera.scale = framing->scale;
        camera.pivot = framing->pivot;
        ptrdiff_t corner =
            ((ptrdiff_t)(i / layout->columns) * width + i % layout->columns) * pixels;
        status =
            draw_frame(arena, surface, &camera, (ws_rgba *)sheet->pixels + corner, pixels, width);
    }
    return status;
}

ws_status ws_voxels_turntable(ws_arena *arena, const ws_voxels *voxels,
                              const ws_sprite_params *params, int32_t frames, ws_turntable *layout,
                              ws_raster *sheet)
{
    if (!ws_params_valid(&ws_sprite_schema, params) || frames < 1 ||
        frames > WS_TURNTABLE_MAX_FRAMES)
        return WS_ERR_PARAM;
    ws_surface surface;
    if (ws_surface_find(arena, voxels, &surface) != WS_OK)
        return WS_ERR_MEMORY;
    ws_camera camera = ws_camera_aim(params->view, params->angle_deg);
    ws_camera_frame(&camera, &surface, true);
    int32_t columns = 1, pixels = side_of(params);
    while (columns * columns < frames)
        columns++;
    *layout = (ws_turntable){frames,
                             columns,
                             (frames + columns - 1) / columns,
                             pixels,
                             camera.scale * pixels / voxels->voxel_m,
                             camera.pivot};
    return sheet ? draw_sheet(arena, &surface, params, layout, &camera, sheet) : WS_OK;
}
