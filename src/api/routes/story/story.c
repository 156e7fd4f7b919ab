/* G/story/{story_seed}. */
#include <worldseed/ship.h>
#include <worldseed/story.h>

#include "api/routes/story/site.h"

typedef struct story_args {
    ws_galaxy_args world;
    ws_story_params story;
    const char *from;
} story_args;

static const ws_param home_params[] = {
    {WS_PARAM(story_args, from, TEXT), .max = 256,
     .description = "The id of the inhabited system where it starts. The story's seed picks one."},
};
static const ws_schema home_schema = {home_params, WS_COUNT(home_params)};

#define STATES(owner, member) WS_FIELD(owner, member), .flags = true, .options = ws_state_names

static const ws_field effect_fields[] = {
    {STATES(ws_choice_plot, needs),
     .description = "Offer it only to a player who has all of these states."},
    {STATES(ws_choice_plot, gains), .description = "States that the player then has."},
    {STATES(ws_choice_plot, loses), .description = "States that the player then lacks."},
};
static const ws_record effect_record = {"StoryEffects", WS_FIELDS(effect_fields)};

static bool leads_on(const void *owner)
{
    return ((const ws_choice *)owner)->next >= 0;
}

static const ws_field failure_effect_fields[] = {
    {WS_FIELD_AS("gains", ws_choice_plot, failure_gains), .flags = true, .options = ws_state_names,
     .description = "States that the player then has."},
    {WS_FIELD_AS("loses", ws_choice_plot, failure_loses), .flags = true, .options = ws_state_names,
     .description = "States that the player then lacks."},
};
static const ws_record failure_effect_record = {"StoryFailureEffects",
                                                WS_FIELDS(failure_effect_fields)};

static const ws_field failure_fields[] = {
    {WS_FIELD_AS("outcome", ws_choice, failure),
     .description = "What comes of failing; in the climax, the losing ending."},
    {WS_POINTER(ws_choice, plot), .record = &failure_effect_record, .flatten = true,
     .description = "Its effects."},
    {WS_FIELD_AS("next", ws_choice, failure_next), .when = leads_on,
     .description = "The id of the episode that follows; absent in the climax."},
};
static const ws_record failure_record = {"StoryFailure", WS_FIELDS(failure_fields)};

static bool can_fail(const void *owner)
{
    return ((const ws_choice *)owner)->failure != NULL;
}

static const ws_field choice_fields[] = {
    {WS_FIELD(ws_choice, text), .description = "What the player does."},
    {WS_FIELD(ws_choice, outcome), .description = "What comes of it; in the climax, the ending."},
    {WS_POINTER(ws_choice, plot), .record = &effect_record, .flatten = true,
     .description = "Its requirements and effects."},
    {WS_FIELD(ws_choice, next), .when = leads_on,
     .description = "The id of the episode that follows; absent in the climax."},
    {WS_GROUP("failure", failure_record), .when = can_fail,
     .description = "What to use in place of the outcome, effects and `next` if the player fails "
                    "at it in your game. The `plain` pack's risky choices have one."},
};
static const ws_record choice_record = {"StoryChoice", WS_FIELDS(choice_fields)};

static const ws_field line_fields[] = {
    {WS_FIELD(ws_line, speaker), .description = "A character's name."},
    {WS_FIELD(ws_line, text), .description = "What is said."},
};
static const ws_record line_record = {"StoryLine", WS_FIELDS(line_fields)};

static const ws_field plot_fields[] = {
    {WS_FIELD_AS("plot", ws_episode_plot, id),
     .description = "The template that it was cast from."},
    {WS_FIELD(ws_episode_plot, stage), .options = ws_stage_names,
     .description = "Its part in the story."},
    {WS_FIELD_AS("kind", ws_episode_plot, setting.kind), .options = ws_task_names,
     .description = "The sort of play that suits it."},
    {STATES(ws_episode_plot, needs), .description = "States that every player who comes here has."},
    {STATES(ws_episode_plot, forbids), .description = "States that none has."},
};
static const ws_record plot_record = {"StoryPlot", WS_FIELDS(plot_fields)};

