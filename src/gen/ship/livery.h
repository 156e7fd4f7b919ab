/* What a ship's voxels are made of, and the colours that a faction gives them. */
#ifndef WS_GEN_SHIP_LIVERY_H
#define WS_GEN_SHIP_LIVERY_H

#include <worldseed/ship.h>

typedef enum ws_ship_paint {
    WS_PAINT_NONE,
    WS_PAINT_HULL, /* These three are plating, which takes stripes and windows. */
    WS_PAINT_LIGHT,
    WS_PAINT_SHADE,
    WS_PAINT_FRAME,
    WS_PAINT_METAL,
    WS_PAINT_PRIMARY,
    WS_PAINT_SECONDARY,
    WS_PAINT_GLASS,
    WS_PAINT_SOLAR,
    WS_PAINT_CARGO, /* The first of WS_CARGO_PAINTS. */
    WS_PAINT_WINDOW = WS_PAINT_CARGO + 4,
    WS_PAINT_LAMP,
    WS_PAINT_GLOW,
    WS_PAINT_GLOW_CORE,
    WS_PAINT_COUNT
} ws_ship_paint;

enum {
    WS_CARGO_PAINTS = WS_PAINT_WINDOW - WS_PAINT_CARGO
};

void ws_livery_apply(uint64_t faction, ws_voxels *voxels);

#endif
