/*
 * Neighbours of one level share their edge vertices exactly. Neighbours of different levels do not,
 * since the finer one has more vertices and more detail, so each tile hangs a skirt from its edges
 * that is deeper than any such gap.
 */
#include "render/tiles3d/terrain.h"

#include <worldseed/seed.h>

enum {
    JITTER_STEPS = 16,   /* To a cell. */
    MOST_JITTER = 4,     /* In those steps. With more, a cell might not be convex. */
    POSITION_STEPS = 256 /* To a cell, at least. */
};

/* In cells. A neighbour two levels coarser may differ by about this much on the steepest ground. */
static const double SKIRT_CELLS = 4;
/* No mountain is taller than this, so a deeper skirt would only swell the tile's box. */
static const double DEEPEST_SKIRT_M = 30000;
static const double FINEST_STEP_M = 1.0 / 1024;
static const double WIDEST_CLOSE_TILE_M = 256;

double ws_terrain_skirt_m(const ws_planet *planet, int32_t level)
{
    double cell_m = ws_cube_level_m(planet, level) / WS_CUBE_CELLS;
    /* A coarser neighbour's flat triangles also sag below the sphere. */
    double sag_m = SKIRT_CELLS * SKIRT_CELLS * cell_m * cell_m / (8 * ws_planet_radius_m(planet));
    return ws_min(SKIRT_CELLS * cell_m, DEEPEST_SKIRT_M + sag_m);
}

static bool is_inner(int32_t column, int32_t row)
{
    return ws_mini(column, row) > 0 && ws_maxi(column, row) < WS_CUBE_CELLS;
}

static double jitter(uint64_t hash, int32_t axis)
{
    return (double)ws_nearest(MOST_JITTER * (2 * ws_hash_fraction(hash, axis) - 1)) / JITTER_STEPS;
}

static void lay_out(ws_tile_terrain *terrain)
{
    ws_cube_tile tile = terrain->tile;
    uint64_t seed = ws_seed_at((uint64_t)tile.level, tile.x, tile.y);
    for (int32_t row = -1; row <= WS_CUBE_CELLS + 1; row++)
        for (int32_t column = -1; column <= WS_CUBE_CELLS + 1; column++) {
            int32_t i = ws_terrain_index(column, row);
            ws_vec2 cells = {column, row};
            if (terrain->close && is_inner(column, row)) {
                uint64_t hash = ws_seed_nth(seed, i);
                cells = ws_vec2_add(cells, (ws_vec2){jitter(hash, 0), jitter(hash, 1)});
            }
            terrain->places[i] = ws_vec2_scale(cells, 1.0 / WS_CUBE_CELLS);
            terrain->points[i] = ws_cube_point(tile, terrain->places[i].x, terrain->places[i].y);
        }
}

/* Inner vertices are rounded, to make the file smaller. Those on the edges stay exact. */
static void find_positions(ws_tile_terrain *terrain)
{
    double step_m = FINEST_STEP_M;
    while (2 * step_m * POSITION_STEPS <= terrain->cell_m)
        step_m *= 2;
    for (int32_t row = -1; row <= WS_CUBE_CELLS + 1; row++)
        for (int32_t column = -1; column <= WS_CUBE_CELLS + 1; column++) {
            int32_t i = ws_terrain_index(column, row);
            ws_vec3 exact =
                ws_terrain_position(terrain, terrain->points[i], terrain->samples[i].water_m);
            terrain->positions[i] = is_inner(column, row) ? ws_vec3_snapped(exact, step_m) : exact;
        }
}

ws_status ws_terrain_sample(ws_arena *arena, const ws_planet *planet, ws_cube_tile tile,
                            ws_tile_terrain *out)
{
    out->tile = tile;
    out->radius_m = ws_planet_radius_m(planet);
    out->cell_m = ws_cube_level_m(planet, tile.level) / WS_CUBE_CELLS;
    out->skirt_m = ws_terrain_skirt_m(planet, tile.level);
    out->close = ws_cube_level_m(planet, tile.level) < WIDEST_CLOSE_TILE_M;
    lay_out(out);
    ws_status status = ws_ground_at_points(arena, planet, out->points, WS_TERRAIN_SAMPLES,
                                           out->cell_m, out->samples);
    if (status != WS_OK)
        return status;
    int32_t middle = WS_TERRAIN_SAMPLES / 2;
    ws_vec3 origin =
        ws_vec3_scale(out->points[middle], out->radius_m + out->samples[middle].water_m);
    /* Whole metres are written exactly. */
    out->origin = (ws_vec3){floor(origin.x), floor(origin.y), floor(origin.z)};
    out->model_origin = ws_gltf_axes(out->origin);
    find_positions(out);
    return WS_OK;
}

