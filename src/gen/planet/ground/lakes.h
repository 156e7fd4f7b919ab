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

/* No noise makes water of so little WS_LAKE. */
#define WS_FAINT_LAKE 0.15F

/* A lake reaches into hollows and gullies, and draws back from swells and ridges. */
#define WS_LAKE_INLETS(swell, gullies) (0.9F - 0.8F * (swell)-0.6F * (gullies))

/* For a canvas as ws_atlas_splat leaves it. Texels far from a second lake keep their bits. */
ws_status ws_separate_lakes(ws_arena *arena, const ws_atlas_canvas *canvas);

/* WS_LAKE at a place, and the lake's level in steps. */
typedef struct ws_lake_place {
    float strength, level;
} ws_lake_place;

static inline ws_lake_place ws_lake_from_channels(float strength, float weighted_level)
{
    return (ws_lake_place){strength, strength > 0 ? weighted_level / strength : 0};
}

/* At a unit vector. */
ws_lake_place ws_lake_at(const ws_planet_atlas *atlas, ws_vec3 point);

/*
 * Weakens the texels round a unit vector, to bring WS_LAKE there down to `most`. That may take more
 * than one call. Returns false if there is nothing to do.
 */
bool ws_shrink_lake(ws_planet_atlas *atlas, ws_vec3 point, float most);

#endif
