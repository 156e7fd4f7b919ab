/* How a reach bends when it is halved: what streams.c and courses.simd.c must agree on. */
#ifndef WS_GEN_PLANET_GROUND_BENDS_H
#define WS_GEN_PLANET_GROUND_BENDS_H

#include <worldseed/seed.h>

/* A brook bends as if it were this wide, or in reaches shorter than a zoom 12 stroke, this wide. */
static const double BROOK = 2.5e-6, SHORT_REACH = 1.2e-5, CLOSE_BROOK = 4e-7;
/* A reach's length, in its own widths, decides whether it runs straight, wanders or meanders. */
static const double STRAIGHT_WIDTHS = 3, WANDER_FULL_WIDTHS = 10;
static const double MEANDER_FULL_WIDTHS = 14, MEANDER_START_WIDTHS = 30;
/* A bend moves the middle sideways by a share of the length, and leans its heading. */
static const double BULGE_PER_LEAN = 0.17, WANDER_BULGE = 0.16, MOST_BULGE = 0.32;
static const double WANDER_LEAN = 0.7, MEANDER_LEAN = 1.1, WIDTH_JITTER = 0.07;

/* The 16-bit parts of a reach's seed. */
typedef enum ws_reach_draw {
    DRAW_BULGE,
    DRAW_SWING,
    DRAW_TRIBUTARY,
    DRAW_SIZE
} ws_reach_draw;

static inline uint64_t ws_half_seed(uint64_t seed, int half)
{
    return ws_seed_mix(seed + (uint64_t)half + 1);
}

#endif
