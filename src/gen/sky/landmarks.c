/* Places a sky's galaxies, comets and other large objects, which render/sky/landmarks draws. */
#include <worldseed/sky.h>

#include <worldseed/grammar.h>
#include <worldseed/seed.h>

#include "core/vector.h"

const char *const ws_sky_landmark_kind_names[] = {
    "galaxy",       "ringed_giant", "globular_cluster",
    "open_cluster", "black_hole",   "planetary_nebula",
    "pulsar",       "comet",        NULL};

/* Each of the four squares of a block of two by two draws from its own family of kinds, so that no
 * landmark is of the same kind as any of its eight neighbours. The families turn with the seed, so
 * that a run of seeds opens on each in turn. */
static const struct kind {
    const char *rule;
    int32_t family;
    double weight;
    int32_t least_radius_px, most_radius_px;
} kinds[] = {
    [WS_SKY_GALAXY] = {"landmark.galaxy_name", 0, 3, 150, 240},
    [WS_SKY_RINGED_GIANT] = {"landmark.giant_name", 2, 3, 130, 240},
    [WS_SKY_GLOBULAR_CLUSTER] = {"landmark.globular_name", 2, 1, 130, 190},
    [WS_SKY_OPEN_CLUSTER] = {"landmark.cluster_name", 1, 2, 150, 210},
    [WS_SKY_BLACK_HOLE] = {"landmark.black_hole_name", 1, 3, 150, 230},
    [WS_SKY_PLANETARY_NEBULA] = {"landmark.shell_name", 3, 2, 120, 180},
    [WS_SKY_PULSAR] = {"landmark.pulsar_name", 3, 3, 170, 240},
    [WS_SKY_COMET] = {"landmark.comet_name", 0, 1, 170, 240},
};

ws_sky_landmark ws_sky_landmark_of(const ws_sky *sky, int64_t column, int64_t row)
{
    enum {
        CLEARANCE_PX = 60
    };
    uint64_t layer_seed = ws_seed_child(sky->params.seed, "landmarks");
    ws_sky_landmark landmark = {.seed = ws_seed_at(layer_seed, column, row)};
    ws_rng rng = ws_rng_make(ws_seed_child(landmark.seed, "place"));
    uint64_t family = (sky->params.seed + ((uint64_t)column & 1) + 2 * ((uint64_t)row & 1)) % 4;
    double weights[WS_COUNT(kinds)];
    for (int32_t i = 0; i < WS_COUNT(kinds); i++)
        weights[i] = kinds[i].family == (int32_t)family ? kinds[i].weight : 0;
    landmark.kind = ws_rng_weighted(&rng, weights, WS_COUNT(kinds));
    const struct kind *kind = &kinds[landmark.kind];
    int32_t radius = ws_rng_between(&rng, kind->least_radius_px, kind->most_radius_px);
    int32_t most_offset = WS_SKY_LANDMARK_SPACING / 2 - CLEARANCE_PX - radius;
    int32_t x = ws_rng_between(&rng, -most_offset, most_offset);
    int32_t y = ws_rng_between(&rng, -most_offset, most_offset);
    if (column == 0 && row == 0) {
        /* The first view has its landmark whole, and off its middle. */
        x = x < 0 ? -most_offset : most_offset;
        y /= 2;
    }
    landmark.x = (double)(column * WS_SKY_LANDMARK_SPACING + x);
    landmark.y = (double)(row * WS_SKY_LANDMARK_SPACING + y);
    landmark.radius_px = radius;
    return landmark;
}

static int64_t square_of(int64_t pixel)
{
    return ws_floor_div(pixel + WS_SKY_LANDMARK_SPACING / 2, WS_SKY_LANDMARK_SPACING);
}

static bool reaches(const ws_sky_landmark *landmark, ws_sky_area area)
{
    ws_vec2 from_corner = {landmark->x - (double)area.x, landmark->y - (double)area.y};
    ws_vec2 nearest = {ws_clamp(from_corner.x, 0, area.width),
                       ws_clamp(from_corner.y, 0, area.height)};
    return ws_vec2_length(ws_vec2_sub(from_corner, nearest)) < landmark->radius_px;
}

ws_status ws_sky_landmarks(ws_arena *arena, const ws_sky *sky, ws_sky_area area,
                           ws_sky_landmark **out, int32_t *count)
{
    if (area.width < 1 || area.height < 1)
        return WS_ERR_PARAM;
    int64_t left = square_of(area.x), right = square_of(area.x + area.width - 1);
    int64_t top = square_of(area.y), bottom = square_of(area.y + area.height - 1);
    int64_t room = (right - left + 1) * (bottom - top + 1);
    ws_sky_landmark *landmarks = room < INT32_MAX ? WS_NEW(arena, ws_sky_landmark, room) : NULL;
    if (!landmarks)
        return WS_ERR_MEMORY;
    *count = 0;
    for (int64_t row = top; row <= bottom; row++) {
        for (int64_t column = left; column <= right; column++) {
            landmarks[*count] = ws_sky_landmark_of(sky, column, row);
            *count += reaches(&landmarks[*count], area);
        }
    }
    *out = landmarks;
    return WS_OK;
}

void ws_sky_landmark_name(const ws_content *content, ws_sky_landmark *landmark)
{
    ws_text_write(content, kinds[landmark->kind].rule, landmark->seed, 0, NULL, landmark->name,
                  sizeof landmark->name);
}

ws_vec3 ws_skybox_direction(ws_sky_face face, double across, double down)
{
    const ws_vec3 directions[] = {{1, -down, -across}, {-1, -down, across}, {across, 1, down},
                                  {across, -1, -down}, {across, -down, 1},  {-across, -down, -1}};
    return directions[face];
}

ws_vec3 ws_skybox_landmark(const ws_sky *sky, ws_sky_face face, ws_sky_landmark *out)
{
    int32_t column = (int32_t)face % 3, row = (int32_t)face / 3;
    *out = ws_sky_landmark_of(sky, column, row);
    double across = out->x / WS_SKY_LANDMARK_SPACING - column,
           down = out->y / WS_SKY_LANDMARK_SPACING - row;
    const double spread = 1.6; /* A face runs from -1 to 1, and its landmark keeps off the edges. */
    return ws_vec3_unit(ws_skybox_direction(face, spread * across, spread * down));
}
