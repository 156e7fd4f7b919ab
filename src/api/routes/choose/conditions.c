#include "api/routes/choose/conditions.h"

#include "api/value.h"
#include "core/ascii.h"

static const double LARGEST_NUMBER = 1e30;
/* To fetch a value, and to compare a number or one character. */
static const double READING_MS = 2e-5, COMPARISON_MS = 3e-6;

/* Each comes before those that it begins with. */
static const struct comparison {
    const char *sign;
    uint32_t accepts;
    bool negated;
} OPERATORS[] = {
    {"==", WS_EQUAL},
    {"!=", WS_EQUAL, true},
    {"!~", WS_CONTAINS, true},
    {"<=", WS_LESS | WS_EQUAL},
    {">=", WS_GREATER | WS_EQUAL},
    {"=", WS_EQUAL},
    {"~", WS_CONTAINS},
    {"<", WS_LESS},
    {">", WS_GREATER},
};

/* Reads a value as a parameter of the field's type is read, with the same errors. */
static ws_status read_wanted(const ws_condition *condition, const char *text, ws_reading *out,
                             ws_problem *problem)
{
    const ws_field *field = ws_probe_field(&condition->probe);
    ws_param param = {condition->probe.path, WS_PARAM_REAL, .min = -LARGEST_NUMBER,
                      .max = LARGEST_NUMBER};
    *out = (ws_reading){0};
    if (ws_probe_is_numeric(&condition->probe))
        return ws_value_parse(&param, text, &out->number, problem);
    out->text = text;
    param.type = WS_PARAM_CHOICE;
    param.options = field->type == WS_VALUE_BOOL ? ws_truth_names
                    : field->by_seed
                        ? field->by_seed
                        : ws_options_extended(condition->probe.option_lists, field->options);
    int32_t option;
    if (param.options && condition->accepts != WS_CONTAINS)
        return ws_value_parse(&param, text, &option, problem);
    return *text ? WS_OK : ws_fail(problem, WS_ERR_PARAM, "A value is missing.");
}

static ws_status read_alternatives(ws_arena *arena, const char *text, ws_condition *condition,
                                   ws_problem *problem)
{
    do {
        if (condition->wanted_count == WS_MAX_ALTERNATIVES)
            return ws_fail(problem, WS_ERR_PARAM, "There are more than %d values.",
                           WS_MAX_ALTERNATIVES);
        size_t size = strcspn(text, "|");
        const char *value = ws_ascii_trimmed(arena, text, size);
        ws_reading *wanted = &condition->wanted[condition->wanted_count++];
        ws_status status = value ? read_wanted(condition, value, wanted, problem) : WS_ERR_MEMORY;
        if (status != WS_OK)
            return status;
        text += size;
    } while (*text++ == '|');
    return WS_OK;
}

/* Sets the operator that text begins with, and moves past it. */
static ws_status read_operator(const char **text, ws_condition *condition, ws_problem *problem)
{
    for (const struct comparison *op = OPERATORS; op < OPERATORS + WS_COUNT(OPERATORS); op++) {
        if (strncmp(*text, op->sign, strlen(op->sign)) == 0) {
            condition->accepts = op->accepts;
            condition->negated = op->negated;
            *text += strlen(op->sign);
            *text += strspn(*text, " ");
            return WS_OK;
        }
    }
    return ws_fail(problem, WS_ERR_PARAM,
                   "A condition is a field, one of = != < <= > >= ~ !~, and a value. Commas part "
                   "conditions, and | parts a choice of values.");
}

static ws_status check_operator(const ws_condition *condition, ws_problem *problem)
{
    bool numeric = ws_probe_is_numeric(&condition->probe);
    if (numeric && condition->accepts == WS_CONTAINS)
        return ws_fail(problem, WS_ERR_PARAM, "~ is for text, and this field is a number.");
    if (!numeric && (condition->accepts & (WS_LESS | WS_GREATER)))
        return ws_fail(problem, WS_ERR_PARAM, "This field is not a number: use = != ~ or !~.");
    return WS_OK;
}

