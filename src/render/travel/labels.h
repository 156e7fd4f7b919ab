/* Names beside the dots of a chart, each put where it covers nothing that came before it. */
#ifndef WS_RENDER_TRAVEL_LABELS_H
#define WS_RENDER_TRAVEL_LABELS_H

#include <worldseed/raster.h>
#include <worldseed/vector.h>

typedef struct ws_labels {
    ws_raster *raster;
    uint8_t *taken; /* One byte for each square of pixels. */
    int32_t columns, rows;
    ws_rgba outline;
} ws_labels;

ws_status ws_labels_make(ws_arena *arena, ws_raster *raster, ws_rgba outline, ws_labels *out);

/* Keeps later labels off a box, which may reach outside the raster. */
void ws_labels_reserve(ws_labels *labels, int32_t x, int32_t y, int32_t width, int32_t height);

/* Keeps later labels off a dot. */
void ws_labels_reserve_dot(ws_labels *labels, ws_vec2 centre, double radius);

/* Keeps later labels off a line. */
void ws_labels_reserve_line(ws_labels *labels, ws_vec2 from, ws_vec2 to);

/* Draws text centred on a point, unless there is no room. Says whether it did. */
bool ws_labels_centre(ws_labels *labels, ws_vec2 centre, const char *text, int32_t scale,
                      ws_rgba colour);

/* Draws text beside a dot, unless there is no room on any side. Says whether it did. */
bool ws_labels_place(ws_labels *labels, ws_vec2 centre, double radius, const char *text,
                     int32_t scale, ws_rgba colour);

#endif
