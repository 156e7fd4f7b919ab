/* The `palettes` section. */
#ifndef WS_HOST_PACKS_PALETTES_H
#define WS_HOST_PACKS_PALETTES_H

#include "host/content/reader.h"

enum {
    WS_MAX_PALETTE_COLOURS = 256
};

/* What a palette may be for. Ends with NULL. */
extern const char *const ws_palette_subjects[];

/* A palette's members, but for its `colours`. */
extern const ws_schema ws_palette_schema;

void ws_palettes_read(ws_content_reader *reader, ws_content *content);

/* Reads #rrggbb, or reports a mistake. */
bool ws_pack_read_colour(ws_content_reader *reader, ws_content_place place, const char *text,
                         uint32_t *rgb);

#endif
