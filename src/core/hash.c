#include "core/hash.h"

#include "core/hash.simd.h"

uint64_t ws_hash(const void *bytes, size_t size, uint64_t seed)
{
    return WS_KERNEL_PICK(ws_hash_bytes)(bytes, size, seed);
}
