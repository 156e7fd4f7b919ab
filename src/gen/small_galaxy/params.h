/* The parameter rows of any struct that has the members of a ws_small_galaxy_params. */
#ifndef WS_GEN_SMALL_GALAXY_PARAMS_H
#define WS_GEN_SMALL_GALAXY_PARAMS_H

#include <worldseed/small_galaxy.h>

// clang-format off
#define WS_SMALL_GALAXY_PARAMS(owner) \
    {WS_PARAM(owner, stars, INT), .min = WS_SMALL_GALAXY_MIN_STARS, \
     .max = WS_SMALL_GALAXY_MAX_STARS, .automatic = true, .world = true, \
     .description = "Make a small galaxy of exactly this many systems. Without it, a galaxy has " \
                    "hundreds of millions."}, \
    {WS_PARAM(owner, factions, INT), .max = WS_SMALL_GALAXY_MAX_FACTIONS, .automatic = true, \
     .world = true, \
     .description = "With `stars`: how many factions there are. Unless given, 2 for 20 stars, 6 " \
                    "for 200, and at most 24."}, \
    {WS_PARAM(owner, settled, REAL), .max = 1, .automatic = true, .world = true, \
     .description = "With `stars`: the share of systems that have people, 0.5 unless given. " \
                    "Territories grow with it, and at 0 each faction has only its capital."}
// clang-format on

#endif
