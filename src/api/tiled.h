/* Maps for the Tiled editor and the engines that read its JSON format (.tmj). */
#ifndef WS_API_TILED_H
#define WS_API_TILED_H

#include "api/call.h"

/* A cell is 0 for nothing, or a tile's index plus 1, with any of these. The diagonal flip is first.
 */
#define WS_TILED_FLIP_X UINT32_C(0x80000000)
#define WS_TILED_FLIP_Y UINT32_C(0x40000000)
#define WS_TILED_FLIP_DIAGONAL UINT32_C(0x20000000)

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
    const uint32_t *cells; /* The map's width times its height, row by row. */
    const ws_tiled_object *objects;
    int32_t object_count;
    bool hidden;
} ws_tiled_layer;

/* An orthogonal map of square tiles, with one tileset. */
typedef struct ws_tiled_map {
    int32_t width, height, tile_px;
    uint32_t background; /* 0xRRGGBB */
    const char *tileset_name;
    const char *tileset_image; /* A path from the map's own folder, which is also a relative URL. */
    int32_t tileset_columns, tileset_rows;
    const ws_tiled_layer *layers; /* From the bottom up. */
    int32_t layer_count;
} ws_tiled_map;

/* For the view: {WS_FORMAT_TMJ, make, .record = &ws_tiled_record}. */
extern const ws_record ws_tiled_record;

/* Sets out->root to the map's document. What the map points to must be in the arena, or static. */
ws_status ws_tiled_output(ws_arena *arena, const ws_tiled_map *map, ws_output *out);

#endif
