/*
 * Forms, after Jon Baker's spaceship generator for Voraldo: extruded glyphs are stamped into a
 * sparse volume, which a seeded series of stamps, shaves, flips and mirrors then works on.
 */
#ifndef WS_GEN_SHIP_FORM_H
#define WS_GEN_SHIP_FORM_H

#include <worldseed/ship.h>

#include "gen/ship/glyph.h"

enum {
    WS_FORM_MAX_STEPS = 20,
    WS_FORM_MAX_BOXES = 2048
};

/* From low up to, but not including, high. */
typedef struct ws_form_box {
    int32_t low[3], high[3];
    uint8_t paint;
} ws_form_box;

/* The volume is a list of boxes, so it has no bounds; later boxes cover earlier ones. */
typedef struct ws_form {
    ws_form_box boxes[WS_FORM_MAX_BOXES];
    int32_t box_count;
    ws_ship_step steps[WS_FORM_MAX_STEPS];
    int32_t step_count;
} ws_form;

typedef struct ws_form_order {
    uint64_t seed;
    const ws_glyph *glyphs; /* WS_FACTION_GLYPHS of them. */
    int32_t size[3];
    double colourful; /* The chance that a stamp takes the faction's colour. */
} ws_form_order;

/* Makes a form, and paints it stretched to the order's size into cells: x fastest, then y. */
void ws_form_make(const ws_form_order *order, ws_form *form, uint8_t *cells);

#endif
