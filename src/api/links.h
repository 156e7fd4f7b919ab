/*
 * Links, built from the route that they lead to. A row of a field table names its target as the
 * route table does, with an extension for the format, and says where its parameters come from:
 *
 *     {WS_LINK("poster", "~.png")}
 *     {WS_LINK("market", "~/system/{id}/market"), WS_PASSING({WS_PASS("id", ws_system, star.id)})}
 *     {WS_LINK("sky", "/sky/{seed}"), WS_PASSING({WS_PASS_ALL(ws_sky_schema, ws_system, sky)})}
 *     {WS_LINK("planet", "/planet/{seed}"), .fill = fill_planet}
 *
 * `~` is the path of the answer's own world, such as /galaxy/42. Values fill the path's {slots},
 * and the rest form the query. A target may also fix values, as in "~/sector/0/0" or
 * "~.png?night=true".
 *
 * No row spells a world's parameters. A link that starts with `~`, or gives its first slot no
 * value, stays in its world, and carries each `world` parameter that its target takes. A link into
 * another world carries only the pack, and only if its target takes one.
 */
#ifndef WS_API_LINKS_H
#define WS_API_LINKS_H

#include "api/call.h"

enum {
    WS_REMEMBERED_TARGETS = 16
};

/* What the links of one answer share. */
typedef struct ws_linker {
    ws_call *call;
    const char *path;    /* Of the world, such as /galaxy/42 */
    size_t pattern_size; /* How much of the route's own path that is. */
    const char *query;   /* The world's parameters, such as &shape=ring&mix=real; may be empty. */
    ws_buffer values;    /* Of the link being written, in the same form. */
    /* Finding a target's route is slow, and a list's rows all have the same targets. */
    struct ws_carried {
        const ws_field *field;
        const char *target, *query;
    } carried[WS_REMEMBERED_TARGETS];
} ws_linker;

/* Call it after the route's generate, which may respell the world's parameters. */
ws_status ws_linker_start(ws_linker *linker, ws_call *call);

/* A ws_link_writer whose context is a ws_linker. */
void ws_linker_write(void *context, const ws_field *field, const void *owner, const void *root,
                     ws_buffer *out);

#endif
