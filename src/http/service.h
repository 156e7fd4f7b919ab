/* The answers that no generator makes: OPTIONS, probes, metrics, documents and the explorer. */
#ifndef WS_HTTP_SERVICE_H
#define WS_HTTP_SERVICE_H

#include "http/request.h"

/* Succeeds without setting *reply if the request is none of these. */
ws_status ws_service_answer(ws_server *server, ws_request *request, ws_arena *arena,
                            ws_reply **reply, ws_problem *problem);

#endif
