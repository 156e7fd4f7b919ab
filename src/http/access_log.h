/* One line of JSON on standard output for each answered request. */
#ifndef WS_HTTP_ACCESS_LOG_H
#define WS_HTTP_ACCESS_LOG_H

#include "http/request.h"

void ws_access_log(const ws_request *request, double seconds);

#endif
