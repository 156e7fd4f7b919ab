/* Text normalising, through utf8proc. */
#ifndef WS_HOST_UNICODE_H
#define WS_HOST_UNICODE_H

#include <worldseed/arena.h>
#include <worldseed/status.h>

/* A copy in NFC without white space at either end; WS_ERR_PARAM if text is not UTF-8. */
ws_status ws_unicode_normalise(ws_arena *arena, const char *text, const char **out);

#endif
