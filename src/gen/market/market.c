/*
 * A price is the good's own, times the local supply or demand, times a drift, times any event.
 * Visitors buy a little above it and sell a little below.
 */
#include <worldseed/content.h>
#include <worldseed/market.h>
#include <worldseed/seed.h>

#include "core/maths.h"
#include "gen/system/outline.h"

const char *const ws_trade_role_names[WS_ROLE_COUNT + 1] = {"neutral", "export", "import", NULL};

/* Not every place makes all that it could, so neighbours of one economy still have trade. */
static const double MAKES_CHANCE = 0.68, WANTS_CHANCE = 0.85;
static const double STOCK_CHANCE[WS_ROLE_COUNT] = {0.75, 1, 0.4};
static const double STOCK_SHARE[WS_ROLE_COUNT] = {0.22, 1, 0.08};
/* Cheap goods give the best return on money, and dear ones on room in the hold. */
static const double SWING_AT_ONE_CREDIT = 0.85, WIDEST_SWING = 0.45, LOCAL_VARIATION = 0.03;
static const double COMMISSION = 0.015, COMMISSION_FOR_DANGER = 0.025, BLACK_MARKET_FACTOR = 1.35;
static const double SLOW_DRIFT_DAYS = 47, QUICK_DRIFT_DAYS = 11, SLOW_DRIFT_SHARE = 0.65;
static const double EVENT_RAMP_DAYS = 4;

/* Where a day falls between two of a drift's turning points. */
typedef struct moment {
    int64_t knot;
    double blend;
} moment;

/* What every good of one market shares on one day. */
typedef struct conditions {
    const ws_society *society;
    uint64_t seed;
    moment slow, quick;
    double size, commission;
    int32_t event_category; /* -1 if there is no event. */
    double event_factor;
} conditions;

static moment moment_of(double knots)
{
    int64_t knot = ws_floor(knots);
    return (moment){knot, ws_smoothstep(0, 1, knots - (double)knot)};
}

/* Value noise from -1 to 1. */
static double value_noise(uint64_t seed, moment when, int lane)
{
    uint64_t knot = seed + (uint64_t)when.knot * WS_GOLDEN_GAMMA;
    double from = ws_hash_fraction(ws_seed_mix(knot), lane);
    double to = ws_hash_fraction(ws_seed_mix(knot + WS_GOLDEN_GAMMA), lane);
    return 2 * ws_lerp(from, to, when.blend) - 1;
}

static int32_t role_of(const ws_good *good, const ws_society *society, double luck)
{
    bool able = society->tech_level >= good->tech_level;
    if (able && (society->tags & good->produced_by))
        return luck < MAKES_CHANCE ? WS_ROLE_EXPORT : WS_ROLE_NEUTRAL;
    bool wanted = society->tags & good->consumed_by;
    return wanted && luck < WANTS_CHANCE ? WS_ROLE_IMPORT : WS_ROLE_NEUTRAL;
}

static ws_offer make_offer(const ws_good *good, const conditions *here)
{
    static const double LEAN[WS_ROLE_COUNT] = {0, -1, 1};
    /* By id, so that a pack's new good moves no other. */
    uint64_t traits = ws_seed_child(here->seed, good->id);
    ws_offer offer = {.good = good, .legal = !(good->contraband & here->society->contraband)};
    offer.role = role_of(good, here->society, ws_hash_fraction(traits, 0));
    if (!offer.legal)
        offer.role = WS_ROLE_IMPORT;

    double strength = 0.5 + 0.5 * ws_hash_fraction(traits, 1);
    double swing = ws_min(SWING_AT_ONE_CREDIT / sqrt(sqrt(good->price)), WIDEST_SWING);
    double level = 1 + LEAN[offer.role] * swing * strength +
                   LOCAL_VARIATION * (2 * ws_hash_fraction(traits, 2) - 1);
    double drift = SLOW_DRIFT_SHARE * value_noise(traits, here->slow, 0) +
                   (1 - SLOW_DRIFT_SHARE) * value_noise(traits, here->quick, 1);
    double scarcity = (1 + good->volatility * drift) *
                      (good->category == here->event_category ? here->event_factor : 1);
    double cents = 100 * good->price * level * scarcity * (offer.legal ? 1 : BLACK_MARKET_FACTOR);
    /* Rounding apart keeps a gap between the two at any price. */
    offer.buy = (double)((int64_t)(cents * (1 + here->commission)) + 1) / 100;
    offer.sell = (double)(int64_t)(cents * (1 - here->commission)) / 100;

    if (offer.legal && ws_hash_fraction(traits, 3) < STOCK_CHANCE[offer.role]) {
        double usual = good->quantity * STOCK_SHARE[offer.role] * here->size * (0.25 + strength);
        offer.quantity = 1 + (int32_t)(usual / (scarcity * scarcity));
    }
    return offer;
}

static double event_factor(const ws_market_event *event, double day)
{
    double days_inside = ws_min(day - event->start_day, event->end_day - day);
    return ws_lerp(1, event->price_factor, ws_smoothstep(0, EVENT_RAMP_DAYS, days_inside));
}

/* 1 for a million people, and twice that for each 256 times as many. */
static double market_size(const ws_society *society)
{
    return ws_clamp(sqrt(sqrt(sqrt(society->population * 1e-6))), 0.5, 3);
}

static conditions conditions_of(const ws_star *star, const ws_society *society, double day,
                                const ws_market *market)
{
    conditions here = {society, ws_seed_nth(star->seed, WS_STREAM_PRICES)};
    here.slow = moment_of(day / SLOW_DRIFT_DAYS + ws_hash_fraction(here.seed, 0));
    here.quick = moment_of(day / QUICK_DRIFT_DAYS + ws_hash_fraction(here.seed, 1));
    here.size = market_size(society);
    here.commission = COMMISSION + COMMISSION_FOR_DANGER * society->danger;
    here.event_category = market->has_event ? market->event.category : -1;
    here.event_factor = market->has_event ? event_factor(&market->event, day) : 1;
    return here;
}

ws_status ws_market_generate(ws_arena *arena, const ws_galaxy *galaxy, const ws_star *star,
                             const ws_society *society, double day, ws_market *out)
{
    if (!(fabs(day) <= WS_LAST_DAY))
        return WS_ERR_PARAM;
    const ws_content *content = ws_content_or_builtin(galaxy->content);
    ws_market market = {.offer_count = society->inhabited ? content->good_count : 0};
    market.offers = WS_NEW(arena, ws_offer, market.offer_count);
    if (!market.offers)
        return WS_ERR_MEMORY;

    market.has_event = ws_market_event_at(star, society, day, &market.event);
    conditions here = conditions_of(star, society, day, &market);
    for (int32_t i = 0; i < market.offer_count; i++)
        market.offers[i] = make_offer(&content->goods[i], &here);
    *out = market;
    return WS_OK;
}
