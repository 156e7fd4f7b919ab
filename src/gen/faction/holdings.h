/*
 * Territory in a small galaxy, where the catalogue says who holds each star. The space between
 * goes to whoever has most weight there, and a star's weight grows without bound towards it, so
 * borders are smooth and every star is inside its own faction's.
 */
#ifndef WS_GEN_FACTION_HOLDINGS_H
#define WS_GEN_FACTION_HOLDINGS_H

#include <worldseed/faction.h>

#include "gen/galaxy/catalogue.h"

typedef struct ws_holder {
    int32_t faction; /* Or WS_NO_FACTION. */
    double lead;     /* From 0 on a border towards 1 at a star. */
} ws_holder;

ws_holder ws_holder_at(const ws_catalogue *catalogue, ws_vec2 point_ly);

static inline ws_faction_key ws_catalogue_faction_key(const ws_catalogue *catalogue,
                                                      int32_t faction)
{
    ws_star_key capital = catalogue->stars[catalogue->capitals[faction]].key;
    return (ws_faction_key){capital.x, capital.y, capital.slot};
}

/* The index of the faction with that capital, or WS_NO_FACTION. */
int32_t ws_catalogue_faction(const ws_catalogue *catalogue, ws_faction_key key);

#endif
