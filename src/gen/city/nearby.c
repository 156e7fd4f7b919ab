#include "gen/city/nearby.h"

#include <worldseed/seed.h>

#define PARK_SPACING_M 9.0
#define HEADLAND_M 2.0
#define TREE_RADIUS_M 3.4

static ws_bounds road_bounds(const ws_city *city, const ws_city_road *road)
{
    return ws_bounds_around(city->nodes[road->from], city->nodes[road->to], 0);
}

ws_road_list ws_city_roads_within(ws_arena *arena, const ws_city *city, ws_bounds bounds,
                                  ws_road_class least)
{
    ws_road_list list = {WS_NEW(arena, int32_t, city->road_count), 0};
    for (int32_t i = 0;
         list.roads && i < city->street_count && city->streets[i].road_class <= (int32_t)least;
         i++) {
        const ws_city_street *street = &city->streets[i];
        if (!ws_bounds_overlap(street->bounds, bounds))
            continue;
        for (int32_t road = street->first_road; road < street->first_road + street->road_count;
             road++)
            if (ws_bounds_overlap(road_bounds(city, &city->roads[road]), bounds))
                list.roads[list.count++] = road;
    }
    return list;
}

int32_t ws_city_lot_footprint(const ws_city_lot *lot, ws_vec2 out[WS_BUILDING_MAX_CORNERS])
{
    int32_t count = ws_building_outline(&lot->building, out);
    for (int32_t i = 0; i < count; i++)
        out[i] = ws_city_lot_point(lot, out[i]);
    return count;
}

double ws_city_lot_elevation(const ws_city *city, const ws_city_lot *lot)
{
    ws_vec2 door = ws_city_lot_point(lot, (ws_vec2){lot->building.width_m / 2.0, 0});
    return ws_city_sample(&city->site, city->site.elevation_m, door);
}

static void look_along(const ws_city *city, const ws_city_street *street, ws_vec2 at,
                       ws_city_spot *spot)
{
    for (int32_t i = street->first_road; i < street->first_road + street->road_count; i++) {
        const ws_city_road *road = &city->roads[i];
        double distance = ws_segment_distance(city->nodes[road->from], city->nodes[road->to], at);
        if (distance < street->width_m / 2 && spot->road < 0)
            spot->road = i;
        for (int32_t k = road->first_lot;
             distance < WS_LOT_REACH_M && k < road->first_lot + road->lot_count; k++)
            if (ws_polygon_contains(city->lots[k].outline, at)) {
                spot->lot = k;
                spot->road = i;
            }
    }
}

ws_city_spot ws_city_at(const ws_city *city, ws_vec2 at)
{
    ws_city_spot spot = {-1, -1, -1, -1};
    ws_bounds near = ws_bounds_around(at, at, WS_LOT_REACH_M);
    for (int32_t i = 0; i < city->street_count && spot.lot < 0; i++)
        if (ws_bounds_overlap(city->streets[i].bounds, near))
            look_along(city, &city->streets[i], at, &spot);
    for (int32_t i = 0; i < city->block_count && spot.block < 0; i++)
        if (ws_bounds_contain(city->blocks[i].bounds, at) &&
            ws_polygon_contains(city->blocks[i].outline, at)) {
            spot.block = i;
            spot.district = city->blocks[i].district;
        }
    return spot;
}

/* The field with its furrows along x. */
static ws_convex in_furrow_axes(const ws_city_field *field)
{
    ws_convex local;
    local.count = field->outline.count;
    for (int32_t i = 0; i < local.count; i++)
        local.points[i] = (ws_vec2){ws_vec2_dot(field->outline.points[i], field->furrows),
                                    ws_vec2_cross(field->furrows, field->outline.points[i])};
    return local;
}

int32_t ws_field_furrow_count(const ws_city_field *field, double spacing_m)
{
    ws_convex local = in_furrow_axes(field);
    ws_bounds bounds = ws_polygon_bounds(ws_convex_polygon(&local));
    return (int32_t)((bounds.bottom - bounds.top) / spacing_m);
}

bool ws_field_furrow(const ws_city_field *field, double share, ws_vec2 ends[2])
{
    ws_convex local = in_furrow_axes(field);
    ws_bounds bounds = ws_polygon_bounds(ws_convex_polygon(&local));
    double y = ws_lerp(bounds.top, bounds.bottom, share), left, right;
    if (!ws_convex_span(ws_convex_polygon(&local), y, &left, &right) ||
        right - left < 3 * HEADLAND_M)
        return false;
    ws_vec2 base = ws_vec2_scale(ws_vec2_perp(field->furrows), y);
    ends[0] = ws_vec2_offset(base, field->furrows, left + HEADLAND_M);
    ends[1] = ws_vec2_offset(base, field->furrows, right - HEADLAND_M);
    return true;
}

