#include "api/comma_list.h"

#include <string.h>

int32_t ws_count_parts(const char *text, char separator)
{
    int32_t count = 1;
    for (; (text = strchr(text, separator)); text++)
        count++;
    return count;
}

int32_t ws_list_count(const char *list)
{
    return list ? ws_count_parts(list, ',') : 0;
}

ws_status ws_list_check(ws_call *call, const char *parameter, const char *list, int32_t most,
                        const char *noun)
{
    if (ws_list_count(list) <= most)
        return WS_OK;
    return ws_fail(&call->problem, WS_ERR_PARAM,
                   "'%s' lists %d %s, but one request takes at most %d.", parameter,
                   ws_list_count(list), noun, most);
}

ws_span ws_list_next(const char **at)
{
    const char *text = *at + strspn(*at, " ");
    size_t size = strcspn(text, ",");
    *at = text + size + (text[size] == ',');
    return (ws_span){text, size};
}
