/* Deciding a complete request's answer: from the cache, made on the spot, or left to a worker. */
#ifndef WS_HTTP_ANSWER_H
#define WS_HTTP_ANSWER_H

#include "http/request.h"

/* False if the request is suspended until a worker answers. *reply is NULL when out of memory. */
bool ws_answer(ws_server *server, ws_request *request, ws_reply **reply);

#endif
