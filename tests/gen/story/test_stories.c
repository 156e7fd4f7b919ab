#include <worldseed/story.h>
#include <worldseed/travel.h>

#include "gen/story/prose.h"

static void make_story(const ws_galaxy *galaxy, uint64_t seed, int32_t acts, ws_story *story)
{
    assert_int_equal(
        ws_story_generate(test_arena(), galaxy, &(ws_story_params){seed, acts}, NULL, story),
        WS_OK);
}

/* Plays every choice as a client would, and marks those that could be taken. */
static void play(const ws_story *story, int32_t at, uint32_t states, int32_t acts_left,
                 uint32_t taken[WS_MAX_EPISODES])
{
    const ws_episode *episode = &story->episodes[at];
    assert_int_equal(states & episode->plot->needs, episode->plot->needs);
    assert_int_equal(states & episode->plot->forbids, 0);
    assert_int_equal(episode->plot->stage == WS_ACT_CLIMAX, acts_left == 1);
    int32_t open = 0;
    /* The ally is introduced once, and speaks after that only while aboard. */
    bool introduction = episode->plot->forbids >> WS_STATE_MET_ALLY & 1;
    for (int32_t i = 0; i < story->character_count; i++)
        for (int32_t k = 0; story->characters[i].role == WS_CAST_ALLY && k < episode->line_count;
             k++)
            if (episode->dialogue[k].speaker == story->characters[i].name)
                assert_true(introduction || states >> WS_STATE_ALLY & 1);
    for (int32_t i = 0; i < episode->choice_count; i++) {
        const ws_choice *choice = &episode->choices[i];
        if (choice->plot->needs & ~states)
            continue;
        open++;
        taken[at] |= UINT32_C(1) << i;
        if (acts_left == 1) {
            assert_int_equal(choice->next, -1);
            continue;
        }
        assert_in_range(choice->next, at + 1, story->episode_count - 1);
        play(story, choice->next, (states & ~choice->plot->loses) | choice->plot->gains,
             acts_left - 1, taken);
    }
    assert_true(open >= 2);
}

static bool is_cast(const ws_story *story, const char *name)
{
    for (int32_t i = 0; i < story->character_count; i++)
        if (strcmp(story->characters[i].name, name) == 0)
            return true;
    return false;
}

static void assert_written(const ws_story *story, const ws_episode *episode)
{
    assert_filled(episode->title);
    assert_filled(episode->text);
    assert_true(episode->line_count > 0);
    bool antagonist_speaks = false;
    for (const ws_line *line = episode->dialogue; line < episode->dialogue + episode->line_count;
         line++) {
        assert_filled(line->text);
        assert_true(is_cast(story, line->speaker));
        antagonist_speaks |= strcmp(line->speaker, story->characters[0].name) == 0;
    }
    assert_true(antagonist_speaks || (episode->plot->stage != WS_ACT_ENCOUNTER &&
                                      episode->plot->stage != WS_ACT_CLIMAX));
    for (int32_t i = 0; i < episode->choice_count; i++) {
        assert_filled(episode->choices[i].text);
        assert_filled(episode->choices[i].outcome);
    }
    assert_true(episode->site.kind == WS_SITE_NONE ||
                ws_params_valid(&ws_interior_schema, &episode->site.interior));
}

