#include "api/routes/system/quote.h"

#include "api/routes/system/deals.h"

static const ws_param quote_params[] = {
    {WS_PARAM(ws_quote_args, good, TEXT), .max = 128, .required = true,
     .description = "A good's `id`, as the market lists it."},
    {WS_PARAM(ws_quote_args, quantity, INT), .min = -WS_MAX_DEAL_UNITS, .max = WS_MAX_DEAL_UNITS,
     .required = true, .description = "Units to buy, or if negative to sell."},
    {WS_PARAM(ws_quote_args, traded, REAL), .min = -WS_MAX_TRADED_UNITS, .max = WS_MAX_TRADED_UNITS,
     .description = "Units of this good that the player has bought here already, less those "
                    "sold. Pass the last quote's `traded`."},
    {WS_PARAM(ws_quote_args, traded_day, REAL), .min = -WS_LAST_DAY, .max = WS_LAST_DAY,
     .automatic = true,
     .description = "The day of that quote, if it was before `day`. The market forgets half of "
                    "`traded` each week."},
};
const ws_schema ws_quote_args_schema = {quote_params, WS_COUNT(quote_params)};

typedef struct deal {
    ws_star star;
    const char *good;
    int32_t quantity;
    double day, liquidity;
    bool legal;
    ws_quote quote;
} deal;

static const ws_field link_fields[] = {
    {WS_LINK("market", "~/system/{id}/market"),
     WS_PASSING({WS_PASS("id", deal, star.id)}, {WS_PASS("day", deal, day), .unless_zero = true}),
     .description = "The listed prices, which know of no trade."},
};
static const ws_record quote_links = {"QuoteLinks", WS_FIELDS(link_fields)};

#define OF_QUOTE(member) WS_FIELD_AS(#member, deal, quote.member)

static const ws_field quote_fields[] = {
    {WS_FIELD_AS("id", deal, star.id), .description = "The system's."},
    {WS_FIELD(deal, good), .description = "The good's id."},
    {WS_FIELD(deal, quantity), .description = "As asked."},
    {WS_FIELD(deal, day), .decimals = 9, .description = "As asked. Keep it, for `traded_day`."},
    {OF_QUOTE(total_credits), .decimals = 2,
     .description = "What the player pays, or for a sale is paid. It is never negative."},
    {OF_QUOTE(unit_credits), .decimals = 2, .description = "The mean for each unit."},
    {WS_FIELD(deal, legal), .description = "If false, this is a sale on the black market."},
    {WS_FIELD(deal, liquidity), .decimals = 3,
     .description = "How much trade this market absorbs before its prices move. 1 is usual."},
    {OF_QUOTE(available), .description = "Units on sale to this player before the deal."},
    {OF_QUOTE(traded), .decimals = 9,
     .description = "After the deal. Keep it, for the next quote of this good here."},
    {OF_QUOTE(next_buy), .decimals = 2, .description = "Where the deal leaves the `buy` price."},
    {OF_QUOTE(next_sell), .decimals = 2, .description = "Where it leaves the `sell` price."},
    {WS_LINKS(quote_links)},
};
const ws_record ws_quote_record = {"Quote", WS_FIELDS(quote_fields)};

static ws_status price_deal(ws_call *call, const ws_quote_args *args, const ws_offer *offer,
                            deal *made)
{
    double days = args->traded_day == WS_AUTO ? 0 : made->day - args->traded_day;
    if (days < 0)
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "'traded_day' is after 'day', but it is when the last deal was made.");
    made->good = offer->good->id;
    made->legal = offer->legal;
    ws_status status = ws_market_quote(offer, made->liquidity, ws_traded_after(args->traded, days),
                                       args->quantity, &made->quote);
    if (status != WS_ERR_LIMIT)
        return status;
    if (!offer->legal)
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "'quantity' is %d, but %.60s is banned at %s, so it can only be sold there.",
                       args->quantity, made->good, made->star.id);
    return ws_fail(&call->problem, WS_ERR_PARAM,
                   "'quantity' is %d, but %s has %d of %.60s left to sell to this player.",
                   args->quantity, made->star.id, made->quote.available, made->good);
}

ws_status ws_quote_generate(ws_call *call, void *arguments, const void **facts)
{
    ws_quote_args *args = arguments;
    deal *made = WS_NEW(call->arena, deal, 1);
    if (!made)
        return WS_ERR_MEMORY;
    *made = (deal){.quantity = args->quantity, .day = args->system.day};
    *facts = made;
    ws_galaxy galaxy;
    int32_t good = 0;
    ws_status status = ws_system_open(call, &args->system, &galaxy, &made->star);
    if (status == WS_OK)
        status = ws_call_find_good(call, galaxy.content, "good", args->good, &good);
    if (status != WS_OK)
        return status;
    ws_society society = ws_system_society(&galaxy, &made->star);
    if (!society.inhabited)
        return ws_fail(&call->problem, WS_ERR_NOT_FOUND,
                       "Nobody lives at %s, so it has no market to deal with.", made->star.id);
    ws_market market;
    status = ws_market_generate(call->arena, &galaxy, &made->star, &society, made->day, &market);
    made->liquidity = ws_market_liquidity(&galaxy, &made->star, &society);
    return status == WS_OK ? price_deal(call, args, &market.offers[good], made) : status;
}
