/*
 * Pictures of a voxel volume, by a small software rasteriser.
 *
 * 1. surface.c lists the cells that have an open face, with their neighbours as a bit mask.
 * 2. camera.c fits an orthographic view to them, and shadow.c makes a shadow map.
 * 3. faces.simd.c draws the faces from front to back at 3 by 3 samples to a pixel. That order needs
 *    no depth buffer, and hidden faces are never lit.
 * 4. The samples are averaged into pixels here, and bloom.c adds the glow of emissive cells.
 */
#include "render/voxels/bloom.h"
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

static void average_row(const uint32_t *blue_red, const uint32_t *kind_green, int32_t pixels,
                        int32_t y, const ws_bloom *bloom, ws_rgba *out)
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
        if (glowing)
            ws_bloom_add(bloom, x, y, out[x], (float)glowing / (float)all);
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
    ws_bloom bloom;
    if (!target.samples || !sums || ws_shadow_cast(arena, surface, camera->sun, &shadow) != WS_OK ||
        ws_bloom_make(arena, pixels, &bloom) != WS_OK)
        return WS_ERR_MEMORY;
    WS_KERNEL_PICK(ws_faces_paint)(surface, camera, &shadow, &target);
    for (int32_t y = 0; y < pixels; y++) {
        WS_KERNEL_PICK(ws_faces_gather)(&target, y, sums, sums + padded);
        average_row(sums, sums + padded, pixels, y, &bloom, out + (ptrdiff_t)y * stride);
    }
    ws_bloom_apply(&bloom, out, pixels, stride);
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
