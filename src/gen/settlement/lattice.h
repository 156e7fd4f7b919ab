/*
 * The lattice of small places. The planet is cut into rows of latitude, and each row into squares
 * about 12 km across. A square's hash gives one spot in it, so a spot costs the same however many
 * there are, and its id is just the number of its square.
 */
#ifndef WS_GEN_SETTLEMENT_LATTICE_H
#define WS_GEN_SETTLEMENT_LATTICE_H

#include "gen/settlement/network.h"

enum {
    WS_MAX_PLACE_CELLS = 4096 /* In one search. */
};

#define WS_PLACE_CELL_M 12000.0

typedef struct ws_lattice_spot {
    int32_t id;
    uint64_t seed;
    double latitude, longitude;
    ws_vec3 point;
} ws_lattice_spot;

typedef struct ws_spot_list {
    ws_lattice_spot *spots; /* In order of id. */
    int32_t count;
} ws_spot_list;

/* In degrees. If west is greater than east, it crosses the date line. */
typedef struct ws_degree_box {
    double west, south, east, north;
} ws_degree_box;

/* A box that holds a disc. */
ws_degree_box ws_degree_box_around(const ws_planet *planet, ws_ground_disc disc);

/* How many squares a search of the box would visit. */
int64_t ws_places_cell_count(double radius_km, ws_degree_box box);

/* The spots within a box. WS_ERR_LIMIT if that takes more than WS_MAX_PLACE_CELLS. */
ws_status ws_spots_within(ws_arena *arena, const ws_planet *planet, ws_degree_box box,
                          ws_spot_list *out);

/* The spot of the square that holds a unit vector. */
ws_lattice_spot ws_spot_at(const ws_planet *planet, ws_vec3 point);

/* Returns false if no square has the id. */
bool ws_spot_find(const ws_planet *planet, int32_t id, ws_lattice_spot *out);

#endif
