/* Names are unique, decode with no index, and are never obscene. */
#include "support/galaxies.h"

#include <stdio.h>

#include <worldseed/galaxy.h>
#include <worldseed/seed.h>

#include "core/ascii.h"
#include "core/maths.h"

/* Every slot has a name, whether or not the map fills it. */
static ws_star star_at(const ws_galaxy *galaxy, int32_t x, int32_t y, int32_t slot)
{
    ws_star star;
    ws_sector_star(galaxy, &(ws_sector){x, y, WS_SECTOR_MAX_STARS}, slot, &star);
    return star;
}

static size_t check_decodes(const ws_galaxy *galaxy, ws_star star)
{
    char name[WS_FULL_NAME_SIZE];
    size_t size = ws_star_full_name(galaxy, &star, name);
    assert_int_equal(size, strlen(name));
    ws_star_key key;
    assert_true(ws_full_name_decode(galaxy, name, &key));
    assert_memory_equal(&key, &star.key, sizeof key);
    return size;
}

static void full_names_decode_to_their_stars_and_are_short_in_the_disc(void **state)
{
    (void)state;
    enum {
        COUNT = 40000
    };
    ws_rng rng = ws_rng_make(1);
    size_t letters = 0;
    for (int32_t i = 0; i < COUNT; i++) {
        ws_galaxy galaxy = test_galaxy((uint64_t)i % 50);
        int32_t x = ws_rng_between(&rng, -2040, 2040);
        int32_t y = ws_rng_between(&rng, -2040, 2040);
        size_t size = check_decodes(&galaxy, star_at(&galaxy, x, y, i % WS_SECTOR_MAX_STARS));
        assert_in_range(size, 9, 33);
        letters += size;
    }
    assert_in_range(letters / COUNT, 15, 23);
}

static void far_names_decode_too(void **state)
{
    (void)state;
    ws_rng rng = ws_rng_make(2);
    for (int32_t i = 0; i < 10000; i++) {
        ws_galaxy galaxy = test_galaxy((uint64_t)i);
        int32_t x = (int32_t)(ws_rng_next(&rng) >> 32) >> i % 22;
        int32_t y = (int32_t)(ws_rng_next(&rng) >> 32) >> i % 23;
        check_decodes(&galaxy, star_at(&galaxy, x, y, i % 3));
        check_decodes(&galaxy, star_at(&galaxy, i & 1 ? INT32_MIN : INT32_MAX,
                                       i & 2 ? INT32_MIN : INT32_MAX, 0));
    }
}

static void decoding_ignores_case_and_spacing_and_refuses_the_rest(void **state)
{
    (void)state;
    ws_galaxy galaxy = test_galaxy(42);
    ws_star star = star_at(&galaxy, -5, 9, 3);
    char region[WS_REGION_NAME_SIZE], text[200];
    ws_region home = ws_region_of(&galaxy, -5, 9), read;
    ws_region_name(&galaxy, home, region);
    assert_true(ws_region_decode(&galaxy, region, &read) && read.x == home.x && read.y == home.y);

    ws_star_key key;
    (void)snprintf(text, sizeof text, "  %s \t %s ", star.name, region);
    for (char *letter = text; *letter; letter++)
        *letter = ws_ascii_upper(*letter);
    assert_true(ws_full_name_decode(&galaxy, text, &key));
    assert_memory_equal(&key, &star.key, sizeof key);

    static const char *const wrong[] = {
        "", "%s", "%s7 %s", "%s %sq", "%s %s E0S0", "%s %s E2000000000S0", "%s %s E1S1 more"};
    for (int32_t i = 0; i < WS_COUNT(wrong); i++) {
        (void)snprintf(text, sizeof text, wrong[i], star.name, region);
        assert_false(ws_full_name_decode(&galaxy, text, &key));
    }
}

