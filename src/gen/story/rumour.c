#include "gen/story/rumour.h"

#include <string.h>

#include <worldseed/market.h>

#include "core/maths.h"
#include "gen/story/mission.h"
#include "gen/story/premise.h"
#include "gen/system/facts.h"

const char *const ws_rumour_kinds[] = {"mission", "market", "story", NULL};

enum {
    STORY_DAYS = 30 /* How long a system's rumours keep to one story. */
};

static const double STORY_CHANCE = 0.5;

typedef struct rumour_writer {
    ws_arena *arena;
    ws_place_finder *finder;
    ws_board *board;
    const ws_plot_set *seen;
    ws_rng rng;
    ws_writer voices; /* One for the whole board, so that no source tells two rumours. */
} rumour_writer;

/* Writes the rule as the board's next rumour, whose kind and subject are set already. */
static ws_status write_rumour(rumour_writer *rumours, ws_writer *writer, const char *rule,
                              const ws_place *about)
{
    ws_rumour *rumour = &rumours->board->rumours[rumours->board->rumour_count++];
    memcpy(rumour->system, about->star.id, sizeof rumour->system);
    memcpy(rumour->system_name, about->star.name, sizeof rumour->system_name);
    uint64_t seed = ws_rng_next(&rumours->rng);
    ws_writer_set(writer, "origin", about->star.name);
    rumour->text = ws_writer_text(writer, rumours->arena, rule, seed);
    rumour->source = ws_writer_text(&rumours->voices, rumours->arena, "rumour.source", seed);
    return rumour->text && rumour->source ? WS_OK : WS_ERR_MEMORY;
}

static ws_rumour *start_rumour(rumour_writer *rumours, int32_t kind)
{
    ws_rumour *rumour = &rumours->board->rumours[rumours->board->rumour_count];
    *rumour = (ws_rumour){kind};
    return rumour;
}

static ws_status add_rumour_of_mission(rumour_writer *rumours, const ws_place *about)
{
    ws_neighbourhood neighbourhood;
    ws_neighbourhood_make(rumours->finder, about, &neighbourhood);
    ws_mission mission;
    int32_t slot = ws_rng_below(&rumours->rng, ws_board_slots(&about->society));
    ws_status status =
        ws_mission_cast(rumours->arena, &neighbourhood, about, slot, rumours->board->day, &mission);
    const ws_content *content = ws_content_or_builtin(rumours->finder->galaxy->content);
    if (status == WS_OK && mission.plot && rumours->seen &&
        ws_plot_set_has(rumours->seen, (int32_t)(mission.plot - content->missions))) {
        ws_mission slots[WS_MAX_MISSIONS];
        status = ws_board_cast(rumours->arena, &neighbourhood, about, rumours->board->day,
                               rumours->seen, slots);
        if (status == WS_OK)
            mission = slots[slot];
    }
    if (status != WS_OK || !mission.plot)
        return status;
    ws_mission_writer script;
    status =
        ws_mission_write_heading(rumours->arena, rumours->finder->galaxy, about, &mission, &script);
    if (status != WS_OK)
        return status;
    char job[sizeof "job_" + WS_MAX_OPTION_LETTERS] = "job_";
    const char *task =
        ws_options_extended(content->option_lists, ws_task_names)[mission.plot->setting.kind];
    memcpy(job + strlen(job), task, strlen(task) + 1);
    ws_writer_set(&script.writer, job, "");
    ws_writer_set(&script.writer, "title", mission.title);
    memcpy(start_rumour(rumours, WS_RUMOUR_MISSION)->mission, mission.id, sizeof mission.id);
    return write_rumour(rumours, &script.writer, "rumour.mission", about);
}

/* A good that the event moves, and that a visitor can act on: a glut must be on sale. */
static ws_status good_in_event(rumour_writer *rumours, const ws_place *about, const ws_good **out)
{
    ws_market market;
    ws_status status = ws_market_generate(rumours->arena, rumours->finder->galaxy, &about->star,
                                          &about->society, rumours->board->day, &market);
    for (int32_t i = 0, seen = 0; status == WS_OK && i < market.offer_count; i++) {
        const ws_offer *offer = &market.offers[i];
        if (offer->good->category == market.event.category &&
            (market.event.price_factor > 1 ? offer->legal : offer->quantity > 0) &&
            ws_rng_below(&rumours->rng, ++seen) == 0)
            *out = offer->good;
    }
    return status;
}

