/* The sections that add names to built-in lists, or give other names to what is in them. */
#ifndef WS_HOST_CONTENT_VOCABULARY_H
#define WS_HOST_CONTENT_VOCABULARY_H

#include "host/content/reader.h"

typedef struct ws_vocabulary_section {
    const char *section;
    const char *const *built_in;
    int32_t most; /* Names in all; 0 for a section that renames the built-in ones and adds none. */
    const char *description;
} ws_vocabulary_section;

/* Ends with a NULL section. */
extern const ws_vocabulary_section ws_vocabulary_sections[];

enum {
    WS_MAX_LABEL_SIZE = 48 /* Of a pack's name for an economy or a government, in bytes. */
};

/* Sets the option lists of the reader and the content, and the content's names for societies. */
void ws_content_read_vocabulary(ws_content_reader *reader, ws_content *content);

#endif
