/* Poisson-disc points: random, but never nearer to each other than a spacing. */
#ifndef WORLDSEED_POISSON_H
#define WORLDSEED_POISSON_H

#include <stdint.h>

#include <worldseed/arena.h>
#include <worldseed/status.h>
#include <worldseed/vector.h>

WS_BEGIN_API

/* Exactly count points, 1 or more, that fill the box from (0, 0) to size, and their spacing. */
ws_status ws_poisson_fill(ws_arena *scratch, uint64_t seed, ws_vec2 size, int32_t count,
                          ws_vec2 *out, double *spacing);

/*
 * The points of one square of an endless plane, measured from its own corner. They keep their
 * spacing from those of other squares too. size must be from 1.9 to 1,024 times spacing.
 */
ws_status ws_poisson_chunk(ws_arena *arena, uint64_t seed, int32_t x, int32_t y, double size,
                           double spacing, ws_vec2 **out, int32_t *count);

WS_END_API

#endif
