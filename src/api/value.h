/* Reading parameter values from text as people type it. */
#ifndef WS_API_VALUE_H
#define WS_API_VALUE_H

#include <worldseed/params.h>

#include "api/problem.h"

enum {
    WS_MAX_SEED_TEXT = 256
};

/* A seed from trimmed, normalised text. name is the parameter's, for the error. */
ws_status ws_seed_parse(const char *name, const char *text, uint64_t *seed, ws_problem *problem);

/* The `seeds` parameter: from one to most seeds, with commas between. */
ws_status ws_seeds_parse(ws_arena *arena, const char *list, uint64_t *seeds, int32_t most,
                         int32_t *count, ws_problem *problem);

/* Sets one member of params from trimmed, normalised text, which a text member goes on using. */
ws_status ws_value_parse(const ws_param *param, const char *text, void *params,
                         ws_problem *problem);

/* Adds what a parameter accepts, such as "a whole number from 1 to 8". */
void ws_value_explain(const ws_param *param, ws_problem *problem);

/* Appends bytes that differ whenever a member that the schema names differs. */
void ws_values_key(ws_buffer *key, const ws_schema *schema, const void *params);

#endif
