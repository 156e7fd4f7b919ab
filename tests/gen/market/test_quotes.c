/* Markets that push back, tried by bots. */
#include <worldseed/defaults.h>
#include <worldseed/mission.h>
#include <worldseed/seed.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/galaxies.h"

enum {
    GAME_DAYS = 30,
    MOST_DEALS = 512
};

typedef struct port {
    ws_star star;
    ws_society society;
    ws_market market;
    double liquidity;
} port;

static port port_at(const ws_galaxy *galaxy, ws_star_key key, double day)
{
    port here;
    assert_int_equal(ws_star_find(galaxy, key, &here.star), WS_OK);
    here.society = ws_system_society(galaxy, &here.star);
    assert_int_equal(
        ws_market_generate(test_arena(), galaxy, &here.star, &here.society, day, &here.market),
        WS_OK);
    here.liquidity = ws_market_liquidity(galaxy, &here.star, &here.society);
    return here;
}

static ws_start start_of(const ws_galaxy *galaxy)
{
    ws_start start;
    assert_int_equal(ws_start_find(test_arena(), galaxy, 0, &start), WS_OK);
    return start;
}

/* Makes a deal, and returns the cents gained by it. */
static double deal(const port *here, int32_t good, double *traded, int32_t quantity)
{
    ws_quote quote;
    assert_int_equal(
        ws_market_quote(&here->market.offers[good], here->liquidity, *traded, quantity, &quote),
        WS_OK);
    *traded = quote.traded;
    return round(quote.total_credits * (quantity > 0 ? -100 : 100));
}

static int32_t on_sale(const port *here, int32_t good, double traded)
{
    ws_quote quote;
    ws_market_quote(&here->market.offers[good], here->liquidity, traded, 0, &quote);
    return quote.available;
}

/* Random deals in one good that end with the hold as it began. With rests, the market recovers. */
static double round_trip(const port *here, int32_t good, bool rests, ws_rng *rng)
{
    double traded = 0, cents = 0;
    int32_t held = 0;
    for (int32_t deals = ws_rng_between(rng, 1, 6); deals > 0; deals--) {
        /* It may sell what it brought, as long as it can buy that back. */
        int32_t listed = here->market.offers[good].quantity;
        int32_t quantity = ws_rng_between(rng, -held - listed / 8, on_sale(here, good, traded));
        cents += deal(here, good, &traded, quantity);
        held += quantity;
        traded = ws_traded_after(traded, rests ? ws_rng_range(rng, 0, 10) : 0);
    }
    return -held <= on_sale(here, good, traded) ? cents + deal(here, good, &traded, -held) : 0;
}

static void no_round_trip_in_one_market_pays_and_splitting_a_deal_gains_nothing(void **state)
{
    (void)state;
    int32_t losses = 0;
    for (uint64_t seed = 0; seed < 300; seed++, test_reset()) {
        ws_galaxy galaxy = test_galaxy(seed);
        port here = port_at(&galaxy, start_of(&galaxy).home.key, (double)seed);
        ws_rng rng = ws_rng_make(seed);
        for (int32_t good = 0; good < here.market.offer_count; good++) {
            double gain = round_trip(&here, good, good % 2, &rng);
            assert_true(gain <= 0);
            losses += gain < 0;

            double before = ws_rng_range(&rng, -60, 20), whole = before, parts = before, cents = 0;
            int32_t quantity = ws_rng_between(&rng, -200, on_sale(&here, good, before)), count = 0;
            for (int32_t left = quantity, part; left != 0; left -= part, count++) {
                part = ws_rng_between(&rng, 1, abs(left)) * (left < 0 ? -1 : 1);
                cents += deal(&here, good, &parts, part);
            }
            double at_once = deal(&here, good, &whole, quantity);
            assert_true(cents <= at_once && cents >= at_once - count);
        }
    }
    assert_true(losses > 300 * 15);
}

/* A game's clock, and what has been traded in it. */
typedef struct game {
    ws_galaxy galaxy;
    ws_atlas *atlas;
    bool day_a_jump; /* Or the speed that missions allow for. */
    double day;
    ws_deal deals[MOST_DEALS];
    int32_t deal_count;
} game;

static void fly(game *play, int32_t jumps, double distance_ly)
{
    play->day += play->day_a_jump ? jumps : distance_ly / WS_MISSION_LY_PER_DAY;
}

