/* The operator's daily secrets, and the hashes that use them. No failure repeats a secret. */
#ifndef WS_HOST_SECRETS_H
#define WS_HOST_SECRETS_H

#include "api/host.h"
#include "host/settings.h"

/* Sets the host's daily members. */
ws_status ws_secrets_load(ws_arena *arena, const ws_settings *settings, ws_host *host,
                          ws_problem *problem);

#endif
