/*
 * Pictures of a sky: tiles, composed views and skybox faces. Each is a "scene" of up to five
 * layers on a surface, which is either a plane or a face of the cube.
 *
 * 1. sprites.c places each layer's stars or landmarks on the surface.
 * 2. The picture is drawn in blocks of 128 by 128 pixels, as premultiplied floats (block.h). Each
 *    sprite that touches a block runs its pixel shader there (stars.simd.c, landmarks/).
 * 3. The nebula layer samples its noise fields (fields.simd.c), each octave as sparsely as its
 *    size allows, and shades gas and dust over its own stars (nebula.simd.c).
 * 4. quantise.simd.c writes the block as 8-bit pixels.
 */
#include <worldseed/sky.h>

#include <string.h>

#include <worldseed/tile.h>

#include "core/parallel.h"
#include "core/vector.h"
#include "render/draw.h"
#include "render/sky/kernels.simd.h"

typedef struct layer_view {
    ws_sky_layer layer;
    ws_sky_area area; /* The part of the surface that the picture shows. */
    ws_sky_sprites sprites;
    int32_t *in_band, band_count; /* The sprites that touch the current row of blocks. */
} layer_view;

typedef struct scene {
    const ws_sky *sky;
    ws_sky_surface surface;
    int32_t width, height, layer_count;
    layer_view layers[WS_SKY_LAYERS];
    ws_raster *onto;
    int32_t onto_x, onto_y;
} scene;

static void add_layer(scene *of, ws_sky_layer layer, int64_t x, int64_t y)
{
    of->layers[of->layer_count++] = (layer_view){layer, {x, y, of->width, of->height}};
}

static const ws_sky_sprite *sprite_at(const layer_view *of, int32_t index)
{
    return of->sprites.stars ? &of->sprites.stars[index].at : &of->sprites.landmarks[index].at;
}

static void choose_band(layer_view *of, int32_t top, int32_t rows)
{
    ws_sky_area band = {of->area.x, of->area.y + top, of->area.width, rows};
    int32_t count = 0;
    for (int32_t i = 0; i < of->sprites.count; i++) {
        of->in_band[count] = i;
        count += ws_sky_sprite_touches(sprite_at(of, i), band);
    }
    of->band_count = count;
}

static void draw_layer(const scene *of, const layer_view *layer, ws_nebula_fields *fields,
                       ws_sky_block *block)
{
    ws_sky_area area = {block->x, block->y, WS_BLOCK_WIDTH, block->rows};
    for (int32_t k = 0; k < layer->band_count; k++) {
        int32_t i = layer->in_band[k];
        if (!ws_sky_sprite_touches(sprite_at(layer, i), area))
            continue;
        if (layer->sprites.stars)
            WS_KERNEL_PICK(ws_sky_draw_star)(&layer->sprites.stars[i], block);
        else
            WS_KERNEL_PICK(ws_sky_draw_landmark)(&layer->sprites.landmarks[i], block);
    }
    if (layer->layer == WS_SKY_NEBULA)
        WS_KERNEL_PICK(ws_sky_draw_nebula)(of->sky, &of->surface, fields, block);
}

/* A vector that straddles two cache lines takes twice as long to load. */
static void *cache_aligned(ws_arena *arena, size_t size)
{
    enum {
        LINE = 64
    };
    uint8_t *room = WS_NEW(arena, uint8_t, size + LINE);
    return room ? room + (LINE - (uintptr_t)room % LINE) : NULL;
}

/* A ws_loop_body: one row of blocks, drawn from a copy of the scene that lists its own sprites. */
static ws_status draw_band(const void *context, int32_t index, ws_arena *scratch)
{
    scene band = *(const scene *)context;
    int32_t top = index * WS_BLOCK_ROWS;
    for (layer_view *layer = band.layers; layer < band.layers + band.layer_count; layer++) {
        layer->in_band = WS_NEW(scratch, int32_t, layer->sprites.count);
        if (!layer->in_band)
            return WS_ERR_MEMORY;
        choose_band(layer, top, WS_BLOCK_ROWS);
    }
    ws_sky_block *block = cache_aligned(scratch, sizeof *block);
    ws_nebula_fields *fields =
        cache_aligned(scratch, band.onto->format == WS_PIXEL_RGB8 ? sizeof *fields : 0);
    if (!block || !fields)
        return WS_ERR_MEMORY;
    for (int32_t left = 0; left < band.width; left += WS_BLOCK_WIDTH) {
        memset(block, 0, sizeof *block);
        block->rows = ws_mini(WS_BLOCK_ROWS, band.height - top);
        for (const layer_view *layer = band.layers; layer < band.layers + band.layer_count;
             layer++) {
            block->x = layer->area.x + left;
            block->y = layer->area.y + top;
            draw_layer(&band, layer, fields, block);
        }
        int32_t columns = ws_mini(WS_BLOCK_WIDTH, band.width - left);
        WS_KERNEL_PICK(ws_sky_quantise)
        (block, columns, band.onto, band.onto_x + left, band.onto_y + top);
    }
    return WS_OK;
}

