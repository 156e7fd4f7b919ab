/* A picture of a galaxy, layer by layer. */
#include <string.h>

#include "render/galaxy/glow.h"
#include "render/galaxy/sparks.h"
#include "render/travel/layers.h"

const char *const ws_galaxy_layers[] = {"stars",   "glow",  "grid",     "labels", "territories",
                                        "regions", "lanes", "features", NULL};

static const double WIDE_HALO_LY_PER_PIXEL = 0.2;

ws_galaxy_view ws_galaxy_tile_view(const ws_tile *tile)
{
    double side_ly = 2.0 * WS_GALAXY_HALF_LY / (1 << tile->z);
    int32_t size = WS_TILE_SIZE * tile->pixel_ratio;
    return (ws_galaxy_view){tile->x * side_ly - WS_GALAXY_HALF_LY,
                            tile->y * side_ly - WS_GALAXY_HALF_LY,
                            side_ly / size,
                            size,
                            size,
                            tile->pixel_ratio};
}

ws_galaxy_view ws_galaxy_square_view(ws_vec2 centre_ly, double side_ly, int32_t width,
                                     int32_t height)
{
    double scale = side_ly / ws_mini(width, height);
    return (ws_galaxy_view){
        centre_ly.x - scale * width / 2, centre_ly.y - scale * height / 2, scale, width, height, 1};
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

typedef struct darkroom {
    const ws_galaxy *galaxy;
    uint32_t layers;
    ws_patch whole;
    ws_raster *raster;
    ws_film *film;
    ws_glow *glow;
} darkroom;

/* Copies the part of the band that lies within the picture. */
static void print_band(const darkroom *room, const ws_patch *block)
{
    int32_t left = (int32_t)(block->x - room->whole.x),
            top = (int32_t)(block->y - room->whole.y) + room->film->top;
    int32_t first = ws_maxi(-left, 0), end = ws_mini(block->width, room->whole.width - left);
    int32_t rows = ws_mini(room->film->rows, room->whole.height - top);
    for (int32_t row = ws_maxi(-top, 0); row < rows; row++) {
        size_t pixel = (size_t)(top + row) * (size_t)room->whole.width + (size_t)(left + first);
        WS_KERNEL_PICK(ws_film_develop)
        (room->film, row, first, end - first, (uint8_t *)room->raster->pixels + 3 * pixel);
    }
}

static ws_status photograph_block(ws_arena *arena, const darkroom *room, const ws_patch *block)
{
    ws_arena_mark mark = ws_arena_save(arena);
    ws_sparks sparks = {0};
    if (room->layers & WS_GALAXY_STARS &&
        (ws_sparks_find(arena, room->galaxy, block, 1, &sparks) != WS_OK ||
         ws_sparks_line_up(arena, &sparks) != WS_OK))
        return WS_ERR_MEMORY;
    if (room->layers & WS_GALAXY_GLOW)
        ws_glow_start(room->glow, room->galaxy, block);
    ws_film *film = room->film;
    film->width = block->width;
    for (film->top = 0; film->top < block->height; film->top += WS_BAND_ROWS) {
        film->rows = ws_mini(block->height - film->top, WS_BAND_ROWS);
        if (room->layers & WS_GALAXY_GLOW)
            ws_glow_expose(room->glow, film);
        else
            memset(film->light, 0, sizeof film->light);
        WS_KERNEL_PICK(ws_sparks_expose)(&sparks, film);
        print_band(room, block);
    }
    ws_arena_release(arena, mark);
    return WS_OK;
}

static int32_t block_size(int64_t pixels_left)
{
    return pixels_left < WS_BLOCK_SIZE ? (int32_t)(pixels_left + WS_MAX_LANES - 1) & -WS_MAX_LANES
                                       : WS_BLOCK_SIZE;
}

static ws_status photograph(ws_arena *arena, darkroom *room)
{
    room->film = WS_ZEROED(arena, ws_film, 1);
    room->glow = WS_NEW(arena, ws_glow, 1);
    ws_status status = room->film && room->glow ? WS_OK : WS_ERR_MEMORY;
    ws_patch block = room->whole;
    int64_t right = block.x + block.width, bottom = block.y + block.height;
    /* Blocks start on the lattice that clouds are sampled on. */
    for (block.y = room->whole.y & -WS_CLOUD_WIDEST_STEP; block.y < bottom;
         block.y += WS_BLOCK_SIZE)
        for (block.x = room->whole.x & -WS_CLOUD_WIDEST_STEP; block.x < right && status == WS_OK;
             block.x += WS_BLOCK_SIZE) {
            block.width = block_size(right - block.x);
            block.height = block_size(bottom - block.y);
            status = photograph_block(arena, room, &block);
        }
    return status;
}

ws_status ws_galaxy_render(ws_arena *arena, const ws_galaxy *galaxy, const ws_galaxy_view *view,
                           uint32_t layers, ws_raster *out)
{
    if (!view_valid(view))
        return WS_ERR_PARAM;
    bool opaque = layers & (WS_GALAXY_STARS | WS_GALAXY_GLOW);
    ws_raster raster;
    ws_status status = ws_raster_make(arena, view->width, view->height,
                                      opaque ? WS_PIXEL_RGB8 : WS_PIXEL_RGBA8, &raster);
    if (status != WS_OK)
        return status;
    bool wide_halos = layers & WS_GALAXY_STARS && view->ly_per_pixel < WIDE_HALO_LY_PER_PIXEL;
    raster.texture = layers & WS_GALAXY_GLOW || wide_halos ? WS_TEXTURE_SMOOTH : WS_TEXTURE_FLAT;

    ws_arena_mark mark = ws_arena_save(arena);
    if (opaque)
        status = photograph(arena, &(darkroom){galaxy, layers, ws_patch_of_view(view), &raster});
    if (status == WS_OK)
        status = ws_chart_draw(arena, galaxy, view, layers, &raster);
    ws_arena_release(arena, mark);
    if (status == WS_OK)
        *out = raster;
    return status;
}