static bool has_site(const void *owner)
{
    return ((const ws_episode *)owner)->site.kind != WS_SITE_NONE;
}

static const ws_field episode_link_fields[] = {
    {WS_LINK("system", "~/system/{id}"), WS_PASSING({WS_PASS("id", ws_episode, place.star.id)}),
     .description = "Where it happens."},
    {WS_LINK("interior", "/interior/{seed}"),
     WS_PASSING({WS_PASS_ALL(ws_interior_schema, ws_episode, site.interior)}), .when = has_site,
     .description = "The site's floor plan."},
};
static const ws_record episode_links = {"StoryEpisodeLinks", WS_FIELDS(episode_link_fields)};

static const ws_field episode_fields[] = {
    {WS_FIELD(ws_episode, id), .description = "Its index in `episodes`. Play starts at 0."},
    {WS_FIELD(ws_episode, act), .description = "From 1. A player meets one episode of each act."},
    {WS_POINTER(ws_episode, plot), .record = &plot_record, .flatten = true,
     .description = "Its template."},
    {WS_FIELD(ws_episode, title), .description = "Its heading."},
    {WS_FIELD_AS("system", ws_episode, place.star.id),
     .description = "The id of the system where it happens."},
    {WS_FIELD_AS("system_name", ws_episode, place.star.name), .description = "Its name."},
    {WS_FIELD(ws_episode, site), .record = &ws_venue_record, .when = has_site,
     .description = "What is boarded there, if anything."},
    {WS_FIELD(ws_episode, text), .description = "The scene."},
    {WS_LIST(ws_episode, dialogue, line_count), .record = &line_record,
     .description = "What is said, in order."},
    {WS_ARRAY(ws_episode, choices, choice_count), .record = &choice_record,
     .description = "At least one needs nothing."},
    {WS_LINKS(episode_links)},
};
static const ws_record episode_record = {"StoryEpisode", WS_FIELDS(episode_fields)};

static const ws_field character_fields[] = {
    {WS_FIELD(ws_character, name), .description = "As `speaker` gives it."},
    {WS_FIELD(ws_character, role), .options = ws_cast_roles,
     .description =
         "The companion is always there; the ally may be recruited; a contact is met once."},
    {WS_FIELD(ws_character, description), .description = "One line about them."},
};
static const ws_record character_record = {"StoryCharacter", WS_FIELDS(character_fields)};

static bool has_faction(const void *owner)
{
    return ((const ws_story *)owner)->has_faction;
}

static const ws_field antagonist_fields[] = {
    {WS_FIELD_AS("name", ws_story, characters[0].name), .description = "With a rank."},
    {WS_FIELD_AS("motive", ws_story, characters[0].description),
     .description = "What the trouble is."},
    {WS_FIELD_AS("lair", ws_story, lair.star.id),
     .description = "The id of the system of the climax."},
    {WS_FIELD_AS("lair_name", ws_story, lair.star.name), .description = "Its name."},
    {WS_FIELD_AS("faction", ws_story, faction.id), .when = has_faction,
     .description = "The id of the faction that holds it, if any does."},
    {WS_FIELD_AS("faction_name", ws_story, faction.name), .when = has_faction,
     .description = "Its name."},
};
static const ws_record antagonist_record = {"StoryAntagonist", WS_FIELDS(antagonist_fields)};

static void fill_ship(const void *owner, ws_link *link)
{
    const ws_story *story = owner;
    ws_link_seed(link, "seed", story->ship_seed);
    if (story->has_faction)
        ws_link_seed(link, "faction", story->faction.style_seed);
}

static const ws_field story_link_fields[] = {
    {WS_LINK("home", "~/system/{id}"), WS_PASSING({WS_PASS("id", ws_story, home.star.id)}),
     .description = "The system where it starts."},
    {WS_LINK("route", "~/route"),
     WS_PASSING({WS_PASS("from", ws_story, home.star.id)}, {WS_PASS("to", ws_story, lair.star.id)}),
     .description = "The direct way from there to the lair."},
    {WS_LINK("antagonist_ship", "/ship/{seed}?class=capital"), .fill = fill_ship,
     .description = "The flagship, in the style of the lair's faction."},
};
static const ws_record story_links = {"StoryLinks", WS_FIELDS(story_link_fields)};

