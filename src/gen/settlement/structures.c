#include "gen/settlement/structures.h"

/* How far each kind reaches beyond its plan, or above the ground, at most. */
#define EAVES_M 5.0
#define ROOF_SHARE 1.0 /* Of a building's longer side: a spire, dome or mast. */
#define WORKS_HEIGHT_M 20.0
#define FACILITY_HEIGHT_M 70.0
#define MARKET_RADIUS_M 26.0
#define TREE_HEIGHT_RADII 8.0
#define LAMP_HEIGHT_M 9.0

#define LANDMARK_SPACING_M 2.0 /* The detail of the ground that their pieces stand on. */

typedef struct listing {
    const ws_town *town;
    ws_bounds bounds;
    ws_structure_visitor *visit;
    void *context;
} listing;

double ws_town_elevation_m(const ws_town *town, ws_vec2 place)
{
    const ws_city_site *site = &town->city.site;
    ws_pad_hit pad = ws_earthworks_at(&town->earthworks, place);
    return ws_lerp(ws_city_sample(site, site->elevation_m, place), pad.elevation_m, pad.weight);
}

static void offer(const listing *list, ws_vec2 place, ws_structure structure)
{
    if (!ws_bounds_contain(list->bounds, place))
        return;
    structure.town = list->town;
    structure.middle = ws_flat_map_point(&list->town->map, place);
    structure.elevation_m = ws_town_elevation_m(list->town, place);
    list->visit(list->context, &structure);
}

static void offer_span(const listing *list, ws_structure_kind kind, int32_t index, ws_vec2 from,
                       ws_vec2 to, double width_m)
{
    offer(list, ws_vec2_lerp(from, to, 0.5),
          (ws_structure){.kind = kind,
                         .index = index,
                         .radius_m = (ws_vec2_distance(from, to) + width_m) / 2 + EAVES_M,
                         .height_m = kind == WS_STRUCTURE_LAMPS ? LAMP_HEIGHT_M : WORKS_HEIGHT_M});
}

static void offer_lot(const listing *list, int32_t index)
{
    const ws_city_lot *lot = &list->town->city.lots[index];
    ws_vec2 half = {lot->building.width_m / 2.0, lot->building.depth_m / 2.0};
    offer(list, ws_city_lot_point(lot, half),
          (ws_structure){.kind = WS_STRUCTURE_LOT,
                         .index = index,
                         .radius_m = ws_vec2_length(half) + EAVES_M,
                         .height_m =
                             lot->building.height_m + 2 * ROOF_SHARE * ws_max(half.x, half.y)});
}

static void offer_facility(const listing *list, int32_t index)
{
    const ws_city_facility *works = &list->town->city.facilities[index];
    ws_vec2 half = {works->width_m / 2, works->depth_m / 2};
    ws_vec2 front = ws_vec2_offset(works->corner, works->along, half.x);
    offer(list, ws_vec2_offset(front, ws_vec2_perp(works->along), half.y),
          (ws_structure){.kind = WS_STRUCTURE_FACILITY,
                         .index = index,
                         .radius_m = ws_vec2_length(half) + EAVES_M,
                         .height_m = FACILITY_HEIGHT_M});
}

static void offer_tree(void *context, const ws_city_tree *tree)
{
    offer(context, tree->at,
          (ws_structure){.kind = WS_STRUCTURE_TREE,
                         .tree = *tree,
                         .radius_m = 1.5 * tree->radius_m,
                         .height_m = TREE_HEIGHT_RADII * tree->radius_m});
}

static ws_status list_town(ws_arena *arena, listing *list, bool small)
{
    const ws_city *city = &list->town->city;
    ws_bounds reach = ws_bounds_expand(list->bounds, WS_LOT_REACH_M);
    ws_road_list roads = ws_city_roads_within(arena, city, reach, WS_ROAD_STREET);
    if (!roads.roads)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < roads.count; i++) {
        const ws_city_road *road = &city->roads[roads.roads[i]];
        for (int32_t k = 0; k < road->lot_count; k++)
            offer_lot(list, road->first_lot + k);
        if (road->bridge || (small && road->lot_count > 0))
            offer_span(list, road->bridge ? WS_STRUCTURE_BRIDGE : WS_STRUCTURE_LAMPS,
                       roads.roads[i], city->nodes[road->from], city->nodes[road->to],
                       city->streets[road->street].width_m);
    }
    for (int32_t i = 0; i < city->facility_count; i++)
        offer_facility(list, i);
    for (int32_t i = 0; i < city->wall_count; i++)
        offer_span(list, WS_STRUCTURE_WALL, i, city->walls[i].ends[0], city->walls[i].ends[1], 0);
    for (int32_t i = 0; i < city->pier_count; i++)
        offer_span(list, WS_STRUCTURE_PIER, i, city->piers[i].ends[0], city->piers[i].ends[1], 0);
    if (!small)
        return WS_OK;
    for (int32_t i = 0; i < city->block_count; i++)
        if (city->blocks[i].zone == WS_ZONE_PLAZA)
            offer(list, ws_polygon_mean(city->blocks[i].outline),
                  (ws_structure){.kind = WS_STRUCTURE_MARKET,
                                 .index = i,
                                 .radius_m = MARKET_RADIUS_M,
                                 .height_m = WORKS_HEIGHT_M});
    ws_city_town_trees(city, list->bounds, roads, offer_tree, list);
    return WS_OK;
}

