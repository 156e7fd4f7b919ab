/* The operator's content packs. */
#ifndef WS_HOST_PACKS_LOAD_H
#define WS_HOST_PACKS_LOAD_H

#include "api/host.h"

/*
 * Lays a pack's JSON over the built-in content. If it is JSON but is wrong, mistakes gains a line
 * for each mistake, and the problem counts them. path only names the pack in those messages.
 */
ws_status ws_pack_load(ws_arena *arena, const char *path, const char *json, size_t size,
                       ws_content *out, ws_buffer *mistakes, ws_problem *problem);

#endif
