#include "host/unicode.h"

#include <utf8proc.h>

/* Unicode's White_Space property, spelt out so that a newer Unicode cannot change a seed. */
static bool is_space(utf8proc_int32_t c)
{
    return c == ' ' || (c >= '\t' && c <= '\r') || c == 0x85 || c == 0xA0 || c == 0x1680 ||
           (c >= 0x2000 && c <= 0x200A) || c == 0x2028 || c == 0x2029 || c == 0x202F ||
           c == 0x205F || c == 0x3000;
}

ws_status ws_unicode_normalise(ws_arena *arena, const char *text, const char **out)
{
    const utf8proc_option_t options = UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)text;
    utf8proc_ssize_t count = utf8proc_decompose(bytes, 0, NULL, 0, options);
    if (count < 0)
        return WS_ERR_PARAM;
    utf8proc_int32_t *points = WS_NEW(arena, utf8proc_int32_t, count + 1);
    if (!points)
        return WS_ERR_MEMORY;
    count = utf8proc_decompose(bytes, 0, points, count, options);
    while (count > 0 && is_space(points[count - 1]))
        count--;
    for (; count > 0 && is_space(*points); count--)
        points++;
    *out = (const char *)points;
    return utf8proc_reencode(points, count, options) < 0 ? WS_ERR_PARAM : WS_OK;
}
