/* cmocka, an arena, and requests through dispatch with no server. */
#ifndef WS_TESTS_SUPPORT_H
#define WS_TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <jansson.h>

#include "api/call.h"

/* Shared by the whole test program. test_reset empties it, and drops every answer so far. */
ws_arena *test_arena(void);
void test_reset(void);

/* A native host with default settings, which a test may alter. */
ws_host *test_host(void);

typedef struct test_answer {
    ws_status status;
    const char *body; /* Terminated. */
    size_t size;
    const char *detail;
    ws_caching caching;
    int64_t expires_at;
} test_answer;

/* Each takes the URL as a printf format, so write a literal per cent sign twice. */
#define TEST_URL(index) __attribute__((format(printf, index, (index) + 1)))
TEST_URL(1) test_answer test_get(const char *url, ...);
TEST_URL(3) test_answer test_post(const void *png, size_t size, const char *url, ...);

/* These fail the test unless the request succeeds. The result lasts until test_reset. */
TEST_URL(1) json_t *test_json(const char *url, ...);
TEST_URL(1) ws_output test_output(const char *url, ...); /* The view, before it is encoded. */

/* Fails the test unless the request fails with status, and a detail that holds words. */
TEST_URL(3) void test_refused(ws_status status, const char *words, const char *url, ...);

/* The value at a path such as "stars.0.name". These fail the test if it is missing. */
json_t *test_at(const json_t *root, const char *path);
double test_number(const json_t *root, const char *path);
const char *test_string(const json_t *root, const char *path);

/* A file under ../shared/data, terminated. Skips the test where it is absent. */
ws_buffer test_shared_data(const char *name);

#endif
