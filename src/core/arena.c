#include <worldseed/arena.h>

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifdef WS_SANITIZE_ADDRESS
/* Every allocation gets a block of its own, so that the sanitizer sees overruns between them. */
enum {
    SHARED_LIMIT = 0
};
#else
enum {
    SHARED_LIMIT = 64 * 1024
};
#endif

enum {
    ALIGNMENT = 16,
    SHARED_BLOCK_SIZE = 256 * 1024
};

typedef struct ws_block {
    _Alignas(ALIGNMENT) struct ws_block *next;
    size_t size; /* With this header. */
    size_t serial;
} ws_block;

static void *system_resize(void *context, void *block, size_t old_size, size_t new_size)
{
    (void)context;
    (void)old_size;
    if (new_size > 0)
        return realloc(block, new_size);
    free(block);
    return NULL;
}

ws_arena ws_arena_make(size_t limit)
{
    return (ws_arena){
        .limit = limit, .shared_limit = SHARED_LIMIT, .allocator = {system_resize, NULL}};
}

static ws_block *resize_block(ws_arena *arena, ws_block *block, size_t size)
{
    size_t old_size = block ? block->size : 0;
    if (size > arena->limit - (arena->held - old_size))
        return NULL;
    block = arena->allocator.resize(arena->allocator.context, block, old_size, size);
    if (!block)
        return NULL;
    block->size = size;
    arena->held += size - old_size;
    if (arena->held > arena->peak)
        arena->peak = arena->held;
    return block;
}

static ws_block *push_block(ws_arena *arena, ws_block **list, size_t size)
{
    ws_block *block = resize_block(arena, NULL, size);
    if (!block)
        return NULL;
    block->next = *list;
    block->serial = ++arena->serial;
    *list = block;
    return block;
}

static void drop_blocks_after(ws_arena *arena, ws_block **list, size_t serial)
{
    while (*list && (*list)->serial > serial) {
        ws_block *block = *list;
        *list = block->next;
        arena->held -= block->size;
        arena->allocator.resize(arena->allocator.context, block, block->size, 0);
    }
}

/* Near the limit, a block takes a quarter of what is left, so that large allocations fit too. */
static size_t shared_block_size(const ws_arena *arena, size_t bytes)
{
    size_t size = (arena->limit - arena->held) / 4, needed = sizeof(ws_block) + bytes;
    size = size < SHARED_BLOCK_SIZE ? size : SHARED_BLOCK_SIZE;
    return size > needed ? size : needed;
}

void *ws_arena_alloc(ws_arena *arena, size_t count, size_t size)
{
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 2)
        return NULL;
    if (bytes > arena->shared_limit) {
        ws_block *block = push_block(arena, &arena->own, sizeof(ws_block) + bytes);
        return block ? block + 1 : NULL;
    }
    bytes = (bytes + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    if (!arena->shared || sizeof(ws_block) + arena->offset + bytes > arena->shared->size) {
        if (!push_block(arena, &arena->shared, shared_block_size(arena, bytes)))
            return NULL;
        arena->offset = 0;
    }
    uint8_t *data = (uint8_t *)(arena->shared + 1) + arena->offset;
    arena->offset += bytes;
    return data;
}

void *ws_arena_zeroed(ws_arena *arena, size_t count, size_t size)
{
    void *data = ws_arena_alloc(arena, count, size);
    return data ? memset(data, 0, count * size) : NULL;
}

/* The link that points at the block holding only data, or NULL. */
static ws_block **own_block(ws_arena *arena, const void *data)
{
    for (ws_block **link = &arena->own; *link; link = &(*link)->next)
        if (*link + 1 == data)
            return link;
    return NULL;
}

void *ws_arena_grow(ws_arena *arena, void *data, size_t old_size, size_t new_size)
{
    if (data && new_size <= old_size)
        return data;
    ws_block **link = old_size > arena->shared_limit ? own_block(arena, data) : NULL;
    if (link) {
        if (new_size > SIZE_MAX / 2)
            return NULL;
        ws_block *block = resize_block(arena, *link, sizeof(ws_block) + new_size);
        if (!block)
            return NULL;
        *link = block;
        return block + 1;
    }
    void *moved = ws_arena_alloc(arena, new_size, 1);
    if (moved && data)
        memcpy(moved, data, old_size);
    return moved;
}

char *ws_arena_text(ws_arena *arena, const char *text, size_t size)
{
    char *copy = ws_arena_alloc(arena, size + 1, 1);
    if (!copy)
        return NULL;
    memcpy(copy, text, size);
    copy[size] = '\0';
    return copy;
}

ws_arena_mark ws_arena_save(const ws_arena *arena)
{
    return (ws_arena_mark){arena->serial, arena->offset};
}

void ws_arena_release(ws_arena *arena, ws_arena_mark mark)
{
    drop_blocks_after(arena, &arena->own, mark.serial);
    drop_blocks_after(arena, &arena->shared, mark.serial);
    arena->offset = mark.offset;
}

void *ws_arena_detach(ws_arena *arena, const void *data, size_t *block_size)
{
    ws_block **link = own_block(arena, data);
    if (!link)
        return NULL;
    ws_block *block = *link;
    *link = block->next;
    arena->held -= block->size;
    *block_size = block->size;
    return block;
}

void ws_arena_reset(ws_arena *arena)
{
    const ws_block *oldest = arena->shared;
    while (oldest && oldest->next)
        oldest = oldest->next;
    drop_blocks_after(arena, &arena->own, 0);
    drop_blocks_after(arena, &arena->shared, oldest ? oldest->serial : 0);
    arena->offset = 0;
    arena->peak = arena->held;
}

void ws_arena_free(ws_arena *arena)
{
    ws_arena_release(arena, (ws_arena_mark){0, 0});
    arena->peak = 0;
}
