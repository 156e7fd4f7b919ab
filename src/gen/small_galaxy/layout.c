/* Where a small galaxy's stars are: a relaxed stipple of its density map, filed by sector. */
#include <worldseed/points.h>

#include "gen/galaxy/field.h"
#include "gen/galaxy/slot.h"
#include "gen/small_galaxy/stages.h"

enum {
    RELAX_STEPS = 2,
    BOX_SIDE = 1024, /* ws_points_generate's longer side. */
    FEWEST_PIXELS = 48
};

/* Stars to a sector around the average star, and at most around any. */
static const double USUAL_CROWDING = 9, WORST_CROWDING = 60;
/* So that no two stars are too far apart for a route. */
static const double MOST_HALF_LY = 3488;

/*
 * A few hundred stars cannot show a hundredfold range of density. So the void is emptied, the disc
 * between the arms is thinned, and the core is little denser than an arm.
 */
static uint16_t map_weight(float stars, float youth, float core, int32_t shape)
{
    const double void_stars = 2.5, arm_stars = 16, between_arms = 0.05, core_bonus = 0.5;
    double old_share = shape == WS_GALAXY_ELLIPTICAL ? 0.6 : between_arms;
    double share = old_share + ws_smoothstep(0.3, 0.8, youth) + ws_smoothstep(0.04, 0.2, core);
    double weight = ws_clamp((stars - void_stars) * ws_min(share, 1) / arm_stars, 0, 1);
    return (uint16_t)(weight * (1 + core_bonus * core) / (1 + core_bonus) * UINT16_MAX);
}

static ws_status draw_shape(ws_arena *arena, const ws_galaxy *galaxy, int32_t star_count,
                            ws_picture *out)
{
    int32_t side = ws_clampi((int32_t)(4 * sqrt((double)star_count)), FEWEST_PIXELS, 256);
    uint16_t *weights = WS_NEW(arena, uint16_t, side * side);
    if (!weights)
        return WS_ERR_MEMORY;
    ws_galaxy_field field = {.count = side};
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            field.x[x] = (float)(2 * x + 1 - side) / (float)side;
            field.y[x] = (float)(2 * y + 1 - side) / (float)side;
        }
        ws_galaxy_sample(galaxy, &field);
        for (int32_t x = 0; x < side; x++)
            weights[y * side + x] =
                map_weight(field.stars[x], field.youth[x], field.core[x], galaxy->form.shape);
    }
    *out = (ws_picture){.width = side, .height = side, .brightness = weights};
    return WS_OK;
}

/* The scale at which the stars are as crowded as they should be; 0 for a black picture. */
static double choose_half_ly(const ws_picture *picture, int32_t star_count)
{
    double sum = 0, squares = 0, brightest = 0;
    for (int32_t i = 0; i < picture->width * picture->height; i++) {
        double value = picture->brightness[i];
        sum += value;
        squares += value * value;
        brightest = ws_max(brightest, value);
    }
    if (sum == 0)
        return 0;
    double sectors_per_pixel =
        star_count / sum * ws_max(squares / sum / USUAL_CROWDING, brightest / WORST_CROWDING);
    double side_ly =
        sqrt(sectors_per_pixel) * WS_SECTOR_LY * ws_maxi(picture->width, picture->height);
    return ws_min(floor(side_ly / 2) + 1, MOST_HALF_LY);
}

/* A position in whole steps from the corner of the catalogue's first sector. */
typedef struct steps {
    int32_t x, y;
} steps;

/* In a random order, since a sector's first stars are its brightest. */
static void shuffle_onto_steps(const ws_points *set, uint64_t seed, const ws_catalogue *catalogue,
                               steps *out)
{
    double scale = 2 * catalogue->half_ly / BOX_SIDE * WS_STEPS_PER_LY;
    double centre = (double)catalogue->half_sectors * WS_SECTOR_STEPS;
    ws_rng rng = ws_rng_make(seed);
    for (int32_t i = 0; i < set->count; i++) {
        steps at = {(int32_t)(centre + (set->points[i].x - set->width / 2.0) * scale),
                    (int32_t)(centre + (set->points[i].y - set->height / 2.0) * scale)};
        int32_t other = ws_rng_below(&rng, i + 1);
        out[i] = other < i ? out[other] : at;
        out[other] = at;
    }
}

static int32_t sector_holding(const ws_catalogue *catalogue, steps at)
{
    return at.y / WS_SECTOR_STEPS * 2 * catalogue->half_sectors + at.x / WS_SECTOR_STEPS;
}

