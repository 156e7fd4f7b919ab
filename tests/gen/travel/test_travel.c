/* Lanes, near and routes, each against a brute-force answer from the sectors' own stars. */
#include "support/support.h"

#include <worldseed/seed.h>
#include <worldseed/system.h>
#include <worldseed/travel.h>

#include "core/vector.h"
#include "gen/travel/lens.simd.h"

enum {
    MAX_STARS = 30000,
    MAX_SIDE = 40
};

/* Every star of a square of sectors. */
static struct {
    ws_galaxy galaxy;
    ws_atlas *atlas;
    int64_t left, top;
    int32_t side, count;
    int32_t firsts[MAX_SIDE][MAX_SIDE];
    ws_star stars[MAX_STARS];
} patch;

static void open_galaxy(uint64_t seed)
{
    test_reset();
    ws_galaxy_params params = {seed, WS_AUTO, WS_MIX_GAME};
    assert_int_equal(ws_galaxy_make(&params, NULL, &patch.galaxy), WS_OK);
    patch.atlas = ws_atlas_make(test_arena(), &patch.galaxy);
}

static void read_patch(int64_t x, int64_t y, int32_t reach)
{
    patch.left = x - reach;
    patch.top = y - reach;
    patch.side = 2 * reach + 1;
    patch.count = 0;
    for (int64_t row = patch.top; row <= y + reach; row++)
        for (int64_t column = patch.left; column <= x + reach; column++) {
            if (column < INT32_MIN || column > INT32_MAX || row < INT32_MIN || row > INT32_MAX)
                continue;
            ws_sector sector = ws_sector_at(&patch.galaxy, (int32_t)column, (int32_t)row);
            assert_true(patch.count + sector.star_count <= MAX_STARS);
            ws_sector_stars(&patch.galaxy, &sector, patch.stars + patch.count);
            patch.firsts[row - patch.top][column - patch.left] = patch.count;
            patch.count += sector.star_count;
        }
}

/* -1 outside the patch. */
static int32_t index_of(ws_star_key key)
{
    int64_t column = key.x - patch.left, row = key.y - patch.top;
    if (column < 0 || row < 0 || column >= patch.side || row >= patch.side)
        return -1;
    return patch.firsts[row][column] + key.slot;
}

static double apart(int32_t a, int32_t b)
{
    return ws_travel_distance(&patch.stars[a], &patch.stars[b]);
}

/* A sector on the x axis whose mean count of stars is first at or under a number. */
static int32_t sector_with(double stars)
{
    int32_t x = 0;
    while (ws_sector_at(&patch.galaxy, x, 0).density.stars > stars)
        x += 7;
    return x;
}

/* The definition: no third star within 0.65 lengths of both points 0.35 and 0.65 of the way. */
static bool lens_is_empty(int32_t a, int32_t b)
{
    ws_vec3 from = patch.stars[a].position, along = ws_vec3_sub(patch.stars[b].position, from);
    double radius = 0.65 * apart(a, b);
    for (int32_t step = 0; step < patch.count; step++) {
        int32_t i = (a - patch.stars[a].key.slot + step) % patch.count;
        ws_vec3 at = ws_vec3_sub(patch.stars[i].position, from);
        if (i != a && i != b &&
            ws_vec2_length((ws_vec2){at.x - 0.35 * along.x, at.y - 0.35 * along.y}) < radius &&
            ws_vec2_length((ws_vec2){at.x - 0.65 * along.x, at.y - 0.65 * along.y}) < radius)
            return false;
    }
    return true;
}

static void check_lanes_of_sector(int32_t x, int32_t y)
{
    read_patch(x, y, 3);
    int32_t stars = ws_mini(ws_sector_at(&patch.galaxy, x, y).star_count, 24);
    for (int32_t slot = 0; slot < stars; slot++) {
        ws_star_key key = {x, y, slot};
        ws_stops lanes;
        assert_int_equal(ws_atlas_lanes(patch.atlas, key, &lanes), WS_OK);
        int32_t home = index_of(key), expected = 0;
        for (int32_t i = 0; i < patch.count; i++)
            expected += i != home && lens_is_empty(home, i);
        assert_int_equal(lanes.count, expected);
        assert_true(lanes.count > 0);
        for (int32_t i = 0; i < lanes.count; i++) {
            int32_t other = index_of(lanes.items[i].key);
            assert_true(lens_is_empty(home, other));
            assert_float_equal(lanes.items[i].distance_ly, apart(home, other), 1e-4);
            assert_true(i == 0 || lanes.items[i].distance_ly >= lanes.items[i - 1].distance_ly);
        }
    }
}

