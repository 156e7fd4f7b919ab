/* A spatial index: a uniform grid of 64-unit cells about the origin, which finds items by bounds.
 */
#ifndef WS_CORE_GEOMETRY_BUCKETS_H
#define WS_CORE_GEOMETRY_BUCKETS_H

#include <worldseed/polygon.h>

#include "core/buffer.h"

typedef struct ws_buckets {
    float half_m;
    int32_t side;
    int32_t *heads;
    ws_buffer entries; /* Marked failed once memory runs out. */
} ws_buckets;

bool ws_buckets_make(ws_arena *arena, double half_m, ws_buckets *out);

void ws_buckets_add(ws_buckets *buckets, int32_t item, ws_bounds bounds);

/* Lists each item whose bounds meet these, once. Returns their count, or -1 past capacity. */
int32_t ws_buckets_find(const ws_buckets *buckets, ws_bounds bounds, int32_t *out,
                        int32_t capacity);

#endif
