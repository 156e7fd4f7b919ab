/*
 * A final error, written straight to the socket. It is for the cases in which libmicrohttpd would
 * send nothing: a request that fills the connection's buffer, a deadline, or no memory for a reply.
 */
#ifndef WS_HTTP_LAST_REPLY_H
#define WS_HTTP_LAST_REPLY_H

#include "core/buffer.h"

/* Never waits, and shuts the socket. cors_origin and the problem document may each be NULL. */
void ws_last_reply(int socket, unsigned status, const char *cors_origin, const ws_buffer *problem);

#endif
