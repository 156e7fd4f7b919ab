/*
 * Records as an RFC 7946 FeatureCollection. A record's geometry function calls ws_geo_begin once,
 * then ws_geo_part for each point, line or outer ring. If it calls neither, the row is left out.
 */
#ifndef WS_ENCODE_GEOJSON_H
#define WS_ENCODE_GEOJSON_H

#include "encode/json.h"

typedef enum ws_geo_type {
    WS_GEO_POINT,
    WS_GEO_LINE,
    WS_GEO_POLYGON,
    WS_GEO_MULTI_POINT,
    WS_GEO_MULTI_LINE,
    WS_GEO_MULTI_POLYGON
} ws_geo_type;

/* Takes a row's own coordinates to longitude and latitude. root is the struct that the view made.
 */
typedef ws_vec2 ws_geo_projection(const void *root, ws_vec2 point);

/* project is NULL for points that are already in degrees. */
void ws_geo_begin(ws_geo *geo, ws_geo_type type, ws_geo_projection *project);

/* Give a ring in either direction, without repeating its first point. */
void ws_geo_part(ws_geo *geo, const ws_vec2 *points, int32_t count);

/* A hole in the last ring. */
void ws_geo_hole(ws_geo *geo, const ws_vec2 *points, int32_t count);

/* Writes the rows that paths name under json->root. */
void ws_geojson_write(const ws_json *json, const ws_record *record, const char *paths);

#endif
