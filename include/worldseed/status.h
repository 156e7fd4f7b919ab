/* The library's version, and the result of every call that can fail. */
#ifndef WORLDSEED_STATUS_H
#define WORLDSEED_STATUS_H

#include <worldseed/linkage.h>

WS_BEGIN_API

#define WS_VERSION "2.0.0"

typedef enum ws_status {
    WS_OK,
    WS_ERR_PARAM,       /* A parameter is unknown, malformed or out of range. */
    WS_ERR_LIMIT,       /* Each parameter is valid, but together they ask for too much work. */
    WS_ERR_NOT_FOUND,   /* Nothing has that path, id or name. */
    WS_ERR_METHOD,      /* The route does not take a body. */
    WS_ERR_REVISION,    /* The pinned revision cannot be served. */
    WS_ERR_TOO_LARGE,   /* An input is past its size limit. */
    WS_ERR_MEDIA,       /* An input is not of the expected format, or is damaged. */
    WS_ERR_MEMORY,      /* The arena's cap was reached, or its allocator refused. */
    WS_ERR_BUSY,        /* The server cannot take the work now. */
    WS_ERR_UNAVAILABLE, /* The feature needs a setting that the operator has not made. */
    WS_STATUS_COUNT
} ws_status;

/* The version of the library that is running, which may be newer than the headers' WS_VERSION. */
const char *ws_version(void);

/* What a status means, as an English phrase for a log. Never NULL, whatever the number. */
const char *ws_status_text(ws_status status);

WS_END_API

#endif
