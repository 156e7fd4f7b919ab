/*
 * Neighbours of one level share their edge vertices exactly. Neighbours of different levels do not,
 * since the finer one has more vertices and more detail, so each tile hangs a skirt from its edges
 * that is deeper than any such gap.
 */
#include "render/tiles3d/terrain.h"

#include "render/mesh/builder.h"
#include "render/planet/map.h"

enum {
    VERTEX_SIDE = WS_CUBE_CELLS + 1,
    LARGEST_TEXTURE = 256,
    SMALLEST_TEXTURE = 64,
    GRAIN = 16 /* The most that grain changes a texel, in 256ths. A power of two. */
};

/* In cells. A neighbour two levels coarser may differ by about this much on the steepest ground. */
static const double SKIRT_CELLS = 4;
/* No mountain is taller than this, so a deeper skirt would only swell the tile's box. */
static const double DEEPEST_SKIRT_M = 30000;
/* The ground has no detail finer than this, so leaves get smaller textures. */
static const double FINEST_TEXEL_M = 0.15;

double ws_terrain_skirt_m(const ws_planet *planet, int32_t level)
{
    double cell_m = ws_cube_level_m(planet, level) / WS_CUBE_CELLS;
    /* A coarser neighbour's flat triangles also sag below the sphere. */
    double sag_m = SKIRT_CELLS * SKIRT_CELLS * cell_m * cell_m / (8 * ws_planet_radius_m(planet));
    return ws_min(SKIRT_CELLS * cell_m, DEEPEST_SKIRT_M + sag_m);
}

static int32_t sample_index(int32_t column, int32_t row)
{
    return (row + 1) * WS_TERRAIN_SIDE + column + 1;
}

ws_status ws_terrain_sample(ws_arena *arena, const ws_planet *planet, ws_cube_tile tile,
                            ws_tile_terrain *out)
{
    out->tile = tile;
    out->radius_m = ws_planet_radius_m(planet);
    out->skirt_m = ws_terrain_skirt_m(planet, tile.level);
    for (int32_t row = -1; row <= VERTEX_SIDE; row++)
        for (int32_t column = -1; column <= VERTEX_SIDE; column++)
            out->points[sample_index(column, row)] =
                ws_cube_point(tile, (double)column / WS_CUBE_CELLS, (double)row / WS_CUBE_CELLS);
    double spacing_m = ws_cube_level_m(planet, tile.level) / WS_CUBE_CELLS;
    ws_status status = ws_ground_at_points(arena, planet, out->points, WS_TERRAIN_SAMPLES,
                                           spacing_m, out->samples);
    if (status != WS_OK)
        return status;
    int32_t middle = WS_TERRAIN_SAMPLES / 2;
    ws_vec3 origin =
        ws_vec3_scale(out->points[middle], out->radius_m + out->samples[middle].water_m);
    /* Whole metres are written exactly. */
    out->origin = (ws_vec3){floor(origin.x), floor(origin.y), floor(origin.z)};
    out->model_origin = ws_gltf_axes(out->origin);
    return WS_OK;
}

static double height_at(const ws_tile_terrain *terrain, int32_t column, int32_t row)
{
    return terrain->samples[sample_index(column, row)].water_m;
}

double ws_terrain_height_m(const ws_tile_terrain *terrain, ws_vec2 place)
{
    double x = ws_clamp(place.x, 0, 1) * WS_CUBE_CELLS, y = ws_clamp(place.y, 0, 1) * WS_CUBE_CELLS;
    int32_t column = (int32_t)x, row = (int32_t)y;
    x -= column;
    y -= row;
    /* A cell's diagonal runs from its top left to its bottom right. */
    double first = height_at(terrain, column, row), last = height_at(terrain, column + 1, row + 1);
    double between =
        x > y ? height_at(terrain, column + 1, row) : height_at(terrain, column, row + 1);
    return first + (between - first) * ws_max(x, y) + (last - between) * ws_min(x, y);
}

static ws_vec3 position_at(const ws_tile_terrain *terrain, int32_t column, int32_t row,
                           double drop_m)
{
    int32_t i = sample_index(column, row);
    return ws_terrain_position(terrain, terrain->points[i], terrain->samples[i].water_m - drop_m);
}

