/* Trying seeds against conditions: what /find and `worldseed find` share. */
#ifndef WS_API_ROUTES_CHOOSE_SEARCH_H
#define WS_API_ROUTES_CHOOSE_SEARCH_H

#include "api/routes/choose/conditions.h"
#include "api/routes/choose/subject.h"

typedef struct ws_seed_search {
    ws_subject subject;
    ws_conditions conditions;
    ws_cost first; /* Of trying the first seed. */
} ws_seed_search;

/* Checks the whole query. The result lives in the call's arena, and threads may share it. */
ws_status ws_seed_search_open(ws_call *call, const char *generator, const char *where,
                              const char *with, uint64_t first, ws_seed_search *out);

typedef struct ws_trial {
    double cpu_ms; /* Estimated, so the same on every machine. */
    bool tried;    /* False if the route's part was more than was allowed. */
    char *values;  /* NULL unless it matched: what each condition tested, each terminated. */
} ws_trial;

/* Leaves nothing in the call's arena but a match's values. */
ws_status ws_seed_search_try(const ws_seed_search *search, ws_call *call, uint64_t seed,
                             double allowed_ms, ws_trial *out);

#endif
