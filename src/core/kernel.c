#include "core/kernel.h"

/* The portability tests lower this to run the narrower kernels on a wide processor. */
#ifndef WS_LANE_LIMIT
#define WS_LANE_LIMIT WS_MAX_LANES
#endif

int ws_kernel_lanes(void)
{
#ifdef __x86_64__
    if (WS_LANE_LIMIT >= 16 && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl"))
        return 16;
    if (WS_LANE_LIMIT >= 8 && __builtin_cpu_supports("avx2"))
        return 8;
#endif
    return 4;
}
