/* The `plain` pack, `seen`, and stories that can be failed. */
#include <ctype.h>
#include <stdio.h>

#include <worldseed/grammar.h>
#include <worldseed/pins.h>
#include <worldseed/story.h>

#include "support/galaxies.h"
#include "support/pack.h"

static ws_galaxy galaxy_with(uint64_t seed, const ws_content *content)
{
    ws_galaxy galaxy = test_galaxy(seed);
    ws_galaxy_use(&galaxy, content);
    return galaxy;
}

static ws_star star_at(const ws_galaxy *galaxy, int32_t x, int32_t y)
{
    ws_star star;
    assert_int_equal(ws_star_find(galaxy, (ws_star_key){x, y, 0}, &star), WS_OK);
    return star;
}

static bool is_number_word(const char *word, size_t size)
{
    static const char numbers[] = " one two three four five six seven eight nine ten eleven twelve "
                                  "thirteen fourteen fifteen sixteen seventeen eighteen nineteen "
                                  "twenty thirty forty fifty sixty seventy eighty ninety ";
    char padded[64];
    (void)snprintf(padded, sizeof padded, " %.*s ", (int)size, word);
    return strstr(numbers, padded) != NULL;
}

/* Adds the text to a set, without its capitalised words, its numbers, its cargo or its terms. */
static void add_wording(json_t *set, const char *text, const ws_mission *mission)
{
    const char *end = text + strlen(text);
    if (text == mission->text) {
        end = strstr(text, " credits");
        while (end[-1] != '.')
            end--;
    }
    const ws_good *good = mission->cargo.good;
    char wording[WS_TEXT_SIZE] = "", *out = wording;
    for (size_t size; text < end; text += size + 1) {
        for (size = 0; isalpha((unsigned char)text[size]);)
            size++;
        bool cargo =
            good && (strncmp(text, good->unit, 3) == 0 || strncmp(text, good->name, 3) == 0);
        if (size > 0 && islower((unsigned char)*text) && !is_number_word(text, size) && !cargo)
            out = (char *)memcpy(out, text, size) + size;
    }
    json_object_set_new(set, wording, json_true());
}

/* One player's view: boards along a line, or one board as the weeks go by. */
static void of_300_plain_jobs_in_a_row_nine_in_ten_differ(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        ws_galaxy galaxy = galaxy_with(seed, &ws_plain_content);
        json_t *texts = json_object(), *speeches = json_object();
        bool stays = seed % 2;
        for (int32_t count = 0, step = 0; count < 300; step++) {
            ws_star star = star_at(&galaxy, 200 + (stays ? 0 : step), 40);
            ws_board board;
            assert_int_equal(ws_board_generate(test_arena(), &galaxy, &star, 12.0 * step, &board),
                             WS_OK);
            for (int32_t i = 0; i < board.mission_count && count < 300; i++, count++) {
                assert_false(board.missions[i].incomplete);
                add_wording(texts, board.missions[i].text, &board.missions[i]);
                add_wording(speeches, board.missions[i].says, &board.missions[i]);
            }
            test_reset();
        }
        assert_in_range(json_object_size(texts), 270, 300);
        assert_in_range(json_object_size(speeches), stays ? 225 : 255, 300);
        json_decref(texts);
        json_decref(speeches);
    }
}

static void plain_passes_every_check_and_can_be_a_base(void **state)
{
    (void)state;
    test_pack("{'base': 'plain', 'grammar': {'+proverb': ['[100] Keep the lamp lit.']}}");
    const char *url = "/galaxy/7/system/e90s3-0/missions?pack=";
    assert_string_equal(test_string(test_json("%stest", url), "missions.0.text"),
                        test_string(test_json("%splain", url), "missions.0.text"));
    const char *proverbs = test_get("/text/1?kind=proverb&count=2000&pack=test").body;
    assert_true(strstr(proverbs, "Keep the lamp lit.") && strstr(proverbs, "Count the air"));
    assert_null(strstr(proverbs, "Two captains"));
    assert_int_equal(test_get("/text/1?pack=plain").caching, WS_CACHE_STABLE);
    test_host()->pack_count = 0;
}

