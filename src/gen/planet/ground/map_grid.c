#include "gen/planet/ground/map_grid.h"

#include "core/assert.h"
#include "core/mercator.h"

void *ws_rows_alloc(ws_arena *arena, size_t count, size_t size)
{
    char *room = ws_arena_alloc(arena, 1, count * size + WS_CACHE_LINE);
    return room ? room + (0 - (uintptr_t)room) % WS_CACHE_LINE : NULL;
}

float ws_map_closeness(const ws_map_grid *grid)
{
    double world = ws_map_is_cylinder(grid) ? grid->world : WS_TAU / grid->spacing;
    /* A zoom 12 tile at twice the size has the samples of zoom 13. */
    if (world <= 2 * WS_STANDARD_WORLD)
        return 0;
    return (float)ws_min(ws_log(world / (2 * WS_STANDARD_WORLD)) * WS_LOG2_E / 2, 1);
}

/* In radians, some turns below the top of a cylindrical map. */
static double latitude_at(const ws_map_grid *grid, double down)
{
    return grid->projection == WS_MERCATOR
               ? ws_mercator_to_degrees((ws_vec2){0, down}).y * WS_RADIANS_PER_DEGREE
               : WS_PI / 2 - ws_clamp(down, 0, 0.5) * WS_TAU;
}

static ws_vec2 first_sample(const ws_map_grid *grid)
{
    return (ws_vec2){grid->x + grid->offset.x, grid->y + grid->offset.y};
}

ws_vec3 ws_map_point(const ws_map_grid *grid, ws_vec2 place)
{
    WS_ASSERT(grid->projection != WS_POINTS);
    place = ws_vec2_add(place, first_sample(grid));
    if (grid->projection == WS_FLAT)
        return ws_flat_map_point(grid->flat, place);
    return ws_sphere_point(latitude_at(grid, place.y / grid->world),
                           (place.x / grid->world - 0.5) * WS_TAU);
}

ws_vec2 ws_map_place(const ws_map_grid *grid, ws_vec3 point)
{
    if (grid->projection == WS_FLAT)
        return ws_vec2_sub(ws_flat_map_place(grid->flat, point), first_sample(grid));
    WS_ASSERT(grid->projection == WS_MERCATOR);
    double z = ws_clamp(point.z, -1 + 1e-12, 1 - 1e-12);
    ws_vec2 turns = {ws_atan2(point.y, point.x) / WS_TAU + 0.5,
                     0.5 - ws_log((1 + z) / (1 - z)) / (2 * WS_TAU)};
    ws_vec2 place = ws_vec2_sub(ws_vec2_scale(turns, grid->world), first_sample(grid));
    place.x -= grid->world * floor((place.x - grid->width / 2.0) / grid->world + 0.5);
    return place;
}

static ws_disc disc_round(const ws_vec3 *points, int32_t count)
{
    ws_vec3 centre = points[count / 2];
    double squared = 0;
    for (int32_t i = 0; i < count; i++) {
        ws_vec3 apart = ws_vec3_sub(points[i], centre);
        squared = ws_max(squared, ws_vec3_dot(apart, apart));
    }
    return (ws_disc){centre, sqrt(squared)};
}

ws_disc ws_map_bounds(const ws_map_grid *grid)
{
    if (grid->projection == WS_POINTS)
        return disc_round(grid->points, grid->point_count);
    ws_vec2 last = {grid->width - 1, grid->height - 1};
    ws_disc disc = {ws_map_point(grid, ws_vec2_scale(last, 0.5))};
    /* The farthest samples are at the corners, unless the grid goes more than half way round. */
    if (ws_map_is_cylinder(grid) && 2 * grid->width > grid->world)
        return (ws_disc){disc.centre, 2};
    for (int corner = 0; corner < 4; corner++) {
        ws_vec2 place = {corner & 1 ? last.x : 0, corner & 2 ? last.y : 0};
        disc.radius = ws_max(disc.radius, ws_sphere_chord(ws_map_point(grid, place), disc.centre));
    }
    return disc;
}

static void split(double value, float *rounded, float *rest)
{
    *rounded = (float)value;
    *rest = (float)(value - *rounded);
}

