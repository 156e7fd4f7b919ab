/* Single buildings, as facts and as isometric pixel art. */
#ifndef WORLDSEED_BUILDING_H
#define WORLDSEED_BUILDING_H

#include <worldseed/params.h>
#include <worldseed/tags.h>

#define WS_MAX_TECH_LEVEL 15

typedef enum ws_climate {
    WS_CLIMATE_TEMPERATE,
    WS_CLIMATE_TROPICAL,
    WS_CLIMATE_ARID,
    WS_CLIMATE_COLD,
    WS_CLIMATE_BARREN /* Nothing grows in the open. */
} ws_climate;

/* As URLs and JSON spell them. Ends with NULL. */
extern const char *const ws_climate_names[];

#endif