static void lanes_are_the_pairs_with_an_empty_lens(void **state)
{
    (void)state;
    static const double densities[] = {999, 45, 12, 4, 2};
    for (uint64_t seed = 0; seed < 2; seed++)
        for (int32_t i = 0; i < WS_COUNT(densities); i++) {
            open_galaxy(seed);
            check_lanes_of_sector(sector_with(densities[i]), -1);
        }
    for (int32_t i = 0; i < 200; i++)
        check_lanes_of_sector(-90000 + i, 70000);
    check_lanes_of_sector(INT32_MAX, INT32_MIN);
    check_lanes_of_sector(INT32_MIN, INT32_MAX);
}

/* Whether a star 10,000 steps away keeps its lane, when another is at x, y. */
static bool lane_passes(float x, float y)
{
    enum {
        ROOM = 3 * WS_MAX_LANES
    };
    float xs[ROOM] = {0, 10000, x}, ys[ROOM] = {0, 0, y}, lists[4][ROOM];
    ws_node nodes[ROOM] = {0, 1, 2}, copied[ROOM];
    ws_nearby_stars stars = {xs, ys, nodes, 3, 3};
    ws_lens_query query = {&stars, {{0, 3}}, 1, 3, .reach = 20000}, *queries = &query;
    ws_lens_scratch scratch = {lists[0], lists[1], lists[2], lists[3], copied};
    ws_lane_edge lanes[3];
    WS_KERNEL_PICK(ws_lens_lanes)(&queries, 1, false, &scratch, lanes);
    bool passes = false;
    for (int32_t i = 0; i < query.lane_count; i++)
        passes |= lanes[i].node == 1;
    return passes;
}

static void a_step_either_side_of_a_lenss_edge_is_told_apart(void **state)
{
    (void)state;
    for (int32_t x = 1; x < 10000; x++) {
        double along = ws_max(x, 10000 - x) - 3500, edge = sqrt(6500.0 * 6500 - along * along);
        /* A star that is on the edge itself may be rounded either way. */
        assert_false(lane_passes((float)x, (float)floor(edge - 0.1)));
        assert_true(lane_passes((float)x, (float)ceil(edge + 0.1)));
    }
}

static bool has_lane(ws_star_key from, ws_star_key to)
{
    ws_stops lanes;
    assert_int_equal(ws_atlas_lanes(patch.atlas, from, &lanes), WS_OK);
    for (int32_t i = 0; i < lanes.count; i++)
        if (lanes.items[i].key.x == to.x && lanes.items[i].key.y == to.y &&
            lanes.items[i].key.slot == to.slot)
            return true;
    return false;
}

static void both_ends_agree_on_a_lane(void **state)
{
    (void)state;
    ws_rng rng = ws_rng_make(1);
    for (uint64_t seed = 0; seed < 1000; seed++) {
        open_galaxy(seed);
        int32_t x = ws_rng_between(&rng, -1500, 1500);
        int32_t y = ws_rng_between(&rng, -1500, 1500);
        ws_lane *lanes;
        int32_t count;
        ws_sector_box box = {x, y, x, y};
        assert_int_equal(ws_atlas_lanes_in(patch.atlas, box, &lanes, &count), WS_OK);
        assert_true(count >= ws_sector_at(&patch.galaxy, x, y).star_count);
        for (int32_t i = 0; i < count; i++)
            assert_true(has_lane(lanes[i].from, lanes[i].to) &&
                        has_lane(lanes[i].to, lanes[i].from));
    }
}

