/*
 * A planet as 3D Tiles, from orbit to the street.
 *
 * The sphere is the six faces of a cube, pushed outwards, so it has no poles or date line to treat
 * apart. Each face is a quadtree. A client starts with the six faces, and replaces a tile by its
 * four children once the tile's error would show on the screen.
 *
 *     cube.c      where a tile lies, how large it is, and how large its error is
 *     subtree.c   a few levels of the tree, each tile with a box round all that lies beneath it
 *     terrain.c   a tile's ground as samples and triangles
 *     surface.c   those triangles as meshes of ground and water, with skirts between levels
 *     paint.c     the colours of a close tile's facets, taken from its albedo
 *     shore.c     the waterline, and its foam
 *     cover.c     tufts, flowers and pebbles on the smallest tiles
 *     content.c   the whole model of a tile: its ground, and the buildings and scenery on it
 *
 * Positions are metres from the planet's centre, with z through the north pole and x through
 * longitude 0. Nothing is stored: a subtree or a tile is made from the ground sampler when asked.
 */
#ifndef WS_RENDER_TILES3D_CUBE_H
#define WS_RENDER_TILES3D_CUBE_H

#include "gen/settlement/network.h"

enum {
    WS_CUBE_FACES = 6,
    WS_CUBE_CELLS = 32,    /* Along each side of a tile's mesh. */
    WS_CUBE_MAX_LEVEL = 22 /* Beyond it, a face's texels could not be counted in an int32_t. */
};

/* On a smaller planet the deepest ground could reach the centre. */
#define WS_CUBE_LEAST_RADIUS_KM 50.0

typedef struct ws_cube_tile {
    int32_t face, level, x, y;
} ws_cube_tile;

/* Quadrants run in rows from the top left. */
static inline ws_cube_tile ws_cube_child(ws_cube_tile tile, int32_t quadrant)
{
    return (ws_cube_tile){tile.face, tile.level + 1, 2 * tile.x + quadrant % 2,
                          2 * tile.y + quadrant / 2};
}

/* The level of a planet's leaves: the first whose cells are under a metre wide. */
int32_t ws_cube_leaf_level(const ws_planet *planet);

/* The side of a level's largest tiles, which lie at the middle of a face. */
double ws_cube_level_m(const ws_planet *planet, int32_t level);

/*
 * The unit vector at (u, v) of a tile, where (0, 0) is its top left and (1, 1) its bottom right.
 * Tiles that share a place give it the same bits, on one face or on two.
 */
ws_vec3 ws_cube_point(ws_cube_tile tile, double u, double v);

/* Where a unit vector on the face's half of the sphere lies, in the same terms. */
ws_vec2 ws_cube_place(ws_cube_tile tile, ws_vec3 point);

/* Each point is within exactly one tile of a level. */
static inline bool ws_cube_place_is_within(ws_vec2 place)
{
    return place.x >= 0 && place.x < 1 && place.y >= 0 && place.y < 1;
}

/*
 * The texels of a texture of `side` each way. The first and the last but one lie on the tile's
 * edges, where its neighbours have the same, so that filtering leaves no seam.
 */
ws_flat_grid ws_cube_texels(ws_cube_tile tile, int32_t side);

/* The texture coordinate, in such a texture, of a place from 0 to 1 across the tile. */
static inline double ws_cube_texture_coordinate(double place, int32_t side)
{
    return (0.5 + place * (side - 2)) / side;
}

/* The circle about the tile's middle that passes through its farthest corner. */
ws_ground_disc ws_cube_disc(const ws_planet *planet, ws_cube_tile tile);

/* 3D Tiles' geometric error: about the width of one of the tile's cells, and 0 for a leaf. */
double ws_cube_error_m(const ws_planet *planet, ws_cube_tile tile);

#endif
