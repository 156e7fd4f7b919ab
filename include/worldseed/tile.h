/* The address of a web-map tile. */
#ifndef WORLDSEED_TILE_H
#define WORLDSEED_TILE_H

#include <stdbool.h>
#include <stdint.h>

#include <worldseed/linkage.h>

WS_BEGIN_API

#define WS_TILE_SIZE 256

typedef struct ws_tile {
    int32_t z, x, y;     /* x and y run from 0 to 2^z - 1, from the top left. */
    int32_t pixel_ratio; /* 1, or 2 for the same area at twice WS_TILE_SIZE. */
} ws_tile;

static inline bool ws_tile_valid(const ws_tile *tile, int32_t max_zoom)
{
    return tile->z >= 0 && tile->z <= max_zoom && tile->x >= 0 && tile->x >> tile->z == 0 &&
           tile->y >= 0 && tile->y >> tile->z == 0 &&
           (tile->pixel_ratio == 1 || tile->pixel_ratio == 2);
}

WS_END_API

#endif
