#include "encode/link.h"

#include <math.h>

#include "core/decimal.h"

enum {
    LINK_DECIMALS = 9,
    ENCODED_AT_ONCE = 32
};

/* Letters, digits and - . _ ~ , as bits of ASCII. */
static bool is_safe(uint8_t byte)
{
    static const uint64_t safe[4] = {UINT64_C(0x03FF700000000000), UINT64_C(0x47FFFFFE87FFFFFE)};
    return safe[byte >> 6] >> (byte & 63) & 1;
}

void ws_url_encode(ws_buffer *out, const char *text)
{
    while (*text) {
        char *start = ws_buffer_reserve(out, 3 * (size_t)ENCODED_AT_ONCE), *at = start;
        if (!start)
            return;
        for (int32_t i = 0; i < ENCODED_AT_ONCE && *text; i++, text++) {
            uint8_t byte = (uint8_t)*text;
            if (is_safe(byte)) {
                *at++ = *text;
                continue;
            }
            *at++ = '%';
            *at++ = "0123456789ABCDEF"[byte >> 4];
            *at++ = "0123456789ABCDEF"[byte & 15];
        }
        out->size += (size_t)(at - start);
    }
}

static void write_number(ws_buffer *out, double value)
{
    char *at = ws_buffer_reserve(out, WS_DECIMAL_SIZE);
    if (!at)
        return;
    /* Few decimals are quicker to write, and most values have few or none. */
    bool small = fabs(value) < 1e6;
    bool brief = small && (int32_t)(value * 1000 + 0.5) / 1000.0 == value;
    char *end = small && (int32_t)value == value
                    ? ws_decimal_signed(at, (int32_t)value)
                    : ws_decimal_fixed(at, value, brief ? 3 : LINK_DECIMALS);
    out->size += (size_t)(end - at);
}

static void write_seed(ws_buffer *out, uint64_t seed)
{
    char *at = ws_buffer_reserve(out, WS_DECIMAL_SIZE);
    if (at)
        out->size += (size_t)(ws_decimal_unsigned(at, seed) - at);
}

static void write_name(ws_link *link, const char *name)
{
    size_t size = strlen(name);
    char *start = ws_buffer_reserve(link->out, size + 3), *at = start;
    if (!start)
        return;
    *at++ = link->separator;
    memcpy(at, name, size + 1);
    at[size] = '=';
    link->out->size += (size_t)(at - start) + size + 1;
    link->separator = '&';
}

void ws_link_text(ws_link *link, const char *name, const char *text)
{
    write_name(link, name);
    ws_url_encode(link->out, text);
}

void ws_link_number(ws_link *link, const char *name, double value)
{
    write_name(link, name);
    write_number(link->out, value);
}

void ws_link_seed(ws_link *link, const char *name, uint64_t seed)
{
    write_name(link, name);
    write_seed(link->out, seed);
}

static void write_flags(ws_buffer *out, const char *const *options, uint64_t mask)
{
    for (const char *separator = ""; mask && *options; mask >>= 1, options++) {
        if (!(mask & 1))
            continue;
        ws_buffer_text(out, separator);
        ws_url_encode(out, *options);
        separator = ",";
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
        write_flags(out, param->options, ws_param_mask(param, member));
        break;
    case WS_PARAM_TEXT:
        ws_url_encode(out, *(const char *const *)member);
        break;
    }
}

void ws_link_param(ws_link *link, const ws_param *param, const void *params)
{
    write_name(link, param->name);
    if (param->type == WS_PARAM_FLAGS)
        write_flags(link->out, ws_options_extended(link->option_lists, param->options),
                    ws_param_mask(param, (const uint8_t *)params + param->offset));
    else
        ws_url_value(link->out, param, params);
}

void ws_link_params(ws_link *link, const ws_schema *schema, const void *params)
{
    for (int32_t i = 0; i < schema->count; i++) {
        const ws_param *param = &schema->params[i];
        if (param->type == WS_PARAM_SEED || !ws_param_is_default(param, params))
            ws_link_param(link, param, params);
    }
}

void ws_link_pass(ws_link *link, const ws_link_value *value, const void *owner)
{
    const void *member = (const uint8_t *)owner + value->offset;
    if (value->schema) {
        ws_link_params(link, value->schema, member);
    } else if (value->type == WS_VALUE_CHARS) {
        ws_link_text(link, value->name, member);
    } else if (value->type == WS_VALUE_TEXT) {
        ws_link_text(link, value->name, *(const char *const *)member);
    } else if (value->type == WS_VALUE_SEED) {
        ws_link_seed(link, value->name, *(const uint64_t *)member);
    } else {
        double number = ws_value_exact(value->type, member);
        if (value->options)
            ws_link_text(link, value->name,
                         ws_options_extended(link->option_lists, value->options)[(int32_t)number]);
        else if (number != 0 || !value->unless_zero)
            ws_link_number(link, value->name, number);
    }
}
