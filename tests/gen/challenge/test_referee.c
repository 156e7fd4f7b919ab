/* The trade and survey kinds, and the referee of all three. */
#include <worldseed/content.h>

#include <math.h>
#include <stdio.h>

#include "gen/challenge/kinds.h"
#include "support/support.h"

static ws_challenge plan(uint64_t seed, int32_t kind, ws_play *par_run)
{
    ws_challenge made;
    ws_challenge_params params = {seed, seed % 5 == 0 ? WS_PERIOD_WEEK : WS_PERIOD_DAY, kind};
    assert_int_equal(ws_challenge_plan(test_arena(), NULL, &params, &made, par_run), WS_OK);
    return made;
}

static ws_ruling rule_on(const ws_challenge *challenge, ws_play play)
{
    ws_ruling ruling;
    assert_int_equal(ws_challenge_verify(test_arena(), NULL, challenge, &play, &ruling), WS_OK);
    return ruling;
}

/* The shortest lanes from the start, through some places in their order, to the goal. */
static ws_play tour(const ws_challenge *challenge, const int32_t *targets, int32_t count)
{
    ws_galaxy galaxy;
    assert_int_equal(ws_challenge_galaxy(challenge->seed, NULL, &galaxy), WS_OK);
    ws_atlas *atlas = ws_atlas_make(test_arena(), &galaxy);
    ws_star_key *path = WS_NEW(test_arena(), ws_star_key, WS_MAX_PATH_SYSTEMS);
    ws_play play = {path, .path_count = 1};
    path[0] = challenge->start.star.key;
    for (int32_t i = 0; i <= count; i++) {
        const ws_landfall *to = i < count ? &challenge->targets[targets[i]] : &challenge->goal;
        ws_course way;
        assert_int_equal(
            ws_atlas_route(atlas, &(ws_trip){path[play.path_count - 1], to->star.key}, &way),
            WS_OK);
        for (int32_t k = 1; k < way.hops.count; k++)
            path[play.path_count++] = way.hops.items[k].key;
    }
    return play;
}

static void order_nearest_first(const ws_challenge *challenge, int32_t *order)
{
    const ws_star *at = &challenge->start.star;
    for (int32_t i = 0; i < challenge->target_count; i++)
        order[i] = i;
    for (int32_t i = 0; i < challenge->target_count; at = &challenge->targets[order[i++]].star)
        for (int32_t k = i + 1; k < challenge->target_count; k++)
            if (ws_travel_distance(at, &challenge->targets[order[k]].star) <
                ws_travel_distance(at, &challenge->targets[order[i]].star)) {
                int32_t nearer = order[k];
                order[k] = order[i];
                order[i] = nearer;
            }
}

static void a_surveys_par_can_be_made_but_seldom_by_going_to_the_nearest(void **state)
{
    (void)state;
    int32_t greedy_makes_par = 0;
    for (uint64_t seed = 0; seed < 200; seed++, test_reset()) {
        ws_play best;
        ws_challenge survey = plan(seed, WS_CHALLENGE_SURVEY, &best);
        assert_int_equal(survey.target_count, seed % 5 == 0 ? 12 : 8);
        ws_ruling ruling = rule_on(&survey, best);
        assert_true(ruling.valid && ruling.makes_par && fabs(ruling.score - survey.par) < 1e-6);

        int32_t order[WS_MAX_TARGETS];
        order_nearest_first(&survey, order);
        ruling = rule_on(&survey, tour(&survey, order, survey.target_count));
        assert_true(ruling.valid && ruling.score > survey.par - 1e-6);
        greedy_makes_par += ruling.makes_par;
        assert_int_equal(rule_on(&survey, tour(&survey, NULL, 0)).fault, WS_FAULT_MISSED_TARGET);
    }
    assert_in_range(greedy_makes_par, 0, 40);
}

static ws_play with_own_orders(ws_play play, const ws_ruling *automatic)
{
    ws_order *orders = WS_NEW(test_arena(), ws_order, automatic->deal_count);
    for (int32_t i = 0; i < automatic->deal_count; i++) {
        const ws_deal *deal = &automatic->deals[i];
        orders[i] = (ws_order){(int32_t)deal->day, deal->good, (int32_t)deal->units};
    }
    return (ws_play){play.path, orders, play.path_count, automatic->deal_count};
}

static void a_trades_par_can_be_made_with_either_kind_of_dealing(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 200; seed++, test_reset()) {
        ws_play best;
        ws_challenge voyage = plan(seed, WS_CHALLENGE_TRADE, &best);
        ws_ruling automatic = rule_on(&voyage, best);
        assert_true(automatic.valid && automatic.makes_par && automatic.score == voyage.par);
        assert_true(voyage.par > voyage.capital + 250);
        ws_ruling by_hand = rule_on(&voyage, with_own_orders(best, &automatic));
        assert_true(by_hand.valid && by_hand.score == voyage.par);
        assert_false(rule_on(&voyage, tour(&voyage, NULL, 0)).makes_par);
        for (int32_t i = 0; i < voyage.modifier_count; i++)
            assert_string_not_equal(voyage.modifiers[i].affects, "sell_price");
    }
}

static void assert_fault(const ws_challenge *challenge, ws_play play, ws_fault fault, int32_t step)
{
    ws_ruling ruling = rule_on(challenge, play);
    assert_false(ruling.valid);
    assert_string_equal(ws_fault_names[ruling.fault], ws_fault_names[fault]);
    assert_int_equal(ruling.step, step);
    assert_true(strlen(ruling.reason) > 10);
}