static ws_status draw_scene(ws_arena *arena, scene *of, ws_raster *onto, int32_t x, int32_t y)
{
    ws_arena_mark mark = ws_arena_save(arena);
    for (layer_view *layer = of->layers; layer < of->layers + of->layer_count; layer++) {
        ws_status status = ws_sky_sprites_make(arena, of->sky, layer->layer, &of->surface,
                                               layer->area, &layer->sprites);
        if (status != WS_OK)
            return status;
    }
    of->onto = onto;
    of->onto_x = x;
    of->onto_y = y;
    int32_t bands = (of->height + WS_BLOCK_ROWS - 1) / WS_BLOCK_ROWS;
    ws_status status = ws_parallel_for(arena, bands, draw_band, of);
    ws_arena_release(arena, mark);
    return status;
}

static ws_status render_scene(ws_arena *arena, scene *of, ws_raster *out)
{
    bool opaque = of->layer_count > 0 && of->layers[0].layer == WS_SKY_NEBULA;
    ws_raster raster;
    ws_status status = ws_canvas_make_as(arena, of->width, of->height,
                                         opaque ? WS_PIXEL_RGB8 : WS_PIXEL_RGBA8, &raster);
    if (status == WS_OK)
        status = draw_scene(arena, of, &raster, 0, 0);
    if (status != WS_OK)
        return status;
    bool dots =
        !opaque && of->layer_count > 0 && of->layers[of->layer_count - 1].layer != WS_SKY_LANDMARKS;
    raster.texture = dots ? WS_TEXTURE_FLAT : WS_TEXTURE_SMOOTH;
    *out = raster;
    return WS_OK;
}

ws_status ws_sky_render_tile(ws_arena *arena, const ws_sky *sky, ws_sky_layer layer, int32_t x,
                             int32_t y, int32_t pixel_ratio, ws_raster *out)
{
    if ((uint32_t)layer >= WS_SKY_LAYERS || pixel_ratio < 1 || pixel_ratio > 2)
        return WS_ERR_PARAM;
    int32_t side = WS_TILE_SIZE * pixel_ratio;
    scene tile = {sky, {.zoom = pixel_ratio}, side, side};
    add_layer(&tile, layer, (int64_t)x * side, (int64_t)y * side);
    return render_scene(arena, &tile, out);
}

ws_status ws_sky_render_view(ws_arena *arena, const ws_sky *sky, const ws_sky_view *view,
                             ws_raster *out)
{
    if (!ws_params_valid(&ws_sky_view_schema, view))
        return WS_ERR_PARAM;
    scene seen = {sky, {.zoom = view->zoom}, view->width, view->height};
    for (int32_t layer = 0; layer < WS_SKY_LAYERS; layer++) {
        ws_sky_area frame = ws_sky_view_frame(view, (ws_sky_layer)layer);
        if (view->layers >> layer & 1)
            add_layer(&seen, (ws_sky_layer)layer, frame.x, frame.y);
    }
    return render_scene(arena, &seen, out);
}

static scene face_scene(const ws_sky *sky, ws_sky_face face, int32_t size)
{
    double step = 2.0 / size, first = step / 2 - 1;
    ws_vec3 corner = ws_skybox_direction(face, first, first);
    ws_sky_surface surface = {
        .zoom = size / (2.0 * WS_SKYBOX_RADIUS_PX),
        .is_cube_face = true,
        .corner = corner,
        .forward = ws_skybox_direction(face, 0, 0),
        .right = ws_vec3_sub(ws_skybox_direction(face, first + step, first), corner),
        .down = ws_vec3_sub(ws_skybox_direction(face, first, first + step), corner)};
    scene seen = {.sky = sky, .surface = surface, .width = size, .height = size};
    for (int32_t layer = 0; layer < WS_SKY_LAYERS; layer++)
        add_layer(&seen, (ws_sky_layer)layer, 0, 0);
    return seen;
}

static bool valid_face_size(int32_t size)
{
    return size >= 16 && size <= 4096;
}

ws_status ws_skybox_render_face(ws_arena *arena, const ws_sky *sky, ws_sky_face face, int32_t size,
                                ws_raster *out)
{
    if ((uint32_t)face >= WS_SKY_FACES || !valid_face_size(size))
        return WS_ERR_PARAM;
    scene seen = face_scene(sky, face, size);
    return render_scene(arena, &seen, out);
}

ws_status ws_skybox_render(ws_arena *arena, const ws_sky *sky, ws_skybox_layout layout,
                           int32_t size, ws_raster *out)
{
    static const int32_t cross_places[WS_SKY_FACES][2] = {{2, 1}, {0, 1}, {1, 0},
                                                          {1, 2}, {1, 1}, {3, 1}};
    if (!valid_face_size(size))
        return WS_ERR_PARAM;
    bool cross = layout == WS_SKYBOX_CROSS;
    ws_raster raster;
    ws_status status = ws_raster_make(arena, size * (cross ? 4 : WS_SKY_FACES),
                                      size * (cross ? 3 : 1), WS_PIXEL_RGB8, &raster);
    for (int32_t face = 0; status == WS_OK && face < WS_SKY_FACES; face++) {
        scene seen = face_scene(sky, (ws_sky_face)face, size);
        status = draw_scene(arena, &seen, &raster, size * (cross ? cross_places[face][0] : face),
                            size * (cross ? cross_places[face][1] : 0));
    }
    if (status == WS_OK)
        *out = raster;
    return status;
}
