#include "host/pages.h"

#include <stdint.h>
#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>
#ifndef MADV_POPULATE_WRITE /* Before glibc 2.35. Kernels before 5.14 refuse it, harmlessly. */
#define MADV_POPULATE_WRITE 23
#endif

enum {
    SMALLEST_PREFAULTED = 1 << 20,
    /* From here, malloc maps a block afresh and unmaps it when it is freed. */
    SMALLEST_MAPPED = 4 << 20
};

static void advise(char *start, size_t size, int advice)
{
    size_t into_page = (uintptr_t)start % (size_t)getpagesize();
    (void)madvise(start - into_page, size + into_page, advice);
}

/*
 * A block with its own mapping can have huge pages, and one on the heap can get all its pages at
 * once. So can the end of a large buffer, which grows by too little at a time for huge pages.
 */
static void avoid_page_faults(void *block, size_t old_size, size_t size)
{
    if (old_size == 0 && size >= SMALLEST_PREFAULTED)
        advise(block, size, size < SMALLEST_MAPPED ? MADV_POPULATE_WRITE : MADV_HUGEPAGE);
    else if (size >= SMALLEST_MAPPED && size > old_size)
        advise((char *)block + old_size, size - old_size, MADV_POPULATE_WRITE);
}

/* Reuses a tile's scratch memory instead of faulting in new pages, but gives large blocks back. */
void ws_pages_tune(ws_ledger *ledger)
{
    mallopt(M_MMAP_THRESHOLD, SMALLEST_MAPPED);
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
    ledger->trim = malloc_trim;
    ledger->advise = avoid_page_faults;
}

static void *resize(void *context, void *block, size_t old_size, size_t new_size)
{
    (void)context;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    void *moved = realloc(block, new_size);
    if (moved)
        avoid_page_faults(moved, old_size, new_size);
    return moved;
}

ws_arena ws_pages_arena(size_t limit)
{
    ws_arena arena = ws_arena_make(limit);
    arena.allocator.resize = resize;
    return arena;
}
#else
void ws_pages_tune(ws_ledger *ledger)
{
    (void)ledger;
}

ws_arena ws_pages_arena(size_t limit)
{
    return ws_arena_make(limit);
}
#endif
