#include "http/server.h"

#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/maths.h"
#include "http/request.h"
#include "http/time_slices.h"

enum {
    BACKLOG = 4096,
    SPARE_DESCRIPTORS = 32,
    POLL_MICROSECONDS = 50000
};

/* Loopback, and the private, shared and link-local ranges where a monitoring system lives. */
static const char PRIVATE_NETWORKS[] = "127.0.0.0/8, 10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16, "
                                       "100.64.0.0/10, 169.254.0.0/16, ::1, fc00::/7, fe80::/10";

static ws_status listen_on(ws_server *server, int *out, ws_problem *problem)
{
    const ws_settings *settings = &server->native->settings;
    char port[NI_MAXSERV];
    (void)snprintf(port, sizeof port, "%d", settings->port);
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV}, *found;
    int failure = getaddrinfo(settings->host, port, &hints, &found);
    if (failure)
        return ws_fail(problem, WS_ERR_PARAM,
                       "'host' is '%.100s', which is not an address here: %s.", settings->host,
                       gai_strerror(failure));
    int fd = socket(found->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0), yes = 1;
    bool listening = fd >= 0 && setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) == 0 &&
                     bind(fd, found->ai_addr, found->ai_addrlen) == 0 && listen(fd, BACKLOG) == 0 &&
                     getsockname(fd, found->ai_addr, &found->ai_addrlen) == 0 &&
                     getnameinfo(found->ai_addr, found->ai_addrlen, NULL, 0, port, sizeof port,
                                 NI_NUMERICSERV) == 0;
    int cause = errno;
    freeaddrinfo(found);
    if (!listening) {
        if (fd >= 0)
            close(fd);
        return ws_fail(problem, WS_ERR_UNAVAILABLE,
                       "Cannot listen on %.100s, port %d: %s. Set another --host or --port.",
                       settings->host, settings->port, strerror(cause));
    }
    server->port = (int32_t)strtol(port, NULL, 10);
    *out = fd;
    return WS_OK;
}

/* As many as are asked for, that descriptors allow, and that fit in half of the memory. */
static int32_t connection_limit(const ws_native *native)
{
    const ws_settings *settings = &native->settings;
    struct rlimit descriptors;
    getrlimit(RLIMIT_NOFILE, &descriptors);
    descriptors.rlim_cur = descriptors.rlim_max;
    setrlimit(RLIMIT_NOFILE, &descriptors);
    getrlimit(RLIMIT_NOFILE, &descriptors);
    double limit =
        ws_min(settings->max_connections,
               (double)descriptors.rlim_cur - SPARE_DESCRIPTORS - 2.0 * settings->threads);
    return (int32_t)ws_max(
        ws_min(limit, (double)native->engine.ledger.limit / 2 / WS_CONNECTION_BYTES),
        settings->threads);
}

/* The router splits a target before it decodes it, so libmicrohttpd need not decode at all. */
static size_t leave_encoded(void *context, struct MHD_Connection *handle, char *text)
{
    (void)context;
    (void)handle;
    return strlen(text);
}

static void free_arena(void *arena)
{
    ws_arena_free(arena);
    free(arena);
}

ws_status ws_server_start(ws_server *server, ws_native *native, ws_problem *problem)
{
    const ws_settings *settings = &native->settings;
    *server = (ws_server){.native = native,
                          .connections = {.lock = PTHREAD_MUTEX_INITIALIZER,
                                          .ledger = &native->engine.ledger,
                                          .idle_seconds = settings->idle_timeout_s,
                                          .limit = connection_limit(native)}};
    pthread_key_create(&server->arena_key, free_arena);
    ws_status status =
        ws_networks_parse("trusted_proxies", settings->trusted_proxies, &server->proxies, problem);
    if (status == WS_OK)
        status = ws_networks_parse(
            "metrics_from", settings->metrics_from ? settings->metrics_from : PRIVATE_NETWORKS,
            &server->metrics_readers, problem);
    if (status != WS_OK)
        return status;
    server->metrics = ws_metrics_create();
    server->cache = ws_cache_create(&native->engine.ledger, (size_t)settings->cache_mb << 20);
    server->pool = ws_pool_create(native, server->cache);
    server->log = settings->access_log ? ws_access_log_open() : NULL;
    if (!server->metrics || !server->cache || !server->pool ||
        (settings->access_log && !server->log))
        return WS_ERR_MEMORY;
    int fd = -1;
    status = listen_on(server, &fd, problem);
    if (status != WS_OK)
        return status;
    ws_ask_for_shortest_slices();
    // clang-format off
    server->daemon = MHD_start_daemon(
        MHD_USE_EPOLL_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL,
        ws_request_handle, server,
        MHD_OPTION_LISTEN_SOCKET, fd,
        MHD_OPTION_THREAD_POOL_SIZE, settings->threads > 1 ? (unsigned)settings->threads : 0U,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)server->connections.limit,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)WS_CONNECTION_POOL,
        MHD_OPTION_UNESCAPE_CALLBACK, leave_encoded, NULL,
        MHD_OPTION_URI_LOG_CALLBACK, ws_request_begin, server,
        MHD_OPTION_NOTIFY_COMPLETED, ws_request_end, server,
        MHD_OPTION_NOTIFY_CONNECTION, ws_request_notify_connection, server,
        MHD_OPTION_SIGPIPE_HANDLED_BY_APP, 1,
        MHD_OPTION_END);
    // clang-format on
    return server->daemon ? WS_OK
                          : ws_fail(problem, WS_ERR_UNAVAILABLE,
                                    "libmicrohttpd could not start %d threads.", settings->threads);
}

void ws_server_tick(ws_server *server)
{
    ws_connections_reap(&server->connections);
    ws_ledger_trim(&server->native->engine.ledger);
    if (server->log)
        ws_access_log_flush(server->log);
}

void ws_server_stop(ws_server *server)
{
    server->draining = server->stopping = true;
    double give_up = ws_monotonic_seconds() + server->native->settings.request_timeout_s;
    while (server->unfinished > 0 && ws_monotonic_seconds() < give_up) {
        usleep(POLL_MICROSECONDS);
        ws_server_tick(server);
    }
    /* The pool goes first: libmicrohttpd aborts if it is stopped with a connection suspended. */
    if (server->pool)
        ws_pool_close(server->pool);
    if (server->daemon)
        MHD_stop_daemon(server->daemon);
    ws_access_log_close(server->log);
    ws_pool_destroy(server->pool);
    ws_cache_destroy(server->cache);
    ws_metrics_destroy(server->metrics);
    pthread_key_delete(server->arena_key);
}
