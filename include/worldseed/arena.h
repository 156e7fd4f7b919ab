/*
 * Capped region allocation. Generators take all their memory from an arena, so results need no
 * free function: they live until the arena is reset or freed. An arena serves one thread at a time.
 */
#ifndef WORLDSEED_ARENA_H
#define WORLDSEED_ARENA_H

#include <stddef.h>

#include <worldseed/linkage.h>

WS_BEGIN_API

/* Where an arena's blocks come from. resize acts as realloc does, and frees when new_size is 0. */
typedef struct ws_allocator {
    void *(*resize)(void *context, void *block, size_t old_size, size_t new_size);
    void *context;
} ws_allocator;

typedef struct ws_arena {
    struct ws_block *shared; /* Blocks that small allocations share, newest first. */
    struct ws_block *own;    /* Blocks of one large allocation each, newest first. */
    size_t offset;           /* Bytes taken from the newest shared block. */
    size_t held;             /* Bytes held from the allocator. */
    size_t peak;             /* The most that held has been since the last reset. */
    size_t limit;
    size_t shared_limit; /* Allocations larger than this get a block of their own. */
    size_t serial;
    ws_allocator allocator;
    const struct ws_executor *executor; /* Private: lets our programs share work between threads. */
} ws_arena;

/* A moment in an arena's life to return to. */
typedef struct ws_arena_mark {
    size_t serial;
    size_t offset;
} ws_arena_mark;

/* An empty arena that will hold at most limit bytes from malloc. Set allocator before first use. */
ws_arena ws_arena_make(size_t limit);

/* Uninitialised room for count items, aligned to 16 bytes; NULL past the cap. */
void *ws_arena_alloc(ws_arena *arena, size_t count, size_t size);

/* As ws_arena_alloc, filled with zeros. */
void *ws_arena_zeroed(ws_arena *arena, size_t count, size_t size);

/* Enlarges an allocation of old_size bytes (or NULL), perhaps moving it; NULL leaves it intact. */
void *ws_arena_grow(ws_arena *arena, void *data, size_t old_size, size_t new_size);

/* A terminated copy of size bytes of text; NULL past the cap. */
char *ws_arena_text(ws_arena *arena, const char *text, size_t size);

/* Scratch memory: ws_arena_release drops all that was allocated since ws_arena_save. */
ws_arena_mark ws_arena_save(const ws_arena *arena);
void ws_arena_release(ws_arena *arena, ws_arena_mark mark);

/*
 * Takes a large allocation out of the arena without copying it. Returns its block, of *block_size
 * bytes, which the caller gives back to the allocator; NULL if data shares its block.
 */
void *ws_arena_detach(ws_arena *arena, const void *data, size_t *block_size);

/* Drops every allocation, and keeps one small block for reuse. */
void ws_arena_reset(ws_arena *arena);

/* Drops every allocation and all memory. The arena may be used again. */
void ws_arena_free(ws_arena *arena);

#define WS_NEW(arena, type, count) ((type *)ws_arena_alloc(arena, (size_t)(count), sizeof(type)))
#define WS_ZEROED(arena, type, count)                                                              \
    ((type *)ws_arena_zeroed(arena, (size_t)(count), sizeof(type)))

WS_END_API

#endif
