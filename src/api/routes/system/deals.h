/* Reading goods and deals from parameters, for quotes, trade plans and challenges. */
#ifndef WS_API_ROUTES_SYSTEM_DEALS_H
#define WS_API_ROUTES_SYSTEM_DEALS_H

#include "api/comma_list.h"
#include "api/value.h"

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
