/* Parameters that are lists with commas, and the deals that such lists may hold. */
#ifndef WS_API_ROUTES_SYSTEM_DEALS_H
#define WS_API_ROUTES_SYSTEM_DEALS_H

#include "api/call.h"
#include "api/value.h"

typedef struct ws_span {
    const char *text;
    size_t size;
} ws_span;

/* How many items a list has; none if it is NULL. */
int32_t ws_list_count(const char *list);

/* Refuses a list of more than `most` items, which are called by a plural noun. */
ws_status ws_list_check(ws_call *call, const char *parameter, const char *list, int32_t most,
                        const char *noun);

/* The next item, without spaces before it. Moves *at past it. */
ws_span ws_list_next(const char **at);

/* The index of the good with an id, or a 400 that names the parameter. */
ws_status ws_call_find_good(ws_call *call, const ws_content *content, const char *parameter,
                            const char *id, int32_t *out);

/* The parts of where:good:units or where:good:units:day. day is NULL for the first. */
typedef struct ws_deal_text {
    const char *where, *units, *day;
    int32_t good;
} ws_deal_text;

/* form is shown in the error, and says by its colons whether a day is allowed. */
ws_status ws_deal_text_read(ws_call *call, const ws_content *content, const char *parameter,
                            const char *form, ws_span item, ws_deal_text *out);

#endif
