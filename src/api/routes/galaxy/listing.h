/* Sectors as records: their stars, and the lanes and features between them. */
#ifndef WS_API_ROUTES_GALAXY_LISTING_H
#define WS_API_ROUTES_GALAXY_LISTING_H

#include "api/routes/galaxy/world.h"

enum {
    WS_INCLUDE_LANES = 1 << 0,
    WS_INCLUDE_FEATURES = 1 << 1
};

/* A box has one record for JSON and CSV, and another for GeoJSON. */
extern const ws_record ws_sector_record, ws_box_record, ws_box_map_record;

ws_status ws_list_sector(ws_call *call, const ws_galaxy *galaxy, uint32_t include,
                         const ws_sector *at, const void **facts);

/* places run row by row from the box's top left to its bottom right. */
ws_status ws_list_box(ws_call *call, const ws_galaxy *galaxy, uint32_t include,
                      const ws_sector *places, int32_t count, const void **facts);

ws_cost ws_listing_cost(double sectors, double stars, uint32_t include, ws_format format);

#endif
