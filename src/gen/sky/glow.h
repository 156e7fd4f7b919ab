/* The broad field that says where a sky's nebula shines. */
#ifndef WS_GEN_SKY_GLOW_H
#define WS_GEN_SKY_GLOW_H

#include <worldseed/noise.h>

enum {
    WS_GLOW_CELL_PX = 900
};

static inline ws_fractal ws_glow_fractal(uint64_t glow_seed)
{
    ws_fractal glow = ws_fractal_make(glow_seed, 3);
    glow.gain = 0.42F;
    return glow;
}

#endif
