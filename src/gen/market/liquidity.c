/*
 * How much trade a market absorbs before its prices move. Missions pay by the light year and for
 * danger, so trade keeps pace with them everywhere only if it does the same. A market is therefore
 * deeper the farther it is from other markets, and the more dangerous it is to visit.
 */
#include <worldseed/market.h>

#include "core/maths.h"
#include "gen/galaxy/catalogue.h"
#include "gen/system/society.h"

enum {
    NEIGHBOURS_COUNTED = 6,
    MOST_SYSTEMS_SEARCHED = 64
};

static const double USUAL_SPACING_LY = 11.5, CLOSEST_SPACING_LY = 4, WIDEST_SPACING_LY = 100;
static const double DANGER_PREMIUM = 1.5; /* As for a mission's fee. */

typedef struct reached {
    int32_t star;
    double distance_ly;
} reached;

static bool is_among(const reached *queue, int32_t count, int32_t star)
{
    while (count > 0 && queue[count - 1].star != star)
        count--;
    return count > 0;
}

/* The mean distance along lanes to the markets that a breadth-first search meets first. */
static double listed_spacing_ly(const ws_catalogue *catalogue, int32_t home)
{
    reached queue[MOST_SYSTEMS_SEARCHED] = {{.star = home}};
    int32_t count = 1, markets = 0;
    double sum_ly = 0;
    for (int32_t i = 0; i < count && markets < NEIGHBOURS_COUNTED; i++) {
        reached here = queue[i];
        if (i > 0 && catalogue->stars[here.star].inhabited) {
            markets++;
            sum_ly += here.distance_ly;
        }
        for (int32_t lane = catalogue->first_lane[here.star];
             lane < catalogue->first_lane[here.star + 1] && count < MOST_SYSTEMS_SEARCHED; lane++) {
            int32_t next = catalogue->neighbours[lane];
            if (!is_among(queue, count, next))
                queue[count++] = (reached){
                    next, here.distance_ly + ws_catalogue_distance(catalogue, here.star, next)};
        }
    }
    /* Those that it did not find are at least as far as it looked. */
    return (sum_ly + (NEIGHBOURS_COUNTED - markets) * queue[count - 1].distance_ly) /
           NEIGHBOURS_COUNTED;
}

static double spacing_ly(const ws_galaxy *galaxy, const ws_star *star)
{
    int32_t listed = galaxy->catalogue ? ws_catalogue_index(galaxy->catalogue, star->key) : -1;
    if (listed >= 0)
        return listed_spacing_ly(galaxy->catalogue, listed);
    /* An endless galaxy lists no lanes, so this is estimated from the markets in a sector. */
    double stars = ws_galaxy_density(galaxy, star->position.x, star->position.y).stars;
    ws_claim claim = ws_claim_at(galaxy, star->position.x, star->position.y);
    return WS_SECTOR_LY / sqrt(ws_max(stars, 1) * ws_settling_under(&claim));
}

double ws_market_liquidity(const ws_galaxy *galaxy, const ws_star *star, const ws_society *society)
{
    double spacing = ws_clamp(spacing_ly(galaxy, star), CLOSEST_SPACING_LY, WIDEST_SPACING_LY);
    return spacing / USUAL_SPACING_LY * (1 + DANGER_PREMIUM * society->danger);
}
