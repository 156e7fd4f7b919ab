#include "host/block_cache.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum {
    SMALLEST_BLOCK = 64 << 10,
    LARGEST_BLOCK = 4 << 20,
    MAX_BYTES = 16 << 20
};

void ws_block_cache_init(ws_block_cache *cache)
{
    cache->count = cache->bytes = 0;
    pthread_mutex_init(&cache->lock, NULL);
}

static void *remove_block(ws_block_cache *cache, size_t index)
{
    struct ws_cached_block *slot = &cache->blocks[index];
    void *memory = slot->memory;
    cache->bytes -= slot->size;
    cache->count--;
    memmove(slot, slot + 1, (cache->count - index) * sizeof *slot);
    return memory;
}

void ws_block_cache_destroy(ws_block_cache *cache)
{
    for (size_t i = 0; i < cache->count; i++)
        free(cache->blocks[i].memory);
    pthread_mutex_destroy(&cache->lock);
}

static void *take(ws_block_cache *cache, size_t size)
{
    void *memory = NULL;
    pthread_mutex_lock(&cache->lock);
    for (size_t i = cache->count; i-- > 0 && !memory;)
        if (cache->blocks[i].size == size)
            memory = remove_block(cache, i);
    pthread_mutex_unlock(&cache->lock);
    return memory;
}

static void keep(ws_block_cache *cache, void *memory, size_t size)
{
    pthread_mutex_lock(&cache->lock);
    while (cache->count == WS_CACHED_BLOCKS || cache->bytes + size > MAX_BYTES)
        free(remove_block(cache, 0));
    cache->blocks[cache->count++] = (struct ws_cached_block){memory, size};
    cache->bytes += size;
    pthread_mutex_unlock(&cache->lock);
}

static bool worth_keeping(size_t size)
{
    return size >= SMALLEST_BLOCK && size <= LARGEST_BLOCK;
}

/* Lists of stars or trees differ in length from one request to the next, so a block that may be
 * kept is rounded up to a power of two. The pages beyond those asked for are not touched. */
static size_t size_class(size_t size)
{
    if (!worth_keeping(size))
        return size;
    size_t rounded = SMALLEST_BLOCK;
    while (rounded < size)
        rounded *= 2;
    return rounded;
}

static void release(ws_block_cache *cache, void *block, size_t size)
{
    if (worth_keeping(size))
        keep(cache, block, size_class(size));
    else
        free(block);
}

static void *resize(void *cache, void *block, size_t old_size, size_t new_size)
{
    if (new_size == 0) {
        release(cache, block, old_size);
        return NULL;
    }
    if (!worth_keeping(new_size))
        return realloc(block, new_size);
    size_t size = size_class(new_size);
    if (size == size_class(old_size))
        return block;
    /* A list that grows moves through the cache, and leaves each smaller block for the next list.
     */
    void *moved = take(cache, size);
    moved = moved ? moved : malloc(size);
    if (moved && block) {
        memcpy(moved, block, old_size < new_size ? old_size : new_size);
        release(cache, block, old_size);
    }
    return moved;
}

ws_allocator ws_block_cache_allocator(ws_block_cache *cache)
{
    return (ws_allocator){resize, cache};
}