static bool starts_line(const ws_lane_line *lines, int32_t count, ws_vec2 from, ws_vec2 to)
{
    for (const ws_lane_line *line = lines; line < lines + count; line++)
        if (line->from.x == from.x && line->from.y == from.y &&
            fabs(from.x + line->right_ly - to.x) + fabs(from.y + line->down_ly - to.y) < 1e-4)
            return true;
    return false;
}

static void a_maps_lines_are_the_lanes_from_their_upper_ends(void **state)
{
    (void)state;
    ws_rng rng = ws_rng_make(5);
    for (uint64_t seed = 0; seed < 400; seed++) {
        open_galaxy(seed);
        int32_t span = seed % 4 ? 2000 : 50, x = ws_rng_between(&rng, -span, span);
        int32_t y = ws_rng_between(&rng, -span, span), count, line_count, found = 0;
        ws_vec2 least = {x * 32.0, y * 32.0}, most = {least.x + 32, least.y + 32};
        ws_lane *lanes;
        ws_lane_line *lines;
        assert_int_equal(
            ws_atlas_lanes_in(patch.atlas, (ws_sector_box){x, y, x, y}, &lanes, &count), WS_OK);
        assert_int_equal(ws_atlas_lane_lines(patch.atlas, least, most, &lines, &line_count), WS_OK);
        for (int32_t i = 0; i < count; i++) {
            const ws_vec2 *ends = lanes[i].ends;
            int upper = ends[0].y != ends[1].y ? ends[1].y < ends[0].y : ends[1].x < ends[0].x;
            ws_vec2 from = ends[upper];
            bool inside =
                from.x >= least.x && from.x < most.x && from.y >= least.y && from.y < most.y;
            assert_int_equal(starts_line(lines, line_count, from, ends[!upper]), inside);
            found += inside;
        }
        assert_int_equal(found, line_count);
    }
}

static void every_system_reaches_every_other(void **state)
{
    (void)state;
    ws_rng rng = ws_rng_make(2);
    for (uint64_t seed = 0; seed < 2000; seed++) {
        open_galaxy(seed);
        int32_t x = ws_rng_between(&rng, -2500, 2500);
        int32_t y = ws_rng_between(&rng, -2500, 2500);
        int32_t slot = ws_rng_below(&rng, ws_sector_at(&patch.galaxy, x, y).star_count);
        ws_trip trip = {.from = {x + 2, y - 1, 0}, .to = {x, y, slot}};
        ws_course course;
        assert_int_equal(ws_atlas_route(patch.atlas, &trip, &course), WS_OK);
        assert_int_equal(course.outcome, WS_OUTCOME_FOUND);
    }
}

static void near_lists_the_nearest_in_order(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 12; seed++) {
        open_galaxy(seed);
        int32_t x = seed == 0 ? INT32_MAX : 150 * (int32_t)seed - 900;
        read_patch(x, -40, 3);
        int32_t home = index_of((ws_star_key){x, -40, 0}), within = 0;
        for (int32_t i = 0; i < patch.count; i++)
            within += apart(home, i) <= 80;
        ws_vec3 at = patch.stars[home].position;
        ws_near_query query = {{at.x, at.y}, 80, within};
        ws_near near, fewer;
        assert_int_equal(ws_atlas_near(patch.atlas, &query, &near), WS_OK);
        assert_int_equal(near.stops.count, within);
        assert_false(near.cut_short);
        for (int32_t i = 1; i < within; i++) {
            const ws_stop *stop = &near.stops.items[i];
            assert_float_equal(stop->distance_ly, apart(home, index_of(stop->key)), 1e-4);
            assert_true(stop->distance_ly >= stop[-1].distance_ly);
            assert_int_not_equal(index_of(stop->key), index_of(stop[-1].key));
        }
        query.limit = within - 1;
        assert_int_equal(ws_atlas_near(patch.atlas, &query, &fewer), WS_OK);
        assert_true(fewer.cut_short);
        assert_true(fewer.searched_ly == near.stops.items[within - 1].distance_ly);
    }
}

static double danger_of(const ws_galaxy *galaxy, const ws_star *star, const ws_claim *claim)
{
    return ws_society_under(galaxy, star, claim).danger;
}

