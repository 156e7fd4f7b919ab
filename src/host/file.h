/* Whole files and folder listings. Failures name the path and the cause. */
#ifndef WS_HOST_FILE_H
#define WS_HOST_FILE_H

#include "api/problem.h"

/* Appends a file of at most limit bytes, and terminates the buffer. "-" is standard input. */
ws_status ws_file_read(const char *path, size_t limit, ws_buffer *out, ws_problem *problem);

/* Writes beside path and renames, so that a reader never sees half a file. */
ws_status ws_file_write(const char *path, const void *bytes, size_t size, ws_problem *problem);

typedef struct ws_folder_entry {
    const char *path;
    const char *name; /* Without the extension. */
} ws_folder_entry;

/* The files whose names end in extension, in any case, sorted. Hidden files are passed over. */
ws_status ws_folder_list(ws_arena *arena, const char *folder, const char *extension,
                         ws_folder_entry **entries, int32_t *count, ws_problem *problem);

#endif
