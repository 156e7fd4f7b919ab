/* Pictures of the ground beyond those of <worldseed/planet.h>: textures for patches and meshes. */
#ifndef WS_RENDER_PLANET_MAP_H
#define WS_RENDER_PLANET_MAP_H

#include "gen/planet/ground/map_grid.h"

/*
 * A pixel for each place of a flat grid, in any layer but plates, clouds and night. If centred,
 * each samples the place half a unit further across and down, so that the picture covers the
 * squares from (x, y) to (x + width, y + height).
 */
ws_status ws_planet_shade_grid(ws_arena *arena, const ws_planet *planet, ws_planet_layer layer,
                               const ws_flat_grid *grid, bool centred, ws_raster *out);

#endif
