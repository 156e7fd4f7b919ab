/* Choosing stars that are spread evenly over a small galaxy, for capitals and for homes. */
#ifndef WS_GEN_SMALL_GALAXY_SPREAD_H
#define WS_GEN_SMALL_GALAXY_SPREAD_H

#include "gen/galaxy/catalogue.h"

/*
 * Writes count different stars, each in the middle of a share of the galaxy, and each far from the
 * one before. If allowed is not NULL, it marks at least count stars, and only those are chosen.
 */
void ws_catalogue_spread(const ws_catalogue *catalogue, ws_rng *rng, const bool *allowed,
                         int32_t count, int32_t *out);

#endif
