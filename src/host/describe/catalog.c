/* The index and /catalog, which list the routes more simply than OpenAPI does, for the explorer. */
#include "host/describe/describe.h"

#include "api/call.h"

static json_t *describe_param(const ws_param *param, bool in_path)
{
    json_t *entry = json_pack("{ss ss sb sb ss}", "name", param->name, "in",
                              in_path ? "path" : "query", "required", in_path || param->required,
                              "world", param->world, "description", param->description);
    json_object_update_new(entry, ws_describe_param(param));
    if (in_path)
        json_object_del(entry, "default");
    return entry;
}

/* The route's first PNG example, with the other extension. */
static json_t *jpeg_example(const ws_route *route)
{
    for (int32_t i = 0; i < WS_MAX_EXAMPLES && route->examples[i]; i++) {
        const char *url = route->examples[i], *extension = strstr(url, ".png");
        if (extension)
            return json_sprintf("%.*s.jpg%s", (int)(extension - url), url,
                                extension + strlen(".png"));
    }
    return NULL;
}

static json_t *describe_route(const ws_generator *generator, const ws_route *route)
{
    json_t *formats = json_array(), *parameters = json_array(), *examples = json_array();
    ws_route_format served[WS_FORMAT_COUNT];
    int32_t format_count = ws_route_formats(route, served);
    for (int32_t i = 0; i < format_count; i++)
        json_array_append_new(formats, json_string(ws_formats[served[i].format].extension));
    ws_route_param params[WS_MAX_PARAMS];
    for (int32_t i = 0, count = ws_route_params(route, params); i < count; i++)
        json_array_append_new(
            parameters, describe_param(params[i].param, ws_route_in_path(route, params[i].param)));
    for (int32_t i = 0; i < WS_MAX_EXAMPLES && route->examples[i]; i++)
        json_array_append_new(examples, json_string(route->examples[i]));
    for (int32_t i = 0; i < format_count; i++)
        if (served[i].format == WS_FORMAT_JPEG)
            json_array_append_new(examples, jpeg_example(route));
    return json_pack("{ss ss ss ss* si sb so so so}", "path", route->path, "generator",
                     generator->name, "summary", route->summary, "description", route->description,
                     "revision", generator->revision, "takes_picture", route->takes_picture,
                     "formats", formats, "parameters", parameters, "examples", examples);
}

json_t *ws_describe_catalog(void)
{
    json_t *generators = json_array(), *routes = json_array(), *common = json_array();
    for (const ws_generator *const *each = ws_generators; *each; each++) {
        const ws_generator *generator = *each;
        json_array_append_new(generators,
                              json_pack("{ss ss si}", "name", generator->name, "description",
                                        generator->description, "revision", generator->revision));
        for (int32_t i = 0; i < generator->route_count; i++)
            json_array_append_new(routes, describe_route(generator, &generator->routes[i]));
    }
    for (int32_t i = 0; i < ws_common_schema.count; i++)
        json_array_append_new(common, describe_param(&ws_common_schema.params[i], false));
    return json_pack("{ss so so so}", "version", WS_VERSION, "generators", generators,
                     "common_parameters", common, "routes", routes);
}

json_t *ws_describe_index(void)
{
    json_t *links = json_pack("{ss ss}", "catalog", "/catalog", "openapi", "/openapi.json");
    for (const ws_generator *const *generator = ws_generators; *generator; generator++)
        json_object_set_new(links, (*generator)->name,
                            json_string((*generator)->routes[0].examples[0]));
    return json_pack("{ss ss so}", "name", "worldseed", "version", WS_VERSION, "links", links);
}
