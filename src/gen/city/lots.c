/* Cutting lots along each side of each road, the greatest roads first, and building on them. */
#include "core/assert.h"
#include "gen/building/plan.h"
#include "gen/city/bridges.h"
#include "gen/city/facility.h"
#include "gen/city/lot_rules.h"
#include "gen/city/stages.h"

#define LEAST_FRONTAGE_M 5.6
#define OPEN_QUAY_M 14.0
#define STEEPEST_LOT 0.3

/* One side of one road. */
typedef struct roadside {
    int32_t road, side, block;
    ws_vec2 origin, along;
    double length_m;
} roadside;

typedef struct lot_cutter {
    ws_draft *draft;
    ws_skyline skyline;
    uint64_t seed;
    ws_buffer lots;
    int32_t central_landmarks;
} lot_cutter;

/* A building's place on its lot, in the lot's axes. */
typedef struct placement {
    double left, front;
    int32_t width_m, depth_m;
} placement;

static roadside roadside_of(const ws_draft *draft, int32_t road, int32_t side)
{
    const ws_city *city = &draft->city;
    const ws_city_road *r = &city->roads[road];
    int32_t start = side ? r->to : r->from, edge = draft->road_edges[road];
    ws_vec2 a = city->nodes[start], b = city->nodes[side ? r->from : r->to],
            along = ws_vec2_direction(a, b);
    double kerb_m = city->streets[r->street].width_m / 2 + ws_draft_verge(draft);
    return (roadside){
        .road = road,
        .side = side,
        .block = draft->edge_blocks[2 * edge + (draft->graph.edges[edge].ends[1] == start)],
        .origin = ws_vec2_offset(a, ws_vec2_perp(along), kerb_m),
        .along = along,
        .length_m = ws_vec2_distance(a, b)};
}

/* The largest box of whole metres that the plot has room for, of a few depths. */
static placement place_building(const ws_convex *plot, ws_bounds bounds, const ws_lot_rules *d,
                                double depth_m)
{
    ws_polygon outline = ws_convex_polygon(plot);
    placement best = {0};
    for (int32_t attempt = 0; attempt < 2 && best.width_m == 0; attempt++) {
        double front = bounds.top + d->setback_m + 1.5 * attempt, left, right;
        if (!ws_convex_span(outline, front, &left, &right))
            continue;
        int32_t deepest = (int32_t)ws_min(depth_m, bounds.bottom - front - 0.05);
        for (int32_t depth = deepest; depth >= WS_BUILDING_MIN_SIDE_M; depth -= 1 + deepest / 6) {
            double back_left, back_right;
            if (!ws_convex_span(outline, front + depth, &back_left, &back_right))
                continue;
            double from = ws_max(left, back_left), room = ws_min(right, back_right) - from;
            double wanted = ws_max(room - 2 * d->side_gap_m, ws_min(room, 8)) - 0.05;
            int32_t width = (int32_t)ws_min(wanted, WS_BUILDING_MAX_SIDE_M);
            if (width >= WS_BUILDING_MIN_SIDE_M &&
                width * (depth + 6) > best.width_m * (best.depth_m + 6))
                best = (placement){from + (room - width) / 2, front, width, depth};
            if (room > right - left - 1)
                break;
        }
    }
    return best;
}

