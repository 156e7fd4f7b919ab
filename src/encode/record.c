#include "encode/record.h"

#include <string.h>

static const ws_field vec3_fields[] = {
    {WS_FIELD(ws_vec3, x), .decimals = 3, .description = "x"},
    {WS_FIELD(ws_vec3, y), .decimals = 3, .description = "y"},
    {WS_FIELD(ws_vec3, z), .decimals = 3, .description = "z"},
};
const ws_record ws_vec2_record = {"Vector2", .fields = vec3_fields, .count = 2, .tuple = true};
const ws_record ws_vec3_record = {"Vector3", WS_FIELDS(vec3_fields), .tuple = true};

bool ws_field_present(const ws_field *field, const void *owner)
{
    if (field->when && !field->when(owner))
        return false;
    if (!field->optional)
        return true;
    int32_t count;
    const void *value = ws_field_values(field, owner, &count);
    if (field->shape != WS_SHAPE_ONE || field->record)
        return value != NULL;
    if (field->type == WS_VALUE_TEXT)
        return *(const char *const *)value != NULL;
    return field->type != WS_VALUE_CHARS || *(const char *)value != '\0';
}

static int64_t integer_of(ws_value_type type, const void *value)
{
    switch (type) {
    case WS_VALUE_BOOL:
        return *(const bool *)value;
    case WS_VALUE_U8:
        return *(const uint8_t *)value;
    case WS_VALUE_U16:
        return *(const uint16_t *)value;
    case WS_VALUE_I32:
        return *(const int32_t *)value;
    case WS_VALUE_U32:
        return *(const uint32_t *)value;
    default:
        return *(const int64_t *)value;
    }
}

int64_t ws_value_integer(const ws_field *field, const void *value)
{
    return integer_of(field->type, value);
}

double ws_value_exact(ws_value_type type, const void *value)
{
    if (type == WS_VALUE_FLOAT)
        return *(const float *)value;
    return type == WS_VALUE_DOUBLE ? *(const double *)value : (double)integer_of(type, value);
}

static double real_of(const ws_field *field, const void *value, int32_t *decimals)
{
    double real = ws_value_exact(field->type, value);
    *decimals = field->digits ? ws_decimals_for(real, field->digits) : field->decimals;
    return real;
}

double ws_value_number(const ws_field *field, const void *value)
{
    if (field->type != WS_VALUE_FLOAT && field->type != WS_VALUE_DOUBLE)
        return (double)ws_value_integer(field, value);
    int32_t decimals;
    double real = real_of(field, value, &decimals);
    return ws_decimal_round(real, decimals);
}

static const char *integer_text(const ws_field *field, int64_t integer, char *scratch,
                                bool *is_string)
{
    if (field->options)
        return field->options[integer];
    if (field->colour) {
        scratch[0] = '#';
        for (int i = 0; i < 6; i++)
            scratch[6 - i] = "0123456789abcdef"[integer >> (4 * i) & 15];
        scratch[7] = '\0';
        return scratch;
    }
    *is_string = false;
    *ws_decimal_signed(scratch, integer) = '\0';
    return scratch;
}

const char *ws_value_text(const ws_field *field, const void *value, char *scratch, bool *is_string)
{
    *is_string = true;
    switch (field->type) {
    case WS_VALUE_TEXT:
        return *(const char *const *)value ? *(const char *const *)value : "";
    case WS_VALUE_CHARS:
        return value;
    case WS_VALUE_SEED:
        *ws_decimal_unsigned(scratch, *(const uint64_t *)value) = '\0';
        return scratch;
    case WS_VALUE_BOOL:
        *is_string = false;
        return *(const bool *)value ? "true" : "false";
    case WS_VALUE_FLOAT:
    case WS_VALUE_DOUBLE: {
        int32_t decimals;
        double real = real_of(field, value, &decimals);
        *is_string = false;
        *ws_decimal_fixed(scratch, real, decimals) = '\0';
        return scratch;
    }
    default:
        return integer_text(field, ws_value_integer(field, value), scratch, is_string);
    }
}

/* Looks inside flattened records too, and adds their offsets to *offset. */
static const ws_field *find_field(const ws_record *record, const char *name, size_t size,
                                  size_t *offset)
{
    for (int32_t i = 0; i < record->count; i++) {
        const ws_field *field = &record->fields[i];
        if (field->flatten && field->shape == WS_SHAPE_ONE) {
            const ws_field *inner = find_field(field->record, name, size, offset);
            if (inner) {
                *offset += field->offset;
                return inner;
            }
        } else if (strncmp(field->name, name, size) == 0 && field->name[size] == '\0') {
            return field;
        }
    }
    return NULL;
}

static void visit_path(const ws_record *record, const void *owner, const char *path,
                       ws_row_visitor *visit, void *context)
{
    size_t size = strcspn(path, ".,"), offset = 0;
    if (size == 0) {
        visit(context, record, owner);
        return;
    }
    const ws_field *field = find_field(record, path, size, &offset);
    owner = (const uint8_t *)owner + offset;
    if (!field || !ws_field_present(field, owner))
        return;
    int32_t count;
    const uint8_t *rows = ws_field_values(field, owner, &count);
    for (int32_t i = 0; i < count; i++)
        visit_path(field->record, rows + (size_t)i * field->stride,
                   path + size + (path[size] == '.'), visit, context);
}

void ws_rows_visit(const ws_record *record, const void *root, const char *paths,
                   ws_row_visitor *visit, void *context)
{
    do {
        visit_path(record, root, paths, visit, context);
        paths += strcspn(paths, ",");
    } while (*paths++ == ',');
}

const ws_record *ws_rows_record(const ws_record *record, const char *paths)
{
    for (size_t size; record && (size = strcspn(paths, ".,")) > 0;) {
        size_t offset = 0;
        const ws_field *field = find_field(record, paths, size, &offset);
        record = field ? field->record : NULL;
        paths += size + (paths[size] == '.');
    }
    return record;
}
