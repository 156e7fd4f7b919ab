/* The graph search behind a route. route.c decides which attempts to make with it. */
#ifndef WS_GEN_TRAVEL_SEARCH_H
#define WS_GEN_TRAVEL_SEARCH_H

#include "gen/travel/atlas.h"

typedef struct ws_search ws_search;

/* One try at a trip. The estimate of what remains is multiplied by weight. */
typedef struct ws_search_attempt {
    bool backwards;
    double weight;
    int64_t work;
    bool from_both_ends; /* Only along lanes. */
} ws_search_attempt;

/* NULL past the arena's cap. What it learns of each star is kept from one attempt to the next. */
ws_search *ws_search_make(ws_atlas *atlas, const ws_trip *trip);

/* Sets the course's outcome, and the rest of it if a route is found. */
ws_status ws_search_try(ws_search *state, ws_node from, ws_node to,
                        const ws_search_attempt *attempt, ws_course *course);

#endif
