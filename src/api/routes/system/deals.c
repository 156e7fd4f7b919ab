#include "api/routes/system/deals.h"

#include "core/ascii.h"

ws_status ws_call_find_good(ws_call *call, const ws_content *content, const char *parameter,
                            const char *id, int32_t *out)
{
    const char *ids[WS_MAX_GOODS + 1] = {0};
    content = ws_content_or_builtin(content);
    for (int32_t i = 0; i < content->good_count; i++) {
        ids[i] = content->goods[i].id;
        *out = i;
        if (ws_ascii_same(id, strlen(id), ids[i]))
            return WS_OK;
    }
    ws_fail(&call->problem, WS_ERR_PARAM,
            "'%s' names '%.60s', which is not the id of a good. Any market lists them.", parameter,
            id);
    ws_problem_suggest(&call->problem, id, ids);
    return WS_ERR_PARAM;
}

ws_status ws_deal_text_read(ws_call *call, const ws_content *content, const char *parameter,
                            const char *form, ws_span item, ws_deal_text *out)
{
    *out = (ws_deal_text){0};
    char *text = ws_arena_text(call->arena, item.text, item.size);
    if (!text)
        return WS_ERR_MEMORY;
    int32_t count = ws_count_parts(text, ':');
    if (count < 3 || count > ws_count_parts(form, ':'))
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "'%s' has '%.60s', but takes %s, with commas between.", parameter, text,
                       form);
    const char *parts[4] = {text};
    for (int32_t i = 1; i < count; i++) {
        text += strcspn(text, ":");
        *text++ = '\0';
        parts[i] = text;
    }
    *out = (ws_deal_text){.where = parts[0], .units = parts[2], .day = parts[3]};
    return ws_call_find_good(call, content, parameter, parts[1], &out->good);
}
