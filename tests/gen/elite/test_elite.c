#include "support/support.h"

#include <stdio.h>

#include <worldseed/elite.h>

#include "core/maths.h"
#include "host/file.h"

static ws_elite_galaxy galaxy;

static void open_galaxy(int32_t number)
{
    assert_int_equal(ws_elite_generate(&(ws_elite_params){number}, &galaxy), WS_OK);
}

static int tenths(const json_t *object, const char *name)
{
    return (int)(test_number(object, name) * 10 + 0.5);
}

static const char *original(const char *path)
{
    ws_buffer text = ws_buffer_make(test_arena());
    ws_problem problem;
    assert_int_equal(ws_file_read(path, SIZE_MAX, &text, &problem), WS_OK);
    return text.data;
}

/* Checks that the file's next line is this one. */
static void expect_line(const char **cursor, const char *line)
{
    const char *start = strchr(*cursor, '\n') + 1;
    assert_string_equal(ws_arena_text(test_arena(), start, strcspn(start, "\r\n")), line);
    *cursor = start;
}

static void systems_match_the_bbc_micro(void **state)
{
    (void)state;
    const char *cursor = original("tests/gen/elite/original/systems.tsv");
    for (int number = 1; number <= 2; number++) {
        json_t *systems = test_at(test_json("/elite/%d", number), "systems");
        for (size_t i = 0; i < (number == 1 ? WS_ELITE_SYSTEMS : 32); i++) {
            json_t *s = json_array_get(systems, i);
            char line[160];
            (void)snprintf(line, sizeof line, "%d\t%g\t%s\t%g\t%g\t%g\t%g\t%g\t%d\t%g\t%g\t%s",
                           number, test_number(s, "index"), test_string(s, "name"),
                           test_number(s, "x"), test_number(s, "y"), test_number(s, "economy_code"),
                           test_number(s, "government_code"), test_number(s, "tech_level"),
                           tenths(s, "population_billions"), test_number(s, "productivity_mcr"),
                           test_number(s, "radius_km"), test_string(s, "species"));
            expect_line(&cursor, line);
        }
    }
}

static void markets_match_the_bbc_micro(void **state)
{
    (void)state;
    const char *cursor = original("tests/gen/elite/original/markets.tsv");
    static const int indexes[] = {0, 1, 2, 3, 6, 7, 10, 13, 18};
    for (int32_t i = 0; i < WS_COUNT(indexes); i++) {
        int index = indexes[i];
        json_t *market = test_json("/elite/1/system/%d/market", index);
        for (size_t item = 0; item < WS_ELITE_GOODS; item++) {
            json_t *good = json_array_get(test_at(market, "goods"), item);
            char line[160];
            (void)snprintf(line, sizeof line, "1\t%d\t%s\t%g\t%zu\t%s\t%s\t%d\t%g", index,
                           test_string(market, "name"), test_number(market, "economy_code"), item,
                           test_string(good, "name"), test_string(good, "unit"),
                           tenths(good, "price"), test_number(good, "quantity"));
            expect_line(&cursor, line);
        }
    }
}

static void lave_is_as_players_remember_it(void **state)
{
    (void)state;
    json_t *lave = test_json("/elite/1/system/LAVE");
    assert_int_equal(test_number(lave, "index"), 7);
    assert_string_equal(test_string(lave, "economy"), "Rich Agricultural");
    assert_string_equal(test_string(lave, "government"), "Dictatorship");
    assert_int_equal(test_number(lave, "radius_km"), 4116);
    assert_non_null(strstr(test_string(lave, "description"), "Lave"));
    static const int distances[] = {36, 36, 44, 56, 68, 68};
    assert_int_equal(json_array_size(test_at(lave, "neighbours")), WS_COUNT(distances));
    for (int32_t i = 0; i < WS_COUNT(distances); i++)
        assert_int_equal(
            tenths(json_array_get(test_at(lave, "neighbours"), (size_t)i), "distance_ly"),
            distances[i]);
    assert_string_equal(test_string(lave, "neighbours.3.name"), "Zaonce");

    /* Narcotics wrap round the byte: (235 + 120 + 5 * 29) mod 256 = 244. */
    json_t *market = test_json("/elite/1/system/lave/market?fluctuation=255");
    assert_int_equal(tenths(market, "goods.0.price"), 40);
    assert_int_equal(tenths(market, "goods.6.price"), 976);
}

