/* The `pack` parameter, which chooses among the operator's content packs. */
#ifndef WS_API_PACK_H
#define WS_API_PACK_H

#include "api/call.h"

/* The whole row of a struct's `const char *pack` member. */
#define WS_PACK_PARAM(owner)                                                                       \
    WS_PARAM(owner, pack, TEXT),                                                                   \
        .max = 255, .world = true,                                                                 \
        .description = "One of the operator's content packs, by its file's name."

/* The pack of that name, or for NULL the built-in content. It limits caching to match. */
ws_status ws_call_content(ws_call *call, const char *pack, const ws_content **out);

#endif
