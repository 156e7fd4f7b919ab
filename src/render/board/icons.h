/* The drawings on a board's tiles, as lists of shapes. Lengths are in cells, with y down. */
#ifndef WS_RENDER_BOARD_ICONS_H
#define WS_RENDER_BOARD_ICONS_H

#include "render/board/tiles.h"

/* One point is a disc, two are a line, and more are a polygon. */
typedef struct ws_icon_shape {
    uint32_t colour; /* 0xRRGGBBAA */
    double size; /* The disc's radius, the line's width, or the scale of the polygon's points. */
    int32_t count;
    ws_vec2 points[5];
} ws_icon_shape;

typedef struct ws_icon_copy {
    double x, y, size;
} ws_icon_copy;

/* The shapes are drawn in order at each copy. Both lists end at an empty entry. */
typedef struct ws_board_icon {
    const ws_icon_copy *copies;
    ws_icon_shape shapes[6];
} ws_board_icon;

/* In the order of the tiles. Each relief has a second tile, with its copies mirrored.
 */
extern const ws_board_icon ws_relief_icons[(WS_BOARD_TILE_RESOURCES - WS_BOARD_TILE_WOODS) / 2];
extern const ws_board_icon ws_resource_icons[WS_RESOURCE_COUNT];

#endif