static ws_building design(const ws_draft *draft, const ws_lot_rules *d, placement place,
                          ws_rng *rng)
{
    const ws_city_params *city = &draft->city.params;
    double unit = ws_rng_unit(rng), tail = unit * unit * unit * unit;
    /* A skyline is a few towers among many lesser buildings. */
    double spread = d->storeys > 5 ? 0.3 + 0.35 * unit + 1.5 * tail : 0.7 + 0.55 * unit;
    int32_t slender =
        ws_mini(place.width_m, place.depth_m) * ws_mini(place.width_m, place.depth_m) / 8;
    int32_t most = d->zone == WS_ZONE_CIVIC
                       ? 5
                       : ws_mini(ws_building_storey_limit(d->era), ws_maxi(slender, 2));
    ws_building_params params = {.zone = (int32_t)d->zone,
                                 .type = d->type,
                                 .climate = city->climate,
                                 .tech_level = city->tech_level,
                                 .width_m = place.width_m,
                                 .depth_m = place.depth_m,
                                 .storeys =
                                     ws_clampi((int32_t)(d->storeys * spread + 0.5), 1, most)};
    params.seed = ws_rng_next(rng);
    if (d->zone == WS_ZONE_FARM && !draft->city.setting.sealed && unit > 0.8 &&
        ws_mini(place.width_m, place.depth_m) >= 8) {
        params.type = WS_BUILDING_WINDMILL;
        params.width_m = params.depth_m = 8;
        params.storeys = 3;
    }
    params.style = (int32_t)ws_building_pick_style(params.seed, (ws_climate)city->climate, d->era,
                                                   params.storeys);
    return ws_building_plan(&params);
}

static bool add_lot(lot_cutter *s, const roadside *side, const ws_obstacles *obstacles,
                    const ws_lot_rules *d, double left, double right, ws_rng *rng)
{
    ws_draft *draft = s->draft;
    ws_vec2 anchor = {(left + right) / 2, WS_FRONT_LINE_M};
    /* Lots that back onto each other share the block's depth, unless it is too thin for two. */
    double room = ws_obstacles_road_behind(obstacles, anchor.x, 2 * d->depth_m);
    double depth = d->zone == WS_ZONE_CIVIC || room < ws_max(18, 1.2 * d->building_depth_m)
                       ? ws_min(room, d->depth_m)
                       : room / 2;
    ws_bounds box =
        ws_obstacles_trim(obstacles, (ws_bounds){(float)left, 0, (float)right, (float)depth});
    ws_convex plot = ws_convex_box(box.left, 0, box.right, box.bottom);
    if (ws_minf(box.right - box.left, box.bottom) < WS_BUILDING_MIN_SIDE_M ||
        !ws_obstacles_clip(obstacles, anchor, &plot))
        return false;
    ws_bounds bounds = ws_polygon_bounds(ws_convex_polygon(&plot));
    placement place =
        place_building(&plot, bounds, d, d->building_depth_m * ws_rng_range(rng, 0.75, 1.25));
    int32_t least_m = d->zone == WS_ZONE_CIVIC ? 14 : d->zone == WS_ZONE_INDUSTRIAL ? 9 : 1;
    if (ws_mini(place.width_m, place.depth_m) < least_m || bounds.top > 0.5)
        return false;

    WS_ASSERT(plot.count >= 3 && place.front + place.depth_m <= bounds.bottom);
    ws_city_lot lot = {.outline = ws_obstacles_copy_plot(obstacles, draft->arena, &plot),
                       .along = side->along,
                       .corner =
                           ws_obstacles_to_city(obstacles, (ws_vec2){place.left, place.front}),
                       .road = side->road,
                       .block = side->block,
                       .house_number = side->side};
    if (!lot.outline.points) {
        s->lots.failed = true;
        return false;
    }
    lot.building = design(draft, d, place, rng);
    lot.garden_m = (float)(bounds.bottom - place.front - lot.building.depth_m);
    ws_buffer_write(&s->lots, &lot, sizeof lot);
    ws_parcels_claim(&draft->parcels, lot.outline);
    return true;
}

static void divide_stretch(lot_cutter *s, const roadside *side, const ws_obstacles *obstacles,
                           const ws_lot_rules *d, double left, double right, ws_rng *rng)
{
    int32_t count =
        ws_maxi((int32_t)((right - left) / d->frontage_m + ws_rng_range(rng, 0.3, 0.7)), 1);
    double each = (right - left) / count, from = left;
    for (int32_t i = 1; i <= count; i++) {
        double to = i == count ? right : left + each * (i + ws_rng_range(rng, -0.17, 0.17));
        if (ws_rng_chance(rng, d->occupancy))
            add_lot(s, side, obstacles, d, from, i == count ? to : to - WS_PARCEL_GAP_M, rng);
        from = to;
    }
}

