/* The society of a system whose outline is already drawn. */
#ifndef WS_GEN_SYSTEM_SOCIETY_H
#define WS_GEN_SYSTEM_SOCIETY_H

#include <worldseed/system.h>

#include "gen/system/outline.h"

/* The hold that a faction has on a system. */
typedef struct ws_claim_ {
    bool claimed, capital;
    double influence;
    int32_t government;
    uint32_t contraband;
} ws_claim_;

ws_society ws_society_settle(const ws_star *star, const ws_outline *outline,
                             const ws_claim_ *claim);

#endif
