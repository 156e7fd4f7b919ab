/* What the shaders need to know of towns: the ground that they clear, and their smudges from afar.
 */
#include "render/planet/shaders.h"
#include "render/settlement/aerial.h"

/* At this spacing an overlay skips the pads of single buildings, whose roofs hide them anyway. */
static const double PADLESS_SPACING_M = 100;

/* Channel 0 is the cleared ground, and channel 1 is where water has been drained. */
void ws_field_of_towns(const ws_planet_style *style, const ws_map_coords *nodes, int32_t y,
                       ws_row *out)
{
    const ws_ground_overlay *overlay = style->planet->overlay;
    ws_vec3 points[WS_ROW_ROOM];
    ws_row elevation_m, wet;
    WS_KERNEL_PICK(ws_map_row_points)(nodes, y, points);
    for (int32_t x = 0; x < nodes->width; x++) {
        out[0][x] = elevation_m[x] = 0;
        wet[x] = 1;
    }
    overlay->grade(overlay->context, &(ws_ground_span){.points = points,
                                                       .count = nodes->width,
                                                       .spacing_m = PADLESS_SPACING_M,
                                                       .elevation_m = elevation_m,
                                                       .wet = wet,
                                                       .cleared = out[0]});
    for (int32_t x = 0; x < nodes->width; x++)
        out[1][x] = 1 - wet[x];
}

/* A smudge is drawn at least this wide, and fainter to make up for it. */
static const double LEAST_RADIUS_PX = 1.7, FAINTEST = 0.12;
static const double SUBURBS = 1.45; /* Its radius, over that of the town's streets. */

/* Where a settlement lies, in samples from sample (0, 0). */
static ws_vec2 place_of(const ws_map_grid *grid, const ws_settlement *town, ws_vec3 point)
{
    if (grid->projection != WS_EQUIRECTANGULAR)
        return ws_map_place(grid, point);
    return (ws_vec2){(town->longitude / 360 + 0.5) * grid->world - grid->x - grid->offset.x,
                     (0.25 - town->latitude / 360) * grid->world - grid->y - grid->offset.y};
}

int32_t ws_smudges_within(const ws_planet_style *style, const ws_map_grid *grid,
                          ws_smudge out[WS_MAX_SMUDGES])
{
    const ws_planet *planet = style->planet;
    double planet_m = ws_planet_radius_m(planet);
    if (!planet->atlas || ws_map_pixel(grid, 1) * planet_m < WS_TOWNS_CLEAREST_M)
        return 0;
    int32_t count = 0;
    for (int32_t i = 0; i < planet->settlement_count && count < WS_MAX_SMUDGES; i++) {
        const ws_settlement *town = &planet->settlements[i];
        ws_vec3 point = ws_sphere_from_degrees(town->latitude, town->longitude);
        if (grid->projection == WS_FLAT && ws_vec3_dot(point, grid->flat->origin) < 0.1)
            continue;
        double across = ws_max(sqrt(point.x * point.x + point.y * point.y), 0.05);
        double pixel_m = ws_map_pixel(grid, (float)across) * planet_m;
        double radius = SUBURBS * ws_town_radius_m(planet, &town->city) / pixel_m,
               drawn = ws_max(radius, LEAST_RADIUS_PX);
        double half_width = grid->projection == WS_EQUIRECTANGULAR ? drawn / across : drawn;
        double opacity = ws_min(2 * radius / drawn, 1) * (1 - ws_town_grown_share(pixel_m));
        ws_vec2 at = place_of(grid, town, point);
        if (opacity > FAINTEST && at.x > -half_width && at.x < grid->width + half_width &&
            at.y > -drawn && at.y < grid->height + drawn)
            out[count++] = (ws_smudge){ws_snap_px(at.x), ws_snap_px(at.y), (float)half_width,
                                       (float)drawn, (float)opacity};
    }
    return count;
}
