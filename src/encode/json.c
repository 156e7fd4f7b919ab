#include "encode/json.h"

#include "core/decimal_inline.h"

/* Room for a key, any number or short string, and the punctuation around them. */
enum {
    SHORT_STRING = 48,
    VALUE_ROOM = SHORT_STRING + 8,
    MEMBER_ROOM = WS_KEY_SIZE + VALUE_ROOM
};

enum {
    SHORT_KEY = 16,      /* Most keys fit in one vector. */
    FEWEST_FLAT_ROWS = 4 /* That repay looking through their record first. */
};

static inline bool needs_no_escape(uint8_t byte)
{
    return byte >= ' ' && byte != '"' && byte != '\\';
}

inline void ws_json_close(ws_buffer *out, char bracket)
{
    if (!out->failed && out->data[out->size - 1] == ',')
        out->size--;
    ws_buffer_put(out, bracket);
}

/* Returns the end, or NULL for a string that is long or needs escapes. */
static inline char *write_short_string(char *at, const char *text)
{
    *at++ = '"';
    int i = 0;
    for (; i < SHORT_STRING && needs_no_escape((uint8_t)text[i]); i++)
        at[i] = text[i];
    at[i] = '"';
    return text[i] ? NULL : at + i + 1;
}

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

static inline uint64_t first_byte_lowest(uint64_t word)
{
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

/* Copies eight bytes, and counts those before the first that is a terminator or needs an escape. */
static inline size_t copy_plain_bytes(char *to, const char *from)
{
    uint64_t word;
    memcpy(&word, from, sizeof word);
    memcpy(to, &word, sizeof word);
    word = first_byte_lowest(word);
    /* Flipping bit 1 puts the quote just above the control characters. */
    uint64_t low = (word ^ EACH_BYTE(2)) - EACH_BYTE(' ' + 1);
    uint64_t slash = (word ^ EACH_BYTE('\\')) - EACH_BYTE(1);
    uint64_t stops = (low | slash) & ~word & EACH_BYTE(0x80);
    return (size_t)(__builtin_ctzll(stops >> 7 | UINT64_C(1) << 63) + 1) >> 3;
}

/* Copies as much of size bytes as needs no escape, and counts it. */
static size_t copy_plain_run(char *to, const char *from, size_t size)
{
    size_t done = 0;
    while (done + 8 <= size && copy_plain_bytes(to + done, from + done) == 8)
        done += 8;
    /* The last eight overlap those before them, which saves a loop over the odd bytes. */
    if (size >= 8 && done + 8 > size && copy_plain_bytes(to + size - 8, from + size - 8) == 8)
        return size;
    for (; done < size && needs_no_escape((uint8_t)from[done]); done++)
        to[done] = from[done];
    return done;
}

void ws_json_string(ws_buffer *out, const char *text)
{
    ws_buffer_put(out, '"');
    const char *end = text + strlen(text);
    for (char *at; text < end && (at = ws_buffer_reserve(out, (size_t)(end - text)));) {
        size_t run = copy_plain_run(at, text, (size_t)(end - text));
        out->size += run;
        text += run;
        if (*text == '"' || *text == '\\')
            ws_buffer_printf(out, "\\%c", *text++);
        else if (*text)
            ws_buffer_printf(out, "\\u%04x", (uint8_t)*text++);
    }
    ws_buffer_put(out, '"');
}

/* As write_short_string for an array of known size, with no branch on a short text's length. */
WS_INLINE char *write_chars(char *at, const char *text, size_t room)
{
    if (room < 8)
        return write_short_string(at, text);
    size_t size = copy_plain_bytes(at + 1, text);
    if (room >= 16)
        size += copy_plain_bytes(at + 9, text + 8) & -(size >> 3);
    if (text[size] != '\0')
        return write_short_string(at, text);
    at[0] = at[size + 1] = '"';
    return at + size + 2;
}

static inline char *write_colour(char *at, uint32_t rgb)
{
    uint64_t bytes = rgb >> 16 & 255;
    bytes |= (uint64_t)(rgb & 0xFF00) << 8 | (uint64_t)(rgb & 255) << 32;
    uint64_t nibbles = (bytes >> 4 | bytes << 8) & EACH_BYTE(15);
    uint64_t letters = (nibbles + EACH_BYTE(6)) >> 4 & EACH_BYTE(1);
    uint64_t text = first_byte_lowest(nibbles + EACH_BYTE('0') + letters * ('a' - '0' - 10));
    at[0] = '"';
    at[1] = '#';
    memcpy(at + 2, &text, sizeof text);
    at[8] = '"';
    return at + 9;
}

WS_INLINE char *write_real(char *at, const ws_field *field, double real)
{
    /* Coordinates have three decimals, and the code for a constant count is much shorter. */
    if (field->decimals == 3 && !field->digits)
        return ws_decimal_fixed_inline(at, real, 3);
    return ws_decimal_fixed(
        at, real, field->digits ? ws_decimals_for_inline(real, field->digits) : field->decimals);
}

static char *write_as_text(char *at, const ws_field *field, const void *value)
{
    if (field->flags || field->type == WS_VALUE_LINK)
        return NULL;
    char scratch[WS_DECIMAL_SIZE];
    bool is_string;
    const char *text = ws_value_text(field, value, scratch, &is_string);
    if (is_string) {
        size_t size = strlen(text);
        if (size > SHORT_STRING || copy_plain_run(at + 1, text, size) < size)
            return NULL;
        at[0] = at[size + 1] = '"';
        return at + size + 2;
    }
    while (*text)
        *at++ = *text++;
    return at;
}

/* Writes the common values straight into VALUE_ROOM bytes. Returns the end, or NULL for others. */
WS_INLINE char *write_quickly(char *at, const ws_field *field, const void *value,
                              const ws_option_list *lists)
{
    if (field->record)
        return NULL;
    if (field->type == WS_VALUE_DOUBLE)
        return write_real(at, field, *(const double *)value);
    if (field->type == WS_VALUE_CHARS)
        return write_chars(at, value, field->stride);
    if (field->type == WS_VALUE_FLOAT)
        return write_real(at, field, *(const float *)value);
    if (field->type == WS_VALUE_U32 && field->colour)
        return write_colour(at, *(const uint32_t *)value);
    if (field->type != WS_VALUE_I32 || field->flags || field->colour)
        return write_as_text(at, field, value);
    int32_t number = *(const int32_t *)value;
    return field->options
               ? write_short_string(at, ws_options_extended(lists, field->options)[number])
               : ws_decimal_signed(at, number);
}

static void write_flags(ws_buffer *out, const char *const *options, uint64_t mask)
{
    ws_buffer_put(out, '[');
    for (; mask; mask &= mask - 1) {
        ws_json_string(out, options[__builtin_ctzll(mask)]);
        ws_buffer_put(out, ',');
    }
    ws_json_close(out, ']');
}

/* One value and its comma. */
static void write_value(const ws_json *json, const ws_field *field, const void *value)
{
    ws_buffer *out = json->out;
    char *at = ws_buffer_reserve(out, VALUE_ROOM);
    if (!at)
        return;
    char *end = write_quickly(at, field, value, json->option_lists);
    if (end) {
        *end++ = ',';
        out->size += (size_t)(end - at);
        return;
    }
    char scratch[WS_DECIMAL_SIZE];
    bool is_string;
    if (field->record)
        ws_json_record(json, field->record, value);
    else if (field->flags)
        write_flags(out, ws_options_extended(json->option_lists, field->options),
                    (uint64_t)ws_value_integer(field, value));
    else
        ws_json_string(out, ws_value_text(field, value, scratch, &is_string));
    ws_buffer_put(out, ',');
}

/* Whether every member is a single value that is always written. */
static bool is_flat(const ws_record *record)
{
    bool flat = record->count > 0;
    for (const ws_field *field = record->fields; field < record->fields + record->count; field++)
        flat &= field->shape == WS_SHAPE_ONE && !field->optional && !field->when && !field->record;
    return flat;
}

/* An object of a flat record, and its comma. False, with nothing added, if a value is not common.
 */
WS_INLINE bool write_flat_object(const ws_json *json, const ws_record *record, const uint8_t *row)
{
    const ws_option_list *lists = json->option_lists;
    const ws_field *field = record->fields, *last = field + record->count;
    char *at = ws_buffer_reserve(json->out, (size_t)record->count * MEMBER_ROOM + 2);
    for (char before = '{'; at && field < last; field++, before = ',') {
        *at++ = before;
        memcpy(at, field->key, SHORT_KEY);
        if (field->key_size > SHORT_KEY)
            memcpy(at + SHORT_KEY, field->key + SHORT_KEY, WS_KEY_SIZE - SHORT_KEY);
        at = write_quickly(at + field->key_size, field, row + field->offset, lists);
    }
    if (!at)
        return false;
    *at++ = '}';
    *at++ = ',';
    json->out->size = (size_t)(at - json->out->data);
    return true;
}

/* Each object and its comma. Long lists of these are the bulk of most answers. */
static void write_objects(const ws_json *json, const ws_field *field, const uint8_t *rows,
                          int32_t count)
{
    ws_buffer *out = json->out;
    bool flat = count >= FEWEST_FLAT_ROWS && is_flat(field->record);
    for (int32_t i = 0; i < count; i++, rows += field->stride) {
        if (flat && (flat = write_flat_object(json, field->record, rows)))
            continue;
        ws_buffer_put(out, '{');
        ws_json_members(json, field->record, rows);
        ws_json_close(out, '}');
        ws_buffer_put(out, ',');
    }
}

static bool is_plain_integer(const ws_field *field)
{
    return field->type == WS_VALUE_I32 && !field->record && !field->options && !field->flags &&
           !field->colour;
}

/* A tuple of two doubles, as the corners of a polygon are. */
static bool is_point(const ws_record *record)
{
    bool point = record && record->tuple && record->count == 2;
    for (int32_t i = 0; point && i < 2; i++)
        point =
            record->fields[i].type == WS_VALUE_DOUBLE && record->fields[i].shape == WS_SHAPE_ONE;
    return point;
}

/* Each point and its comma. */
static void write_points(ws_buffer *out, const ws_field *field, const uint8_t *rows, int32_t count)
{
    const ws_field *x = field->record->fields, *y = x + 1;
    for (int32_t i = 0; i < count; i++, rows += field->stride) {
        char *at = ws_buffer_reserve(out, 2 * (size_t)VALUE_ROOM);
        if (!at)
            return;
        *at++ = '[';
        at = write_real(at, x, *(const double *)(rows + x->offset));
        *at++ = ',';
        at = write_real(at, y, *(const double *)(rows + y->offset));
        *at++ = ']';
        *at++ = ',';
        out->size = (size_t)(at - out->data);
    }
}

static void write_integers(ws_buffer *out, const ws_field *field, const uint8_t *rows,
                           int32_t count)
{
    for (int32_t i = 0; i < count; i++, rows += field->stride) {
        char *at = ws_buffer_reserve(out, VALUE_ROOM);
        if (!at)
            return;
        at = ws_decimal_signed(at, *(const int32_t *)rows);
        *at++ = ',';
        out->size = (size_t)(at - out->data);
    }
}

static void write_values(const ws_json *json, const ws_field *field, const void *owner)
{
    int32_t count;
    const uint8_t *values = ws_field_values(field, owner, &count);
    if (!ws_field_is_list(field)) {
        if (is_point(field->record))
            write_points(json->out, field, values, 1);
        else
            write_value(json, field, values);
        return;
    }
    ws_buffer_put(json->out, '[');
    if (field->record && !field->record->tuple)
        write_objects(json, field, values, count);
    else if (is_point(field->record))
        write_points(json->out, field, values, count);
    else if (is_plain_integer(field))
        write_integers(json->out, field, values, count);
    else
        for (int32_t i = 0; i < count; i++)
            write_value(json, field, values + (size_t)i * field->stride);
    ws_json_close(json->out, ']');
    ws_buffer_put(json->out, ',');
}

static void write_link(const ws_json *json, const ws_field *field, const void *owner)
{
    ws_buffer *out = json->out;
    size_t before = out->size;
    ws_buffer_write(out, field->key, field->key_size);
    ws_buffer_put(out, '"');
    size_t start = out->size;
    json->write_link(json->link_context, field, owner, json->root, out);
    if (out->size > start)
        ws_buffer_text(out, "\",");
    else if (!out->failed)
        out->size = before;
}

static void write_member(const ws_json *json, const ws_field *field, const void *owner)
{
    int32_t count;
    if (field->type == WS_VALUE_LINK) {
        write_link(json, field, owner);
    } else if (field->flatten) {
        ws_json_members(json, field->record, ws_field_values(field, owner, &count));
    } else {
        ws_buffer_write(json->out, field->key, field->key_size);
        write_values(json, field, owner);
    }
}

/* Writes the run of plain members that starts at field, and returns the first that is not one. */
static inline const ws_field *write_plain_members(const ws_json *json, const ws_field *field,
                                                  const ws_field *last, const uint8_t *owner)
{
    ws_buffer *out = json->out;
    char *at = ws_buffer_reserve(out, (size_t)(last - field) * MEMBER_ROOM);
    if (!at)
        return last;
    for (; field < last && field->shape == WS_SHAPE_ONE; field++) {
        if ((field->optional || field->when) && !ws_field_present(field, owner))
            continue;
        memcpy(at, field->key, WS_KEY_SIZE);
        char *end =
            write_quickly(at + field->key_size, field, owner + field->offset, json->option_lists);
        if (!end)
            break;
        *end = ',';
        at = end + 1;
    }
    out->size = (size_t)(at - out->data);
    return field;
}

void ws_json_members(const ws_json *json, const ws_record *record, const void *owner)
{
    const ws_field *field = record->fields, *last = field + record->count;
    for (; (field = write_plain_members(json, field, last, owner)) < last; field++)
        if (ws_field_present(field, owner))
            write_member(json, field, owner);
}

void ws_json_record(const ws_json *json, const ws_record *record, const void *owner)
{
    ws_buffer_put(json->out, record->tuple ? '[' : '{');
    if (record->tuple)
        for (int32_t i = 0; i < record->count; i++)
            write_values(json, &record->fields[i], owner);
    else
        ws_json_members(json, record, owner);
    ws_json_close(json->out, record->tuple ? ']' : '}');
}
