/* A system's orbit diagram. */
#ifndef WORLDSEED_SYSTEM_PICTURE_H
#define WORLDSEED_SYSTEM_PICTURE_H

#include <worldseed/system.h>

WS_BEGIN_API

typedef struct ws_diagram_params {
    int32_t width; /* The height is three quarters of it. */
    bool labels;
} ws_diagram_params;

extern const ws_schema ws_diagram_schema;

/*
 * RGB8: the orbits and the habitable zone from above their plane, on a logarithmic scale, with each
 * body where it is on the system's day; and below them the planets in a row.
 */
ws_status ws_system_render(ws_arena *arena, const ws_system *system,
                           const ws_diagram_params *params, ws_raster *out);

WS_END_API

#endif