static ws_catalogue_star star_at(const ws_catalogue *catalogue, steps at, int32_t slot)
{
    int32_t half = catalogue->half_sectors, centre = half * WS_SECTOR_STEPS;
    /* The slot sets the last 8 bits of x, so that no two stars coincide. */
    int32_t x = (at.x & ~255) + slot;
    return (ws_catalogue_star){
        .position = {(double)(x - centre) / WS_STEPS_PER_LY,
                     (double)(at.y - centre) / WS_STEPS_PER_LY},
        .key = {at.x / WS_SECTOR_STEPS - half, at.y / WS_SECTOR_STEPS - half, slot},
        .faction = WS_NO_FACTION};
}

/* A counting sort. first_star starts as zeros. */
static ws_status file_by_sector(ws_arena *scratch, const steps *places, int32_t *first_star,
                                ws_catalogue_star *stars, const ws_catalogue *catalogue)
{
    int32_t sectors = 4 * catalogue->half_sectors * catalogue->half_sectors;
    uint8_t *filled = WS_ZEROED(scratch, uint8_t, sectors);
    if (!filled)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < catalogue->star_count; i++)
        if (++first_star[sector_holding(catalogue, places[i]) + 1] > WS_SECTOR_MAX_STARS)
            return WS_ERR_MEDIA;
    for (int32_t i = 0; i < sectors; i++)
        first_star[i + 1] += first_star[i];
    for (int32_t i = 0; i < catalogue->star_count; i++) {
        int32_t sector = sector_holding(catalogue, places[i]), slot = filled[sector]++;
        stars[first_star[sector] + slot] = star_at(catalogue, places[i], slot);
    }
    return WS_OK;
}

static ws_status scatter(ws_arena *scratch, const ws_picture *picture, uint64_t seed,
                         int32_t *first_star, ws_catalogue_star *stars,
                         const ws_catalogue *catalogue)
{
    ws_points_params params;
    ws_params_default(&ws_points_schema, &params);
    params.seed = seed;
    params.count = catalogue->star_count;
    params.relax = RELAX_STEPS;
    ws_points set;
    steps *places = WS_NEW(scratch, steps, params.count);
    ws_status status = places ? ws_points_generate(scratch, &params, picture, &set) : WS_ERR_MEMORY;
    if (status != WS_OK)
        return status;
    shuffle_onto_steps(&set, seed, catalogue, places);
    return file_by_sector(scratch, places, first_star, stars, catalogue);
}

ws_vec2 *ws_catalogue_positions(ws_arena *arena, const ws_catalogue *catalogue)
{
    ws_vec2 *positions = WS_NEW(arena, ws_vec2, catalogue->star_count);
    for (int32_t i = 0; positions && i < catalogue->star_count; i++)
        positions[i] = catalogue->stars[i].position;
    return positions;
}

static void find_bounds(ws_catalogue *catalogue)
{
    ws_vec2 least = catalogue->stars[0].position, most = least;
    for (int32_t i = 1; i < catalogue->star_count; i++) {
        ws_vec2 at = catalogue->stars[i].position;
        least = (ws_vec2){ws_min(least.x, at.x), ws_min(least.y, at.y)};
        most = (ws_vec2){ws_max(most.x, at.x), ws_max(most.y, at.y)};
    }
    catalogue->least_ly = least;
    catalogue->most_ly = most;
}

ws_status ws_catalogue_place_stars(ws_arena *arena, const ws_galaxy *galaxy, uint64_t seed,
                                   ws_catalogue_star *stars, ws_catalogue *catalogue)
{
    ws_picture shape;
    const ws_picture *picture = galaxy->map ? galaxy->map : &shape;
    if (!galaxy->map && draw_shape(arena, galaxy, catalogue->star_count, &shape) != WS_OK)
        return WS_ERR_MEMORY;
    catalogue->half_ly = choose_half_ly(picture, catalogue->star_count);
    int32_t half = catalogue->half_sectors = (int32_t)(catalogue->half_ly / WS_SECTOR_LY) + 1;
    int32_t *first_star = WS_ZEROED(arena, int32_t, 4 * half * half + 1);
    if (!first_star)
        return WS_ERR_MEMORY;
    catalogue->first_star = first_star;

    ws_arena_mark mark = ws_arena_save(arena);
    ws_status status = scatter(arena, picture, seed, first_star, stars, catalogue);
    ws_arena_release(arena, mark);
    if (status == WS_OK)
        find_bounds(catalogue);
    return status;
}
