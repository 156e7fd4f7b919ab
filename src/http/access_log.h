/*
 * One line of JSON on standard output for each answered request. Lines are buffered and written by
 * a thread of their own, so a reader that stalls costs lines, which are counted, and never
 * requests.
 */
#ifndef WS_HTTP_ACCESS_LOG_H
#define WS_HTTP_ACCESS_LOG_H

#include <stdint.h>

typedef struct ws_access_log ws_access_log;
struct ws_request;

/* NULL if there is no memory or thread for it. */
ws_access_log *ws_access_log_open(void);

/* Writes what is left, unless standard output stays blocked for two seconds. log may be NULL. */
void ws_access_log_close(ws_access_log *log);

/* These are thread-safe, and never wait for standard output. */
void ws_access_log_add(ws_access_log *log, const struct ws_request *request, double seconds);
void ws_access_log_flush(ws_access_log *log);
uint64_t ws_access_log_dropped(ws_access_log *log);

#endif
