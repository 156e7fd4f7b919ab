/* The site's grids from imported ground. terrain.c calls these in place of its own sea and hills.
 */
#ifndef WS_GEN_CITY_IMPORTED_SITE_H
#define WS_GEN_CITY_IMPORTED_SITE_H

#include "gen/city/draft.h"

/* Sets shore_m near the water's edge, and its sign elsewhere. False when memory runs out. */
bool ws_import_water(ws_draft *draft);

/* Sets elevation_m and water_m, once shore_m is whole. False when memory runs out. */
bool ws_import_relief(ws_draft *draft);

#endif
