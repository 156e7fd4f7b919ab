#include "encode/link.h"

#include "core/ascii.h"
#include "core/decimal.h"

enum {
    LINK_DECIMALS = 9
};

void ws_url_encode(ws_buffer *out, const char *text)
{
    for (; *text; text++) {
        char lower = ws_ascii_lower(*text);
        if ((lower >= 'a' && lower <= 'z') || ws_ascii_digit(lower) || strchr("-._~,", lower))
            ws_buffer_put(out, *text);
        else
            ws_buffer_printf(out, "%%%02X", (uint8_t)*text);
    }
}

void ws_link_path(ws_link *link, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    ws_buffer_vprintf(link->out, format, arguments);
    va_end(arguments);
    link->separator = '?';
}

static void separate(ws_link *link)
{
    if (link->separator)
        ws_buffer_put(link->out, link->separator);
    link->separator = '&';
}

static void carry_world(ws_link *link)
{
    link->separator = '?';
    if (link->base->query[0]) {
        separate(link);
        ws_buffer_text(link->out, link->base->query);
    }
}

void ws_link_within(ws_link *link, const char *format, ...)
{
    ws_buffer_text(link->out, link->base->path);
    va_list arguments;
    va_start(arguments, format);
    if (strchr(format, '%'))
        ws_buffer_vprintf(link->out, format, arguments);
    else
        ws_buffer_text(link->out, format);
    va_end(arguments);
    carry_world(link);
}

void ws_link_world(ws_link *link)
{
    ws_buffer_text(link->out, link->base->path);
    carry_world(link);
}

void ws_link_text(ws_link *link, const char *name, const char *text)
{
    separate(link);
    ws_buffer_text(link->out, name);
    ws_buffer_put(link->out, '=');
    ws_url_encode(link->out, text);
}

static void write_number(ws_buffer *out, double value)
{
    char text[WS_DECIMAL_SIZE];
    ws_buffer_write(out, text, (size_t)(ws_decimal_fixed(text, value, LINK_DECIMALS) - text));
}

void ws_link_number(ws_link *link, const char *name, double value)
{
    ws_link_text(link, name, "");
    write_number(link->out, value);
}

static void write_seed(ws_buffer *out, uint64_t seed)
{
    char text[WS_DECIMAL_SIZE];
    ws_buffer_write(out, text, (size_t)(ws_decimal_unsigned(text, seed) - text));
}

void ws_link_seed(ws_link *link, const char *name, uint64_t seed)
{
    ws_link_text(link, name, "");
    write_seed(link->out, seed);
}

static void write_flags(ws_buffer *out, const char *const *options, uint32_t mask)
{
    for (; mask; mask &= mask - 1) {
        ws_url_encode(out, options[__builtin_ctz(mask)]);
        if (mask & (mask - 1))
            ws_buffer_put(out, ',');
    }
}

void ws_url_value(ws_buffer *out, const ws_param *param, const void *params)
{
    const void *member = (const uint8_t *)params + param->offset;
    switch (param->type) {
    case WS_PARAM_SEED:
        write_seed(out, *(const uint64_t *)member);
        break;
    case WS_PARAM_OPTIONAL_SEED:
        write_seed(out, ((const ws_optional_seed *)member)->value);
        break;
    case WS_PARAM_INT:
    case WS_PARAM_INTS:
        write_number(out, *(const int32_t *)member);
        for (int32_t k = 1; k < param->count; k++) {
            ws_buffer_put(out, ',');
            write_number(out, ((const int32_t *)member)[k]);
        }
        break;
    case WS_PARAM_REAL:
        write_number(out, *(const double *)member);
        break;
    case WS_PARAM_BOOL:
        ws_buffer_text(out, *(const bool *)member ? "true" : "false");
        break;
    case WS_PARAM_CHOICE:
        ws_url_encode(out, param->options[*(const int32_t *)member]);
        break;
    case WS_PARAM_FLAGS:
        write_flags(out, param->options, *(const uint32_t *)member);
        break;
    case WS_PARAM_TEXT:
        ws_url_encode(out, *(const char *const *)member);
        break;
    }
}

void ws_link_param(ws_link *link, const ws_param *param, const void *params)
{
    ws_link_text(link, param->name, "");
    ws_url_value(link->out, param, params);
}

void ws_link_params(ws_link *link, const ws_schema *schema, const void *params)
{
    for (int32_t i = 0; i < schema->count; i++) {
        const ws_param *param = &schema->params[i];
        if (!ws_param_is_default(param, params) && strcmp(param->name, "seed") != 0)
            ws_link_param(link, param, params);
    }
}
