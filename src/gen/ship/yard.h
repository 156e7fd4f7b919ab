/*
 * The shipyard: the half of a ship at x >= 0 while it is being built, and the choices that shape
 * it. Lengths are in voxels. The stern is near z = 0, and the keel line is x = y = 0.
 */
#ifndef WS_GEN_SHIP_YARD_H
#define WS_GEN_SHIP_YARD_H

#include "core/maths.h"
#include "gen/ship/form.h"
#include "gen/ship/livery.h"

/* Cells run from 0, -WS_YARD_DEPTH and -WS_YARD_STERN. The outermost stay empty, but for x = 0. */
enum {
    WS_YARD_X = 64,
    WS_YARD_DEPTH = 56,
    WS_YARD_Y = 2 * WS_YARD_DEPTH,
    WS_YARD_STERN = 20,
    WS_YARD_Z = 152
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

typedef struct ws_yard {
    ws_arena *arena;
    bool failed; /* Memory ran out. */
    uint64_t seed;
    ws_ship *ship; /* Its places are the yard's until the launch. */

    /* The faction's ways. */
    ws_glyph glyphs[WS_FACTION_GLYPHS];
    ws_section section;
    double relief; /* How far plating stands above the frame. */
    double curve;  /* From 0 for straight tapers to 1 for bulging ones. */

    uint8_t *cells;
    int32_t low[3], high[3]; /* Every filled cell is within these, both included. */
    ws_form *form;
    uint8_t *plating; /* The last form, as cells. */
} ws_yard;

/* On failure the yard is marked failed, and must not be used. */
ws_yard ws_yard_make(ws_arena *arena, ws_ship *ship);

/*
 * Each choice is a function of its label, so order does not matter. A roll is the ship's own; a
 * habit stays near its faction's; a pick, from 0 to count - 1, is usually its faction's.
 */
double ws_roll(const ws_yard *yard, const char *label, double low, double high);
double ws_habit(const ws_yard *yard, const char *label, double low, double high);
int32_t ws_pick(const ws_yard *yard, const char *label, int32_t count);

static inline bool ws_sometimes(const ws_yard *yard, const char *label, double chance)
{
    return ws_roll(yard, label, 0, 1) < chance;
}

static inline uint8_t *ws_yard_cell(const ws_yard *yard, int32_t x, int32_t y, int32_t z)
{
    return yard->cells + ((z + WS_YARD_STERN) * WS_YARD_Y + y + WS_YARD_DEPTH) * WS_YARD_X + x;
}

/* Clips a box, with both corners included, to the yard, and notes that it may be filled. */
void ws_yard_claim(ws_yard *yard, int32_t low[3], int32_t high[3]);

/* Fills a box, given by its nearest grid lines. */
void ws_yard_box(ws_yard *yard, ws_vec3 low, ws_vec3 high, uint8_t paint);

/* The level of the upper face of the highest cell at x, z; 0 where there is none. */
double ws_yard_top(const ws_yard *yard, double x, double z);

/* Makes a form of this size in yard->plating, and adds it to the recipe. */
void ws_yard_plate(ws_yard *yard, const char *part, const int32_t size[3]);

#endif
