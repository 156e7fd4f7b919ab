#include <worldseed/seed.h>

#include <string.h>

#include "core/hash.h"

uint64_t ws_seed_text(const char *text, size_t size)
{
    return ws_hash(text, size, 0);
}

uint64_t ws_seed_child(uint64_t parent, const char *label)
{
    return ws_hash(label, strlen(label), parent);
}

double ws_rng_bell(ws_rng *rng)
{
    /* The sum of four uniform numbers has a variance of one third. */
    const double root_three = 1.7320508075688772;
    uint64_t bits = ws_rng_next(rng);
    uint64_t sum = (bits & 0xFFFF) + (bits >> 16 & 0xFFFF) + (bits >> 32 & 0xFFFF) + (bits >> 48);
    return ((double)(int32_t)sum / 65535 - 2) * root_three;
}

int32_t ws_rng_weighted(ws_rng *rng, const double *weights, int32_t count)
{
    double total = 0;
    for (int32_t i = 0; i < count; i++)
        total += weights[i];
    double left = ws_rng_unit(rng) * total;
    int32_t chosen = 0;
    for (int32_t i = 0; i < count && left >= 0; i++) {
        if (weights[i] > 0)
            chosen = i;
        left -= weights[i];
    }
    return chosen;
}
