#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>

#include "api/url.h"
#include "host/file.h"
#include "host/native.h"

static ws_arena arena;
static ws_native native;
static json_t *documents;
static struct kept_call {
    struct kept_call *next;
    ws_call call;
} * calls;

ws_arena *test_arena(void)
{
    if (arena.limit == 0)
        arena = ws_arena_make((size_t)2 << 30);
    return &arena;
}

void test_reset(void)
{
    for (; calls; calls = calls->next)
        ws_call_finish(&calls->call);
    json_array_clear(documents);
    ws_arena_reset(test_arena());
}

ws_host *test_host(void)
{
    ws_problem problem;
    if (!native.host.write_png && ws_native_open(&native, NULL, 0, &problem) != WS_OK)
        fail_msg("%s", problem.detail);
    return &native.host;
}

#define FORMAT_URL(target, url)                                                                    \
    char target[2 * WS_MAX_URL];                                                                   \
    va_list arguments;                                                                             \
    va_start(arguments, url);                                                                      \
    (void)vsnprintf(target, sizeof(target), url, arguments);                                       \
    va_end(arguments)

static ws_call *start_call(void)
{
    struct kept_call *kept = WS_NEW(test_arena(), struct kept_call, 1);
    assert_non_null(kept);
    ws_call_start(&kept->call, test_host(), &arena);
    kept->next = calls;
    calls = kept;
    return &kept->call;
}

static test_answer ask(const void *png, size_t size, const char *target)
{
    ws_call *call = start_call();
    call->posted = png != NULL;
    call->body = png;
    call->body_size = size;
    ws_buffer body = ws_buffer_make(&arena);
    ws_status status = ws_call_parse(call, target);
    if (status == WS_OK)
        status = ws_call_run(call, &body);
    ws_call_finish(call);
    const char *text = ws_buffer_string(&body);
    return (test_answer){status,        text,
                         body.size,     ws_problem_detail(&call->problem, status),
                         call->caching, call->expires_at};
}

test_answer test_get(const char *url, ...)
{
    FORMAT_URL(target, url);
    return ask(NULL, 0, target);
}

test_answer test_post(const void *png, size_t size, const char *url, ...)
{
    FORMAT_URL(target, url);
    return ask(png, size, target);
}

json_t *test_json(const char *url, ...)
{
    FORMAT_URL(target, url);
    test_answer answer = ask(NULL, 0, target);
    if (answer.status != WS_OK)
        fail_msg("%s: %s", target, answer.detail);
    json_error_t error;
    json_t *root = json_loadb(answer.body, answer.size, JSON_REJECT_DUPLICATES, &error);
    if (!root)
        fail_msg("%s: %s", target, error.text);
    if (!documents)
        documents = json_array();
    json_array_append_new(documents, root);
    return root;
}

ws_output test_output(const char *url, ...)
{
    FORMAT_URL(target, url);
    ws_call *call = start_call();
    ws_output output = {0};
    ws_status status = ws_call_parse(call, target);
    if (status == WS_OK)
        status = ws_call_make(call, &output);
    if (status != WS_OK)
        fail_msg("%s: %s", target, ws_problem_detail(&call->problem, status));
    return output;
}

void test_refused(ws_status status, const char *words, const char *url, ...)
{
    FORMAT_URL(target, url);
    test_answer answer = ask(NULL, 0, target);
    if (answer.status != status || !strstr(answer.detail, words))
        fail_msg("%.200s gave %s: %s", target, ws_status_describe(answer.status)->code,
                 answer.detail);
}

json_t *test_at(const json_t *root, const char *path)
{
    json_t *value = NULL;
    for (const char *at = path; *at; root = value) {
        size_t size = strcspn(at, ".");
        value = json_is_array(root) ? json_array_get(root, strtoul(at, NULL, 10))
                                    : json_object_getn(root, at, size);
        if (!value)
            fail_msg("nothing at %s", path);
        at += size + (at[size] == '.');
    }
    return value;
}

double test_number(const json_t *root, const char *path)
{
    assert_true(json_is_number(test_at(root, path)));
    return json_number_value(test_at(root, path));
}

const char *test_string(const json_t *root, const char *path)
{
    assert_true(json_is_string(test_at(root, path)));
    return json_string_value(test_at(root, path));
}

ws_buffer test_shared_data(const char *name)
{
    char path[256];
    (void)snprintf(path, sizeof path, "../shared/data/%s", name);
    ws_buffer bytes = ws_buffer_make(test_arena());
    ws_problem problem;
    if (ws_file_read(path, SIZE_MAX, &bytes, &problem) != WS_OK)
        skip();
    return bytes;
}
