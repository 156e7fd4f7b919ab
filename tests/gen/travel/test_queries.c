/* Near, search and route as a client sees them, and the map layers. */
#include "support/support.h"

#include <stdio.h>

#include <worldseed/faction.h>
#include <worldseed/galaxy_picture.h>

#include "core/ascii.h"
#include "encode/link.h"

#define G "/galaxy/42"

static size_t count_of(const json_t *root, const char *list)
{
    return json_array_size(test_at(root, list));
}

static const char *shouted(const char *text)
{
    char *copy = ws_arena_text(test_arena(), text, strlen(text));
    for (char *at = copy; *at; at++)
        *at = ws_ascii_upper(*at);
    ws_buffer encoded = ws_buffer_make(test_arena());
    ws_url_encode(&encoded, copy);
    return ws_buffer_string(&encoded);
}

static void a_full_name_is_found_from_anywhere(void **state)
{
    (void)state;
    static const char *const places[] = {"x=0", "x=-41000&y=9000", "x=68719476000&y=-68719476000"};
    for (int32_t i = 0; i < WS_COUNT(places); i++) {
        json_t *system = test_at(test_json(G "/near?%s", places[i]), "systems.1");
        const char *name = shouted(test_string(system, "full_name"));
        json_t *found = test_json(G "/search?name=%s", name);
        assert_int_equal(count_of(found, "systems"), 1);
        assert_string_equal(test_string(found, "systems.0.id"), test_string(system, "id"));
        found = test_json(G "/search?name=%s&%s", shouted(test_string(system, "name")), places[i]);
        assert_string_equal(test_string(found, "systems.0.id"), test_string(system, "id"));
        found = test_json(G "/route?from=%s&to=%s", name, test_string(system, "id"));
        assert_int_equal(count_of(found, "hops"), 1);
    }
    assert_int_equal(count_of(test_json(G "/search?name=No%%20Such%%20Place"), "systems"), 0);
}

static bool is_safe_farm(const json_t *system)
{
    return strcmp(test_string(system, "economy"), "agricultural") == 0 &&
           test_number(system, "danger") <= 0.4;
}

static bool starts_with_t(const json_t *system)
{
    return test_string(system, "name")[0] == 'T';
}

static bool is_hot_frontier(const json_t *system)
{
    return !json_object_get(system, "faction") && strchr("OBA", *test_string(system, "class"));
}

static void search_is_near_with_a_sieve(void **state)
{
    (void)state;
    static const struct {
        const char *query;
        bool (*holds)(const json_t *system);
    } cases[] = {{"economy=agricultural&max_danger=0.4", is_safe_farm},
                 {"prefix=t", starts_with_t},
                 {"faction=none&class=o,b,a", is_hot_frontier}};
    for (int32_t i = 0; i < WS_COUNT(cases); i++) {
        size_t total = 0;
        for (int32_t x = 9000; x < 15000; x += 600) {
            test_reset();
            json_t *all = test_json(G "/near?x=%d&radius=40", x), *system;
            json_t *some =
                test_at(test_json(G "/search?x=%d&radius=40&%s", x, cases[i].query), "systems");
            assert_true(json_is_false(test_at(all, "cut_short")));
            size_t index, matched = 0;
            json_array_foreach(test_at(all, "systems"), index, system)
            {
                if (cases[i].holds(system))
                    assert_true(json_equal(system, json_array_get(some, matched++)));
            }
            assert_int_equal(json_array_size(some), matched);
            total += matched;
        }
        assert_true(total > 0);
    }
}

static void a_search_says_when_it_was_cut_short(void **state)
{
    (void)state;
    json_t *few = test_json(G "/near?from=e0s0-0&limit=3");
    assert_true(count_of(few, "systems") == 3 && json_is_true(test_at(few, "cut_short")));
    assert_string_not_equal(test_string(few, "systems.0.id"), "e0s0-0");
    json_t *none = test_json(G "/search?prefix=zzzz&radius=1000");
    assert_true(count_of(none, "systems") == 0 && json_is_true(test_at(none, "cut_short")));
    assert_in_range(test_number(none, "searched_ly"), 500, 999);
}

static void unreachable_and_too_far_are_different_answers(void **state)
{
    (void)state;
    json_t *shut_in = test_json(G "/route?from=e600s0-0&to=e603s0-0&range=0.5");
    assert_string_equal(test_string(shut_in, "outcome"), "unreachable");
    assert_int_equal(count_of(shut_in, "hops"), 0);
    shut_in = test_json(G "/route.geojson?from=e600s0-0&to=e603s0-0&range=0.5");
    assert_string_equal(test_string(shut_in, "features.0.properties.outcome"), "unreachable");
    test_refused(WS_ERR_LIMIT, "too far", G "/route?from=e0s0-0&to=e400s0-0");
    test_refused(WS_ERR_LIMIT, "too far", G "/route?from=w2147483648s0-0&to=e2147483647s0-0");
    test_refused(WS_ERR_LIMIT, "optimal=true", G "/route?from=e0s0-0&to=e20s0-0&optimal=true");
    assert_true(json_is_false(test_at(test_json(G "/route?from=e0s0-0&to=e20s0-0"), "optimal")));
    assert_true(json_is_true(test_at(test_json(G "/route?from=e0s0-0&to=e2s0-0"), "optimal")));
    test_refused(WS_ERR_NOT_FOUND, "No system has the id", G "/route?from=e0s0-0&to=e0s0-250");
    test_refused(WS_ERR_PARAM, "'avoid' has 'pirates'",
                 G "/route?from=e0s0-0&to=e1s0-0&avoid=pirates");
    test_refused(WS_ERR_PARAM, "off the map", G "/route.geojson?from=e3000s0-0&to=e3001s0-0");
}

