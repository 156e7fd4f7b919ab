/* A star's physics, from how rare its brightness is. */
#ifndef WS_GEN_GALAXY_BODY_H
#define WS_GEN_GALAXY_BODY_H

#include <worldseed/galaxy.h>

/* brighter is the share of all stars that outshine it. bits are 32 random ones. */
void ws_star_body_make(int32_t mix, float brighter, float youth, uint32_t bits, ws_star_body *out);

/* Its colour alone, which costs less. */
uint32_t ws_star_body_colour(int32_t mix, float brighter, float youth, uint32_t bits);

#endif
