/* A story's cast and its words. */
#include <string.h>

#include <worldseed/market.h>

#include "gen/story/plan.h"
#include "gen/system/facts.h"

const char *const ws_cast_roles[] = {"antagonist", "companion", "ally", "contact", NULL};

typedef struct story_writer {
    ws_arena *arena;
    const ws_galaxy *galaxy;
    ws_story *story;
    ws_writer writer;
    ws_system_facts facts;                     /* Of the place that is being written about. */
    const char *speakers[WS_CAST_CONTACT + 1]; /* By role. */
    bool failed;
} story_writer;

/* Empty if the arena is full, which fails the story. */
static const char *write_text(story_writer *s, const char *rule, uint64_t seed)
{
    const char *text = ws_writer_text(&s->writer, s->arena, rule, seed);
    s->failed |= !text;
    return text ? text : "";
}

static const char *write_variable(story_writer *s, const char *variable, const char *rule,
                                  uint64_t seed)
{
    const char *text = write_text(s, rule, ws_seed_child(seed, variable));
    ws_writer_set(&s->writer, variable, text);
    return text;
}

static void add_character(story_writer *s, int32_t role, const char *description)
{
    s->story->characters[s->story->character_count++] =
        (ws_character){role, s->speakers[role], description};
}

static void introduce(story_writer *s, const ws_story_outline *outline)
{
    ws_story *story = s->story;
    const ws_premise *premise = story->premise;
    uint64_t seed = outline->seed;
    ws_writer_set(&s->writer, "home", story->home.star.name);
    ws_writer_set(&s->writer, "lair", story->lair.star.name);
    ws_writer_set(&s->writer, "villain", outline->villain);
    write_variable(s, "rank", premise->rank, seed);
    write_variable(s, "goons", premise->goons, seed);
    story->prize = write_variable(s, "prize", premise->prize, seed);
    s->speakers[WS_CAST_ANTAGONIST] = write_text(s, "story.antagonist", seed);
    s->speakers[WS_CAST_COMPANION] = write_variable(s, "friend", "person.given_name", seed);
    write_variable(s, "ally", "person.given_name", seed);
    s->speakers[WS_CAST_ALLY] = write_variable(s, "ally_full", "story.ally", seed);
    story->title = write_text(s, premise->title, seed);
    story->background = write_text(s, premise->background, seed);
    add_character(s, WS_CAST_ANTAGONIST, write_text(s, premise->motive, seed));
    add_character(s, WS_CAST_COMPANION, write_text(s, premise->companion, seed));
}

/* A line is "role: words". Any other word before the colon is taken as the speaker's own name. */
static ws_line read_line(const story_writer *s, char *text)
{
    static const char *const roles[] = {"villain", "friend", "ally", "contact"};
    char *colon = strstr(text, ": ");
    if (!colon)
        return (ws_line){s->speakers[WS_CAST_COMPANION], text};
    *colon = '\0';
    for (int32_t role = 0; role < WS_COUNT(roles); role++)
        if (strcmp(text, roles[role]) == 0)
            return (ws_line){s->speakers[role], colon + 2};
    return (ws_line){text, colon + 2};
}

static void write_dialogue(story_writer *s, ws_episode *episode, uint64_t seed)
{
    char *text = (char *)ws_writer_text(&s->writer, s->arena, episode->plot->dialogue, seed);
    int32_t count = 1;
    for (const char *at = text; at && (at = strchr(at, '\n')); at++)
        count++;
    episode->dialogue = WS_NEW(s->arena, ws_line, count);
    s->failed |= !text || !episode->dialogue;
    while (!s->failed && text) {
        char *end = strchr(text, '\n');
        if (end)
            *end++ = '\0';
        episode->dialogue[episode->line_count++] = read_line(s, text);
        text = end;
    }
}

/* One of the goods on sale there, as they are on every day. */
static void set_good(story_writer *s, const ws_place *place, uint64_t seed)
{
    ws_market market;
    s->failed |=
        ws_market_generate(s->arena, s->galaxy, &place->star, &place->society, 0, &market) != WS_OK;
    const char *name = NULL;
    ws_rng rng = ws_rng_make(seed);
    for (int32_t i = 0, seen = 0; !s->failed && i < market.offer_count; i++)
        if (market.offers[i].quantity > 0 && ws_rng_below(&rng, ++seen) == 0)
            name = market.offers[i].good->name;
    if (!name && place->society.inhabited)
        name = write_text(s, "dish", seed);
    ws_writer_set(&s->writer, "good", name);
}

static bool mentions(const ws_episode *episode, const char *name)
{
    for (int32_t i = 0; i < episode->line_count; i++)
        if (episode->dialogue[i].speaker == name)
            return true;
    return strstr(episode->text, name) != NULL;
}

static void write_episode(story_writer *s, ws_episode *episode, uint64_t seed)
{
    const ws_episode_plot *plot = episode->plot;
    s->writer.tags = episode->place.society.tags;
    s->facts.star = &episode->place.star;
    s->failed |= ws_venue_cast(s->arena, s->galaxy, &plot->setting, &episode->place, seed,
                               &episode->site) != WS_OK;
    ws_writer_set(&s->writer, "site", episode->site.interior.name);
    ws_writer_set(&s->writer, "place", episode->place.star.name);
    set_good(s, &episode->place, seed);
    s->speakers[WS_CAST_CONTACT] = write_variable(s, "contact", "person.name", seed);
    episode->title = write_text(s, plot->title, seed);
    episode->text = write_text(s, plot->text, seed);
    write_dialogue(s, episode, seed);
    for (ws_choice *choice = episode->choices; choice < episode->choices + episode->choice_count;
         choice++) {
        choice->text = write_text(s, choice->plot->text, seed);
        choice->outcome = write_text(s, choice->plot->outcome, seed);
        choice->failure = choice->plot->failure ? write_text(s, choice->plot->failure, seed) : NULL;
    }
    s->failed |= ws_venue_name_goal(s->arena, &s->writer, &plot->setting, &episode->site) != WS_OK;
    if (mentions(episode, s->speakers[WS_CAST_CONTACT]))
        add_character(s, WS_CAST_CONTACT, write_text(s, "story.stranger", seed));
}

ws_status ws_story_write(ws_arena *arena, const ws_galaxy *galaxy, const ws_story_outline *outline,
                         ws_story *story, const char **missing)
{
    story_writer s = {arena, galaxy, story};
    ws_writer_start(&s.writer, galaxy->content, story->home.society.tags);
    s.facts = (ws_system_facts){galaxy, &story->home.star, .arena = arena};
    /* A dry run's places are stand-ins, which have no id and no facts. */
    if (story->home.star.id[0])
        ws_writer_consult(&s.writer, ws_system_has_fact, &s.facts);
    introduce(&s, outline);
    bool has_ally = false;
    for (int32_t i = 0; i < story->episode_count && !s.failed; i++) {
        ws_episode *episode = &story->episodes[i];
        write_episode(&s, episode, ws_seed_nth(outline->seed, i));
        if (!has_ally && mentions(episode, s.speakers[WS_CAST_ALLY])) {
            add_character(&s, WS_CAST_ALLY, write_text(&s, "story.stranger", outline->seed));
            has_ally = true;
        }
    }
    story->incomplete = s.writer.incomplete;
    *missing = s.writer.missing;
    return s.failed || s.facts.out_of_memory ? WS_ERR_MEMORY : WS_OK;
}
