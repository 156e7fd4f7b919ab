/* Finding the route and view that a path names. */
#ifndef WS_API_ROUTER_H
#define WS_API_ROUTER_H

#include "api/call.h"
#include "api/url.h"

/* Sets the call's generator, route and view. */
ws_status ws_router_find(ws_call *call, const ws_url *url);

#endif
