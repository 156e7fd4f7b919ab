#include "host/settings.h"

#include <stdio.h>
#include <stdlib.h>

#include "api/value.h"
#include "core/ascii.h"
#include "core/maths.h"
#include "host/file.h"
#include "host/machine.h"

enum {
    MAX_SETTINGS = 48,
    MAX_AUTOMATIC_MB = 2048
};

/* source says where the text came from. */
static ws_status set(ws_arena *arena, const ws_param *param, const char *text, const char *source,
                     ws_settings *settings, ws_problem *problem)
{
    text = ws_ascii_trimmed(arena, text, strlen(text));
    if (!text)
        return WS_ERR_MEMORY;
    ws_problem cause;
    if (ws_value_parse(param, text, settings, &cause) == WS_OK)
        return WS_OK;
    /* A text setting may be a secret, so it is not repeated. */
    if (param->type == WS_PARAM_TEXT)
        return ws_fail(problem, WS_ERR_PARAM, "%.200s: '%s' must be text of 1 to %.0f bytes.",
                       source, param->name, param->max);
    return ws_fail(problem, WS_ERR_PARAM, "%.200s: %.500s", source, cause.detail);
}

static ws_status refuse_key(const char *path, const char *key, ws_problem *problem)
{
    const char *names[MAX_SETTINGS + 1] = {NULL};
    for (int32_t i = 1; i < ws_settings_schema.count; i++)
        names[i - 1] = ws_settings_schema.params[i].name;
    ws_fail(problem, WS_ERR_PARAM, "%.400s: there is no setting '%.60s'.", path, key);
    ws_problem_suggest(problem, key, names);
    return WS_ERR_PARAM;
}

static ws_status apply_key(ws_arena *arena, const char *path, const ws_param *param,
                           const json_t *value, ws_settings *settings, ws_problem *problem)
{
    char number[32];
    (void)snprintf(number, sizeof number, "%.17g", json_number_value(value));
    if (json_is_string(value))
        return set(arena, param, json_string_value(value), path, settings, problem);
    if (json_is_null(value))
        return WS_OK;
    if (param->type != WS_PARAM_TEXT && json_is_number(value))
        return set(arena, param, number, path, settings, problem);
    if (param->type != WS_PARAM_TEXT && json_is_boolean(value))
        return set(arena, param, json_is_true(value) ? "true" : "false", path, settings, problem);
    ws_fail(problem, WS_ERR_PARAM, "%.400s: '%s' must be ", path, param->name);
    ws_value_explain(param, problem);
    ws_problem_add(problem, ".");
    return WS_ERR_PARAM;
}

ws_status ws_settings_apply(ws_arena *arena, const char *path, json_t *root, ws_settings *settings,
                            ws_problem *problem)
{
    for (void *item = json_object_iter(root); item; item = json_object_iter_next(root, item)) {
        const char *key = json_object_iter_key(item);
        /* The first row is config itself, which a settings file cannot set. */
        int32_t i = 1;
        while (i < ws_settings_schema.count && strcmp(key, ws_settings_schema.params[i].name) != 0)
            i++;
        ws_status status = i == ws_settings_schema.count
                               ? refuse_key(path, key, problem)
                               : apply_key(arena, path, &ws_settings_schema.params[i],
                                           json_object_iter_value(item), settings, problem);
        if (status != WS_OK)
            return status;
    }
    return WS_OK;
}

/* Sets one setting from its flag, or else from its variable, if there is either. */
static ws_status apply_overrides(ws_arena *arena, const ws_param *param, const ws_flag *flags,
                                 int32_t flag_count, ws_settings *settings, ws_problem *problem)
{
    for (int32_t i = flag_count - 1; i >= 0; i--)
        if (flags[i].param == param)
            return set(arena, param, flags[i].value, "the command line", settings, problem);
    char name[64];
    (void)snprintf(name, sizeof name, "WORLDSEED_%s", param->name);
    for (char *c = name; *c; c++)
        *c = ws_ascii_upper(*c);
    const char *value = getenv(name);
    if ((!value || !*value) && strcmp(param->name, "port") == 0) {
        memcpy(name, "PORT", sizeof "PORT");
        value = getenv(name);
    }
    ws_status status = value && *value ? set(arena, param, value, name, settings, problem) : WS_OK;
    if (status != WS_OK && strncmp(value, "tcp://", strlen("tcp://")) == 0)
        ws_problem_add(problem, " Kubernetes sets this for a Service named worldseed: give the pod "
                                "enableServiceLinks: false.");
    return status;
}

