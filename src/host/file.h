/* Whole files. Failures name the path and the cause. */
#ifndef WS_HOST_FILE_H
#define WS_HOST_FILE_H

#include "host/json_text.h"

/* Appends a file of at most limit bytes, and terminates the buffer. "-" is standard input. */
ws_status ws_file_read(const char *path, size_t limit, ws_buffer *out, ws_problem *problem);

/* ws_json_bytes_read, of a file. */
ws_status ws_json_file_read(const char *path, json_t **root, ws_problem *problem);

/* Writes beside path and renames, so that a reader never sees half a file. */
ws_status ws_file_write(const char *path, const void *bytes, size_t size, ws_problem *problem);

/* The failure to do something, such as "read", for the cause in errno. */
ws_status ws_file_fail(ws_problem *problem, const char *action, const char *path);

#endif
