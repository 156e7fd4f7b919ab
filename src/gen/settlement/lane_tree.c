#include "gen/settlement/lane_tree.h"

#include "gen/planet/stages.h"
#include "gen/settlement/byways.h"

static const double LAST_LANE_M = 1.25 * WS_PLACE_CELL_M; /* From nearer, it goes to the hub. */
static const double SHORE_DETAIL_M = 1800; /* The spacing at which the way is tested for water. */

ws_lane_tree *ws_lane_tree_make(ws_arena *arena, const ws_planet *planet,
                                const ws_road_network *network)
{
    ws_lane_tree *tree = WS_NEW(arena, ws_lane_tree, 1);
    if (!tree)
        return NULL;
    *tree = (ws_lane_tree){.arena = arena, .planet = planet, .network = network};
    if (!network->cache) {
        tree->own_network = *network;
        tree->own_network.cache = &tree->own_cache;
        tree->network = &tree->own_network;
    }
    return tree;
}

static ws_lane_step find_step(ws_lane_tree *tree, const ws_lattice_spot *spot)
{
    const ws_planet *planet = tree->planet;
    const ws_lane_step none = {.from = spot->id, .hub = -1};
    const ws_byway_cell *cells = tree->network->cells;
    int32_t hub = cells ? cells[ws_planet_find_cell(planet, spot->point)].hub : -1;
    if (hub < 0)
        return none;
    ws_vec3 end = spot->point;
    tree->failed |=
        ws_hub_point(tree->arena, planet, tree->network, hub, spot->point, &end) != WS_OK;
    double radius_m = ws_planet_radius_m(planet),
           gap_m = ws_sphere_chord(spot->point, end) * radius_m;
    if (tree->failed || gap_m > WS_MOST_LANES_TO_HUB * WS_LONGEST_LANE_M)
        return none;
    ws_lane_step step = {
        .from = spot->id, .hub = hub, .last = gap_m < LAST_LANE_M, .to.point = end};
    /* The shortest stride that leaves the spot's own square. */
    for (int32_t thirds = 2; !step.last && thirds <= 4 && (thirds == 2 || step.to.id == spot->id);
         thirds++)
        step.to = ws_spot_at(planet, ws_sphere_step(spot->point, ws_vec3_sub(end, spot->point),
                                                    thirds * WS_PLACE_CELL_M / (3 * gap_m)));
    return step.to.id != spot->id &&
                   ws_sphere_chord(spot->point, step.to.point) * radius_m < WS_LONGEST_LANE_M
               ? step
               : none;
}

ws_lane_step ws_lane_step_from(ws_lane_tree *tree, const ws_lattice_spot *spot)
{
    ws_lane_step *cached = &tree->steps[spot->seed % WS_CACHED_STEPS];
    if (cached->from != spot->id)
        *cached = find_step(tree, spot);
    return *cached;
}

bool ws_lane_reaches_hub(ws_lane_tree *tree, const ws_lattice_spot *spot)
{
    ws_vec3 way[2 * WS_MOST_LANES_TO_HUB]; /* The middle and the end of each lane. */
    ws_ground_sample ground[WS_COUNT(way)];
    int32_t count = 0;
    for (ws_lane_step step = {.to = *spot}; !step.last;) {
        ws_vec3 from = step.to.point;
        step = ws_lane_step_from(tree, &step.to);
        if (step.hub < 0 || count == WS_COUNT(way) ||
            (!step.last && ws_is_near_town(tree->planet, step.to.point)))
            return false;
        way[count++] = ws_vec3_unit(ws_vec3_add(from, step.to.point));
        /* A gate is on dry land, though a coarse sample of a port's might not be. */
        if (!step.last || tree->network->cells[step.hub].town < 0)
            way[count++] = step.to.point;
    }
    tree->failed |=
        ws_ground_at_points(tree->arena, tree->planet, way, count, SHORE_DETAIL_M, ground) != WS_OK;
    for (int32_t i = 0; i < count; i++)
        if (tree->failed || ground[i].surface != WS_SURFACE_LAND)
            return false;
    return true;
}
