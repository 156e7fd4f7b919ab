/* What WebAssembly needs of <worldseed/engine.h> beyond its public calls. */
#ifndef WS_HOST_LIBRARY_H
#define WS_HOST_LIBRARY_H

#include "host/engine.h"
#include "host/fetch.h"

/* ws_engine_get and ws_engine_post, with every option. */
ws_response *ws_engine_fetch(ws_engine *engine, const ws_fetch *fetch);

#endif