static const ws_obstacles *obstacles_beside(ws_draft *draft, const roadside *side,
                                            const ws_lot_rules *d, double left, double right)
{
    const ws_city_site *site = &draft->city.site;
    ws_vec2 behind = ws_vec2_offset(ws_vec2_offset(side->origin, side->along, side->length_m / 2),
                                    ws_vec2_perp(side->along), WS_FRONT_LINE_M);
    double border_m = site->half_m - ws_max(fabs(behind.x), fabs(behind.y));
    bool quayside = side->block < 0 && ws_draft_shore(draft, behind) < OPEN_QUAY_M;
    if (draft->city.roads[side->road].bridge || quayside || border_m < 100 ||
        ws_site_slope(site, behind) > STEEPEST_LOT)
        return NULL;
    ws_bounds box = {(float)left, 0, (float)right, (float)(2 * d->depth_m)};
    return ws_parcels_query(&draft->parcels, side->origin, side->along, box);
}

/* Whether this point of the front line is dry, and not beyond some other road, as at a fork. */
static bool is_own_frontage(const ws_draft *draft, const roadside *side, double along_m)
{
    ws_vec2 kerb = ws_vec2_offset(side->origin, side->along, along_m),
            in = ws_vec2_perp(side->along);
    ws_vec2 front = ws_vec2_offset(kerb, in, WS_FRONT_LINE_M);
    if (side->block >= 0)
        return ws_polygon_contains(draft->city.blocks[side->block].outline, front);
    const ws_city *city = &draft->city;
    ws_vec2 in_road =
        ws_vec2_offset(kerb, in, -city->streets[city->roads[side->road].street].width_m / 2);
    return ws_draft_shore(draft, front) > 1 && !ws_graph_divides(&draft->graph, in_road, front);
}

static void fill_roadside(lot_cutter *s, const roadside *side, ws_land_use zone)
{
    const ws_city *city = &s->draft->city;
    if (side->length_m < LEAST_FRONTAGE_M)
        return;
    ws_rng rng = ws_rng_make(ws_seed_at(s->seed, side->road, side->side));
    ws_vec2 middle = ws_vec2_offset(side->origin, side->along, side->length_m / 2);
    ws_road_class road_class =
        (ws_road_class)city->streets[city->roads[side->road].street].road_class;
    ws_lot_rules d = ws_lot_rules_at(s->draft, &s->skyline, middle, zone, road_class, &rng);
    const ws_obstacles *obstacles = obstacles_beside(s->draft, side, &d, 0, side->length_m);
    for (double left = 0, right; obstacles && left < side->length_m - LEAST_FRONTAGE_M;
         left = right) {
        ws_obstacles_free_stretch(obstacles, &left, &right);
        double end = ws_min(right, side->length_m);
        if (end - left >= LEAST_FRONTAGE_M && is_own_frontage(s->draft, side, (left + end) / 2))
            divide_stretch(s, side, obstacles, &d, left, end, &rng);
    }
}

static bool place_landmark(lot_cutter *s, const roadside *side, int32_t rank)
{
    ws_rng rng = ws_rng_make(ws_seed_nth(s->seed, side->block));
    ws_lot_rules d = ws_lot_rules_for_landmark(s->draft, side->origin, rank, &rng);
    double left = (side->length_m - d.frontage_m) / 2, right = left + d.frontage_m;
    const ws_obstacles *obstacles = obstacles_beside(s->draft, side, &d, left, right);
    return obstacles && side->length_m > 20 &&
           is_own_frontage(s->draft, side, side->length_m / 2) &&
           add_lot(s, side, obstacles, &d, left, right, &rng);
}

