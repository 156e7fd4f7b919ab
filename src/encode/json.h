/* Records as JSON, streamed from their field tables. */
#ifndef WS_ENCODE_JSON_H
#define WS_ENCODE_JSON_H

#include "encode/link.h"
#include "encode/record.h"

typedef struct ws_json {
    ws_buffer *out;
    const void *root;
    ws_link_writer *write_link; /* Needed only for records that have links. */
    void *link_context;
    const ws_option_list *option_lists; /* Of the answer's pack; may be NULL. */
} ws_json;

/* One struct as a compact JSON value. */
void ws_json_record(const ws_json *json, const ws_record *record, const void *owner);

/* A struct's fields as "name":value pairs, each followed by a comma. */
void ws_json_members(const ws_json *json, const ws_record *record, const void *owner);

/* Ends an object or list whose every item was followed by a comma. */
void ws_json_close(ws_buffer *out, char bracket);

/* UTF-8 text as a quoted string. */
void ws_json_string(ws_buffer *out, const char *text);

/* Compact JSON, indented. Lists of plain values stay on one line. */
void ws_json_indent(ws_buffer *out, const char *json, size_t size);

#endif
