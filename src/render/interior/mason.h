/* Laying sprites on an interior's layers. */
#ifndef WS_RENDER_INTERIOR_MASON_H
#define WS_RENDER_INTERIOR_MASON_H

#include <worldseed/seed.h>

#include "render/interior/sprites.h"

enum {
    WS_LAYER_HULL,
    WS_LAYER_FLOOR,
    WS_LAYER_MARKS,
    WS_LAYER_WALLS,
    WS_LAYER_PROPS,
    WS_LAYER_ITEMS
};

typedef struct ws_mason {
    const ws_interior *plan;
    ws_interior_layers layers;
    ws_sheet sheet;
    bool wreck;
    uint64_t seed;
} ws_mason;

/* x and y are the top left of the sprite once its back is turned to a ws_side. It is clipped. */
void ws_mason_stamp(ws_mason *mason, int32_t layer, int32_t sprite, int32_t x, int32_t y,
                    int32_t back);

/* A tile's own random number, from 0 to 1. */
static inline double ws_mason_roll(const ws_mason *mason, int32_t x, int32_t y)
{
    return ws_seed_unit(ws_seed_at(mason->seed, x, y));
}

/* The plating around the rooms, and what is fixed to it. */
ws_status ws_mason_lay_hull(ws_arena *arena, ws_mason *mason);

#endif
