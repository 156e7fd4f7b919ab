/* Names that were offensive and lines that were untrue, and what a pinned request is told of them.
 */
#include <ctype.h>

#include <worldseed/galaxy.h>
#include <worldseed/grammar.h>

#include "gen/galaxy/word.h"
#include "host/content/compile.h"
#include "support/pack.h"

#define S "/galaxy/42/system/"
#define HURE "/galaxy/3/system/e546s261-0"

static json_t *blocked_words(void)
{
    const ws_content_source *source = ws_builtin_sources;
    while (!strstr(source->path, "blocked.json"))
        source++;
    json_t *root = json_loads(source->json, 0, NULL), *words = json_object();
    const json_t *list = json_object_get(root, "blocked");
    for (size_t i = 0; i < json_array_size(list); i++)
        json_object_set_new(words, json_string_value(json_array_get(list, i)), json_true());
    json_decref(root);
    return words;
}

static bool is_blocked(const json_t *words, char *name)
{
    name[0] = (char)tolower(name[0]);
    return json_object_get(words, name) != NULL;
}

static void no_star_or_region_is_a_blocked_word_and_each_still_decodes(void **state)
{
    (void)state;
    json_t *words = blocked_words();
    const ws_name_tables *names = &ws_builtin_names;
    int32_t respelt = 0;
    for (int32_t i = 0; i <= names->style_count; i++) {
        const ws_name_style *style = i < names->style_count ? &names->styles[i] : &names->regions;
        for (uint32_t number = 0; number < (uint32_t)ws_word_capacity(style); number++) {
            char old[WS_WORD_SIZE], name[WS_WORD_SIZE];
            ws_word word = ws_word_of(style, 7, number);
            size_t size = ws_word_spell(style, word, old);
            assert_int_equal(ws_word_write(style, word, NULL, name), size);
            bool changed = strcmp(old, name) != 0;
            assert_int_equal(changed, is_blocked(words, old));
            if (!changed)
                continue;
            respelt++;
            uint32_t from_old, from_new;
            assert_true(ws_word_read(style, 7, old, size, &from_old) && from_old == number);
            assert_true(ws_word_read(style, 7, name, size, &from_new) && from_new == number);
            assert_true(isupper(name[0]) && ws_text_decent(NULL, name, size));
            assert_false(is_blocked(words, name));
        }
    }
    assert_in_range(respelt, 20, 60);
    json_decref(words);
}

static void no_invented_word_is_blocked(void **state)
{
    (void)state;
    json_t *words = blocked_words();
    for (uint64_t seed = 0; seed < 200000; seed++) {
        char name[64];
        ws_text_write(NULL, seed % 4 ? "word.name" : "word.short_name", seed, 0, NULL, name,
                      sizeof name);
        assert_false(is_blocked(words, name));
    }
    json_decref(words);
    assert_string_equal(test_string(test_json("/text/2?kind=word&count=4921"), "items.4920"),
                        "Ebo");
}

static void search_finds_a_respelt_star_by_either_spelling(void **state)
{
    (void)state;
    json_t *system = test_json(HURE);
    const char *name = test_string(system, "name");
    assert_string_not_equal(name, "Hure");
    char region[WS_REGION_NAME_SIZE];
    (void)snprintf(region, sizeof region, "%s", strchr(test_string(system, "full_name"), ' ') + 1);
    *strchr(region, ' ') = '+';
    const char *spellings[] = {"hure", name};
    for (int32_t i = 0; i < WS_COUNT(spellings); i++) {
        const char *word = spellings[i], *near = "/galaxy/3/search?from=e546s261-1";
        json_t *answers[] = {test_json("%s&name=%s+%s", near, word, region),
                             test_json("%s&name=%s", near, word),
                             test_json("%s&prefix=%s+%.3s", near, word, region)};
        for (int32_t k = 0; k < WS_COUNT(answers); k++) {
            assert_string_equal(test_string(answers[k], "systems.0.id"), "e546s261-0");
            assert_string_equal(test_string(answers[k], "systems.0.name"), name);
        }
    }
}

