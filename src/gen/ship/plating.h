/*
 * Plating patterns, after Jon Baker's spaceship generator for Voraldo: extruded glyphs are stamped
 * into a sparse volume, and a seeded series of stamps, shaves, flips and mirrors then alters it.
 */
#ifndef WS_GEN_SHIP_PLATING_H
#define WS_GEN_SHIP_PLATING_H

#include <worldseed/ship.h>

#include "gen/ship/glyph.h"

enum {
    WS_PLATING_MAX_STEPS = 20,
    WS_PLATING_MAX_BOXES = 2048
};

/* From low up to, but not including, high. */
typedef struct ws_plating_box {
    int32_t low[3], high[3];
    uint8_t paint;
} ws_plating_box;

/* The volume is a list of boxes, so it has no bounds; later boxes cover earlier ones. */
typedef struct ws_plating {
    ws_plating_box boxes[WS_PLATING_MAX_BOXES];
    int32_t box_count;
    ws_ship_step steps[WS_PLATING_MAX_STEPS];
    int32_t step_count;
} ws_plating;

typedef struct ws_plating_params {
    uint64_t seed;
    const ws_glyph *glyphs; /* WS_FACTION_GLYPHS of them. */
    int32_t size[3];
    double colourful; /* The chance that a stamp takes the faction's colour. */
} ws_plating_params;

/* Makes a pattern, and paints it stretched to the given size into cells: x fastest, then y. */
void ws_plating_make(const ws_plating_params *params, ws_plating *pattern, uint8_t *cells);

#endif
