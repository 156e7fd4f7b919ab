#include "encode/link.h"
#include "host/assets.h"
#include "support/pack.h"

#define G "/galaxy/42"

static const char PINS[] =
    "{'pins': {'e100s0-0': {'galaxy': '42', 'name': 'New  Cafe\\u0301', 'economy': 'Agricultural',"
    "'government': 'anarchy', 'tech_level': 3, 'population': 1234, 'danger': 0.07,"
    "'description': 'It has {braces}, <b>tags</b> and \\\\.'},"
    "'e100s0-1': {'galaxy': '42', 'name': '=SUM(A1,A2)', 'population': 0}}}";

static bool same_but_for_links(json_t *a, json_t *b)
{
    json_object_del(a, "links");
    json_object_del(b, "links");
    return json_equal(a, b);
}

static void a_pin_sets_the_facts_of_its_system(void **state)
{
    (void)state;
    test_pack(PINS);
    json_t *system = test_json(G "/system/e100s0-0?pack=TEST");
    assert_string_equal(test_string(system, "name"), "New  Caf\xC3\xA9");
    assert_string_equal(test_string(system, "economy"), "agricultural");
    assert_string_equal(test_string(system, "government"), "anarchy");
    assert_true(test_number(system, "tech_level") == 3 &&
                test_number(system, "population") == 1234);
    assert_true(test_number(system, "danger") == 0.07);
    assert_string_equal(test_string(system, "description"), "It has {braces}, <b>tags</b> and \\.");
    assert_non_null(strstr(test_string(system, "links.market"), "pack=test"));
    assert_true(json_is_false(test_at(test_json(G "/system/e100s0-1?pack=test"), "inhabited")));
    assert_string_equal(test_string(test_json("/galaxy/43/system/e100s0-0?pack=test"), "name"),
                        test_string(test_json("/galaxy/43/system/e100s0-0"), "name"));
}

static void a_pin_changes_no_neighbour_and_no_position(void **state)
{
    (void)state;
    test_pack(PINS);
    json_t *plain = test_json(G "/sector/100/0?include=lanes");
    json_t *pinned = test_json(G "/sector/100/0?include=lanes&pack=test");
    assert_string_equal(test_string(pinned, "stars.0.name"), "New  Caf\xC3\xA9");
    assert_true(json_equal(test_at(plain, "lanes"), test_at(pinned, "lanes")));
    size_t count = json_array_size(test_at(plain, "stars"));
    assert_true(count > 10);
    for (size_t i = 0; i < count; i++) {
        json_t *a = json_array_get(test_at(plain, "stars"), i),
               *b = json_array_get(test_at(pinned, "stars"), i);
        if (i < 2)
            json_object_set(b, "name", json_object_get(a, "name"));
        assert_true(same_but_for_links(a, b));
        const char *id = test_string(a, "id");
        assert_true(i < 2 || same_but_for_links(test_json(G "/system/%s/market", id),
                                                test_json(G "/system/%s/market?pack=test", id)));
    }
}

static const char *found_by(const char *name)
{
    ws_buffer text = ws_buffer_make(test_arena());
    ws_url_encode(&text, name);
    return test_string(test_json(G "/search?pack=test&name=%s", ws_buffer_string(&text)),
                       "systems.0.id");
}

static void search_finds_a_pinned_name_and_the_old_one(void **state)
{
    (void)state;
    test_pack(PINS);
    assert_string_equal(found_by("new caf\xC3\xA9"), "e100s0-0");
    assert_string_equal(
        found_by(test_string(test_json(G "/system/e100s0-0?pack=test"), "full_name")), "e100s0-0");
    assert_string_equal(found_by(test_string(test_json(G "/system/e100s0-0"), "full_name")),
                        "e100s0-0");
    json_t *by_prefix = test_json(G "/search?pack=test&prefix=New&from=e100s0-2");
    assert_string_equal(test_string(by_prefix, "systems.0.id"), "e100s0-0");
}

static void labels_show_a_pinned_name(void **state)
{
    (void)state;
    test_pack(PINS);
    test_answer plain = test_get(G "/tiles/12/2148/2048.png?layers=stars,labels");
    test_answer pinned = test_get(G "/tiles/12/2148/2048.png?layers=stars,labels&pack=test");
    assert_true(plain.status == WS_OK && pinned.status == WS_OK);
    assert_true(plain.size != pinned.size || memcmp(plain.body, pinned.body, plain.size) != 0);
    plain = test_get(G "/tiles/12/2148/2048.png?layers=stars");
    pinned = test_get(G "/tiles/12/2148/2048.png?layers=stars&pack=test");
    assert_int_equal(plain.size, pinned.size);
    assert_memory_equal(plain.body, pinned.body, plain.size);
}

static json_t *offer_of(json_t *market, const char *good)
{
    json_t *goods = test_at(market, "goods");
    for (size_t i = 0; i < json_array_size(goods); i++)
        if (strcmp(test_string(json_array_get(goods, i), "id"), good) == 0)
            return json_array_get(goods, i);
    return NULL;
}

static void markets_follow_pins_and_goods(void **state)
{
    (void)state;
    test_pack("{'pins': {'e100s0-0': {'galaxy': 42, 'economy': 'mining'}},"
              "'goods': {'water': null, 'grain': {'name': '@oats', 'price': 9000},"
              "'tea': {'name': 'tea', 'unit': 'chest', 'price': 100}}}");
    json_t *market = test_json(G "/system/e100s0-0/market?pack=test");
    assert_string_equal(test_string(market, "economy"), "mining");
    assert_null(offer_of(market, "water"));
    assert_in_range(test_number(offer_of(market, "tea"), "buy"), 50, 200);
    assert_true(test_number(offer_of(market, "grain"), "buy") > 4000);
    assert_non_null(strstr(test_get(G "/system/e100s0-0/market.csv?pack=test").body, "'@oats"));
}

