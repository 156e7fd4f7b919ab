/* The plates layer: a tint for each, with red edges where they converge and blue where they part.
 */
#include "gen/planet/plates.h"
#include "render/planet/colour.simd.h"

static const float EDGE_PX = 1.9F, WOBBLE_RADII = 0.004F;

static ws_rgb edge_colour(double convergence)
{
    ws_rgb sliding = ws_rgb_from_hex(0x504850);
    return ws_rgb_mix(sliding, ws_rgb_from_hex(convergence > 0 ? 0xe02c20 : 0x1c64f0),
                      (float)ws_min(fabs(convergence) * 2.5, 1));
}

void WS_KERNEL(ws_paint_plates)(const ws_strip *strip, uint32_t *out)
{
    const ws_planet *planet = strip->looks->planet;
    float pixel = ws_strip_pixel(strip);
    ws_row x, y, z;
    for (int32_t i = 0; i < strip->count; i += WS_LANES) {
        /* The ground's own swells keep the edges ragged below the size of the bending. */
        vf3 point = ws_strip_points(strip, i);
        vf wobble = ws_strip_channel(strip, WS_SWELL, i) * WOBBLE_RADII;
        vf_store(x + i, point.x + wobble);
        vf_store(y + i, point.y - wobble);
        vf_store(z + i, point.z + wobble);
    }
    ws_plate_ranks ranks;
    ws_planet_bend(planet, x, y, z, strip->count);
    WS_KERNEL(ws_planet_rank_plates)(planet, x, y, z, strip->count, &ranks);

    uint32_t tints[WS_PLANET_MAX_PLATES][2];
    for (int32_t p = 0; p < planet->plate_count; p++)
        for (int wet = 0; wet < 2; wet++)
            tints[p][wet] = ws_rgb_to_hex(
                ws_hsv_colour(p * 0.381966, 0.16 + 0.07 * (p % 3), wet ? 0.68 : 0.95));
    for (int32_t i = 0; i < strip->count; i++) {
        int32_t plate = ranks.plate[0][i];
        out[i] = tints[plate][strip->ground->depth_m[i + 1] > 0];
        float edge = EDGE_PX - (ranks.distance[1][i] - ranks.distance[0][i]) * 0.65F / pixel;
        if (edge > 0) {
            double convergence = ws_planet_convergence(planet, plate, ranks.plate[1][i],
                                                       (ws_vec3){x[i], y[i], z[i]});
            out[i] = ws_rgb_to_hex(
                ws_rgb_mix(ws_rgb_from_hex(out[i]), edge_colour(convergence), ws_minf(edge, 1)));
        }
    }
}
