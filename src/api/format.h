/* The formats that a URL's extension can ask for. */
#ifndef WS_API_FORMAT_H
#define WS_API_FORMAT_H

#include <stdbool.h>

typedef enum ws_format {
    WS_FORMAT_NONE,
    WS_FORMAT_JSON, /* From records. */
    WS_FORMAT_CSV,
    WS_FORMAT_GEOJSON,
    WS_FORMAT_TMJ,
    WS_FORMAT_PNG,  /* From a raster. */
    WS_FORMAT_JPEG, /* No view has this format: see ws_view_serves. */
    WS_FORMAT_R16,
    WS_FORMAT_F32,
    WS_FORMAT_GLB, /* From a mesh. */
    WS_FORMAT_VOX, /* From voxels. */
    WS_FORMAT_COUNT
} ws_format;

typedef struct ws_format_info {
    const char *extension, *media_type;
    bool is_text; /* Made from records, and worth compressing. */
} ws_format_info;

extern const ws_format_info ws_formats[WS_FORMAT_COUNT];

/*
 * Whether text is a well-known extension, in any case. *format is WS_FORMAT_NONE for one that no
 * route serves.
 */
bool ws_format_find(const char *text, ws_format *format);

#endif
