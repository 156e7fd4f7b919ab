#include "cities.h"

#include "core/geometry/buckets.h"
#include "gen/city/nearby.h"

static ws_vec2 corner(ws_polygon shape, int32_t i)
{
    return shape.points[i % shape.count];
}

static bool edge_meets(ws_polygon shape, ws_vec2 a, ws_vec2 b)
{
    for (int32_t i = 0; i < shape.count; i++)
        if (segments_meet(a, b, corner(shape, i), corner(shape, i + 1)))
            return true;
    return false;
}

static bool shapes_meet(ws_polygon a, ws_polygon b)
{
    for (int32_t i = 0; i < b.count; i++)
        if (edge_meets(a, corner(b, i), corner(b, i + 1)))
            return true;
    return ws_polygon_contains(a, b.points[0]) || ws_polygon_contains(b, a.points[0]);
}

static ws_polygon plot_of(const ws_city *city, int32_t i)
{
    return i < city->lot_count ? city->lots[i].outline : city->fields[i - city->lot_count].outline;
}

/* Lots and then fields, by their bounds. Fails if any two meet. */
static ws_buckets index_plots(const ws_city *city)
{
    ws_buckets plots;
    assert_true(ws_buckets_make(test_arena(), city->site.half_m, &plots));
    for (int32_t i = 0; i < city->lot_count + city->field_count; i++) {
        ws_polygon plot = plot_of(city, i);
        int32_t near[512],
            count = ws_buckets_find(&plots, ws_polygon_bounds(plot), near, WS_COUNT(near));
        assert_true(count >= 0);
        for (int32_t k = 0; k < count; k++)
            if (shapes_meet(plot, plot_of(city, near[k])))
                fail_msg("In city %d, plots %d and %d of %d lots overlap.", (int)city->params.seed,
                         i, near[k], city->lot_count);
        ws_buckets_add(&plots, i, ws_polygon_bounds(plot));
    }
    return plots;
}

static void check_clear_of(const ws_city *city, const ws_buckets *plots, ws_vec2 a, ws_vec2 b,
                           double margin_m)
{
    int32_t near[512],
        count = ws_buckets_find(plots, ws_bounds_around(a, b, margin_m), near, WS_COUNT(near));
    assert_true(count >= 0);
    for (int32_t k = 0; k < count; k++) {
        ws_polygon plot = plot_of(city, near[k]);
        double gap = ws_min(ws_polygon_distance(plot, a), ws_polygon_distance(plot, b));
        for (int32_t i = 0; i < plot.count; i++)
            gap = ws_min(gap, ws_segment_distance(a, b, plot.points[i]));
        if (edge_meets(plot, a, b) || ws_polygon_contains(plot, a) || gap < margin_m)
            fail_msg("In city %d, plot %d is %.2f m from a line that wants %.2f.",
                     (int)city->params.seed, near[k], gap, margin_m);
    }
}

static void plots_overlap_neither_each_other_nor_roads_nor_water(void **state)
{
    (void)state;
    for (int32_t n = 0; n < CITY_COUNT; n++) {
        ws_city city = nth_city(n);
        ws_buckets plots = index_plots(&city);
        for (int32_t i = 0; i < city.road_count; i++) {
            const ws_city_road *road = &city.roads[i];
            check_clear_of(&city, &plots, city.nodes[road->from], city.nodes[road->to],
                           0.42 * city.streets[road->street].width_m);
        }
        for (int32_t i = 0; i < city.water_count; i++)
            for (int32_t k = 0; k < city.waters[i].ring_count; k++) {
                ws_polygon shore = city.waters[i].rings[k];
                for (int32_t p = 0; p < shore.count; p++)
                    check_clear_of(&city, &plots, corner(shore, p), corner(shore, p + 1), 1);
            }
        for (int32_t i = 0; i < city.lot_count + city.field_count; i++)
            assert_true(ws_city_sample(&city.site, city.site.shore_m,
                                       ws_polygon_mean(plot_of(&city, i))) > 0);
    }
}