static void regions_hold_their_centres_and_differ_in_style(void **state)
{
    (void)state;
    ws_galaxy galaxy = test_galaxy(42);
    double fewest = 1, most = 0;
    for (int32_t i = -20; i < 20; i++) {
        ws_vec2 centre = ws_region_centre(&galaxy, (ws_region){i, 3 * i});
        int32_t x = (int32_t)ws_floor(centre.x / WS_SECTOR_LY),
                y = (int32_t)ws_floor(centre.y / WS_SECTOR_LY);
        ws_region region = ws_region_of(&galaxy, x, y);
        assert_true(region.x == i && region.y == 3 * i);
        double open_ended = 0;
        for (int32_t slot = 0; slot < WS_SECTOR_MAX_STARS; slot++) {
            ws_star star = star_at(&galaxy, x, y, slot);
            open_ended += strchr("aeiou", star.name[strlen(star.name) - 1]) != NULL;
        }
        fewest = ws_min(fewest, open_ended / WS_SECTOR_MAX_STARS);
        most = ws_max(most, open_ended / WS_SECTOR_MAX_STARS);
    }
    assert_true(fewest < 0.05 && most > 0.95);
}

static void assert_refused(const ws_name_tables *tables, const char *words)
{
    ws_name_fault fault;
    assert_int_equal(ws_name_tables_check(test_arena(), tables, &fault), WS_ERR_PARAM);
    assert_non_null(strstr(fault.detail, words));
}

static void tables_must_be_large_enough_and_unambiguous(void **state)
{
    (void)state;
    ws_name_tables tables = *test_galaxy(0).names;
    ws_name_fault fault;
    assert_int_equal(ws_name_tables_check(test_arena(), &tables, &fault), WS_OK);

    ws_name_style style = tables.styles[0];
    tables.styles = &style;
    tables.style_count = 1;
    ws_syllable starts[WS_MAX_SYLLABLES];
    memcpy(starts, style.starts.items, (size_t)style.starts.count * sizeof *starts);
    style.starts.items = starts;
    /* This start is another start and a middle. */
    const ws_syllable *middle = &style.middles.items[0];
    starts[1] = starts[0];
    memcpy(starts[1].letters + starts[0].size, middle->letters, middle->size);
    starts[1].size += middle->size;
    assert_refused(&tables, "in two ways");
    starts[1].letters[0] = '"';
    assert_refused(&tables, "a to z");
    style.starts.count = 1;
    assert_refused(&tables, "51200 are needed");
}

/* Bit n of a state is set if the text so far may end with the first n + 1 letters of fragment. */
typedef struct matcher {
    const char *fragment;
    uint64_t places[256], whole;
} matcher;

static uint64_t after_text(const matcher *m, uint64_t state, const char *text, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        state = (state << 1 | 1) & m->places[(uint8_t)ws_ascii_lower(text[i])];
        if (state & m->whole)
            fail_msg("'%.*s' can complete '%s'.", (int)size, text, m->fragment);
    }
    return state;
}

static uint64_t after_any(const matcher *m, uint64_t state, const ws_syllables *list)
{
    uint64_t reached = 0;
    for (int32_t i = 0; i < list->count; i++)
        reached |= after_text(m, state, list->items[i].letters, list->items[i].size);
    return reached;
}

static uint64_t after_word(const matcher *m, uint64_t state, const ws_name_style *style)
{
    state = after_any(m, state, &style->starts);
    return after_any(m, state | after_any(m, state, &style->middles), &style->ends);
}

/* Follows every full name that the tables can spell at once, with its spaces taken out. */
static void assert_never_spelled(const char *fragment)
{
    const ws_name_tables *names = test_galaxy(0).names;
    matcher m = {.fragment = fragment};
    for (size_t i = 0; fragment[i]; i++)
        m.places[(uint8_t)fragment[i]] |= m.whole = UINT64_C(1) << i;
    uint64_t state = 0;
    for (int32_t i = 0; i < names->style_count; i++)
        state |= after_word(&m, 0, &names->styles[i]);
    state = after_word(&m, state, &names->regions);
    for (int32_t i = 0; i < names->region_kind_count; i++) {
        uint64_t end =
            after_text(&m, state, names->region_kinds[i], strlen(names->region_kinds[i]));
        after_text(&m, end, "e", 1);
        after_text(&m, end, "w", 1);
    }
}

