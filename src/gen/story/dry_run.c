#include "gen/story/dry_run.h"

#include <worldseed/pins.h>

#include "gen/story/mission.h"
#include "gen/story/plan.h"

/* As bare as the setting allows. */
static ws_place stand_in(bool settled, ws_tags tags)
{
    return (ws_place){.star = {.name = "Somewhere"},
                      .society = {settled, .population = settled,
                                  .tags = tags | (settled ? 0 : WS_TAG(UNINHABITED))}};
}

static ws_place stand_in_for(const ws_setting *setting, bool settled)
{
    return stand_in(settled || setting->place == WS_PLACE_SETTLED, setting->place_tags);
}

static ws_galaxy any_galaxy(const ws_content *content, uint64_t seed)
{
    ws_galaxy galaxy;
    ws_galaxy_make(&(ws_galaxy_params){seed, WS_AUTO, WS_MIX_GAME}, NULL, &galaxy);
    ws_galaxy_use(&galaxy, content);
    return galaxy;
}

ws_status ws_mission_dry_run(ws_arena *arena, const ws_content *content,
                             const ws_mission_plot *plot, uint64_t seed, const char **missing)
{
    ws_place origin = stand_in(true, 0);
    ws_mission mission = {
        .plot = plot, .seed = seed, .destination = stand_in_for(&plot->setting, false)};
    mission.site = (ws_venue){plot->setting.site, {seed, .name = "Something"}};
    if (plot->cargo != WS_CARGO_NONE)
        mission.cargo = (ws_cargo){&content->goods[0], 2};
    ws_mission_writer script;
    ws_galaxy galaxy = any_galaxy(content, seed);
    ws_status status = ws_mission_write_heading(arena, &galaxy, &origin, &mission, &script);
    if (status == WS_OK)
        status = ws_mission_write_body(arena, &mission, &script);
    *missing = script.writer.missing;
    return status;
}

static const char *dry_run_rumour(const ws_content *content, const ws_premise *premise,
                                  uint64_t seed)
{
    char text[WS_TEXT_SIZE];
    ws_writer writer;
    ws_writer_start(&writer, content, 0);
    ws_writer_set(&writer, "origin", "Somewhere");
    ws_writer_set(&writer, "villain", "Someone");
    ws_writer_write(&writer, premise->rumour, seed, text, sizeof text);
    return writer.missing;
}

ws_status ws_episode_dry_run(ws_arena *arena, const ws_content *content, const ws_premise *premise,
                             const ws_episode_plot *plot, uint64_t seed, const char **missing)
{
    ws_galaxy galaxy = any_galaxy(content, seed);
    ws_episode episode = {.plot = plot};
    ws_story story = {seed, premise, .home = stand_in(true, 0), .lair = stand_in(false, 0),
                      .episodes = &episode};
    if (plot) {
        episode.place = stand_in_for(&plot->setting, plot->stage == WS_ACT_OPENING);
        for (; episode.choice_count < plot->choice_count; episode.choice_count++)
            episode.choices[episode.choice_count].plot = &plot->choices[episode.choice_count];
        story.episode_count = 1;
    }
    ws_story_outline outline = {seed, premise, "Someone"};
    ws_status status = ws_story_write(arena, &galaxy, &outline, &story, missing);
    if (!plot && !*missing)
        *missing = dry_run_rumour(content, premise, seed);
    return status;
}
