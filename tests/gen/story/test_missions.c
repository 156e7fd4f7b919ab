#include <math.h>

#include <worldseed/market.h>
#include <worldseed/seed.h>
#include <worldseed/travel.h>

#include "gen/story/prose.h"

/* Boards from the core to the rim of many galaxies, on many days. */
static void make_board(int32_t number, ws_galaxy *galaxy, ws_board *board)
{
    ws_rng rng = ws_rng_make((uint64_t)number);
    *galaxy = test_galaxy((uint64_t)number % 20);
    int32_t x = ws_rng_between(&rng, -1300, 1300);
    int32_t y = ws_rng_between(&rng, -1300, 1300);
    ws_sector sector = ws_sector_at(galaxy, x, y);
    ws_star star;
    ws_sector_star(galaxy, &sector, ws_rng_below(&rng, sector.star_count), &star);
    double day = ws_rng_range(&rng, -1000, 1000);
    assert_int_equal(ws_board_generate(test_arena(), galaxy, &star, day, board), WS_OK);
}

static ws_offer offer_on(const ws_galaxy *galaxy, const ws_place *place, const ws_good *good,
                         double day)
{
    ws_market market;
    assert_int_equal(
        ws_market_generate(test_arena(), galaxy, &place->star, &place->society, day, &market),
        WS_OK);
    assert_int_equal(market.offer_count, ws_builtin_content.good_count);
    return market.offers[good - ws_builtin_content.goods];
}

static void assert_cargo_can_be_bought(const ws_galaxy *galaxy, const ws_board *board,
                                       const ws_mission *mission)
{
    bool imported = mission->plot->cargo == WS_CARGO_IMPORT;
    const ws_place *seller = imported ? &mission->destination : &board->place;
    const ws_place *buyer = imported ? &board->place : &mission->destination;
    const ws_cargo *cargo = &mission->cargo;
    assert_string_equal(cargo->buy_at, seller->star.id);
    assert_true(cargo->quantity >= 1);
    for (int32_t day = mission->posted_day; day <= mission->expires_day + mission->days; day++) {
        ws_offer offer = offer_on(galaxy, seller, cargo->good, day);
        assert_true(offer.legal && offer.quantity >= cargo->quantity);
        assert_true(offer.buy * cargo->quantity <= mission->reward_credits - mission->fee_credits);
    }
    bool legal =
        !buyer->society.inhabited || offer_on(galaxy, buyer, cargo->good, board->day).legal;
    assert_int_equal(legal, mission->plot->cargo != WS_CARGO_CONTRABAND);
}

static void assert_in_reach(ws_atlas *atlas, const ws_board *board, const ws_mission *mission)
{
    ws_course course;
    ws_trip trip = {.from = board->place.star.key, .to = mission->destination.star.key};
    assert_int_equal(ws_atlas_route(atlas, &trip, &course), WS_OK);
    assert_int_equal(course.outcome, WS_OUTCOME_FOUND);
    assert_true(course.hops.count >= 2);
    double journey_ly = course.distance_ly * (mission->plot->returns ? 2 : 1);
    if (journey_ly > mission->days * WS_MISSION_LY_PER_DAY)
        fail_msg("%s: %.1f ly (%.1f straight) in %d days", mission->id, journey_ly,
                 mission->distance_ly, mission->days);
}

