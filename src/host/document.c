#include "host/document.h"

#include <strings.h>

#include "api/call.h"
#include "api/url.h"
#include "api/value.h"
#include "encode/json.h"
#include "host/describe/describe.h"

static const ws_document described[] = {
    {"/", "application/json", .describe = ws_describe_index},
    {"/catalog", "application/json", .describe = ws_describe_catalog},
    {"/openapi", "application/json", .describe = ws_describe_openapi},
    {"/pack-schema", "application/json", .describe = ws_describe_pack_schema},
};

bool ws_target_is(const char *target, const char *path)
{
    for (; *path; path++, target++)
        if (*target != *path)
            return false;
    if (strncasecmp(target, ".json", strlen(".json")) == 0)
        target += strlen(".json");
    target += *target == '/';
    return *target == '\0' || *target == '?';
}

const char *ws_target_path(const char *target)
{
    const char *authority = *target == '/' ? NULL : strstr(target, "://");
    const char *path = authority ? strchr(authority + strlen("://"), '/') : NULL;
    return path ? path : target;
}

const ws_document *ws_document_find(const char *target)
{
    for (int32_t i = 0; i < WS_COUNT(described); i++)
        if (ws_target_is(target, described[i].path))
            return &described[i];
    return NULL;
}

ws_status ws_document_refuse_post(ws_problem *problem)
{
    return ws_fail(problem, WS_ERR_METHOD, "This path takes no picture; use GET.");
}

ws_status ws_document_options(const ws_host *host, ws_arena *arena, const char *target,
                              bool *pretty, ws_problem *problem)
{
    ws_url url;
    ws_common_params common = {false};
    const ws_param *param = &ws_common_schema.params[0];
    ws_status status = ws_url_parse(host, arena, target, &url, problem);
    for (int32_t i = 0; status == WS_OK && i < url.pair_count; i++) {
        if (i > 0 || strcmp(url.pairs[i].name, param->name) != 0)
            return ws_fail(problem, WS_ERR_PARAM,
                           "'%.60s' is not allowed: this document takes only 'pretty', once.",
                           url.pairs[i].name);
        status = ws_value_parse(param, url.pairs[i].value, &common, problem);
    }
    *pretty = common.pretty;
    return status;
}

static int append(const char *bytes, size_t size, void *out)
{
    ws_buffer_write(out, bytes, size);
    return 0;
}

ws_status ws_document_write(const ws_document *document, bool pretty, ws_buffer *out)
{
    if (!document->describe) {
        ws_buffer_write(out, document->bytes, document->size);
        return ws_buffer_status(out);
    }
    json_t *root = document->describe();
    ws_buffer compact = ws_buffer_make(out->arena);
    int failed = json_dump_callback(root, append, pretty ? &compact : out,
                                    JSON_COMPACT | JSON_REAL_PRECISION(12));
    json_decref(root);
    if (failed || compact.failed)
        return WS_ERR_MEMORY;
    ws_json_indent(out, compact.data, compact.size);
    ws_buffer_put(out, '\n');
    return ws_buffer_status(out);
}
