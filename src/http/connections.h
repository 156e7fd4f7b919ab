/*
 * The open connections and their deadlines. libmicrohttpd's own timeout counts only silence, so a
 * client that sends or reads a byte now and then would outlive it.
 */
#ifndef WS_HTTP_CONNECTIONS_H
#define WS_HTTP_CONNECTIONS_H

#include <microhttpd.h>
#include <pthread.h>
#include <sys/queue.h>

#include "host/ledger.h"
#include "host/machine.h"
#include "http/client_usage.h"

/* libmicrohttpd's pool for one connection, which bounds a request's line and headers. */
enum {
    WS_CONNECTION_POOL = 16 * 1024,
    WS_CONNECTION_BYTES = WS_CONNECTION_POOL + 1024
};

typedef struct ws_connection {
    LIST_ENTRY(ws_connection) link;
    int socket;
    ws_address peer;
    _Atomic int64_t deadline;
    struct ws_request *request; /* The one in progress, or NULL. */
    atomic_bool receiving; /* A request has begun to arrive. Whoever clears this may answer it. */
    bool was_cut_off;      /* At the last reaping. */
} ws_connection;

typedef struct ws_connections {
    pthread_mutex_t lock;
    LIST_HEAD(, ws_connection) open;
    ws_ledger *ledger;
    ws_usage_table clients;
    int32_t idle_seconds, limit;
    atomic_int count;
    atomic_ullong dropped;
} ws_connections;

/* Admits a new connection, or turns it away with a 503 and returns NULL. */
ws_connection *ws_connection_open(ws_connections *all, struct MHD_Connection *handle);

/* Call it before the socket is closed, so that the reaper never sees a reused descriptor. */
void ws_connection_close(ws_connections *all, ws_connection *connection);

/* NULL for one that was turned away. */
ws_connection *ws_connection_of(struct MHD_Connection *handle);

static inline void ws_connection_expire_at(ws_connection *connection, double moment)
{
    atomic_store_explicit(&connection->deadline, (int64_t)(moment * 1000), memory_order_relaxed);
}

/* Whether the client has stopped sending for good, and all that it sent has been read. */
bool ws_connection_hung_up(const ws_connection *connection);

/* Shuts every connection that is past its deadline, or was closed in the middle of a request. */
void ws_connections_reap(ws_connections *connections);

#endif
