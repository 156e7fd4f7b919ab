#include "render/tiles3d/cube.h"

/* Seen from space, `across` runs to the right and `down` runs down. */
static const ws_flat_map FACES[WS_CUBE_FACES] = {
    {.origin = {1, 0, 0}, .across = {0, 1, 0}, .down = {0, 0, -1}},
    {.origin = {0, 1, 0}, .across = {-1, 0, 0}, .down = {0, 0, -1}},
    {.origin = {-1, 0, 0}, .across = {0, -1, 0}, .down = {0, 0, -1}},
    {.origin = {0, -1, 0}, .across = {1, 0, 0}, .down = {0, 0, -1}},
    {.origin = {0, 0, 1}, .across = {0, 1, 0}, .down = {1, 0, 0}},
    {.origin = {0, 0, -1}, .across = {0, 1, 0}, .down = {-1, 0, 0}},
};

static const double LEAF_CELL_M = 1;
/* A client's requests grow with the square of this, and its textures sharpen in proportion. */
static const double ERROR_CELLS = 0.78;

/* A tile's side on its face, which runs from -1 to 1. */
static double face_share(int32_t level)
{
    return 2.0 / (1 << level);
}

double ws_cube_level_m(const ws_planet *planet, int32_t level)
{
    return ws_planet_radius_m(planet) * face_share(level);
}

int32_t ws_cube_leaf_level(const ws_planet *planet)
{
    int32_t level = 0;
    while (level < WS_CUBE_MAX_LEVEL &&
           ws_cube_level_m(planet, level) >= WS_CUBE_CELLS * LEAF_CELL_M)
        level++;
    return level;
}

ws_vec3 ws_cube_point(ws_cube_tile tile, double u, double v)
{
    double side = face_share(tile.level);
    return ws_flat_map_point(&FACES[tile.face],
                             (ws_vec2){(tile.x + u) * side - 1, (tile.y + v) * side - 1});
}

ws_vec2 ws_cube_place(ws_cube_tile tile, ws_vec3 point)
{
    ws_vec2 place = ws_flat_map_place(&FACES[tile.face], point);
    double side = face_share(tile.level);
    return (ws_vec2){(place.x + 1) / side - tile.x, (place.y + 1) / side - tile.y};
}

ws_flat_grid ws_cube_texels(ws_cube_tile tile, int32_t side)
{
    const ws_flat_map *face = &FACES[tile.face];
    int32_t steps = side - 2, half_face = (steps << tile.level) / 2;
    double texel = face_share(tile.level) / steps;
    return (ws_flat_grid){
        .map = {face->origin, ws_vec3_scale(face->across, texel), ws_vec3_scale(face->down, texel)},
        .x = tile.x * steps - half_face,
        .y = tile.y * steps - half_face,
        .width = side,
        .height = side};
}

ws_ground_disc ws_cube_disc(const ws_planet *planet, ws_cube_tile tile)
{
    ws_vec3 middle = ws_cube_point(tile, 0.5, 0.5);
    double reach = 0;
    for (int32_t corner = 0; corner < 4; corner++)
        reach =
            ws_max(reach, ws_sphere_chord(middle, ws_cube_point(tile, corner & 1, corner >> 1)));
    return (ws_ground_disc){middle, reach * ws_planet_radius_m(planet)};
}

double ws_cube_error_m(const ws_planet *planet, ws_cube_tile tile)
{
    if (tile.level >= ws_cube_leaf_level(planet))
        return 0;
    /* A square's side is that radius times the root of 2. */
    return ws_cube_disc(planet, tile).radius_m * sqrt(2) / WS_CUBE_CELLS * ERROR_CELLS;
}
