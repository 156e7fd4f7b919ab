/* Time is cut into seasons, each of which may hold one event, so any day is found directly. */
#include <worldseed/grammar.h>
#include <worldseed/market.h>
#include <worldseed/seed.h>

#include "core/maths.h"
#include "gen/system/outline.h"

enum {
    SEASON_DAYS = 40,
    SHORTEST_DAYS = 10,
    LONGEST_DAYS = 24
};

static const double EVENT_CHANCE = 0.3;

const char *const ws_market_event_names[WS_EVENT_KIND_COUNT + 1] = {
    "famine", "harvest",      "strike",   "lode",     "boom",   "surplus",
    "flare",  "breakthrough", "epidemic", "festival", "unrest", NULL};

/* An event befalls only a place with one of `among`, if any is listed, and none of `unless`. */
static const struct event_rule {
    const char *text;
    int32_t category;
    double price_factor;
    ws_tags among, unless;
} EVENTS[WS_EVENT_KIND_COUNT] = {
    {"market.famine", WS_GOODS_FOOD, 1.9, 0, WS_TAG(AGRICULTURAL)},
    {"market.harvest", WS_GOODS_FOOD, 0.55, WS_TAG(AGRICULTURAL), 0},
    {"market.strike", WS_GOODS_MATERIALS, 1.5, WS_TAG(MINING) | WS_TAG(INDUSTRIAL), 0},
    {"market.lode", WS_GOODS_MATERIALS, 0.65, WS_TAG(MINING), 0},
    {"market.boom", WS_GOODS_MANUFACTURES, 1.5, 0, WS_TAG(INDUSTRIAL)},
    {"market.surplus", WS_GOODS_MANUFACTURES, 0.65, WS_TAG(INDUSTRIAL), 0},
    {"market.flare", WS_GOODS_TECHNOLOGY, 1.45, 0, 0},
    {"market.breakthrough", WS_GOODS_TECHNOLOGY, 0.7, WS_TAG(HIGH_TECH), 0},
    {"market.epidemic", WS_GOODS_MEDICINE, 1.6, 0, 0},
    {"market.festival", WS_GOODS_LUXURIES, 1.4, 0, 0},
    {"market.unrest", WS_GOODS_ARMS, 1.6, 0, WS_TAG(PEACEFUL)},
};

static int32_t choose_kind(ws_rng *rng, ws_tags tags)
{
    double weights[WS_EVENT_KIND_COUNT];
    for (int32_t i = 0; i < WS_EVENT_KIND_COUNT; i++) {
        const struct event_rule *rule = &EVENTS[i];
        double fit = rule->among == 0 ? 1 : rule->among & tags ? 2 : 0;
        weights[i] = rule->unless & tags ? 0 : fit;
    }
    return ws_rng_weighted(rng, weights, WS_EVENT_KIND_COUNT);
}

bool ws_market_event_at(const ws_star *star, const ws_society *society, double day,
                        ws_market_event *out)
{
    if (!society->inhabited || !(fabs(day) <= WS_LAST_DAY))
        return false;
    /* Each system's seasons turn on a day of their own. */
    uint64_t calendar = ws_seed_nth(star->seed, WS_STREAM_EVENTS);
    int64_t shift = (int64_t)(calendar % SEASON_DAYS);
    int64_t season = ws_floor_div(ws_floor(day) + shift, SEASON_DAYS);
    uint64_t seed = ws_seed_nth(calendar, season);
    if (ws_seed_unit(seed) >= EVENT_CHANCE)
        return false;

    ws_rng rng = ws_rng_make(seed);
    int32_t length = ws_rng_between(&rng, SHORTEST_DAYS, LONGEST_DAYS);
    int32_t start = (int32_t)(season * SEASON_DAYS - shift);
    start += ws_rng_between(&rng, 0, SEASON_DAYS - length);
    if (day < start || day >= start + length)
        return false;
    int32_t kind = choose_kind(&rng, society->tags);
    *out = (ws_market_event){kind,  EVENTS[kind].category, EVENTS[kind].price_factor,
                             start, start + length,        seed};
    return true;
}

size_t ws_market_event_text(const ws_galaxy *galaxy, const ws_star *star, const ws_society *society,
                            const ws_market_event *event, char *out, size_t capacity)
{
    const char *variables[] = {"system", star->name, NULL};
    return ws_text_write(galaxy->content, EVENTS[event->kind].text, event->seed, society->tags,
                         variables, out, capacity);
}