/* The square of its length. A close tile cuts each cell along its shorter diagonal. */
static double diagonal_m2(const ws_tile_terrain *terrain, int32_t from, int32_t to)
{
    ws_vec2 across = ws_vec2_scale(ws_vec2_sub(terrain->places[from], terrain->places[to]),
                                   WS_CUBE_CELLS * terrain->cell_m);
    double rise = terrain->samples[from].water_m - terrain->samples[to].water_m;
    return ws_vec2_dot(across, across) + rise * rise;
}

void ws_terrain_cell(const ws_tile_terrain *terrain, int32_t column, int32_t row,
                     ws_terrain_triangle out[2])
{
    int32_t top = ws_terrain_index(column, row), bottom = top + WS_TERRAIN_SIDE;
    if (terrain->close &&
        diagonal_m2(terrain, top + 1, bottom) < diagonal_m2(terrain, top, bottom + 1)) {
        out[0] = (ws_terrain_triangle){{top, bottom, top + 1}};
        out[1] = (ws_terrain_triangle){{top + 1, bottom, bottom + 1}};
    } else {
        out[0] = (ws_terrain_triangle){{top, bottom + 1, top + 1}};
        out[1] = (ws_terrain_triangle){{top, bottom, bottom + 1}};
    }
}

/* Sets a place's barycentric weights, and returns the least, which is negative outside. */
static double weigh(const ws_tile_terrain *terrain, ws_terrain_triangle triangle, ws_vec2 place,
                    double weights[3])
{
    ws_vec2 to[3];
    for (int32_t k = 0; k < 3; k++)
        to[k] = ws_vec2_sub(terrain->places[triangle.corners[k]], place);
    double areas[3] = {ws_vec2_cross(to[1], to[2]), ws_vec2_cross(to[2], to[0]),
                       ws_vec2_cross(to[0], to[1])};
    double per_area = 1 / (areas[0] + areas[1] + areas[2]);
    for (int32_t k = 0; k < 3; k++)
        weights[k] = areas[k] * per_area;
    return ws_min(weights[0], ws_min(weights[1], weights[2]));
}

ws_terrain_triangle ws_terrain_locate(const ws_tile_terrain *terrain, ws_vec2 place,
                                      double weights[3])
{
    /* Jitter may have moved the place into the nearest cell across, down or both. */
    double x = ws_clamp(place.x, 0, 1) * WS_CUBE_CELLS, y = ws_clamp(place.y, 0, 1) * WS_CUBE_CELLS;
    int32_t column = (int32_t)x, row = (int32_t)y;
    int32_t across = x - column < 0.5 ? -1 : 1, down = y - row < 0.5 ? -1 : 1;
    ws_terrain_triangle best = {{0}}, pair[2];
    double best_fit = -INFINITY;
    for (int32_t n = 0; n < 4 && best_fit < 0; n++) {
        ws_terrain_cell(terrain, ws_clampi(column + n % 2 * across, 0, WS_CUBE_CELLS - 1),
                        ws_clampi(row + n / 2 * down, 0, WS_CUBE_CELLS - 1), pair);
        for (int32_t k = 0; k < 2; k++) {
            double fit = weigh(terrain, pair[k], place, weights);
            if (fit > best_fit) {
                best = pair[k];
                best_fit = fit;
            }
        }
    }
    weigh(terrain, best, place, weights);
    return best;
}

double ws_terrain_height_m(const ws_tile_terrain *terrain, ws_vec2 place)
{
    double weights[3], height_m = 0;
    ws_terrain_triangle triangle = ws_terrain_locate(terrain, place, weights);
    for (int32_t k = 0; k < 3; k++)
        height_m += weights[k] * terrain->samples[triangle.corners[k]].water_m;
    return height_m;
}
