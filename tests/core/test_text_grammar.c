#include <worldseed/grammar.h>

#include "support/pack.h"

static const char *expand(const ws_content *content, const char *rule, uint64_t seed, ws_tags tags,
                          const char *x)
{
    static char text[WS_TEXT_SIZE];
    const char *variables[] = {"x", x, NULL};
    ws_text_write(content, rule, seed, tags, variables, text, sizeof text);
    return text;
}

static int32_t count_of(const ws_content *content, const char *rule, ws_tags tags, const char *x,
                        const char *wanted)
{
    int32_t count = 0;
    for (uint64_t seed = 0; seed < 10000; seed++)
        count += strcmp(expand(content, rule, seed, tags, x), wanted) == 0;
    return count;
}

static void modifiers_follow_english(void **state)
{
    (void)state;
    const ws_content *pack = test_pack(
        "{'variables': ['x'], 'grammar': {'a': '{$x|a}', 's': '{$x|plural}', 't': '{$x|title}',"
        "'p': '{$x|possessive}', 'w': '{$x|words}', 'all': '{$x|cap|a} {$x|upper} "
        "{$x|plural|possessive}'}}");
    static const char *const cases[][3] = {
        {"a", "owl", "an owl"},
        {"a", "yak", "a yak"},
        {"a", "hour", "an hour"},
        {"a", "unicorn", "a unicorn"},
        {"a", "uninhabited moon", "an uninhabited moon"},
        {"a", "one-way trip", "a one-way trip"},
        {"a", "M-class star", "an M-class star"},
        {"a", "U-boat", "a U-boat"},
        {"a", "18-day trip", "an 18-day trip"},
        {"a", "180-day trip", "a 180-day trip"},
        {"s", "box", "boxes"},
        {"s", "colony", "colonies"},
        {"s", "day", "days"},
        {"s", "Goose", "Geese"},
        {"s", "mongoose", "mongooses"},
        {"s", "bottle of rum", "bottles of rum"},
        {"s", "ice wolf", "ice wolves"},
        {"s", "human", "humans"},
        {"s", "starfish", "starfish"},
        {"s", "monarch", "monarchs"},
        {"t", "the lord of the ice-caves", "The Lord of the Ice-Caves"},
        {"p", "Ada", "Ada's"},
        {"w", "12", "twelve"},
        {"w", "40", "forty"},
        {"w", "99", "ninety-nine"},
        {"w", "100", "100"},
        {"all", "eel", "An eel EEL eels'"},
        {"t", "\xC3\xA9lan vital", "\xC3\xA9lan Vital"}};
    for (int32_t i = 0; i < WS_COUNT(cases); i++)
        assert_string_equal(expand(pack, cases[i][0], 0, 0, cases[i][1]), cases[i][2]);
}

static void weights_tags_and_variables_steer_the_choice(void **state)
{
    (void)state;
    const ws_content *pack = test_pack("{'variables': ['x'], 'grammar': {'r': ['[3] three', 'one', "
                                       "'[frozen !rich 4] ice', 'has {$x}'],"
                                       "'last': ['[hot] warm', '[0] fallback'], 'dice': '{3..5}', "
                                       "'inline': '<[!$x] bare|[0] clad>'}}");
    assert_in_range(count_of(pack, "r", 0, NULL, "three"), 7300, 7700);
    assert_int_equal(count_of(pack, "r", 0, NULL, "has "), 0);
    assert_in_range(count_of(pack, "r", 0, "it", "has it"), 1800, 2200);
    assert_in_range(count_of(pack, "r", WS_TAG(FROZEN), NULL, "ice"), 4800, 5200);
    assert_int_equal(count_of(pack, "r", WS_TAG(FROZEN) | WS_TAG(RICH), NULL, "ice"), 0);
    assert_int_equal(count_of(pack, "last", WS_TAG(HOT), NULL, "warm"), 10000);
    assert_int_equal(count_of(pack, "last", 0, NULL, "fallback"), 10000);
    assert_in_range(count_of(pack, "dice", 0, NULL, "3"), 3100, 3550);
    assert_in_range(count_of(pack, "dice", 0, NULL, "5"), 3100, 3550);
    assert_string_equal(expand(pack, "inline", 0, 0, NULL), "bare");
    assert_string_equal(expand(pack, "inline", 0, 0, ""), "clad");
}

static void remembered_words_recur_and_others_seldom_do(void **state)
{
    (void)state;
    const ws_content *pack = test_pack("{'grammar': {'c': ['a', 'b', 'c', 'd'], '$own': '{c}', "
                                       "'kept': '{pet=c|quiet}{$pet}{$pet|upper}',"
                                       "'invented': '{$own}{$own}', 'pair': '{c}{c}', 'escaped': "
                                       "'\\\\[\\\\{c\\\\} \\\\<3 a|b>'}}");
    int32_t repeats = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        const char *text = expand(pack, "kept", seed, 0, NULL);
        assert_true(strlen(text) == 2 && text[0] - text[1] == 'a' - 'A');
        text = expand(pack, "invented", seed, 0, NULL);
        assert_true(strlen(text) == 2 && text[0] == text[1]);
        text = expand(pack, "pair", seed, 0, NULL);
        repeats += text[0] == text[1];
    }
    /* Independent draws would give 250. */
    assert_in_range(repeats, 0, 15);
    assert_string_equal(expand(pack, "escaped", 0, 0, NULL), "[{c} <3 a|b>");
}

