/* Hooks that give libpng its memory from an arena, and keep it quiet. */
#ifndef WS_HOST_PNG_MEMORY_H
#define WS_HOST_PNG_MEMORY_H

#include <png.h>

#include <worldseed/arena.h>

static inline png_voidp ws_png_allocate(png_structp png, png_alloc_size_t size)
{
    return ws_arena_alloc(png_get_mem_ptr(png), size, 1);
}

static inline void ws_png_keep(png_structp png, png_voidp block)
{
    (void)png;
    (void)block;
}

static inline void ws_png_ignore(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

#endif
