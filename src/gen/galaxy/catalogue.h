/* Reading a small galaxy's catalogue. gen/small_galaxy makes it. */
#ifndef WS_GEN_GALAXY_CATALOGUE_H
#define WS_GEN_GALAXY_CATALOGUE_H

#include <worldseed/seed.h>
#include <worldseed/small_galaxy.h>

#include "core/vector.h"

/* Stars first up to end. */
typedef struct ws_star_range {
    int32_t first, end;
} ws_star_range;

/* The stars of one row of sectors, from column left to column right. */
ws_star_range ws_catalogue_row(const ws_catalogue *catalogue, int64_t row, int64_t left,
                               int64_t right);

/* Takes up to `most` whole sectors off the front of a range, sets their x and y, and counts them.
 */
int32_t ws_catalogue_take_sectors(const ws_catalogue *catalogue, ws_star_range *stars,
                                  ws_sector *out, int32_t most);

/* Whether any star is within a distance of a point. */
bool ws_catalogue_any_near(const ws_catalogue *catalogue, ws_vec2 point_ly, double radius_ly);

/* Another star a few lanes away, to which the lanes lead fairly directly. */
int32_t ws_catalogue_walk(const ws_catalogue *catalogue, int32_t from, ws_rng *rng);

static inline double ws_catalogue_distance(const ws_catalogue *catalogue, int32_t a, int32_t b)
{
    return ws_vec2_length(ws_vec2_sub(catalogue->stars[a].position, catalogue->stars[b].position));
}

static inline int32_t ws_catalogue_degree(const ws_catalogue *catalogue, int32_t star)
{
    return catalogue->first_lane[star + 1] - catalogue->first_lane[star];
}

static inline int32_t ws_catalogue_any_neighbour(const ws_catalogue *catalogue, int32_t star,
                                                 ws_rng *rng)
{
    int32_t nth = ws_rng_below(rng, ws_catalogue_degree(catalogue, star));
    return catalogue->neighbours[catalogue->first_lane[star] + nth];
}

/* How far the galaxy's density map reaches from the centre. */
static inline double ws_galaxy_half_ly(const ws_galaxy *galaxy)
{
    return galaxy->catalogue ? galaxy->catalogue->half_ly : WS_GALAXY_HALF_LY;
}

/* Light years of the full-sized density map to one of this galaxy's. */
static inline double ws_galaxy_map_scale(const ws_galaxy *galaxy)
{
    return galaxy->catalogue ? WS_GALAXY_HALF_LY / galaxy->catalogue->half_ly : 1;
}

#endif
