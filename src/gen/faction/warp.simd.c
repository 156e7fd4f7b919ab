#define WS_REALS_WIDE
#include "gen/faction/warp.simd.h"

#include "gen/faction/border.h"
#include "gen/faction/territory.h"

void WS_KERNEL(ws_border_warps)(uint64_t seed, const ws_star *stars, int32_t count, ws_vec2 *out)
{
    for (int32_t first = 0; first < count; first += WS_REALS) {
        double x[WS_REALS], y[WS_REALS];
        for (int32_t lane = 0; lane < WS_REALS; lane++) {
            const ws_star *star = &stars[ws_mini(first + lane, count - 1)];
            x[lane] = star->position.x;
            y[lane] = star->position.y;
        }
        ws_real_points at = {vd_load(x), vd_load(y)};
        ws_real_points warp = ws_warp_at(seed, at, WS_BORDER_MAX_WARP_LY, 0);
        for (int32_t lane = 0; lane < WS_REALS && first + lane < count; lane++)
            out[first + lane] = (ws_vec2){warp.x[lane], warp.y[lane]};
    }
}
