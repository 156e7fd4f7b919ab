/*
 * Acts are planned in order. Each episode knows the states that a player is certain to have there,
 * and those that one might have, so a requirement is met by every path or the plot is not used.
 */
#include "gen/story/plan.h"

#include <string.h>

#include "gen/galaxy/catalogue.h"

static const double SETTLED_SHARE = 0.8, STRAY_LY = 24;
/* How much likelier a plot is when it follows from the very choice that led to it. */
static const double CONSEQUENCE_FACTOR = 10;
/* Each story favours one plot in three, so that its neighbours by seed use others. */
static const double FAVOUR_FACTOR = 8;

enum {
    FRESH_PLACE_TRIES = 4
};

typedef struct planner {
    ws_place_finder *finder;
    const ws_content *content;
    ws_story *story;
    ws_rng rng;
    int32_t acts, act, stage;
    int32_t act_start; /* The first episode of the act that is being planned. */
} planner;

/* The states of a player who has just made a choice: by every path, by any, and newly gained. */
typedef struct arrival {
    uint32_t certain, possible, gained;
} arrival;

static int32_t stage_of(int32_t act, int32_t acts)
{
    /* By the number of acts: trails, encounters with the antagonist, and the twist. */
    static const char *const shapes[WS_MAX_ACTS - WS_MIN_ACTS + 1] = {
        "owc", "oewc", "otewc", "otetwc", "otetwec", "otetwtec", "ottetwtec"};
    static const char stages[] = "otewc";
    return (int32_t)(strchr(stages, shapes[acts - WS_MIN_ACTS][act - 1]) - stages);
}

static bool has_requirements(const ws_episode_plot *plot)
{
    return plot->needs || plot->forbids;
}

static bool belongs(const ws_episode_plot *plot, const ws_premise *premise)
{
    return !plot->premise || strcmp(plot->premise, premise->id) == 0;
}

bool ws_episode_always_fits(const ws_episode_plot *plot, const ws_premise *premise)
{
    const ws_setting *setting = &plot->setting;
    /* People live where a story opens. */
    bool anywhere = setting->place == WS_PLACE_ANY ||
                    (plot->stage == WS_ACT_OPENING && setting->place == WS_PLACE_SETTLED);
    return anywhere && !setting->place_tags && !setting->place_not && !has_requirements(plot) &&
           belongs(plot, premise);
}

static bool admits(const ws_episode_plot *plot, arrival player)
{
    return (plot->needs & ~player.certain) == 0 && (plot->forbids & player.possible) == 0;
}

static bool is_used(const ws_story *story, const ws_episode_plot *plot)
{
    for (int32_t i = 0; i < story->episode_count; i++)
        if (story->episodes[i].plot == plot)
            return true;
    return false;
}

/* A premise's own plots come before the common ones, and any unused plot before a repeat. */
static const ws_episode_plot *choose_plot(planner *plan, const ws_place *place, arrival player,
                                          bool open_to_all)
{
    const double own_factor = 1e6, repeat_factor = 1e-12;
    const ws_content *content = plan->content;
    double weights[WS_MAX_PLOTS];
    for (int32_t i = 0; i < content->episode_count; i++) {
        const ws_episode_plot *plot = &content->episodes[i];
        weights[i] = 0;
        if (plot->stage != plan->stage || !admits(plot, player) ||
            (open_to_all && has_requirements(plot)) ||
            !ws_setting_fits(&plot->setting, place->society.tags) ||
            !belongs(plot, plan->story->premise))
            continue;
        weights[i] = plot->setting.weight * (plot->needs & player.gained ? CONSEQUENCE_FACTOR : 1) *
                     (plot->premise ? own_factor : 1) *
                     (is_used(plan->story, plot) ? repeat_factor : 1);
        if ((uint64_t)i % 3 == plan->story->seed % 3 && !plot->needs)
            weights[i] *= FAVOUR_FACTOR;
    }
    return &content->episodes[ws_rng_weighted(&plan->rng, weights, content->episode_count)];
}

void ws_place_near(ws_place_finder *finder, ws_vec2 point_ly, ws_rng *rng, bool settled,
                   ws_place *out)
{
    int32_t x = (int32_t)ws_floor(ws_clamp(point_ly.x / WS_SECTOR_LY, INT32_MIN, INT32_MAX));
    int32_t y = (int32_t)ws_floor(ws_clamp(point_ly.y / WS_SECTOR_LY, INT32_MIN, INT32_MAX));
    const ws_catalogue *catalogue = finder->galaxy->catalogue;
    ws_star_key key = catalogue ? catalogue->stars[ws_catalogue_nearest(catalogue, point_ly)].key
                                : (ws_star_key){x, y, 0};
    ws_star_find(finder->galaxy, key, &out->star);
    ws_place_make(finder, &out->star, out);
    ws_neighbourhood neighbourhood;
    ws_neighbourhood_make(finder, out, &neighbourhood);
    ws_neighbourhood_pick(&neighbourhood, rng, settled, out);
}

