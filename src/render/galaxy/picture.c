/*
 * Pictures of a galaxy: tiles, posters and sectors. A pixel's light depends only on its place and
 * the scale, so any two views agree. The picture is cut into blocks of 256 by 256 pixels, which may
 * be drawn in parallel, and each block goes through these stages:
 *
 * 1. star_sprites.c finds the real stars that are bright enough to draw at this zoom.
 * 2. glow.simd.c shades all other light: the generator's density map, textured by noise (clouds.c)
 *    and coloured by the galaxy's palette (palette.c). glow.c chooses its settings for the zoom.
 *    Dust dims this glow, but not the stars of step 1.
 * 3. The stars are added to the glow in linear light, 32 rows at a time so that the floats stay in
 *    the cache (hdr.h).
 * 4. tone_map.simd.c turns those rows into 8-bit pixels.
 *
 * Map layers such as territories and names are then drawn on top (render/travel/layers.h). Star
 * names are chosen for each picture, so two views of one place may name different stars.
 */
#include <string.h>

#include "core/assert.h"
#include "core/geometry/plane.h"
#include "core/parallel.h"
#include "gen/galaxy/catalogue.h"
#include "render/galaxy/glow.h"
#include "render/galaxy/star_sprites.h"
#include "render/travel/layers.h"

const char *const ws_galaxy_layers[] = {"stars",   "glow",  "grid",     "labels", "territories",
                                        "regions", "lanes", "features", NULL};

/* Closer than this, stars have broad halos, which PNG packs best as gradients. */
static const double WIDE_HALO_LY_PER_PIXEL = 0.2;

ws_galaxy_view ws_galaxy_tile_view(const ws_tile *tile)
{
    double side_ly = 2.0 * WS_GALAXY_HALF_LY / (1 << tile->z);
    int32_t size = WS_TILE_SIZE * tile->pixel_ratio;
    return (ws_galaxy_view){.left_ly = tile->x * side_ly - WS_GALAXY_HALF_LY,
                            .top_ly = tile->y * side_ly - WS_GALAXY_HALF_LY,
                            .ly_per_pixel = side_ly / size,
                            .width = size,
                            .height = size,
                            .pixel_ratio = tile->pixel_ratio};
}

ws_galaxy_view ws_galaxy_square_view(ws_vec2 centre_ly, double side_ly, int32_t width,
                                     int32_t height)
{
    double scale = side_ly / ws_mini(width, height);
    return (ws_galaxy_view){.left_ly = centre_ly.x - scale * width / 2,
                            .top_ly = centre_ly.y - scale * height / 2,
                            .ly_per_pixel = scale,
                            .width = width,
                            .height = height,
                            .pixel_ratio = 1};
}

ws_galaxy_view ws_small_galaxy_view(const ws_catalogue *catalogue, int32_t width, int32_t height)
{
    /* Room for a territory's border, and for a name. */
    const double margin_ly = 15, margin_share = 0.03;
    ws_vec2 size = ws_vec2_sub(catalogue->most_ly, catalogue->least_ly);
    double scale = ws_max((size.x + 2 * margin_ly) / width, (size.y + 2 * margin_ly) / height);
    return ws_galaxy_square_view(ws_vec2_offset(catalogue->least_ly, size, 0.5),
                                 scale * (1 + 2 * margin_share) * ws_mini(width, height), width,
                                 height);
}

static bool view_valid(const ws_galaxy_view *view)
{
    const double farthest_ly = 0x1p36 + 0x1p17; /* A margin around the last sector. */
    return fabs(view->left_ly) <= farthest_ly && fabs(view->top_ly) <= farthest_ly &&
           view->ly_per_pixel >= 0x1p-13 && view->ly_per_pixel <= 0x1p14 &&
           ws_mini(view->width, view->height) >= 1 &&
           ws_maxi(view->width, view->height) <= WS_GALAXY_MAX_PIXELS &&
           (view->pixel_ratio == 1 || view->pixel_ratio == 2);
}

typedef struct renderer {
    const ws_galaxy *galaxy;
    uint32_t layers;
    ws_galaxy_rect whole;
    ws_raster *raster;
    int64_t left, top; /* Of the first block. */
    int32_t columns;   /* Of blocks. */
} renderer;

/* Writes the part of the band that lies within the picture. */
static void tone_map_band(const renderer *r, const ws_hdr_band *band, const ws_galaxy_rect *block)
{
    WS_ASSERT(block->width % WS_MAX_LANES == 0 && block->width <= WS_BLOCK_SIZE);
    int32_t left = (int32_t)(block->x - r->whole.x),
            top = (int32_t)(block->y - r->whole.y) + band->top;
    int32_t first = ws_maxi(-left, 0), end = ws_mini(block->width, r->whole.width - left);
    int32_t rows = ws_mini(band->rows, r->whole.height - top);
    for (int32_t row = ws_maxi(-top, 0); row < rows; row++) {
        size_t pixel = (size_t)(top + row) * (size_t)r->whole.width + (size_t)(left + first);
        WS_KERNEL_PICK(ws_tone_map_row)
        (band, row, first, end - first, (uint8_t *)r->raster->pixels + 3 * pixel);
    }
}

