/* A planet's species, and which of them suits a piece of ground. */
#ifndef WS_GEN_PLANET_GROUND_FLORA_H
#define WS_GEN_PLANET_GROUND_FLORA_H

#include "gen/planet/ground/scenery.h"

typedef enum ws_niche {
    WS_NICHE_COLD_TREE,
    WS_NICHE_MILD_TREE,
    WS_NICHE_HOT_TREE,
    WS_NICHE_DRY_TREE,
    WS_NICHE_DESERT_TREE,
    WS_NICHE_SHORE_TREE,
    WS_NICHE_UNDERGROWTH,
    WS_NICHE_MEADOW,
    WS_NICHE_SCRUB,
    WS_NICHE_WATERSIDE,
    WS_NICHES
} ws_niche;

typedef struct ws_species {
    ws_scenery_kind kind;
    float height_m;
} ws_species;

typedef struct ws_flora {
    const ws_planet *planet;
    uint64_t seed;
    ws_species species[WS_NICHES][2]; /* The common one, and a rarer. */
    float density;                    /* The share of a wood's cells that have a tree. */
} ws_flora;

void ws_flora_choose(const ws_planet *planet, ws_flora *out);

/* Completes an item whose group is set, from a cell's hash; or returns false if nothing is there.
 */
bool ws_flora_place(const ws_flora *flora, const ws_ground_sample *ground, uint64_t hash,
                    ws_scenery_item *item);

#endif
