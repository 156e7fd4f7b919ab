/* What the colours of a planet's data layers mean, for a map's legend. */
#ifndef WS_RENDER_PLANET_LAYER_KEY_H
#define WS_RENDER_PLANET_LAYER_KEY_H

#include <worldseed/planet.h>

typedef struct ws_layer_key_entry {
    char label[24];
    uint32_t colour; /* 0xRRGGBB */
} ws_layer_key_entry;

/* Returns the count of entries, which is 0 for a layer that needs none. */
int32_t ws_layer_key(const ws_planet_params *traits, ws_planet_layer layer,
                     ws_layer_key_entry out[WS_BIOME_COUNT]);

#endif
