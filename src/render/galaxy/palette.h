/* A galaxy's own colours, in linear light. */
#ifndef WS_RENDER_GALAXY_PALETTE_H
#define WS_RENDER_GALAXY_PALETTE_H

#include <worldseed/galaxy.h>

#include "core/colour.h"

typedef struct ws_galaxy_palette {
    ws_rgb bulge, disc, young; /* Old stars in a crowd, old stars spread thin, and new stars. */
    float dustiness, gas;      /* 1 is usual. */
    float arm_hydrogen;        /* Hydrogen's light all along the arms. */
} ws_galaxy_palette;

ws_galaxy_palette ws_galaxy_palette_of(const ws_galaxy *galaxy);

#endif
