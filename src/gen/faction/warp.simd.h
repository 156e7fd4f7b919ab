/* The displacement that makes borders ragged, for several points at once. */
#ifndef WS_GEN_FACTION_WARP_SIMD_H
#define WS_GEN_FACTION_WARP_SIMD_H

#include <worldseed/galaxy.h>

#include "core/kernel.h"

/* For each star, what ws_warp_at gives for a faction's border. */
WS_KERNEL_DECLARE(void, ws_border_warps,
                  (uint64_t seed, const ws_star *stars, int32_t count, ws_vec2 *out));

#endif
