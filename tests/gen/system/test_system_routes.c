#include <string.h>

#include "gen/system/sample.h"

static void a_system_agrees_with_its_sector_entry(void **state)
{
    (void)state;
    static const char *const sectors[] = {"0/0", "-310/452", "2147483647/-2147483648"};
    for (int32_t i = 0; i < 2 * WS_COUNT(sectors); i++) {
        const char *mix = i % 2 ? "real" : "game", *key;
        json_t *stars =
            test_at(test_json("/galaxy/42/sector/%s?mix=%s", sectors[i / 2], mix), "stars");
        json_t *star, *value;
        size_t slot;
        json_array_foreach(stars, slot, star)
        {
            json_t *system = test_json("/galaxy/42/system/%s?mix=%s", test_string(star, "id"), mix);
            json_object_foreach(star, key, value)
                assert_true(json_equal(value, test_at(system, key)));
            assert_string_equal(test_string(system, "stars.0.type"), test_string(star, "type"));
            assert_true(test_number(system, "stars.0.luminosity_solar") ==
                        test_number(star, "luminosity_solar"));
            if (slot == 0)
                assert_true(json_equal(
                    test_at(test_json("%s", test_string(system, "links.sector")), "stars"), stars));
        }
        test_reset();
    }
}

static void remove_what_moves(json_t *value)
{
    const char *key;
    json_t *item;
    size_t index;
    json_object_del(value, "position_au");
    json_object_del(value, "position_km");
    json_object_foreach(value, key, item) remove_what_moves(item);
    json_array_foreach(value, index, item) remove_what_moves(item);
}

static void the_day_moves_bodies_and_changes_nothing_else(void **state)
{
    (void)state;
    for (int32_t x = 0; x < 40; x++) {
        json_t *days[] = {test_json("/galaxy/5/system/e%ds9-0", x * 30),
                          test_json("/galaxy/5/system/e%ds9-0?day=1000.5", x * 30)};
        assert_false(json_equal(test_at(days[0], "planets.0.position_au"),
                                test_at(days[1], "planets.0.position_au")));
        assert_non_null(strstr(test_string(days[1], "links.picture"), ".png?day=1000.5"));
        for (int32_t i = 0; i < 2; i++) {
            json_object_del(days[i], "day");
            json_object_del(days[i], "links");
            remove_what_moves(days[i]);
        }
        assert_true(json_equal(days[0], days[1]));
    }
}

static void a_batch_holds_each_answer_in_the_order_asked(void **state)
{
    (void)state;
    static const char *const ids[] = {"w3n12-0", "e0s0-1", "w3n12-0"};
    const char *query = "ids=w3n12-0,E0S0-1,+w3n12-0&day=3.5&shape=ring";
    json_t *systems = test_at(test_json("/galaxy/42/systems?%s", query), "systems");
    json_t *markets = test_at(test_json("/galaxy/42/markets?%s", query), "markets");
    assert_int_equal(json_array_size(systems), 3);
    for (size_t i = 0; i < 3; i++) {
        assert_true(json_equal(json_array_get(systems, i),
                               test_json("/galaxy/42/system/%s?day=3.5&shape=ring", ids[i])));
        assert_true(
            json_equal(json_array_get(markets, i),
                       test_json("/galaxy/42/system/%s/market?day=3.5&shape=ring", ids[i])));
    }
}

static void a_batch_takes_256_ids_and_no_more(void **state)
{
    (void)state;
    ws_buffer ids = ws_buffer_make(test_arena());
    for (int32_t i = 0; i < 256; i++)
        ws_buffer_printf(&ids, "%se%ds1-0", i ? "," : "", i);
    json_t *answer = test_json("/galaxy/1/markets?ids=%s", ws_buffer_string(&ids));
    assert_string_equal(test_string(answer, "markets.255.id"), "e255s1-0");
    test_refused(WS_ERR_PARAM, "257 systems", "/galaxy/1/systems?ids=%s,e0s0-0", ids.data);
}

static void bad_ids_and_days_are_refused_by_name(void **state)
{
    (void)state;
    static const char *const paths[] = {"system/", "systems?ids=e0s0-0,",
                                        "markets?ids=", "trade?from="};
    for (int32_t i = 0; i < WS_COUNT(paths); i++) {
        test_refused(WS_ERR_NOT_FOUND, "No system has the id 'lave'", "/galaxy/42/%slave",
                     paths[i]);
        test_refused(WS_ERR_NOT_FOUND, "No system has the id 'e9000s0-150'",
                     "/galaxy/42/%se9000s0-150", paths[i]);
    }
    test_refused(WS_ERR_NOT_FOUND, "No system has the id", "/galaxy/42/system/x/market");
    test_refused(WS_ERR_PARAM, "no id in place 2", "/galaxy/42/systems?ids=e0s0-0,,e0s0-1");
    test_refused(WS_ERR_PARAM, "'ids'", "/galaxy/42/systems");
    test_refused(WS_ERR_PARAM, "'from'", "/galaxy/42/trade");
    test_refused(WS_ERR_PARAM, "'day'", "/galaxy/42/system/e0s0-0?day=10000001");
    test_refused(WS_ERR_PARAM, "'hops'", "/galaxy/42/trade?from=e0s0-0&hops=0");
}

static int32_t green_pixels(const ws_raster *raster)
{
    int32_t count = 0;
    for (int32_t y = 0; y < raster->height * 3 / 4; y++) {
        for (int32_t x = 0; x < raster->width; x++) {
            ws_rgba colour = ws_raster_colour(raster, x, y);
            count += colour.g > colour.r + 5 && colour.g > colour.b - 4;
        }
    }
    return count;
}

static void the_diagram_shows_the_habitable_zone_and_moves_with_the_day(void **state)
{
    (void)state;
    for (int32_t x = 0; x < 3; x++) {
        const char *url = "/galaxy/42/system/e%ds300-0.png?width=256&day=%d";
        ws_raster first = test_output(url, x, 0).raster, later = test_output(url, x, 9000).raster;
        assert_int_equal(first.width, 256);
        assert_int_equal(first.height, 192);
        assert_true(green_pixels(&first) > 150);
        assert_memory_not_equal(first.pixels, later.pixels, 256 * 192 * 3);
        test_reset();
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_system_agrees_with_its_sector_entry),
        cmocka_unit_test(the_day_moves_bodies_and_changes_nothing_else),
        cmocka_unit_test(a_batch_holds_each_answer_in_the_order_asked),
        cmocka_unit_test(a_batch_takes_256_ids_and_no_more),
        cmocka_unit_test(bad_ids_and_days_are_refused_by_name),
        cmocka_unit_test(the_diagram_shows_the_habitable_zone_and_moves_with_the_day),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
