/* G/system/{id}/quote, whose row is in market.c's table. */
#ifndef WS_API_ROUTES_SYSTEM_QUOTE_H
#define WS_API_ROUTES_SYSTEM_QUOTE_H

#include <worldseed/market.h>

#include "api/routes/system/routes.h"

typedef struct ws_quote_args {
    ws_system_args system;
    const char *good;
    int32_t quantity;
    double traded, traded_day;
} ws_quote_args;

extern const ws_schema ws_quote_args_schema;
extern const ws_record ws_quote_record;

ws_status ws_quote_generate(ws_call *call, void *args, const void **facts);

#endif
