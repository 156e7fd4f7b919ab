/* Finding cells by place. They are numbered from north to south, in rings of equal area. */
#include "gen/planet/stages.h"

static int32_t cell_near_height(const ws_planet *planet, double z)
{
    return (int32_t)((1 - ws_clamp(z, -1, 1)) / 2 * (planet->traits.cells - 1));
}

void ws_planet_cell_band(const ws_planet *planet, double south, double north, int32_t *first,
                         int32_t *end)
{
    /* A ring is less than a spacing tall, and relaxing moves no site as far as one and a half. */
    double slack = 2.5 * ws_cell_spacing(planet->traits.cells);
    *first = cell_near_height(planet, ws_sin(ws_min(north + slack, WS_PI / 2)));
    *end = cell_near_height(planet, ws_sin(ws_max(south - slack, -WS_PI / 2))) + 1;
}

int32_t ws_planet_find_cell(const ws_planet *planet, ws_vec3 point)
{
    const ws_planet_cell *cells = planet->cells;
    int32_t best = cell_near_height(planet, point.z), at;
    double nearest = ws_vec3_dot(point, ws_site_vector(cells[best].site));
    do {
        at = best;
        for (int32_t n = 0; n < cells[at].neighbour_count; n++) {
            int32_t other = cells[at].neighbours[n];
            double nearness = ws_vec3_dot(point, ws_site_vector(cells[other].site));
            if (nearness > nearest) {
                nearest = nearness;
                best = other;
            }
        }
    } while (best != at);
    return best;
}
