/*
 * How many people a square of the lattice should expect, so that the small places together hold
 * the planet's rural population. There are too many places to count, so a sample stands for them.
 */
#include "core/geometry/plane.h"
#include "gen/planet/stages.h"
#include "gen/settlement/byways.h"
#include "gen/settlement/places.h"

enum {
    CENSUS_SPOTS = 160
};

/* The habitability of a random spot in a cell, or 0 if nobody could live there. */
static double random_spot_habitability(ws_lane_tree *tree, int32_t cell, ws_rng *rng)
{
    const ws_planet *planet = tree->planet;
    ws_vec3 site = ws_site_vector(planet->cells[cell].site), east = ws_sphere_east(site);
    double reach = 2 * sqrt(planet->cells[cell].share * ws_rng_range(rng, 0, 1));
    ws_vec2 way = ws_vec2_heading(ws_rng_range(rng, 0, WS_TAU));
    ws_vec3 aside =
        ws_vec3_add(ws_vec3_scale(east, way.x), ws_vec3_scale(ws_vec3_cross(site, east), way.y));
    ws_lattice_spot spot = ws_spot_at(planet, ws_sphere_step(site, aside, reach));
    return ws_spot_habitability(tree, &spot);
}

/* About what share of the settled land is far enough from a road for a place. */
static double clear_of_roads(const ws_planet *planet, const ws_road_network *network)
{
    const double winding = 1.3, least = 0.4;
    int32_t settled = 0, with_road = 0;
    for (int32_t i = 0; i < planet->traits.cells; i++) {
        settled += network->cells[i].hub >= 0;
        with_road += network->cells[i].hub == i;
    }
    double of_a_cell = winding * 2 * WS_PLACE_ROAD_GAP_M / ws_planet_cell_spacing_m(planet);
    return ws_max(1 - of_a_cell * with_road / settled, least);
}

/* A spot of the census, and how many squares of the lattice it stands for. */
typedef struct census_spot {
    double habitability, squares;
} census_spot;

/* Samples spots in the settled cells, most often from the best. */
static void take_census(ws_lane_tree *tree, census_spot out[CENSUS_SPOTS])
{
    const ws_planet *planet = tree->planet;
    const ws_byway_cell *cells = tree->network->cells;
    double total_m2 = 0, radius = ws_planet_radius_m(planet) / WS_PLACE_CELL_M;
    for (int32_t i = 0; i < planet->traits.cells; i++)
        total_m2 += cells[i].hub >= 0 ? ws_cell_habitable_m2(planet, i) : 0;
    ws_rng rng = ws_rng_make(ws_seed_child(planet->traits.seed, "census"));
    double stride_m2 = total_m2 / CENSUS_SPOTS, due_m2 = stride_m2 / 2,
           squares = 2 * WS_TAU * radius * radius * clear_of_roads(planet, tree->network);
    for (int32_t i = 0, taken = 0; i < planet->traits.cells; i++) {
        double cell_m2 = cells[i].hub >= 0 ? ws_cell_habitable_m2(planet, i) : 0;
        due_m2 -= cell_m2;
        while (due_m2 < 0 && taken < CENSUS_SPOTS) {
            out[taken++] = (census_spot){random_spot_habitability(tree, i, &rng),
                                         squares * planet->cells[i].share * stride_m2 / cell_m2};
            due_m2 += stride_m2;
        }
    }
}

/* The people that the census expects, if no square has more than `most`. */
static double expected_people(const census_spot census[CENSUS_SPOTS], double per_square,
                              double most)
{
    double people = 0;
    for (int32_t i = 0; i < CENSUS_SPOTS; i++)
        people += census[i].squares * ws_min(census[i].habitability * per_square, most);
    return ws_max(people, 1);
}

ws_status ws_places_share_out_people(ws_arena *arena, const ws_planet *planet,
                                     ws_road_network *network)
{
    const double most_crowding = 3;
    const int32_t rounds = 4;
    if (!network->cells)
        return WS_OK;
    ws_arena_mark mark = ws_arena_save(arena);
    ws_lane_tree *tree = ws_lane_tree_make(arena, planet, network);
    if (!tree)
        return WS_ERR_MEMORY;
    census_spot census[CENSUS_SPOTS] = {{0}};
    take_census(tree, census);
    bool failed = tree->failed;
    ws_arena_release(arena, mark);

    /* Once the best land is full, those whom it cannot hold move to worse. */
    double people = ws_rural_population(planet), even = people / expected_people(census, 1, 1),
           most = ws_most_people_per_square(planet), per_square = even;
    for (int32_t i = 0; i < rounds; i++)
        per_square = ws_min(per_square * people / expected_people(census, per_square, most),
                            most_crowding * even);
    network->people_per_square = per_square;
    return failed ? WS_ERR_MEMORY : WS_OK;
}
