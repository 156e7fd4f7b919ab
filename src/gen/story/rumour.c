#include "gen/story/rumour.h"

#include <string.h>

#include <worldseed/market.h>

#include "core/maths.h"
#include "gen/story/mission.h"
#include "gen/story/premise.h"
#include "gen/system/facts.h"

const char *const ws_rumour_kinds[] = {"mission", "market", "story", NULL};

enum {
    STORY_DAYS = 30 /* How long a system's gossip keeps to one story. */
};

static const double STORY_CHANCE = 0.5;

typedef struct gossip {
    ws_arena *arena;
    ws_scout *scout;
    ws_board *board;
    const ws_plot_set *seen;
    ws_rng rng;
    ws_writer voices; /* One for the whole board, so that no source tells two rumours. */
} gossip;

/* Writes the rule as the board's next rumour, whose kind and subject are set already. */
static ws_status tell(gossip *talk, ws_writer *writer, const char *rule, const ws_place *about)
{
    ws_rumour *rumour = &talk->board->rumours[talk->board->rumour_count++];
    memcpy(rumour->system, about->star.id, sizeof rumour->system);
    memcpy(rumour->system_name, about->star.name, sizeof rumour->system_name);
    uint64_t seed = ws_rng_next(&talk->rng);
    ws_writer_set(writer, "origin", about->star.name);
    rumour->text = ws_writer_text(writer, talk->arena, rule, seed);
    rumour->source = ws_writer_text(&talk->voices, talk->arena, "rumour.source", seed);
    return rumour->text && rumour->source ? WS_OK : WS_ERR_MEMORY;
}

static ws_rumour *start_rumour(gossip *talk, int32_t kind)
{
    ws_rumour *rumour = &talk->board->rumours[talk->board->rumour_count];
    *rumour = (ws_rumour){kind};
    return rumour;
}

static ws_status tell_of_mission(gossip *talk, const ws_place *about)
{
    ws_district district;
    ws_district_make(talk->scout, about, &district);
    ws_mission mission;
    int32_t slot = ws_rng_below(&talk->rng, ws_board_slots(&about->society));
    ws_status status =
        ws_mission_cast(talk->arena, &district, about, slot, talk->board->day, &mission);
    const ws_content *content = ws_content_or_builtin(talk->scout->galaxy->content);
    if (status == WS_OK && mission.plot && talk->seen &&
        ws_plot_set_has(talk->seen, (int32_t)(mission.plot - content->missions))) {
        ws_mission slots[WS_MAX_MISSIONS];
        status = ws_board_cast(talk->arena, &district, about, talk->board->day, talk->seen, slots);
        if (status == WS_OK)
            mission = slots[slot];
    }
    if (status != WS_OK || !mission.plot)
        return status;
    ws_mission_script script;
    status = ws_mission_announce(talk->arena, talk->scout->galaxy, about, &mission, &script);
    if (status != WS_OK)
        return status;
    char job[sizeof "job_" + WS_MAX_OPTION_LETTERS] = "job_";
    const char *task =
        ws_options_extended(content->option_lists, ws_task_names)[mission.plot->setting.kind];
    memcpy(job + strlen(job), task, strlen(task) + 1);
    ws_writer_set(&script.writer, job, "");
    ws_writer_set(&script.writer, "title", mission.title);
    memcpy(start_rumour(talk, WS_RUMOUR_MISSION)->mission, mission.id, sizeof mission.id);
    return tell(talk, &script.writer, "rumour.mission", about);
}

/* A good that the event moves, and that a visitor can act on: a glut must be on sale. */
static ws_status good_in_event(gossip *talk, const ws_place *about, const ws_good **out)
{
    ws_market market;
    ws_status status = ws_market_generate(talk->arena, talk->scout->galaxy, &about->star,
                                          &about->society, talk->board->day, &market);
    for (int32_t i = 0, seen = 0; status == WS_OK && i < market.offer_count; i++) {
        const ws_offer *offer = &market.offers[i];
        if (offer->good->category == market.event.category &&
            (market.event.price_factor > 1 ? offer->legal : offer->quantity > 0) &&
            ws_rng_below(&talk->rng, ++seen) == 0)
            *out = offer->good;
    }
    return status;
}

