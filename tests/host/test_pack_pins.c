/* Pinned planets and factions, and palettes. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "render/colour_grade.h"
#include "support/pack.h"

#define G "/galaxy/42"
#define S G "/system/e4s7-10" /* Its main world is number 4, and numbers 5 and 7 are giants. */

static void a_pinned_planet_agrees_with_its_system_and_its_own_route(void **state)
{
    (void)state;
    static const char *const types[] = {"temperate", "ocean",  "desert", "ice",
                                        "lava",      "barren", "toxic"};
    static const char *const tags[] = {"temperate", "ocean",  "desert", "frozen",
                                       "volcanic",  "barren", "toxic"};
    json_t *usual = test_json(S);
    for (int32_t i = 0; i < WS_COUNT(types); i++) {
        char pack[300], url[100];
        (void)snprintf(
            pack, sizeof pack,
            "{'pins': {'e4s7-10': {'galaxy': 42, 'economy': 'mining', 'planets': {"
            "'4': {'name': 'Home', 'type': '%s', 'seed': 7}, '5': {'name': 'Big One'}}}}}",
            types[i]);
        test_pack(pack);
        json_t *system = test_json(S "?pack=test");
        assert_string_equal(test_string(system, "planets.4.type"), types[i]);
        assert_string_equal(test_string(system, "planets.4.moons.0.name"), "Home-a");
        assert_string_equal(test_string(system, "planets.5.moons.1.name"), "Big One-b");
        json_t *planet = test_json("%s", test_string(system, "planets.4.links.planet"));
        assert_string_equal(test_string(planet, "name"), "Home");
        assert_string_equal(test_string(planet, "seed"), "7");
        assert_string_equal(test_string(planet, "type"), types[i]);
        assert_true(test_number(planet, "temperature_k") ==
                    test_number(system, "planets.4.temperature_k"));
        /* Search works the society out without the planets. */
        (void)snprintf(url, sizeof url, G "/search?pack=test&name=e4s7-10&tags=%s", tags[i]);
        assert_true(test_number(test_json("%s", url), "systems.0.population") ==
                    test_number(system, "population"));
        assert_true(test_number(system, "planets.4.orbit_au") ==
                    test_number(usual, "planets.4.orbit_au"));
        assert_true(test_number(system, "planets.6.mass_earth") ==
                    test_number(usual, "planets.6.mass_earth"));
    }
}

static void a_pinned_faction_rules_its_systems_and_moves_no_border(void **state)
{
    (void)state;
    test_pack("{'factions': {'f-e100s1': {'galaxy': '42', 'name': 'The Choir', 'colour': '#C02010',"
              "'government': 'theocracy', 'ruler': 'Cantor Ash', 'contraband': []}}}");
    json_t *faction = test_json(G "/faction/f-e100s1?pack=test");
    assert_string_equal(test_string(faction, "name"), "The Choir");
    assert_string_equal(test_string(faction, "colour"), "#c02010");
    assert_non_null(strstr(test_string(faction, "description"), "Cantor Ash"));
    assert_int_equal(json_array_size(test_at(faction, "contraband")), 0);
    const char *livery =
        test_string(test_json("%s", test_string(faction, "links.ship")), "livery.primary");
    assert_in_range(ws_colour_distance((uint32_t)strtoul(livery + 1, NULL, 16), 0xC02010), 0,
                    9 * 40 * 40);
    json_t *capital = test_json(G "/system/e100s1-0?pack=test");
    assert_string_equal(test_string(capital, "government"), "theocracy");
    assert_string_equal(test_string(capital, "faction.name"), "The Choir");
    for (int32_t x = 80; x < 120; x++) {
        const char *url = G "/search?faction=f-e100s1&name=e";
        assert_int_equal(
            json_array_size(test_at(test_json("%s%ds1-1&pack=test", url, x), "systems")),
            json_array_size(test_at(test_json("%s%ds1-1", url, x), "systems")));
    }
}

static void a_gradient_palette_maps_brightness_in_pictures_and_models(void **state)
{
    (void)state;
    test_pack("{'palettes': {'default': {'colours': ['#000000', '#00ff00']},"
              "'sky': {'colours': ['#ff0000', '#ff0000'], 'strength': 0}}}");
    ws_raster usual = test_output("/ship/1.png?pixels=64").raster;
    ws_raster graded = test_output("/ship/1.png?pixels=64&pack=test").raster;
    for (int32_t i = 0; i < 64 * 64; i++) {
        ws_rgba was = ws_raster_colour(&usual, i % 64, i / 64),
                is = ws_raster_colour(&graded, i % 64, i / 64);
        assert_true(is.r == 0 && is.b == 0 && is.a == was.a);
        assert_true(fabs(is.g - (0.299 * was.r + 0.587 * was.g + 0.114 * was.b)) < 2);
    }
    const ws_raster *texture = test_output("/ship/1.glb?pack=test").mesh.parts[0].colour;
    for (int32_t x = 0; x < texture->width; x++)
        assert_int_equal(ws_raster_colour(texture, x, 0).r, 0);
    test_answer sky = test_get("/sky/1.png?width=64&height=64");
    assert_memory_equal(test_get("/sky/1.png?width=64&height=64&pack=test").body, sky.body,
                        sky.size);
}