static void the_referee_names_the_first_illegal_step(void **state)
{
    (void)state;
    ws_play best;
    ws_challenge voyage = plan(1, WS_CHALLENGE_TRADE, &best);
    const ws_star_key *at = best.path;
    assert_fault(&voyage, (ws_play){at + 1, .path_count = 2}, WS_FAULT_WRONG_START, 0);
    assert_fault(&voyage, (ws_play){at, .path_count = 2}, WS_FAULT_WRONG_END, 1);
    assert_fault(&voyage, (ws_play){(ws_star_key[]){at[0], at[1], at[1]}, .path_count = 3},
                 WS_FAULT_NO_LANE, 2);
    assert_fault(&voyage, (ws_play){(ws_star_key[]){at[0], {0, 0, 250}}, .path_count = 2},
                 WS_FAULT_NO_SYSTEM, 1);
    ws_star_key shuttle[30];
    for (int32_t i = 0; i < WS_COUNT(shuttle); i++)
        shuttle[i] = at[i % 2];
    assert_fault(&voyage, (ws_play){shuttle, .path_count = 30}, WS_FAULT_TOO_MANY_JUMPS,
                 voyage.max_jumps + 1);
    test_reset();
}

/* Every good is sold short, bought past the hold, and bought by the holdful. */
static void the_referee_allows_only_deals_that_the_ship_and_the_market_could_make(void **state)
{
    (void)state;
    uint32_t seen = 0;
    for (uint64_t seed = 1; seed < 21; seed++, test_reset()) {
        ws_play best;
        ws_challenge voyage = plan(seed, WS_CHALLENGE_TRADE, &best);
        int32_t step = (int32_t)seed % 7;
        for (int32_t i = 0; i < 3 * ws_builtin_content.good_count; i++) {
            ws_order order = {step, i / 3, i % 3 == 0 ? -1 : voyage.cargo + (i % 3 == 1)};
            ws_ruling ruling = rule_on(&voyage, (ws_play){best.path, &order, best.path_count, 1});
            assert_true(ruling.valid ? i % 3 == 2 && ruling.score < voyage.capital
                                     : ruling.step == step);
            seen |= 1U << ruling.fault;
        }
    }
    assert_int_equal(seen | 1, (1U << WS_FAULT_COUNT) - (1U << WS_FAULT_NO_MARKET) + 1);
}

static void the_route_that_a_challenge_links_to_makes_par(void **state)
{
    (void)state;
    for (int32_t seed = 0; seed < 20; seed++, test_reset()) {
        const json_t *made = test_json("/challenge/%d?period=%s", seed, ws_period_names[seed % 2]);
        const json_t *hops = test_at(test_json("%s", test_string(made, "links.route")), "hops");
        ws_buffer url = ws_buffer_make(test_arena());
        ws_buffer_text(&url, test_string(made, "links.verify"));
        for (size_t i = 1; i < json_array_size(hops); i++)
            ws_buffer_printf(&url, ",%s", test_string(json_array_get(hops, i), "id"));
        const json_t *ruling = test_json("%s", ws_buffer_string(&url));
        assert_true(json_is_true(test_at(ruling, "valid")) &&
                    json_is_true(test_at(ruling, "makes_par")));
        assert_true(test_number(ruling, "score") == test_number(made, "challenge.par"));
        assert_null(json_object_get(ruling, "reason"));
    }
}

static void malformed_runs_are_refused_or_ruled_out(void **state)
{
    (void)state;
    const char *verify = test_string(test_json("/challenge/1?kind=trade"), "links.verify");
    const json_t *ruling = test_json("%s,<b>", verify);
    assert_string_equal(test_string(ruling, "reason"), "Step 1 is not the id of a system.");
    assert_null(json_object_get(ruling, "score"));
    assert_string_equal(test_string(test_json("%s&deals=0:ore:-1", verify), "fault"), "not_aboard");
    test_refused(WS_ERR_PARAM, "step:good:quantity", "%s&deals=0:ore", verify);
    test_refused(WS_ERR_PARAM, "step:good:quantity", "%s&deals=0:ore:1:1", verify);
    test_refused(WS_ERR_PARAM, "step", "%s&deals=1:ore:1", verify);
    test_refused(WS_ERR_PARAM, "not the id of a good", "%s&deals=0:gold:1", verify);
    test_refused(WS_ERR_PARAM, "only for 'kind=trade'",
                 "/challenge/1/verify?path=e0s0-0&deals=0:ore:1");
    char commas[WS_MAX_PATH_SYSTEMS + 1] = "";
    memset(commas, ',', WS_MAX_PATH_SYSTEMS);
    test_refused(WS_ERR_PARAM, "at most 400", "%s%s", verify, commas);
    test_reset();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_surveys_par_can_be_made_but_seldom_by_going_to_the_nearest),
        cmocka_unit_test(a_trades_par_can_be_made_with_either_kind_of_dealing),
        cmocka_unit_test(the_referee_names_the_first_illegal_step),
        cmocka_unit_test(the_referee_allows_only_deals_that_the_ship_and_the_market_could_make),
        cmocka_unit_test(the_route_that_a_challenge_links_to_makes_par),
        cmocka_unit_test(malformed_runs_are_refused_or_ruled_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
