/* The operator's content packs. */
#ifndef WS_HOST_PACKS_LOAD_H
#define WS_HOST_PACKS_LOAD_H

#include "api/host.h"

/*
 * Lays a pack file over the built-in content. If the file can be read but is wrong, mistakes gains
 * a line for each mistake, and the problem counts them.
 */
ws_status ws_pack_load(ws_arena *arena, const char *path, ws_content *out, ws_buffer *mistakes,
                       ws_problem *problem);

/* The same, with the mistakes printed to standard error. */
ws_status ws_pack_load_aloud(ws_arena *arena, const char *path, ws_content *out,
                             ws_problem *problem);

/* Gives the host every .json file of the folder, each named after its file. */
ws_status ws_packs_load(ws_arena *arena, const char *folder, ws_host *host, ws_problem *problem);

#endif