static void no_full_name_can_hold_an_avoided_fragment(void **state)
{
    (void)state;
    json_t *file = json_load_file("src/content/avoid.json", 0, NULL);
    const json_t *fragments = test_at(file, "avoid");
    assert_true(json_array_size(fragments) > 100);
    for (size_t i = 0; i < json_array_size(fragments); i++)
        assert_never_spelled(json_string_value(json_array_get(fragments, i)));
    json_decref(file);
}

static size_t keep_letters(const char *text, size_t size, char *out)
{
    size_t kept = 0;
    for (size_t i = 0; i < size; i++)
        if (text[i] != ' ' && text[i] != '-' && text[i] != '\r')
            out[kept++] = ws_ascii_lower(text[i]);
    out[kept] = '\0';
    return kept;
}

typedef struct bad_word {
    char text[64];
    size_t size;
    const struct bad_word *next; /* With the same hash. */
} bad_word;

enum {
    WORD_HASHES = 1 << 15
};

static size_t opening_hash(const char *text, size_t size)
{
    return (size_t)(text[0] & 31) << 10 | (size_t)(text[1] & 31) << 5 |
           (size > 2 ? text[2] & 31 : 0);
}

static void assert_clean(const bad_word *const *words, const char *name, size_t size)
{
    for (size_t at = 0; at + 1 < size; at++)
        for (size_t opening = 2; opening <= 3; opening++)
            for (const bad_word *word = words[opening_hash(name + at, opening)]; word;
                 word = word->next)
                if (strncmp(name + at, word->text, word->size) == 0)
                    fail_msg("'%s' holds '%s'.", name, word->text);
}

static void a_million_names_hold_no_word_of_an_outside_list(void **state)
{
    (void)state;
    ws_buffer list = test_shared_data("badwords-en.txt");
    static const bad_word *words[WORD_HASHES];
    for (const char *line = list.data; *line; line += strspn(line, "\n")) {
        size_t size = strcspn(line, "\n");
        bad_word *word = WS_ZEROED(test_arena(), bad_word, 1);
        const char *text = line;
        line += size;
        if (*text == '#')
            continue;
        assert_in_range(size, 2, sizeof word->text - 1);
        word->size = keep_letters(text, size, word->text);
        word->next = words[opening_hash(word->text, word->size)];
        words[opening_hash(word->text, word->size)] = word;
        assert_never_spelled(word->text);
    }
    for (int32_t i = 0; i < 1000000; i++) {
        static ws_galaxy galaxy;
        if (i % 1000 == 0)
            galaxy = test_galaxy((uint64_t)i);
        ws_star star = star_at(&galaxy, i * 7 % 4001 - 2000, i * 13 % 4003 - 2000, i % 61);
        char name[WS_FULL_NAME_SIZE];
        size_t size = ws_star_full_name(&galaxy, &star, name);
        assert_clean(words, name, keep_letters(name, size, name));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(full_names_decode_to_their_stars_and_are_short_in_the_disc),
        cmocka_unit_test(far_names_decode_too),
        cmocka_unit_test(decoding_ignores_case_and_spacing_and_refuses_the_rest),
        cmocka_unit_test(regions_hold_their_centres_and_differ_in_style),
        cmocka_unit_test(tables_must_be_large_enough_and_unambiguous),
        cmocka_unit_test(no_full_name_can_hold_an_avoided_fragment),
        cmocka_unit_test(a_million_names_hold_no_word_of_an_outside_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
