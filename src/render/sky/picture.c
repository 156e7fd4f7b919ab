/* Tiles, views and skybox faces: each is some layers, laid over each other block by block. */
#include <worldseed/sky.h>

#include <string.h>

#include <worldseed/tile.h>

#include "core/vector.h"
#include "render/sky/paint.simd.h"
#include "render/sky/stamps.h"

typedef struct sheet {
    ws_sky_layer layer;
    ws_sky_area area; /* The part of the surface that the picture shows. */
    ws_stamps stamps;
    int32_t *in_band, band_count; /* The stamps that touch the current row of blocks. */
} sheet;

typedef struct scene {
    const ws_sky *sky;
    ws_sky_surface surface;
    int32_t width, height, sheet_count;
    sheet sheets[WS_SKY_LAYERS];
} scene;

static void add_sheet(scene *of, ws_sky_layer layer, int64_t x, int64_t y)
{
    of->sheets[of->sheet_count++] = (sheet){layer, {x, y, of->width, of->height}};
}

static const ws_stamp *stamp_at(const sheet *of, int32_t index)
{
    return of->stamps.stars ? &of->stamps.stars[index].at : &of->stamps.landmarks[index].at;
}

static void choose_band(sheet *of, int32_t top, int32_t rows)
{
    ws_sky_area band = {of->area.x, of->area.y + top, of->area.width, rows};
    int32_t count = 0;
    for (int32_t i = 0; i < of->stamps.count; i++) {
        of->in_band[count] = i;
        count += ws_stamp_touches(stamp_at(of, i), band);
    }
    of->band_count = count;
}

static void paint_sheet(const scene *of, const sheet *layer, ws_nebula_fields *fields,
                        ws_sky_block *block)
{
    ws_sky_area area = {block->x, block->y, WS_BLOCK_WIDTH, block->rows};
    for (int32_t k = 0; k < layer->band_count; k++) {
        int32_t i = layer->in_band[k];
        if (!ws_stamp_touches(stamp_at(layer, i), area))
            continue;
        if (layer->stamps.stars)
            WS_KERNEL_PICK(ws_sky_paint_star)(&layer->stamps.stars[i], block);
        else
            WS_KERNEL_PICK(ws_sky_paint_landmark)(&layer->stamps.landmarks[i], block);
    }
    if (layer->layer == WS_SKY_NEBULA)
        WS_KERNEL_PICK(ws_sky_paint_nebula)(of->sky, &of->surface, fields, block);
}

static void paint_block(const scene *of, int32_t left, int32_t top, ws_nebula_fields *fields,
                        ws_sky_block *block)
{
    memset(block, 0, sizeof *block);
    block->rows = ws_mini(WS_BLOCK_ROWS, of->height - top);
    for (const sheet *layer = of->sheets; layer < of->sheets + of->sheet_count; layer++) {
        block->x = layer->area.x + left;
        block->y = layer->area.y + top;
        paint_sheet(of, layer, fields, block);
    }
}

/* A vector that straddles two lines takes twice as long to load. */
static void *on_cache_line(ws_arena *arena, size_t size)
{
    enum {
        LINE = 64
    };
    uint8_t *room = WS_NEW(arena, uint8_t, size + LINE);
    return room ? room + (LINE - (uintptr_t)room % LINE) : NULL;
}

static ws_status paint_scene(ws_arena *arena, scene *of, ws_raster *onto, int32_t x, int32_t y)
{
    ws_arena_mark mark = ws_arena_save(arena);
    for (sheet *layer = of->sheets; layer < of->sheets + of->sheet_count; layer++) {
        ws_status status =
            ws_stamps_make(arena, of->sky, layer->layer, &of->surface, layer->area, &layer->stamps);
        if (status != WS_OK)
            return status;
        layer->in_band = WS_NEW(arena, int32_t, layer->stamps.count);
        if (!layer->in_band)
            return WS_ERR_MEMORY;
    }
    ws_sky_block *block = on_cache_line(arena, sizeof *block);
    ws_nebula_fields *fields =
        on_cache_line(arena, onto->format == WS_PIXEL_RGB8 ? sizeof *fields : 0);
    if (!block || !fields)
        return WS_ERR_MEMORY;
    for (int32_t top = 0; top < of->height; top += WS_BLOCK_ROWS) {
        for (int32_t i = 0; i < of->sheet_count; i++)
            choose_band(&of->sheets[i], top, WS_BLOCK_ROWS);
        for (int32_t left = 0; left < of->width; left += WS_BLOCK_WIDTH) {
            paint_block(of, left, top, fields, block);
            int32_t columns = ws_mini(WS_BLOCK_WIDTH, of->width - left);
            WS_KERNEL_PICK(ws_sky_paint_bytes)(block, columns, onto, x + left, y + top);
        }
    }
    ws_arena_release(arena, mark);
    return WS_OK;
}

static ws_status render_scene(ws_arena *arena, scene *of, ws_raster *out)
{
    bool opaque = of->sheet_count > 0 && of->sheets[0].layer == WS_SKY_NEBULA;
    ws_raster raster;
    ws_status status = ws_raster_make(arena, of->width, of->height,
                                      opaque ? WS_PIXEL_RGB8 : WS_PIXEL_RGBA8, &raster);
    if (status == WS_OK)
        status = paint_scene(arena, of, &raster, 0, 0);
    if (status != WS_OK)
        return status;
    bool dots =
        !opaque && of->sheet_count > 0 && of->sheets[of->sheet_count - 1].layer != WS_SKY_LANDMARKS;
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
    add_sheet(&tile, layer, (int64_t)x * side, (int64_t)y * side);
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
            add_sheet(&seen, (ws_sky_layer)layer, frame.x, frame.y);
    }
    return render_scene(arena, &seen, out);
}

static scene face_scene(const ws_sky *sky, ws_sky_face face, int32_t size)
{
    double step = 2.0 / size, first = step / 2 - 1;
    ws_vec3 corner = ws_skybox_direction(face, first, first);
    scene seen = {sky,
                  {size / (2.0 * WS_SKYBOX_RADIUS_PX), true, corner,
                   ws_vec3_sub(ws_skybox_direction(face, first + step, first), corner),
                   ws_vec3_sub(ws_skybox_direction(face, first, first + step), corner)},
                  size,
                  size};
    for (int32_t layer = 0; layer < WS_SKY_LAYERS; layer++)
        add_sheet(&seen, (ws_sky_layer)layer, 0, 0);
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
        status = paint_scene(arena, &seen, &raster, size * (cross ? cross_places[face][0] : face),
                             size * (cross ? cross_places[face][1] : 0));
    }
    if (status == WS_OK)
        *out = raster;
    return status;
}
