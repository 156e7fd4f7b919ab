/* The shape of a land from above, and the water on it. */
#include "gen/island/land.h"

/* Where the outline would lie without noise, and the least it keeps, as shares of half the size. */
static const double USUAL_REACH = 0.82, CORE_REACH = 0.3;

/* Marks in the map of distances, before they are measured. */
static const float UNREACHED = -1, FAR_INLAND = 1e6F;

/* How many bays of noise span the land, and how much narrower it may be one way than the other. */
static const double BAYS_ACROSS = 3.2, ISLET_SQUEEZE = 0.2, ISLAND_SQUEEZE = 0.7;
/* As shares of half the size. Each margin is wider than the crags that jut into it. */
static const double CRAG_JUT = 0.035, MOST_REACH = 0.95, KEEP_OUT_MARGIN = 0.04;

static void mark_ground(ws_land *land, const ws_land_scratch *scratch)
{
    ws_land_noise(land, "outline", 3, BAYS_ACROSS, scratch->a);
    ws_land_cell_noise(land, "rim", ws_land_crag_width(land->size), scratch->b);
    ws_rng rng = ws_rng_make(ws_seed_child(land->seed, "stretch"));
    ws_vec2 narrow = ws_vec2_turned((ws_vec2){1, 0}, ws_rng_range(&rng, 0, WS_PI));
    double squeeze = ws_rng_range(&rng, 0, land->islet ? ISLET_SQUEEZE : ISLAND_SQUEEZE),
           half = land->size / 2.0;
    for (int32_t z = 0, i = 0; z < land->size; z++)
        for (int32_t x = 0; x < land->size; x++, i++) {
            ws_vec2 at = {(x + 0.5) / half - 1, (z + 0.5) / half - 1};
            double across = ws_vec2_dot(at, narrow), from_middle = ws_vec2_dot(at, at);
            double ragged = scratch->b[i] * CRAG_JUT;
            double room =
                USUAL_REACH + scratch->a[i] * 0.5 - sqrt(from_middle + squeeze * across * across);
            room = ws_min(room, MOST_REACH - (land->islet ? sqrt(from_middle)
                                                          : ws_max(fabs(at.x), fabs(at.y))));
            for (int32_t k = 0; k < land->keep_out_count && room > -KEEP_OUT_MARGIN; k++)
                room = ws_min(room, ws_land_circle_distance(&land->keep_out[k], x, z) / half -
                                        KEEP_OUT_MARGIN);
            bool border = x == 0 || z == 0 || x == land->size - 1 || z == land->size - 1;
            bool ground = room + ragged > 0 || from_middle < CORE_REACH * CORE_REACH;
            land->inland[i] = ground && !border ? UNREACHED : 0;
        }
}

/* Only the ground that is joined to the middle is kept. */
static ws_status keep_mainland(ws_land *land, ws_arena *scratch)
{
    int32_t size = land->size, count = 0, *stack = WS_NEW(scratch, int32_t, size * size);
    if (!stack)
        return WS_ERR_MEMORY;
    const int32_t steps[] = {-size, size, -1, 1};
    stack[count++] = size / 2 * size + size / 2;
    land->inland[stack[0]] = FAR_INLAND;
    while (count > 0) {
        int32_t at = stack[--count];
        for (int32_t k = 0; k < WS_COUNT(steps); k++)
            if (land->inland[at + steps[k]] == UNREACHED) {
                land->inland[at + steps[k]] = FAR_INLAND;
                stack[count++] = at + steps[k];
            }
    }
    for (int32_t i = 0; i < size * size; i++)
        land->inland[i] = ws_maxf(land->inland[i], 0);
    return WS_OK;
}

/* About the square root of 2. */
static const float DIAGONAL_STEP = 1.4F;

/* One pass of a chamfer distance, forwards for a way of 1 and backwards for -1. */
static void sweep_distances(float *distances, int32_t size, int32_t way)
{
    int32_t first = way > 0 ? 0 : size * size - 1, row = way * size;
    for (int32_t n = 0; n < size * size; n++) {
        float *at = distances + first + n * way;
        if (*at > 0)
            *at = ws_minf(ws_minf(*at, ws_minf(at[-way], at[-row]) + 1),
                          ws_minf(at[-row - 1], at[-row + 1]) + DIAGONAL_STEP);
    }
}

ws_status ws_land_outline(ws_land *land, const ws_land_scratch *scratch)
{
    mark_ground(land, scratch);
    if (keep_mainland(land, scratch->arena) != WS_OK)
        return WS_ERR_MEMORY;
    sweep_distances(land->inland, land->size, 1);
    sweep_distances(land->inland, land->size, -1);
    for (int32_t i = 0; i < land->size * land->size; i++)
        land->radius = ws_max(land->radius, land->inland[i]);
    return WS_OK;
}

/* The distance to water matters only within this share of the size. */
static const double SHORE_REACH = 0.12;

