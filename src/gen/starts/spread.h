/* Choosing places that are spread evenly over a map, for capitals and for homes. */
#ifndef WS_GEN_STARTS_SPREAD_H
#define WS_GEN_STARTS_SPREAD_H

#include <worldseed/seed.h>
#include <worldseed/small_galaxy.h>

/*
 * Writes the indices of count different places, each in the middle of a share of them all, and each
 * far from the one before. If allowed is not NULL it marks at least count, and only those are used.
 */
void ws_spread_places(const ws_vec2 *places, int32_t place_count, ws_rng *rng, const bool *allowed,
                      int32_t count, int32_t *out);

#endif
