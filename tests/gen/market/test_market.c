#include <worldseed/content.h>
#include <worldseed/market.h>

#include <string.h>

#include "gen/system/sample.h"

typedef struct place {
    ws_galaxy galaxy;
    ws_star star;
    ws_society society;
} place;

static place inhabited_place(uint64_t seed)
{
    test_reset();
    place at = {sample_galaxy(seed)};
    for (int64_t i = 0; !at.society.inhabited; i++) {
        at.star = sample_star(&at.galaxy, ws_seed_nth(seed, i));
        at.society = ws_system_society(&at.galaxy, &at.star);
    }
    return at;
}

static ws_market market_of(const place *at, double day)
{
    ws_market market;
    assert_int_equal(
        ws_market_generate(test_arena(), &at->galaxy, &at->star, &at->society, day, &market),
        WS_OK);
    return market;
}

static void buying_and_selling_in_one_place_never_pays(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 4000; seed++) {
        place at = inhabited_place(seed);
        ws_market market = market_of(&at, (double)seed * 1.7 - 1000);
        assert_true(market.offer_count >= 20);
        int32_t stocked = 0;
        for (int32_t i = 0; i < market.offer_count; i++) {
            assert_true(market.offers[i].sell > 0 && market.offers[i].sell < market.offers[i].buy);
            stocked += market.offers[i].quantity > 0;
        }
        assert_true(stocked >= 5);
    }
}

static void the_economy_sets_the_prices(void **state)
{
    (void)state;
    double sums[WS_MAX_GOODS][2] = {0}, counts[WS_MAX_GOODS][2] = {0};
    for (uint64_t seed = 0; seed < 4000; seed++) {
        place at = inhabited_place(seed);
        ws_market market = market_of(&at, (double)seed);
        for (int32_t i = 0; i < market.offer_count; i++) {
            const ws_offer *offer = &market.offers[i];
            bool maker = at.society.tags & offer->good->produced_by &&
                         at.society.tech_level >= offer->good->tech_level;
            assert_true(offer->role != WS_ROLE_EXPORT || maker);
            if (offer->legal && (maker || at.society.tags & offer->good->consumed_by)) {
                sums[i][maker] += offer->buy / offer->good->price;
                counts[i][maker]++;
            }
        }
    }
    for (int32_t i = 0; i < ws_builtin_content.good_count; i++) {
        assert_true(sums[i][1] / counts[i][1] < 0.97);
        assert_true(sums[i][0] / counts[i][0] > 1.1);
    }
}

static void prices_drift_smoothly_and_stock_never_runs_out(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 40; seed++) {
        place at = inhabited_place(seed);
        ws_market first = market_of(&at, -50), last = first;
        double low = first.offers[1].buy, high = low;
        for (int32_t step = 1; step < 800; step++) {
            ws_market next = market_of(&at, -50 + step * 0.25);
            double most = next.has_event || last.has_event ? 0.08 : 0.006;
            for (int32_t i = 0; i < next.offer_count; i++) {
                assert_near(next.offers[i].buy, last.offers[i].buy, most);
                assert_int_equal(next.offers[i].quantity > 0, first.offers[i].quantity > 0);
            }
            low = fmin(low, next.offers[1].buy);
            high = fmax(high, next.offers[1].buy);
            last = next;
        }
        assert_true(high > 1.02 * low);
    }
}

static void events_are_occasional_and_move_their_category(void **state)
{
    (void)state;
    enum {
        SAMPLES = 5000
    };
    int32_t kinds[WS_EVENT_KIND_COUNT] = {0}, events = 0;
    for (uint64_t seed = 0; seed < SAMPLES; seed++) {
        place at = inhabited_place(seed);
        ws_market_event event;
        if (!ws_market_event_at(&at.star, &at.society, 10, &event))
            continue;
        events++;
        kinds[event.kind]++;
        assert_true(event.start_day <= 10 && 10 < event.end_day);
        ws_market before = market_of(&at, event.start_day);
        ws_market during = market_of(&at, event.start_day + 4);
        for (int32_t i = 0; i < during.offer_count; i++) {
            bool hit = during.offers[i].good->category == event.category;
            assert_near(during.offers[i].buy / before.offers[i].buy, hit ? event.price_factor : 1,
                        0.08);
        }
        char news[320];
        ws_market_event_text(&at.galaxy, &at.star, &at.society, &event, news, sizeof news);
        assert_non_null(strstr(news, at.star.name));
    }
    assert_in_range(events, SAMPLES * 0.05, SAMPLES * 0.2);
    for (int32_t kind = 0; kind < WS_EVENT_KIND_COUNT; kind++)
        assert_true(kinds[kind] > 5);
}

static void contraband_is_never_on_sale_and_fetches_more(void **state)
{
    (void)state;
    int32_t banned = 0;
    for (uint64_t seed = 0; seed < 2000; seed++) {
        place at = inhabited_place(seed);
        ws_market market = market_of(&at, 0);
        for (int32_t i = 0; i < market.offer_count; i++) {
            const ws_offer *offer = &market.offers[i];
            assert_int_equal(offer->legal, !(offer->good->contraband & at.society.contraband));
            assert_true(offer->legal || at.society.government != WS_GOVERNMENT_ANARCHY);
            assert_true(offer->legal || offer->quantity == 0);
            assert_true(offer->legal || market.has_event ||
                        offer->sell > 1.15 * offer->good->price);
            banned += !offer->legal;
        }
    }
    assert_true(banned > 1000);
}

static void an_empty_system_has_no_goods(void **state)
{
    (void)state;
    int32_t empty = 0;
    for (int32_t x = 0; x < 30; x++) {
        json_t *market = test_json("/galaxy/42/system/e%ds1-0/market", x * 40);
        bool inhabited = json_is_true(test_at(market, "inhabited"));
        assert_int_equal(json_array_size(test_at(market, "goods")),
                         inhabited ? ws_builtin_content.good_count : 0);
        empty += !inhabited;
    }
    assert_in_range(empty, 1, 29);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buying_and_selling_in_one_place_never_pays),
        cmocka_unit_test(the_economy_sets_the_prices),
        cmocka_unit_test(prices_drift_smoothly_and_stock_never_runs_out),
        cmocka_unit_test(events_are_occasional_and_move_their_category),
        cmocka_unit_test(contraband_is_never_on_sale_and_fetches_more),
        cmocka_unit_test(an_empty_system_has_no_goods),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
