#include "gen/market/impact.h"

/*
 * The depth of a good that costs one credit, in a market whose liquidity is 1. Dear goods swing
 * less in proportion, and a depth that falls with the root of the price makes all about as good a
 * trade. It is set so that steady trading earns about what missions do.
 */
static const double DEPTH_AT_ONE_CREDIT = 150, LEAST_DEPTH = 4;

ws_price_curve ws_price_curve_of(const ws_offer *offer, double liquidity, double traded)
{
    return (ws_price_curve){
        .buy_cents = ws_cents_of(offer->buy),
        .sell_cents = ws_cents_of(offer->sell),
        .depth = ws_max(DEPTH_AT_ONE_CREDIT * liquidity / sqrt(offer->good->price), LEAST_DEPTH),
        .position = traded,
        .listed_stock = offer->quantity,
        .legal = offer->legal};
}

/* The price at a position, over the listed one. It rises in a line, and falls towards nothing. */
static double price_factor(double position, double depth)
{
    double below = 1 - position / (2 * depth);
    return position >= 0 ? 1 + position / depth : 1 / (below * below);
}

/* The integral of price_factor from 0. */
static double area_to(double position, double depth)
{
    return position >= 0 ? position * (1 + position / (2 * depth))
                         : position / (1 - position / (2 * depth));
}

static double area_between(const ws_price_curve *curve, int32_t from, int32_t to)
{
    return area_to(curve->position + to, curve->depth) -
           area_to(curve->position + from, curve->depth);
}

double ws_curve_cost(const ws_price_curve *curve, int32_t quantity)
{
    return -floor(-curve->buy_cents * area_between(curve, 0, quantity));
}

double ws_curve_proceeds(const ws_price_curve *curve, int32_t quantity)
{
    return floor(curve->sell_cents * ws_max(area_between(curve, -quantity, 0), 0));
}

void ws_haul_improve(const ws_price_curve *from, const ws_price_curve *to, int32_t good,
                     double purse_cents, int32_t hold, ws_haul *best)
{
    /* No unit gains more than the first, which rules out most goods at once. */
    int32_t least = 0, most = ws_mini(hold, ws_curve_stock(from));
    double to_beat = best->received_cents - best->paid_cents;
    double first_gain = to->sell_cents * price_factor(to->position, to->depth) -
                        from->buy_cents * price_factor(from->position, from->depth);
    if (first_gain * most <= to_beat)
        return;
    /* Each unit gains less than the last, so bisect for the last that gains and can be paid for. */
    while (least < most) {
        int32_t count = least + (most - least + 1) / 2;
        bool gains = to->sell_cents * area_between(to, -count, 1 - count) >
                     from->buy_cents * area_between(from, count - 1, count);
        if (gains && ws_curve_cost(from, count) <= purse_cents)
            least = count;
        else
            most = count - 1;
    }
    ws_haul haul = {good, least, ws_curve_cost(from, least), ws_curve_proceeds(to, least)};
    if (haul.received_cents - haul.paid_cents > to_beat)
        *best = haul;
}

double ws_traded_after(double traded, double days)
{
    const double forgotten_days = 60.0 * WS_MARKET_HALF_LIFE_DAYS;
    if (days <= 0)
        return traded;
    return days < forgotten_days ? traded * ws_pow(2, -days / WS_MARKET_HALF_LIFE_DAYS) : 0;
}

void ws_positions_add(const ws_deal *deals, int32_t count, ws_star_key system, double day,
                      double positions[WS_MAX_GOODS])
{
    for (const ws_deal *deal = deals; deal < deals + count; deal++)
        if (ws_star_same(deal->system, system))
            positions[deal->good] += ws_traded_after(deal->units, day - deal->day);
}

ws_status ws_market_quote(const ws_offer *offer, double liquidity, double traded, int32_t quantity,
                          ws_quote *out)
{
    if (!(fabs(traded) <= WS_MAX_TRADED_UNITS) || quantity < -WS_MAX_DEAL_UNITS ||
        quantity > WS_MAX_DEAL_UNITS)
        return WS_ERR_PARAM;
    ws_price_curve curve = ws_price_curve_of(offer, liquidity, traded);
    *out = (ws_quote){.available = ws_curve_stock(&curve)};
    if (quantity > out->available)
        return WS_ERR_LIMIT;
    double cents =
        quantity > 0 ? ws_curve_cost(&curve, quantity) : ws_curve_proceeds(&curve, -quantity);
    out->total_credits = cents / 100;
    out->unit_credits = quantity == 0 ? 0 : out->total_credits / fabs((double)quantity);
    out->traded = traded + quantity;
    out->next_buy = offer->buy * price_factor(out->traded, curve.depth);
    out->next_sell = offer->sell * price_factor(out->traded, curve.depth);
    return WS_OK;
}
