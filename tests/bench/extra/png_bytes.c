/* The bytes of each kind of tile, over those that libpng's default settings give for its pixels. */
#include <png.h>
#include <stdio.h>
#include <stdlib.h>

#include "api/call.h"
#include "bench/measure.h"
#include "host/native.h"

enum {
    TILES = 24
};

static const char *const kinds[][2] = {
    {"galaxy, z0", "/galaxy/{n}/tiles/0/0/0.png"},
    {"galaxy, z4", "/galaxy/{n}/tiles/4/{4..11}/{4..11}.png"},
    {"galaxy, near black", "/galaxy/{n}/tiles/4/0/{0..15}.png"},
    {"galaxy, z8", "/galaxy/{n}/tiles/8/{64..191}/{64..191}.png"},
    {"galaxy, z12", "/galaxy/{n}/tiles/12/{1024..3071}/{1024..3071}.png"},
    {"galaxy, z16", "/galaxy/{n}/tiles/16/{16384..49151}/{16384..49151}.png"},
    {"stars alone, z6", "/galaxy/{n}/tiles/6/{16..47}/{16..47}.png?layers=stars"},
    {"stars alone, z11", "/galaxy/{n}/tiles/11/{512..1535}/{512..1535}.png?layers=stars"},
    {"stars alone, z14", "/galaxy/{n}/tiles/14/{4096..12287}/{4096..12287}.png?layers=stars"},
    {"territories", "/galaxy/{n}/tiles/7/{50..78}/{50..78}.png?layers=stars,glow,territories"},
    {"sky, nebula", "/sky/{n}/0/{-9999..9999}/{-9999..9999}.png"},
    {"sky, far stars", "/sky/{n}/1/{-9999..9999}/{-9999..9999}.png"},
    {"sky, near stars", "/sky/{n}/3/{-9999..9999}/{-9999..9999}.png"},
    {"sky, landmarks", "/sky/{n}/4/{-2..1}/{-1..0}.png"},
    {"planet, z3", "/planet/{n}/tiles/3/{0..7}/{0..7}.png?cells=4000"},
    {"planet, z12", "/planet/{n}/tiles/12/{0..4095}/{0..4095}.png?cells=4000"},
    {"gas giant", "/planet/{n}/tiles/6/{0..63}/{0..63}.png?type=gas_giant&cells=4000"},
    {"city, z2", "/city/{n}/tiles/2/{0..3}/{0..3}.png"},
    {"city, z5", "/city/{n}/tiles/5/{8..23}/{8..23}.png"},
};

static ws_native *native;
static ws_arena arena;

static void require(ws_status status, const ws_problem *problem)
{
    if (status == WS_OK)
        return;
    (void)fprintf(stderr, "%s\n", ws_problem_detail(problem, status));
    exit(1);
}

static size_t libpng_bytes(const ws_raster *raster)
{
    static const png_uint_32 formats[] = {[WS_PIXEL_GREY8] = PNG_FORMAT_GRAY,
                                          [WS_PIXEL_GREY16] = PNG_FORMAT_LINEAR_Y,
                                          [WS_PIXEL_INDEX8] = PNG_FORMAT_RGBA_COLORMAP,
                                          [WS_PIXEL_RGB8] = PNG_FORMAT_RGB,
                                          [WS_PIXEL_RGBA8] = PNG_FORMAT_RGBA};
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)raster->width,
                       .height = (png_uint_32)raster->height,
                       .format = formats[raster->format],
                       .colormap_entries = (png_uint_32)raster->palette_count};
    png_alloc_size_t size = 0;
    if (!png_image_write_get_memory_size(image, size, 0, raster->pixels, 0, raster->palette))
        abort();
    return size;
}

static double byte_ratio(const char *template)
{
    size_t ours = 0, theirs = 0;
    for (int i = 0; i < TILES; i++) {
        char url[256];
        bench_fill(template, url);
        ws_call call;
        ws_output output;
        ws_call_start(&call, &native->host, &arena);
        ws_buffer body = ws_buffer_make(&arena);
        require(ws_call_parse(&call, url), &call.problem);
        require(ws_call_make(&call, &output), &call.problem);
        require(ws_call_encode(&call, &output, &body), &call.problem);
        ours += body.size;
        theirs += libpng_bytes(&output.raster);
        ws_call_finish(&call);
        ws_arena_reset(&arena);
    }
    return (double)ours / (double)theirs;
}

int main(void)
{
    native = bench_host();
    arena = ws_arena_make(WS_ARENA_CAP);
    for (int i = 0; i < WS_COUNT(kinds); i++)
        printf("Tile bytes: %s\t%.3f\t<=\t1.1\tx libpng\n", kinds[i][0], byte_ratio(kinds[i][1]));
    return 0;
}