/* A kind of prose that plain forgot would come out in the comic voice. */
static void plain_has_its_own_words_for_every_kind_of_prose(void **state)
{
    (void)state;
    static const char *const prefixes[] = {
        "interior.",          "market.",     "rumour.mission", "rumour.market",
        "system.description", "faction.h",   "text.graffiti",  "text.notice",
        "text.proverb",       "text.advert", "quirk",          "elite.description"};
    const char *variables[] = {"system", "S", "origin", "O", "client", "C", "good", "g", NULL};
    const char *rule;
    for (int32_t i = 0; (rule = ws_rule_name(NULL, i)); i++) {
        bool prose = false;
        for (int32_t k = 0; k < WS_COUNT(prefixes); k++)
            prose |= strncmp(rule, prefixes[k], strlen(prefixes[k])) == 0;
        int32_t same = 0;
        for (uint64_t seed = 0; prose && seed < 40; seed++) {
            char usual[WS_TEXT_SIZE], plain[WS_TEXT_SIZE];
            ws_text_write(NULL, rule, seed, WS_TAG(MINING), variables, usual, sizeof usual);
            ws_text_write(&ws_plain_content, rule, seed, WS_TAG(MINING), variables, plain,
                          sizeof plain);
            same += strcmp(usual, plain) == 0 && usual[strlen(usual) - 1] == '.';
        }
        if (same > 20)
            fail_msg("plain has no words of its own for %s", rule);
    }
}

static const ws_mission *find_mission(const ws_board *board, const char *id)
{
    for (int32_t i = 0; i < board->mission_count; i++)
        if (strcmp(board->missions[i].id, id) == 0)
            return &board->missions[i];
    return NULL;
}

static void a_player_who_passes_on_what_was_seen_meets_no_plot_twice(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 24; seed++) {
        const ws_content *content = seed % 2 ? &ws_plain_content : &ws_builtin_content;
        ws_galaxy galaxy = galaxy_with(seed, content);
        ws_plot_set seen = {{0}};
        int32_t met = 0;
        for (int32_t step = 0; step < 70; step++) {
            ws_star star = star_at(&galaxy, 100 + step, 11);
            ws_board usual, board;
            assert_int_equal(ws_board_generate(test_arena(), &galaxy, &star, step, &usual), WS_OK);
            assert_int_equal(
                ws_board_generate_unseen(test_arena(), &galaxy, &star, step, &seen, &board), WS_OK);
            for (const ws_mission *old = usual.missions; old < usual.missions + usual.mission_count;
                 old++) {
                const ws_mission *kept = find_mission(&board, old->id);
                assert_int_equal(!kept,
                                 ws_plot_set_has(&seen, (int32_t)(old->plot - content->missions)));
                assert_true(!kept || strcmp(kept->text, old->text) == 0);
            }
            if (met < content->mission_count / 4)
                assert_int_equal(board.mission_count, usual.mission_count);
            for (int32_t i = 0; i < board.mission_count; i++, met++) {
                int32_t index = (int32_t)(board.missions[i].plot - content->missions);
                assert_false(ws_plot_set_has(&seen, index) || board.missions[i].incomplete);
                ws_plot_set_add(&seen, index);
            }
            test_reset();
        }
        assert_true(met > content->mission_count * 3 / 4);
    }
}

