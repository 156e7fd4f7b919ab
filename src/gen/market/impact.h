/*
 * Price impact. A market has a position for each good: the units that a player has bought there,
 * less those sold, which fades with the days. The price of the next sliver of a unit is the listed
 * price times a rising function of the position, and a deal costs the integral of that.
 *
 * So a deal costs the same in any number of parts, and undoing it gives back the same integral at
 * the lower selling price. Each deal is rounded against the player, which keeps both true in whole
 * cents. Fading only ever takes away the price that a player has pushed in their own favour.
 */
#ifndef WS_GEN_MARKET_IMPACT_H
#define WS_GEN_MARKET_IMPACT_H

#include <worldseed/market.h>

#include "core/maths.h"
#include "gen/galaxy/star_key.h"

/* One good at one market. Money is in cents, which doubles hold exactly. */
typedef struct ws_price_curve {
    double buy_cents, sell_cents; /* As listed. */
    double depth;                 /* Buying this many units doubles the price. */
    double position;
    int32_t listed_stock;
    bool legal;
} ws_price_curve;

static inline double ws_cents_of(double credits)
{
    return (double)ws_floor(credits * 100 + 0.5);
}

ws_price_curve ws_price_curve_of(const ws_offer *offer, double liquidity, double traded);

/* What is left to buy. */
static inline int32_t ws_curve_stock(const ws_price_curve *curve)
{
    return curve->legal
               ? (int32_t)ws_clamp(curve->listed_stock - curve->position, 0, WS_MAX_DEAL_UNITS)
               : 0;
}

/* The cents that a positive quantity costs, or fetches. */
double ws_curve_cost(const ws_price_curve *curve, int32_t quantity);
double ws_curve_proceeds(const ws_price_curve *curve, int32_t quantity);

/* A cargo of one good, bought at one market and sold at another. */
typedef struct ws_haul {
    int32_t good, quantity; /* The quantity is 0 for none. */
    double paid_cents, received_cents;
} ws_haul;

/* False only if no cargo can pay. It costs far less than ws_haul_improve. */
static inline bool ws_haul_may_pay(const ws_price_curve *from, const ws_price_curve *to)
{
    return to->sell_cents > from->buy_cents || from->position < 0 || to->position > 0;
}

/* Replaces *best with the most profitable cargo of this good, if that pays more. */
void ws_haul_improve(const ws_price_curve *from, const ws_price_curve *to, int32_t good,
                     double purse_cents, int32_t hold, ws_haul *best);

/* Adds to each good's position what a list of deals has left of it at one system, on a day. */
void ws_positions_add(const ws_deal *deals, int32_t count, ws_star_key system, double day,
                      double positions[WS_MAX_GOODS]);

#endif
