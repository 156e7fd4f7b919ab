/* The conventions that every route shares. */
#include "support/support.h"

static void assert_same(const char *a, const char *b)
{
    test_answer first = test_get("%s", a), second = test_get("%s", b);
    assert_int_equal(first.status, WS_OK);
    assert_int_equal(first.size, second.size);
    assert_memory_equal(first.body, second.body, first.size);
}

static void typed_forms_mean_the_same(void **state)
{
    (void)state;
    assert_same("/galaxy/42/sector/1/-2", "/galaxy/042/sector/+1/-2.JSON/");
    assert_same("/galaxy/42/sector/1/-2", "/galaxy/42/sector/1/-2?_=123&&pretty=no&revision=1");
    assert_same("/galaxy/42?mix=real", "/galaxy/42?mix=+REAL%20");
    assert_same("/galaxy/42/sectors?bbox=0,0,1,1", "/galaxy/42/sectors?bbox=0,+0%2C1%20,1");
    assert_same("/galaxy/42/tiles/1/0/1@2x.png", "/galaxy/42/tiles/1/0/1%402x");
}

static void errors_name_the_parameter_the_value_and_the_way_out(void **state)
{
    (void)state;
    test_refused(WS_ERR_PARAM, "'mix' is 'reel', but must be one of", "/galaxy/1?mix=reel");
    test_refused(WS_ERR_PARAM, "Did you mean 'real'?", "/galaxy/1?mix=reel");
    test_refused(WS_ERR_PARAM, "no parameter 'cont'. Did you mean 'count'?", "/seed/1?cont=1");
    test_refused(WS_ERR_PARAM, "'count' is given more than once", "/seed/1?count=1&count=1");
    test_refused(WS_ERR_PARAM, "'seed' is given more than once", "/seed/1?seed=1");
    test_refused(WS_ERR_PARAM, "from 0 to 100000", "/seed/1?count=100001");
    test_refused(WS_ERR_PARAM, "'count' is '1.5'", "/seed/1?count=1.5");
    test_refused(WS_ERR_PARAM, "'x' is '2147483648'", "/galaxy/1/sector/2147483648/0");
    test_refused(WS_ERR_PARAM, "'bbox' is missing", "/galaxy/1/sectors");
    test_refused(WS_ERR_PARAM, "'day' is 'nan'", "/galaxy/1/system/e0s0-0?day=nan");
    test_refused(WS_ERR_PARAM, "at zoom 1 it must be from 0 to 1", "/galaxy/1/tiles/1/2/0.png");
    test_refused(WS_ERR_NOT_FOUND, "Did you mean 'sector'?", "/galaxy/1/secter/0/0");
    test_refused(WS_ERR_PARAM, "the limit is 8192", "/seed/1?_=%09000d", 0);
}

static void a_long_value_is_cut_between_characters(void **state)
{
    (void)state;
    char value[200] = "a";
    for (int i = 0; i < 60; i++)
        memcpy(value + 1 + 2 * i, "\xC3\xA9", 3);
    json_t *detail = json_string(test_get("/seed/1?count=%s", value).detail);
    assert_non_null(detail);
    json_decref(detail);
}

static void an_unknown_revision_is_a_conflict(void **state)
{
    (void)state;
    test_refused(WS_ERR_REVISION, "at revision 1", "/seed/1?revision=2");
    test_refused(WS_ERR_REVISION, "at revision 1", "/seed/1?revision=0");
}

static void too_much_work_is_refused_by_format(void **state)
{
    (void)state;
    test_refused(WS_ERR_LIMIT, "as json", "/noise/1.json?width=4096&height=4096");
    test_refused(WS_ERR_LIMIT, "leave out 'pretty'", "/galaxy/1/stars?count=700000&pretty");
}

static void pretty_changes_only_spacing(void **state)
{
    (void)state;
    assert_true(json_equal(test_json("/galaxy/1/system/e0s0-0?pretty"),
                           test_json("/galaxy/1/system/e0s0-0")));
    assert_non_null(strstr(test_get("/seed/1?pretty").body, "{\n  \"seed\": \"1\",\n"));
}

static void links_carry_the_world(void **state)
{
    (void)state;
    assert_string_equal(
        test_string(test_json("/galaxy/007/tiles.json?mix=REAL&revision=1"), "tiles.0"),
        "http://localhost:8080/galaxy/7/tiles/{z}/{x}/{y}.png?mix=real&revision=1");
    assert_int_equal(test_get("/galaxy/7/tiles.json").caching, WS_CACHE_PRIVATE);
}

static bool same_key(const char *a, const char *b)
{
    ws_buffer keys[2];
    for (int i = 0; i < 2; i++) {
        ws_call call;
        ws_call_start(&call, test_host(), test_arena());
        assert_int_equal(ws_call_parse(&call, i ? b : a), WS_OK);
        keys[i] = ws_buffer_make(test_arena());
        ws_call_key(&call, &keys[i]);
    }
    return keys[0].size == keys[1].size && memcmp(keys[0].data, keys[1].data, keys[0].size) == 0;
}

static void cache_keys_follow_meaning(void **state)
{
    (void)state;
    assert_true(same_key("/seed/7?count=2&label=a", "/seed/007.json?label=a&_=9&count=2"));
    assert_false(same_key("/seed/7?label=a", "/seed/7?label=b"));
    assert_false(same_key("/seed/7", "/seed/7?pretty"));
    assert_false(same_key("/seed/7", "/seed/7?revision=1"));
    assert_false(same_key("/galaxy/7/sector/0/0", "/galaxy/7/sector/0/0.csv"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typed_forms_mean_the_same),
        cmocka_unit_test(errors_name_the_parameter_the_value_and_the_way_out),
        cmocka_unit_test(a_long_value_is_cut_between_characters),
        cmocka_unit_test(an_unknown_revision_is_a_conflict),
        cmocka_unit_test(too_much_work_is_refused_by_format),
        cmocka_unit_test(pretty_changes_only_spacing),
        cmocka_unit_test(links_carry_the_world),
        cmocka_unit_test(cache_keys_follow_meaning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
