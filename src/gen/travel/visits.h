/* What a search knows of each star that it has reached, and of the edges that lead on. */
#ifndef WS_GEN_TRAVEL_VISITS_H
#define WS_GEN_TRAVEL_VISITS_H

#include <math.h>

#include "gen/travel/atlas.h"

#define WS_UNREACHED INFINITY

enum {
    WS_EDGE_WORK = 6 /* In the atlas's steps of work. */
};

typedef struct ws_visit {
    double cost;
    ws_node previous;
    bool closed, assessed, barred; /* A trip may not stop at a barred star. */
    double danger;                 /* 0 if the trip has no use for it. */
} ws_visit;

typedef struct ws_visits {
    ws_atlas *atlas;
    const ws_trip *trip;
    ws_visit **sectors; /* By number; NULL until one of its stars is reached. */
    int32_t capacity;
    ws_claim_memo claims;
} ws_visits;

/* An edge to a star that was not closed when the edge was listed. */
typedef struct ws_move {
    ws_lane_edge way;
    ws_visit *next;
    double length_ly;
} ws_move;

typedef struct ws_move_list {
    const ws_move *first, *end;
    int32_t edge_count; /* With the edges to closed stars. */
} ws_move_list;

static inline ws_visit *ws_visit_known(const ws_visits *visits, ws_node node)
{
    ws_visit *sector = node >> 8 < visits->capacity ? visits->sectors[node >> 8] : NULL;
    return sector ? &sector[ws_node_slot(node)] : NULL;
}

/* NULL past the arena's cap. */
ws_visit *ws_visit_of(ws_visits *visits, ws_node node);

/* Forgets all costs, but keeps the assessments, and gives the start's visit, or NULL. */
ws_visit *ws_visits_restart(ws_visits *visits, ws_node start);

/*
 * Turns the edges of some stars into moves, and assesses the stars that they lead to. The lists
 * point into store, which is emptied first.
 */
ws_status ws_moves_list(ws_visits *visits, const ws_edge_list *edges, int32_t count,
                        ws_buffer *store, ws_move_list *out);

#endif
