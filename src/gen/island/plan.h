/* An island before it is painted: its lands, and the props on, in and around them. */
#ifndef WS_GEN_ISLAND_PLAN_H
#define WS_GEN_ISLAND_PLAN_H

#include "core/buffer.h"
#include "gen/island/land.h"

typedef struct ws_island_prop {
    uint64_t seed;
    int32_t at[3]; /* Its first voxel, from the island's middle. */
    int32_t size;  /* It stays within size + WS_ISLAND_PROP_MARGIN voxels of that. */
    uint8_t kind;  /* A ws_island_prop_kind. */
    uint8_t climate;
    uint8_t paint; /* A palette index: for leaves, the darkest of three. */
} ws_island_prop;

enum {
    WS_ISLAND_PROP_MARGIN = 3
};

typedef struct ws_island_plan {
    ws_land lands[1 + WS_MAX_ISLETS];
    int32_t land_count;
    const ws_island_prop *props; /* Painted in order. */
    int32_t prop_count;
} ws_island_plan;

/* Each appends ws_island_prop values to props. island_size sets how large things grow. */
int32_t ws_scatter_trees(const ws_land *land, int32_t island_size, ws_buffer *props);
void ws_scatter_undergrowth(const ws_land *land, int32_t island_size, ws_buffer *props);
void ws_scatter_rim(const ws_land *land, ws_buffer *props);
void ws_scatter_debris(const ws_land *land, ws_buffer *props);

/* Returns a ws_island_landmark, and sets its place unless there is none. It comes before the trees.
 */
int32_t ws_place_landmark(ws_land *land, ws_buffer *props, ws_vec3 *place_m);

/* Also appends a ws_ore_vein to veins for each. */
void ws_scatter_ores(const ws_land *land, ws_buffer *props, ws_buffer *veins);

#endif
