/*
 * Bridges that lead nowhere. Growth stops when the segments run out, which can be just after a
 * river was crossed. Such a bridge is mended in place, so every road and lot keeps its number.
 */
#ifndef WS_GEN_CITY_BRIDGES_H
#define WS_GEN_CITY_BRIDGES_H

#include "gen/city/draft.h"

/* Turns each bridge with no road beyond it into a slipway, which ends at the near bank. */
void ws_city_shorten_dead_end_bridges(ws_draft *draft);

/* A set of roads that are connected without crossing water. */
typedef struct ws_bank {
    int32_t parent; /* Towards the node that stands for the set (union-find). */
    int32_t bridge_count;
    bool has_destination; /* It has a lot, or a road that leaves the site. */
} ws_bank;

typedef struct ws_banks {
    ws_bank *by_node;
} ws_banks;

/* Returns false when memory runs out. */
bool ws_banks_find(const ws_draft *draft, ws_banks *out);

ws_bank *ws_bank_of(const ws_banks *banks, int32_t node);

#endif