static void all_eight_galaxies_have_their_seeds_and_distances(void **state)
{
    (void)state;
    static const uint16_t seeds[WS_ELITE_GALAXIES][3] = {
        {0x5A4A, 0x0248, 0xB753}, {0xB494, 0x0490, 0x6FA6}, {0x6929, 0x0821, 0xDE4D},
        {0xD252, 0x1042, 0xBD9A}, {0xA5A4, 0x2084, 0x7B35}, {0x4B49, 0x4009, 0xF66A},
        {0x9692, 0x8012, 0xEDD4}, {0x2D25, 0x0124, 0xDBA9}};
    int32_t touching = 0, overflowing = 0;
    for (int32_t number = 1; number <= WS_ELITE_GALAXIES; number++) {
        open_galaxy(number);
        assert_memory_equal(galaxy.systems[0].seed, seeds[number - 1], sizeof *seeds);
        for (int32_t a = 0; a < WS_ELITE_SYSTEMS; a++)
            for (int32_t b = 0; b < a; b++) {
                int32_t distance = ws_elite_distance_tenths(&galaxy.systems[a], &galaxy.systems[b]);
                touching += distance == 0;
                overflowing += distance >= 4 * 256;
            }
    }
    assert_int_equal(touching, 15);
    assert_int_equal(overflowing, 319);
}

static int32_t costs[WS_ELITE_SYSTEMS][WS_ELITE_SYSTEMS];

enum {
    NO_WAY = 1 << 28
};

static void floyd_warshall(bool count_jumps)
{
    for (int32_t a = 0; a < WS_ELITE_SYSTEMS; a++)
        for (int32_t b = 0; b < WS_ELITE_SYSTEMS; b++) {
            int32_t distance = ws_elite_distance_tenths(&galaxy.systems[a], &galaxy.systems[b]);
            bool allowed = distance > 0 && distance <= WS_ELITE_FULL_TANK_TENTHS;
            costs[a][b] = a == b ? 0 : !allowed ? NO_WAY : count_jumps ? 1 : distance;
        }
    for (int32_t via = 0; via < WS_ELITE_SYSTEMS; via++)
        for (int32_t a = 0; a < WS_ELITE_SYSTEMS; a++)
            for (int32_t b = 0; b < WS_ELITE_SYSTEMS && costs[a][via] < NO_WAY; b++)
                costs[a][b] = ws_mini(costs[a][b], costs[a][via] + costs[via][b]);
}

static void routes_equal_floyd_warshall(void **state)
{
    (void)state;
    int32_t unreachable = 0;
    for (int32_t number = 1; number <= WS_ELITE_GALAXIES; number++) {
        bool count_jumps = number % 2 == 0;
        open_galaxy(number);
        floyd_warshall(count_jumps);
        for (int32_t from = 0; from < WS_ELITE_SYSTEMS; from += 5) {
            ws_elite_trip trip = {from, from * 37 % WS_ELITE_SYSTEMS, WS_ELITE_FULL_TANK_TENTHS,
                                  count_jumps};
            ws_elite_route route;
            assert_int_equal(ws_elite_find_route(test_arena(), &galaxy, &trip, &route), WS_OK);
            int32_t cost =
                count_jumps ? route.hop_count - 1 : (int32_t)(route.distance_ly * 10 + 0.5);
            assert_int_equal(route.hop_count > 0 ? cost : NO_WAY, costs[from][trip.to]);
            unreachable += route.hop_count == 0;
        }
    }
    assert_true(unreachable > 0);
    assert_int_equal(test_number(test_json("/elite/1/route?from=Laeden&to=Legees"), "jumps"), 2);
    assert_true(
        json_is_false(test_at(test_json("/elite/1/route?from=7&to=0&range=3"), "reachable")));
}

static void bad_systems_name_the_cause(void **state)
{
    (void)state;
    test_refused(WS_ERR_PARAM, "22, at (74, 45), or 156", "/elite/8/system/inzaan");
    test_refused(WS_ERR_PARAM, "more than one Inzaan", "/elite/8/route?from=0&to=Inzaan");
    test_refused(WS_ERR_NOT_FOUND, "Did you mean 'Lave'", "/elite/1/system/Lavv");
    test_refused(WS_ERR_NOT_FOUND, "0 to 255", "/elite/1/system/256/market");
    test_refused(WS_ERR_NOT_FOUND, "0 to 255", "/elite/1/system/99999999999999999999");
    test_refused(WS_ERR_PARAM, "galaxy", "/elite/9");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(systems_match_the_bbc_micro),
        cmocka_unit_test(markets_match_the_bbc_micro),
        cmocka_unit_test(lave_is_as_players_remember_it),
        cmocka_unit_test(all_eight_galaxies_have_their_seeds_and_distances),
        cmocka_unit_test(routes_equal_floyd_warshall),
        cmocka_unit_test(bad_systems_name_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