static ws_status render_block(ws_arena *arena, const renderer *r, const ws_galaxy_rect *block)
{
    ws_hdr_band *band = WS_ZEROED(arena, ws_hdr_band, 1);
    ws_glow *glow = WS_NEW(arena, ws_glow, 1);
    if (!band || !glow)
        return WS_ERR_MEMORY;
    ws_star_sprites sprites = {0};
    if (r->layers & WS_GALAXY_STARS &&
        (ws_star_sprites_find(arena, r->galaxy, block, 1, &sprites) != WS_OK ||
         ws_star_sprites_sort(arena, &sprites) != WS_OK))
        return WS_ERR_MEMORY;
    if (r->layers & WS_GALAXY_GLOW)
        ws_glow_start(glow, r->galaxy, block);
    band->width = block->width;
    for (band->top = 0; band->top < block->height; band->top += WS_BAND_ROWS) {
        band->rows = ws_mini(block->height - band->top, WS_BAND_ROWS);
        if (r->layers & WS_GALAXY_GLOW)
            ws_glow_render(glow, band);
        else
            memset(band->light, 0, sizeof band->light);
        WS_KERNEL_PICK(ws_star_sprites_add)(&sprites, band);
        tone_map_band(r, band, block);
    }
    return WS_OK;
}

static int32_t block_size(int64_t pixels_left)
{
    return pixels_left < WS_BLOCK_SIZE ? (int32_t)(pixels_left + WS_MAX_LANES - 1) & -WS_MAX_LANES
                                       : WS_BLOCK_SIZE;
}

/* A ws_loop_body. */
static ws_status render_nth_block(const void *context, int32_t index, ws_arena *scratch)
{
    const renderer *r = context;
    ws_galaxy_rect block = r->whole;
    block.x = r->left + (int64_t)(index % r->columns) * WS_BLOCK_SIZE;
    block.y = r->top + (int64_t)(index / r->columns) * WS_BLOCK_SIZE;
    block.width = block_size(r->whole.x + r->whole.width - block.x);
    block.height = block_size(r->whole.y + r->whole.height - block.y);
    return render_block(scratch, r, &block);
}

static int32_t blocks_across(int64_t pixels)
{
    return (int32_t)((pixels + WS_BLOCK_SIZE - 1) / WS_BLOCK_SIZE);
}

static ws_status render_light(ws_arena *arena, renderer *r)
{
    /* Blocks start on the lattice that clouds are sampled on. */
    r->left = r->whole.x & -WS_CLOUD_WIDEST_STEP;
    r->top = r->whole.y & -WS_CLOUD_WIDEST_STEP;
    r->columns = blocks_across(r->whole.x + r->whole.width - r->left);
    int32_t rows = blocks_across(r->whole.y + r->whole.height - r->top);
    return ws_parallel_for(arena, r->columns * rows, render_nth_block, r);
}

ws_status ws_galaxy_render(ws_arena *arena, const ws_galaxy *galaxy, const ws_galaxy_view *view,
                           uint32_t layers, ws_raster *out)
{
    if (!view_valid(view))
        return WS_ERR_PARAM;
    bool opaque = layers & (WS_GALAXY_STARS | WS_GALAXY_GLOW);
    ws_raster raster;
    ws_status status =
        opaque ? ws_canvas_make_as(arena, view->width, view->height, WS_PIXEL_RGB8, &raster)
               : ws_raster_make(arena, view->width, view->height, WS_PIXEL_RGBA8, &raster);
    if (status != WS_OK)
        return status;
    bool wide_halos = layers & WS_GALAXY_STARS && view->ly_per_pixel < WIDE_HALO_LY_PER_PIXEL;
    raster.texture = layers & WS_GALAXY_GLOW || wide_halos ? WS_TEXTURE_SMOOTH : WS_TEXTURE_FLAT;

    ws_arena_mark mark = ws_arena_save(arena);
    if (opaque)
        status = render_light(arena, &(renderer){.galaxy = galaxy,
                                                 .layers = layers,
                                                 .whole = ws_galaxy_rect_of_view(view),
                                                 .raster = &raster});
    if (status == WS_OK)
        status = ws_chart_draw(arena, galaxy, view, layers, &raster);
    ws_arena_release(arena, mark);
    if (status == WS_OK)
        *out = raster;
    return status;
}
