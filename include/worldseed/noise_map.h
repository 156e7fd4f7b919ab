/* Noise as maps and pictures, with every setting in a table. The noise itself is in noise.h. */
#ifndef WORLDSEED_NOISE_MAP_H
#define WORLDSEED_NOISE_MAP_H

#include <worldseed/noise.h>
#include <worldseed/params.h>
#include <worldseed/raster.h>

WS_BEGIN_API

enum {
    WS_NOISE_DIAMOND_SQUARE = WS_NOISE_BLUE + 1, /* A type, though not a ws_noise_base. */
    WS_NOISE_MAX_SCALE = 1 << 20
};

typedef struct ws_noise_params {
    uint64_t seed;
    int32_t type; /* A ws_noise_base, or WS_NOISE_DIAMOND_SQUARE. */
    double scale; /* Pixels to a cell of the first octave. */
    int32_t octaves;
    int32_t fractal; /* A ws_fractal_mode. */
    double gain, lacunarity, warp;
    int32_t feature; /* A ws_worley_feature. */
    int32_t metric;  /* A ws_metric. */
    double contrast; /* 1 for the plain sum of the octaves; or WS_AUTO. */
} ws_noise_params;

/* The pixels to sample. */
typedef struct ws_noise_area {
    int32_t x, y;
    int32_t z; /* WS_AUTO for the 2D field. */
    int32_t width, height;
    bool tile;    /* Repeat at width and height. */
    int32_t loop; /* The period along z; 0 for none. */
} ws_noise_area;

typedef enum ws_noise_style {
    WS_NOISE_GREY,
    WS_NOISE_GREY16,
    WS_NOISE_PALETTE,
    WS_NOISE_NORMAL
} ws_noise_style;

typedef struct ws_noise_look {
    int32_t style;   /* A ws_noise_style. */
    int32_t palette; /* 0 for the seed's own. */
    double relief;
} ws_noise_look;

extern const ws_schema ws_noise_schema, ws_noise_area_schema, ws_noise_look_schema;
extern const char *const ws_noise_type_names[];

/* Settings that are checked and complete. */
typedef struct ws_noise_map {
    int32_t type;
    ws_fractal fractal;
    ws_noise_window window;
    float contrast;
} ws_noise_map;

/*
 * Magnified by 2^zoom, with an octave more for each step unless their number is given. On
 * WS_ERR_PARAM, *why is a sentence that names the cause.
 */
ws_status ws_noise_map_make(const ws_noise_params *params, const ws_noise_area *area, int32_t zoom,
                            ws_noise_map *out, const char **why);

/* Fills out, row by row, with any window of the map's field. */
ws_status ws_noise_map_sample(ws_arena *scratch, const ws_noise_map *map,
                              const ws_noise_window *window, float *out);

/* The map's own window as WS_PIXEL_FLOAT, from -1 to 1. */
ws_status ws_noise_map_values(ws_arena *arena, const ws_noise_map *map, ws_raster *out);

/* In the grey styles, -1 is black and 1 is white. */
ws_status ws_noise_map_render(ws_arena *arena, const ws_noise_map *map, const ws_noise_look *look,
                              ws_raster *out);

WS_END_API

#endif
