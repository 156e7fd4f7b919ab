/* /find, /gallery and /combine. tests/e2e/find.test.mjs checks matches against the JSON. */
#include <stdlib.h>

#include "api/routes/choose/subject.h"
#include "support/support.h"

static const char *combined(const char *seeds)
{
    return test_string(test_json("/combine?seeds=%s", seeds), "seed");
}

static void combining_ignores_order_and_spelling_but_not_repeats(void **state)
{
    (void)state;
    assert_string_equal(combined("alice,007,-1"), combined("18446744073709551615,+alice+,7"));
    assert_string_not_equal(combined("5,5,1"), combined("6,6,1"));
    assert_string_not_equal(combined("5,5,1"), combined("5,1"));
    assert_string_not_equal(combined("1,23"), combined("12,3"));
    assert_string_equal(combined("10,9"), test_string(test_json("/seed/9,10,"), "seed"));
    test_refused(WS_ERR_PARAM, "Item 2 of 'seeds' has 0 bytes", "/combine?seeds=1,,2");
    ws_buffer many = ws_buffer_make(test_arena());
    for (int i = 0; i < 256; i++)
        ws_buffer_text(&many, ",1");
    assert_int_equal(test_get("/combine?seeds=%s", ws_buffer_string(&many) + 1).status, WS_OK);
    test_refused(WS_ERR_PARAM, "more than 256", "/combine?seeds=1%s", many.data);
}

static void following_the_cursor_misses_and_repeats_nothing(void **state)
{
    (void)state;
    const char *query = "/find/galaxy?where=shape=ring&with=mix=real";
    json_t *whole = test_at(test_json("%s&limit=12", query), "seeds"), *pieced = json_array();
    assert_int_equal(json_array_size(whole), 12);
    int pages = 0;
    for (json_t *page = test_json("%s&limit=2&budget_ms=1", query); json_array_size(pieced) < 12;
         page = test_json("%s", test_string(page, "links.next")), pages++)
        json_array_extend(pieced, test_at(page, "seeds"));
    json_array_remove(pieced, 12);
    assert_true(pages > 6 && json_equal(pieced, whole));
    json_decref(pieced);
}

static void a_budget_ends_a_search_but_always_lets_one_seed_be_tried(void **state)
{
    (void)state;
    json_t *none = test_json("/find/galaxy?where=arms>99&budget_ms=5&cursor=-1");
    assert_int_equal(json_array_size(test_at(none, "seeds")), 0);
    assert_in_range(test_number(none, "tried"), 10, 2000);
    assert_int_equal(strtol(test_string(none, "next"), NULL, 10), test_number(none, "tried") - 1);
    assert_string_equal(test_string(test_json("/find/island?where=size<0&budget_ms=1"), "next"),
                        "1");
}

static void reading_long_lists_is_charged_to_the_budget(void **state)
{
    (void)state;
    const char *query = "/find/noise?budget_ms=30&where";
    assert_true(test_number(test_json("%s=values.*!=9,values.*!=8,max>9", query), "tried") <
                test_number(test_json("%s=max>9", query), "tried"));
}

static void mistakes_in_a_search_are_named(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"crow>1", "Did you mean 'crew'?"},
        {"class=fihgter", "Did you mean 'fighter'?"},
        {"crew>many", "must be a number"},
        {"class>fighter", "not a number"},
        {"crew~1", "~ is for text"},
        {"crew", "one of = != <"},
        {"name=", "A value is missing"},
        {"livery=red", "primary, secondary"},
        {"crew.size=1", "no field 'crew.size'"},
        {"links.glb~x", "no field"},
        {"engines.turret=maybe", "false, true"},
        {",", "no condition"},
        {"crew=1|2|3|4|5|6|7|8|9|10|11|12|13|14|15|16|17", "more than 16 values"},
        {"crew>1&with=clas=fighter", "In 'with': /ship/{seed} has no parameter 'clas'"},
    };
    for (int32_t i = 0; i < WS_COUNT(cases); i++)
        test_refused(WS_ERR_PARAM, cases[i][1], "/find/ship?where=%s", cases[i][0]);
    test_refused(WS_ERR_NOT_FOUND, "Did you mean 'ship'?", "/find/shp?where=crew>1");
    test_refused(WS_ERR_PARAM, "Did you mean 'spiral'?", "/find/galaxy?where=shape=spirl");
    test_refused(WS_ERR_NOT_FOUND, "No system has the id", "/find/system?where=danger>0&with=id=x");
}