static void ten_thousand_missions_can_be_completed(void **state)
{
    (void)state;
    int32_t uses[WS_MAX_PLOTS] = {0}, missions = 0, cargoes = 0, bare_boards = 0, number = 0;
    for (; missions < 10000; number++) {
        ws_galaxy galaxy;
        ws_board board;
        make_board(number, &galaxy, &board);
        ws_atlas *atlas = ws_atlas_make(test_arena(), &galaxy);
        bare_boards += board.mission_count == 0;
        for (const ws_mission *mission = board.missions;
             mission < board.missions + board.mission_count; mission++, missions++) {
            assert_false(mission->incomplete);
            assert_filled(mission->title);
            assert_filled(mission->text);
            assert_filled(mission->says);
            assert_filled(mission->thanks);
            assert_non_null(strstr(mission->text, mission->destination.star.name));
            assert_true(mission->posted_day <= board.day && board.day < mission->expires_day);
            assert_real(&galaxy, &mission->destination, &mission->plot->setting);
            assert_in_reach(atlas, &board, mission);
            assert_int_equal(mission->cargo.good != NULL, mission->plot->cargo != WS_CARGO_NONE);
            if (mission->cargo.good)
                assert_cargo_can_be_bought(&galaxy, &board, mission);
            assert_true(mission->site.kind == WS_SITE_NONE ||
                        ws_params_valid(&ws_interior_schema, &mission->site.interior));
            for (const ws_mission *other = board.missions; other < mission; other++)
                assert_ptr_not_equal(other->plot, mission->plot);
            cargoes += mission->cargo.good != NULL;
            uses[mission->plot - ws_builtin_content.missions]++;
        }
        test_reset();
    }
    assert_true(cargoes > 800);
    assert_true(bare_boards * 200 < number);
    for (int32_t i = 0; i < ws_builtin_content.mission_count; i++)
        if (uses[i] == 0 || uses[i] > 400)
            fail_msg("%s was cast %d times", ws_builtin_content.missions[i].id, uses[i]);
}

static void fees_grow_with_distance_and_danger(void **state)
{
    (void)state;
    int32_t compared = 0;
    struct {
        double distance_ly, danger, fee;
    } last[WS_MAX_PLOTS] = {{0}};
    for (int32_t number = 0; number < 1000; number++) {
        ws_galaxy galaxy;
        ws_board board;
        make_board(number, &galaxy, &board);
        for (const ws_mission *m = board.missions; m < board.missions + board.mission_count; m++) {
            ptrdiff_t plot = m->plot - ws_builtin_content.missions;
            assert_true(m->danger ==
                        fmax(board.place.society.danger, m->destination.society.danger));
            if (last[plot].fee > 0 && m->distance_ly > last[plot].distance_ly + 2 &&
                m->danger >= last[plot].danger) {
                assert_true(m->fee_credits > last[plot].fee);
                compared++;
            }
            last[plot].distance_ly = m->distance_ly;
            last[plot].danger = m->danger;
            last[plot].fee = m->fee_credits;
        }
        test_reset();
    }
    assert_true(compared > 300);
}

static json_t *item_with(json_t *list, const char *key, const char *value)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        if (strcmp(test_string(json_array_get(list, i), key), value) == 0)
            return json_array_get(list, i);
    return NULL;
}

static void assert_rumour_is_true(json_t *rumour, int32_t counts[3])
{
    const char *kind = test_string(rumour, "kind"), *text = test_string(rumour, "text");
    json_t *subject = test_json("%s", test_string(rumour, "links.subject"));
    assert_filled(text);
    assert_filled(test_string(rumour, "source"));
    assert_non_null(strstr(text, test_string(rumour, "system_name")));
    if (strcmp(kind, "mission") == 0) {
        assert_non_null(
            item_with(test_at(subject, "missions"), "id", test_string(rumour, "mission")));
        counts[0]++;
    } else if (strcmp(kind, "market") == 0) {
        json_t *good = item_with(test_at(subject, "goods"), "id", test_string(rumour, "good"));
        assert_string_equal(test_string(good, "category"), test_string(subject, "event.category"));
        assert_non_null(strstr(text, test_string(good, "name")));
        counts[1]++;
    } else {
        assert_string_equal(test_string(subject, "home"), test_string(rumour, "system"));
        assert_non_null(strstr(text, strrchr(test_string(subject, "antagonist.name"), ' ') + 1));
        counts[2]++;
    }
}

static void rumours_are_true(void **state)
{
    (void)state;
    int32_t counts[3] = {0};
    for (int32_t i = 0; i < 250; i++) {
        json_t *rumours = test_at(
            test_json("/galaxy/7/system/e%ds%d-0/missions?day=%d.5", 3 * i, i, 11 * i), "rumours");
        for (size_t k = 0; k < json_array_size(rumours); k++)
            assert_rumour_is_true(json_array_get(rumours, k), counts);
        test_reset();
    }
    assert_true(counts[0] > 200 && counts[1] > 30 && counts[2] > 60);
}

