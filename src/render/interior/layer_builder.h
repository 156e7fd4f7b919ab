/* Laying sprites on an interior's layers. */
#ifndef WS_RENDER_INTERIOR_LAYER_BUILDER_H
#define WS_RENDER_INTERIOR_LAYER_BUILDER_H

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

typedef struct ws_tile_layer_builder {
    const ws_interior *plan;
    ws_interior_layers layers;
    ws_sprite_atlas atlas;
    bool wreck;
    uint64_t seed;
} ws_tile_layer_builder;

/* x and y are the top left of the sprite once its back is turned to a ws_side. It is clipped. */
void ws_layers_put(ws_tile_layer_builder *builder, int32_t layer, int32_t sprite, int32_t x,
                   int32_t y, int32_t back);

/* A tile's own random number, from 0 to 1. */
static inline double ws_layers_random(const ws_tile_layer_builder *builder, int32_t x, int32_t y)
{
    return ws_seed_unit(ws_seed_at(builder->seed, x, y));
}

/* The plating around the rooms, and what is fixed to it. */
ws_status ws_layers_add_hull(ws_arena *arena, ws_tile_layer_builder *builder);

/* The floors, walls and locked doors of a cave or a ruin. */
void ws_layers_add_rock(ws_tile_layer_builder *builder);

#endif
