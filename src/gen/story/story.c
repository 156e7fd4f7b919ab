/*
 * A story is a graph of episodes (storylets): templates that each need certain facts of their place
 * and certain states of the player.
 *
 * 1. premise.c picks what the story is about, and names the antagonist.
 * 2. This file finds an inhabited home, and a lair some way off.
 * 3. plan.c lays out the acts along the line between them, picks an episode for each branch, and
 *    links each choice to one in the next act. casting.c finds the real systems.
 * 4. story_text.c names the characters and writes all the words, with one writer, so that every
 *    episode agrees on them.
 */
#include "gen/galaxy/catalogue.h"
#include "gen/story/plan.h"

static const ws_param story_params[] = {
    {WS_PARAM_AS("story_seed", ws_story_params, seed, SEED),
     .description = "Which story: a 64-bit number, or any text of up to 256 bytes."},
    {WS_PARAM(ws_story_params, acts, INT), .min = WS_MIN_ACTS, .max = WS_MAX_ACTS, .initial = 7,
     .description = "How many episodes a player goes through, the opening and climax included."},
};
const ws_schema ws_story_schema = {story_params, WS_COUNT(story_params)};

enum {
    HOME_TRIES = 400
};

static const double WELL_PEOPLED_STARS = 12;
static const double NEAREST_LAIR_LY = 130, FARTHEST_LAIR_LY = 240;

static bool find_listed_home(ws_place_finder *finder, ws_rng *rng, ws_place *out)
{
    const ws_catalogue *catalogue = finder->galaxy->catalogue;
    int32_t passed = ws_rng_below(rng, catalogue->inhabited_count);
    for (int32_t i = 0; i < catalogue->star_count; i++)
        if (catalogue->stars[i].inhabited && passed-- == 0) {
            ws_star_find(finder->galaxy, catalogue->stars[i].key, &out->star);
            ws_place_make(finder, &out->star, out);
            return out->society.inhabited;
        }
    return false;
}

/* The first half of the tries keep to where stars are plentiful. */
static bool find_home(ws_place_finder *finder, ws_rng *rng, ws_place *out)
{
    for (int32_t tries = 0; tries < HOME_TRIES; tries++) {
        ws_vec2 point;
        point.x = ws_rng_range(rng, -WS_GALAXY_HALF_LY, WS_GALAXY_HALF_LY);
        point.y = ws_rng_range(rng, -WS_GALAXY_HALF_LY, WS_GALAXY_HALF_LY);
        if (tries < HOME_TRIES / 2 &&
            ws_galaxy_density(finder->galaxy, point.x, point.y).stars < WELL_PEOPLED_STARS)
            continue;
        ws_place_near(finder, point, rng, true, out);
        if (out->society.inhabited)
            return true;
    }
    return false;
}

static void find_lair(ws_place_finder *finder, ws_rng *rng, ws_story *story)
{
    enum {
        TRIES = 8
    };
    const ws_star *home = &story->home.star;
    for (int32_t tries = 0; tries < TRIES; tries++) {
        double angle = ws_rng_range(rng, 0, 2 * WS_PI);
        double distance_ly = ws_rng_range(rng, NEAREST_LAIR_LY, FARTHEST_LAIR_LY);
        ws_vec2 point = {home->position.x + distance_ly * ws_cos(angle),
                         home->position.y + distance_ly * ws_sin(angle)};
        ws_place_near(finder, point, rng, true, &story->lair);
        if (story->lair.society.inhabited && !ws_star_same(story->lair.star.key, home->key))
            break;
    }
    /* In the smallest galaxies every try may lead back home. */
    if (ws_star_same(story->lair.star.key, home->key)) {
        ws_neighbourhood neighbourhood;
        ws_neighbourhood_make(finder, &story->home, &neighbourhood);
        ws_neighbourhood_pick(&neighbourhood, rng, false, &story->lair);
    }
    story->has_faction = story->lair.claim.claimed;
    if (story->has_faction)
        ws_faction_make(finder->galaxy, &story->lair.claim.power, &story->faction);
}

ws_status ws_story_generate(ws_arena *arena, const ws_galaxy *galaxy, const ws_story_params *params,
                            const ws_star *home, ws_story *out)
{
    if (!ws_params_valid(&ws_story_schema, params))
        return WS_ERR_PARAM;
    ws_story_outline outline;
    ws_story_outline_make(galaxy, params->seed, &outline);
    *out =
        (ws_story){params->seed, outline.premise, .ship_seed = ws_seed_child(outline.seed, "ship")};
    out->episodes = WS_NEW(arena, ws_episode, WS_MAX_EPISODES);
    if (!out->episodes)
        return WS_ERR_MEMORY;

    ws_place_finder finder = {galaxy};
    ws_rng homes = ws_rng_make(ws_seed_child(outline.seed, "home"));
    if (home)
        ws_place_make(&finder, home, &out->home);
    else if (!(galaxy->catalogue ? find_listed_home : find_home)(&finder, &homes, &out->home))
        return WS_ERR_NOT_FOUND;
    if (!out->home.society.inhabited)
        return WS_ERR_PARAM;

    ws_rng lairs = ws_rng_make(ws_seed_child(outline.seed, "lair"));
    find_lair(&finder, &lairs, out);
    ws_story_plan(&finder, ws_seed_child(outline.seed, "plan"), params->acts, out);
    const char *missing;
    return ws_story_write(arena, galaxy, &outline, out, &missing);
}