/* The one tree of a cell of a staggered grid. */
static ws_city_tree tree_of_cell(uint64_t seed, int64_t column, int64_t row, double spacing_m)
{
    uint64_t own = ws_seed_at(seed, column, row);
    double x = (double)column + (double)(own & 255) / 400 + (row & 1 ? 0.36 : 0);
    double y = (double)row + (double)(own >> 8 & 255) / 340;
    return (ws_city_tree){
        {x * spacing_m, y * spacing_m}, spacing_m * (0.42 + (double)(own >> 16 & 255) / 1300), own};
}

void ws_city_wood_trees(const ws_city *city, ws_bounds bounds, double spacing_m,
                        ws_city_tree_visitor *visit, void *context)
{
    const ws_city_site *site = &city->site;
    if (city->params.climate == WS_CLIMATE_BARREN)
        return;
    double edge = site->half_m - spacing_m,
           density = city->params.climate == WS_CLIMATE_ARID ? 0.45 : 0.93;
    int64_t left = ws_floor(ws_max(bounds.left, -edge) / spacing_m) - 1,
            right = ws_floor(ws_min(bounds.right, edge) / spacing_m);
    int64_t bottom = ws_floor(ws_min(bounds.bottom, edge) / spacing_m);
    for (int64_t row = ws_floor(ws_max(bounds.top, -edge) / spacing_m) - 1; row <= bottom; row++)
        for (int64_t column = left; column <= right; column++) {
            ws_city_tree tree = tree_of_cell(city->params.seed, column, row, spacing_m);
            if (ws_seed_unit(tree.seed) < density &&
                ws_city_sample(site, site->woods_m, tree.at) > 0)
                visit(context, &tree);
        }
}

/* Trees line a park's edge, and gather in clumps about its lawns. */
static void plant_park(const ws_city *city, const ws_city_block *park, ws_bounds bounds,
                       ws_city_tree_visitor *visit, void *context)
{
    double kerb_m = city->streets[0].width_m / 2 + 2.5;
    int64_t left = ws_floor(ws_maxf(bounds.left, park->bounds.left) / PARK_SPACING_M) - 1;
    int64_t right = ws_floor(ws_minf(bounds.right, park->bounds.right) / PARK_SPACING_M);
    int64_t bottom = ws_floor(ws_minf(bounds.bottom, park->bounds.bottom) / PARK_SPACING_M);
    for (int64_t row = ws_floor(ws_maxf(bounds.top, park->bounds.top) / PARK_SPACING_M) - 1;
         row <= bottom; row++)
        for (int64_t column = left; column <= right; column++) {
            ws_city_tree tree = tree_of_cell(city->params.seed, column, row, PARK_SPACING_M);
            if (!ws_polygon_contains(park->outline, tree.at))
                continue;
            double inside = ws_polygon_distance(park->outline, tree.at) - kerb_m;
            uint64_t clump =
                ws_seed_at(~city->params.seed, ws_floor_div(column, 3), ws_floor_div(row, 3));
            double share = inside < 7 ? 0.75 : clump >> 63 ? 0.7 : 0.08;
            if (park->zone == WS_ZONE_PLAZA)
                share = inside < 4 ? 0.6 : 0;
            tree.radius_m *= 0.85;
            if (inside > 0 && ws_seed_unit(tree.seed) < share)
                visit(context, &tree);
        }
}

static void plant_garden(const ws_city_lot *lot, double share, ws_city_tree_visitor *visit,
                         void *context)
{
    uint64_t seed = ws_seed_mix(lot->building.seed);
    if (lot->garden_m < 5 || lot->building.zone == WS_ZONE_INDUSTRIAL || ws_seed_unit(seed) > share)
        return;
    double radius = ws_min(TREE_RADIUS_M * (0.7 + (double)(seed & 255) / 600), lot->garden_m / 2);
    ws_vec2 local = {lot->building.width_m * (0.2 + (double)(seed >> 8 & 255) / 425),
                     lot->building.depth_m + radius +
                         (lot->garden_m - 2 * radius) * (double)(seed >> 16 & 255) / 255};
    ws_city_tree tree = {ws_city_lot_point(lot, local), radius, seed};
    if (ws_polygon_contains(lot->outline, tree.at))
        visit(context, &tree);
}

void ws_city_town_trees(const ws_city *city, ws_bounds bounds, ws_road_list roads,
                        ws_city_tree_visitor *visit, void *context)
{
    static const double garden_shares[] = {0.65, 0.85, 0.25, 0.55};
    if (city->params.climate == WS_CLIMATE_BARREN)
        return;
    for (int32_t i = 0; i < city->block_count; i++)
        if (city->blocks[i].zone >= WS_ZONE_PARK &&
            ws_bounds_overlap(city->blocks[i].bounds, bounds))
            plant_park(city, &city->blocks[i], bounds, visit, context);
    for (int32_t i = 0; i < roads.count; i++) {
        const ws_city_road *road = &city->roads[roads.roads[i]];
        for (int32_t k = road->first_lot; k < road->first_lot + road->lot_count; k++)
            plant_garden(&city->lots[k], garden_shares[city->params.climate], visit, context);
    }
}
