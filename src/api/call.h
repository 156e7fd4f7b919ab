/*
 * One request on its way through dispatch:
 *
 *     ws_call_start(&call, host, arena);
 *     status = ws_call_parse(&call, "/galaxy/42?shape=ring");
 *     if (status == WS_OK)
 *         status = ws_call_run(&call, &body);
 *     ws_call_finish(&call);
 */
#ifndef WS_API_CALL_H
#define WS_API_CALL_H

#include "api/host.h"
#include "api/route.h"

/* How long an answer stays true. Later values are stricter. */
typedef enum ws_caching {
    WS_CACHE_STABLE,   /* For ever. */
    WS_CACHE_OPERATOR, /* Until the operator changes a file or setting. */
    WS_CACHE_UNTIL,    /* Until expires_at. */
    WS_CACHE_PRIVATE,  /* For this client: it depends on the Host header. */
    WS_CACHE_NEVER
} ws_caching;

/* The parameters that every route takes. */
typedef struct ws_common_params {
    bool pretty;
    int32_t revision; /* WS_AUTO unless pinned. */
} ws_common_params;

extern const ws_schema ws_common_schema;

struct ws_call {
    const ws_host *host;
    ws_arena *arena;

    /* The caller may set these before parsing. */
    const char *origin; /* Such as http://localhost:8080 */
    bool posted;        /* There is a body, which need only be in place for ws_call_run. */
    const uint8_t *body;
    size_t body_size;

    /* Set by ws_call_parse. */
    const ws_generator *generator;
    const ws_route *route;
    const ws_view *view;
    ws_format format; /* The view's, or JPEG. */
    void *args;
    uint64_t given; /* Bit n is set if the URL gave the nth of ws_route_params. */
    const ws_option_list *option_lists;  /* Of the pack that the URL names; usually NULL. */
    const struct ws_colour_grade *grade; /* That pack's palette for this picture; usually NULL. */
    ws_common_params common;
    ws_cost cost;

    ws_caching caching;
    int64_t expires_at;
    struct ws_hold *holds;
    struct ws_correction_watch *watch; /* Set only in the trials of corrected_text.c. */
    ws_problem problem;
};

void ws_call_start(ws_call *call, const ws_host *host, ws_arena *arena);

/* Finds the route, reads and checks its parameters, and refuses what would cost too much. */
ws_status ws_call_parse(ws_call *call, const char *target);

/* Adds compression to a parsed call's cost. It refuses nothing: an answer can always go plain. */
void ws_call_price_gzip(ws_call *call);

/* Appends bytes that are equal for two parsed calls only if their GET answers are. */
void ws_call_key(const ws_call *call, ws_buffer *key);

/* Generates the facts and makes the view, without encoding it. */
ws_status ws_call_make(ws_call *call, ws_output *out);

/* Appends a made view's bytes to body. */
ws_status ws_call_encode(ws_call *call, const ws_output *output, ws_buffer *body);

/* ws_call_make, then ws_call_encode. */
ws_status ws_call_run(ws_call *call, ws_buffer *body);

/* Lets go of memoised results. Call it before the arena is reset. */
void ws_call_finish(ws_call *call);

/* The rest is for routes. */

/* Whether the URL gave this parameter. */
bool ws_call_given(const ws_call *call, const char *name);

/* Refuses a JPEG of a picture whose pixels are data. The message names it as "This " what. */
ws_status ws_call_require_lossless(ws_call *call, const char *what);

/* Says that the answer holds no longer than this. */
static inline void ws_call_limit_caching(ws_call *call, ws_caching caching)
{
    if (caching > call->caching)
        call->caching = caching;
}

/* The POSTed picture; *out is NULL if there is none. */
ws_status ws_call_picture(ws_call *call, const ws_picture **out);

/*
 * build's result for params, shared between requests and valid until ws_call_finish. It must depend
 * on nothing but the members that schema names, and must not point into params.
 */
ws_status ws_call_memo(ws_call *call, ws_memo_builder *build, const ws_schema *schema,
                       const void *params, const void **out);

/* The same, for a result that also depends on one number, such as an index or a pack's digest. */
ws_status ws_call_memo_variant(ws_call *call, ws_memo_builder *build, const ws_schema *schema,
                               const void *params, uint64_t variant, const void **out);

/* What absolute URLs start with. It limits caching to match. */
const char *ws_call_origin(ws_call *call);

#endif