static bool is_visited(const ws_story *story, ws_star_key key)
{
    for (int32_t i = 0; i < story->episode_count; i++)
        if (ws_star_same(story->episodes[i].place.star.key, key))
            return true;
    return ws_star_same(story->lair.star.key, key);
}

/* The acts step along the line from home to the lair. */
static void choose_place(planner *plan, ws_place *out)
{
    const ws_story *story = plan->story;
    if (plan->act == 1 || plan->act == plan->acts) {
        *out = plan->act == 1 ? story->home : story->lair;
        return;
    }
    double along = (double)(plan->act - 1) / (plan->acts - 1);
    ws_vec3 from = story->home.star.position, to = story->lair.star.position;
    for (int32_t tries = 0;
         tries == 0 || (tries < FRESH_PLACE_TRIES && is_visited(story, out->star.key)); tries++) {
        ws_vec2 point;
        point.x = ws_lerp(from.x, to.x, along) + ws_rng_range(&plan->rng, -STRAY_LY, STRAY_LY);
        point.y = ws_lerp(from.y, to.y, along) + ws_rng_range(&plan->rng, -STRAY_LY, STRAY_LY);
        bool settled = plan->stage == WS_ACT_TWIST || ws_rng_chance(&plan->rng, SETTLED_SHARE);
        ws_place_near(plan->finder, point, &plan->rng, settled, out);
    }
}

static int32_t add_episode(planner *plan, arrival player, bool open_to_all)
{
    ws_story *story = plan->story;
    ws_episode *episode = &story->episodes[story->episode_count];
    *episode = (ws_episode){story->episode_count, plan->act, .certain = player.certain,
                            .possible = player.possible};
    choose_place(plan, &episode->place);
    episode->plot = choose_plot(plan, &episode->place, player, open_to_all);
    return story->episode_count++;
}

/*
 * The episode of this act that a choice leads to: a new one while there is room, and then one that
 * admits the player, if possible not the one that the choice before it leads to.
 */
static int32_t lead_on(planner *plan, arrival player, int32_t sibling)
{
    ws_story *story = plan->story;
    bool branches = plan->stage == WS_ACT_TRAIL || plan->stage == WS_ACT_ENCOUNTER;
    int32_t room = (branches ? WS_MAX_BRANCHES : 1) - (story->episode_count - plan->act_start);
    if (room > 0) {
        /* Somewhere in the act there must be an episode that any later arrival can join. */
        bool has_open = false;
        for (int32_t i = plan->act_start; i < story->episode_count; i++)
            has_open |= !has_requirements(story->episodes[i].plot);
        return add_episode(plan, player, room == 1 && !has_open);
    }
    double weights[WS_MAX_BRANCHES];
    int32_t count = story->episode_count - plan->act_start;
    for (int32_t i = 0; i < count; i++) {
        const ws_episode *episode = &story->episodes[plan->act_start + i];
        double follows = episode->plot->needs & player.gained ? 10 : 1;
        weights[i] = !admits(episode->plot, player) ? 0 : episode->id == sibling ? 1e-6 : follows;
    }
    ws_episode *joined =
        &story->episodes[plan->act_start + ws_rng_weighted(&plan->rng, weights, count)];
    joined->certain &= player.certain;
    joined->possible |= player.possible;
    return joined->id;
}

static arrival arrival_from(const ws_episode *episode, const ws_choice_plot *choice, uint32_t gains,
                            uint32_t loses)
{
    return (arrival){.certain = ((episode->certain | choice->needs) & ~loses) | gains,
                     .possible = (episode->possible & ~loses) | gains,
                     .gained = gains};
}

/* Keeps the choices that some player can make, and leads each on unless the story ends here. */
static void plan_choices(planner *plan, ws_episode *episode)
{
    int32_t next = -1;
    for (int32_t i = 0; i < episode->plot->choice_count; i++) {
        const ws_choice_plot *plot = &episode->plot->choices[i];
        if (plot->needs & ~episode->possible)
            continue;
        ws_choice choice = {.plot = plot, .next = -1, .failure_next = -1};
        if (episode->act < plan->acts) {
            next = lead_on(plan, arrival_from(episode, plot, plot->gains, plot->loses), next);
            choice.next = next;
        }
        if (episode->act < plan->acts && plot->failure)
            choice.failure_next = lead_on(
                plan, arrival_from(episode, plot, plot->failure_gains, plot->failure_loses), next);
        episode->choices[episode->choice_count++] = choice;
    }
}

void ws_story_plan(ws_place_finder *finder, uint64_t seed, int32_t acts, ws_story *story)
{
    const ws_content *content = ws_content_or_builtin(finder->galaxy->content);
    planner plan = {finder, content, story, ws_rng_make(seed), acts, .act = 1};
    add_episode(&plan, (arrival){0}, true);
    for (int32_t i = 0; i < story->episode_count; i++) {
        ws_episode *episode = &story->episodes[i];
        if (episode->act == plan.act && plan.act < acts) {
            plan.stage = stage_of(++plan.act, acts);
            plan.act_start = story->episode_count;
        }
        plan_choices(&plan, episode);
    }
}
