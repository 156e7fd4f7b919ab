/*
 * Keeps every lake level. A sample's lake level is a weighted mean over four by four texels, so
 * two lakes that shared those would tilt each other's water. Where two come that close, both draw
 * back, and leave a strip of land between them.
 */
#ifndef WS_GEN_PLANET_GROUND_LAKES_H
#define WS_GEN_PLANET_GROUND_LAKES_H

#include "gen/planet/ground/splat.h"

/* There is water where WS_LAKE times WS_LAKE_INLETS is above this. */
#define WS_LAKE_EDGE 0.45F

/* A lake reaches into hollows and gullies, and draws back from swells and ridges. */
#define WS_LAKE_INLETS(swell, gullies) (0.9F - 0.8F * (swell)-0.6F * (gullies))

/* For a canvas as ws_atlas_splat leaves it. Texels far from a second lake keep their bits. */
ws_status ws_separate_lakes(ws_arena *arena, const ws_atlas_canvas *canvas);

/* Weakens the texels round a unit vector until WS_LAKE there is `most`; false if it is no more. */
bool ws_shrink_lake(ws_planet_atlas *atlas, ws_vec3 point, float most);

#endif