/* A civic block's great building takes its ground first, on the side nearest the centre. */
static void place_civic(lot_cutter *s, const roadside *sides, int32_t count)
{
    bool central =
        ws_vec2_length(ws_polygon_mean(s->draft->city.blocks[sides->block].outline)) < 125;
    for (double nearer = -1;;) {
        const roadside *next = NULL;
        double least = 1e30;
        for (int32_t i = 0; i < count; i++) {
            double far = ws_vec2_length(
                ws_vec2_offset(sides[i].origin, sides[i].along, sides[i].length_m / 2));
            if (far > nearer && far < least) {
                least = far;
                next = &sides[i];
            }
        }
        if (!next)
            return;
        if (place_landmark(s, next, central ? s->central_landmarks : 3)) {
            s->central_landmarks += central;
            return;
        }
        nearer = least;
    }
}

/* Whether no field could ever lie in the block, so that nothing else need know of its lots. */
static bool is_inner(const ws_draft *draft, const ws_city_block *block)
{
    bool inner = ws_polygon_area(block->outline) < 20000;
    for (int32_t i = 0; i < block->outline.count && inner; i++)
        inner = ws_draft_centrality(draft, block->outline.points[i]) > 0.1;
    return inner && ws_draft_centrality(draft, ws_polygon_mean(block->outline)) > 0.1;
}

/* The sides all belong to one block, or all to none. */
static void fill_roadsides(lot_cutter *s, const roadside *sides, int32_t count)
{
    const ws_city_block *block = sides->block < 0 ? NULL : &s->draft->city.blocks[sides->block];
    if (block && block->zone >= WS_ZONE_PARK)
        return;
    if (block)
        ws_parcels_enclose(&s->draft->parcels, block->bounds, is_inner(s->draft, block));
    if (block && block->zone == WS_ZONE_CIVIC)
        place_civic(s, sides, count);
    for (int32_t i = 0; i < count; i++)
        fill_roadside(s, &sides[i], block ? (ws_land_use)block->zone : WS_ZONE_RESIDENTIAL);
    ws_parcels_leave(&s->draft->parcels);
}

/* Every roadside, by block and then by road; those of no block come first. */
static roadside *list_sides(const ws_draft *draft)
{
    int32_t count = 2 * draft->city.road_count, groups = draft->city.block_count + 1;
    roadside *sides = WS_NEW(draft->scratch, roadside, count);
    int32_t *starts = WS_ZEROED(draft->scratch, int32_t, groups + 1);
    if (!sides || !starts)
        return NULL;
    for (int32_t i = 0; i < count; i++)
        starts[draft->edge_blocks[i] + 2]++;
    for (int32_t i = 1; i <= groups; i++)
        starts[i] += starts[i - 1];
    for (int32_t i = 0; i < count; i++) {
        roadside side = roadside_of(draft, i / 2, i % 2);
        sides[starts[side.block + 1]++] = side;
    }
    return sides;
}

/* Lists the lots road by road, and numbers them: odd on one side of a street, even on the other. */
static void sort_and_number_lots(ws_draft *draft, const ws_city_lot *made, int32_t count,
                                 ws_city_lot *lots)
{
    ws_city *city = &draft->city;
    for (int32_t i = 0; i < count; i++)
        draft->roads[made[i].road].lot_count++;
    for (int32_t i = 0, first = 0; i < city->road_count; i++) {
        draft->roads[i].first_lot = first;
        first += draft->roads[i].lot_count;
        draft->roads[i].lot_count = 0;
    }
    for (int32_t i = 0; i < count; i++) {
        ws_city_road *road = &draft->roads[made[i].road];
        lots[road->first_lot + road->lot_count++] = made[i];
    }
    city->built = city->blocks[0].bounds;
    for (int32_t i = 0; i < city->facility_count; i++) {
        ws_convex outline = ws_facility_outline(&city->facilities[i]);
        city->built = ws_bounds_union(city->built, ws_polygon_bounds(ws_convex_polygon(&outline)));
    }
    for (int32_t i = 0, street = -1, numbers[2] = {0, 0}; i < count; i++) {
        if (city->roads[lots[i].road].street != street)
            numbers[0] = numbers[1] = 0;
        street = city->roads[lots[i].road].street;
        int32_t side = lots[i].house_number;
        lots[i].house_number = 2 * numbers[side]++ + 1 + side;
        city->tallest_storeys = ws_maxi(city->tallest_storeys, lots[i].building.storeys);
        if (lots[i].building.zone != WS_ZONE_FARM)
            city->built =
                ws_bounds_union(city->built, ws_bounds_around(lots[i].corner, lots[i].corner, 20));
    }
    city->lots = lots;
    city->lot_count = count;
}

