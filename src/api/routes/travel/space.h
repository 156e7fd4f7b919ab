/* The records of lanes and deep-space features, for the routes that list sectors. */
#ifndef WS_API_ROUTES_TRAVEL_SPACE_H
#define WS_API_ROUTES_TRAVEL_SPACE_H

#include <worldseed/deep_space.h>

#include "api/call.h"

/* A ws_lane with its ends' ids spelt. */
typedef struct ws_lane_row {
    char from[WS_STAR_ID_SIZE], to[WS_STAR_ID_SIZE];
    double distance_ly;
    ws_vec2 ends[2];
} ws_lane_row;

/* Of a ws_lane_row and of a ws_feature. Both have geometry. */
extern const ws_record ws_lane_record, ws_feature_record;

/* Each lane with an end in the box, once. The atlas is made in the call's arena. */
ws_status ws_lane_rows(ws_call *call, ws_atlas *atlas, ws_sector_box box, ws_lane_row **out,
                       int32_t *count);

/* As ws_galaxy_project, for a line that may stray off the map: it is held at the edge. */
ws_vec2 ws_galaxy_project_held(const void *root, ws_vec2 point_ly);

#endif
