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
