/* Endless space backgrounds: a nebula, landmarks to steer by, and stars, in parallax layers. */
#ifndef WORLDSEED_SKY_H
#define WORLDSEED_SKY_H

#include <worldseed/content.h>
#include <worldseed/params.h>
#include <worldseed/raster.h>
#include <worldseed/vector.h>

WS_BEGIN_API

/* WS_AUTO leaves a member to the seed. */
typedef struct ws_sky_params {
    uint64_t seed;
    int32_t hue;   /* The nebula's main tint, in degrees: 0 red, 40 gold, 220 blue, 280 violet. */
    double nebula; /* How much of the sky the clouds fill, from 0 to 1. */
    double dust;   /* How much dark dust lies across them, from 0 to 1. */
    double stars;  /* From 0, a few, to 1, the crowded heart of a galaxy. */
} ws_sky_params;

/* From the back. Each layer is an endless plane of its own pixels. */
typedef enum ws_sky_layer {
    WS_SKY_NEBULA, /* The only opaque one. Its stars are those behind the clouds. */
    WS_SKY_FAR_STARS,
    WS_SKY_MIDDLE_STARS,
    WS_SKY_NEAR_STARS,
    WS_SKY_LANDMARKS,
    WS_SKY_LAYERS
} ws_sky_layer;

typedef enum ws_sky_landmark_kind {
    WS_SKY_GALAXY,
    WS_SKY_RINGED_GIANT,
    WS_SKY_GLOBULAR_CLUSTER,
    WS_SKY_OPEN_CLUSTER,
    WS_SKY_BLACK_HOLE,
    WS_SKY_PLANETARY_NEBULA,
    WS_SKY_PULSAR,
    WS_SKY_COMET
} ws_sky_landmark_kind;

/* The faces of a cube map, laid out as OpenGL, Vulkan and Direct3D read them. */
typedef enum ws_sky_face {
    WS_FACE_POSITIVE_X,
    WS_FACE_NEGATIVE_X,
    WS_FACE_POSITIVE_Y,
    WS_FACE_NEGATIVE_Y,
    WS_FACE_POSITIVE_Z,
    WS_FACE_NEGATIVE_Z,
    WS_SKY_FACES
} ws_sky_face;

/* A camera. The middle of its picture shows each layer's pixel (x, y) * parallax, rounded down. */
typedef struct ws_sky_view {
    int32_t x, y;
    int32_t width, height;
    double zoom;     /* The picture's pixels to one of a layer's. */
    uint32_t layers; /* Bit n shows layer n. */
} ws_sky_view;

extern const ws_schema ws_sky_schema, ws_sky_view_schema;
extern const char *const ws_sky_layer_names[], *const ws_sky_landmark_kind_names[];
extern const char *const ws_sky_face_names[];

/* How far each layer moves when the camera moves by one. */
extern const double ws_sky_parallax[WS_SKY_LAYERS];

typedef struct ws_sky {
    ws_sky_params params; /* With nothing left as WS_AUTO. */
    /* Each as 0xRRGGBB. */
    uint32_t faint, colour, accent; /* The gas, from its thinnest to its hottest. */
    uint32_t companion;             /* What takes the place of colour here and there. */
    uint32_t rim;                   /* Dust where the light strikes it. */
    double turbulence, threads;     /* From 0 to 1: how much the gas swirls, and is stringy. */
    uint64_t glow_seed;             /* Of the noise that says where the nebula shines. */
} ws_sky;

ws_status ws_sky_make(const ws_sky_params *params, ws_sky *out);

/* A rectangle of one layer's pixels, within 2^40 of the origin. */
typedef struct ws_sky_area {
    int64_t x, y;
    int32_t width, height;
} ws_sky_area;

/* Which of a layer's pixels a view shows, once they are magnified by its zoom. */
ws_sky_area ws_sky_view_frame(const ws_sky_view *view, ws_sky_layer layer);

/* The layer's own pixels under a magnified frame, and margin more of them on each side. */
ws_sky_area ws_sky_area_under(ws_sky_area frame, double zoom, double margin);

typedef struct ws_sky_star {
    double x, y;      /* From the area's top left corner. */
    double radius_px; /* Of its core. Its glow and spikes reach 12 times as far. */
    double brightness;
    uint32_t colour; /* 0xRRGGBB */
    bool spikes;
} ws_sky_star;

enum {
    WS_SKY_LANDMARK_SPACING = 960, /* There is one in each square of this side. */
    WS_SKY_LANDMARK_NAME_SIZE = 64
};

typedef struct ws_sky_landmark {
    int32_t kind;     /* A ws_sky_landmark_kind. */
    double x, y;      /* In the landmark layer. */
    double radius_px; /* All of it lies within this. */
    uint64_t seed;
    char name[WS_SKY_LANDMARK_NAME_SIZE]; /* Empty until ws_sky_landmark_name is called. */
} ws_sky_landmark;

/* The stars whose centres are in the area. */
ws_status ws_sky_stars(ws_arena *arena, const ws_sky *sky, ws_sky_layer layer, ws_sky_area area,
                       ws_sky_star **out, int32_t *count);

/* The landmark of one square. Square (0, 0) is centred on the origin. */
ws_sky_landmark ws_sky_landmark_of(const ws_sky *sky, int64_t column, int64_t row);

/* The landmarks that reach into the area. */
ws_status ws_sky_landmarks(ws_arena *arena, const ws_sky *sky, ws_sky_area area,
                           ws_sky_landmark **out, int32_t *count);

/* content is NULL for the built-in content. */
void ws_sky_landmark_name(const ws_content *content, ws_sky_landmark *landmark);

/* The skybox has one landmark around each face. Returns its direction, of unit length. */
ws_vec3 ws_skybox_landmark(const ws_sky *sky, ws_sky_face face, ws_sky_landmark *out);

/* The direction through a face, with across and down from -1 to 1. It is not of unit length. */
ws_vec3 ws_skybox_direction(ws_sky_face face, double across, double down);

/* 256 by 256 pixels of a layer, at pixel_ratio 1 or 2: RGB8 for the nebula, and otherwise RGBA8. */
ws_status ws_sky_render_tile(ws_arena *arena, const ws_sky *sky, ws_sky_layer layer, int32_t x,
                             int32_t y, int32_t pixel_ratio, ws_raster *out);

/* The layers laid over each other: RGB8 if they include the nebula, and otherwise RGBA8. */
ws_status ws_sky_render_view(ws_arena *arena, const ws_sky *sky, const ws_sky_view *view,
                             ws_raster *out);

/* One face as RGB8, with a side of size pixels: 16 to 4,096. */
ws_status ws_skybox_render_face(ws_arena *arena, const ws_sky *sky, ws_sky_face face, int32_t size,
                                ws_raster *out);

typedef enum ws_skybox_layout {
    WS_SKYBOX_CROSS, /* The cube unfolded, four faces wide and three high, on black. */
    WS_SKYBOX_STRIP  /* The faces in their order, in one row. */
} ws_skybox_layout;

ws_status ws_skybox_render(ws_arena *arena, const ws_sky *sky, ws_skybox_layout layout,
                           int32_t size, ws_raster *out);

WS_END_API

#endif
