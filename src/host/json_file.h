/* Reading an operator's JSON file, through jansson. */
#ifndef WS_HOST_JSON_FILE_H
#define WS_HOST_JSON_FILE_H

#include <jansson.h>

#include "api/problem.h"

/* The file's root object, for the caller to json_decref. A failure names the line and column. */
ws_status ws_json_file_read(const char *path, json_t **root, ws_problem *problem);

/* The same for bytes in memory. name stands for the file in a failure. */
ws_status ws_json_bytes_read(const char *name, const char *bytes, size_t size, json_t **root,
                             ws_problem *problem);

#endif
