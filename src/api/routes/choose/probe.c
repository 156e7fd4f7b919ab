#include "api/routes/choose/probe.h"

#include "core/ascii.h"

enum {
    MAX_NAMES = 96,
    MAX_INDEX_DIGITS = 7,
    MAX_WRITTEN = 8
};

static bool is_data(const ws_field *field)
{
    return field->type != WS_VALUE_LINK && strcmp(field->name, "links") != 0;
}

/* Adds the named field, after any flattened ones that it lies within. */
static bool descend(const ws_record *record, const char *name, size_t size, ws_probe *probe)
{
    if (probe->step_count == WS_MAX_PROBE_STEPS)
        return false;
    ws_probe_step *step = &probe->steps[probe->step_count++];
    for (const ws_field *field = record->fields; field < record->fields + record->count; field++) {
        *step = (ws_probe_step){field, WS_WHOLE_LIST};
        if (field->flatten ? descend(field->record, name, size, probe)
                           : is_data(field) && ws_ascii_same(name, size, field->name))
            return true;
    }
    probe->step_count--;
    return false;
}

static int32_t gather_names(const ws_record *record, const char **names, int32_t count)
{
    for (const ws_field *field = record->fields; field < record->fields + record->count; field++) {
        if (field->flatten)
            count = gather_names(field->record, names, count);
        else if (is_data(field) && count < MAX_NAMES)
            names[count++] = field->name;
    }
    names[count] = NULL;
    return count;
}

/* Ends an error by listing a record's fields, after the nearest to what was typed. */
static ws_status offer_fields(const ws_record *record, const char *typed, ws_problem *problem)
{
    const char *names[MAX_NAMES + 1];
    gather_names(record, names, 0);
    if (typed)
        ws_problem_suggest(problem, typed, names);
    ws_problem_add(problem, " The fields there are ");
    ws_problem_list(problem, names);
    ws_problem_add(problem, ".");
    return WS_ERR_PARAM;
}

static bool read_index(const char *text, size_t size, ws_probe_step *step)
{
    if (!ws_field_is_list(step->field) || step->item != WS_WHOLE_LIST)
        return false;
    if (size == 1 && *text == '*') {
        step->item = WS_EVERY_ITEM;
        return true;
    }
    if (size == 0 || size > MAX_INDEX_DIGITS || strspn(text, "0123456789") != size)
        return false;
    step->item = 0;
    for (size_t i = 0; i < size; i++)
        step->item = step->item * 10 + (text[i] - '0');
    return true;
}

ws_status ws_probe_parse(const ws_record *record, const char *path, ws_probe *out,
                         ws_problem *problem)
{
    *out = (ws_probe){.path = path};
    const char *at = path;
    do {
        size_t size = strcspn(at, ".");
        bool indexed = at > path && read_index(at, size, &out->steps[out->step_count - 1]);
        if (!indexed && !(record && descend(record, at, size, out))) {
            ws_fail(problem, WS_ERR_PARAM, "There is no field '%.60s'.", path);
            return record ? offer_fields(record, at, problem) : WS_ERR_PARAM;
        }
        record = ws_probe_field(out)->record;
        at += size;
    } while (*at++ == '.');
    out->counts = record != NULL;
    if (!record || ws_probe_is_list(out))
        return WS_OK;
    ws_fail(problem, WS_ERR_PARAM, "'%.60s' is an object: name a field of it, after a dot.", path);
    return offer_fields(record, NULL, problem);
}

bool ws_probe_is_list(const ws_probe *probe)
{
    const ws_probe_step *last = &probe->steps[probe->step_count - 1];
    return last->field->flags || (ws_field_is_list(last->field) && last->item == WS_WHOLE_LIST);
}

static bool holds_numbers(const ws_field *field)
{
    return !field->options && !field->colour && field->type != WS_VALUE_BOOL &&
           field->type != WS_VALUE_SEED && field->type != WS_VALUE_TEXT &&
           field->type != WS_VALUE_CHARS;
}

bool ws_probe_is_numeric(const ws_probe *probe)
{
    return probe->counts || holds_numbers(ws_probe_field(probe));
}

typedef struct walk {
    const ws_probe *probe;
    ws_reading_visitor *visit;
    void *context;
} walk;

static bool visit_flags(const walk *w, const ws_field *field, uint64_t mask)
{
    int32_t count = 0;
    for (int32_t i = 0; i < 64 && field->options[i]; i++) {
        if (!(mask >> i & 1))
            continue;
        if (!w->probe->counts && w->visit(w->context, &(ws_reading){field->options[i]}))
            return true;
        count++;
    }
    return w->probe->counts && w->visit(w->context, &(ws_reading){.number = count});
}

static bool visit_value(const walk *w, const ws_field *field, const void *value)
{
    ws_field extended;
    field = ws_field_extended(field, w->probe->option_lists, &extended);
    if (field->flags)
        return visit_flags(w, field, (uint64_t)ws_value_integer(field, value));
    char scratch[WS_DECIMAL_SIZE];
    bool quoted;
    ws_reading reading = {0};
    if (holds_numbers(field)) {
        reading.number = ws_value_number(field, value);
        reading.decimals =
            field->digits ? ws_decimals_for(reading.number, field->digits) : field->decimals;
    } else {
        reading.text = ws_value_text(field, value, scratch, &quoted);
    }
    return w->visit(w->context, &reading);
}

static bool visit_step(const walk *w, int32_t depth, const void *owner)
{
    const ws_probe_step *step = &w->probe->steps[depth];
    const ws_field *field = step->field;
    bool last = depth == w->probe->step_count - 1;
    int32_t count = 0;
    const uint8_t *values =
        ws_field_present(field, owner) ? ws_field_values(field, owner, &count) : NULL;
    if (last && w->probe->counts && !field->flags)
        return w->visit(w->context, &(ws_reading){.number = count});
    bool every = step->item < 0;
    for (int32_t i = every ? 0 : step->item; i < count && (every || i == step->item); i++) {
        const void *value = values + (size_t)i * field->stride;
        if (last ? visit_value(w, field, value) : visit_step(w, depth + 1, value))
            return true;
    }
    return false;
}

bool ws_probe_any(const ws_probe *probe, const void *root, ws_reading_visitor *visit, void *context)
{
    return visit_step(&(walk){probe, visit, context}, 0, root);
}

typedef struct listing {
    ws_buffer *out;
    int32_t count;
} listing;

static bool write_reading(void *context, const ws_reading *reading)
{
    listing *list = context;
    char number[WS_DECIMAL_SIZE + 1];
    *ws_decimal_fixed(number, reading->number, reading->decimals) = '\0';
    ws_buffer_text(list->out, list->count > 0 ? ", " : "");
    bool full = ++list->count > MAX_WRITTEN;
    ws_buffer_text(list->out, full ? "..." : reading->text ? reading->text : number);
    return full;
}

void ws_probe_write(const ws_probe *probe, const void *root, ws_buffer *out)
{
    ws_probe_any(probe, root, write_reading, &(listing){out});
}