static const ws_field premise_fields[] = {
    {WS_FIELD_AS("premise", ws_premise, id), .description = "The template that it was cast from."},
};
static const ws_record premise_record = {"StoryPremise", WS_FIELDS(premise_fields)};

static const ws_field story_fields[] = {
    {WS_FIELD_AS("story_seed", ws_story, seed), .description = "As a number."},
    {WS_POINTER(ws_story, premise), .record = &premise_record, .flatten = true,
     .description = "Its template."},
    {WS_FIELD(ws_story, title), .description = "Its name."},
    {WS_FIELD(ws_story, background), .description = "Who the player is."},
    {WS_FIELD(ws_story, prize), .description = "What is at stake."},
    {WS_FIELD_AS("home", ws_story, home.star.id),
     .description = "The id of the system where it starts."},
    {WS_FIELD_AS("home_name", ws_story, home.star.name), .description = "Its name."},
    {WS_GROUP("antagonist", antagonist_record), .description = "Who keeps turning up."},
    {WS_ARRAY(ws_story, characters, character_count), .record = &character_record,
     .description = "Everyone who speaks, on any path."},
    {WS_LIST(ws_story, episodes, episode_count), .record = &episode_record,
     .description = "Every branch, by act."},
    {WS_LINKS(story_links)},
};
static const ws_record story_record = {"Story", WS_FIELDS(story_fields)};

static ws_cost story_cost(const void *args, ws_format format)
{
    (void)format;
    return (ws_cost){0.05 + 0.02 * ((const story_args *)args)->story.acts, 0.3};
}

static ws_status generate_story(ws_call *call, void *arguments, const void **facts)
{
    story_args *args = arguments;
    ws_story *story = WS_NEW(call->arena, ws_story, 1);
    if (!story)
        return WS_ERR_MEMORY;
    *facts = story;
    ws_galaxy galaxy;
    ws_star home;
    ws_status status = ws_galaxy_open(call, &args->world, &galaxy);
    if (status == WS_OK && args->from)
        status = ws_galaxy_find_star(call, &galaxy, args->from, strlen(args->from), &home);
    if (status != WS_OK)
        return status;
    status =
        ws_story_generate(call->arena, &galaxy, &args->story, args->from ? &home : NULL, story);
    if (status == WS_ERR_PARAM)
        return ws_fail(&call->problem, status,
                       "'from' is %s, where nobody lives. A story starts in an inhabited system.",
                       story->home.star.id);
    if (status == WS_ERR_NOT_FOUND && galaxy.catalogue)
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "A story starts in an inhabited system, and this galaxy has none. Raise "
                       "'settled' or 'factions'.");
    if (status == WS_ERR_NOT_FOUND)
        return ws_fail(&call->problem, status,
                       "The search for an inhabited system was cut short. Name one as 'from'.");
    return status;
}

static const ws_route routes[] = {
    {
        .path = "/galaxy/{seed}/story/{story_seed}",
        .summary = "A branching story, set in real systems",
        .description =
            "Start at episode 0 with no states. Offer the choices whose `needs` the player has, "
            "apply `loses` and `gains`, and go to `next`. Every path reaches the climax.",
        .args_size = sizeof(story_args),
        .groups = {{&ws_galaxy_args_schema, 0},
                   {&ws_story_schema, offsetof(story_args, story)},
                   {&home_schema, 0}},
        .cost = story_cost,
        .generate = generate_story,
        .record = &story_record,
        .views = {{WS_FORMAT_JSON}},
        .takes_picture = true,
        .searched = true,
        .examples = {"/galaxy/42/story/1", "/galaxy/42/story/prologue?acts=3",
                     "/galaxy/42/story/1?pack=plain"},
    },
};

const ws_generator ws_story_generator = {"story", "Branching stories.", 2,
                                         WS_GALAXY_ROUTES(routes)};
