/* Places a sky's stars in square cells, each from its own seed, so any area can be listed alone. */
#include <worldseed/sky.h>

#include <worldseed/seed.h>

#include "core/colour.h"

enum {
    CELL_PX = 256,
    STEPS_PER_PX = 16 /* Places are binary fractions, so they are exact however far out. */
};

typedef struct population {
    const char *label;
    double per_cell; /* At a middling density. */
    double least_radius_px, most_radius_px;
    double least_brightness, most_brightness;
    double spiked_above; /* The share of the range of sizes beyond which stars have spikes. */
} population;

static const double CLUSTER_CHANCE = 0.15; /* That a sixth of a cell's stars form a cluster. */

static const population populations[] = {
    [WS_SKY_NEBULA] = {"deep stars", 420, 0.62, 0.85, 0.1, 0.62, 2},
    [WS_SKY_FAR_STARS] = {"far stars", 56, 0.75, 1.15, 0.25, 0.9, 2},
    [WS_SKY_MIDDLE_STARS] = {"middle stars", 8, 1, 2, 0.5, 1, 2},
    [WS_SKY_NEAR_STARS] = {"near stars", 0.95, 1.8, 5.5, 0.85, 1, 0.2},
};

/* From a cool red star to a hot blue one, a little more vivid than life. */
static const uint32_t tints[] = {0xFF9A68, 0xFFB880, 0xFFD2A0, 0xFFE4C4, 0xFFF0E0, 0xFFF8F4,
                                 0xF0F0FF, 0xDCE4FF, 0xC4D6FF, 0xB0CAFF, 0x9CBCFF, 0x8CB0FF};

static double mean_per_cell(const ws_sky *sky, const population *kind)
{
    double stars = sky->params.stars;
    return kind->per_cell * (0.15 + stars * (0.9 + 1.6 * stars));
}

static double thousandths(double value)
{
    return (int32_t)(value * 1000 + 0.5) / 1000.0;
}

static ws_sky_star make_star(ws_rng *rng, const population *kind)
{
    ws_sky_star star;
    star.x = (double)ws_rng_below(rng, CELL_PX * STEPS_PER_PX) / STEPS_PER_PX;
    star.y = (double)ws_rng_below(rng, CELL_PX * STEPS_PER_PX) / STEPS_PER_PX;
    double draw = ws_rng_unit(rng), size = draw * draw * draw;
    star.radius_px = thousandths(ws_lerp(kind->least_radius_px, kind->most_radius_px, size * draw));
    star.brightness = thousandths(ws_lerp(kind->least_brightness, kind->most_brightness, size));
    star.colour = tints[ws_rng_below(rng, WS_COUNT(tints))];
    star.spikes = size * draw > kind->spiked_above;
    return star;
}

/* Draws a star towards a point of its cell, so that some cells have a loose cluster of them. */
static void move_into_cluster(ws_sky_star *star, ws_vec2 cluster, ws_rng *rng)
{
    const double spread_px = 18;
    double x = cluster.x + spread_px * ws_rng_bell(rng);
    double y = cluster.y + spread_px * ws_rng_bell(rng);
    star->x = (double)ws_floor(x * STEPS_PER_PX) / STEPS_PER_PX;
    star->y = (double)ws_floor(y * STEPS_PER_PX) / STEPS_PER_PX;
}

/* Appends the cell's stars that are in the area. corner is the cell's, from the area's. */
static int32_t add_cell(uint64_t seed, const population *kind, double mean, ws_vec2 corner,
                        ws_sky_area area, ws_sky_star *out)
{
    ws_rng rng = ws_rng_make(seed);
    int32_t count = (int32_t)(mean + ws_rng_unit(&rng)), kept = 0;
    int32_t clustered = ws_rng_chance(&rng, CLUSTER_CHANCE) ? count / 6 : 0;
    ws_vec2 cluster;
    cluster.x = ws_rng_range(&rng, 64, CELL_PX - 64);
    cluster.y = ws_rng_range(&rng, 64, CELL_PX - 64);
    for (int32_t i = 0; i < count; i++) {
        ws_sky_star star = make_star(&rng, kind);
        if (i < clustered)
            move_into_cluster(&star, cluster, &rng);
        star.x += corner.x;
        star.y += corner.y;
        out[kept] = star;
        kept += (star.x >= 0) & (star.y >= 0) & (star.x < area.width) & (star.y < area.height);
    }
    return kept;
}

ws_status ws_sky_stars(ws_arena *arena, const ws_sky *sky, ws_sky_layer layer, ws_sky_area area,
                       ws_sky_star **out, int32_t *count)
{
    if ((uint32_t)layer >= WS_SKY_LANDMARKS || area.width < 1 || area.height < 1)
        return WS_ERR_PARAM;
    const population *kind = &populations[layer];
    int64_t left = ws_floor_div(area.x, CELL_PX), top = ws_floor_div(area.y, CELL_PX);
    int64_t right = ws_floor_div(area.x + area.width - 1, CELL_PX);
    int64_t bottom = ws_floor_div(area.y + area.height - 1, CELL_PX);
    double mean = mean_per_cell(sky, kind);
    int64_t room = (right - left + 1) * (bottom - top + 1) * ((int64_t)mean + 1);
    ws_sky_star *stars = room < INT32_MAX ? WS_NEW(arena, ws_sky_star, room) : NULL;
    if (!stars)
        return WS_ERR_MEMORY;
    uint64_t seed = ws_seed_child(sky->params.seed, kind->label);
    *count = 0;
    for (int64_t y = top; y <= bottom; y++) {
        for (int64_t x = left; x <= right; x++) {
            ws_vec2 corner = {(double)(x * CELL_PX - area.x), (double)(y * CELL_PX - area.y)};
            *count += add_cell(ws_seed_at(seed, x, y), kind, mean, corner, area, stars + *count);
        }
    }
    *out = stars;
    return WS_OK;
}
