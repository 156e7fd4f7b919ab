#include <worldseed/sky.h>

static const ws_param params[] = {
    {WS_SEED_PARAM(ws_sky_params)},
    {WS_PARAM(ws_sky_params, hue, INT), .max = 359, .automatic = true, .world = true,
     .description = "The nebula's main tint, in degrees: 0 red, 40 gold, 220 blue, 280 violet."},
    {WS_PARAM(ws_sky_params, nebula, REAL), .max = 1, .automatic = true, .world = true,
     .description = "How much of the sky the clouds fill."},
    {WS_PARAM(ws_sky_params, dust, REAL), .max = 1, .automatic = true, .world = true,
     .description = "How much dark dust lies across the clouds."},
    {WS_PARAM(ws_sky_params, stars, REAL), .max = 1, .automatic = true, .world = true,
     .description = "From 0, a few stars, to 1, the crowded heart of a galaxy."},
};

const ws_schema ws_sky_schema = {params, WS_COUNT(params)};

const char *const ws_sky_layer_names[] = {"nebula", "far", "middle", "near", "landmarks", NULL};
const char *const ws_sky_face_names[] = {"px", "nx", "py", "ny", "pz", "nz", NULL};

/* Binary fractions, so that a client in any language works out the same offsets. */
const double ws_sky_parallax[WS_SKY_LAYERS] = {0.03125, 0.0625, 0.125, 0.1875, 0.25};

static const ws_param view_params[] = {
    {WS_PARAM(ws_sky_view, x, INT), .min = INT32_MIN, .max = INT32_MAX,
     .description = "Where the camera is, in the game's pixels."},
    {WS_PARAM(ws_sky_view, y, INT), .min = INT32_MIN, .max = INT32_MAX,
     .description = "Where the camera is, downwards."},
    {WS_PARAM(ws_sky_view, width, INT), .min = 1, .max = 3840, .initial = 1280,
     .description = "Of the view, in pixels."},
    {WS_PARAM(ws_sky_view, height, INT), .min = 1, .max = 3840, .initial = 720,
     .description = "Of the view, in pixels."},
    {WS_PARAM(ws_sky_view, zoom, REAL), .min = 0.25, .max = 4, .initial = 1,
     .description = "The view's pixels to one of a layer's. At 2 it matches the @2x tiles."},
    {WS_PARAM(ws_sky_view, layers, FLAGS), .options = ws_sky_layer_names,
     .initial = (1 << WS_SKY_LAYERS) - 1,
     .description = "The layers to show. Without `nebula` the view is transparent."},
};

const ws_schema ws_sky_view_schema = {view_params, WS_COUNT(view_params)};
