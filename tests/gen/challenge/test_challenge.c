#include <worldseed/challenge.h>
#include <worldseed/seed.h>

#include "support/support.h"

static void par_is_the_proved_shortest_route_from_the_galaxys_start(void **state)
{
    (void)state;
    for (int seed = 0; seed < 150; seed++, test_reset()) {
        json_t *root = test_json("/challenge/%d?period=%s", seed, ws_period_names[seed % 2]);
        json_t *route = test_json("%s", test_string(root, "links.route"));
        assert_true(json_is_true(test_at(route, "optimal")));
        assert_float_equal(test_number(root, "challenge.par_ly"), test_number(route, "distance_ly"),
                           0.006);
        assert_int_equal(test_number(root, "challenge.par_jumps"), test_number(route, "jumps"));
        assert_true(test_number(route, "jumps") >= 3);
        assert_string_equal(test_string(root, "challenge.start.id"),
                            test_string(test_json("/galaxy/%d/start", seed), "id"));
        assert_string_equal(
            test_string(root, "challenge.goal.full_name"),
            test_string(test_json("%s", test_string(root, "links.goal")), "full_name"));
    }
}

static void one_boon_and_the_hardships_never_affect_the_same_number(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 300; seed++) {
        ws_challenge made;
        ws_challenge_params params = {ws_seed_mix(seed), (int32_t)(seed % 2)};
        assert_int_equal(ws_challenge_generate(test_arena(), &params, &made), WS_OK);
        assert_int_equal(made.modifier_count, 2 + params.period);
        for (int32_t i = 0; i < made.modifier_count; i++) {
            assert_int_equal(made.modifiers[i].helps, i == 0);
            for (int32_t k = 0; k < i; k++)
                assert_string_not_equal(made.modifiers[i].affects, made.modifiers[k].affects);
        }
    }
}

static void a_pack_rewords_the_modifiers_and_keeps_their_numbers(void **state)
{
    (void)state;
    for (int seed = 0; seed < 12; seed++, test_reset()) {
        json_t *usual = test_at(test_json("/challenge/%d", seed), "challenge.modifiers.0");
        json_t *plain =
            test_at(test_json("/challenge/%d?pack=plain", seed), "challenge.modifiers.0");
        assert_string_equal(test_string(usual, "id"), test_string(plain, "id"));
        assert_true(test_number(usual, "factor") == test_number(plain, "factor"));
        assert_string_not_equal(test_string(usual, "description"),
                                test_string(plain, "description"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(par_is_the_proved_shortest_route_from_the_galaxys_start),
        cmocka_unit_test(one_boon_and_the_hardships_never_affect_the_same_number),
        cmocka_unit_test(a_pack_rewords_the_modifiers_and_keeps_their_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