static void depth_and_length_are_bounded(void **state)
{
    (void)state;
    const ws_content *pack =
        test_pack("{'variables': ['x'], 'grammar': {'deep': ['[100] ({deep})', '[0] o'],"
                  "'wide': ['[100] {wide}{wide}{wide}', '[0] o'], 'echo': '{$x}!'}}");
    assert_int_equal(strlen(expand(pack, "deep", 1, 0, NULL)), 2 * 24 + 1);
    assert_in_range(strlen(expand(pack, "wide", 1, 0, NULL)), 300, 400);

    ws_writer writer;
    ws_writer_start(&writer, pack, 0);
    ws_writer_set(&writer, "x", "ab\xC3\xA9");
    char text[6];
    assert_int_equal(ws_writer_write(&writer, "echo", 0, text, 6), 5);
    assert_false(writer.incomplete);
    assert_int_equal(ws_writer_write(&writer, "echo", 0, text, 4), 2);
    assert_string_equal(text, "ab");
    assert_true(writer.incomplete);
}

static void a_variable_is_never_read_as_a_template(void **state)
{
    (void)state;
    const ws_content *pack = test_pack("{'variables': ['x'], 'grammar': {'echo': '{$x}'}}");
    assert_string_equal(expand(pack, "echo", 0, 0, "{echo} <a|b> %s"), "{echo} <a|b> %s");
}

static void other_rules_do_not_change_a_text(void **state)
{
    (void)state;
    const ws_content *pack =
        test_pack("{'grammar': {'aardvark': ['<a|b>', 'c'], '+proverb': ['So.']}}");
    for (uint64_t seed = 0; seed < 500; seed++) {
        char builtin[WS_TEXT_SIZE];
        ws_text_write(NULL, "text.character", seed, 0, NULL, builtin, sizeof builtin);
        assert_string_equal(expand(pack, "text.character", seed, 0, NULL), builtin);
    }
}

static void names_are_redrawn_until_decent(void **state)
{
    (void)state;
    const ws_content *pack =
        test_pack("{'avoid': ['zq'], 'grammar': {'w': '<Z|A><q|b>', 'w.name': '{w}'}}");
    assert_in_range(count_of(pack, "w", 0, NULL, "Zq"), 2300, 2700);
    assert_int_equal(count_of(pack, "w.name", 0, NULL, "Zq"), 0);
}

static bool is_name_rule(const char *rule)
{
    size_t size = strlen(rule);
    return size > 5 &&
           (strcmp(rule + size - 5, ".name") == 0 || strcmp(rule + size - 5, "_name") == 0);
}

static void no_name_holds_a_listed_obscenity(void **state)
{
    (void)state;
    ws_buffer list = test_shared_data("badwords-en.txt"), names = ws_buffer_make(test_arena());
    const char *rule;
    for (int32_t i = 0; (rule = ws_rule_name(NULL, i)); i++)
        for (uint64_t seed = 0;
             is_name_rule(rule) && seed < (strcmp(rule, "word.name") ? 3000 : 60000); seed++)
            ws_buffer_printf(&names, "%s\n",
                             expand(NULL, rule, seed,
                                    (ws_tags)(seed * 2654435761U) & (ws_tags)(seed * 40503), NULL));
    char *text = (char *)ws_buffer_string(&names);
    assert_true(names.size > 1000000);
    for (char *at = text; *at; at++)
        *at = (char)(*at >= 'A' && *at <= 'Z' ? *at + 32 : *at);
    for (char *word = strtok(list.data, "\r\n"); word; word = strtok(NULL, "\r\n")) {
        const char *found = strstr(text, word);
        if (found)
            fail_msg("'%s' is in '%.30s'", word, found - 10);
    }
}

static void text_never_passes_its_capacity(void **state)
{
    (void)state;
    for (size_t capacity = 0; capacity < 64; capacity++) {
        char out[WS_TEXT_SIZE];
        memset(out, '#', sizeof out);
        size_t size = ws_text_write(NULL, "faction.motto", capacity, 0, NULL, out, capacity);
        assert_true(capacity == 0 ? size == 0 : size < capacity && out[size] == '\0');
        for (size_t i = capacity; i < sizeof out; i++)
            assert_int_equal(out[i], '#');
    }
    assert_int_equal(ws_text_write(NULL, "faction.motto", 1, 0, NULL, NULL, 0), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(modifiers_follow_english),
        cmocka_unit_test(weights_tags_and_variables_steer_the_choice),
        cmocka_unit_test(remembered_words_recur_and_others_seldom_do),
        cmocka_unit_test(text_never_passes_its_capacity),
        cmocka_unit_test(depth_and_length_are_bounded),
        cmocka_unit_test(a_variable_is_never_read_as_a_template),
        cmocka_unit_test(other_rules_do_not_change_a_text),
        cmocka_unit_test(names_are_redrawn_until_decent),
        cmocka_unit_test(no_name_holds_a_listed_obscenity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