static void csv_has_no_live_formulas(void **state)
{
    (void)state;
    test_pack(PINS);
    assert_non_null(strstr(test_get(G "/sector/100/0.csv?pack=test").body, ",\"'=SUM(A1,A2)\","));
}

static void rules_are_replaced_or_extended(void **state)
{
    (void)state;
    test_pack(
        "{'grammar': {'person.name': 'Bob', '+drink': ['[50] tea'], 'text.mine': '{drink}'}}");
    assert_string_equal(test_string(test_json("/text/1?pack=test"), "items.9"), "Bob");
    assert_string_equal(
        test_string(test_json(G "/system/e100s0-0/missions?pack=test"), "missions.0.client.name"),
        "Bob");
    const char *drinks = test_get("/text/1?pack=test&kind=mine&count=500").body;
    assert_true(strstr(drinks, "\"tea\"") && strstr(drinks, " gin\""));
    test_refused(WS_ERR_PARAM, "Did you mean 'test'?", "/text/1?pack=tst");
    assert_int_equal(test_get("/text/1?pack=test").caching, WS_CACHE_OPERATOR);
    assert_int_equal(test_get(G "/sector/0/0?pack=test").caching, WS_CACHE_OPERATOR);
    assert_int_equal(test_get(G "/sector/0/0").caching, WS_CACHE_STABLE);
}

static void plots_are_replaced_whole(void **state)
{
    (void)state;
    test_pack("{'replace': ['missions', 'premises'],"
              "'missions': {'only': {'kind': 'survey', 'origin': 'any', 'place': 'any', 'title': "
              "'T', 'text': 'Go.', 'says': 'S', 'thanks': 'T'}},"
              "'premises': {'mine': {'title': 'Mine', 'background': 'B', 'rank': 'R', 'motive': "
              "'M', 'prize': 'it', 'goons': 'cats', 'companion': 'C', 'rumour': 'R'}}}");
    json_t *board = test_json(G "/system/e100s0-0/missions?pack=test");
    assert_int_equal(json_array_size(test_at(board, "missions")), 1);
    assert_string_equal(test_string(board, "missions.0.plot"), "only");
    json_t *story = test_json(G "/story/5?pack=test");
    assert_string_equal(test_string(story, "title"), "Mine");
    assert_string_equal(test_string(story, "episodes.0.plot"), "plain_opening");
}

/* So the tables that the build wrote are those that the reader makes. */
static void an_empty_pack_changes_nothing(void **state)
{
    (void)state;
    test_pack("{}");
    for (int32_t i = 0; i < 30; i++) {
        json_t *a = test_json(G "/story/%d", i), *b = test_json(G "/story/%d?pack=test", i);
        assert_true(json_equal(test_at(a, "characters"), test_at(b, "characters")));
        assert_true(same_but_for_links(test_at(a, "episodes.5"), test_at(b, "episodes.5")));
        a = test_json(G "/system/e%ds0-0/missions", i);
        b = test_json(G "/system/e%ds0-0/missions?pack=test", i);
        assert_true(same_but_for_links(test_at(a, "missions.0"), test_at(b, "missions.0")));
    }
}

static void the_digest_follows_content_and_not_spacing(void **state)
{
    (void)state;
    uint64_t digest = test_pack("{'grammar':{'a':'b'}}")->digest;
    const char *shown = test_string(test_json(G "?pack=test"), "pack_digest");
    assert_true(strtoull(shown, NULL, 16) == digest);
    assert_true(test_pack("\xEF\xBB\xBF{\r\n\t'grammar': {'a': 'b'}\r\n}\r\n")->digest == digest);
    assert_true(test_pack("{'grammar':{'a':'c'}}")->digest != digest);
}

static void the_example_renames_stars_that_still_decode(void **state)
{
    (void)state;
    ws_problem problem = {""};
    static ws_engine engine;
    ws_engine_init(&engine, 0, 0);
    assert_int_equal(ws_asset_load_folder(&engine, WS_ASSET_PACK, "config/packs", &problem), WS_OK);
    test_host()->packs = engine.host->packs;
    test_host()->pack_count = engine.host->pack_count;
    for (int32_t i = 0; i < 50; i++) {
        json_t *system = test_json(G "/system/w%ds7-0?pack=tea-road", 37 * i + 1);
        assert_string_not_equal(test_string(system, "name"),
                                test_string(test_json(G "/system/w%ds7-0", 37 * i + 1), "name"));
        ws_buffer name = ws_buffer_make(test_arena());
        ws_url_encode(&name, test_string(system, "full_name"));
        json_t *found = test_json(G "/search?pack=tea-road&name=%s", ws_buffer_string(&name));
        assert_string_equal(test_string(found, "systems.0.id"), test_string(system, "id"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pin_sets_the_facts_of_its_system),
        cmocka_unit_test(a_pin_changes_no_neighbour_and_no_position),
        cmocka_unit_test(search_finds_a_pinned_name_and_the_old_one),
        cmocka_unit_test(labels_show_a_pinned_name),
        cmocka_unit_test(markets_follow_pins_and_goods),
        cmocka_unit_test(csv_has_no_live_formulas),
        cmocka_unit_test(rules_are_replaced_or_extended),
        cmocka_unit_test(plots_are_replaced_whole),
        cmocka_unit_test(an_empty_pack_changes_nothing),
        cmocka_unit_test(the_digest_follows_content_and_not_spacing),
        cmocka_unit_test(the_example_renames_stars_that_still_decode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