static ws_status tell_of_market(gossip *talk, const ws_place *about, const ws_market_event *event)
{
    const ws_good *good = NULL;
    ws_status status = good_in_event(talk, about, &good);
    if (status != WS_OK || !good)
        return status;
    ws_writer writer;
    ws_writer_start(&writer, talk->scout->galaxy->content, about->society.tags);
    ws_writer_set(&writer, "good", good->name);
    ws_writer_set(&writer, "dear", event->price_factor > 1 ? "" : NULL);
    start_rumour(talk, WS_RUMOUR_MARKET)->good = good->id;
    ws_system_facts facts = {talk->scout->galaxy, &about->star, .arena = talk->arena};
    ws_writer_consult(&writer, ws_system_has_fact, &facts);
    status = tell(talk, &writer, "rumour.market", about);
    return facts.out_of_memory ? WS_ERR_MEMORY : status;
}

static ws_status tell_of_story(gossip *talk, const ws_place *about)
{
    int64_t month = ws_floor_div(ws_floor(talk->board->day), STORY_DAYS);
    uint64_t story_seed = ws_seed_nth(ws_seed_child(about->star.seed, "stories"), month);
    ws_story_outline outline;
    ws_story_outline_make(talk->scout->galaxy, story_seed, &outline);
    ws_writer writer;
    ws_writer_start(&writer, talk->scout->galaxy->content, about->society.tags);
    ws_writer_set(&writer, "villain", outline.villain);
    start_rumour(talk, WS_RUMOUR_STORY)->story_seed = story_seed;
    return tell(talk, &writer, outline.premise->rumour, about);
}

/* The talk is of the places that the board's own missions lead to, which costs no new lookups. */
static int32_t list_neighbours(const ws_board *board, const ws_place *out[WS_MAX_MISSIONS])
{
    int32_t count = 0;
    for (int32_t i = 0; i < board->mission_count; i++)
        if (board->missions[i].destination.society.inhabited)
            out[count++] = &board->missions[i].destination;
    return count;
}

ws_status ws_board_gossip(ws_arena *arena, const ws_district *district, const ws_plot_set *seen,
                          ws_board *board)
{
    uint64_t seed =
        ws_seed_nth(ws_seed_child(board->place.star.seed, "rumours"), ws_floor(board->day));
    /* Member by member, since most of a writer needs no clearing. */
    gossip talk;
    talk.arena = arena;
    talk.scout = district->scout;
    talk.board = board;
    talk.seen = seen;
    talk.rng = ws_rng_make(seed);
    ws_writer_start(&talk.voices, talk.scout->galaxy->content, board->place.society.tags);
    const ws_place *neighbours[WS_MAX_MISSIONS];
    int32_t count = list_neighbours(board, neighbours);
    ws_place stranger;
    if (count == 0) {
        ws_district_pick(district, &talk.rng, true, &stranger);
        neighbours[count++] = &stranger;
    }
    int32_t first = ws_rng_below(&talk.rng, count);
    ws_status status = tell_of_mission(&talk, neighbours[first]);
    for (int32_t i = 0; i < count && status == WS_OK; i++) {
        ws_market_event event;
        if (ws_market_event_at(&neighbours[i]->star, &neighbours[i]->society, board->day, &event)) {
            status = tell_of_market(&talk, neighbours[i], &event);
            break;
        }
    }
    const ws_place *scene = neighbours[(first + 1) % count];
    if (status == WS_OK && scene->society.inhabited && ws_rng_chance(&talk.rng, STORY_CHANCE))
        status = tell_of_story(&talk, scene);
    return status;
}
