/* Growing a city on ground that is given to it, in place of a site that it invents. */
#ifndef WS_GEN_CITY_IMPORT_H
#define WS_GEN_CITY_IMPORT_H

#include <worldseed/city.h>

/* Roads from other towns arrive on a circle of this share of the site's half_m. */
#define WS_GATE_SHARE 0.92

/* Water this near the centre, and half a cell more, is filled in to make room for the square. */
#define WS_DRY_CENTRE_M 75.0

typedef struct ws_site_sample {
    float elevation_m; /* Of the ground, or of the bed under water. */
    float water_m;     /* The water's surface; elevation_m where it is dry. */
    float woods;       /* From 0 to 1. */
    bool flooded;      /* By a sea or lake. Rivers come from the streams. */
} ws_site_sample;

typedef struct ws_city_import {
    ws_city_setting setting;
    const ws_site_sample *samples; /* One for each of ws_city_measure_site's. */
    const ws_city_stream *streams; /* Of any width. */
    const ws_vec2 *gates;          /* A highway is laid to each. */
    int32_t stream_count, gate_count;
    bool navigable; /* Its sea is open water, so it may have piers. */
    bool landing_field;
} ws_city_import;

/* About how far a city's streets will reach. The parameters must be settled. */
double ws_city_radius_m(const ws_city_params *params);

/* The size of its site, with no grids. An imported site has a sample at its very centre. */
ws_city_site ws_city_measure_site(const ws_city_params *params, bool imported);

/* ws_city_generate, on the imported ground if import is not NULL. */
ws_status ws_city_generate_on(ws_arena *arena, const ws_content *content,
                              const ws_city_params *params, const ws_city_import *import,
                              ws_city *out);

#endif
