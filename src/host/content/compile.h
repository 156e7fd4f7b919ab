/* Turns content files into a ws_content, for the build and for packs alike. */
#ifndef WS_HOST_CONTENT_COMPILE_H
#define WS_HOST_CONTENT_COMPILE_H

#include "host/content/reader.h"

/* A last step that needs the generators, which the build's own run does not have yet. */
typedef void ws_content_finisher(ws_content_reader *reader, ws_content *content);

/*
 * Merges the files in order. finish may be NULL. WS_ERR_PARAM means that mistakes has gained a line
 * for each.
 */
ws_status ws_content_compile(ws_arena *arena, const ws_content_file *files, int32_t file_count,
                             ws_content_finisher *finish, ws_content *out, ws_buffer *mistakes);

/* The built-in files, which a pack is merged with. Ends with a NULL path. */
typedef struct ws_content_source {
    const char *path, *json;
    bool is_plain; /* The last: the `plain` pack, which another pack may take as its base. */
} ws_content_source;

extern const ws_content_source ws_builtin_sources[];

#endif
