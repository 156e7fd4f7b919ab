/* What stands in a town's square. Models and aerial pictures both follow this, so they agree. */
#ifndef WS_RENDER_CITY_MARKET_H
#define WS_RENDER_CITY_MARKET_H

#include "gen/city/nearby.h"

#define WS_FOUNTAIN_RADIUS_M 4.0
#define WS_POOL_RADIUS_M 3.4

/* Stalls stand in rings about the fountain. */
#define WS_STALL_RING_GAP_M 10.0

/* An awning has stripes from front to back, of its cloth and white in turn. */
#define WS_STALL_WIDTH_M 3.6
#define WS_STALL_DEPTH_M 2.6

enum {
    WS_AWNING_STRIPES = 7,
    WS_MOST_STALLS = 32
};

typedef struct ws_stall {
    ws_vec2 at, along; /* Its counter faces the fountain. */
    uint32_t cloth;
    uint64_t seed;
} ws_stall;

typedef struct ws_market_square {
    ws_vec2 fountain;
    double room_m; /* From the fountain to the nearest kerb. */
    uint32_t pool; /* The colour of its water, or of metal where there is no air. */
    int32_t stall_count;
    ws_stall stalls[WS_MOST_STALLS];
} ws_market_square;

/* False if the square has no room for a fountain. */
bool ws_market_square_of(const ws_city *city, const ws_city_block *square, ws_market_square *out);

#endif
