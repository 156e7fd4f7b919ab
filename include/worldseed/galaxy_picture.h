/* Pictures of a galaxy from above, at any scale. Every star drawn is a real star, in its place. */
#ifndef WORLDSEED_GALAXY_PICTURE_H
#define WORLDSEED_GALAXY_PICTURE_H

#include <worldseed/galaxy.h>
#include <worldseed/tile.h>

WS_BEGIN_API

enum {
    WS_GALAXY_MAX_ZOOM = 16,
    WS_GALAXY_SECTOR_ZOOM = 12, /* Where one tile is one sector. */
    WS_GALAXY_MAX_PIXELS = 8192 /* Each way. */
};

/* Bit n of a set of layers is ws_galaxy_layers[n]. */
enum {
    WS_GALAXY_STARS = 1 << 0,
    WS_GALAXY_GLOW = 1 << 1, /* Unresolved stars, nebulae and dust. */
    WS_GALAXY_GRID = 1 << 2,
    WS_GALAXY_LABELS = 1 << 3,
    WS_GALAXY_TERRITORIES = 1 << 4,
    WS_GALAXY_REGIONS = 1 << 5,
    WS_GALAXY_LANES = 1 << 6,
    WS_GALAXY_FEATURES = 1 << 7
};

/* Ends with NULL. */
extern const char *const ws_galaxy_layers[];

typedef struct ws_galaxy_view {
    double left_ly, top_ly;
    double ly_per_pixel; /* From 1/8,192 to 16,384. */
    int32_t width, height;
    int32_t pixel_ratio; /* 2 draws stars, lines and text twice as large. */
} ws_galaxy_view;

ws_galaxy_view ws_galaxy_tile_view(const ws_tile *tile);

/* The largest view of a square that fits the picture, centred in it. */
ws_galaxy_view ws_galaxy_square_view(ws_vec2 centre_ly, double side_ly, int32_t width,
                                     int32_t height);

/* The closest view that holds all of a small galaxy, with a margin. */
ws_galaxy_view ws_small_galaxy_view(const struct ws_catalogue *catalogue, int32_t width,
                                    int32_t height);

static inline ws_vec2 ws_galaxy_view_pixel(const ws_galaxy_view *view, double x_ly, double y_ly)
{
    ws_vec2 pixel = {(x_ly - view->left_ly) / view->ly_per_pixel,
                     (y_ly - view->top_ly) / view->ly_per_pixel};
    return pixel;
}

/* RGB8 with stars or glow. Without either it is an overlay: RGBA8, and clear where undrawn. */
ws_status ws_galaxy_render(ws_arena *arena, const ws_galaxy *galaxy, const ws_galaxy_view *view,
                           uint32_t layers, ws_raster *out);

WS_END_API

#endif
