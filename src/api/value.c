#include "api/value.h"

#include <stdlib.h>

#include <worldseed/seed.h>

#include "core/ascii.h"

/* Reads one or more digits; returns their end, or NULL if there are none or they overflow. */
static const char *read_digits(const char *text, uint64_t *value)
{
    *value = 0;
    if (!ws_ascii_digit(*text))
        return NULL;
    for (; ws_ascii_digit(*text); text++)
        if (__builtin_mul_overflow(*value, 10, value) ||
            __builtin_add_overflow(*value, *text - '0', value))
            return NULL;
    return text;
}

ws_status ws_seed_parse(const char *name, const char *text, uint64_t *seed, ws_problem *problem)
{
    bool negative = *text == '-';
    uint64_t number;
    const char *end = read_digits(text + negative, &number);
    if (end && !*end && (!negative || number <= UINT64_C(1) << 63)) {
        *seed = negative ? -number : number;
        return WS_OK;
    }
    size_t size = strlen(text);
    if (size == 0 || size > WS_MAX_SEED_TEXT)
        return ws_fail(
            problem, WS_ERR_PARAM,
            "'%s' has %zu bytes, but a seed is a 64-bit number or text of 1 to %d bytes.", name,
            size, WS_MAX_SEED_TEXT);
    *seed = ws_seed_text(text, size);
    return WS_OK;
}

ws_status ws_seeds_parse(ws_arena *arena, const char *list, uint64_t *seeds, int32_t most,
                         int32_t *count, ws_problem *problem)
{
    *count = 0;
    do {
        if (*count == most)
            return ws_fail(problem, WS_ERR_PARAM, "'seeds' lists more than %d seeds.", most);
        size_t size = strcspn(list, ",");
        const char *text = ws_ascii_trimmed(arena, list, size);
        if (!text)
            return WS_ERR_MEMORY;
        if (ws_seed_parse("seeds", text, &seeds[(*count)++], problem) != WS_OK)
            return ws_fail(problem, WS_ERR_PARAM,
                           "Item %d of 'seeds' has %zu bytes, but a seed has 1 to %d.", *count,
                           strlen(text), WS_MAX_SEED_TEXT);
        list += size;
    } while (*list++ == ',');
    return WS_OK;
}

static bool read_ints(const ws_param *param, const char *text, int32_t *values)
{
    int32_t count = param->type == WS_PARAM_INTS ? param->count : 1;
    for (int32_t i = 0; i < count; i++) {
        text = ws_ascii_skip_spaces(text);
        uint64_t magnitude;
        const char *end = read_digits(text + (*text == '-' || *text == '+'), &magnitude);
        double value = *text == '-' ? -(double)magnitude : (double)magnitude;
        if (!end || value < param->min || value > param->max)
            return false;
        values[i] = (int32_t)value;
        text = ws_ascii_skip_spaces(end);
        if (*text++ != (i + 1 < count ? ',' : '\0'))
            return false;
    }
    return true;
}

static bool read_real(const ws_param *param, const char *text, double *value)
{
    char *end;
    /* Adding zero turns -0 into 0. */
    *value = strtod(text, &end) + 0.0;
    return end != text && !*end && !text[strspn(text, "0123456789+-.eE")] && *value >= param->min &&
           *value <= param->max;
}

static int32_t find_option(const char *const *options, const char *text, size_t size)
{
    for (int32_t i = 0; options[i]; i++)
        if (ws_ascii_same(text, size, options[i]))
            return i;
    return -1;
}

static bool read_bool(const char *text, bool *value)
{
    static const char *const words[] = {"false", "true", "0", "1", "no", "yes", "off", "on", NULL};
    int32_t word = *text ? find_option(words, text, strlen(text)) : 1;
    *value = word & 1;
    return word >= 0;
}

/* On failure *text is left at the name that is not an option. */
static bool read_flags(const ws_param *param, const char **text, void *member)
{
    uint64_t mask = 0;
    while (*(*text += strspn(*text, ", "))) {
        size_t size = strcspn(*text, ", ");
        int32_t option = find_option(param->options, *text, size);
        if (option < 0)
            return false;
        mask |= UINT64_C(1) << option;
        *text += size;
    }
    ws_param_set_mask(param, member, mask);
    return true;
}

