/*
 * A ship while it is being built: its half at x >= 0, as a grid of voxels, and the random choices
 * that shape it. Lengths are in voxels. The stern is near z = 0, and the keel line is x = y = 0.
 */
#ifndef WS_GEN_SHIP_BUILDER_H
#define WS_GEN_SHIP_BUILDER_H

#include "core/maths.h"
#include "gen/ship/livery.h"
#include "gen/ship/plating.h"

/* Cells run from 0, -WS_SHIP_GRID_BELOW and -WS_SHIP_GRID_BEHIND. The outermost stay empty, but for
 * x = 0. */
enum {
    WS_SHIP_GRID_X = 64,
    WS_SHIP_GRID_BELOW = 56,
    WS_SHIP_GRID_Y = 2 * WS_SHIP_GRID_BELOW,
    WS_SHIP_GRID_BEHIND = 20,
    WS_SHIP_GRID_Z = 152
};

/* The shape of a cut across a pod. */
typedef enum ws_section {
    WS_SECTION_BOX,
    WS_SECTION_OCTAGON,
    WS_SECTION_HEXAGON,
    WS_SECTION_TRAPEZIUM,
    WS_SECTION_ROUND,
    WS_SECTION_COUNT
} ws_section;

typedef struct ws_ship_builder {
    ws_arena *arena;
    bool failed; /* Memory ran out. */
    uint64_t seed;
    ws_ship *ship; /* Its places are the builder's until ws_ship_finish. */

    /* The faction's style. */
    ws_glyph glyphs[WS_FACTION_GLYPHS];
    ws_section section;
    double relief; /* How far plating stands above the frame. */
    double curve;  /* From 0 for straight tapers to 1 for bulging ones. */

    uint8_t *cells;
    int32_t low[3], high[3]; /* Every filled cell is within these, both included. */
    ws_plating *pattern;
    uint8_t *plating; /* The latest plating pattern, as cells. */
} ws_ship_builder;

/* Check its failed flag before using the result. */
ws_ship_builder ws_ship_builder_make(ws_arena *arena, ws_ship *ship);

/*
 * Each choice is hashed from its label, so the order of calls does not matter. ws_ship_random is
 * the ship's own. ws_faction_random stays near a value that its whole faction shares.
 * ws_faction_choice, from 0 to count - 1, is usually the same for the whole faction.
 */
double ws_ship_random(const ws_ship_builder *builder, const char *label, double low, double high);
double ws_faction_random(const ws_ship_builder *builder, const char *label, double low,
                         double high);
int32_t ws_faction_choice(const ws_ship_builder *builder, const char *label, int32_t count);

static inline bool ws_ship_chance(const ws_ship_builder *builder, const char *label, double chance)
{
    return ws_ship_random(builder, label, 0, 1) < chance;
}

static inline uint8_t *ws_ship_cell(const ws_ship_builder *builder, int32_t x, int32_t y, int32_t z)
{
    return builder->cells +
           ((z + WS_SHIP_GRID_BEHIND) * WS_SHIP_GRID_Y + y + WS_SHIP_GRID_BELOW) * WS_SHIP_GRID_X +
           x;
}

/* Clips a box, with both corners included, to the grid, and notes that it may be filled. */
void ws_ship_clip_box(ws_ship_builder *builder, int32_t low[3], int32_t high[3]);

/* Fills a box, given by its nearest grid lines. */
void ws_ship_fill_box(ws_ship_builder *builder, ws_vec3 low, ws_vec3 high, uint8_t paint);

/* The level of the upper face of the highest cell at x, z; 0 where there is none. */
double ws_ship_top_at(const ws_ship_builder *builder, double x, double z);

/* Makes a plating pattern of this size in builder->plating, and records it in the recipe. */
void ws_ship_make_plating(ws_ship_builder *builder, const char *part, const int32_t size[3]);

#endif