static void a_thousand_stories_can_be_finished_by_every_path(void **state)
{
    (void)state;
    int32_t uses[WS_MAX_PLOTS] = {0};
    for (int32_t number = 0; number < 1000; number++) {
        ws_galaxy galaxy = test_galaxy((uint64_t)number % 10);
        int32_t acts = WS_MIN_ACTS + number % (WS_MAX_ACTS - WS_MIN_ACTS + 1);
        ws_story story;
        make_story(&galaxy, (uint64_t)number, acts, &story);
        assert_false(story.incomplete);
        assert_filled(story.title);
        assert_filled(story.background);
        assert_true(story.home.society.inhabited);
        assert_string_equal(story.episodes[0].place.star.id, story.home.star.id);
        assert_string_equal(story.episodes[story.episode_count - 1].place.star.id,
                            story.lair.star.id);
        uint32_t taken[WS_MAX_EPISODES] = {0};
        play(&story, 0, 0, acts, taken);
        for (int32_t i = 0; i < story.episode_count; i++) {
            const ws_episode *episode = &story.episodes[i];
            assert_int_equal(taken[i], (UINT32_C(1) << episode->choice_count) - 1);
            assert_real(&galaxy, &episode->place, &episode->plot->setting);
            assert_written(&story, episode);
            uses[episode->plot - ws_builtin_content.episodes]++;
        }
        test_reset();
    }
    /* The plain ones are there for the premises of packs. */
    for (int32_t i = 0; i < ws_builtin_content.episode_count; i++)
        if (uses[i] == 0 && strncmp(ws_builtin_content.episodes[i].id, "plain_", 6) != 0)
            fail_msg("%s was never cast", ws_builtin_content.episodes[i].id);
}

static void lanes_join_each_episode_to_the_next(void **state)
{
    (void)state;
    ws_galaxy galaxy = test_galaxy(3);
    for (uint64_t seed = 0; seed < 20; seed++) {
        ws_story story;
        make_story(&galaxy, seed, 7, &story);
        ws_atlas *atlas = ws_atlas_make(test_arena(), &galaxy);
        for (const ws_episode *at = story.episodes; at->choices[0].next >= 0;
             at = &story.episodes[at->choices[0].next]) {
            ws_course course;
            ws_trip trip = {.from = at->place.star.key,
                            .to = story.episodes[at->choices[0].next].place.star.key};
            assert_int_equal(ws_atlas_route(atlas, &trip, &course), WS_OK);
            assert_true(course.outcome == WS_OUTCOME_FOUND && course.distance_ly < 400);
        }
        test_reset();
    }
}

static void ten_stories_in_a_row_differ(void **state)
{
    (void)state;
    for (uint64_t first = 0; first < 200; first += 10) {
        ws_galaxy galaxy = test_galaxy(first);
        bool seen[WS_MAX_PLOTS] = {false};
        int32_t premises = 0;
        for (uint64_t seed = first; seed < first + 10; seed++) {
            ws_story story;
            make_story(&galaxy, seed, 7, &story);
            premises += !seen[story.premise - ws_builtin_content.premises];
            seen[story.premise - ws_builtin_content.premises] = true;
            for (int32_t i = 0; i < story.episode_count; i++)
                for (int32_t k = 0; k < i; k++)
                    assert_ptr_not_equal(story.episodes[i].plot, story.episodes[k].plot);
        }
        assert_true(premises >= 8);
        test_reset();
    }
}

static void a_story_starts_where_it_is_asked_to(void **state)
{
    (void)state;
    json_t *story = test_json("/galaxy/42/story/prologue");
    json_t *again = test_json("/galaxy/42/story/prologue?from=%s", test_string(story, "home"));
    assert_true(json_equal(story, again));
    json_t *ship = test_json("%s", test_string(story, "links.antagonist_ship"));
    assert_string_equal(test_string(ship, "class"), "capital");

    int32_t sector = 9000;
    while (json_is_true(test_at(test_json("/galaxy/42/system/e%ds0-0", sector), "inhabited")))
        sector++;
    test_refused(WS_ERR_PARAM, "nobody lives", "/galaxy/42/story/1?from=e%ds0-0", sector);
    test_refused(WS_ERR_NOT_FOUND, "No system", "/galaxy/42/story/1?from=nowhere");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_stories_can_be_finished_by_every_path),
        cmocka_unit_test(lanes_join_each_episode_to_the_next),
        cmocka_unit_test(ten_stories_in_a_row_differ),
        cmocka_unit_test(a_story_starts_where_it_is_asked_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