/* Builds one farmhouse beside a road that has no lots, and lists it after all the others. */
static bool add_farmhouse(lot_cutter *s, int32_t road, ws_city_lot *lots)
{
    ws_draft *draft = s->draft;
    ws_lot_rules d = ws_lot_rules_for_farmhouse(draft->city.params.tech_level);
    ws_rng rng = ws_rng_make(ws_seed_nth(~s->seed, road));
    s->lots.size = 0;
    for (int32_t i = 0; i < 2; i++) {
        roadside side = roadside_of(draft, road, i);
        double right = side.length_m, left = ws_max(right - d.frontage_m, 0);
        const ws_obstacles *obstacles = obstacles_beside(draft, &side, &d, left, right);
        if (!obstacles || !is_own_frontage(draft, &side, (left + right) / 2) ||
            !add_lot(s, &side, obstacles, &d, left, right, &rng) || s->lots.failed)
            continue;
        ws_city_lot *lot = memcpy(&lots[draft->city.lot_count], s->lots.data, sizeof *lot);
        lot->house_number++;
        draft->city.tallest_storeys = ws_maxi(draft->city.tallest_storeys, lot->building.storeys);
        draft->roads[road].first_lot = draft->city.lot_count++;
        draft->roads[road].lot_count = 1;
        return true;
    }
    return false;
}

/* Gives each bridge a reason. This comes last, so that it renumbers nothing. */
static bool settle_far_banks(lot_cutter *s, ws_city_lot *lots)
{
    ws_draft *draft = s->draft;
    ws_city_shorten_dead_end_bridges(draft);
    ws_banks banks;
    if (!ws_banks_find(draft, &banks))
        return false;
    for (int32_t road = draft->city.road_count - 1; road >= 0; road--) {
        ws_bank *bank = ws_bank_of(&banks, draft->roads[road].from);
        if (!draft->roads[road].bridge && bank->bridge_count == 1 && !bank->has_destination)
            bank->has_destination = add_farmhouse(s, road, lots);
    }
    return !s->lots.failed && !ws_parcels_failed(&draft->parcels);
}

bool ws_city_cut_lots(ws_draft *draft)
{
    lot_cutter s = {.draft = draft,
                    .skyline = ws_skyline_make(draft),
                    .seed = ws_draft_seed(draft, "lots"),
                    .lots = ws_buffer_make(draft->scratch)};
    const roadside *sides = list_sides(draft);
    if (!sides)
        return false;
    for (int32_t first = 0, end = 0; first < 2 * draft->city.road_count; first = end) {
        while (end < 2 * draft->city.road_count && sides[end].block == sides[first].block)
            end++;
        fill_roadsides(&s, sides + first, end - first);
    }
    int32_t count = (int32_t)(s.lots.size / sizeof(ws_city_lot));
    /* A bridge may call for a farmhouse at either end. */
    ws_city_lot *lots = WS_NEW(draft->arena, ws_city_lot, count + 2 * draft->city.bridge_count);
    if (!lots || s.lots.failed)
        return false;
    sort_and_number_lots(draft, (const void *)s.lots.data, count, lots);
    return draft->city.bridge_count == 0 ? !ws_parcels_failed(&draft->parcels)
                                         : settle_far_banks(&s, lots);
}
