/* Any settings file gives valid settings or a refusal. */
#include "fuzz/fuzz.h"

#include "host/json_text.h"
#include "host/settings.h"
#include "http/address.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    test_reset();
    json_t *root;
    ws_problem problem;
    if (ws_json_bytes_read("settings.json", (const char *)data, size, &root, &problem) != WS_OK)
        return 0;
    ws_settings settings;
    ws_networks proxies;
    ws_params_default(&ws_settings_schema, &settings);
    if (ws_settings_apply(test_arena(), "settings.json", root, &settings, &problem) == WS_OK) {
        if (!ws_params_valid(&ws_settings_schema, &settings))
            abort();
        (void)ws_networks_parse("trusted_proxies", settings.trusted_proxies, &proxies, &problem);
    }
    json_decref(root);
    return 0;
}
