/* A challenge as answers show it. */
#ifndef WS_API_ROUTES_DAILY_CHALLENGE_H
#define WS_API_ROUTES_DAILY_CHALLENGE_H

#include <worldseed/challenge.h>

#include "api/call.h"

typedef struct ws_challenge_args {
    ws_challenge_params params;
    const char *pack;
} ws_challenge_args;

/* `pack`. The rest are ws_challenge_schema's. */
extern const ws_schema ws_challenge_pack_schema;

typedef struct ws_seeded_challenge {
    ws_challenge_params params;
    ws_challenge challenge;
} ws_seeded_challenge;

/* Its fields but for the seed, and its links. Both describe a ws_seeded_challenge. */
extern const ws_record ws_challenge_record, ws_challenge_links;

/* Memoised, since all of a day's players ask for the same one. */
ws_status ws_challenge_open(ws_call *call, const ws_challenge_args *args, ws_seeded_challenge *out);

/* args begins with a ws_challenge_args. */
ws_cost ws_challenge_cost(const void *args, ws_format format);

#endif
