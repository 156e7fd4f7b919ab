/* worldseed health: a container's health check, for an image that has no curl. */
#include <netdb.h>
#include <sys/time.h>
#include <unistd.h>

#include "cli/command.h"

static bool answers(const struct addrinfo *address)
{
    static const char request[] = "GET /healthz HTTP/1.0\r\n\r\n", expected[] = "HTTP/1.1 200";
    const struct timeval timeout = {.tv_sec = 2};
    char reply[sizeof expected - 1];
    int fd = socket(address->ai_family, SOCK_STREAM, 0);
    if (fd < 0)
        return false;
    setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    bool healthy = connect(fd, address->ai_addr, address->ai_addrlen) == 0 &&
                   send(fd, request, sizeof request - 1, MSG_NOSIGNAL) > 0 &&
                   recv(fd, reply, sizeof reply, MSG_WAITALL) == sizeof reply &&
                   memcmp(reply, expected, sizeof reply) == 0;
    close(fd);
    return healthy;
}

static ws_status run(const ws_invocation *invocation)
{
    const ws_settings *settings = &invocation->native->settings;
    const char *host = strcmp(settings->host, "0.0.0.0") == 0 ? "127.0.0.1"
                       : strcmp(settings->host, "::") == 0    ? "::1"
                                                              : settings->host;
    char port[NI_MAXSERV];
    (void)snprintf(port, sizeof port, "%d", settings->port);
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM}, *found;
    bool healthy = false;
    if (getaddrinfo(host, port, &hints, &found) == 0) {
        healthy = answers(found);
        freeaddrinfo(found);
    }
    return healthy ? WS_OK
                   : ws_fail(invocation->problem, WS_ERR_UNAVAILABLE,
                             "No healthy server answers at %.100s, port %s.", host, port);
}

const ws_command ws_health_command = {
    .name = "health",
    .operands = "",
    .summary = "Exit with 0 if the server on this host and port is alive.",
    .help = "It reads the same settings as serve, so in a container set the port with a variable.",
    .run = run,
};
