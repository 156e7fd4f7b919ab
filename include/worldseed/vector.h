/* Points and directions. */
#ifndef WORLDSEED_VECTOR_H
#define WORLDSEED_VECTOR_H

#include <worldseed/linkage.h>

WS_BEGIN_API

typedef struct ws_vec2 {
    double x, y;
} ws_vec2;

typedef struct ws_vec3 {
    double x, y, z;
} ws_vec3;

WS_END_API

#endif