static void place_column(const ws_map_grid *grid, int64_t x, int32_t i, ws_map_coords *out)
{
    /* Wrapped as a whole number, so that both sides of the date line get the same bits. */
    double turns = ((double)ws_floor_mod(x, grid->world) + grid->offset.x) / grid->world;
    out->turns[i] = turns;
    for (int scale = 0; scale < WS_LATTICE_SCALES; scale++)
        out->eastings[scale][i] = (uint32_t)ws_floor(turns * ws_lattice_units(scale));
    split(-ws_cos(turns * WS_TAU), &out->cos_longitude[i], &out->cos_longitude_rest[i]);
    split(-ws_sin(turns * WS_TAU), &out->sin_longitude[i], &out->sin_longitude_rest[i]);
}

static void repeat_column(int32_t i, ws_map_coords *out)
{
    out->turns[i] = out->turns[i - 1];
    for (int scale = 0; scale < WS_LATTICE_SCALES; scale++)
        out->eastings[scale][i] = out->eastings[scale][i - 1];
    out->cos_longitude[i] = out->cos_longitude[i - 1];
    out->sin_longitude[i] = out->sin_longitude[i - 1];
    out->cos_longitude_rest[i] = out->cos_longitude_rest[i - 1];
    out->sin_longitude_rest[i] = out->sin_longitude_rest[i - 1];
}

static void place_row(const ws_map_grid *grid, double y, int32_t i, ws_map_coords *out)
{
    double down = y / grid->world, latitude = latitude_at(grid, down);
    double cosine = ws_cos(latitude), sine = ws_sin(latitude);
    double shrinking = -ws_log(ws_clamp(cosine, 1e-12, 1));
    double north = grid->projection == WS_MERCATOR
                       ? 0.5 - down
                       : (ws_log(1 + fabs(sine)) + shrinking) / (sine < 0 ? -WS_TAU : WS_TAU);
    out->latitudes[i] = latitude;
    split(cosine, &out->cos_latitude[i], &out->cos_latitude_rest[i]);
    split(sine, &out->sin_latitude[i], &out->sin_latitude_rest[i]);
    for (int scale = 0; scale < WS_LATTICE_SCALES; scale++)
        out->northings[scale][i] = ws_floor(north * ws_lattice_units(scale));
    out->scale_log2[i] = (float)(shrinking * WS_LOG2_E);
}

static void cover(int32_t first, int32_t count, int32_t step, int32_t *start, int32_t *nodes)
{
    *start = (int32_t)ws_floor_div(first, step) - (step > 1);
    *nodes = (int32_t)ws_floor_div(first + count - 1, step) + (step > 1 ? 3 : 1) - *start;
}

/* The last of a row's points fills the rest of its block. */
static bool block_points(ws_arena *arena, ws_map_coords *c)
{
    c->blocks_in_row = (c->width + WS_MAX_LANES - 1) / WS_MAX_LANES;
    c->blocks = WS_ZEROED(arena, ws_point_block, c->blocks_in_row * c->height);
    for (int32_t y = 0; c->blocks && c->grid.points && y < c->height; y++) {
        int32_t end = ws_mini((y + 1) * c->width, c->grid.point_count);
        for (int32_t x = 0; x < c->width; x += WS_MAX_LANES) {
            int32_t first = ws_mini(y * c->width + x, end - 1);
            int32_t count = ws_mini(end - first, WS_MAX_LANES);
            ws_map_block(c, x, y)->bounds = disc_round(c->grid.points + first, count);
            for (int32_t i = 0; i < WS_MAX_LANES; i++)
                ws_map_set_point(c, x + i, y, c->grid.points[first + ws_mini(i, count - 1)]);
        }
    }
    return c->blocks != NULL;
}

ws_status ws_map_coords_make(ws_arena *arena, const ws_map_grid *grid, int32_t step,
                             ws_map_coords *out)
{
    out->grid = *grid;
    out->step = step;
    out->scattered = NULL;
    out->blocks = NULL;
    out->kept = NULL;
    out->unlocated = false;
    cover(grid->x, grid->width, step, &out->x, &out->width);
    cover(grid->y, grid->height, step, &out->y, &out->height);
    WS_ASSERT(out->width <= WS_BLOCK_SIDE && out->height <= WS_BLOCK_SIDE);
    if (grid->projection == WS_POINTS && !block_points(arena, out))
        return WS_ERR_MEMORY;
    if (!ws_map_is_cylinder(grid)) {
        out->scattered = ws_rows_alloc(arena, (size_t)ws_mini(out->height, WS_ROWS_KEPT),
                                       sizeof *out->scattered);
        return out->scattered ? WS_OK : WS_ERR_MEMORY;
    }
    for (int32_t i = 0; i < out->width; i++)
        place_column(grid, (int64_t)(out->x + i) * step, i, out);
    for (int32_t i = out->width; i < ws_mini(out->width + WS_MAX_LANES, WS_ROW_ROOM); i++)
        repeat_column(i, out);
    for (int32_t i = 0; i < out->height; i++)
        place_row(grid, (double)(out->y + i) * step + grid->offset.y, i, out);
    return WS_OK;
}