/* How many hops a faction holds, and the mean danger of them all. */
static int32_t survey_route(const json_t *route, const char *faction, double *danger)
{
    int32_t held = 0;
    size_t index;
    json_t *hop;
    *danger = 0;
    json_array_foreach(test_at(route, "hops"), index, hop)
    {
        const char *holder = json_string_value(json_object_get(hop, "faction"));
        held += holder && strcmp(holder, faction) == 0;
        *danger += test_number(hop, "danger") / (double)count_of(route, "hops");
    }
    return held;
}

static void a_route_goes_round_a_faction_or_round_danger(void **state)
{
    (void)state;
    const char *id =
        test_string(test_json(G "/factions?x=16000&y=9000&radius=3000"), "factions.0.id");
    ws_faction_key key;
    assert_true(ws_faction_id_parse(id, strlen(id), &key));
    char from[WS_STAR_ID_SIZE], to[WS_STAR_ID_SIZE];
    ws_star_id_format((ws_star_key){key.x - 24, key.y, 0}, from);
    ws_star_id_format((ws_star_key){key.x + 24, key.y, 0}, to);
    double plain, careful, ignored;
    assert_true(survey_route(test_json(G "/route?from=%s&to=%s", from, to), id, &plain) > 0);
    json_t *round = test_json(G "/route?from=%s&to=%s&avoid=%s", from, to, id);
    assert_string_equal(test_string(round, "outcome"), "found");
    assert_int_equal(survey_route(round, id, &ignored), 0);
    survey_route(test_json(G "/route?from=%s&to=%s&avoid=danger", from, to), id, &careful);
    assert_true(careful < plain);
}

/* A view twice a tile's size must be its four tiles, side by side. */
static void layers_join_across_tiles(void **state)
{
    (void)state;
    const uint32_t layers =
        WS_GALAXY_TERRITORIES | WS_GALAXY_REGIONS | WS_GALAXY_LANES | WS_GALAXY_FEATURES;
    for (int32_t i = 0; i < 28; i++) {
        test_reset();
        ws_galaxy galaxy;
        assert_int_equal(
            ws_galaxy_make(&(ws_galaxy_params){(uint64_t)i, WS_AUTO, 0}, NULL, &galaxy), WS_OK);
        int32_t z = 1 + i / 2, corner = z == 1 ? 0 : (1 << z) * (i % 2 ? 9 : 13) / 16 - 1,
                ratio = i % 7 == 0 ? 2 : 1;
        ws_galaxy_view view = ws_galaxy_tile_view(&(ws_tile){z, corner, (1 << z) / 2 - 1, ratio});
        int32_t size = view.width, drawn = 0, differing = 0;
        view.width = view.height = 2 * size;
        ws_raster whole, tile;
        assert_int_equal(ws_galaxy_render(test_arena(), &galaxy, &view, layers, &whole), WS_OK);
        for (int32_t part = 0; part < 4; part++) {
            view = ws_galaxy_tile_view(
                &(ws_tile){z, corner + part % 2, (1 << z) / 2 - 1 + part / 2, ratio});
            assert_int_equal(ws_galaxy_render(test_arena(), &galaxy, &view, layers, &tile), WS_OK);
            const ws_rgba *a = tile.pixels,
                          *b = (const ws_rgba *)whole.pixels +
                               (ptrdiff_t)size * (part / 2 * whole.width + part % 2);
            for (int32_t at = 0; at < size * size; at++) {
                drawn += a[at].a > 0;
                differing += abs(a[at].a - b[at / size * whole.width + at % size].a) > 2;
            }
        }
        assert_true(drawn > 0);
        assert_int_equal(differing, 0);
    }
}

static double price_ms(const char *query, const char *to)
{
    char url[200];
    (void)snprintf(url, sizeof url, G "/route?from=e0s0-0&to=%s%s", to, query);
    ws_call call;
    ws_call_start(&call, test_host(), test_arena());
    assert_int_equal(ws_call_parse(&call, url), WS_OK);
    return call.cost.cpu_ms;
}

static void a_route_is_priced_by_the_distance_between_its_ends(void **state)
{
    (void)state;
    assert_true(price_ms("", "e1s0-0") < 1);
    assert_true(price_ms("", "e15s0-0") > 10 * price_ms("", "e1s0-0"));
    assert_true(price_ms("&minimise=jumps", "e15s0-0") > 3 * price_ms("", "e15s0-0"));
    assert_true(price_ms("&range=20", "e300s0-0") > price_ms("&range=20", "e30s0-0"));
    const char *name = test_string(test_json(G "/system/e15s0-0"), "full_name");
    assert_true(price_ms("", name) == price_ms("", "e15s0-0"));
    test_reset();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_name_is_found_from_anywhere),
        cmocka_unit_test(search_is_near_with_a_sieve),
        cmocka_unit_test(a_search_says_when_it_was_cut_short),
        cmocka_unit_test(unreachable_and_too_far_are_different_answers),
        cmocka_unit_test(a_route_goes_round_a_faction_or_round_danger),
        cmocka_unit_test(a_route_is_priced_by_the_distance_between_its_ends),
        cmocka_unit_test(layers_join_across_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