static void a_mission_reads_the_same_until_it_expires(void **state)
{
    (void)state;
    for (int32_t i = 0; i < 20; i++) {
        json_t *mission =
            test_at(test_json("/galaxy/7/system/e%ds0-0/missions", 20 * i), "missions.0");
        const char *id = test_string(mission, "id");
        double expires = test_number(mission, "expires_day");
        json_t *later = item_with(
            test_at(test_json("/galaxy/7/system/e%ds0-0/missions?day=%.2f", 20 * i, expires - 0.01),
                    "missions"),
            "id", id);
        json_object_del(mission, "links");
        json_object_del(later, "links");
        assert_true(json_equal(mission, later));
        assert_null(item_with(
            test_at(test_json("/galaxy/7/system/e%ds0-0/missions?day=%.0f", 20 * i, expires),
                    "missions"),
            "id", id));
    }
}

static void a_site_links_to_the_port_or_a_derelict(void **state)
{
    (void)state;
    int32_t ports = 0, derelicts = 0;
    for (int32_t i = 0; ports < 8 || derelicts < 8; i++) {
        assert_true(i < 500);
        json_t *mission =
            test_at(test_json("/galaxy/7/system/e%ds9-0/missions", 5 * i), "missions.0");
        if (!json_object_get(mission, "site"))
            continue;
        json_t *interior = test_json("%s", test_string(mission, "links.interior"));
        assert_string_equal(test_string(interior, "name"), test_string(mission, "site.name"));
        assert_string_equal(test_string(interior, "kind"), test_string(mission, "site.kind"));
        assert_string_equal(test_string(interior, "objective.name"),
                            test_string(mission, "site.goal"));
        if (strcmp(test_string(mission, "site.kind"), "derelict") == 0) {
            derelicts++;
            continue;
        }
        json_t *system = test_json("%s", test_string(mission, "links.destination"));
        json_t *port = test_json("%s", test_string(system, "stations.0.links.interior"));
        assert_string_equal(test_string(port, "name"), test_string(interior, "name"));
        assert_string_equal(test_string(port, "seed"), test_string(interior, "seed"));
        ports++;
    }
}

static void twenty_missions_in_a_row_differ(void **state)
{
    (void)state;
    int32_t distinct = 0, runs = 0;
    for (int32_t number = 0; runs < 100; number++) {
        ws_galaxy galaxy;
        ws_board board;
        make_board(number, &galaxy, &board);
        if (!board.place.society.inhabited)
            continue;
        bool seen[WS_MAX_PLOTS] = {false};
        ws_star star = board.place.star;
        for (int32_t day = 0, count = 0; count < 20; day++) {
            assert_int_equal(ws_board_generate(test_arena(), &galaxy, &star, day, &board), WS_OK);
            for (const ws_mission *m = board.missions;
                 m < board.missions + board.mission_count && count < 20; m++) {
                if (day > 0 && m->posted_day != day)
                    continue;
                distinct += !seen[m->plot - ws_builtin_content.missions];
                seen[m->plot - ws_builtin_content.missions] = true;
                count++;
            }
        }
        runs++;
        test_reset();
    }
    assert_true(distinct >= 18 * runs);
}

static void the_ends_of_space_and_time_have_boards(void **state)
{
    (void)state;
    static const char *const ids[] = {"e2147483647s2147483647-0", "w2147483648n2147483648-0",
                                      "e0s0-1"};
    for (int32_t i = 0; i < WS_COUNT(ids); i++)
        for (int32_t day = -10000000; day <= 10000000; day += 10000000)
            assert_string_equal(
                test_string(test_json("/galaxy/1/system/%s/missions?day=%d", ids[i], day), "id"),
                ids[i]);
    test_refused(WS_ERR_NOT_FOUND, "No system", "/galaxy/1/system/e9000s0-199/missions");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_thousand_missions_can_be_completed),
        cmocka_unit_test(fees_grow_with_distance_and_danger),
        cmocka_unit_test(rumours_are_true),
        cmocka_unit_test(a_mission_reads_the_same_until_it_expires),
        cmocka_unit_test(a_site_links_to_the_port_or_a_derelict),
        cmocka_unit_test(twenty_missions_in_a_row_differ),
        cmocka_unit_test(the_ends_of_space_and_time_have_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
