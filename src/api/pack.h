/* The `pack` parameter, which chooses the built-in `plain` pack or one of the operator's. */
#ifndef WS_API_PACK_H
#define WS_API_PACK_H

#include "api/call.h"
#include "api/url.h"

/* The whole row of a struct's `const char *pack` member. */
#define WS_PACK_PARAM(owner)                                                                       \
    WS_PARAM(owner, pack, TEXT),                                                                   \
        .max = 255, .world = true,                                                                 \
        .description = "A content pack: `plain`, or one of the operator's by its file's name."

/* For a route that writes no words, and so takes a pack only for its palette. */
typedef struct ws_palette_args {
    const char *pack;
} ws_palette_args;
extern const ws_schema ws_palette_args_schema;

/* All the arguments of a route that serves a Tiled map's tileset. */
typedef struct ws_tileset_args {
    uint64_t seed;
    const char *pack;
} ws_tileset_args;
extern const ws_schema ws_tileset_args_schema;

/* The pack of that name, or for NULL the built-in content. It limits caching to match. */
ws_status ws_call_content(ws_call *call, const char *pack, const ws_content **out);

/* The pack of that name, in any letter case, or NULL. An operator's `plain` hides the built-in one.
 */
const ws_content *ws_pack_find(const ws_host *host, const char *name);

/* The operator's pack that a query names, or NULL. Only those have options or palettes to add. */
const ws_content *ws_pack_of_query(const ws_host *host, const ws_url_pair *pairs, int32_t count);

/* Refuses a query whose `pack` names no pack, and otherwise limits caching to match. */
ws_status ws_call_check_pack(ws_call *call, const ws_url_pair *pairs, int32_t count);

/* The pack's palette for a route's pictures and models, or NULL. */
const struct ws_colour_grade *ws_pack_grade(const ws_content *pack, const ws_route *route);

#endif
