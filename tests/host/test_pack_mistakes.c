#include "support/pack.h"

#define PLOT "'title': 'T', 'text': 'T', 'says': 'S', 'thanks': 'T'"
#define SCENE                                                                                      \
    "'stage': 'trail', 'kind': 'heist', 'title': 'T', 'text': 'T', 'dialogue': ['friend: Hello.']"

static void expect(const char *json, const char *words)
{
    const char *report = test_pack_mistakes(json);
    if (!strstr(report, words) || strncmp(report, "/tmp/pack-", 10) != 0)
        fail_msg("Expected '%s' in: %s", words, report);
    test_reset();
}

static void broken_json_is_placed_by_line(void **state)
{
    (void)state;
    expect("{\n'grammar': {'a': 'b',}\n}", ":2:");
    expect("{'grammar': {'a': 'b', 'a': 'c'}}", "duplicate");
    expect("[]", "one JSON object");
    expect("{'grammer': {}}", "Did you mean 'grammar'?");
    expect("{'goods': []}", "goods: This must be an object");
    expect("{'replace': ['grammar']}", "replace > item 1: There is no replaceable section");
}

static void grammar_mistakes_name_the_rule_and_item(void **state)
{
    (void)state;
    expect("{'grammar': {'a': ['ok', '{persn.name}']}}",
           "grammar > a > item 2: There is no rule 'persn.name'. Did you mean 'person.name'?");
    expect("{'grammar': {'+drnk': ['tea']}}", "Did you mean 'drink'?");
    expect("{'grammar': {'a': '{dish'}}", "never closed");
    expect("{'grammar': {'a': 'a < b'}}", "never closed");
    expect("{'grammar': {'a': '<b>bold'}}", "needs a '|'");
    expect("{'grammar': {'a': '[frozn] x'}}", "Did you mean 'frozen'?");
    expect("{'grammar': {'a': '{dish|plurl}'}}", "Did you mean 'plural'?");
    expect("{'grammar': {'a': '{$destinaton}'}}", "Did you mean 'destination'?");
    expect("{'grammar': {'a': '{destination}'}}", "write {$destination}");
    expect("{'grammar': {'a': '{9..2}'}}", "not a range");
    expect("{'grammar': {'a': '[1000] x'}}", "weight");
    expect("{'grammar': {'a': []}}", "one or more");
    expect("{'grammar': {'a': [7]}}", "item 1: This must be text");
    expect("{'grammar': {'a': ['[hot] x']}}", "Every option of this rule has conditions");
    expect("{'grammar': {'a': 'x\\u001b[2J'}}", "U+001B");
    expect("{'grammar': {'A\\u001b': 'x'}}", "'A?' is not a valid name");
}

static void endless_recursion_is_traced(void **state)
{
    (void)state;
    expect("{'grammar': {'a': '{b}', 'b': ['<{a}|{a}!>', '[hot] out']}}", "a -> b -> a");
    expect("{'grammar': {'person.given_name': '{person.given_name}'}}",
           "grammar > person.given_name: Endless recursion");
    expect("{'grammar': {'dish.plant': '{$meal}', 'creature.animal': '{dish}'}}",
           "Endless recursion");
    expect("{'grammar': {'a': '{b}{b}{b}{b}{b}{b}{b}{b}', 'b': '{c}{c}{c}{c}{c}{c}{c}{c}',"
           "'c': '{d}{d}{d}{d}{d}{d}{d}{d}', 'd': ''}}",
           "grammar > a: Even its shortest text");
}

static void every_mistake_is_reported_at_once(void **state)
{
    (void)state;
    expect("{'grammar': {'a': ['{x1}', '{x2}']}, 'goods': {'grain': {'price': '9'}},"
           "'pins': {'home': {'galaxy': '1'}}}",
           "has 4 mistakes");
}

static void table_mistakes_name_the_row_and_field(void **state)
{
    (void)state;
    expect("{'goods': {'tea': {'name': 'tea'}}}", "goods > tea: 'price' is missing");
    expect("{'goods': {'grain': {'prise': 3}}}", "Did you mean 'price'?");
    expect("{'goods': {'grain': {'quantity': 1.5}}}",
           "goods > grain > quantity: This must be a whole number");
    expect("{'goods': {'tea': null}}", "no such good to remove");
    expect("{'replace': ['goods']}", "There would be 0 in all");
}