/* The credits gained by a deal, priced after all that the bot has done at that market. */
static double trade_at(game *play, ws_star_key key, const ws_good *wanted, int32_t quantity)
{
    port here = port_at(&play->galaxy, key, play->day);
    int32_t good = (int32_t)(wanted - here.market.offers[0].good);
    double traded = 0;
    for (const ws_deal *past = play->deals; past < play->deals + play->deal_count; past++)
        if (past->good == good && memcmp(&past->system, &key, sizeof key) == 0)
            traded += ws_traded_after(past->units, play->day - past->day);
    assert_true(play->deal_count < MOST_DEALS);
    play->deals[play->deal_count++] = (ws_deal){key, good, quantity, play->day};
    return deal(&here, good, &traded, quantity) / 100;
}

static ws_trade plan_from(const game *play, ws_star_key at, const ws_trade_params *params)
{
    ws_trade plan;
    assert_int_equal(ws_trade_plan_after(test_arena(), &play->galaxy, play->atlas, at, play->day,
                                         params, play->deals, play->deal_count, &plan),
                     WS_OK);
    return plan;
}

static void a_plan_with_impact_pays_what_its_quotes_add_up_to(void **state)
{
    (void)state;
    ws_trade_params params = ws_trade_params_default();
    params.impact = true;
    for (uint64_t seed = 0; seed < 100; seed++, test_reset()) {
        game play = {test_galaxy(seed)};
        play.atlas = ws_atlas_make(test_arena(), &play.galaxy);
        ws_star_key at = start_of(&play.galaxy).home.key;
        params.cargo = seed % 2 ? 20 : 500;
        /* The second plan meets the markets as the first left them. */
        for (int32_t round = 0; round < 2; round++) {
            ws_trade plan = plan_from(&play, at, &params);
            assert_true(plan.run_count > 0);
            double credits = params.capital;
            for (const ws_leg *leg = plan.runs[0].legs;
                 leg < plan.runs[0].legs + plan.runs[0].leg_count; leg++) {
                if (!leg->good)
                    continue;
                credits += trade_at(&play, leg->path[0]->key, leg->good, leg->quantity);
                assert_true(credits > -1e-6 && leg->quantity <= params.cargo);
                credits += trade_at(&play, leg->path[leg->jumps]->key, leg->good, -leg->quantity);
            }
            assert_true(fabs(credits - params.capital - plan.runs[0].profit) < 0.025);
        }
    }
}

/* Follows the first leg of the best plan, and plans again. Returns its credits a day. */
static double trading_bot(game *play, ws_start start)
{
    ws_trade_params params = ws_trade_params_default();
    params.impact = true;
    params.hops = 4;
    params.limit = 1;
    for (ws_star_key at = start.home.key; play->day < GAME_DAYS;) {
        ws_trade plan = plan_from(play, at, &params);
        if (plan.run_count == 0) {
            play->day++;
            continue;
        }
        const ws_leg *leg = plan.runs[0].legs;
        params.capital += leg->good ? trade_at(play, at, leg->good, leg->quantity) : 0;
        fly(play, leg->jumps, leg->distance_ly);
        at = leg->path[leg->jumps]->key;
        params.capital += leg->good ? trade_at(play, at, leg->good, -leg->quantity) : 0;
    }
    return (params.capital - start.capital) / play->day;
}

/* Takes one job at a time, the best paid for its distance. Returns its fees a day. */
static double mission_bot(game *play, ws_star at)
{
    double credits = 0, best_rate = 0;
    uint64_t last_job = 0;
    for (; play->day < GAME_DAYS; best_rate = 0) {
        ws_board board;
        assert_int_equal(ws_board_generate(test_arena(), &play->galaxy, &at, play->day, &board),
                         WS_OK);
        const ws_mission *best = NULL;
        for (const ws_mission *job = board.missions; job < board.missions + board.mission_count;
             job++) {
            double rate = job->fee_credits / job->distance_ly / (1 + job->plot->returns);
            best = rate > best_rate && job->seed != last_job ? job : best;
            best_rate = best == job ? rate : best_rate;
        }
        if (!best) {
            play->day++;
            continue;
        }
        ws_course way;
        assert_int_equal(
            ws_atlas_route(play->atlas, &(ws_trip){at.key, best->destination.star.key}, &way),
            WS_OK);
        for (int32_t trips = 0; trips <= best->plot->returns; trips++)
            fly(play, way.hops.count - 1, way.distance_ly);
        credits += best->fee_credits;
        last_job = best->seed;
        at = best->plot->returns ? at : best->destination.star;
    }
    return credits / play->day;
}

