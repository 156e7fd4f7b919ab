/* Floating voxel islands. A voxel is one metre, y is up, and y = 0 parts the top from the
 * underside. */
#ifndef WORLDSEED_ISLAND_H
#define WORLDSEED_ISLAND_H

#include <worldseed/voxels.h>

WS_BEGIN_API

typedef enum ws_island_climate {
    WS_ISLAND_TEMPERATE,
    WS_ISLAND_AUTUMN,
    WS_ISLAND_TROPICAL,
    WS_ISLAND_DESERT,
    WS_ISLAND_FROZEN,
    WS_ISLAND_VOLCANIC,
    WS_ISLAND_FUNGAL,
    WS_ISLAND_CLIMATE_COUNT
} ws_island_climate;

typedef enum ws_material {
    WS_MATERIAL_ROCK,
    WS_MATERIAL_SOIL,
    WS_MATERIAL_FERTILE_SOIL,
    WS_MATERIAL_SAND,
    WS_MATERIAL_GRASS,
    WS_MATERIAL_SNOW,
    WS_MATERIAL_ASH,
    WS_MATERIAL_WATER,
    WS_MATERIAL_ICE,
    WS_MATERIAL_LAVA,
    WS_MATERIAL_WOOD,
    WS_MATERIAL_LEAVES,
    WS_MATERIAL_FLOWERS,
    WS_MATERIAL_COAL, /* The ores, from the shallowest to the deepest. */
    WS_MATERIAL_COPPER,
    WS_MATERIAL_IRON,
    WS_MATERIAL_GOLD,
    WS_MATERIAL_CRYSTAL,
    WS_MATERIAL_COUNT
} ws_material;

/* The maps that make an island, in order. Each runs from 0 to 255. */
typedef enum ws_island_stage {
    WS_STAGE_HEIGHTS,   /* Diamond-square. */
    WS_STAGE_OFFSET,    /* A flat middle, ringed by hills. */
    WS_STAGE_EROSION,   /* The rim, ponds and streams; 255 beyond the outline. */
    WS_STAGE_TOP,       /* heights + offset - erosion */
    WS_STAGE_DEPTHS,    /* Diamond-square, from 0 to 31. */
    WS_STAGE_SPIKES,    /* Perlin noise, sharp spikes and smooth hills. */
    WS_STAGE_UNDERSIDE, /* depths + spikes - erosion */
    WS_STAGE_COUNT
} ws_island_stage;

/* As URLs and JSON spell them. Each ends with NULL. */
extern const char *const ws_island_climates[WS_ISLAND_CLIMATE_COUNT + 1];
extern const char *const ws_material_names[WS_MATERIAL_COUNT + 1];
extern const char *const ws_island_stages[WS_STAGE_COUNT + 1];

typedef struct ws_island_params {
    uint64_t seed;
    int32_t size;    /* Voxels along x and along z, islets included. */
    int32_t climate; /* A ws_island_climate, or WS_AUTO. */
} ws_island_params;

extern const ws_schema ws_island_schema;

/* Places are in metres from the middle of the island, as in its mesh. */
typedef struct ws_ore_vein {
    int32_t ore;        /* A ws_material. */
    ws_vec3 position_m; /* The centre of a voxel of it. */
    int32_t depth_m;    /* Below the ground. */
} ws_ore_vein;

typedef struct ws_islet {
    int32_t climate;
    ws_vec3 position_m; /* On the middle of its ground. */
    int32_t size;
} ws_islet;

typedef enum ws_island_landmark {
    WS_ISLAND_LANDMARK_NONE, /* There was no room for one. */
    WS_ISLAND_LANDMARK_TOWER,
    WS_ISLAND_LANDMARK_STONES,
    WS_ISLAND_LANDMARK_GREAT_TREE,
    WS_ISLAND_LANDMARK_CRYSTAL
} ws_island_landmark;

extern const char *const ws_island_landmarks[];

#define WS_MAX_ISLETS 6

/* Everything but the voxels, which ws_island_voxels paints on request. */
typedef struct ws_island {
    uint64_t seed;
    int32_t climate;
    int32_t size, height; /* Of the volume. */
    int32_t origin[3];    /* The voxel whose lowest corner is the island's middle. */

    /* size by size, in rows along x. top_m and underside_m are what 255 stands for in those maps.
     */
    const float *maps[WS_STAGE_COUNT];
    double top_m, underside_m;

    ws_vec3 spawn_m;    /* On dry, level, open ground, at least 3 m square. */
    int32_t landmark;   /* A ws_island_landmark. */
    ws_vec3 landmark_m; /* On the ground at its middle. */
    const ws_ore_vein *ores;
    ws_islet islets[WS_MAX_ISLETS];
    int32_t ore_count, islet_count, tree_count, pond_count;

    const struct ws_island_plan *plan;
} ws_island;

/* On failure *out is unchanged. */
ws_status ws_island_generate(ws_arena *arena, const ws_island_params *params, ws_island *out);

/* An upper estimate of the height of an island of this size, for setting memory aside. */
int32_t ws_island_most_height(int32_t size);

/* A box of voxels, counted from the volume's lowest corner. It may reach beyond the volume. */
typedef struct ws_voxel_box {
    int32_t start[3], size[3];
} ws_voxel_box;

/* Paints a box, or for NULL the whole island, about the island's origin. NULL past the arena's cap.
 */
const ws_voxels *ws_island_voxels(ws_arena *arena, const ws_island *island,
                                  const ws_voxel_box *box);

/* The ws_material that a palette index stands for in every island; -1 for empty or unused ones. */
int32_t ws_island_material(int32_t index);

/* How many voxels of each material the island has. */
ws_status ws_island_count(ws_arena *scratch, const ws_island *island,
                          int32_t counts[WS_MATERIAL_COUNT]);

typedef enum ws_stage_style {
    WS_STAGE_STYLE_GREY,
    WS_STAGE_STYLE_GREY16,
    WS_STAGE_STYLE_STRETCHED /* Grey, with the map's greatest value as white. */
} ws_stage_style;

ws_status ws_island_map(ws_arena *arena, const ws_island *island, int32_t stage, int32_t style,
                        ws_raster *out);

WS_END_API

#endif
