/* Reading a text parameter that is a list with commas between its items. */
#ifndef WS_API_COMMA_LIST_H
#define WS_API_COMMA_LIST_H

#include "api/call.h"

typedef struct ws_span {
    const char *text;
    size_t size;
} ws_span;

/* How many parts a separator cuts a text into. */
int32_t ws_count_parts(const char *text, char separator);

/* How many items a list has; none if it is NULL. */
int32_t ws_list_count(const char *list);

/* Refuses a list of more than `most` items, which are called by a plural noun. */
ws_status ws_list_check(ws_call *call, const char *parameter, const char *list, int32_t most,
                        const char *noun);

/* The next item, without spaces before it. Moves *at past it. */
ws_span ws_list_next(const char **at);

#endif
