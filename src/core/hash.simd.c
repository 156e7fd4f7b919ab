#include "core/hash.simd.h"

/* Inlined, so that it takes this instruction set's width and needs no library on any target. */
#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t WS_KERNEL(ws_hash_bytes)(const void *bytes, size_t size, uint64_t seed)
{
    return XXH3_64bits_withSeed(bytes, size, seed);
}
