/* Scattering points as thickly as a picture is bright. */
#ifndef WS_GEN_POINTS_DENSITY_H
#define WS_GEN_POINTS_DENSITY_H

#include <worldseed/points.h>
#include <worldseed/seed.h>

/* If even, each point has its own equal share of the brightness. WS_ERR_MEDIA for a black picture.
 */
ws_status ws_density_scatter(ws_arena *scratch, const ws_picture *picture, ws_vec2 size, bool even,
                             ws_rng *rng, int32_t count, ws_vec2 *out);

#endif
