/* A pack's own tags, categories, mission kinds and story states, and its names for societies. */
#include "support/pack.h"

#define G "/galaxy/42"

/* Enough tags that the last is beyond the 32nd bit. */
static const char PACK[] =
    "{'tags': {'damp': {'chance': 0}, 'cursed': {'chance': 0.5, 'spread': 'region'},"
    "'haunted': {'chance': 0.3, 'place': 'settled', 'place_not': ['rich']},"
    "'doomed': {'place_tags': ['haunted'], 'place_not': ['cursed']}},"
    "'categories': ['occult'], 'mission_kinds': ['exorcism'], 'story_states': ['marked'],"
    "'economies': {'mining': 'Bone \\'pits\\''}, 'governments': {'corporate': 'The Firm'},"
    "'goods': {'candles': {'name': 'candles', 'unit': 'box', 'price': 50, 'category': 'occult',"
    "'produced_by': ['doomed']}},"
    "'grammar': {'text.omen': ['[doomed] Run.', '[0] Nothing.'],"
    "'settlement.name': ['[doomed] Last {word.name}', '[0] {word.name}'],"
    "'rumour.mission': ['[$job_exorcism] Bring salt.', '[0] Work.'],"
    "'system.description': ['{$system.economy} under {$system.government}', '[0] Unnamed.']},"
    "'missions': {'rite': {'kind': 'exorcism', 'place_tags': ['haunted'], 'weight': 100,"
    "'title': 'Rite', 'text': '<[if origin.doomed] Hurry.|Go.>', 'says': 'a', 'thanks': 'b'}},"
    "'episodes': {'plain_twist': {'premise': 'recipe_war', 'weight': 100, 'kind': 'exorcism',"
    "'choices': [{'text': 'a', 'outcome': 'b', 'gains': ['marked']}]}},"
    "'pins': {'e100s0-0': {'galaxy': 42, 'economy': 'mining', 'government': 'corporate',"
    "'tags': ['damp', 'doomed']}}}";

static bool lists(const json_t *list, const char *name)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        if (strcmp(json_string_value(json_array_get(list, i)), name) == 0)
            return true;
    return false;
}

static void tags_follow_their_rules_and_change_no_other_fact(void **state)
{
    (void)state;
    test_pack(PACK);
    int32_t eligible = 0, haunted = 0, cursed = 0;
    for (int32_t i = 0; i < 600; i++) {
        json_t *system = test_json(G "/system/e%ds9-0?pack=test", i);
        json_t *usual = test_json(G "/system/e%ds9-0", i), *tags = test_at(system, "tags");
        bool fits = json_is_true(test_at(system, "inhabited")) && !lists(tags, "rich");
        eligible += fits;
        haunted += lists(tags, "haunted");
        cursed += lists(tags, "cursed");
        assert_true(fits || !lists(tags, "haunted"));
        assert_int_equal(lists(tags, "doomed"), lists(tags, "haunted") && !lists(tags, "cursed"));
        assert_false(lists(tags, "damp"));
        assert_true(test_number(system, "population") == test_number(usual, "population"));
        json_t *neighbour = test_json(G "/system/e%ds9-1?pack=test", i);
        assert_int_equal(lists(test_at(neighbour, "tags"), "cursed"), lists(tags, "cursed"));
    }
    assert_in_range(100 * haunted / eligible, 20, 40);
    assert_in_range(cursed, 150, 450);
}

static void a_tag_is_read_and_written_wherever_the_built_in_ones_are(void **state)
{
    (void)state;
    test_pack(PACK);
    json_t *system = test_json(G "/system/e100s0-0?pack=test");
    assert_true(lists(test_at(system, "tags"), "damp") && lists(test_at(system, "tags"), "doomed"));
    json_t *world =
        json_array_get(test_at(system, "planets"), (size_t)test_number(system, "main_world"));
    json_t *planet = test_json("%s", test_string(world, "links.planet"));
    assert_true(lists(test_at(planet, "tags"), "doomed"));
    test_json("%s", test_string(system, "stations.0.links.interior"));

    json_t *found = test_json(G "/search?from=e100s0-1&tags=damp&pack=test");
    assert_int_equal(json_array_size(test_at(found, "systems")), 1);
    assert_string_equal(test_string(found, "systems.0.id"), "e100s0-0");
    json_t *omen = test_json("/text/1?tags=doomed,hot&kind=omen&pack=test");
    assert_string_equal(test_string(omen, "items.0"), "Run.");
    assert_string_equal(test_string(omen, "tags.1"), "doomed");
    assert_string_equal(test_string(test_json("/text/1?tags=hot&kind=omen&pack=test"), "items.0"),
                        "Nothing.");
    json_t *settled = test_json("/planet/1?type=temperate&population=1e6&tags=doomed&pack=test");
    assert_memory_equal(test_string(settled, "settlements.0.name"), "Last ", 5);
    json_t *seeds = test_json("/find/system?with=pack=test&where=tags=doomed&limit=1");
    assert_int_equal(json_array_size(test_at(seeds, "matches")), 1);
    test_refused(WS_ERR_PARAM, "'tags' is 'doomed'", "/text/1?tags=doomed");
}