static ws_status add_rumour_of_market(rumour_writer *rumours, const ws_place *about,
                                      const ws_market_event *event)
{
    const ws_good *good = NULL;
    ws_status status = good_in_event(rumours, about, &good);
    if (status != WS_OK || !good)
        return status;
    ws_writer writer;
    ws_writer_start(&writer, rumours->finder->galaxy->content, about->society.tags);
    ws_writer_set(&writer, "good", good->name);
    ws_writer_set(&writer, "dear", event->price_factor > 1 ? "" : NULL);
    start_rumour(rumours, WS_RUMOUR_MARKET)->good = good->id;
    ws_system_facts facts = {rumours->finder->galaxy, &about->star, .arena = rumours->arena};
    ws_writer_consult(&writer, ws_system_has_fact, &facts);
    status = write_rumour(rumours, &writer, "rumour.market", about);
    return facts.out_of_memory ? WS_ERR_MEMORY : status;
}

static ws_status add_rumour_of_story(rumour_writer *rumours, const ws_place *about)
{
    int64_t month = ws_floor_div(ws_floor(rumours->board->day), STORY_DAYS);
    uint64_t story_seed = ws_seed_nth(ws_seed_child(about->star.seed, "stories"), month);
    ws_story_outline outline;
    ws_story_outline_make(rumours->finder->galaxy, story_seed, &outline);
    ws_writer writer;
    ws_writer_start(&writer, rumours->finder->galaxy->content, about->society.tags);
    ws_writer_set(&writer, "villain", outline.villain);
    start_rumour(rumours, WS_RUMOUR_STORY)->story_seed = story_seed;
    return write_rumour(rumours, &writer, outline.premise->rumour, about);
}

/* Rumours are about the places that the board's own missions lead to, which costs no new lookups.
 */
static int32_t list_neighbours(const ws_board *board, const ws_place *out[WS_MAX_MISSIONS])
{
    int32_t count = 0;
    for (int32_t i = 0; i < board->mission_count; i++)
        if (board->missions[i].destination.society.inhabited)
            out[count++] = &board->missions[i].destination;
    return count;
}

ws_status ws_board_add_rumours(ws_arena *arena, const ws_neighbourhood *neighbourhood,
                               const ws_plot_set *seen, ws_board *board)
{
    uint64_t seed =
        ws_seed_nth(ws_seed_child(board->place.star.seed, "rumours"), ws_floor(board->day));
    /* Member by member, since most of a writer needs no clearing. */
    rumour_writer rumours;
    rumours.arena = arena;
    rumours.finder = neighbourhood->finder;
    rumours.board = board;
    rumours.seen = seen;
    rumours.rng = ws_rng_make(seed);
    ws_writer_start(&rumours.voices, rumours.finder->galaxy->content, board->place.society.tags);
    const ws_place *neighbours[WS_MAX_MISSIONS];
    int32_t count = list_neighbours(board, neighbours);
    ws_place stranger;
    if (count == 0) {
        ws_neighbourhood_pick(neighbourhood, &rumours.rng, true, &stranger);
        neighbours[count++] = &stranger;
    }
    int32_t first = ws_rng_below(&rumours.rng, count);
    ws_status status = add_rumour_of_mission(&rumours, neighbours[first]);
    for (int32_t i = 0; i < count && status == WS_OK; i++) {
        ws_market_event event;
        if (ws_market_event_at(&neighbours[i]->star, &neighbours[i]->society, board->day, &event)) {
            status = add_rumour_of_market(&rumours, neighbours[i], &event);
            break;
        }
    }
    const ws_place *scene = neighbours[(first + 1) % count];
    if (status == WS_OK && scene->society.inhabited && ws_rng_chance(&rumours.rng, STORY_CHANCE))
        status = add_rumour_of_story(&rumours, scene);
    return status;
}
