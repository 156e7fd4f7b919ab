/*
 * The high-dynamic-range buffer in which light is summed as linear floats before tone mapping. A
 * picture is cut into blocks, and those into bands of rows, so that the work stays in the cache.
 */
#ifndef WS_RENDER_GALAXY_HDR_H
#define WS_RENDER_GALAXY_HDR_H

#include <worldseed/galaxy_picture.h>

#include "core/colour.h"
#include "core/kernel.h"

enum {
    WS_BLOCK_SIZE = 256,
    WS_BAND_ROWS = 32,
    WS_BAND_STRIDE = WS_BLOCK_SIZE + WS_MAX_LANES /* A vector may start at the last pixel. */
};

/* A rectangle of pixels, counted from the galaxy's centre so that all views of one scale agree. */
typedef struct ws_galaxy_rect {
    int64_t x, y;
    int32_t width, height; /* A block's are multiples of WS_MAX_LANES. */
    double ly_per_pixel;
    int32_t pixel_ratio;
} ws_galaxy_rect;

typedef struct ws_hdr_band {
    int32_t top, rows, width; /* The band's place in its block. */
    float light[WS_BAND_ROWS][3][WS_BAND_STRIDE];
} ws_hdr_band;

static inline ws_galaxy_rect ws_galaxy_rect_of_view(const ws_galaxy_view *view)
{
    return (ws_galaxy_rect){.x = ws_floor(view->left_ly / view->ly_per_pixel + 0.5),
                            .y = ws_floor(view->top_ly / view->ly_per_pixel + 0.5),
                            .width = view->width,
                            .height = view->height,
                            .ly_per_pixel = view->ly_per_pixel,
                            .pixel_ratio = view->pixel_ratio};
}

/* The tile zoom at which things look this size; not a whole number between zooms. */
static inline double ws_galaxy_rect_zoom(const ws_galaxy_rect *block)
{
    const double ly_per_pixel_at_0 = 2.0 * WS_GALAXY_HALF_LY / WS_TILE_SIZE,
                 log_2 = 0.6931471805599453;
    return ws_log(ly_per_pixel_at_0 / (block->ly_per_pixel * block->pixel_ratio)) / log_2;
}

/* A setting that eases from one value to another: the two zooms, then the value at each. */
typedef struct ws_zoom_curve {
    double far_zoom, near_zoom, far, near;
} ws_zoom_curve;

static inline double ws_zoom_curve_at(ws_zoom_curve curve, double zoom)
{
    return ws_lerp(curve.far, curve.near, ws_smoothstep(curve.far_zoom, curve.near_zoom, zoom));
}

/* Writes count pixels of a row, from column first, as RGB8. */
WS_KERNEL_DECLARE(void, ws_tone_map_row,
                  (const ws_hdr_band *band, int32_t row, int32_t first, int32_t count,
                   uint8_t *out));

#endif