int32_t ws_lattices_wider_than(const ws_noise_lattice lattices[WS_LATTICES],
                               const ws_map_grid *grid, float cell_px)
{
    float world = grid->projection == WS_MERCATOR ? (float)grid->world : 0;
    if (grid->projection == WS_FLAT) {
        ws_disc disc = ws_map_bounds(grid);
        double narrowest = sqrt(ws_max(1 - disc.centre.z * disc.centre.z, 0)) - disc.radius;
        world = (float)(narrowest * WS_TAU / grid->spacing);
    }
    int32_t count = 0;
    while (count < WS_LATTICES && lattices[count].cells * cell_px <= world)
        count++;
    return count;
}

static inline int32_t rows_above(const ws_map_coords *coords, float z)
{
    int32_t low = 0;
    for (int32_t left = coords->height; left > 1; left -= left / 2)
        low += left / 2 * (coords->sin_latitude[low + left / 2 - 1] > z);
    return low + (coords->sin_latitude[low] > z);
}

static ws_map_rect rect_on_cylinder(const ws_map_coords *coords, ws_vec3 centre, double radius)
{
    const double rounding = 2e-7;
    double across = sqrt(centre.x * centre.x + centre.y * centre.y);
    double rise = radius * (across + radius) + rounding;
    ws_map_rect rect = {0, coords->width, rows_above(coords, (float)(centre.z + rise)),
                        rows_above(coords, (float)(centre.z - rise))};
    if (rect.top == rect.bottom || coords->width <= WS_MAX_LANES || radius > 0.6 * across)
        return rect;

    const ws_map_grid *grid = &coords->grid;
    double per_turn = (double)grid->world / coords->step, middle = coords->width / 2.0;
    double reach = (1.1 * radius + rounding) / across / WS_TAU * per_turn;
    double x = (ws_atan2(centre.y, centre.x) / WS_TAU + 0.5) * per_turn -
               grid->offset.x / coords->step - coords->x;
    x -= per_turn * (double)ws_floor((x - middle) / per_turn + 0.5);
    /* A grid as wide as the world may meet the disc at both ends. */
    if (per_turn - fabs(x - middle) - reach < middle + 1)
        return rect;
    rect.left = (int32_t)ws_clamp(x - reach, 0, coords->width);
    rect.right = (int32_t)ws_clamp(x + reach + 1, 0, coords->width);
    return rect;
}

ws_map_rect ws_map_rect_around(const ws_map_coords *coords, ws_vec3 centre, double radius)
{
    const ws_map_grid *grid = &coords->grid;
    if (ws_map_is_cylinder(grid))
        return rect_on_cylinder(coords, centre, radius);
    /* A flat map is stretched by up to 1 / facing^2, which has no bound towards its horizon. */
    double facing = grid->flat ? ws_vec3_dot(centre, grid->flat->origin) - radius : 0;
    if (!grid->flat || facing < 0.1)
        return (ws_map_rect){0, coords->width, 0, coords->height};
    ws_vec2 place = ws_vec2_sub(ws_flat_map_place(grid->flat, centre), grid->offset);
    double x = place.x / coords->step - coords->x, y = place.y / coords->step - coords->y;
    double reach = (1.01 * radius + 1e-7) / (facing * facing * grid->spacing * coords->step);
    return (ws_map_rect){(int32_t)ws_clamp(x - reach, 0, coords->width),
                         (int32_t)ws_clamp(x + reach + 1, 0, coords->width),
                         (int32_t)ws_clamp(y - reach + 1, 0, coords->height),
                         (int32_t)ws_clamp(y + reach + 1, 0, coords->height)};
}
