/* Daily challenges against an injected clock. */
#include <time.h>

#include "core/calendar.h"
#include "support/support.h"

static int64_t moment;
static const ws_daily_secret ONE[] = {{"the first secret of all"}};

static int64_t injected_now(void)
{
    return moment;
}

static int64_t utc(int year, int month, int day, int hour, int minute, int second)
{
    return timegm(&(struct tm){second, minute, hour, day, month - 1, year - 1900});
}

static int set_up(void **state)
{
    (void)state;
    ws_host *host = test_host();
    host->now = injected_now;
    host->daily_secrets = ONE;
    host->daily_secret_count = 1;
    host->daily_offset_s = 0;
    moment = utc(2027, 1, 1, 12, 0, 0);
    return 0;
}

static void the_calendar_agrees_with_the_c_library(void **state)
{
    (void)state;
    for (int32_t day = 0; day < 160000; day++) {
        time_t seconds = (time_t)day * WS_DAY_S + (time_t)day * 7919 % WS_DAY_S;
        struct tm parts;
        char expected[64], text[WS_MOMENT_SIZE];
        (void)strftime(expected, sizeof expected, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&seconds, &parts));
        ws_moment_format(seconds, text);
        assert_string_equal(text, expected);
        int32_t read;
        assert_true(ws_date_parse(text, &read));
        assert_int_equal(read, day);
    }
}

/* The last second of before, and the first of after. */
static void assert_turns(int64_t at, const char *query, const char *before, const char *after)
{
    moment = at - 1;
    test_answer answer = test_get("/daily/g%s", query);
    assert_int_equal(answer.caching, WS_CACHE_UNTIL);
    assert_int_equal(answer.expires_at, at);
    json_t *old = test_json("/daily/g%s", query);
    char text[WS_MOMENT_SIZE];
    ws_moment_format(at, text);
    assert_string_equal(test_string(old, "date"), before);
    assert_string_equal(test_string(old, "next_at"), text);
    assert_null(json_object_get(test_at(old, "links"), "next"));
    assert_int_equal(test_get("/daily/g/%s%s", before, query).caching, WS_CACHE_UNTIL);
    test_refused(WS_ERR_NOT_FOUND, "in the future", "/daily/g/%s%s", after, query);

    moment = at;
    json_t *fresh = test_json("/daily/g%s", query),
           *kept = test_json("/daily/g/%s%s", before, query);
    assert_string_equal(test_string(fresh, "date"), after);
    assert_string_not_equal(test_string(fresh, "seed"), test_string(old, "seed"));
    assert_null(strstr(answer.body, test_string(fresh, "seed")));
    assert_null(strstr(answer.body, test_string(fresh, "nonce")));
    assert_int_equal(test_get("/daily/g/%s%s", before, query).caching, WS_CACHE_OPERATOR);
    assert_true(json_equal(test_json("%s", test_string(kept, "links.next")), fresh));
    assert_true(json_equal(test_json("%s", test_string(fresh, "links.previous")), kept));
    json_object_del(test_at(kept, "links"), "next");
    assert_true(json_equal(kept, old));
}

static void days_turn_at_midnight_over_leap_days_and_year_ends(void **state)
{
    (void)state;
    assert_turns(utc(2028, 2, 29, 0, 0, 0), "", "2028-02-28", "2028-02-29");
    assert_turns(utc(2028, 3, 1, 0, 0, 0), "", "2028-02-29", "2028-03-01");
    assert_turns(utc(2027, 3, 1, 0, 0, 0), "", "2027-02-28", "2027-03-01");
    assert_turns(utc(2100, 3, 1, 0, 0, 0), "", "2100-02-28", "2100-03-01");
    assert_turns(utc(2029, 1, 1, 0, 0, 0), "", "2028-12-31", "2029-01-01");
    assert_turns(utc(2038, 1, 20, 0, 0, 0), "", "2038-01-19", "2038-01-20");
}

static void weeks_turn_on_monday_and_any_of_their_days_names_them(void **state)
{
    (void)state;
    assert_turns(utc(2027, 1, 4, 0, 0, 0), "?period=week", "2026-12-28", "2027-01-04");
    assert_string_equal(test_get("/daily/g/2027-01-03?period=week").body,
                        test_get("/daily/g/2026-12-28?period=week").body);
    test_refused(WS_ERR_NOT_FOUND, "in the future", "/daily/g/2027-01-05?period=week");
}

static void the_operators_offset_moves_the_turn_but_not_a_dates_seed(void **state)
{
    (void)state;
    const char *seed = test_string(test_json("/daily/g/2026-12-31"), "seed");
    test_host()->daily_offset_s = (5 * 60 + 45) * 60;
    assert_turns(utc(2026, 12, 31, 18, 15, 0), "", "2026-12-31", "2027-01-01");
    test_host()->daily_offset_s = -8 * 3600;
    assert_turns(utc(2027, 1, 4, 8, 0, 0), "?period=week", "2026-12-28", "2027-01-04");
    assert_string_equal(test_string(test_json("/daily/g/2026-12-31"), "seed"), seed);
}

