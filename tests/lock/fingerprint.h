/* A hash of an answer that later releases can reproduce although they add fields and links. */
#ifndef WS_TESTS_LOCK_FINGERPRINT_H
#define WS_TESTS_LOCK_FINGERPRINT_H

#include <stdint.h>

#include <jansson.h>

#include "api/format.h"

/* The fields that count, as the keys of a JSON object: paths such as ".stars.name", or columns. */
typedef struct field_set {
    json_t *names;
    bool learning; /* Add each field that is met, unless it is a link. */
} field_set;

uint64_t fingerprint(ws_format format, const char *body, size_t size, field_set *fields);

#endif