static double dangers[MAX_STARS];
static bool barred[MAX_STARS];

static void judge_patch(const ws_trip *trip)
{
    for (int32_t i = 0; i < patch.count; i++) {
        const ws_star *star = &patch.stars[i];
        dangers[i] = trip->caution > 0 || trip->limits_danger
                         ? ws_system_society(&patch.galaxy, star).danger
                         : 0;
        barred[i] = trip->limits_danger && dangers[i] > trip->max_danger;
        if (trip->shunned_count > 0) {
            ws_claim claim = ws_claim_of_star(&patch.galaxy, star);
            barred[i] |= claim.claimed && ws_faction_same(claim.power.key, trip->shunned[0]);
        }
    }
    barred[index_of(trip->from)] = barred[index_of(trip->to)] = false;
}

static double jump_cost(const ws_trip *trip, int32_t a, int32_t b)
{
    double plain = trip->fewest_jumps ? 1 + 1e-6 * apart(a, b) : apart(a, b);
    return barred[b] ? INFINITY : plain * (1 + trip->caution * (dangers[a] + dangers[b]) / 2);
}

/* Dijkstra's search over the whole patch, with no queue and no estimate. */
static double least_cost(const ws_trip *trip)
{
    static double costs[MAX_STARS];
    static bool done[MAX_STARS];
    for (int32_t i = 0; i < patch.count; i++) {
        costs[i] = i == index_of(trip->from) ? 0 : INFINITY;
        done[i] = false;
    }
    for (int32_t goal = index_of(trip->to);;) {
        int32_t here = goal;
        for (int32_t i = 0; i < patch.count; i++)
            here = !done[i] && costs[i] < costs[here] ? i : here;
        if (here == goal)
            return costs[goal];
        done[here] = true;
        ws_stops lanes = {0};
        bool by_lane = trip->range_ly == 0;
        if (by_lane)
            assert_int_equal(ws_atlas_lanes(patch.atlas, patch.stars[here].key, &lanes), WS_OK);
        for (int32_t i = 0; i < (by_lane ? lanes.count : patch.count); i++) {
            int32_t next = by_lane ? index_of(lanes.items[i].key) : i;
            if (next >= 0 && (by_lane || apart(here, next) <= trip->range_ly))
                costs[next] = ws_min(costs[next], costs[here] + jump_cost(trip, here, next));
        }
    }
}

/* What a course costs, having checked each jump; NAN if it leaves the patch. */
static double course_cost(const ws_trip *trip, const ws_course *course)
{
    const ws_stop *hops = course->hops.items;
    assert_int_equal(index_of(hops[0].key), index_of(trip->from));
    assert_int_equal(index_of(hops[course->hops.count - 1].key), index_of(trip->to));
    double cost = 0, length = 0;
    for (int32_t i = 1; i < course->hops.count; i++) {
        int32_t a = index_of(hops[i - 1].key), b = index_of(hops[i].key);
        if (b < 0)
            return NAN;
        assert_true(trip->range_ly > 0 ? apart(a, b) <= trip->range_ly
                                       : has_lane(hops[i - 1].key, hops[i].key));
        cost += jump_cost(trip, a, b);
        length += apart(a, b);
    }
    assert_true(fabs(length - course->distance_ly) < 1e-6);
    return cost;
}

