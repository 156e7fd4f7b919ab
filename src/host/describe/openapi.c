/* The OpenAPI 3.1 document: one path for each format of each route. */
#include "host/describe/describe.h"

#include "api/call.h"
#include "core/ascii.h"
#include "encode/csv.h"

static const char OVERVIEW[] =
    "Deterministic generated worlds: the same URL gives the same world everywhere.\n\n"
    "A seed is a 64-bit number, or any text of up to 256 bytes. Formats go by extension. Option "
    "values ignore case. An unknown or repeated parameter is a 400, but names that start with an "
    "underscore are ignored.\n\n"
    "Limits: a URL has at most 8,192 bytes, and a picture at most 32 MB and 8,192 pixels a side. "
    "Each parameter states its range. Parameters that together would need more than about 2 s of "
    "CPU or 256 MB, in the format asked for, are refused with a 400 before any work is done.";

typedef struct writer {
    ws_arena arena;
    json_t *paths, *schemas;
} writer;

static bool is_list(const ws_param *param)
{
    return param->type == WS_PARAM_FLAGS || param->type == WS_PARAM_INTS;
}

static json_t *describe_parameter(const ws_param *param, bool in_path)
{
    json_t *schema = ws_describe_param(param);
    if (in_path)
        json_object_del(schema, "default");
    json_t *entry = json_pack("{ss ss sb ss so}", "name", param->name, "in",
                              in_path ? "path" : "query", "required", in_path || param->required,
                              "description", param->description, "schema", schema);
    if (is_list(param))
        json_object_set_new(entry, "explode", json_false());
    return entry;
}

/* NSwag cannot read status ranges such as 4XX, so the errors are 400 and the default. */
static json_t *describe_responses(json_t *success)
{
    return json_pack("{so so so}", "200", success, "400",
                     ws_describe_reference("responses", "Problem"), "default",
                     ws_describe_reference("responses", "Problem"));
}

static json_t *describe_binary(const char *media_type)
{
    return json_pack("{ss ss ss}", "type", "string", "format", "binary", "contentMediaType",
                     media_type);
}

static json_t *describe_parameters(const ws_route *route)
{
    json_t *list = json_array();
    ws_route_param params[WS_MAX_PARAMS];
    int32_t count = ws_route_params(route, params), list_count = 0;
    for (int32_t i = 0; i < count; i++)
        list_count += is_list(params[i].param);
    for (int32_t i = 0; i < count; i++) {
        const ws_param *param = params[i].param;
        json_t *entry = describe_parameter(param, ws_route_in_path(route, param));
        /* NSwag 14 declares a variable twice if a required list is beside another list. */
        if (param->required && is_list(param) && list_count > 1)
            json_object_update_new(entry, json_pack("{sb ss+}", "required", false, "description",
                                                    "Required. ", param->description));
        json_array_append_new(list, entry);
    }
    for (int32_t i = 0; i < ws_common_schema.count; i++)
        json_array_append_new(list,
                              ws_describe_reference("parameters", ws_common_schema.params[i].name));
    return list;
}

static json_t *describe_body(writer *w, const ws_route *route, ws_route_format served)
{
    const ws_view *view = served.view;
    const ws_record *record = ws_view_record(route, view);
    const char *rows = view->rows ? view->rows : "";
    if (!ws_formats[served.format].is_text)
        return describe_binary(ws_formats[served.format].media_type);
    if (served.format == WS_FORMAT_GEOJSON)
        return ws_describe_features(record, rows, w->schemas);
    if (served.format != WS_FORMAT_CSV)
        return ws_describe_record(record, w->schemas);
    ws_buffer columns = ws_buffer_make(&w->arena);
    ws_csv_columns(&columns, ws_rows_record(record, rows));
    return json_pack("{ss ss+%}", "type", "string", "description", "Columns: ", columns.data,
                     columns.size - 1);
}

/* Such as getGalaxySectorXYPng: the words of the path, but for the seed. */
static const char *operation_id(writer *w, const char *method, const char *path,
                                const char *extension)
{
    ws_buffer id = ws_buffer_make(&w->arena);
    ws_buffer_text(&id, method);
    bool capital = true;
    for (const char *at = path; *at; at++) {
        if (strncmp(at, "{seed}", strlen("{seed}")) == 0)
            at += strlen("{seed}") - 1;
        else if (!strchr("/{}_-", *at))
            ws_buffer_put(&id, (char)(capital ? ws_ascii_upper(*at) : *at));
        capital = strchr("/{}_-", *at) != NULL;
    }
    if (*extension)
        ws_buffer_printf(&id, "%c%s", ws_ascii_upper(*extension), extension + 1);
    return ws_buffer_string(&id);
}

