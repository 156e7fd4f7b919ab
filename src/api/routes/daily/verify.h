/* /challenge/{seed}/verify, whose row is in challenge.c's table. */
#ifndef WS_API_ROUTES_DAILY_VERIFY_H
#define WS_API_ROUTES_DAILY_VERIFY_H

#include "api/routes/daily/challenge.h"

typedef struct ws_verify_args {
    ws_challenge_args challenge;
    const char *path, *deals;
} ws_verify_args;

extern const ws_schema ws_verify_args_schema;
extern const ws_record ws_ruling_record;

ws_status ws_verify_check(ws_call *call, void *args);
ws_status ws_verify_generate(ws_call *call, void *args, const void **facts);

#endif
