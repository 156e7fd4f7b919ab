/* Boxes and polygons in a plane whose y runs down the page. */
#ifndef WORLDSEED_POLYGON_H
#define WORLDSEED_POLYGON_H

#include <stdint.h>

#include <worldseed/linkage.h>
#include <worldseed/vector.h>

WS_BEGIN_API

typedef struct ws_bounds {
    float left, top, right, bottom;
} ws_bounds;

/* A simple polygon, without its first point repeated. */
typedef struct ws_polygon {
    const ws_vec2 *points;
    int32_t count;
} ws_polygon;

WS_END_API

#endif