static void categories_kinds_and_states_appear_by_name(void **state)
{
    (void)state;
    test_pack(PACK);
    assert_non_null(strstr(test_get(G "/system/e100s0-0/market?pack=test").body, "\"occult\""));
    assert_non_null(strstr(test_get(G "/system/e100s0-0/market.csv?pack=test").body, ",occult,"));
    int32_t rites = 0, rumours = 0;
    for (int32_t day = 0; day < 3000; day += 10) {
        const char *board = test_get(G "/system/e100s0-0/missions?pack=test&day=%d", day).body;
        rites += strstr(board, "\"kind\":\"exorcism\"") != NULL;
        rumours += strstr(board, "Bring salt.") != NULL;
        assert_int_equal(strstr(board, "Hurry.") != NULL, strstr(board, "exorcism") != NULL);
    }
    assert_true(rites > 0 && rumours > 0);
    assert_non_null(strstr(test_get(G "/story/1?pack=test").body, "\"gains\":[\"marked\"]"));
}

static void economies_and_governments_have_the_packs_names(void **state)
{
    (void)state;
    test_pack(PACK);
    json_t *system = test_json(G "/system/e100s0-0?pack=test");
    assert_string_equal(test_string(system, "economy"), "mining");
    assert_string_equal(test_string(system, "economy_name"), "Bone \"pits\"");
    assert_string_equal(test_string(system, "description"), "Bone \"pits\" under The Firm");
    json_t *row = test_json(G "/search?from=e100s0-1&economy=high_tech&pack=test");
    assert_string_equal(test_string(row, "systems.0.economy_name"), "high tech");
    assert_null(json_object_get(test_json(G "/system/e100s0-0"), "economy_name"));
    assert_null(strstr(test_get(G "/near.csv?from=e100s0-0").body, "economy_name"));
}

static void mistakes_say_what_to_change(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"{'tags': {'hot': {}}}", "exists already"},
        {"{'tags': {'Big One': {}}}", "not a valid name"},
        {"{'tags': {'if': {}}}", "word of the grammar"},
        {"{'tags': ['haunted']}", "must be an object"},
        {"{'tags': {'a': {'place_tags': ['b']}, 'b': {}}}", "later tag"},
        {"{'tags': {'a': {'chance': 2}}}", "from 0 to 1"},
        {"{'categories': ['food']}", "exists already"},
        {"{'story_states': [1]}", "must be text"},
        {"{'story_states': ['a','b','c','d','e','f','g','h','i','j','k','l','m','n','o','p','q',"
         "'r','s','t']}",
         "may add up to 19"},
        {"{'economies': {'minning': 'x'}}", "Did you mean 'mining'"},
        {"{'governments': {'feudal': ''}}", "one line of 1 to 48"},
        {"{'pins': {'e0s0-0': {'galaxy': 1, 'tags': ['hot']}}}", "only the pack's own"},
        {"{'base': 'tea-road'}", "only base"},
    };
    for (int32_t i = 0; i < WS_COUNT(cases); i++) {
        const char *report = test_pack_mistakes(cases[i][0]);
        if (!strstr(report, cases[i][1]))
            fail_msg("%s gave %s", cases[i][0], report);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tags_follow_their_rules_and_change_no_other_fact),
        cmocka_unit_test(a_tag_is_read_and_written_wherever_the_built_in_ones_are),
        cmocka_unit_test(categories_kinds_and_states_appear_by_name),
        cmocka_unit_test(economies_and_governments_have_the_packs_names),
        cmocka_unit_test(mistakes_say_what_to_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
