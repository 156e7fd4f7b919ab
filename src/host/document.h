/* What is served beside the route table: the API's own documents, and the explorer's files. */
#ifndef WS_HOST_DOCUMENT_H
#define WS_HOST_DOCUMENT_H

#include <jansson.h>

#include "api/host.h"

typedef struct ws_document {
    const char *path, *media_type;
    const uint8_t *bytes; /* Of an embedded file. */
    size_t size;
    json_t *(*describe)(void); /* In place of bytes. */
} ws_document;

/* The explorer's files, made from src/web at build time, for the server alone. Ends with a NULL
 * path. */
extern const ws_document ws_web_files[];

/* Whether a request target's path is path, perhaps with a trailing slash or .json. */
bool ws_target_is(const char *target, const char *path);

/* Skips the scheme and host of a whole URL, which RFC 9112 allows in place of a path. */
const char *ws_target_path(const char *target);

/* The index, the catalog or the OpenAPI document; NULL if the target names none of them. */
const ws_document *ws_document_find(const char *target);

ws_status ws_document_refuse_post(ws_problem *problem);

/* Reads the target's query, which may only ask for pretty. */
ws_status ws_document_options(const ws_host *host, ws_arena *arena, const char *target,
                              bool *pretty, ws_problem *problem);

ws_status ws_document_write(const ws_document *document, bool pretty, ws_buffer *out);

#endif
