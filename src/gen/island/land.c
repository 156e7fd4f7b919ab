#include "gen/island/land.h"

#include <worldseed/noise.h>

/* What 255 stands for in the top and underside maps, and the plain's height, as shares of the
 * height scale.
 */
static const double TOP_SHARE = 0.4, UNDERSIDE_SHARE = 0.6, PLAIN_SHARE = 0.05;

static ws_noise_window window_over(const ws_land *land, double cell_size)
{
    return (ws_noise_window){.width = land->size, .height = land->size, .cell_size = cell_size};
}

void ws_land_noise(const ws_land *land, const char *label, int32_t octaves, double cells,
                   float *out)
{
    ws_fractal fractal = ws_fractal_make(ws_seed_child(land->seed, label), octaves);
    ws_noise_window window = window_over(land, land->size / cells);
    ws_noise_grid(&fractal, &window, out);
}

void ws_land_cell_noise(const ws_land *land, const char *label, double width, float *out)
{
    ws_fractal fractal = ws_fractal_make(ws_seed_child(land->seed, label), 1);
    fractal.base = WS_NOISE_WORLEY;
    fractal.feature = WS_WORLEY_CELL;
    fractal.metric = WS_METRIC_CHEBYSHEV;
    ws_noise_window window = window_over(land, width);
    ws_noise_grid(&fractal, &window, out);
}

ws_status ws_land_diamond_square(ws_arena *scratch, const ws_land *land, const char *label,
                                 double most, float *out)
{
    int32_t cell = 2, count = land->size * land->size;
    while (cell * 4 < land->size)
        cell *= 2;
    ws_noise_window window = window_over(land, cell);
    ws_status status =
        ws_diamond_square(scratch, ws_seed_child(land->seed, label), 0.5F, &window, out);
    if (status != WS_OK)
        return status;
    float low = out[0], high = out[0];
    for (int32_t i = 1; i < count; i++) {
        low = ws_minf(low, out[i]);
        high = ws_maxf(high, out[i]);
    }
    float scale = (float)most / ws_maxf(high - low, 1e-6F);
    for (int32_t i = 0; i < count; i++)
        out[i] = ws_minf((out[i] - low) * scale, (float)most);
    return WS_OK;
}

void ws_land_add_peak(const ws_land *land, ws_land_peak cone, float *map)
{
    ws_vec2 centre = cone.foot.centre;
    double radius = cone.foot.radius;
    int32_t last_x = (int32_t)ws_min(centre.x + radius, land->size - 1);
    int32_t last_z = (int32_t)ws_min(centre.y + radius, land->size - 1);
    for (int32_t z = (int32_t)ws_max(centre.y - radius, 0); z <= last_z; z++)
        for (int32_t x = (int32_t)ws_max(centre.x - radius, 0); x <= last_x; x++) {
            double t = ws_max(-ws_land_circle_distance(&cone.foot, x, z) / radius, 0);
            t = cone.sharpness < 0 ? ws_smoothstep(0, 1 + cone.sharpness, t)
                                   : ws_lerp(t, t * t, cone.sharpness);
            float *at = &map[z * land->size + x];
            *at = ws_maxf(*at, (float)(t * cone.height));
        }
}

ws_vec2 ws_land_towards_rim(const ws_land *land, ws_vec2 bearing, double inland)
{
    ws_vec2 at = land->clearing.centre;
    while (land->inland[(int32_t)at.y * land->size + (int32_t)at.x] > ws_max(inland, 1))
        at = ws_vec2_add(at, bearing);
    return at;
}

/* Columns are laid in staggered rows, like bricks. */
int32_t ws_land_brick(const ws_land *land, int32_t x, int32_t z)
{
    int32_t side = land->brick, row = z / side, last = land->size - 1;
    int32_t stagger = (int32_t)((ws_seed_nth(land->seed, row) >> 48) * (uint32_t)side >> 16);
    int32_t middle_x = (x + stagger) / side * side - stagger + side / 2;
    return ws_mini(row * side + side / 2, last) * land->size + ws_clampi(middle_x, 0, last);
}

void ws_land_erode(ws_land *land, ws_island_stage first, ws_island_stage sum)
{
    float *const *maps = land->maps;
    for (int32_t i = 0; i < land->size * land->size; i++)
        maps[sum][i] = ws_maxf(maps[first][i] + maps[first + 1][i] - maps[WS_STAGE_EROSION][i], 0);
}

/* An islet hangs deeper for its size. */
static const double ISLET_DEPTH_SCALE = 1.6;
/* Pillars of rock grow with the root of the size: three voxels wide at 128. */
static const double BRICK_PER_ROOT_SIZE = 0.28, BRICK_BIAS = 0.3, MOST_DOWNHILL_RADIANS = 0.95;
/* The clearing's radius: some voxels, and a share of the size. */
static const double CLEARING_VOXELS = 2.2, CLEARING_SHARE = 0.02;

static void choose_levels(ws_land *land)
{
    double height_scale = ws_land_height_scale(land->size);
    land->top_m = ws_max(floor(height_scale * TOP_SHARE), 8);
    land->underside_m =
        floor(height_scale * UNDERSIDE_SHARE * (land->islet ? ISLET_DEPTH_SCALE : 1));
    land->plain = ws_maxi((int32_t)(height_scale * PLAIN_SHARE), 2);
    land->brick = (int32_t)(sqrt(land->size) * BRICK_PER_ROOT_SIZE + BRICK_BIAS);
    land->water_level = land->plain - (land->plain > 3);

    /* The hills stand behind the plain in the usual picture. */
    double turn = ws_seed_unit(ws_seed_child(land->seed, "downhill")) * 2 - 1;
    land->downhill = ws_vec2_turned((ws_vec2){1, 0}, WS_PI / 4 + turn * MOST_DOWNHILL_RADIANS);
    double middle = floor(land->size / 2.0) + 0.5;
    land->clearing = (ws_land_circle){
        {middle, middle}, land->islet ? 0 : CLEARING_VOXELS + land->size * CLEARING_SHARE};
}

static bool allocate(ws_arena *arena, ws_land *land)
{
    int32_t count = land->size * land->size, room = 2 * land->size + 64;
    float *maps = WS_NEW(arena, float, count *(WS_STAGE_COUNT + 2));
    land->columns = WS_ZEROED(arena, ws_land_column, count);
    uint8_t *strata = WS_NEW(arena, uint8_t, room);
    if (!maps || !land->columns || !strata)
        return false;
    for (int32_t stage = 0; stage < WS_STAGE_COUNT; stage++, maps += count)
        land->maps[stage] = maps;
    land->inland = maps;
    land->shore = maps + count;
    land->strata = strata + room / 2;
    return true;
}

ws_status ws_land_make(ws_arena *arena, ws_land *land)
{
    if (!allocate(arena, land))
        return WS_ERR_MEMORY;
    ws_arena_mark mark = ws_arena_save(arena);
    int32_t count = land->size * land->size;
    ws_land_scratch scratch = {arena, WS_NEW(arena, float, count), WS_NEW(arena, float, count)};
    choose_levels(land);
    if (!scratch.a || !scratch.b || ws_land_outline(land, &scratch) != WS_OK)
        return WS_ERR_MEMORY;
    ws_land_water(land, &scratch);
    if (ws_land_top(land, &scratch) != WS_OK || ws_land_underside(land, &scratch) != WS_OK)
        return WS_ERR_MEMORY;
    ws_land_cover(land, &scratch);
    ws_arena_release(arena, mark);
    return WS_OK;
}
