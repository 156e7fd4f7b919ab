#include "support/support.h"

static void stream_matches_the_rand_xoshiro_crate(void **state)
{
    (void)state;
    json_t *zero = test_json("/seed/0?count=1000");
    assert_string_equal(test_string(zero, "values.0"), "5987356902031041503");
    assert_string_equal(test_string(zero, "values.3"), "211316841551650330");
    assert_string_equal(test_string(zero, "values.999"), "3991034768575652995");
    assert_string_equal(test_string(test_json("/seed/42?count=1000"), "values.999"),
                        "11812103565718292368");
    assert_string_equal(test_string(test_json("/seed/-1?count=1000"), "values.999"),
                        "7955597261603557472");
}

static const char *seed_of(const char *text)
{
    return test_string(test_json("/seed/%s", text), "seed");
}

static void digits_that_fit_are_that_number(void **state)
{
    (void)state;
    assert_string_equal(seed_of("007"), "7");
    assert_string_equal(seed_of("%207%20"), "7");
    assert_string_equal(seed_of("-1"), "18446744073709551615");
    assert_string_equal(seed_of("-9223372036854775808"), "9223372036854775808");
    assert_string_equal(seed_of("18446744073709551615"), "18446744073709551615");
    assert_string_not_equal(seed_of("18446744073709551616"), "0");
}

static void text_is_trimmed_normalised_and_hashed(void **state)
{
    (void)state;
    /* printf abc | xxhsum -H3 gives 78af5f94892f3950. */
    assert_string_equal(seed_of("abc"), "8696274497037089104");
    assert_string_equal(seed_of("%C2%A0abc%09"), seed_of("abc"));
    assert_string_equal(seed_of("cafe%CC%81"), seed_of("caf%C3%A9"));
    assert_string_not_equal(seed_of("Abc"), seed_of("abc"));
    assert_string_not_equal(seed_of("a%2Fb"), seed_of("a"));
    assert_string_equal(seed_of("a.png.json"), seed_of("a%2Epng"));
}

static void bad_seeds_name_the_cause(void **state)
{
    (void)state;
    test_refused(WS_ERR_PARAM, "not UTF-8", "/seed/%%FF");
    test_refused(WS_ERR_PARAM, "NUL", "/seed/a%%00b");
    test_refused(WS_ERR_PARAM, "%25", "/seed/100%%");
    test_refused(WS_ERR_PARAM, "257 bytes", "/seed/a%0256d", 0);
    test_refused(WS_ERR_PARAM, "0 bytes", "/seed/%%20");
    test_refused(WS_ERR_NOT_FOUND, "formats: json", "/seed/42.gif");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stream_matches_the_rand_xoshiro_crate),
        cmocka_unit_test(digits_that_fit_are_that_number),
        cmocka_unit_test(text_is_trimmed_normalised_and_hashed),
        cmocka_unit_test(bad_seeds_name_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
