#ifndef WS_CORE_HASH_SIMD_H
#define WS_CORE_HASH_SIMD_H

#include <stddef.h>
#include <stdint.h>

#include "core/kernel.h"

WS_KERNEL_DECLARE(uint64_t, ws_hash_bytes, (const void *bytes, size_t size, uint64_t seed));

#endif
