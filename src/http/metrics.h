/* Counts of requests by route template, in Prometheus's text format. */
#ifndef WS_HTTP_METRICS_H
#define WS_HTTP_METRICS_H

#include "api/route.h"

typedef struct ws_metrics ws_metrics;

ws_metrics *ws_metrics_create(void);
void ws_metrics_destroy(ws_metrics *metrics);

/* route is NULL for a request that matched none. Thread-safe. */
void ws_metrics_count(ws_metrics *metrics, const ws_route *route, unsigned status, bool cached,
                      size_t bytes, double seconds);

void ws_metrics_write(ws_metrics *metrics, ws_buffer *out);

/* One metric with no labels. type is "gauge" or "counter". */
void ws_metrics_write_one(ws_buffer *out, const char *name, const char *type, const char *help,
                          uint64_t value);

#endif