static void a_pack_blocks_more_words_and_keeps_those_that_it_wrote(void **state)
{
    (void)state;
    const char *name = test_string(test_json(S "e4s7-10"), "name");
    const char *word = test_string(test_json("/text/1?kind=word"), "items.0");
    char pack[200];
    (void)snprintf(pack, sizeof pack,
                   "{'blocked': ['%s', '%s'], 'grammar': {'text.x': '{x.name}', 'x.name': 'Moro'}}",
                   name, word);
    test_pack(pack);
    json_t *system = test_json(S "e4s7-10?pack=test");
    assert_string_not_equal(test_string(system, "name"), name);
    assert_int_equal(strlen(test_string(system, "name")), strlen(name));
    json_t *found = test_json("/galaxy/42/search?pack=test&from=e4s7-0&name=%s", name);
    assert_string_equal(test_string(found, "systems.0.id"), "e4s7-10");
    json_t *words = test_json("/text/1?kind=word&pack=test");
    assert_string_not_equal(test_string(words, "items.0"), word);
    assert_string_equal(test_string(words, "items.1"),
                        test_string(test_json("/text/1?kind=word"), "items.1"));
    assert_string_equal(test_string(test_json("/text/1?kind=x&pack=test"), "items.0"), "Moro");

    test_pack("{'replace': ['blocked']}");
    assert_string_equal(test_string(test_json(HURE "?pack=test"), "name"), "Hure");
    assert_non_null(strstr(test_pack_mistakes("{'blocked': ['two words']}"), "one word"));
}

static void descriptions_agree_with_their_systems(void **state)
{
    (void)state;
    assert_null(strstr(test_string(test_json(S "w847n1279-44"), "description"), "never moves"));
    assert_non_null(strstr(test_string(test_json(S "e745s24-6"), "description"), "water tanks"));
    int32_t lonely = 0, sociable = 0;
    for (int32_t i = 0; i < 1500; i++) {
        /* From the core out into the void. */
        json_t *system = test_json(S "e%ds9-0", i * 3);
        const char *text = test_string(system, "description");
        json_t *world =
            json_array_get(test_at(system, "planets"), (size_t)test_number(system, "main_world"));
        if (strstr(text, "guarded wells"))
            assert_in_range(test_number(world, "temperature_k"), 250, 373);
        if (strstr(text, "neighbours")) {
            json_t *near = test_json("/galaxy/42/near?from=e%ds9-0&radius=15", i * 3);
            bool few = json_array_size(test_at(near, "systems")) <= 2;
            assert_int_equal(strstr(text, "no neighbours") != NULL, few);
            *(few ? &lonely : &sociable) += 1;
        }
        test_reset();
    }
    assert_true(lonely > 3 && sociable > 3);
}

static void stories_agree_with_themselves_and_name_ships_properly(void **state)
{
    (void)state;
    assert_non_null(
        strstr(test_string(test_json("/galaxy/42/story/1"), "background"), "ninety years"));
    int32_t possessives = 0;
    for (int32_t seed = 0; seed < 60; seed++) {
        json_t *episodes = test_at(test_json("/galaxy/42/story/%d", seed), "episodes");
        for (size_t i = 0; i < json_array_size(episodes); i++) {
            json_t *episode = json_array_get(episodes, i);
            const char *site =
                json_string_value(json_object_get(json_object_get(episode, "site"), "name"));
            const char *text = test_string(episode, "text"), *at = site ? strstr(text, site) : NULL;
            if (!at || !strchr(site, '\''))
                continue;
            possessives++;
            assert_false(at - text >= 4 && strncmp(at - 3, "he ", 3) == 0);
        }
        test_reset();
    }
    assert_true(possessives > 10);
}

static void a_station_has_its_own_name_at_each_of_its_links(void **state)
{
    (void)state;
    json_t *stations = test_at(test_json(S "e4s7-10"), "stations");
    assert_true(json_array_size(stations) > 0);
    for (size_t i = 0; i < json_array_size(stations); i++) {
        json_t *station = json_array_get(stations, i);
        const char *name = test_string(station, "name");
        json_t *ship = test_json("%s", test_string(station, "links.ship"));
        json_t *interior = test_json("%s", test_string(station, "links.interior"));
        assert_string_equal(test_string(ship, "name"), name);
        assert_string_equal(test_string(interior, "name"), name);
    }
}

