/* The operator's settings: a flag beats a WORLDSEED_* variable, which beats the settings file. */
#ifndef WS_HOST_SETTINGS_H
#define WS_HOST_SETTINGS_H

#include <jansson.h>

#include <worldseed/params.h>

#include "api/problem.h"

typedef struct ws_settings {
    const char *config;
    const char *host;
    int32_t port;
    int32_t threads, workers;
    int32_t memory_mb, cache_mb;
    int32_t queue, max_connections;
    int32_t idle_timeout_s, request_timeout_s, drain_s;
    const char *public_url, *cors_origin, *trusted_proxies, *metrics_from;
    bool access_log;
    const char *maps, *packs;
    const char *daily_secret, *daily_secret_file, *daily_new_secrets, *daily_new_secrets_file;
    int32_t daily_utc_offset_minutes;
} ws_settings;

extern const ws_schema ws_settings_schema;

/* A setting from the command line. */
typedef struct ws_flag {
    const ws_param *param;
    const char *value;
} ws_flag;

/* Reads all three sources and sizes what they leave open to the machine. Text lives in arena. */
ws_status ws_settings_load(ws_arena *arena, const ws_flag *flags, int32_t flag_count,
                           ws_settings *out, ws_problem *problem);

/* Applies the root object of a settings file. */
ws_status ws_settings_apply(ws_arena *arena, const char *path, json_t *root, ws_settings *settings,
                            ws_problem *problem);

#endif