static json_t *describe_operation(writer *w, const char *method, const ws_generator *generator,
                                  const ws_route *route, ws_route_format served)
{
    const ws_format_info *format = &ws_formats[served.format];
    json_t *success =
        json_pack("{ss s{so} s{s{so}}}", "description", route->summary, "headers", "World-Revision",
                  ws_describe_reference("headers", "World-Revision"), "content", format->media_type,
                  "schema", describe_body(w, route, served));
    const char *id = operation_id(w, method, route->path,
                                  served.format == WS_FORMAT_JSON ? "" : format->extension);
    return json_pack("{ss s[s] ss ss* so}", "operationId", id, "tags", generator->name, "summary",
                     route->summary, "description", route->description, "responses",
                     describe_responses(success));
}

static void add_format(writer *w, const ws_generator *generator, const ws_route *route,
                       ws_route_format served)
{
    json_t *item = json_pack("{so so}", "parameters", describe_parameters(route), "get",
                             describe_operation(w, "get", generator, route, served));
    if (route->takes_picture) {
        json_t *post = describe_operation(w, "post", generator, route, served);
        json_object_set_new(post, "requestBody",
                            json_pack("{sb ss s{s{so}}}", "required", true, "description",
                                      "A PNG, as it is. Any Content-Type is accepted.", "content",
                                      "image/png", "schema", describe_binary("image/png")));
        json_object_set_new(item, "post", post);
    }
    ws_buffer path = ws_buffer_make(&w->arena);
    ws_buffer_text(&path, route->path);
    if (served.format != WS_FORMAT_JSON)
        ws_buffer_printf(&path, ".%s", ws_formats[served.format].extension);
    json_object_set_new(w->paths, ws_buffer_string(&path), item);
}

static void add_service_paths(writer *w)
{
    static const struct {
        const char *path, *id, *summary, *media_type, *type;
    } services[] = {
        {"/", "getIndex", "Where to start; the explorer, for clients that accept HTML",
         "application/json", "object"},
        {"/catalog", "getCatalog", "Every route, with its parameters and examples",
         "application/json", "object"},
        {"/openapi.json", "getOpenapi", "This document", "application/json", "object"},
        {"/pack-schema.json", "getPackSchema", "The JSON Schema of a content pack",
         "application/json", "object"},
        {"/healthz", "getHealth", "Whether the process is alive", "application/json", "object"},
        {"/readyz", "getReady", "Whether it wants traffic: 503 once it is stopping",
         "application/json", "object"},
        {"/metrics", "getMetrics", "Prometheus metrics", "text/plain", "string"},
    };
    for (int32_t i = 0; i < WS_COUNT(services); i++) {
        json_t *success =
            json_pack("{ss s{s{s{ss}}}}", "description", services[i].summary, "content",
                      services[i].media_type, "schema", "type", services[i].type);
        json_object_set_new(w->paths, services[i].path,
                            json_pack("{s{ss s[s] ss so}}", "get", "operationId", services[i].id,
                                      "tags", "service", "summary", services[i].summary,
                                      "responses", describe_responses(success)));
    }
}

static json_t *describe_components(writer *w)
{
    json_t *parameters = json_object();
    for (int32_t i = 0; i < ws_common_schema.count; i++)
        json_object_set_new(parameters, ws_common_schema.params[i].name,
                            describe_parameter(&ws_common_schema.params[i], false));
    json_t *problem = json_pack("{ss s{s{so}}}", "description", "An RFC 9457 problem.", "content",
                                "application/problem+json", "schema",
                                ws_describe_record(&ws_problem_record, w->schemas));
    json_t *revision =
        json_pack("{ss s{ss}}", "description", "The revision of the generator that answered.",
                  "schema", "type", "integer");
    return json_pack("{so s{so} s{so} so}", "parameters", parameters, "headers", "World-Revision",
                     revision, "responses", "Problem", problem, "schemas", w->schemas);
}

json_t *ws_describe_openapi(void)
{
    writer w = {ws_arena_make(SIZE_MAX), json_object(), json_object()};
    json_t *tags = json_pack("[{ss ss}]", "name", "service", "description", "The server itself.");
    add_service_paths(&w);
    for (const ws_generator *const *each = ws_generators; *each; each++) {
        const ws_generator *generator = *each;
        json_array_append_new(tags, json_pack("{ss ss}", "name", generator->name, "description",
                                              generator->description));
        for (int32_t r = 0; r < generator->route_count; r++) {
            ws_route_format served[WS_FORMAT_COUNT];
            int32_t count = ws_route_formats(&generator->routes[r], served);
            for (int32_t i = 0; i < count; i++)
                add_format(&w, generator, &generator->routes[r], served[i]);
        }
    }
    ws_arena_free(&w.arena);
    ws_describe_name_enums(w.schemas, w.paths);
    json_t *info =
        json_pack("{ss ss ss s{ss ss}}", "title", "worldseed", "version", WS_VERSION, "description",
                  OVERVIEW, "license", "name", "MIT", "identifier", "MIT");
    return json_pack("{ss so s[{ss}] s[] so so so}", "openapi", "3.1.0", "info", info, "servers",
                     "url", "/", "security", "tags", tags, "paths", w.paths, "components",
                     describe_components(&w));
}