static bool is_all_green(const ws_raster *raster)
{
    bool green = true;
    for (int32_t i = 0; i < raster->width * raster->height; i++) {
        ws_rgba colour = ws_raster_colour(raster, i % raster->width, i / raster->width);
        green &= colour.r == 0 && colour.b == 0;
    }
    return green;
}

static void palettes_reach_props_islands_tilesets_and_voxels(void **state)
{
    (void)state;
    static const char *const pictures[] = {"/prop/1.png?pixels=32&",
                                           "/island/1.png?size=32&pixels=32&",
                                           "/city/tiled/tileset.png?",
                                           "/interior/1/tileset.png?",
                                           "/interior/1/ground_tileset.png?",
                                           "/building/1/tileset.png?",
                                           "/planet/1/city/tiled/tileset.png?",
                                           "/planet/1/patch/tileset.png?",
                                           "/planet/1/board/tileset/hex.png?"};
    test_pack("{'palettes': {'default': {'colours': ['#000000', '#00ff00']}}}");
    for (int32_t i = 0; i < WS_COUNT(pictures); i++) {
        ws_raster graded = test_output("%spack=test", pictures[i]).raster;
        assert_true(is_all_green(&graded));
        assert_int_equal(test_get("%spack=test", pictures[i]).caching, WS_CACHE_OPERATOR);
        test_refused(WS_ERR_PARAM, "this server's packs are", "%spack=lost", pictures[i]);
    }
    assert_true(is_all_green(test_output("/prop/1.glb?pack=test").mesh.parts[0].colour));
    assert_non_null(
        strstr(test_string(test_json("/interior/1?pack=test"), "links.tileset"), "pack=test"));

    const ws_voxels *usual = test_output("/ship/1.vox").voxels;
    const ws_voxels *graded = test_output("/ship/1.vox?pack=test").voxels;
    for (int32_t i = 1; i < WS_COUNT(usual->palette); i++)
        assert_int_equal(graded->palette[i].r, usual->emissive[i] ? usual->palette[i].r : 0);
}

#define PLANETS(json) "{'pins': {'e4s7-10': {'galaxy': 42, 'planets': " json "}}}"
#define FACTION(json) "{'factions': {'f-e100s1': {'galaxy': 42, " json "}}}"

static void mistakes_say_what_to_change(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {PLANETS("[]"), "must be an object"},
        {PLANETS("{'first': {}}"), "or its index"},
        {PLANETS("{'9': {}}"), "last planet of that system is number 7"},
        {PLANETS("{'5': {'type': 'ice'}}"), "It is a giant"},
        {PLANETS("{'0': {'type': 'gas_giant'}}"), "made a giant"},
        {PLANETS("{'0': {'type': 'moon'}}"), "planets > 0 > type"},
        {PLANETS("{'0': {'water': 0.5}}"), "needs a 'type'"},
        {PLANETS("{'0': {'type': 'ocean', 'temperature_k': 600}}"), "from 268 to 310"},
        {PLANETS("{'main': {}, '4': {}}"), "pinned twice"},
        {"{'factions': {'f-e100s2': {'galaxy': 42}}}", "no such faction"},
        {"{'factions': {'empire': {'galaxy': 42}}}", "under its id"},
        {FACTION("'colour': 'red'"), "not a colour"},
        {FACTION("'government': 'none'"), "cannot be 'none'"},
        {"{'palettes': {'planets': {}}}", "Did you mean 'planet'"},
        {"{'palettes': {'sky': {'colours': ['#000000']}}}", "2 to 256"},
        {"{'palettes': {'sky': {'colours': ['#000000', '#fff']}}}", "colours > item 2"},
    };
    for (int32_t i = 0; i < WS_COUNT(cases); i++) {
        const char *report = test_pack_mistakes(cases[i][0]);
        if (!strstr(report, cases[i][1]))
            fail_msg("%s gave %s", cases[i][0], report);
    }
}

static void pins_work_in_a_small_galaxy(void **state)
{
    (void)state;
    json_t *systems = test_at(test_json(G "/systems?stars=50&factions=3"), "systems"), *held = NULL;
    for (size_t i = 0; !held; i++)
        if (json_object_get(json_array_get(systems, i), "faction"))
            held = json_array_get(systems, i);
    char pack[300];
    (void)snprintf(
        pack, sizeof pack,
        "{'pins': {'%s': {'galaxy': 42, 'stars': 50, 'planets': {'main': {'name': 'Here'}}}},"
        "'factions': {'%s': {'galaxy': 42, 'stars': 50, 'name': 'Us'}}}",
        test_string(held, "id"), test_string(held, "faction.id"));
    test_pack(pack);
    const char *body =
        test_get(G "/system/%s?stars=50&factions=3&pack=test", test_string(held, "id")).body;
    assert_true(strstr(body, "\"name\":\"Here\"") && strstr(body, "\"name\":\"Us\""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pinned_planet_agrees_with_its_system_and_its_own_route),
        cmocka_unit_test(a_pinned_faction_rules_its_systems_and_moves_no_border),
        cmocka_unit_test(a_gradient_palette_maps_brightness_in_pictures_and_models),
        cmocka_unit_test(palettes_reach_props_islands_tilesets_and_voxels),
        cmocka_unit_test(mistakes_say_what_to_change),
        cmocka_unit_test(pins_work_in_a_small_galaxy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
