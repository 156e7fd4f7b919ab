#include "http/connections.h"

#include <errno.h>
#include <stdlib.h>

#include "http/last_reply.h"

ws_connection *ws_connection_open(ws_connections *all, struct MHD_Connection *handle)
{
    int socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    ws_address peer = ws_address_of(
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    ws_client_usage *usage = ws_usage_of(&all->clients, peer);
    ws_connection *connection = ws_usage_exceeds_connection_share(usage, all->count, all->limit)
                                    ? NULL
                                    : calloc(1, sizeof *connection);
    if (!connection || !ws_ledger_take(all->ledger, WS_CONNECTION_BYTES)) {
        free(connection);
        ws_last_reply(socket, MHD_HTTP_SERVICE_UNAVAILABLE, NULL, NULL);
        return NULL;
    }
    connection->socket = socket;
    connection->peer = peer;
    ws_connection_expire_at(connection, ws_monotonic_seconds() + all->idle_seconds);
    pthread_mutex_lock(&all->lock);
    LIST_INSERT_HEAD(&all->open, connection, link);
    pthread_mutex_unlock(&all->lock);
    all->count++;
    usage->connections++;
    return connection;
}

void ws_connection_close(ws_connections *all, ws_connection *connection)
{
    pthread_mutex_lock(&all->lock);
    LIST_REMOVE(connection, link);
    pthread_mutex_unlock(&all->lock);
    all->count--;
    ws_usage_of(&all->clients, connection->peer)->connections--;
    ws_ledger_give(all->ledger, WS_CONNECTION_BYTES);
    free(connection);
}

ws_connection *ws_connection_of(struct MHD_Connection *handle)
{
    return MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

bool ws_connection_hung_up(const ws_connection *connection)
{
    char byte;
    ssize_t size = recv(connection->socket, &byte, 1, MSG_PEEK | MSG_DONTWAIT);
    return size == 0 || (size < 0 && errno != EAGAIN);
}

/* libmicrohttpd can miss a close that comes with the last bytes. It has one tick to notice. */
static bool is_abandoned(ws_connection *connection)
{
    bool before = connection->was_cut_off;
    connection->was_cut_off = connection->receiving && ws_connection_hung_up(connection);
    return before && connection->was_cut_off;
}

void ws_connections_reap(ws_connections *connections)
{
    int64_t now = (int64_t)(ws_monotonic_seconds() * 1000);
    pthread_mutex_lock(&connections->lock);
    for (ws_connection *each = LIST_FIRST(&connections->open); each; each = LIST_NEXT(each, link)) {
        if (atomic_load_explicit(&each->deadline, memory_order_relaxed) < now ||
            is_abandoned(each)) {
            if (atomic_exchange(&each->receiving, false))
                ws_last_reply(each->socket, MHD_HTTP_REQUEST_TIMEOUT, NULL, NULL);
            shutdown(each->socket, SHUT_RDWR);
            each->deadline = INT64_MAX;
            connections->dropped++;
        }
    }
    pthread_mutex_unlock(&connections->lock);
}
