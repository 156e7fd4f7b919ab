/*
 * The HTTP server. libmicrohttpd runs the connection threads, and calls request.c as each request
 * arrives. answer.c then serves it from the cache, generates it on the spot if it is cheap, or
 * suspends the connection and queues a job for the workers of pool.c. Every byte that they hold is
 * counted in the engine's ledger, and the main thread calls ws_server_tick to enforce deadlines.
 */
#ifndef WS_HTTP_SERVER_H
#define WS_HTTP_SERVER_H

#include "http/access_log.h"
#include "http/connections.h"
#include "http/metrics.h"
#include "http/pool.h"

typedef struct ws_server {
    ws_native *native;
    struct MHD_Daemon *daemon;
    ws_cache *cache;
    ws_pool *pool;
    ws_metrics *metrics;
    ws_connections connections;
    ws_access_log *log; /* NULL if it is off. */
    ws_networks proxies, metrics_readers;
    pthread_key_t arena_key; /* Each connection thread's arena. */
    int32_t port;
    atomic_size_t upload_bytes;
    atomic_bool draining, stopping;
    atomic_int unfinished; /* Requests that began before stopping and are not yet sent. */
} ws_server;

/* Listens and serves on other threads. Stop the server whether or not this succeeds. */
ws_status ws_server_start(ws_server *server, ws_native *native, ws_problem *problem);

/* Drops connections past their deadlines, and trims memory. Call it a few times a second. */
void ws_server_tick(ws_server *server);

/* Finishes the work that it has accepted, then closes everything. */
void ws_server_stop(ws_server *server);

#endif