static void a_trading_bot_earns_within_three_times_what_a_mission_bot_does(void **state)
{
    (void)state;
    static const char *const kinds[] = {"Endless", "Endless, a day a jump", "200 stars",
                                        "200 stars, a day a jump"};
    uint64_t seeds = getenv("THOROUGH") ? 500 : 40;
    for (int32_t kind = 0; kind < WS_COUNT(kinds); kind++) {
        double trading = 0, missions = 0, least = INFINITY, most = 0;
        for (uint64_t seed = 0; seed < seeds; seed++, test_reset()) {
            uint64_t number = seed + 10000 * (uint64_t)kind;
            game trader = {kind < 2 ? test_galaxy(number)
                                    : test_small_galaxy(number, 200, WS_AUTO, WS_AUTO),
                           .day_a_jump = kind % 2};
            trader.atlas = ws_atlas_make(test_arena(), &trader.galaxy);
            game courier = trader;
            ws_start start = start_of(&trader.galaxy);
            double by_trade = trading_bot(&trader, start),
                   by_missions = mission_bot(&courier, start.home);
            least = fmin(least, by_trade / by_missions);
            most = fmax(most, by_trade / by_missions);
            trading += by_trade / (double)seeds;
            missions += by_missions / (double)seeds;
        }
        print_message("%s: trading %.0f a day, missions %.0f; ratios from %.2f to %.2f.\n",
                      kinds[kind], trading, missions, least, most);
        assert_true(least > 1.0 / 3 && most < 3);
    }
}

#define QUOTE "/galaxy/42/system/e4s7-10/quote?good="

static double total_of(const char *query)
{
    return test_number(test_json(QUOTE "%s", query), "total_credits");
}

static void quotes_begin_at_the_listed_price_and_recover_with_the_days(void **state)
{
    (void)state;
    const json_t *timber = test_at(test_json("/galaxy/42/system/e4s7-10/market"), "goods.6");
    double buy = test_number(timber, "buy"), sell = test_number(timber, "sell");
    assert_true(total_of("timber&quantity=1") > buy && total_of("timber&quantity=1") < 1.06 * buy);
    assert_true(total_of("timber&quantity=-1") < sell &&
                total_of("timber&quantity=-1") > 0.94 * sell);
    assert_true(total_of("timber&quantity=20&traded=40") > 1.2 * total_of("timber&quantity=20"));
    assert_true(total_of("timber&quantity=20&traded=40&traded_day=-7") ==
                total_of("timber&quantity=20&traded=20"));
    assert_true(total_of("timber&quantity=20&traded=40&traded_day=-900") ==
                total_of("timber&quantity=20"));
    assert_true(
        test_number(test_json(QUOTE "timber&quantity=-5&traded=40&traded_day=-7"), "traded") == 15);

    const json_t *plan = test_json("/galaxy/42/trade?from=e4s7-10&impact=true&hops=2");
    const json_t *leg = test_at(plan, "runs.0.legs.0");
    const char *good = test_string(leg, "good_id");
    assert_true(test_number(leg, "paid_credits") ==
                test_number(test_json(QUOTE "%s&quantity=%.0f", good, test_number(leg, "quantity")),
                            "total_credits"));
    const json_t *after =
        test_json("/galaxy/42/trade?from=e4s7-10&hops=2&traded=e4s7-10:%s:500:-1", good);
    assert_true(test_number(after, "runs.0.profit") < test_number(plan, "runs.0.profit"));
    test_reset();
}

static void impossible_deals_say_why(void **state)
{
    (void)state;
    test_refused(WS_ERR_PARAM, "'timber'?", QUOTE "timbr&quantity=1");
    test_refused(WS_ERR_PARAM, "has 8 of timber left", QUOTE "timber&quantity=9&traded=250");
    test_refused(WS_ERR_PARAM, "banned", QUOTE "stimulants&quantity=1&traded=-5");
    test_refused(WS_ERR_PARAM, "after 'day'", QUOTE "timber&quantity=1&traded_day=1");
    test_refused(
        WS_ERR_NOT_FOUND, "no market",
        "/galaxy/42/system/e0s0-0/quote?good=ore&quantity=1&stars=200&factions=0&settled=0");
    test_refused(WS_ERR_PARAM, "id:good:traded:day", "/galaxy/42/trade?from=e4s7-10&traded=5");
    test_refused(WS_ERR_PARAM, "traded.day",
                 "/galaxy/42/trade?from=e4s7-10&traded=e4s7-10:ore:1:2");
    test_refused(WS_ERR_PARAM, "Leave one out",
                 "/galaxy/42/trade?from=e4s7-10&traded=e4s7-10:ore:1&impact=false");
    test_reset();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_round_trip_in_one_market_pays_and_splitting_a_deal_gains_nothing),
        cmocka_unit_test(a_plan_with_impact_pays_what_its_quotes_add_up_to),
        cmocka_unit_test(a_trading_bot_earns_within_three_times_what_a_mission_bot_does),
        cmocka_unit_test(quotes_begin_at_the_listed_price_and_recover_with_the_days),
        cmocka_unit_test(impossible_deals_say_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
