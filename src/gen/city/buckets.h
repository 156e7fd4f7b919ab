/* A uniform grid over the site, to find numbered things by their bounds. */
#ifndef WS_GEN_CITY_BUCKETS_H
#define WS_GEN_CITY_BUCKETS_H

#include <worldseed/city.h>

#include "core/buffer.h"

typedef struct ws_buckets {
    float half_m;
    int32_t side;
    int32_t *heads;
    ws_buffer entries; /* Marked failed once memory runs out. */
} ws_buckets;

bool ws_buckets_make(ws_arena *arena, double half_m, ws_buckets *out);

void ws_buckets_add(ws_buckets *buckets, int32_t item, ws_city_box bounds);

/* Lists each item whose bounds meet these, once. Returns their count, or -1 past capacity. */
int32_t ws_buckets_find(const ws_buckets *buckets, ws_city_box bounds, int32_t *out,
                        int32_t capacity);

#endif