static void a_pinned_answer_is_refused_only_if_it_shows_a_correction(void **state)
{
    (void)state;
    test_refused(WS_ERR_REVISION, "(names)", HURE "?revision=1");
    test_refused(WS_ERR_REVISION, "(names)", "/galaxy/3/sector/546/261.csv?revision=1");
    test_refused(WS_ERR_REVISION, "(names)", "/text/2?kind=word&count=4921&revision=1");
    test_refused(WS_ERR_REVISION, "(prose)", S "w39s1133-39?revision=1");
    test_refused(WS_ERR_REVISION, "(prose)", "/galaxy/42/story/1?revision=1");
    test_json(HURE "?revision=2");
    /* Each of these names the respelt star, or describes the system, and then does not show it. */
    const char *const untouched[] = {"/galaxy/3/near?from=e546s261-1&limit=1",
                                     "/galaxy/3/search?from=e546s261-1&prefix=zzz",
                                     S "w39s1133-39/market?day=1"};
    for (int32_t i = 0; i < WS_COUNT(untouched); i++)
        assert_true(
            json_equal(test_json("%s&revision=1", untouched[i]), test_json("%s", untouched[i])));
}

/* A challenge is memoised, and the memo must neither hide a respelling nor keep a defaced one. */
static void a_memoised_answer_is_checked_too(void **state)
{
    (void)state;
    char pack[100];
    (void)snprintf(pack, sizeof pack, "{'blocked': ['%s']}",
                   test_string(test_json("/challenge/42"), "challenge.start.name"));
    test_pack(pack);
    test_refused(WS_ERR_REVISION, "(names)", "/challenge/42?pack=test&revision=1");
    assert_null(
        strchr(test_string(test_json("/challenge/42?pack=test"), "challenge.start.name"), '#'));
    test_refused(WS_ERR_REVISION, "(names)", "/challenge/42?pack=test&revision=1");
    test_json("/challenge/42?revision=1");
}

static void conditions_that_draw_nothing_leave_later_words_alone(void **state)
{
    (void)state;
    const ws_content *content =
        test_pack("{'grammar': {'a': '<[if hot] warm|[if frozen] cold|mild> {1..60000}',"
                  "'b': '<[fix hot] warm|{1..9}> {1..60000}', 'c': '{$site|the}'}}");
    char hot[64], usual[64];
    for (const char *const *rule = (const char *const[]){"a", "b", NULL}; *rule; rule++) {
        ws_text_write(content, *rule, 5, WS_TAG(HOT) | WS_TAG(FROZEN), NULL, hot, sizeof hot);
        ws_text_write(content, *rule, 5, 0, NULL, usual, sizeof usual);
        assert_memory_equal(hot, "warm ", 5);
        assert_string_not_equal(hot, usual);
        assert_string_equal(strchr(hot, ' '), strchr(usual, ' '));
    }
    const char *const articles[][2] = {{"Slow Heron", "the Slow Heron"},
                                       {"Kaito's Heron", "Kaito's Heron"},
                                       {"The Long Drop", "The Long Drop"},
                                       {"People's Union", "the People's Union"}};
    for (int32_t i = 0; i < WS_COUNT(articles); i++) {
        const char *variables[] = {"site", articles[i][0], NULL};
        ws_text_write(content, "c", 0, 0, variables, hot, sizeof hot);
        assert_string_equal(hot, articles[i][1]);
    }
    assert_non_null(
        strstr(test_pack_mistakes("{'grammar': {'a': '<[if hot] x|[hot] y>'}}"), "last"));
    assert_non_null(strstr(test_pack_mistakes("{'grammar': {'a': '<[if ?hot] x|y>'}}"), "?hot"));
}

static void writing_into_no_room_writes_nothing(void **state)
{
    (void)state;
    char guard[4] = "abc";
    assert_int_equal(ws_text_write(NULL, "person.name", 1, 0, NULL, guard, 0), 0);
    assert_string_equal(guard, "abc");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_star_or_region_is_a_blocked_word_and_each_still_decodes),
        cmocka_unit_test(no_invented_word_is_blocked),
        cmocka_unit_test(search_finds_a_respelt_star_by_either_spelling),
        cmocka_unit_test(a_pack_blocks_more_words_and_keeps_those_that_it_wrote),
        cmocka_unit_test(descriptions_agree_with_their_systems),
        cmocka_unit_test(stories_agree_with_themselves_and_name_ships_properly),
        cmocka_unit_test(a_station_has_its_own_name_at_each_of_its_links),
        cmocka_unit_test(a_pinned_answer_is_refused_only_if_it_shows_a_correction),
        cmocka_unit_test(a_memoised_answer_is_checked_too),
        cmocka_unit_test(conditions_that_draw_nothing_leave_later_words_alone),
        cmocka_unit_test(writing_into_no_room_writes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