static void rumours_stay_true_and_replacements_stay_put(void **state)
{
    (void)state;
    ws_buffer list = ws_buffer_make(test_arena());
    for (int32_t i = 0; i < ws_builtin_content.mission_count; i += 2)
        ws_buffer_printf(&list, "%s,", ws_builtin_content.missions[i].id);
    const char *seen = ws_buffer_string(&list);
    int32_t checked = 0;
    for (int32_t x = 0; x < 60; x++) {
        json_t *board = test_json("/galaxy/42/system/e%ds7-0/missions?day=20&seen=%s", x, seen);
        json_t *rumour = json_array_get(test_at(board, "rumours"), 0);
        if (rumour && json_object_get(rumour, "mission")) {
            const char *there = test_get("%s", test_string(rumour, "links.subject")).body;
            assert_non_null(strstr(there, test_string(rumour, "mission")));
            checked++;
        }
        json_t *first = test_at(board, "missions.0");
        const char *later = test_get("/galaxy/42/system/e%ds7-0/missions?day=%.0f&seen=%s", x,
                                     test_number(first, "expires_day") - 1, seen)
                                .body;
        assert_non_null(strstr(later, test_string(first, "id")));
    }
    assert_true(checked > 50);
    test_refused(WS_ERR_PARAM, "Did you mean 'ashes'",
                 "/galaxy/42/system/e0s0-0/missions?seen=ashs");
    test_refused(WS_ERR_PARAM, "in the pack plain",
                 "/galaxy/42/system/e0s0-0/missions?seen=ashes&pack=plain");
}

/* Follows every success and every failure. Returns how many endings were reached. */
static int32_t walk(const ws_story *story, int32_t id, uint32_t states, int32_t acts)
{
    const ws_episode *episode = &story->episodes[id];
    assert_int_equal(episode->plot->needs & ~states, 0);
    assert_int_equal(episode->plot->forbids & states, 0);
    int32_t endings = 0;
    for (const ws_choice *c = episode->choices; c < episode->choices + episode->choice_count; c++) {
        const ws_choice_plot *plot = c->plot;
        if (plot->needs & ~states)
            continue;
        assert_int_equal(c->next < 0, episode->act == acts);
        endings +=
            c->next < 0 ? 1 : walk(story, c->next, (states & ~plot->loses) | plot->gains, acts);
        if (c->failure && c->next >= 0)
            endings += walk(story, c->failure_next,
                            (states & ~plot->failure_loses) | plot->failure_gains, acts);
    }
    assert_true(endings > 0);
    return endings;
}

static void plain_stories_can_be_failed_and_still_end(void **state)
{
    (void)state;
    int32_t forks = 0, failures = 0, repeats = 0, episodes = 0;
    for (uint64_t seed = 0; seed < 210; seed++) {
        ws_galaxy galaxy = galaxy_with(seed / 7, &ws_plain_content);
        ws_story_params params = {seed, WS_MIN_ACTS + (int32_t)(seed % 7)};
        ws_story story;
        assert_int_equal(ws_story_generate(test_arena(), &galaxy, &params, NULL, &story), WS_OK);
        assert_false(story.incomplete);
        walk(&story, 0, 0, params.acts);
        const ws_episode *climax = &story.episodes[story.episode_count - 1];
        assert_non_null(climax->choices[0].failure);
        for (const ws_episode *e = story.episodes; e < climax; e++, episodes++) {
            for (const ws_choice *c = e->choices; c < e->choices + e->choice_count; c++) {
                failures += c->failure != NULL;
                forks += c->failure && c->failure_next != c->next;
            }
            for (const ws_episode *earlier = story.episodes; earlier < e; earlier++)
                repeats += earlier->plot == e->plot;
        }
        test_reset();
    }
    assert_true(failures > episodes && forks > failures / 2);
    assert_true(repeats < episodes / 100);
    json_t *choice =
        test_at(test_json("/galaxy/1/story/1?pack=plain&acts=3"), "episodes.2.choices.0");
    assert_true(json_is_string(test_at(choice, "failure.outcome")));
    assert_null(strstr(test_get("/galaxy/1/story/1").body, "\"failure\""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(of_300_plain_jobs_in_a_row_nine_in_ten_differ),
        cmocka_unit_test(plain_passes_every_check_and_can_be_a_base),
        cmocka_unit_test(plain_has_its_own_words_for_every_kind_of_prose),
        cmocka_unit_test(a_player_who_passes_on_what_was_seen_meets_no_plot_twice),
        cmocka_unit_test(rumours_stay_true_and_replacements_stay_put),
        cmocka_unit_test(plain_stories_can_be_failed_and_still_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
