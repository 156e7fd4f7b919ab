#include "host/packs/plots.h"

#include "gen/story/dry_run.h"
#include "gen/story/plan.h"
#include "host/content/table.h"

enum {
    DRY_RUNS = 8
};

static void check_setting(ws_content_reader *reader, ws_content_place place,
                          const ws_setting *setting)
{
    if (setting->place_tags && (setting->place_tags & ~setting->place_not) == 0)
        ws_content_mistake(reader, place,
                           "'place_not' rules out all of 'place_tags', so it can happen nowhere.");
    if (setting->goal && setting->site == WS_SITE_NONE)
        ws_content_mistake(reader, place, "It has a 'goal', but no 'site' for that to be in.");
}

/* A built-in plot whose good a pack has removed is simply never cast. */
static void check_mission(ws_content_reader *reader, const ws_content *content,
                          const ws_mission_plot *plot)
{
    ws_content_place place = ws_content_row_place(reader, "missions", plot->id);
    check_setting(reader, place, &plot->setting);
    bool imported = plot->cargo == WS_CARGO_IMPORT;
    if (plot->cargo != WS_CARGO_NONE &&
        (imported ? plot->setting.place : plot->origin) == WS_PLACE_EMPTY)
        ws_content_mistake(reader, place,
                           "Its cargo would be bought where nobody lives, and there is no market.");
    if (!plot->good || place.file != &reader->files[reader->file_count - 1])
        return;
    if (plot->cargo == WS_CARGO_NONE)
        ws_content_mistake(reader, place,
                           "It has a 'good', but no 'cargo': export, import or contraband.");
    const char *ids[WS_MAX_GOODS + 1] = {NULL};
    for (int32_t i = 0; i < content->good_count && i < WS_MAX_GOODS; i++) {
        ids[i] = content->goods[i].id;
        if (strcmp(ids[i], plot->good) == 0)
            return;
    }
    ws_content_unknown(reader, place, "good", plot->good, ids);
}

/* The premise that an episode belongs to, or for a common one the first; NULL if it is gone. */
static const ws_premise *premise_of(const ws_content *content, const ws_episode_plot *plot)
{
    for (int32_t i = 0; i < content->premise_count; i++)
        if (!plot->premise || strcmp(plot->premise, content->premises[i].id) == 0)
            return &content->premises[i];
    return NULL;
}

static void check_episode(ws_content_reader *reader, const ws_content *content,
                          const ws_episode_plot *plot)
{
    ws_content_place place = ws_content_row_place(reader, "episodes", plot->id);
    check_setting(reader, place, &plot->setting);
    if (plot->premise && place.file == &reader->files[reader->file_count - 1] &&
        !premise_of(content, plot))
        ws_content_mistake(reader, place, "There is no premise '%s'.", plot->premise);
    if (plot->needs & plot->forbids)
        ws_content_mistake(reader, place,
                           "It both needs and forbids a state, so nobody can reach it.");
    bool has_way_on = plot->choice_count == 0;
    for (int32_t i = 0; i < plot->choice_count; i++) {
        const ws_choice_plot *choice = &plot->choices[i];
        has_way_on |= choice->needs == 0;
        if (!choice->failure && (choice->failure_gains || choice->failure_loses))
            ws_content_mistake(reader, place,
                               "Choice %d says what a failure changes, but has no 'failure' text.",
                               i + 1);
    }
    if (!has_way_on)
        ws_content_mistake(
            reader, place,
            "Every choice has 'needs', so a player could be stuck. Add one without.");
}

static void check_stages(ws_content_reader *reader, const ws_content *content)
{
    for (int32_t stage = 0; stage < WS_ACT_COUNT; stage++) {
        for (const ws_premise *premise = content->premises;
             premise < content->premises + content->premise_count; premise++) {
            bool covered = false;
            for (int32_t i = 0; i < content->episode_count; i++)
                covered |= content->episodes[i].stage == stage &&
                           ws_episode_always_fits(&content->episodes[i], premise);
            if (covered)
                continue;
            ws_content_mistake(
                reader, (ws_content_place){&reader->files[reader->file_count - 1], "episodes"},
                "A story of '%s' could be left with no %s. Add an episode of that stage with "
                "\"place\": \"any\" and no tags, 'needs' or 'forbids'.",
                premise->id, ws_stage_names[stage]);
            break;
        }
    }
}

/* Exactly one of mission and premise is given. */
static void dry_run(ws_content_reader *reader, const ws_content *content,
                    const ws_mission_plot *mission, const ws_premise *premise,
                    const ws_episode_plot *episode)
{
    const char *missing = NULL;
    for (uint64_t seed = 0; seed < DRY_RUNS && !missing; seed++) {
        ws_arena_mark mark = ws_arena_save(reader->scratch);
        ws_status status =
            mission
                ? ws_mission_dry_run(reader->scratch, content, mission, seed, &missing)
                : ws_episode_dry_run(reader->scratch, content, premise, episode, seed, &missing);
        reader->out_of_memory |= status != WS_OK;
        ws_arena_release(reader->scratch, mark);
    }
    if (!missing)
        return;
    ws_content_place place = mission   ? ws_content_row_place(reader, "missions", mission->id)
                             : episode ? ws_content_row_place(reader, "episodes", episode->id)
                                       : ws_content_row_place(reader, "premises", premise->id);
    ws_content_mistake(reader, place, "Its text uses {$%s}, which it is not always given.",
                       missing);
}

/* Rules are applied in order, so one can test only the tags that come before it. */
static void check_tags(ws_content_reader *reader, const ws_content *content)
{
    for (int32_t i = 0; i < content->tag_count && WS_TAG_COUNT + i < WS_MAX_TAGS; i++) {
        const ws_tag_rule *rule = &content->tags[i];
        ws_content_place place = ws_content_row_place(reader, "tags", rule->id);
        if ((rule->place_tags | rule->place_not) >> (WS_TAG_COUNT + i))
            ws_content_mistake(
                reader, place,
                "It tests itself or a later tag. List it after those that it tests.");
        check_setting(reader, place,
                      &(ws_setting){.place_tags = rule->place_tags, .place_not = rule->place_not});
    }
}

void ws_plots_check(ws_content_reader *reader, const ws_content *content)
{
    check_tags(reader, content);
    for (int32_t i = 0; i < content->mission_count; i++)
        check_mission(reader, content, &content->missions[i]);
    for (int32_t i = 0; i < content->episode_count; i++)
        check_episode(reader, content, &content->episodes[i]);
    check_stages(reader, content);
    /* Only content with no other mistakes can be run. */
    if (reader->mistake_count > 0)
        return;
    for (int32_t i = 0; i < content->premise_count; i++)
        dry_run(reader, content, NULL, &content->premises[i], NULL);
    bool premises_sound = reader->mistake_count == 0;
    for (int32_t i = 0; premises_sound && i < content->episode_count; i++) {
        const ws_premise *premise = premise_of(content, &content->episodes[i]);
        if (premise)
            dry_run(reader, content, NULL, premise, &content->episodes[i]);
    }
    for (int32_t i = 0; i < content->mission_count; i++)
        dry_run(reader, content, &content->missions[i], NULL, NULL);
}
