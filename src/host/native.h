/* The host of a native program: system libraries, the operator's files, the ledger and the memo. */
#ifndef WS_HOST_NATIVE_H
#define WS_HOST_NATIVE_H

#include "host/memo.h"
#include "host/settings.h"

typedef struct ws_native {
    ws_host host;
    ws_settings settings;
    ws_arena arena; /* Settings and the operator's files. */
    ws_ledger ledger;
    ws_memo memo;
} ws_native;

/* Loads the settings and the files that they name. Close it whether or not this succeeds. */
ws_status ws_native_open(ws_native *native, const ws_flag *flags, int32_t flag_count,
                         ws_problem *problem);
void ws_native_close(ws_native *native);

#endif