static void plots_that_could_not_be_played_are_refused(void **state)
{
    (void)state;
    expect("{'missions': {'m': {'kind': 'delivery', 'cargo': 'export', 'good': 'grian', " PLOT
           "}}}",
           "Did you mean 'grain'?");
    expect("{'missions': {'m': {'kind': 'delivery', 'cargo': 'export', 'origin': 'empty', " PLOT
           "}}}",
           "no market");
    expect("{'missions': {'ashes': {'text': 'Bring {$cargo}.'}}}",
           "missions > ashes: Its text uses {$cargo}");
    expect("{'episodes': {'dinner': {'text': 'Aboard {$site}.'}}}",
           "episodes > dinner: Its text uses {$site}");
    expect("{'premises': {'copy': {'rumour': 'At {$lair}.'}}}",
           "premises > copy: Its text uses {$lair}");
    expect("{'episodes': {'e': {" SCENE "}}}", "'choices' must be a list");
    expect("{'episodes': {'e': {" SCENE ", 'choices': [{'text': 'T', 'outcome': '{nope}'}]}}}",
           "episodes > e > choice 1 > outcome: There is no rule");
    expect("{'episodes': {'e': {" SCENE
           ", 'choices': [{'text': 'T', 'outcome': 'O', 'needs': ['proof']}]}}}",
           "could be stuck");
    expect("{'episodes': {'plain_climax': null, 'copy_climax': null}}",
           "'copy' could be left with no climax");
}

static void name_tables_must_decode_uniquely(void **state)
{
    (void)state;
    expect("{'star_names': {'tiny': {'starts': ['a'], 'ends': ['b']}}}", "51200 are needed");
    expect("{'star_names': {'classical': {'+starts': ['ae']}}}", "in two ways");
    expect("{'star_names': {'classical': {'+starts': ['a-b']}}}", "classical > +starts > item 1");
    expect("{'avoid': ['zyzq'], 'star_names': {'classical': {'+starts': ['zyzq']}}}",
           "hold a fragment that names avoid");
    expect("{'region_names': {'+kinds': ['reach']}}", "listed twice");
    expect("{'replace': ['star_names']}", "at least one style");
}

static void pins_that_could_not_be_honoured_are_refused(void **state)
{
    (void)state;
    expect("{'pins': {'e0s0-0': {'galaxy': '42', 'x': 5}}}", "Positions cannot be pinned");
    expect("{'pins': {'e0s0-0': {'name': 'Home'}}}", "'galaxy' is missing");
    expect("{'pins': {'e9000s0-150': {'galaxy': '42'}}}", "has no such system");
    expect("{'pins': {'e0s0-0': {'galaxy': '42'}, 'E0S0-0': {'galaxy': '042'}}}",
           "is the same system");
    expect("{'pins': {'e0s0-0': {'galaxy': '42', 'name': 'Home'}, 'e1s0-0': {'galaxy': '42', "
           "'name': 'HOME'}}}",
           "is named 'Home' too");
    expect("{'pins': {'e0s0-0': {'galaxy': '42', 'population': 0, 'economy': 'mining'}}}",
           "need people");

    ws_buffer json = ws_buffer_make(test_arena());
    ws_buffer_printf(&json, "{'pins': {'e0s0-0': {'galaxy': '42', 'name': '%s'}}}",
                     test_string(test_json("/galaxy/42/system/e0s0-1"), "name"));
    expect(ws_buffer_string(&json), "is already the name of e0s0-1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(broken_json_is_placed_by_line),
        cmocka_unit_test(grammar_mistakes_name_the_rule_and_item),
        cmocka_unit_test(endless_recursion_is_traced),
        cmocka_unit_test(every_mistake_is_reported_at_once),
        cmocka_unit_test(table_mistakes_name_the_row_and_field),
        cmocka_unit_test(plots_that_could_not_be_played_are_refused),
        cmocka_unit_test(name_tables_must_decode_uniquely),
        cmocka_unit_test(pins_that_could_not_be_honoured_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
