/* The folder that an export fills. It holds one world, and each file in it is whole. */
#ifndef WS_CLI_EXPORT_FOLDER_H
#define WS_CLI_EXPORT_FOLDER_H

#include "api/problem.h"

/* Marks the folder as holding the world that stamp's lines describe, unless it holds another. */
ws_status ws_export_claim(ws_arena *arena, const char *folder, const char *stamp,
                          ws_problem *problem);

/* Makes a file and the folders above it. One that is already there is left as it is. */
ws_status ws_export_create(ws_arena *arena, const char *path, const void *bytes, size_t size,
                           ws_problem *problem);

#endif
