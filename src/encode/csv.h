/* Records as CSV with a header line. Nested records become columns; lists and links do not. */
#ifndef WS_ENCODE_CSV_H
#define WS_ENCODE_CSV_H

#include "core/buffer.h"
#include "encode/record.h"

/* Writes the rows that path names under root. option_lists may be NULL. */
void ws_csv_write(ws_buffer *out, const ws_record *record, const void *root, const char *path,
                  const ws_option_list *option_lists);

/* The header's column names, each followed by a comma. */
void ws_csv_columns(ws_buffer *out, const ws_record *record);

#endif
