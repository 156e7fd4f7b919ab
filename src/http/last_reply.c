#include "http/last_reply.h"

#include <microhttpd.h>
#include <stdio.h>
#include <sys/socket.h>

void ws_last_reply(int socket, unsigned status, const char *cors_origin, const ws_buffer *problem)
{
    char head[1024]; /* The settings hold an origin to 512 bytes. */
    int size = snprintf(head, sizeof head,
                        "HTTP/1.1 %u %s\r\nConnection: close\r\nCache-Control: no-store\r\n"
                        "Content-Length: %zu\r\n%s%s%s%s%s\r\n",
                        status, MHD_get_reason_phrase_for(status), problem ? problem->size : 0,
                        problem ? "Content-Type: application/problem+json\r\n" : "",
                        status == MHD_HTTP_SERVICE_UNAVAILABLE ? "Retry-After: 1\r\n" : "",
                        cors_origin ? "Access-Control-Allow-Origin: " : "",
                        cors_origin ? cors_origin : "", cors_origin ? "\r\n" : "");
    struct iovec parts[] = {{head, (size_t)size},
                            {problem ? problem->data : NULL, problem ? problem->size : 0}};
    (void)sendmsg(socket, &(struct msghdr){.msg_iov = parts, .msg_iovlen = 2},
                  MSG_DONTWAIT | MSG_NOSIGNAL);
    shutdown(socket, SHUT_RDWR);
}
