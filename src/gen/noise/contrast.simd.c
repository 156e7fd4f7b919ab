#include "gen/noise/contrast.simd.h"

#include "core/simd.h"

void WS_KERNEL(ws_noise_spread)(float *values, int32_t count, float contrast)
{
    for (int32_t i = 0; i < count; i += WS_LANES) {
        vf value = vf_load_some(values + i, count - i), steep = value * contrast;
        vf_store_some(values + i, steep / vf_sqrt(steep * steep + (1.0F - value * value)),
                      count - i);
    }
}
