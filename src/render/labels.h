/*
 * Label placement for every map and chart. A mask with one bit for each pixel records what is
 * occupied, and labels are offered from the most important to the least. There are two rules:
 *
 * - A "claim" is for a label that may cross the edge of a tile. It occupies its place whether or
 *   not that was free, so a label shows only if no more important one would overlap it. No chain of
 *   hidden labels can then reach in from afar, and neighbouring tiles make the same choices.
 * - "Placing" is for a label that belongs to one picture. It tries several positions wholly inside
 *   the raster, and occupies only the one that it takes.
 */
#ifndef WS_RENDER_LABELS_H
#define WS_RENDER_LABELS_H

#include "render/draw.h"

typedef struct ws_labels {
    ws_raster *raster;
    ws_rgba outline;
    int32_t margin_x, margin_y; /* How far the mask reaches past the raster. */
    int32_t row_words;
    uint64_t *occupied;
} ws_labels;

/* For labels that are placed. */
ws_status ws_labels_make(ws_arena *arena, ws_raster *raster, ws_rgba outline, ws_labels *out);

/*
 * For claims too, none of them wider or taller than this. Tiles agree if each claims, in the same
 * order, every label that comes within that distance of it.
 */
ws_status ws_labels_make_tiled(ws_arena *arena, ws_raster *raster, ws_rgba outline,
                               int32_t max_width, int32_t max_height, ws_labels *out);

/* These keep later labels off a shape, which may reach outside the raster. */
void ws_labels_reserve(ws_labels *labels, int32_t x, int32_t y, int32_t width, int32_t height);
void ws_labels_reserve_dot(ws_labels *labels, ws_vec2 centre, double radius);
void ws_labels_reserve_line(ws_labels *labels, ws_vec2 from, ws_vec2 to);

/* Each says whether to draw the label: its place was free, and touches the raster. */
bool ws_labels_claim(ws_labels *labels, ws_pixel_box box);
bool ws_labels_claim_path(ws_labels *labels, const ws_vec2 *points, int32_t count, double radius);

/* Occupies the box if it is free and wholly inside the raster, and says whether it did. */
bool ws_labels_place_box(ws_labels *labels, ws_pixel_box box);

/* Places and draws text centred on a point, and says whether there was room. */
bool ws_labels_centre(ws_labels *labels, ws_vec2 centre, const char *text, int32_t scale,
                      ws_rgba colour);

/* Places and draws text beside a dot, and says whether there was room on any side. */
bool ws_labels_place(ws_labels *labels, ws_vec2 centre, double radius, const char *text,
                     int32_t scale, ws_rgba colour);

#endif