static void list_bridges(const ws_settled_region *region, const ws_region_road *road,
                         ws_structure_visitor *visit, void *context)
{
    for (int32_t i = 1; i < road->run.count; i++) {
        if (!ws_road_piece_is_bridge(road, i) || ws_road_piece_is_ferry(road, i))
            continue;
        ws_vec3 from = road->run.points[i - 1], to = road->run.points[i];
        double length_m = ws_sphere_chord(from, to) * ws_planet_radius_m(region->planet);
        visit(context, &(ws_structure){.kind = WS_STRUCTURE_ROAD_BRIDGE,
                                       .road = road,
                                       .index = i,
                                       .middle = ws_vec3_unit(ws_vec3_add(from, to)),
                                       .radius_m = (length_m + road->width_m) / 2 + EAVES_M,
                                       .elevation_m = road->ground[i].water_m,
                                       .height_m = WORKS_HEIGHT_M});
    }
}

static ws_status list_landmark(ws_arena *arena, const ws_planet *planet, const ws_region_site *site,
                               ws_structure_visitor *visit, void *context)
{
    enum {
        SAMPLES = 3 /* For a piece: at its start, middle and end. */
    };
    struct {
        ws_landmark plan;
        ws_vec3 points[SAMPLES * WS_MAX_LANDMARK_PIECES];
        ws_ground_sample ground[SAMPLES * WS_MAX_LANDMARK_PIECES];
    } *work = ws_arena_alloc(arena, 1, sizeof *work);
    if (!work)
        return WS_ERR_MEMORY;
    ws_landmark_plan(&site->place, &work->plan);
    for (int32_t i = 0; i < SAMPLES * work->plan.count; i++) {
        const ws_landmark_piece *piece = &work->plan.pieces[i / SAMPLES];
        work->points[i] =
            ws_flat_map_point(&site->map, ws_vec2_lerp(piece->from, piece->to, i % SAMPLES / 2.0));
    }
    ws_status status = ws_ground_at_points(arena, planet, work->points, SAMPLES * work->plan.count,
                                           LANDMARK_SPACING_M, work->ground);
    for (int32_t i = 0; i < work->plan.count && status == WS_OK; i++) {
        const ws_landmark_piece *piece = &work->plan.pieces[i];
        const ws_ground_sample *ground = &work->ground[SAMPLES * i];
        double length_m = ws_vec2_distance(piece->from, piece->to);
        if (piece->height_m == 0)
            continue;
        double ends_m = (ground[0].elevation_m + ground[2].elevation_m) / 2;
        visit(context, &(ws_structure){
                           .kind = WS_STRUCTURE_LANDMARK,
                           .landmark = {site, piece, &ground[1],
                                        (ground[2].elevation_m - ground[0].elevation_m) / length_m},
                           .middle = work->points[SAMPLES * i + 1],
                           .radius_m = length_m / 2 + piece->width_m + EAVES_M,
                           /* On a hump or in a hollow, it is better sunk than floating. */
                           .elevation_m = ws_min(ground[1].elevation_m, ends_m),
                           .height_m = 2 * piece->height_m});
    }
    return status;
}

ws_status ws_region_structures(ws_arena *arena, const ws_settled_region *region, bool small,
                               ws_structure_visitor *visit, void *context)
{
    const ws_ground_disc *disc = &region->query.disc;
    for (int32_t i = 0; i < region->road_count; i++)
        list_bridges(region, &region->roads[i], visit, context);
    ws_status status = WS_OK;
    for (int32_t i = 0; i < region->site_count && status == WS_OK; i++) {
        const ws_town *town = region->sites[i].town;
        if (ws_place_is_landmark(&region->sites[i].place))
            status = list_landmark(arena, region->planet, &region->sites[i], visit, context);
        if (!town)
            continue;
        ws_vec2 centre = ws_flat_map_place(&town->map, disc->centre);
        listing list = {town, ws_bounds_around(centre, centre, disc->radius_m), visit, context};
        status = list_town(arena, &list, small);
    }
    return status;
}
