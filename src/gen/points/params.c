#include <worldseed/points.h>

const char *const ws_points_method_names[] = {"poisson", "jittered", "uniform", NULL};

static const ws_param params[] = {
    {WS_SEED_PARAM(ws_points_params)},
    {WS_PARAM(ws_points_params, method, CHOICE), .options = ws_points_method_names, .world = true,
     .description = "Poisson discs keep their distance, jittered points have a grid cell each, "
                    "and uniform ones are independent."},
    {WS_PARAM(ws_points_params, count, INT), .min = 1, .max = 200000, .initial = 1000,
     .world = true, .description = "How many points."},
    {WS_PARAM(ws_points_params, relax, INT), .max = 1000, .world = true,
     .description = "Steps of Lloyd relaxation, which evens out the cells."},
    {WS_PARAM(ws_points_params, width, INT), .min = 1, .max = 4096, .automatic = true,
     .world = true,
     .description = "Of the box, and in pixels of its picture. Unless given, the box is square, or "
                    "shaped like a POSTed picture, and its longer side is 1024."},
    {WS_PARAM(ws_points_params, height, INT), .min = 1, .max = 4096, .automatic = true,
     .world = true, .description = "Of the box."},
    {WS_PARAM(ws_points_params, jitter, REAL), .max = 1, .initial = 1, .world = true,
     .description = "For `method=jittered`: how much of its cell a point may wander over."},
    {WS_PARAM(ws_points_params, invert, BOOL), .world = true,
     .description = "Gather where a POSTed picture is dark, as ink does, and not where it is "
                    "bright."},
};
const ws_schema ws_points_schema = {params, WS_COUNT(params)};

static const ws_param chunk_params[] = {
    {WS_SEED_PARAM(ws_points_chunk_params)},
    {WS_PARAM(ws_points_chunk_params, x, INT), .min = INT32_MIN, .max = INT32_MAX,
     .description = "The chunk's column."},
    {WS_PARAM(ws_points_chunk_params, y, INT), .min = INT32_MIN, .max = INT32_MAX,
     .description = "The chunk's row."},
    {WS_PARAM(ws_points_chunk_params, size, INT), .min = 1, .max = 4096, .initial = 256,
     .world = true, .description = "A chunk's side, from 2 to 512 times `spacing`."},
    {WS_PARAM(ws_points_chunk_params, spacing, REAL), .min = 0.1, .max = 2048, .initial = 16,
     .world = true, .description = "The least distance between two points."},
};
const ws_schema ws_points_chunk_schema = {chunk_params, WS_COUNT(chunk_params)};
