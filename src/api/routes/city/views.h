/* The parameters, costs and views that /city/{seed} and /planet/{seed}/city/{index} share. */
#ifndef WS_API_ROUTES_CITY_VIEWS_H
#define WS_API_ROUTES_CITY_VIEWS_H

#include <worldseed/planet.h>

#include "api/routes/city/routes.h"
#include "api/tiled.h"

typedef struct ws_city_output_args {
    int32_t size;
    bool labels;
    uint32_t layers;
    int32_t cells;
    bool on_planet;
} ws_city_output_args;

typedef struct ws_city_place_args {
    double lat, lon, x_m, y_m;
} ws_city_place_args;

typedef struct ws_city_args {
    ws_city_params city;
    ws_planet_params planet; /* With index, in place of city. It is zeroed for /city. */
    int32_t index;
    const char *pack;
    ws_city_output_args output;
    ws_tile tile;
    ws_city_view view;
    ws_city_place_args place;
    ws_city_mesh_params mesh;
} ws_city_args;

extern const ws_schema ws_city_output_schema, ws_town_output_schema;
extern const ws_schema ws_city_plan_schema, ws_city_label_schema;
extern const ws_schema ws_city_tile_schema, ws_city_place_schema, ws_city_pack_schema;

typedef ws_cost ws_city_coster(const void *args, ws_format format);
ws_city_coster ws_city_cost, ws_city_plan_cost, ws_city_tile_cost, ws_city_isometric_cost;

ws_status ws_city_check_tile(ws_call *call, void *args);
ws_status ws_city_check_place(ws_call *call, void *args);
ws_status ws_city_tilejson(ws_call *call, void *args, const void **facts);

/* The facts of each are a ws_city. */
typedef ws_status ws_city_viewer(ws_call *call, void *args, const void *facts, ws_output *out);
ws_city_viewer ws_city_view_summary, ws_city_view_map, ws_city_view_features, ws_city_view_tile,
    ws_city_view_spot, ws_city_view_model, ws_city_view_isometric, ws_city_view_tiled,
    ws_city_view_tileset;

/* The members that a route of /city shares with its twin under a planet. */
// clang-format off
#define WS_CITY_SUMMARY_ROUTE \
    .args_size = sizeof(ws_city_args), .cost = ws_city_cost, .record = &ws_city_summary_record, \
    .views = {{WS_FORMAT_JSON, ws_city_view_summary}, \
              {WS_FORMAT_PNG, ws_city_view_map}, \
              {WS_FORMAT_GEOJSON, ws_city_view_features, .record = &ws_city_features_record, \
               .rows = WS_CITY_FEATURE_ROWS}, \
              {WS_FORMAT_GLB, ws_city_view_model}, \
              {WS_FORMAT_TMJ, ws_city_view_tiled, .record = &ws_tiled_record}}
#define WS_CITY_PLAN_ROUTE \
    .args_size = sizeof(ws_city_args), .cost = ws_city_plan_cost, \
    .record = &ws_city_features_record, .views = {{WS_FORMAT_JSON, ws_city_view_features}}
#define WS_CITY_SPOT_ROUTE \
    .args_size = sizeof(ws_city_args), .cost = ws_city_cost, .record = &ws_city_spot_record, \
    .views = {{WS_FORMAT_JSON, ws_city_view_spot}}
#define WS_CITY_ISOMETRIC_ROUTE \
    .args_size = sizeof(ws_city_args), .cost = ws_city_isometric_cost, \
    .views = {{WS_FORMAT_PNG, ws_city_view_isometric}}
#define WS_CITY_TILEJSON_ROUTE \
    .description = "The site fills the tile of zoom 0.", .args_size = sizeof(ws_city_args), \
    .record = &ws_tilejson_record, .views = {{WS_FORMAT_JSON}}
#define WS_CITY_TILE_ROUTE \
    .description = "Closer zooms add buildings, trees, lots and street names.", \
    .args_size = sizeof(ws_city_args), .cost = ws_city_tile_cost, \
    .views = {{WS_FORMAT_PNG, ws_city_view_tile}}
// clang-format on

#endif
