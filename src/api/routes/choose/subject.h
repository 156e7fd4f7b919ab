/* The generator that a search or a gallery is about, ready to be asked for any seed. */
#ifndef WS_API_ROUTES_CHOOSE_SUBJECT_H
#define WS_API_ROUTES_CHOOSE_SUBJECT_H

#include "api/call.h"

typedef struct ws_subject {
    ws_host host; /* With no memo, which seeds that are seen once would only flush. */
    const ws_generator *generator;
    const ws_route *route;
    const ws_option_list *option_lists; /* Of the pack that `with` names; usually NULL. */
    const char *head, *tail, *query;    /* A URL is head, seed, tail, extension and query. */
} ws_subject;

/* The row of the parameter that passes the generator's own on. */
#define WS_WITH_PARAM(owner)                                                                       \
    WS_PARAM(owner, with, TEXT),                                                                   \
        .max = 2048,                                                                               \
        .description = "The generator's own parameters, with semicolons between, such as "         \
                       "`climate=desert;size=64` for an island, or `mix=real` for a galaxy."

/* Takes the route marked `searched` for JSON, or `in_gallery` for PNG. with may be NULL. */
ws_status ws_subject_open(ws_call *call, const char *name, ws_format format, const char *with,
                          ws_subject *out);

/* Adds a parameter to the query, unless it is there already. */
ws_status ws_subject_suggest(ws_subject *subject, ws_arena *arena, const char *name,
                             const char *value);

bool ws_route_has_format(const ws_route *route, ws_format format);

void ws_subject_url(const ws_subject *subject, uint64_t seed, ws_format format, ws_buffer *out);

/* Starts and parses the call for one seed. It holds nothing, so it need not be finished. */
ws_status ws_subject_parse(const ws_subject *subject, ws_arena *arena, uint64_t seed,
                           ws_format format, ws_call *inner);

/* Gives an inner call's failure to the call that made it, and returns status. */
ws_status ws_subject_report(ws_call *call, const ws_call *inner, ws_status status);

#endif