/* Lowers the distance to water near a circle of it, whose edge wobbles by a share of its radius. */
static void flood_circle(ws_land *land, ws_land_circle water, const float *wobble, double share)
{
    double reach = water.radius * (1 + share) + land->size * SHORE_REACH + 3;
    int32_t last_x = (int32_t)ws_min(water.centre.x + reach, land->size - 1);
    int32_t last_z = (int32_t)ws_min(water.centre.y + reach, land->size - 1);
    for (int32_t z = (int32_t)ws_max(water.centre.y - reach, 0); z <= last_z; z++)
        for (int32_t x = (int32_t)ws_max(water.centre.x - reach, 0); x <= last_x; x++) {
            int32_t i = z * land->size + x;
            double gap = ws_land_circle_distance(&water, x, z) + wobble[i] * water.radius * share;
            land->shore[i] = ws_minf(land->shore[i], (float)gap);
        }
}

static double inland_at(const ws_land *land, ws_vec2 at)
{
    bool within = at.x >= 0 && at.y >= 0 && at.x < land->size && at.y < land->size;
    return within ? land->inland[(int32_t)at.y * land->size + (int32_t)at.x] : 0;
}

/* A stream is a chain of circles. Their radius is a share of the size, but wide enough to flow. */
static const double LEAST_STREAM_RADIUS = 1.3;
static const ws_island_range STREAM_RADIUS = {0.018, 0.03};
/* As shares of that radius. */
static const double STREAM_STEP = 0.7, STREAM_WOBBLE = 0.3;
/* Its heading swings by a sine, whose phase turns this far in crossing the whole land. */
static const double MEANDER_RADIANS = 0.65, MEANDER_PHASE_ACROSS = 26;

/* It meanders from a pond until it falls off the rim. */
static void run_stream(ws_land *land, ws_vec2 at, ws_vec2 heading, ws_rng *rng, const float *wobble)
{
    double radius = ws_max(land->size * ws_island_random(rng, STREAM_RADIUS), LEAST_STREAM_RADIUS);
    double phase = ws_rng_range(rng, 0, WS_TAU), step = radius * STREAM_STEP;
    for (int32_t beyond = 0; beyond < 2; beyond += inland_at(land, at) == 0) {
        flood_circle(land, (ws_land_circle){at, radius}, wobble, STREAM_WOBBLE);
        phase += step / land->size * MEANDER_PHASE_ACROSS;
        at = ws_vec2_add(
            at, ws_vec2_scale(ws_vec2_turned(heading, MEANDER_RADIANS * ws_sin(phase)), step));
    }
}

/* In voxels. */
static const double LEAST_POND_RADIUS = 1.8;
/* As shares of its radius. A pond with no stream must lie well inside the rim. */
static const double POND_WOBBLE = 0.9, POND_RIM_RADII = 1.4;

/* Returns whether there was room for it. */
static bool dig_pond(ws_land *land, ws_vec2 bearing, double share, bool drains, ws_rng *rng,
                     const float *wobble)
{
    ws_land_circle pond = {.radius = ws_max(land->size * share, LEAST_POND_RADIUS)};
    double away = land->clearing.radius + pond.radius + 1;
    pond.centre = ws_vec2_add(land->clearing.centre, ws_vec2_scale(bearing, away));
    if (!drains && inland_at(land, pond.centre) < pond.radius * POND_RIM_RADII + 3)
        return false;
    flood_circle(land, pond, wobble, POND_WOBBLE);
    if (drains)
        run_stream(land, pond.centre, bearing, rng, wobble);
    return true;
}

/* The first pond lies about downhill of the clearing, and the others to each side of it. */
static const double SECOND_POND_RADIANS = -1.35, THIRD_POND_RADIANS = 1.6;
static const ws_island_range FIRST_POND_RADIANS = {0, 0.5};
/* Radii are shares of the size. The first pond always has a stream. */
static const double SECOND_STREAM_CHANCE = 0.4;
static const ws_island_range FIRST_POND_RADIUS = {0.06, 0.11}, OTHER_POND_RADIUS = {0.035, 0.06};

void ws_land_water(ws_land *land, const ws_land_scratch *scratch)
{
    for (int32_t i = 0; i < land->size * land->size; i++)
        land->shore[i] = (float)land->size;
    if (land->islet)
        return;
    ws_land_noise(land, "shores", 2, 8, scratch->a);
    ws_rng rng = ws_rng_make(ws_seed_child(land->seed, "ponds"));
    double side = ws_rng_chance(&rng, 0.5) ? 1 : -1;
    int32_t wanted = ws_rng_between(&rng, 1, WS_MAX_PONDS);
    for (int32_t k = 0; k < wanted; k++) {
        double turn = k == 0 ? side * ws_island_random(&rng, FIRST_POND_RADIANS)
                             : side * (k == 1 ? SECOND_POND_RADIANS : THIRD_POND_RADIANS);
        double share = k == 0 ? ws_island_random(&rng, FIRST_POND_RADIUS)
                              : ws_island_random(&rng, OTHER_POND_RADIUS);
        bool drains = k == 0 || (k == 1 && ws_rng_chance(&rng, SECOND_STREAM_CHANCE));
        land->pond_count +=
            dig_pond(land, ws_vec2_turned(land->downhill, turn), share, drains, &rng, scratch->a);
    }
    for (int32_t z = 0, i = 0; z < land->size; z++)
        for (int32_t x = 0; x < land->size; x++, i++)
            if (land->shore[i] < 2)
                land->shore[i] =
                    ws_maxf(land->shore[i], (float)-ws_land_circle_distance(&land->clearing, x, z));
}
