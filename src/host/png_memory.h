/* Hooks that give libpng its memory from an arena, so its structs need no destroying. */
#ifndef WS_HOST_PNG_MEMORY_H
#define WS_HOST_PNG_MEMORY_H

#include <png.h>

#include <worldseed/arena.h>

#include "host/unwind.h"

/* What libpng is given as its memory pointer. */
typedef struct ws_png_memory {
    ws_arena *arena;
    bool
        exhausted; /* An allocation has failed, so an error that follows is not the file's fault. */
} ws_png_memory;

static inline png_voidp ws_png_allocate(png_structp png, png_alloc_size_t size)
{
    ws_png_memory *memory = png_get_mem_ptr(png);
    void *block = ws_arena_alloc(memory->arena, size, 1);
    memory->exhausted |= !block;
    return block;
}

static inline void ws_png_free(png_structp png, png_voidp block)
{
    (void)png;
    (void)block;
}

static inline void ws_png_ignore_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

#endif
