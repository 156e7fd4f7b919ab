/* Drawing a period's seed from the operator's secret, and committing to it beforehand. */
#ifndef WS_API_ROUTES_DAILY_DRAW_H
#define WS_API_ROUTES_DAILY_DRAW_H

#include "api/host.h"

enum {
    WS_MAX_GAME_NAME = 128,
    WS_NONCE_BYTES = WS_DIGEST_SIZE - sizeof(uint64_t),
    WS_FINGERPRINT_BYTES = 4
};

/* The text members are hexadecimal. */
typedef struct ws_daily_draw {
    uint64_t seed;
    char nonce[2 * WS_NONCE_BYTES + 1];
    char commitment[2 * WS_DIGEST_SIZE + 1];
    char fingerprint[2 * WS_FINGERPRINT_BYTES + 1];
} ws_daily_draw;

/* For the period that begins on first_day. The host must have a secret. */
ws_daily_draw ws_daily_draw_for(const ws_host *host, const char *game, const char *period,
                                int32_t first_day);

#endif
