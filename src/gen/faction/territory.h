/*
 * Territories are warped Worley cells. Space is cut into cells laid like bricks, and a cell may
 * hold one seat: a faction's capital, or a province of a neighbouring capital. A seat's strength
 * falls from 1 at its site to 0 at its reach, and a point belongs to the strongest seat there, if
 * any reaches it. Noise displaces the point first, which makes borders ragged (border.h). A lookup
 * reads only the nine cells around it. faction.c gives each faction its laws, colours and name.
 */
#ifndef WS_GEN_FACTION_TERRITORY_H
#define WS_GEN_FACTION_TERRITORY_H

#include <worldseed/faction.h>

enum {
    WS_CELL_SECTORS = 8,
    WS_CELL_LY = WS_CELL_SECTORS * WS_SECTOR_LY,
    WS_BLOC_LY = 14336,
    WS_BLOC_MAX_WARP_LY = 4000,
    WS_CLAIM_BATCH = 32,
    WS_SEAT_MAX_REACH_LY = 240,
    WS_BORDER_MAX_WARP_LY = 100 /* Along each axis. */
};

typedef struct ws_faction_seeds {
    const ws_galaxy *galaxy;
    uint64_t seat_seed, border_seed, bloc_seed, power_seed;
} ws_faction_seeds;

ws_faction_seeds ws_faction_seeds_make(const ws_galaxy *galaxy);

typedef struct ws_territory_cell {
    int32_t column, row;
} ws_territory_cell;

/* The cell of a row that spans an x, and the cell that holds a point. */
ws_territory_cell ws_territory_cell_in_row(double x_ly, int32_t row);
ws_territory_cell ws_territory_cell_at(ws_vec2 point);

/* Whether the cell has a seat. */
bool ws_seat_of_cell(const ws_faction_seeds *seeds, ws_territory_cell cell, ws_seat *out);

/* As ws_claim_recall for each of up to WS_CLAIM_BATCH stars, but quicker. */
void ws_claims_recall(ws_claim_memo *memo, const ws_galaxy *galaxy, const ws_star *stars,
                      int32_t count, ws_claim *out);

/* Blocs are Worley cells too, on a grid of WS_BLOC_LY. */
typedef struct ws_bloc {
    uint64_t seed;
    ws_vec2 site;
    double hue; /* In turns. */
} ws_bloc;

ws_bloc ws_bloc_of_cell(const ws_faction_seeds *seeds, int32_t column, int32_t row);

/* The bloc whose site is nearest to the warped point holds it. */
ws_bloc ws_bloc_at(const ws_faction_seeds *seeds, ws_vec2 point);

/* From 0 in the void to 1 in the disc: how much a density of stars invites settlement. */
double ws_seat_suitability(double stars_per_sector);

/* In faction.c. */
ws_power ws_power_make(const ws_faction_seeds *seeds, ws_faction_key key);
void ws_power_name(const ws_galaxy *galaxy, const ws_power *power, char out[WS_FACTION_NAME_SIZE]);
uint32_t ws_faction_colour(const ws_faction_seeds *seeds, ws_faction_key key);
uint32_t ws_bloc_colour(const ws_bloc *bloc);
void ws_bloc_name(const ws_faction_seeds *seeds, const ws_bloc *bloc,
                  char out[WS_FACTION_NAME_SIZE]);

#endif
