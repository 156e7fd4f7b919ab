/* The `blocked` section: whole words that no invented name may be. */
#ifndef WS_HOST_CONTENT_BLOCKED_H
#define WS_HOST_CONTENT_BLOCKED_H

#include "core/grammar/tables.h"
#include "host/content/reader.h"

enum {
    WS_MAX_BLOCKED_LETTERS = 24,
    WS_MAX_BLOCKED_WORDS = 10000 /* In one file. */
};

/*
 * Gives the grammar and each style of name a respelling for every blocked word. If grammar is NULL,
 * after a mistake, the section is only checked.
 */
void ws_content_read_blocked(ws_content_reader *reader, ws_grammar *grammar, ws_name_tables *names);

#endif
