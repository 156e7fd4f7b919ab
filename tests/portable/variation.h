/* Seeded variations on a route's examples, which favour the ends of each parameter's range. */
#ifndef WS_TESTS_VARIATION_H
#define WS_TESTS_VARIATION_H

#include <worldseed/seed.h>

#include "api/call.h"

enum {
    VARIATION_SIZE = 2048
};

/* False if the parameters that were drawn do not go together. */
bool variation_make(const ws_host *host, ws_arena *arena, const ws_route *route, ws_rng *rng,
                    char url[VARIATION_SIZE], ws_cost *cost);

#endif