static void add_vertex(ws_mesh_builder *mesh, const ws_tile_terrain *terrain, int32_t texture_side,
                       int32_t column, int32_t row, double drop_m)
{
    ws_vec3 across = ws_vec3_sub(position_at(terrain, column + 1, row, 0),
                                 position_at(terrain, column - 1, row, 0));
    ws_vec3 down = ws_vec3_sub(position_at(terrain, column, row + 1, 0),
                               position_at(terrain, column, row - 1, 0));
    ws_vec2 uv = {ws_cube_texture_coordinate((double)column / WS_CUBE_CELLS, texture_side),
                  ws_cube_texture_coordinate((double)row / WS_CUBE_CELLS, texture_side)};
    ws_mesh_vertex(mesh, position_at(terrain, column, row, drop_m),
                   ws_vec3_unit(ws_vec3_cross(down, across)), uv);
}

/* A skirt repeats its edge's normals and texels, so it is shaded as the ground beside it is. */
static void add_skirt(ws_mesh_builder *mesh, const ws_tile_terrain *terrain, int32_t texture_side)
{
    enum {
        RING = 4 * WS_CUBE_CELLS
    };
    static const int32_t steps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    int32_t first = mesh->vertex_count;
    for (int32_t i = 0, column = 0, row = 0; i < RING; i++) {
        add_vertex(mesh, terrain, texture_side, column, row, terrain->skirt_m);
        int32_t top = row * VERTEX_SIDE + column;
        column += steps[i / WS_CUBE_CELLS][0];
        row += steps[i / WS_CUBE_CELLS][1];
        int32_t next_top = row * VERTEX_SIDE + column, next_foot = first + (i + 1) % RING;
        ws_mesh_triangle(mesh, top, next_top, next_foot);
        ws_mesh_triangle(mesh, top, next_foot, first + i);
    }
}

int32_t ws_terrain_texture_side(const ws_planet *planet, int32_t level)
{
    int32_t side = LARGEST_TEXTURE;
    while (side > SMALLEST_TEXTURE && ws_cube_level_m(planet, level) < side * FINEST_TEXEL_M)
        side /= 2;
    return side;
}

/*
 * From eye level a texel is many pixels wide, and smooth ground looks out of focus. A little grain
 * gives it a surface. It depends on the texel's place on its face, so it runs on into the next
 * tile.
 */
static void add_grain(const ws_flat_grid *texels, ws_raster *texture)
{
    uint8_t *pixel = texture->pixels;
    for (int32_t y = 0; y < texels->height; y++)
        for (int32_t x = 0; x < texels->width; x++) {
            int32_t gain =
                256 - GRAIN +
                (int32_t)(ws_seed_at(0, texels->x + x, texels->y + y) >> 32 & (2 * GRAIN - 1));
            for (int32_t channel = 0; channel < 3; channel++, pixel++)
                *pixel = (uint8_t)ws_mini(*pixel * gain >> 8, 255);
        }
}

ws_status ws_terrain_mesh(ws_arena *arena, const ws_planet *planet, const ws_tile_terrain *terrain,
                          ws_mesh_part *out)
{
    int32_t side = ws_terrain_texture_side(planet, terrain->tile.level);
    ws_flat_grid texels = ws_cube_texels(terrain->tile, side);
    ws_raster *texture = WS_NEW(arena, ws_raster, 1);
    ws_status status =
        texture ? ws_planet_shade_grid(arena, planet, WS_PLANET_ALBEDO, &texels, false, texture)
                : WS_ERR_MEMORY;
    if (status != WS_OK)
        return status;

    if (terrain->tile.level == ws_cube_leaf_level(planet))
        add_grain(&texels, texture);

    ws_mesh_builder mesh = ws_mesh_builder_make(arena, WS_MESH_TEXTURED);
    ws_mesh_reserve(&mesh, VERTEX_SIDE * VERTEX_SIDE + 4 * WS_CUBE_CELLS,
                    6 * WS_CUBE_CELLS * (WS_CUBE_CELLS + 4));
    for (int32_t row = 0; row < VERTEX_SIDE; row++)
        for (int32_t column = 0; column < VERTEX_SIDE; column++)
            add_vertex(&mesh, terrain, side, column, row, 0);
    ws_mesh_grid(&mesh, 0, VERTEX_SIDE, VERTEX_SIDE);
    add_skirt(&mesh, terrain, side);
    *out = (ws_mesh_part){.name = "ground",
                          .colour = texture,
                          .smooth = true,
                          .clamped = true,
                          .lossy = true,
                          .roughness = 1};
    return ws_mesh_finish(&mesh, out);
}
