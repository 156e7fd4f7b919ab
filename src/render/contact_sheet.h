/* A contact sheet: square pictures in rows, each over two lines of text. */
#ifndef WS_RENDER_CONTACT_SHEET_H
#define WS_RENDER_CONTACT_SHEET_H

#include <worldseed/raster.h>

typedef struct ws_contact_layout {
    int32_t count, columns, side_px;
} ws_contact_layout;

int32_t ws_contact_width(ws_contact_layout layout);
int32_t ws_contact_height(ws_contact_layout layout);

ws_status ws_contact_make(ws_arena *arena, ws_contact_layout layout, ws_raster *out);

/* A picture of any format is shrunk to fit, or enlarged a whole number of times. */
void ws_contact_place(ws_raster *sheet, ws_contact_layout layout, int32_t index,
                      const ws_raster *picture, const char *title, const char *note);

#endif
