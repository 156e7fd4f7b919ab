/* The engine as the server and the commands use it, with the operator's settings and files. */
#ifndef WS_HOST_NATIVE_H
#define WS_HOST_NATIVE_H

#include "host/engine.h"
#include "host/settings.h"

typedef struct ws_native {
    ws_engine engine;
    ws_host host; /* The engine's once all is loaded, plus the daily secrets and the public URL. */
    ws_settings settings;
    ws_arena arena; /* The text of settings and secrets. */
} ws_native;

/* Loads the settings and the files that they name. Close it whether or not this succeeds. */
ws_status ws_native_open(ws_native *native, const ws_flag *flags, int32_t flag_count,
                         ws_problem *problem);
void ws_native_close(ws_native *native);

#endif