static void a_new_secret_leaves_the_archive_as_it_was(void **state)
{
    (void)state;
    const char *const urls[] = {"/daily/g/2026-12-28", "/daily/g/2026-12-29", "/daily/g/2026-12-30",
                                "/daily/g?period=week"};
    json_t *old[4], *fresh[4];
    for (int i = 0; i < 4; i++)
        old[i] = test_json("%s", urls[i]);
    int32_t day = (int32_t)(utc(2026, 12, 30, 0, 0, 0) / WS_DAY_S);
    ws_daily_secret two[] = {ONE[0], {"a second secret, for later", day}};
    test_host()->daily_secrets = two;
    test_host()->daily_secret_count = 2;
    for (int i = 0; i < 4; i++)
        fresh[i] = test_json("%s", urls[i]);
    assert_true(json_equal(old[0], fresh[0]));
    for (int i = 0; i < 4; i++) {
        assert_int_equal(json_equal(test_at(old[i], "seed"), test_at(fresh[i], "seed")), i != 2);
        assert_int_equal(
            json_equal(test_at(old[i], "fingerprint"), test_at(fresh[i], "fingerprint")), i != 2);
    }
    assert_string_not_equal(test_string(old[1], "next_commitment"),
                            test_string(fresh[1], "next_commitment"));
}

static void games_and_periods_have_their_own_seeds(void **state)
{
    (void)state;
    const char *seed = test_string(test_json("/daily/g/2026-12-28"), "seed");
    assert_string_not_equal(test_string(test_json("/daily/G/2026-12-28"), "seed"), seed);
    assert_string_not_equal(test_string(test_json("/daily/g/2026-12-28?period=week"), "seed"),
                            seed);
    json_t *odd = test_json("/daily/a%%2Fb%%20%%3F.png.json?period=week");
    assert_string_equal(test_string(odd, "game"), "a/b ?.png");
    assert_true(json_equal(test_json("%s", test_string(odd, "links.archive")), odd));
    assert_int_equal(test_get("/daily/%0128d?period=week", 0).status, WS_OK);
    test_refused(WS_ERR_PARAM, "1 to 128 bytes", "/daily/%0129d", 0);
}

static void unreal_dates_are_refused(void **state)
{
    (void)state;
    const char *const dates[] = {"2026-02-29", "2026-04-31", "2026-13-01",  "2026-00-10",
                                 "2026-01-00", "2026-1-1",   "2026-01-011", "1970-01-04",
                                 "1969-12-31", "tomorrow"};
    for (int32_t i = 0; i < WS_COUNT(dates); i++)
        test_refused(WS_ERR_PARAM, "YYYY-MM-DD", "/daily/g/%s", dates[i]);
    test_refused(WS_ERR_NOT_FOUND, "in the future", "/daily/g/9999-12-31");
    assert_null(json_object_get(test_at(test_json("/daily/g/1970-01-05"), "links"), "previous"));
}

static void without_a_secret_the_error_says_how_to_set_one(void **state)
{
    (void)state;
    test_host()->daily_secret_count = 0;
    test_refused(WS_ERR_UNAVAILABLE, "WORLDSEED_DAILY_SECRET", "/daily/g");
    test_refused(WS_ERR_UNAVAILABLE, "WORLDSEED_DAILY_SECRET", "/daily/g/2026-01-01");
}

static void the_challenge_follows_from_the_seed_alone(void **state)
{
    (void)state;
    json_t *daily = test_json("/daily/g?period=week");
    json_t *plain = test_json("/challenge/%s?period=week", test_string(daily, "seed"));
    assert_true(json_equal(test_at(daily, "challenge"), test_at(plain, "challenge")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_calendar_agrees_with_the_c_library),
        cmocka_unit_test_setup(days_turn_at_midnight_over_leap_days_and_year_ends, set_up),
        cmocka_unit_test_setup(weeks_turn_on_monday_and_any_of_their_days_names_them, set_up),
        cmocka_unit_test_setup(the_operators_offset_moves_the_turn_but_not_a_dates_seed, set_up),
        cmocka_unit_test_setup(a_new_secret_leaves_the_archive_as_it_was, set_up),
        cmocka_unit_test_setup(games_and_periods_have_their_own_seeds, set_up),
        cmocka_unit_test_setup(unreal_dates_are_refused, set_up),
        cmocka_unit_test_setup(without_a_secret_the_error_says_how_to_set_one, set_up),
        cmocka_unit_test_setup(the_challenge_follows_from_the_seed_alone, set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
