#include "encode/csv.h"

static bool is_column(const ws_field *field)
{
    return !ws_field_is_list(field) && field->type != WS_VALUE_LINK && !field->no_column;
}

static void write_names(ws_buffer *out, const ws_record *record, const char *prefix)
{
    for (int32_t i = 0; i < record->count; i++) {
        const ws_field *field = &record->fields[i];
        if (!is_column(field))
            continue;
        if (field->record)
            write_names(out, field->record, field->flatten ? prefix : field->name);
        else
            ws_buffer_printf(out, "%s%s%s,", prefix, *prefix ? "_" : "", field->name);
    }
}

void ws_csv_columns(ws_buffer *out, const ws_record *record)
{
    write_names(out, record, "");
}

static void write_text(ws_buffer *out, const char *text)
{
    /* A spreadsheet would run text that starts like a formula; an apostrophe keeps it text. */
    bool formula = *text == '=' || *text == '+' || *text == '-' || *text == '@' || *text == '\t' ||
                   *text == '\r';
    size_t plain = strcspn(text, ",;\"\r\n\t");
    if (!formula && text[plain] == '\0') {
        ws_buffer_write(out, text, plain);
        return;
    }
    ws_buffer_text(out, formula ? "\"'" : "\"");
    for (; *text; text++) {
        if (*text == '"')
            ws_buffer_put(out, '"');
        ws_buffer_put(out, *text);
    }
    ws_buffer_put(out, '"');
}

static void write_cell(ws_buffer *out, const ws_field *field, const void *value)
{
    if (field->flags) {
        for (uint64_t mask = (uint64_t)ws_value_integer(field, value); mask; mask &= mask - 1) {
            ws_buffer_text(out, field->options[__builtin_ctzll(mask)]);
            if (mask & (mask - 1))
                ws_buffer_put(out, ' ');
        }
        return;
    }
    char scratch[WS_DECIMAL_SIZE];
    bool is_string;
    const char *text = ws_value_text(field, value, scratch, &is_string);
    if (is_string && text != scratch)
        write_text(out, text);
    else
        ws_buffer_text(out, text);
}

typedef struct row_writer {
    ws_buffer *out;
    const ws_option_list *option_lists;
} row_writer;

/* A NULL owner gives empty cells. */
static void write_cells(const row_writer *rows, const ws_record *record, const void *owner)
{
    ws_buffer *out = rows->out;
    for (int32_t i = 0; i < record->count; i++) {
        const ws_field *field = &record->fields[i];
        if (!is_column(field))
            continue;
        int32_t count;
        const void *value =
            owner && ws_field_present(field, owner) ? ws_field_values(field, owner, &count) : NULL;
        if (field->record) {
            write_cells(rows, field->record, value);
            continue;
        }
        ws_field extended;
        if (value)
            write_cell(out, ws_field_extended(field, rows->option_lists, &extended), value);
        ws_buffer_put(out, ',');
    }
}

static void end_line(ws_buffer *out)
{
    if (!out->failed)
        out->data[out->size - 1] = '\n';
}

static void write_row(void *context, const ws_record *record, const void *row)
{
    const row_writer *rows = context;
    write_cells(rows, record, row);
    end_line(rows->out);
}

void ws_csv_write(ws_buffer *out, const ws_record *record, const void *root, const char *path,
                  const ws_option_list *option_lists)
{
    ws_csv_columns(out, ws_rows_record(record, path));
    end_line(out);
    ws_rows_visit(record, root, path, write_row, &(row_writer){out, option_lists});
}
