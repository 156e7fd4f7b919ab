/* Laying out a deck: a frame of corridors and fixed rooms, and an outline for the rest to fill. */
#ifndef WS_GEN_INTERIOR_BUILDER_H
#define WS_GEN_INTERIOR_BUILDER_H

#include "gen/interior/deck.h"

#define WS_CELLS_PER_ROOM 5.6

enum {
    WS_RIB_PITCH = 5, /* The cells from one corridor to the next that leave a room beside each. */
    WS_PROFILE_POINTS = 6,
    WS_MAX_LOBES = 16
};

/* Part of a station's outline: the places near a box, or near a ring around it. In cells. */
typedef struct ws_lobe {
    double x, y, half_width, half_height;
    double ring;         /* How far from the box the ring runs; 0 for none. */
    double extra_radius; /* How much wider it grows than other lobes. */
} ws_lobe;

typedef struct ws_deck_builder {
    ws_deck *deck;
    ws_rng rng;
    int32_t rooms;
    /* Mirrors. A plan is drawn where x, if mirrored across, and y, if down, are not negative. */
    bool across, down;
    bool lined; /* Rooms keep close to the corridors. */

    int32_t reach;                     /* Half a ship's spine. */
    double profile[WS_PROFILE_POINTS]; /* A ship's half-width from stern to bow. */
    ws_lobe lobes[WS_MAX_LOBES];
    int32_t lobe_count;
    int32_t mouth; /* Half the width of a gap in the lower half of a station; 0 for none. */
} ws_deck_builder;

/* Adds a room or corridor, if its cells are free and the deck still lacks rooms. */
void ws_deck_add_space(ws_deck_builder *builder, ws_area area, int32_t kind);

/* Adds a straight run of corridor, ends included, and its reflections. It passes through what is
 * there.
 */
void ws_deck_add_corridor(ws_deck_builder *builder, int32_t x0, int32_t y0, int32_t x1, int32_t y1);

void ws_frame_ship(ws_deck_builder *builder);
void ws_frame_station(ws_deck_builder *builder, int32_t kind); /* Also a cave or a ruin. */

/* About how many cells a place lies outside the outline. */
double ws_ship_outline_distance(const ws_deck_builder *builder, double x, double y);
double ws_station_outline_distance(const ws_deck_builder *builder, double x, double y);

#endif
