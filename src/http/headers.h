/* The request headers that change an answer. */
#ifndef WS_HTTP_HEADERS_H
#define WS_HTTP_HEADERS_H

#include <microhttpd.h>
#include <stdbool.h>

enum {
    WS_MAX_HOST = 261
};

/* Each is NULL if absent. The lines of a list that is sent more than once are joined with commas.
 */
typedef struct ws_headers {
    const char *host, *accept, *accept_encoding, *if_none_match, *forwarded_for, *forwarded,
        *content_length;
    char *joined; /* Holds any joined lists. Free it when the request ends. */
} ws_headers;

/* False when out of memory. */
bool ws_headers_read(struct MHD_Connection *handle, ws_headers *out);

/* Whether a list such as "gzip, br;q=0.5" names token with a weight above zero. */
bool ws_header_accepts(const char *list, const char *token);

bool ws_header_matches_etag(const char *if_none_match, const char *etag);

/* Whether a Host header is only a name or address, and perhaps a port. */
bool ws_header_is_host(const char *host);

#endif
