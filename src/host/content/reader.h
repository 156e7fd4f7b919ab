/* The state of reading content files, and the list of their mistakes. */
#ifndef WS_HOST_CONTENT_READER_H
#define WS_HOST_CONTENT_READER_H

#include <jansson.h>

#include <worldseed/content.h>

#include "api/problem.h"

typedef struct ws_content_file {
    const char *path;
    json_t *root;
    bool is_pack; /* It may replace what earlier files gave. */
} ws_content_file;

typedef struct ws_content_reader {
    ws_arena *arena;   /* For the content. */
    ws_arena *scratch; /* For all else. */
    const ws_content_file *files;
    int32_t file_count;
    ws_buffer *mistakes; /* One to a line. */
    ws_buffer rules; /* Of ws_rule_source: the prose of the tables, then the grammar sections. */
    const ws_option_list *option_lists; /* As ws_content's, once they have been read. */
    int32_t mistake_count;
    bool out_of_memory;
} ws_content_reader;

/* Where something is written: section.key[index], or section.key.member. */
typedef struct ws_content_place {
    const ws_content_file *file;
    const char *section, *key, *member; /* Each may be NULL. */
    int32_t number;                     /* In a list, from 1; 0 for none. */
    int32_t choice;                     /* Among an episode's, from 1; 0 for none. */
    const char *planet;                 /* Its key among a pin's planets; may be NULL. */
} ws_content_place;

/* A rule as a file gives it. */
typedef struct ws_rule_source {
    const char *name; /* With a + first, it adds to the rule. */
    ws_content_place place;
    const json_t *options;
    bool lines; /* The list is the lines of one option. */
} ws_rule_source;

/* Reports a mistake, and returns false. */
__attribute__((format(printf, 3, 4))) bool
ws_content_mistake(ws_content_reader *reader, ws_content_place place, const char *format, ...);

/* The place of a name in a list that ends with NULL, or -1. */
int32_t ws_name_index(const char *const *names, const char *name);

/* Reports that typed is none of names, which end with NULL, and returns false. */
bool ws_content_unknown(ws_content_reader *reader, ws_content_place place, const char *what,
                        const char *typed, const char *const *names);

/* A file's section if it has that type, which is an object or an array; else NULL. */
json_t *ws_content_section(ws_content_reader *reader, const ws_content_file *file, const char *name,
                           json_type type);

/* Whether the file lists this section under "replace", which drops what earlier files put in it. */
bool ws_content_replaces(const ws_content_file *file, const char *section);

/* The index of the first file whose part of the section counts. */
int32_t ws_content_first_file(const ws_content_reader *reader, const char *section);

/* Whether a key is lower-case letters, digits, underscores and dots, with a letter first. */
bool ws_content_check_key(ws_content_reader *reader, ws_content_place place, const char *key);

/* A value's text if it is a string with no control characters but line feeds; else NULL. */
const char *ws_content_string(ws_content_reader *reader, ws_content_place place,
                              const json_t *value);

/* A copy of the buffer's bytes that lasts as long as the content. */
void *ws_content_keep(ws_content_reader *reader, const ws_buffer *buffer);

/* Notes a failed allocation, and returns the pointer. */
static inline void *ws_content_need(ws_content_reader *reader, void *allocation)
{
    reader->out_of_memory |= !allocation;
    return allocation;
}

#endif
