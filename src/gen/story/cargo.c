#include "gen/story/cargo.h"

#include <string.h>

#include <worldseed/market.h>

#include "core/maths.h"

enum {
    MOST_UNITS = 20,
    SHORTEST_EVENT_DAYS = 10
};

/* So that a new pilot can afford the load. */
static const double MOST_OUTLAY_CREDITS = 1500;

/* How many times dearer a good can drift from any one day to any other. */
static double worst_drift(const ws_good *good)
{
    return (1 + good->volatility) / (1 - good->volatility);
}

double ws_cargo_worst_cost(const ws_cargo *cargo)
{
    return cargo->good ? cargo->quantity * (cargo->price + 0.01) * worst_drift(cargo->good) : 0;
}

/* Stock falls with the square of the price. */
static int32_t least_stock(const ws_offer *offer)
{
    double drift = worst_drift(offer->good);
    return offer->quantity > 0 ? 1 + (int32_t)((offer->quantity - 1) / (drift * drift)) : 0;
}

static double within_time(int32_t day)
{
    return ws_clamp(day, -WS_LAST_DAY, WS_LAST_DAY);
}

/* A mask of the categories whose prices and stock an event changes between two days. */
static uint32_t event_categories(const ws_place *place, int32_t first_day, int32_t last_day)
{
    uint32_t disrupted = 0;
    for (int32_t day = first_day; day < last_day + SHORTEST_EVENT_DAYS;
         day += SHORTEST_EVENT_DAYS) {
        ws_market_event event;
        if (ws_market_event_at(&place->star, &place->society, within_time(ws_mini(day, last_day)),
                               &event))
            disrupted |= UINT32_C(1) << event.category;
    }
    return disrupted;
}

/* How well a good suits the plot: best if it is made at one end and wanted at the other. */
static double suitability(const ws_mission_plot *plot, const ws_offer *offer,
                          const ws_society *buyer)
{
    const ws_good *good = offer->good;
    bool banned = good->contraband & buyer->contraband;
    if (offer->quantity == 0 || banned != (plot->cargo == WS_CARGO_CONTRABAND) ||
        (plot->good && strcmp(plot->good, good->id) != 0))
        return 0;
    return (offer->role == WS_ROLE_EXPORT ? 6 : 1) * (good->consumed_by & buyer->tags ? 4 : 1);
}

ws_status ws_cargo_cast(ws_arena *arena, const ws_galaxy *galaxy, const ws_place *origin,
                        ws_rng *rng, ws_mission *mission)
{
    bool imported = mission->plot->cargo == WS_CARGO_IMPORT;
    const ws_place *seller = imported ? &mission->destination : origin;
    const ws_place *buyer = imported ? origin : &mission->destination;
    ws_market market;
    ws_status status = ws_market_generate(arena, galaxy, &seller->star, &seller->society,
                                          within_time(mission->posted_day), &market);
    if (status != WS_OK)
        return status;
    uint32_t disrupted =
        event_categories(seller, mission->posted_day, mission->expires_day + mission->days);
    double weights[WS_MAX_GOODS], total = 0;
    for (int32_t i = 0; i < market.offer_count; i++) {
        const ws_offer *offer = &market.offers[i];
        weights[i] = disrupted >> offer->good->category & 1
                         ? 0
                         : suitability(mission->plot, offer, &buyer->society);
        total += weights[i];
    }
    if (total == 0)
        return WS_OK;
    const ws_offer *offer = &market.offers[ws_rng_weighted(rng, weights, market.offer_count)];
    int32_t affordable = (int32_t)ws_clamp(MOST_OUTLAY_CREDITS / offer->buy, 1, MOST_UNITS);
    int32_t most = ws_mini(affordable, least_stock(offer));
    mission->cargo = (ws_cargo){offer->good, ws_rng_between(rng, (most + 1) / 2, most), offer->buy};
    memcpy(mission->cargo.buy_at, seller->star.id, sizeof seller->star.id);
    return WS_OK;
}
