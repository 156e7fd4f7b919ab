#include <worldseed/content.h>
#include <worldseed/trade.h>

#include <string.h>

#include "gen/system/sample.h"

typedef struct voyage {
    ws_galaxy galaxy;
    ws_atlas *atlas;
    ws_trade_params params;
    double day;
} voyage;

static void begin(voyage *trip, uint64_t seed)
{
    test_reset();
    *trip = (voyage){sample_galaxy(seed)};
    trip->atlas = ws_atlas_make(test_arena(), &trip->galaxy);
    ws_params_default(&ws_trade_schema, &trip->params);
}

static ws_start start_of(const voyage *trip)
{
    ws_start start;
    assert_int_equal(ws_start_find(test_arena(), &trip->galaxy, 0, &start), WS_OK);
    return start;
}

static ws_trade plan_from(const voyage *trip, ws_star_key from)
{
    ws_trade trade;
    assert_int_equal(ws_trade_plan(test_arena(), &trip->galaxy, trip->atlas, from, trip->day,
                                   &trip->params, &trade),
                     WS_OK);
    return trade;
}

static ws_market market_at(const voyage *trip, ws_star_key key, double *danger)
{
    ws_star star;
    ws_market market;
    assert_int_equal(ws_star_find(&trip->galaxy, key, &star), WS_OK);
    ws_society society = ws_system_society(&trip->galaxy, &star);
    assert_int_equal(
        ws_market_generate(test_arena(), &trip->galaxy, &star, &society, trip->day, &market),
        WS_OK);
    *danger = society.danger;
    return market;
}

static bool share_a_lane(const voyage *trip, const ws_star *a, const ws_star *b)
{
    ws_stops lanes;
    assert_int_equal(ws_atlas_lanes(trip->atlas, a->key, &lanes), WS_OK);
    for (int32_t i = 0; i < lanes.count; i++)
        if (memcmp(&lanes.items[i].key, &b->key, sizeof b->key) == 0)
            return true;
    return false;
}

/* Plays the run against the markets themselves. */
static void check_run(const voyage *trip, const ws_star *from, const ws_run *run)
{
    double credits = trip->params.capital, danger;
    int32_t jumps = 0;
    for (const ws_leg *leg = run->legs; leg < run->legs + run->leg_count; leg++) {
        assert_string_equal(leg->path[0]->id, from->id);
        ws_market source = market_at(trip, from->key, &danger), outlet = source;
        for (int32_t i = 1; i <= leg->jumps; from = leg->path[i++], jumps++) {
            assert_true(share_a_lane(trip, from, leg->path[i]));
            outlet = market_at(trip, leg->path[i]->key, &danger);
            assert_true(danger <= leg->danger && leg->danger <= trip->params.max_danger);
        }
        if (!leg->good)
            continue;
        ptrdiff_t good = leg->good - ws_builtin_content.goods;
        assert_in_range(leg->quantity, 1, fmin(trip->params.cargo, source.offers[good].quantity));
        assert_true(outlet.offers[good].legal || trip->params.smuggle);
        credits -= leg->quantity * source.offers[good].buy;
        assert_true(credits > -1e-6);
        credits += leg->quantity * outlet.offers[good].sell;
    }
    assert_true(jumps == run->jumps && jumps <= trip->params.hops);
    assert_true(run->profit > 0);
    assert_near(credits - trip->params.capital, run->profit, 1e-9);
}

static void check_start(voyage *trip, const ws_start *start)
{
    assert_true(start->society.inhabited && start->society.danger <= 0.15);
    trip->params = (ws_trade_params){start->capital, start->cargo, .hops = 4, .max_danger = 0.4};
    check_run(trip, &start->home, &start->loop);
    const ws_leg *last = &start->loop.legs[start->loop.leg_count - 1];
    assert_string_equal(last->path[last->jumps]->id, start->home.id);
}

static const ws_good *best_cargo(const ws_run *run)
{
    const ws_leg *best = run->legs;
    for (int32_t i = 1; i < run->leg_count; i++)
        best = run->legs[i].profit > best->profit ? &run->legs[i] : best;
    return best->good;
}