static ws_status read_condition(ws_arena *arena, const ws_record *record,
                                const ws_option_list *option_lists, const char *text,
                                ws_condition *out, ws_problem *problem)
{
    *out = (ws_condition){0};
    const char *rest = text + strcspn(text, "=!<>~");
    const char *path = ws_ascii_trimmed(arena, text, (size_t)(rest - text));
    ws_status status = path ? read_operator(&rest, out, problem) : WS_ERR_MEMORY;
    if (status == WS_OK)
        status = ws_probe_parse(record, path, &out->probe, problem);
    if (status != WS_OK)
        return status;
    out->probe.option_lists = option_lists;
    bool is_number = ws_ascii_digit(*rest) || ws_probe_is_numeric(&out->probe);
    if (ws_probe_is_list(&out->probe) && is_number && out->accepts != WS_CONTAINS)
        out->probe.counts = true;
    status = check_operator(out, problem);
    return status == WS_OK ? read_alternatives(arena, rest, out, problem) : status;
}

ws_status ws_conditions_parse(ws_arena *arena, const ws_record *record,
                              const ws_option_list *option_lists, const char *text,
                              ws_conditions *out, ws_problem *problem)
{
    *out = (ws_conditions){WS_NEW(arena, ws_condition, WS_MAX_CONDITIONS), 0};
    while (*(text += strspn(text, ",; "))) {
        if (out->count == WS_MAX_CONDITIONS)
            return ws_fail(problem, WS_ERR_PARAM, "'where' has more than %d conditions.",
                           WS_MAX_CONDITIONS);
        size_t size = strcspn(text, ",;");
        const char *one = ws_arena_text(arena, text, size);
        if (!one || !out->items)
            return WS_ERR_MEMORY;
        ws_problem cause;
        ws_status status =
            read_condition(arena, record, option_lists, one, &out->items[out->count++], &cause);
        if (status == WS_ERR_PARAM)
            ws_fail(problem, status, "In 'where', at '%.60s': %s", one, cause.detail);
        if (status != WS_OK)
            return status;
        text += size;
    }
    return out->count > 0 ? WS_OK : ws_fail(problem, WS_ERR_PARAM, "'where' has no condition.");
}

static bool contains(const char *text, const char *part)
{
    for (size_t size = strlen(part); *text; text++)
        if (ws_ascii_same(text, size, part))
            return true;
    return false;
}

static bool accepts(const ws_condition *condition, const ws_reading *value,
                    const ws_reading *wanted)
{
    if (!value->text)
        return condition->accepts & (value->number < wanted->number   ? WS_LESS
                                     : value->number > wanted->number ? WS_GREATER
                                                                      : WS_EQUAL);
    if (condition->accepts == WS_CONTAINS)
        return contains(value->text, wanted->text);
    return ws_ascii_same(value->text, strlen(value->text), wanted->text);
}

typedef struct test {
    const ws_condition *condition;
    double cpu_ms;
} test;

static bool accepts_any(void *context, const ws_reading *value)
{
    test *t = context;
    const ws_condition *condition = t->condition;
    double length = value->text ? (double)strlen(value->text) : 0;
    t->cpu_ms += READING_MS + condition->wanted_count * (1 + length) * COMPARISON_MS;
    for (int32_t i = 0; i < condition->wanted_count; i++)
        if (accepts(condition, value, &condition->wanted[i]))
            return true;
    return t->cpu_ms > WS_MAX_TESTING_MS;
}

ws_verdict ws_conditions_test(const ws_conditions *conditions, const void *root)
{
    test t = {0};
    bool holds = true;
    for (int32_t i = 0; i < conditions->count && holds; i++) {
        t.condition = &conditions->items[i];
        holds = ws_probe_any(&t.condition->probe, root, accepts_any, &t) != t.condition->negated;
    }
    return (ws_verdict){holds, t.cpu_ms};
}
