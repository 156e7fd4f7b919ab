/* The planet routes' field tables, and the roots that they describe. */
#ifndef WS_API_ROUTES_PLANET_RECORDS_H
#define WS_API_ROUTES_PLANET_RECORDS_H

#include <worldseed/planet.h>

#include "api/call.h"

typedef struct ws_cell_row {
    int32_t id;
    float latitude, longitude, area_km2;
    ws_planet_cell cell;
} ws_cell_row;

typedef struct ws_cell_table {
    const ws_planet *planet;
    ws_cell_row *cells;
    int32_t count;
} ws_cell_table;

typedef struct ws_spin_sheet {
    int32_t frames, columns, rows, size;
    const ws_globe_params *globe;
} ws_spin_sheet;

extern const ws_record ws_planet_record, ws_planet_spot_record, ws_planet_spin_record;
extern const ws_record ws_planet_settlements_record, ws_planet_cells_record;

ws_status ws_cell_table_make(ws_arena *arena, const ws_planet *planet, const void **out);

#endif
