/* What each climate is made of. All share one palette, so that islets can differ from their island.
 */
#ifndef WS_GEN_ISLAND_CLIMATE_H
#define WS_GEN_ISLAND_CLIMATE_H

#include <worldseed/island.h>

/* A climate's colours. Where there are several, they run from dark to light. */
typedef enum ws_colour_slot {
    WS_SLOT_ROCK = 0, /* 7 */
    WS_SLOT_SOIL = 7, /* 2 */
    WS_SLOT_FERTILE = 9,
    WS_SLOT_SAND = 10,  /* 2 */
    WS_SLOT_COVER = 12, /* 4 */
    WS_SLOT_SUMMIT = 16,
    WS_SLOT_LIQUID = 17, /* 3 */
    WS_SLOT_WOOD = 20,
    WS_SLOT_LEAVES = 21,       /* 3 */
    WS_SLOT_OTHER_LEAVES = 24, /* 3 */
    WS_SLOT_DARK_LEAVES = 27,  /* 3 */
    WS_SLOT_FLOWERS = 30,      /* 2 */
    WS_SLOT_COUNT = 32
} ws_colour_slot;

enum {
    WS_ROCK_SHADES = 7,
    WS_FIRST_ORE_INDEX = 1 + WS_ISLAND_CLIMATE_COUNT * WS_SLOT_COUNT
};

typedef enum ws_island_prop_kind {
    WS_ISLAND_PROP_BROADLEAF, /* Trees come first. */
    WS_ISLAND_PROP_CONIFER,
    WS_ISLAND_PROP_PALM,
    WS_ISLAND_PROP_CACTUS,
    WS_ISLAND_PROP_DEAD_TREE,
    WS_ISLAND_PROP_MUSHROOM,
    WS_ISLAND_PROP_BUSH,
    WS_ISLAND_PROP_BOULDER,
    WS_ISLAND_PROP_FLOWERS,
    WS_ISLAND_PROP_VINE,
    WS_ISLAND_PROP_WATERFALL,
    WS_ISLAND_PROP_SHARD,
    WS_ISLAND_PROP_DEBRIS,
    WS_ISLAND_PROP_VEIN,
    WS_ISLAND_PROP_TOWER,
    WS_ISLAND_PROP_STONES,
    WS_ISLAND_PROP_CRYSTAL,
    WS_ISLAND_PROP_KIND_COUNT
} ws_island_prop_kind;

typedef struct ws_climate_traits {
    uint32_t colours[WS_SLOT_COUNT];
    ws_material cover, summit, liquid;
    ws_island_prop_kind lowland_tree, upland_tree;
    double wooded;    /* The share of the ground under trees. */
    double snowline;  /* The share of the greatest height where summits start. */
    double vines;     /* The chance of one at each step of the rim. */
    uint32_t crystal; /* Its colour, on the island and its islets alike. */
} ws_climate_traits;

extern const ws_climate_traits ws_island_traits[WS_ISLAND_CLIMATE_COUNT];

static inline uint8_t ws_palette_index(int32_t climate, int32_t slot)
{
    return (uint8_t)(1 + climate * WS_SLOT_COUNT + slot);
}

static inline bool ws_index_is_rock(uint8_t index)
{
    return index > 0 && index < WS_FIRST_ORE_INDEX && (index - 1) % WS_SLOT_COUNT < WS_ROCK_SHADES;
}

static inline uint8_t ws_ore_index(int32_t ore)
{
    return (uint8_t)(WS_FIRST_ORE_INDEX + ore - WS_MATERIAL_COAL);
}

void ws_island_palette(int32_t main_climate, ws_voxels *voxels);

#endif
