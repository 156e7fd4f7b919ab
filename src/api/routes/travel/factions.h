/* A faction as answers show it. */
#ifndef WS_API_ROUTES_TRAVEL_FACTIONS_H
#define WS_API_ROUTES_TRAVEL_FACTIONS_H

#include "api/routes/travel/rows.h"

typedef struct ws_faction_row {
    ws_faction faction;
    ws_faction_lore lore;
    ws_system_row capital;
} ws_faction_row;

extern const ws_record ws_faction_record;

void ws_faction_row_make(const ws_galaxy *galaxy, const ws_power *power, ws_faction_row *out);

#endif
