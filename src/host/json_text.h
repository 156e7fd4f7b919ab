/* Reading the JSON of settings and packs, through jansson. */
#ifndef WS_HOST_JSON_TEXT_H
#define WS_HOST_JSON_TEXT_H

#include <jansson.h>

#include "api/problem.h"

enum {
    WS_MAX_JSON_BYTES = 4 << 20
};

/* The root object, for the caller to json_decref. A failure gives name, the line and the column. */
ws_status ws_json_bytes_read(const char *name, const char *bytes, size_t size, json_t **root,
                             ws_problem *problem);

#endif