void ws_value_explain(const ws_param *param, ws_problem *problem)
{
    switch (param->type) {
    case WS_PARAM_SEED:
    case WS_PARAM_OPTIONAL_SEED:
        ws_problem_add(problem, "a 64-bit number or text");
        break;
    case WS_PARAM_INT:
        ws_problem_add(problem, "a whole number from %.0f to %.0f", param->min, param->max);
        break;
    case WS_PARAM_INTS:
        ws_problem_add(problem, "%d whole numbers from %.0f to %.0f, with commas between",
                       param->count, param->min, param->max);
        break;
    case WS_PARAM_REAL:
        ws_problem_add(problem, "a number from %.12g to %.12g", param->min, param->max);
        break;
    case WS_PARAM_BOOL:
        ws_problem_add(problem, "true or false");
        break;
    case WS_PARAM_CHOICE:
    case WS_PARAM_FLAGS:
        ws_problem_add(problem, param->type == WS_PARAM_CHOICE ? "one of " : "any of ");
        ws_problem_list(problem, param->options);
        break;
    case WS_PARAM_TEXT:
        ws_problem_add(problem, "text of 1 to %.0f bytes", param->max);
        break;
    }
}

static bool read_member(const ws_param *param, const char **text, void *member)
{
    switch (param->type) {
    case WS_PARAM_REAL:
        return read_real(param, *text, member);
    case WS_PARAM_BOOL:
        return read_bool(*text, member);
    case WS_PARAM_CHOICE:
        *(int32_t *)member = find_option(param->options, *text, strlen(*text));
        return *(int32_t *)member >= 0;
    case WS_PARAM_FLAGS:
        return read_flags(param, text, member);
    case WS_PARAM_TEXT:
        *(const char **)member = *text;
        return **text && (double)strlen(*text) <= param->max;
    default:
        return read_ints(param, *text, member);
    }
}

ws_status ws_value_parse(const ws_param *param, const char *text, void *params, ws_problem *problem)
{
    void *member = (uint8_t *)params + param->offset;
    if (param->type == WS_PARAM_SEED)
        return ws_seed_parse(param->name, text, member, problem);
    if (param->type == WS_PARAM_OPTIONAL_SEED) {
        ws_optional_seed *seed = member;
        seed->given = true;
        return ws_seed_parse(param->name, text, &seed->value, problem);
    }
    const char *fault = text;
    if (read_member(param, &fault, member))
        return WS_OK;
    ws_fail(problem, WS_ERR_PARAM, "'%s' is '%.60s%s', but must be ", param->name, text,
            strlen(text) > 60 ? "..." : "");
    ws_value_explain(param, problem);
    ws_problem_add(problem, ".");
    if (param->options) {
        char name[64] = "";
        size_t size = strcspn(fault, ",");
        memcpy(name, fault, size < sizeof name ? size : sizeof name - 1);
        ws_problem_suggest(problem, name, param->options);
    }
    return WS_ERR_PARAM;
}

void ws_values_key(ws_buffer *key, const ws_schema *schema, const void *params)
{
    for (int32_t i = 0; i < schema->count; i++) {
        const ws_param *param = &schema->params[i];
        const void *member = (const uint8_t *)params + param->offset;
        const ws_optional_seed *seed = member;
        const char *const *text = member;
        switch (param->type) {
        case WS_PARAM_OPTIONAL_SEED:
            ws_buffer_put(key, (char)seed->given);
            ws_buffer_write(key, &seed->value, sizeof seed->value);
            break;
        case WS_PARAM_SEED:
        case WS_PARAM_REAL:
            ws_buffer_write(key, member, sizeof(uint64_t));
            break;
        case WS_PARAM_BOOL:
            ws_buffer_write(key, member, sizeof(bool));
            break;
        case WS_PARAM_TEXT:
            ws_buffer_text(key, *text ? *text : "");
            ws_buffer_put(key, '\0');
            break;
        case WS_PARAM_INTS:
            ws_buffer_write(key, member, sizeof(int32_t) * (size_t)param->count);
            break;
        default:
            ws_buffer_write(key, member, param->wide ? sizeof(uint64_t) : sizeof(int32_t));
        }
    }
}
