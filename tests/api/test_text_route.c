#include <stdio.h>

#include <worldseed/grammar.h>

#include "support/support.h"

static void every_kind_is_written_in_full_under_any_tag(void **state)
{
    (void)state;
    json_t *kinds = test_at(test_json("/text/1"), "kinds");
    assert_true(json_array_size(kinds) >= 15);
    for (size_t i = 0; i < json_array_size(kinds); i++) {
        char rule[80], text[WS_TEXT_SIZE];
        (void)snprintf(rule, sizeof rule, "text.%s", json_string_value(json_array_get(kinds, i)));
        for (uint64_t seed = 0; seed < 3000; seed++) {
            ws_writer writer;
            ws_writer_start(&writer, NULL, seed % 2 ? UINT32_C(1) << seed / 2 % WS_TAG_COUNT : 0);
            size_t size = ws_writer_write(&writer, rule, seed, text, sizeof text);
            if (writer.incomplete || size == 0 || strpbrk(text, "{}<>|") || strstr(text, "  "))
                fail_msg("%s, seed %d: '%s'", rule, (int)seed, text);
        }
    }
}

static void a_longer_list_starts_with_the_shorter(void **state)
{
    (void)state;
    json_t *few = test_at(test_json("/text/7?kind=Dish&count=15"), "items");
    json_t *many = test_at(test_json("/text/7?kind=dish&count=400"), "items");
    assert_int_equal(json_array_size(few), 15);
    assert_int_equal(json_array_size(many), 400);
    for (size_t i = 0; i < 15; i++)
        assert_true(json_equal(json_array_get(few, i), json_array_get(many, i)));
}

static void tags_steer_the_words(void **state)
{
    (void)state;
    assert_non_null(
        strstr(test_get("/text/1?kind=creature&count=200&tags=frozen").body, "glacier"));
    assert_null(strstr(test_get("/text/1?kind=creature&count=200&tags=desert").body, "glacier"));
}

static void mistakes_name_the_cause(void **state)
{
    (void)state;
    test_refused(WS_ERR_PARAM, "Did you mean 'person'?", "/text/1?kind=persn");
    test_refused(WS_ERR_PARAM, "frozen", "/text/1?tags=frozn");
    test_refused(WS_ERR_PARAM, "packs are: plain", "/text/1?pack=mine");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_is_written_in_full_under_any_tag),
        cmocka_unit_test(a_longer_list_starts_with_the_shorter),
        cmocka_unit_test(tags_steer_the_words),
        cmocka_unit_test(mistakes_name_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