static void every_start_is_safe_and_pays_and_no_good_is_best_in_a_quarter_of_runs(void **state)
{
    (void)state;
    enum {
        SEEDS = 1000
    };
    static const double traders[][2] = {{100, 20}, {1000, 20}, {20000, 100}, {1e9, 5}};
    int32_t wins[WS_COUNT(traders)][WS_MAX_GOODS] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        voyage trip;
        begin(&trip, seed);
        ws_start start = start_of(&trip);
        check_start(&trip, &start);
        trip.day = (double)seed * 3.3;
        trip.params = (ws_trade_params){.hops = 3, .limit = 1, .max_danger = 1};
        for (int32_t i = 0; i < WS_COUNT(traders); i++) {
            trip.params.capital = traders[i][0];
            trip.params.cargo = (int32_t)traders[i][1];
            ws_trade trade = plan_from(&trip, start.home.key);
            assert_true(trade.run_count > 0 && trade.runs[0].profit > 0);
            wins[i][best_cargo(trade.runs) - ws_builtin_content.goods]++;
        }
    }
    for (int32_t i = 0; i < WS_COUNT(traders); i++)
        for (int32_t good = 0; good < ws_builtin_content.good_count; good++)
            if (wins[i][good] > SEEDS / 4)
                fail_msg("%s is best in %d runs of trader %d", ws_builtin_content.goods[good].id,
                         wins[i][good], i);
}

/* The most money from any walk over the lanes, with goods bought at `source` still unchosen. */
static double richest(const voyage *trip, ws_star_key at, const ws_market *source, double credits,
                      int32_t hops)
{
    double best = credits, danger;
    ws_stops lanes = {0};
    if (hops > 0)
        assert_int_equal(ws_atlas_lanes(trip->atlas, at, &lanes), WS_OK);
    for (int32_t i = 0; i < lanes.count; i++) {
        ws_star_key next = lanes.items[i].key;
        ws_market outlet = market_at(trip, next, &danger);
        if (danger > trip->params.max_danger)
            continue;
        double gain = 0;
        for (int32_t k = 0; k < source->offer_count && outlet.offer_count > 0; k++) {
            const ws_offer *offer = &source->offers[k];
            double units =
                fmin(fmin(offer->quantity, trip->params.cargo), floor(credits / offer->buy + 1e-9));
            if (outlet.offers[k].legal || trip->params.smuggle)
                gain = fmax(gain, units * (outlet.offers[k].sell - offer->buy));
        }
        best = fmax(best, richest(trip, next, source, credits, hops - 1));
        best = fmax(best, richest(trip, next, &outlet, credits + gain, hops - 1));
    }
    return best;
}

static void the_first_run_equals_an_exhaustive_search(void **state)
{
    (void)state;
    int32_t paying = 0, smuggled = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        voyage trip;
        begin(&trip, seed);
        ws_star from = seed % 2 ? start_of(&trip).home : sample_star(&trip.galaxy, seed);
        trip.day = (double)seed;
        trip.params = (ws_trade_params){(double)(50 + seed * seed),  1 + (int32_t)seed % 60,
                                        1 + (int32_t)(seed % 7 % 4), 3,
                                        seed % 6 == 1 ? 0.3 : 1,     seed % 3 == 0};
        ws_trade trade = plan_from(&trip, from.key);
        double danger, capital = trip.params.capital;
        ws_market source = market_at(&trip, from.key, &danger);
        assert_near(capital + (trade.run_count > 0 ? trade.runs[0].profit : 0),
                    richest(&trip, from.key, &source, capital, trip.params.hops), 1e-9);
        for (int32_t i = 0; i < trade.run_count; i++) {
            check_run(&trip, &from, &trade.runs[i]);
            assert_true(i == 0 || trade.runs[i].profit <= trade.runs[i - 1].profit);
            smuggled += !trade.runs[i].legs[0].legal;
        }
        paying += trade.run_count > 0;
    }
    assert_true(paying > 100 && smuggled > 0);
}

static void a_start_is_found_in_a_galaxy_with_hardly_any_stars(void **state)
{
    (void)state;
    static const uint16_t black[] = {0};
    const ws_picture map = {1, 1, black};
    for (uint64_t seed = 0; seed < 20; seed++) {
        voyage trip;
        begin(&trip, seed);
        assert_int_equal(ws_galaxy_make(&(ws_galaxy_params){seed, WS_AUTO}, &map, &trip.galaxy),
                         WS_OK);
        assert_true(start_of(&trip).loop.profit > 0);
    }
}

static void each_player_has_a_home_of_their_own(void **state)
{
    (void)state;
    json_t *ann = test_json("/galaxy/42/start?player=ann");
    assert_string_not_equal(test_string(ann, "id"),
                            test_string(test_json("/galaxy/42/start?player=bo"), "id"));
    json_t *trade = test_json("%s&hops=4", test_string(ann, "links.trade"));
    assert_true(test_number(trade, "loop.profit") >= test_number(ann, "loop.profit"));
    assert_string_equal(test_string(trade, "runs.0.legs.0.path.0"), test_string(ann, "id"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_start_is_safe_and_pays_and_no_good_is_best_in_a_quarter_of_runs),
        cmocka_unit_test(the_first_run_equals_an_exhaustive_search),
        cmocka_unit_test(a_start_is_found_in_a_galaxy_with_hardly_any_stars),
        cmocka_unit_test(each_player_has_a_home_of_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
