/* Maps for the Tiled editor and the engines that read its JSON format (.tmj). */
#ifndef WS_API_TILED_H
#define WS_API_TILED_H

#include "api/call.h"

typedef struct ws_tiled_property {
    const char *name, *value;
} ws_tiled_property;

enum {
    WS_TILED_MAX_PROPERTIES = 4
};

/* A rectangle, or with no width and height a point, in pixels. */
typedef struct ws_tiled_object {
    const char *name, *type;
    double x, y, width, height;
    ws_tiled_property properties[WS_TILED_MAX_PROPERTIES];
    int32_t property_count;
} ws_tiled_object;

/* Tiles if it has cells, and otherwise objects. */
typedef struct ws_tiled_layer {
    const char *name;
    const uint32_t *cells; /* Row by row: 0, or a tile from 1, with flips in the top 3 bits. */
    const ws_tiled_object *objects;
    int32_t object_count;
    bool hidden;
} ws_tiled_layer;

/* What a tile of the tileset is. Each flag becomes a boolean property of the tile. */
enum {
    WS_TILED_COLLIDES = 1 << 0, /* `collides`: it cannot be walked through, on any layer. */
    WS_TILED_WATER = 1 << 1     /* `water`: a higher layer may bridge it. */
};

/* A map of squares, or of hexes with odd rows moved to the right. It has one tileset. */
typedef struct ws_tiled_map {
    int32_t width, height, tile_px;
    int32_t hex_side_px; /* The upright side of a hex, which is half its height; 0 for squares. */
    uint32_t background; /* 0xRRGGBB */
    const char *tileset_name;
    const char *tileset_image; /* A path from the map's own folder, which is also a relative URL. */
    int32_t tileset_columns, tileset_rows;
    const ws_tiled_layer *layers; /* From the bottom up. */
    int32_t layer_count;
    const uint8_t *tile_flags; /* One for each tile of the tileset, row by row; or NULL. */
} ws_tiled_map;

/* For the view: {WS_FORMAT_TMJ, make, .record = &ws_tiled_record}. */
extern const ws_record ws_tiled_record;

/* Sets out->root to the map's document. But for tile_flags, what the map points to must be in the
 * arena, or static. */
ws_status ws_tiled_output(ws_arena *arena, const ws_tiled_map *map, ws_output *out);

#endif
