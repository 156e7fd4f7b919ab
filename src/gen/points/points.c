/*
 * Points in a box, in three steps: scatter them (as Poisson discs, on a jittered grid, uniformly,
 * or by a picture's brightness), relax them by Lloyd's method if asked, and round them to the
 * decimals that text will carry, so that a client computes the same Voronoi cells from them.
 */
#include <worldseed/points.h>

#include <worldseed/poisson.h>

#include "core/maths.h"
#include "gen/points/density.h"

enum {
    USUAL_SIDE = 1024,
    STEPS_PER_UNIT = 10000 /* Ten to the WS_POINT_DECIMALS. */
};

/* The most that rounding can bring two points together. */
static const double ROUNDING_GAP = 1.5 / STEPS_PER_UNIT;

static double round_down(double value)
{
    return (double)ws_floor(value * STEPS_PER_UNIT) / STEPS_PER_UNIT;
}

static void round_points(ws_vec2 *points, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        points[i] = (ws_vec2){round_down(points[i].x), round_down(points[i].y)};
}

static void choose_box(const ws_points_params *params, const ws_picture *picture, ws_points *out)
{
    double aspect = picture ? (double)picture->width / picture->height : 1;
    double width = params->width, height = params->height;
    if (params->width == WS_AUTO)
        width = params->height == WS_AUTO ? USUAL_SIDE * ws_min(aspect, 1) : height * aspect;
    if (params->height == WS_AUTO)
        height = params->width == WS_AUTO ? USUAL_SIDE / ws_max(aspect, 1) : width / aspect;
    out->width = (int32_t)ws_clamp(width + 0.5, 1, 4096);
    out->height = (int32_t)ws_clamp(height + 0.5, 1, 4096);
}

static const ws_picture *negative_of(ws_arena *arena, const ws_picture *picture)
{
    int32_t count = picture->width * picture->height;
    ws_picture *negative = WS_NEW(arena, ws_picture, 1);
    uint16_t *brightness = WS_NEW(arena, uint16_t, count);
    if (!negative || !brightness)
        return NULL;
    for (int32_t i = 0; i < count; i++)
        brightness[i] = (uint16_t)(UINT16_MAX - picture->brightness[i]);
    *negative = (ws_picture){picture->width, picture->height, brightness, ~picture->digest};
    return negative;
}

static bool is_black(const ws_picture *picture)
{
    for (int32_t i = 0; i < picture->width * picture->height; i++)
        if (picture->brightness[i] > 0)
            return false;
    return true;
}

/* The picture that is bright where points should gather; NULL past the arena's cap. */
static const ws_picture *density_of(ws_arena *arena, const ws_picture *picture, bool invert)
{
    /* Only proportions matter, so without `invert` the faintest brightness is enough. */
    if (picture->silhouette && (invert || is_black(picture)))
        return picture->silhouette;
    return invert ? negative_of(arena, picture) : picture;
}

static void scatter_uniform(ws_rng *rng, ws_vec2 size, int32_t count, ws_vec2 *out)
{
    for (int32_t i = 0; i < count; i++) {
        out[i].x = ws_rng_unit(rng) * size.x;
        out[i].y = ws_rng_unit(rng) * size.y;
    }
}

/* Rows differ by one cell at most, and in height to match, so any count fills the box evenly. */
static void scatter_jittered(ws_rng *rng, ws_vec2 size, int32_t count, double jitter, ws_vec2 *out)
{
    int64_t rows = (int64_t)ws_clamp(sqrt(count * size.y / size.x) + 0.5, 1, count);
    for (int64_t row = 0; row < rows; row++) {
        int32_t first = (int32_t)(row * count / rows);
        int32_t columns = (int32_t)((row + 1) * count / rows) - first;
        for (int32_t column = 0; column < columns; column++) {
            double across = 0.5 + (ws_rng_unit(rng) - 0.5) * jitter;
            double down = 0.5 + (ws_rng_unit(rng) - 0.5) * jitter;
            out[first + column] = (ws_vec2){(column + across) / columns * size.x,
                                            (first + down * columns) / count * size.y};
        }
    }
}

static ws_status scatter(ws_arena *arena, const ws_points_params *params, ws_vec2 size,
                         ws_points *set, ws_vec2 *points)
{
    uint64_t seed = ws_seed_child(params->seed, "points");
    ws_rng rng = ws_rng_make(seed);
    if (set->density)
        return ws_density_scatter(arena, set->density, size, params->method != WS_POINTS_UNIFORM,
                                  &rng, set->count, points);
    if (params->method == WS_POINTS_POISSON)
        return ws_poisson_fill(arena, seed, size, set->count, points, &set->spacing);
    if (params->method == WS_POINTS_JITTERED)
        scatter_jittered(&rng, size, set->count, params->jitter, points);
    else
        scatter_uniform(&rng, size, set->count, points);
    return WS_OK;
}

ws_status ws_points_generate(ws_arena *arena, const ws_points_params *params,
                             const ws_picture *picture, ws_points *out)
{
    if (!ws_params_valid(&ws_points_schema, params))
        return WS_ERR_PARAM;
    ws_vec2 *points = WS_NEW(arena, ws_vec2, params->count);
    ws_points set = {
        .count = params->count, .points = points, .inverted = picture && params->invert};
    set.density = picture ? density_of(arena, picture, params->invert) : NULL;
    if (!points || (picture && !set.density))
        return WS_ERR_MEMORY;
    choose_box(params, picture, &set);

    ws_vec2 size = {set.width, set.height};
    ws_status status = scatter(arena, params, size, &set, points);
    if (status == WS_OK)
        status = ws_lloyd_relax(arena, points, set.count, size, set.density, params->relax);
    if (status != WS_OK)
        return status;
    round_points(points, set.count);
    set.spacing = params->relax > 0 ? 0 : round_down(ws_max(set.spacing - ROUNDING_GAP, 0));
    *out = set;
    return WS_OK;
}

ws_status ws_points_chunk(ws_arena *arena, const ws_points_chunk_params *params, ws_points *out)
{
    if (!ws_params_valid(&ws_points_chunk_schema, params) || params->size < 2 * params->spacing ||
        params->size > 512 * params->spacing)
        return WS_ERR_PARAM;
    ws_vec2 *points;
    int32_t count;
    ws_status status =
        ws_poisson_chunk(arena, ws_seed_child(params->seed, "chunks"), params->x, params->y,
                         params->size, params->spacing + ROUNDING_GAP, &points, &count);
    if (status != WS_OK)
        return status;
    round_points(points, count);
    *out = (ws_points){params->size, params->size, count, points, params->spacing};
    return WS_OK;
}