static void every_route_marked_for_a_gallery_fills_one(void **state)
{
    (void)state;
    int32_t count = 0;
    for (const ws_generator *const *at = ws_generators; *at; at++, test_reset()) {
        bool drawn = false;
        for (const ws_route *route = (*at)->routes; route < (*at)->routes + (*at)->route_count;
             route++)
            drawn |= route->in_gallery;
        if (!drawn)
            continue;
        ws_raster sheet = test_output("/gallery/%s?count=2&size=64", (*at)->name).raster;
        int32_t differing = 0;
        for (int32_t i = 0; i < 64 * 64; i++)
            differing += ws_raster_colour(&sheet, 8 + i % 64, 8 + i / 64).g !=
                         ws_raster_colour(&sheet, 80 + i % 64, 8 + i / 64).g;
        assert_true(differing > 200);
        count++;
    }
    assert_true(count >= 14);
}

static void a_cell_holds_its_seeds_own_picture_over_its_label(void **state)
{
    (void)state;
    const char *query = "/gallery/galaxy?size=64&columns=1&with=shape=ring";
    ws_raster sheet = test_output("%s&seeds=1,andromeda", query).raster;
    ws_raster own = test_output("/galaxy/andromeda.png?size=64&shape=ring").raster;
    assert_int_equal(sheet.width, 80);
    assert_int_equal(sheet.height, 224);
    for (int32_t i = 0; i < 64 * 64; i++) {
        ws_rgba expected = ws_raster_colour(&own, i % 64, i / 64);
        ws_rgba found = ws_raster_colour(&sheet, 8 + i % 64, 116 + i / 64);
        assert_memory_equal(&found, &expected, sizeof found);
    }
    ws_raster relabelled = test_output("%s&seeds=1,andromeda&label=mix", query).raster;
    size_t above_label = (size_t)80 * 90 * 3;
    assert_memory_equal(relabelled.pixels, sheet.pixels, above_label);
    assert_memory_not_equal(relabelled.pixels, sheet.pixels, (size_t)80 * 108 * 3);
}

static void usual_sheets_are_accepted_and_huge_ones_refused(void **state)
{
    (void)state;
    const char *const urls[] = {
        "/gallery/ship?count=64", "/gallery/island",   "/gallery/planet",
        "/gallery/galaxy",        "/gallery/city",     "/gallery/system",
        "/gallery/sky",           "/gallery/interior", "/gallery/building?count=256"};
    for (int32_t i = 0; i < WS_COUNT(urls); i++) {
        ws_call call;
        ws_call_start(&call, test_host(), test_arena());
        assert_int_equal(ws_call_parse(&call, urls[i]), WS_OK);
    }
    test_refused(WS_ERR_LIMIT, "smaller size or count", "/gallery/planet?count=256");
    test_refused(WS_ERR_PARAM, "not both", "/gallery/ship?seeds=1&count=3");
    test_refused(WS_ERR_PARAM, "Did you mean 'name'?", "/gallery/ship?label=nme");
    test_refused(WS_ERR_NOT_FOUND, "must be one of galaxy", "/gallery/text");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(combining_ignores_order_and_spelling_but_not_repeats),
        cmocka_unit_test(following_the_cursor_misses_and_repeats_nothing),
        cmocka_unit_test(a_budget_ends_a_search_but_always_lets_one_seed_be_tried),
        cmocka_unit_test(reading_long_lists_is_charged_to_the_budget),
        cmocka_unit_test(mistakes_in_a_search_are_named),
        cmocka_unit_test(every_route_marked_for_a_gallery_fills_one),
        cmocka_unit_test(a_cell_holds_its_seeds_own_picture_over_its_label),
        cmocka_unit_test(usual_sheets_are_accepted_and_huge_ones_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
