#include <worldseed/noise_map.h>

const char *const ws_noise_type_names[] = {"perlin", "simplex", "value", "worley",         "white",
                                           "pink",   "brown",   "blue",  "diamond_square", NULL};
static const char *const modes[] = {"fbm", "ridged", "billow", NULL};
static const char *const features[] = {"f1", "f2", "f2_minus_f1", "cell", NULL};
static const char *const metrics[] = {"euclidean", "manhattan", "chebyshev", NULL};

static const ws_param field_params[] = {
    {WS_SEED_PARAM(ws_noise_params)},
    {WS_PARAM(ws_noise_params, type, CHOICE), .options = ws_noise_type_names, .world = true,
     .description = "The kind of noise."},
    {WS_PARAM(ws_noise_params, scale, REAL), .min = 1, .max = WS_NOISE_MAX_SCALE, .automatic = true,
     .world = true,
     .description = "The size of the largest features, in pixels: 64 unless given, or 32 for "
                    "Worley, and 1 for the grains of white, pink, brown and blue."},
    {WS_PARAM(ws_noise_params, octaves, INT), .min = 1, .max = WS_NOISE_MAX_OCTAVES,
     .automatic = true, .world = true,
     .description = "Layers of finer detail: 5 unless given, or 1 for Worley. The colours and "
                    "diamond-square set their own."},
    {WS_PARAM(ws_noise_params, fractal, CHOICE), .options = modes, .world = true,
     .description = "How octaves are added: as they are, as sharp ridges, or as round billows."},
    {WS_PARAM(ws_noise_params, gain, REAL), .max = 1, .initial = 0.5, .world = true,
     .description = "Each octave's amplitude over the last one's. Higher is rougher."},
    {WS_PARAM(ws_noise_params, lacunarity, REAL), .min = 1, .max = 4, .initial = 2, .world = true,
     .description = "Each octave's frequency over the last one's."},
    {WS_PARAM(ws_noise_params, warp, REAL), .max = 8, .world = true,
     .description = "Domain warp: the most that a sample is pushed aside, in units of `scale`."},
    {WS_PARAM(ws_noise_params, feature, CHOICE), .options = features, .world = true,
     .description = "For Worley: the distance to the nearest site, to the second, their "
                    "difference, or one value for each cell."},
    {WS_PARAM(ws_noise_params, metric, CHOICE), .options = metrics, .world = true,
     .description = "For Worley: how distance is measured."},
    {WS_PARAM(ws_noise_params, contrast, REAL), .min = 1, .max = 8, .automatic = true,
     .world = true,
     .description =
         "How much values near 0 are spread apart; none is clipped. Unless given, enough "
         "to make up for the octaves of fBm averaging out. 1 is the plain sum."},
};
const ws_schema ws_noise_schema = {field_params, WS_COUNT(field_params)};

static const ws_param area_params[] = {
    {WS_PARAM(ws_noise_area, x, INT), .min = INT32_MIN, .max = INT32_MAX,
     .description = "The window's left edge, in pixels."},
    {WS_PARAM(ws_noise_area, y, INT), .min = INT32_MIN, .max = INT32_MAX,
     .description = "The window's top edge, in pixels."},
    {WS_PARAM(ws_noise_area, z, INT), .min = -INT32_MAX, .max = INT32_MAX, .automatic = true,
     .description = "Slice the 3D field at this depth, in pixels. Without it the field is 2D."},
    {WS_PARAM(ws_noise_area, width, INT), .min = 1, .max = 4097, .initial = 256,
     .description = "In pixels."},
    {WS_PARAM(ws_noise_area, height, INT), .min = 1, .max = 4097, .initial = 256,
     .description = "In pixels."},
    {WS_PARAM(ws_noise_area, tile, BOOL),
     .description = "Make the field repeat at `width` and `height`, as a seamless texture."},
    {WS_PARAM(ws_noise_area, loop, INT), .max = 16384,
     .description = "Make the 3D field repeat along `z` after this many pixels; 0 for never."},
};
const ws_schema ws_noise_area_schema = {area_params, WS_COUNT(area_params)};
