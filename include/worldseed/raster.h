/* Pictures and sampled fields, stored row by row from the top with no padding. */
#ifndef WORLDSEED_RASTER_H
#define WORLDSEED_RASTER_H

#include <stdbool.h>
#include <stdint.h>

#include <worldseed/arena.h>
#include <worldseed/status.h>

WS_BEGIN_API

typedef enum ws_pixel_format {
    WS_PIXEL_GREY8,
    WS_PIXEL_GREY16, /* uint16_t, in the machine's byte order */
    WS_PIXEL_INDEX8, /* An index into the palette */
    WS_PIXEL_RGB8,
    WS_PIXEL_RGBA8, /* Straight alpha */
    WS_PIXEL_FLOAT  /* float */
} ws_pixel_format;

/* sRGB with straight alpha. */
typedef struct ws_rgba {
    uint8_t r, g, b, a;
} ws_rgba;

/* What the pixels are like, which tells an encoder how best to pack them. */
typedef enum ws_texture {
    WS_TEXTURE_SMOOTH, /* Gradients: each row is much like the one above. */
    WS_TEXTURE_FLAT    /* Runs of one colour, or scattered dots. */
} ws_texture;

typedef struct ws_raster {
    int32_t width, height;
    ws_pixel_format format;
    ws_texture texture;
    void *pixels;
    const ws_rgba *palette;
    int32_t palette_count;
} ws_raster;

/* A user's picture, reduced to its brightness: the mean of r, g and b, times alpha. */
typedef struct ws_picture {
    int32_t width, height;      /* At most WS_PICTURE_SIDE each, in the original's proportions. */
    const uint16_t *brightness; /* 0 to 65535, row by row. */
    uint64_t digest;            /* Of the size and brightness, so equal pictures share it. */
    /*
     * For dark ink on a transparent ground, whose brightness shows little or nothing of its shape:
     * its opacity, as a picture. Otherwise NULL.
     */
    const struct ws_picture *silhouette;
} ws_picture;

#define WS_PICTURE_SIDE 1024

int32_t ws_pixel_size(ws_pixel_format format);

/* A raster of zeros, with a smooth texture. */
ws_status ws_raster_make(ws_arena *arena, int32_t width, int32_t height, ws_pixel_format format,
                         ws_raster *out);

/* The pixel at x, y as it is displayed. Floats map 0 to black and 1 to white. */
ws_rgba ws_raster_colour(const ws_raster *raster, int32_t x, int32_t y);

/* A copy of any raster as WS_PIXEL_RGBA8. */
ws_status ws_raster_to_rgba(ws_arena *arena, const ws_raster *raster, ws_raster *out);

/* An opaque colour from 0xRRGGBB. */
static inline ws_rgba ws_rgba_hex(uint32_t rgb)
{
    ws_rgba colour = {(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
    return colour;
}

WS_END_API

#endif