static void check_lot(const ws_city *city, const ws_city_lot *lot)
{
    const ws_city_road *road = &city->roads[lot->road];
    double nearest = 1e9;
    for (int32_t i = 0; i < lot->outline.count; i++) {
        ws_vec2 a = corner(lot->outline, i), b = corner(lot->outline, i + 1),
                c = corner(lot->outline, i + 2);
        assert_true(ws_vec2_cross(ws_vec2_sub(b, a), ws_vec2_sub(c, b)) > -1e-6);
        assert_true(ws_segment_distance(city->nodes[road->from], city->nodes[road->to], a) <
                    WS_LOT_REACH_M);
        nearest = ws_min(nearest,
                         fabs(ws_vec2_cross(lot->along, ws_vec2_sub(a, city->nodes[road->from]))));
    }
    assert_true(ws_polygon_area(lot->outline) >= 25);
    assert_true(nearest < city->streets[road->street].width_m / 2 + 2.6);

    ws_vec2 footprint[WS_BUILDING_MAX_CORNERS];
    for (int32_t i = ws_city_lot_footprint(lot, footprint) - 1; i >= 0; i--)
        assert_true(ws_polygon_contains(lot->outline, footprint[i]));
    if (lot->block >= 0)
        assert_true(
            ws_polygon_contains(city->blocks[lot->block].outline, ws_polygon_mean(lot->outline)));
}

static void lots_are_convex_face_a_street_and_hold_their_building(void **state)
{
    (void)state;
    for (int32_t n = 0; n < CITY_COUNT; n++) {
        ws_city city = nth_city(n);
        if (city.lot_count < 4)
            fail_msg("City %d has %d lots.", n, city.lot_count);
        assert_true(ws_polygon_contains(city.blocks[0].outline, (ws_vec2){0, 0}));
        for (int32_t i = 0; i < city.lot_count; i++)
            check_lot(&city, &city.lots[i]);
    }
}

static void a_place_on_a_lot_finds_that_lot(void **state)
{
    (void)state;
    ws_city city = nth_city(11);
    for (int32_t i = 0; i < city.lot_count; i += 7) {
        ws_city_spot spot = ws_city_at(&city, ws_polygon_mean(city.lots[i].outline));
        assert_int_equal(spot.lot, i);
        assert_int_equal(spot.block, city.lots[i].block);
    }
    assert_int_equal(ws_city_at(&city, city.nodes[3]).lot, -1);
    assert_true(ws_city_at(&city, city.nodes[3]).road >= 0);
}

static double zone_share(const ws_city *city, ws_land_use zone)
{
    double count = 0;
    for (int32_t i = 0; i < city->block_count; i++)
        count += city->blocks[i].zone == (int32_t)zone;
    return count / city->block_count;
}

static void a_city_has_every_zone_and_tags_steer_them(void **state)
{
    (void)state;
    ws_city_params params = city_params(8);
    params.population = 40000;
    params.tech_level = 8;
    params.climate = WS_CLIMATE_TEMPERATE;
    ws_city city = city_of(&params);
    for (ws_land_use zone = WS_ZONE_RESIDENTIAL; zone <= WS_ZONE_PLAZA; zone++)
        assert_true(zone == WS_ZONE_FARM || zone_share(&city, zone) > 0);
    double usual = zone_share(&city, WS_ZONE_INDUSTRIAL);
    params.tags = WS_TAG(INDUSTRIAL);
    city = city_of(&params);
    assert_true(zone_share(&city, WS_ZONE_INDUSTRIAL) > 1.5 * usual);
}

static void buildings_rise_with_technology_and_towards_the_centre(void **state)
{
    (void)state;
    ws_city_params params = city_params(8);
    params.population = 80000;
    params.pattern = WS_PATTERN_GRID;
    params.tech_level = 2;
    assert_true(city_of(&params).tallest_storeys <= 5);
    params.tech_level = 12;
    ws_city city = city_of(&params);
    double storeys[2] = {0, 0}, counts[2] = {0, 0};
    for (int32_t i = 0; i < city.lot_count; i++) {
        bool far = ws_vec2_length(city.lots[i].corner) > 500;
        storeys[far] += city.lots[i].building.storeys;
        counts[far]++;
    }
    assert_true(city.tallest_storeys > 15);
    assert_true(storeys[0] / counts[0] > 1.5 * storeys[1] / counts[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plots_overlap_neither_each_other_nor_roads_nor_water),
        cmocka_unit_test(lots_are_convex_face_a_street_and_hold_their_building),
        cmocka_unit_test(a_place_on_a_lot_finds_that_lot),
        cmocka_unit_test(a_city_has_every_zone_and_tags_steer_them),
        cmocka_unit_test(buildings_rise_with_technology_and_towards_the_centre),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
