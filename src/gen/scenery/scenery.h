/* For generators that scatter many props, and know that their parameters are valid. */
#ifndef WS_GEN_SCENERY_SCENERY_H
#define WS_GEN_SCENERY_SCENERY_H

#include <worldseed/scenery.h>

/* ws_scenery_generate without the checks. */
ws_scenery ws_scenery_plan(const ws_scenery_params *params);

/* The prop of /prop/{seed}?kind=&climate=. */
static inline ws_scenery ws_scenery_of(uint64_t seed, ws_scenery_kind kind, ws_climate climate)
{
    return ws_scenery_plan(&(ws_scenery_params){.seed = seed,
                                                .kind = (int32_t)kind,
                                                .climate = (int32_t)climate,
                                                .height_m = WS_AUTO,
                                                .rgb = WS_AUTO});
}

/* A tree that would be planted in a town of this climate. */
ws_scenery_kind ws_scenery_town_tree(uint64_t seed, ws_climate climate);

#endif