static bool is_web_address(const char *text)
{
    size_t scheme = strncmp(text, "https://", 8) == 0  ? 8
                    : strncmp(text, "http://", 7) == 0 ? 7
                                                       : 0;
    for (const char *c = text; *c; c++)
        if ((uint8_t)*c <= ' ' || (uint8_t)*c > '~' || strchr("\"<>\\{}?#,", *c))
            return false;
    return scheme > 0 && text[scheme] && text[scheme] != '/';
}

static ws_status tidy_address(ws_arena *arena, const char *name, const char **address,
                              ws_problem *problem)
{
    if (!is_web_address(*address))
        return ws_fail(problem, WS_ERR_PARAM,
                       "'%s' is '%.100s', but must be one address such as https://worlds.example.",
                       name, *address);
    size_t size = strlen(*address);
    *address = ws_arena_text(arena, *address, size - ((*address)[size - 1] == '/'));
    return *address ? WS_OK : WS_ERR_MEMORY;
}

static ws_status complete(ws_arena *arena, ws_settings *s, ws_problem *problem)
{
    if (!s->host)
        s->host = "127.0.0.1";
    if (!s->cors_origin)
        s->cors_origin = "*";
    if (s->threads == WS_AUTO)
        s->threads = ws_mini(ws_machine_cpus(), 256);
    if (s->workers == WS_AUTO)
        s->workers = s->threads;
    if (s->memory_mb == WS_AUTO)
        s->memory_mb =
            (int32_t)ws_clamp((double)ws_machine_megabytes() * 0.75, 32, MAX_AUTOMATIC_MB);
    if (s->cache_mb == WS_AUTO)
        s->cache_mb = s->memory_mb / 8;
    if (s->cache_mb > s->memory_mb / 2)
        return ws_fail(problem, WS_ERR_PARAM,
                       "'cache_mb' is %d, but must be at most half of 'memory_mb', which is %d.",
                       s->cache_mb, s->memory_mb);
    ws_status status =
        s->public_url ? tidy_address(arena, "public_url", &s->public_url, problem) : WS_OK;
    if (status == WS_OK && strcmp(s->cors_origin, "*") != 0 && strcmp(s->cors_origin, "none") != 0)
        status = tidy_address(arena, "cors_origin", &s->cors_origin, problem);
    return status;
}

ws_status ws_settings_load(ws_arena *arena, const ws_flag *flags, int32_t flag_count,
                           ws_settings *out, ws_problem *problem)
{
    const ws_param *params = ws_settings_schema.params;
    ws_params_default(&ws_settings_schema, out);
    ws_status status = apply_overrides(arena, &params[0], flags, flag_count, out, problem);
    if (status == WS_OK && out->config) {
        json_t *root = NULL;
        status = ws_json_file_read(out->config, &root, problem);
        /* jansson ends by quoting the text at fault, which may be a secret. */
        char *quote = status == WS_ERR_MEDIA ? strstr(problem->detail, " near '") : NULL;
        if (quote) {
            *quote = '\0';
            ws_problem_add(problem, ". The file must be plain JSON, saved as UTF-8.");
        }
        if (status == WS_OK)
            status = ws_settings_apply(arena, out->config, root, out, problem);
        json_decref(root);
    }
    for (int32_t i = 1; i < ws_settings_schema.count && status == WS_OK; i++)
        status = apply_overrides(arena, &params[i], flags, flag_count, out, problem);
    return status == WS_OK ? complete(arena, out, problem) : status;
}
