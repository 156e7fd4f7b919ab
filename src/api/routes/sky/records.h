/* What the sky's routes answer with. */
#ifndef WS_API_ROUTES_SKY_RECORDS_H
#define WS_API_ROUTES_SKY_RECORDS_H

#include <worldseed/sky.h>

#include "encode/record.h"

typedef struct ws_sighting {
    ws_sky_landmark landmark;
    ws_vec2 offset;    /* From the top left of the view, tile or area. */
    ws_vec3 direction; /* In the skybox. */
} ws_sighting;

typedef struct ws_sky_sheet {
    int32_t index;
    double parallax;
    bool opaque;
} ws_sky_sheet;

typedef struct ws_sky_side {
    int32_t face;
} ws_sky_side;

/* The root of every answer. Each record reads the members that its route sets. */
typedef struct ws_sky_answer {
    ws_sky sky;
    const ws_sky_view *view;
    int32_t tile_size, layer, x, y, face_size;
    ws_sky_sheet layers[WS_SKY_LAYERS];
    ws_sky_side faces[WS_SKY_FACES];
    ws_sky_star *stars;
    ws_sighting *landmarks;
    int32_t star_count, landmark_count;
    int32_t first_landmark; /* The kind at the origin. */
} ws_sky_answer;

extern const ws_record ws_sky_record, ws_sky_tile_record, ws_sky_area_record, ws_skybox_record;

#endif
