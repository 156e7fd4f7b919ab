/* Sections that are tables: an object of rows, each read into a struct by its schema. */
#ifndef WS_HOST_CONTENT_TABLE_H
#define WS_HOST_CONTENT_TABLE_H

#include "host/content/reader.h"

typedef struct ws_content_table {
    const char *section; /* Also the name of its member of ws_content. */
    const char *noun;    /* Its count is NOUN_count. */
    const char *type;
    const ws_schema *schema;
    size_t row_size; /* A row's first member is its key, a const char *. */
    size_t rows_offset, count_offset;
    int32_t least, most;
    bool has_choices; /* Its rows are episodes. */
} ws_content_table;

/* Text with no limit is prose: it becomes a rule, and the member holds that rule's name. */
static inline bool ws_param_is_prose(const ws_param *param)
{
    return param->type == WS_PARAM_TEXT && param->max == 0;
}

/* A seed is kept as text, but may be written as a number. */
static inline bool ws_param_is_seed_text(const ws_param *param)
{
    return strcmp(param->name, "galaxy") == 0 || strcmp(param->name, "seed") == 0;
}

/* Reads an object's members into a row. Only a new row must have all that are required. */
void ws_content_read_row(ws_content_reader *reader, ws_content_place place, const ws_schema *schema,
                         json_t *members, bool is_new, uint8_t *row);

/* Ends with a NULL section. */
extern const ws_content_table ws_content_tables[];

/* Merges a section of every file. A later row changes the members it gives; null removes it. */
void ws_content_read_table(ws_content_reader *reader, const ws_content_table *table,
                           ws_content *content);

/* The last file that has this row, or with a NULL key this section. */
ws_content_place ws_content_row_place(const ws_content_reader *reader, const char *section,
                                      const char *key);

#endif
