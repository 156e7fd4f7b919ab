/* The files of a folder of maps or packs, by the names that URLs give them. */
#ifndef WS_HOST_FOLDER_H
#define WS_HOST_FOLDER_H

#include "api/problem.h"

typedef struct ws_folder_entry {
    const char *path;
    const char *name; /* Without the extension, and normalised. */
} ws_folder_entry;

/*
 * The files whose names end in extension, in any case, sorted. Hidden files are passed over. A name
 * that is not UTF-8, or that differs from another only in case, is an error.
 */
ws_status ws_folder_list(ws_arena *arena, const char *folder, const char *extension,
                         ws_folder_entry **entries, int32_t *count, ws_problem *problem);

#endif
