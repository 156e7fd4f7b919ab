/*
 * Seeds and random streams. A seed is any 64-bit number. Each feature derives its own by label and
 * place, so adding a feature moves nothing else. Take one draw per statement: C does not fix the
 * order in which arguments are evaluated.
 */
#ifndef WORLDSEED_SEED_H
#define WORLDSEED_SEED_H

#include <stddef.h>
#include <stdint.h>

#include <worldseed/linkage.h>

WS_BEGIN_API

#define WS_GOLDEN_GAMMA UINT64_C(0x9E3779B97F4A7C15)

/* XXH3-64 of the bytes. To match a URL's text seed, pass it trimmed, as NFC-normalised UTF-8. */
uint64_t ws_seed_text(const char *text, size_t size);

/* XXH3-64 of the label, with the parent as the hash's seed. */
uint64_t ws_seed_child(uint64_t parent, const char *label);

/* SplitMix64's output function: a bijection that spreads every bit over the word. */
WS_EXPORTED_INLINE uint64_t ws_seed_mix(uint64_t x)
{
    x = (x ^ (x >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    x = (x ^ (x >> 27)) * UINT64_C(0x94D049BB133111EB);
    return x ^ (x >> 31);
}

/* The seed of a numbered child: output index + 1 of SplitMix64, started from the mixed parent. */
WS_EXPORTED_INLINE uint64_t ws_seed_nth(uint64_t parent, int64_t index)
{
    return ws_seed_mix(ws_seed_mix(parent) + ((uint64_t)index + 1) * WS_GOLDEN_GAMMA);
}

/* The seed of a cell. */
WS_EXPORTED_INLINE uint64_t ws_seed_at(uint64_t parent, int64_t x, int64_t y)
{
    return ws_seed_mix(ws_seed_nth(parent, x) + ((uint64_t)y + 1) * WS_GOLDEN_GAMMA);
}

/* The top 53 bits as a number in [0, 1). */
WS_EXPORTED_INLINE double ws_seed_unit(uint64_t seed)
{
    return (double)(int64_t)(seed >> 11) * 0x1p-53;
}

/* xoshiro256++, seeded by SplitMix64. */
typedef struct ws_rng {
    uint64_t state[4];
} ws_rng;

WS_EXPORTED_INLINE ws_rng ws_rng_make(uint64_t seed)
{
    ws_rng rng;
    for (int i = 0; i < 4; i++) {
        seed += WS_GOLDEN_GAMMA;
        rng.state[i] = ws_seed_mix(seed);
    }
    return rng;
}

WS_EXPORTED_INLINE uint64_t ws_rng_next(ws_rng *rng)
{
    uint64_t a = rng->state[0], b = rng->state[1], c = rng->state[2], d = rng->state[3];
    uint64_t sum = a + d, turn = b ^ d;
    rng->state[0] = a ^ turn;
    rng->state[1] = a ^ b ^ c;
    rng->state[2] = a ^ c ^ (b << 17);
    rng->state[3] = turn << 45 | turn >> 19;
    return (sum << 23 | sum >> 41) + a;
}

/* Uniform in [0, 1). */
WS_EXPORTED_INLINE double ws_rng_unit(ws_rng *rng)
{
    return ws_seed_unit(ws_rng_next(rng));
}

/* Uniform in [low, high). */
WS_EXPORTED_INLINE double ws_rng_range(ws_rng *rng, double low, double high)
{
    return low + (high - low) * ws_rng_unit(rng);
}

/* Uniform in 0 to count - 1, from exactly one draw; the bias is under count / 2^32. */
WS_EXPORTED_INLINE int32_t ws_rng_below(ws_rng *rng, int32_t count)
{
    return (int32_t)(((ws_rng_next(rng) >> 32) * (uint32_t)count) >> 32);
}

/* Uniform in low to high, both included. */
WS_EXPORTED_INLINE int32_t ws_rng_between(ws_rng *rng, int32_t low, int32_t high)
{
    return low + ws_rng_below(rng, high - low + 1);
}

WS_EXPORTED_INLINE int ws_rng_chance(ws_rng *rng, double probability)
{
    return ws_rng_unit(rng) < probability;
}

/* A bell curve of mean 0 and deviation 1, within 3.47 of the mean, from one draw. */
double ws_rng_bell(ws_rng *rng);

/* An index, chosen in proportion to weights, from one draw. */
int32_t ws_rng_weighted(ws_rng *rng, const double *weights, int32_t count);

WS_END_API

#endif