static void routes_equal_a_brute_force_dijkstra(void **state)
{
    (void)state;
    int32_t compared = 0, unreachable = 0;
    ws_rng rng = ws_rng_make(3);
    for (uint32_t seed = 0; seed < 120; seed++) {
        open_galaxy(seed);
        int32_t x = sector_with(ws_rng_range(&rng, 2, 14));
        read_patch(x, 0, seed % 10 == 0 ? 10 : 5);
        int32_t span = patch.side / 2 - 3, across = ws_rng_between(&rng, -1, 1);
        double spacing = WS_SECTOR_LY * patch.side / sqrt(patch.count);
        ws_trip trip = {
            .from = {x - span, across, 0}, .to = {x + span, -across, 0}, .danger = danger_of};
        trip.range_ly = seed & 1 ? ws_min(spacing * ws_rng_range(&rng, 1, 2.5), 100) : 0;
        trip.fewest_jumps = seed % 3 == 1;
        trip.caution = seed % 5 == 2 ? 4 : 0;
        trip.limits_danger = seed % 7 == 3;
        trip.max_danger = 0.6;
        ws_claim claim = ws_claim_at(&patch.galaxy, x * WS_SECTOR_LY, 0);
        trip.shunned = &claim.power.key;
        trip.shunned_count = claim.claimed && seed % 20 == 0;
        judge_patch(&trip);

        ws_course course;
        assert_int_equal(ws_atlas_route(patch.atlas, &trip, &course), WS_OK);
        double expected = least_cost(&trip);
        if (course.outcome != WS_OUTCOME_FOUND) {
            assert_true(isinf(expected));
            unreachable += course.outcome == WS_OUTCOME_UNREACHABLE;
            continue;
        }
        double cost = course_cost(&trip, &course);
        assert_true(course.optimal);
        assert_true(isnan(cost) || fabs(cost - expected) < 1e-7);
        compared += !isnan(cost);
    }
    assert_true(compared >= 80 && unreachable >= 3);
}

static void long_routes_are_near_the_best(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 4; seed++) {
        open_galaxy(seed);
        ws_trip trip = {.from = {600, 0, 0}, .to = {610, 9, 0}};
        ws_course best, hurried, far;
        assert_int_equal(ws_atlas_route(patch.atlas, &trip, &best), WS_OK);
        trip.hurried = true;
        assert_int_equal(ws_atlas_route(patch.atlas, &trip, &hurried), WS_OK);
        assert_true(best.optimal && !hurried.optimal);
        assert_true(hurried.distance_ly >= best.distance_ly - 1e-9);
        assert_true(hurried.distance_ly < 1.1 * best.distance_ly);

        trip = (ws_trip){.from = {600, 0, 0}, .to = {600, 311, 0}};
        assert_int_equal(ws_atlas_route(patch.atlas, &trip, &far), WS_OK);
        assert_true(far.outcome == WS_OUTCOME_FOUND && !far.optimal && far.distance_ly < 13000);
        trip.to.y = 314;
        assert_int_equal(ws_atlas_route(patch.atlas, &trip, &far), WS_ERR_LIMIT);
    }
}

static void a_search_that_can_prove_nothing_is_cut_short(void **state)
{
    (void)state;
    /* Two crowded halves, each too large to exhaust, with a void between. */
    static uint16_t brightness[256 * 64];
    for (int32_t i = 0; i < WS_COUNT(brightness); i++)
        brightness[i] = i % 256 >= 126 && i % 256 < 130 ? 0 : UINT16_MAX;
    ws_picture map = {256, 64, brightness, 1};
    open_galaxy(1);
    assert_int_equal(ws_galaxy_make(&(ws_galaxy_params){1, WS_AUTO, 0}, &map, &patch.galaxy),
                     WS_OK);
    ws_trip trip = {.from = {-80, 0, 0}, .to = {80, 0, 0}, .range_ly = 8};
    ws_course course;
    assert_int_equal(ws_atlas_route(patch.atlas, &trip, &course), WS_OK);
    assert_int_equal(course.outcome, WS_OUTCOME_CUT_SHORT);
    trip.range_ly = 0;
    assert_int_equal(ws_atlas_route(patch.atlas, &trip, &course), WS_OK);
    assert_int_equal(course.outcome, WS_OUTCOME_FOUND);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lanes_are_the_pairs_with_an_empty_lens),
        cmocka_unit_test(a_step_either_side_of_a_lenss_edge_is_told_apart),
        cmocka_unit_test(both_ends_agree_on_a_lane),
        cmocka_unit_test(a_maps_lines_are_the_lanes_from_their_upper_ends),
        cmocka_unit_test(every_system_reaches_every_other),
        cmocka_unit_test(near_lists_the_nearest_in_order),
        cmocka_unit_test(routes_equal_a_brute_force_dijkstra),
        cmocka_unit_test(long_routes_are_near_the_best),
        cmocka_unit_test(a_search_that_can_prove_nothing_is_cut_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
