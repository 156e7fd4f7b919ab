/* XXH3-64, for digests, cache keys and ETags. */
#ifndef WS_CORE_HASH_H
#define WS_CORE_HASH_H

#include <stddef.h>
#include <stdint.h>

uint64_t ws_hash(const void *bytes, size_t size, uint64_t seed);

#endif
