/* From a seed to a galaxy's proportions. */
#ifndef WS_GEN_GALAXY_FORM_H
#define WS_GEN_GALAXY_FORM_H

#include <worldseed/galaxy.h>

/* shape is a ws_galaxy_shape, or WS_AUTO. */
ws_galaxy_form ws_galaxy_form_pick(uint64_t seed, int32_t shape);

#endif
