/* G/system/{id}/market and G/markets. */
#include <worldseed/market.h>

#include "api/routes/system/quote.h"

enum {
    NEWS_SIZE = 320
};

typedef struct board {
    ws_star star;
    ws_society society;
    double day;
    ws_market market;
    char news[NEWS_SIZE];
} board;

static const ws_field good_fields[] = {
    {WS_FIELD(ws_good, id), .description = "Its key, which a pack's new name for it leaves alone."},
    {WS_FIELD(ws_good, name), .description = "As it reads within a sentence."},
    {WS_FIELD(ws_good, category), .options = ws_goods_categories,
     .description = "An event moves a whole category's prices."},
    {WS_FIELD(ws_good, unit), .description = "What it is sold by. Each fills one place in a hold."},
    {WS_FIELD_AS("average", ws_good, price), .decimals = 2,
     .description = "Its usual price across the galaxy."},
};
static const ws_record good_record = {"MarketGoodKind", WS_FIELDS(good_fields)};

static const ws_field offer_fields[] = {
    {WS_POINTER(ws_offer, good), .record = &good_record, .flatten = true,
     .description = "What it is."},
    {WS_FIELD(ws_offer, buy), .decimals = 2, .description = "Credits that you pay for one unit."},
    {WS_FIELD(ws_offer, sell), .decimals = 2,
     .description = "Credits that you are paid for one; always less than `buy`."},
    {WS_FIELD(ws_offer, quantity), .description = "Units on sale. Any number can be sold."},
    {WS_FIELD(ws_offer, role), .options = ws_trade_role_names,
     .description = "An export is made here, and cheap; an import is wanted, and dear."},
    {WS_FIELD(ws_offer, legal),
     .description = "If false, none is on sale, and `sell` is the black market's price."},
};
static const ws_record offer_record = {"MarketGood", WS_FIELDS(offer_fields)};

#define OF_EVENT(member) WS_FIELD_AS(#member, board, market.event.member)

static const ws_field event_fields[] = {
    {OF_EVENT(kind), .options = ws_market_event_names, .description = "What has happened."},
    {WS_FIELD_AS("text", board, news), .description = "The news."},
    {OF_EVENT(category), .options = ws_goods_categories, .description = "The goods affected."},
    {OF_EVENT(price_factor), .decimals = 2,
     .description = "What it multiplies their prices by, but for its first and last four days."},
    {OF_EVENT(start_day), .description = "When it began."},
    {OF_EVENT(end_day), .description = "When it is over."},
};
static const ws_record event_record = {"MarketEvent", WS_FIELDS(event_fields)};

static bool has_event(const void *owner)
{
    return ((const board *)owner)->market.has_event;
}

static const ws_field link_fields[] = {
    {WS_LINK("system", "~/system/{id}"),
     WS_PASSING({WS_PASS("id", board, star.id)}, {WS_PASS("day", board, day), .unless_zero = true}),
     .description = "The system that it is in."},
    {WS_LINK("trade", "~/trade"),
     WS_PASSING({WS_PASS("from", board, star.id)},
                {WS_PASS("day", board, day), .unless_zero = true}),
     .description = "The best cargo runs from here."},
};
static const ws_record links_record = {"MarketLinks", WS_FIELDS(link_fields)};

static const ws_field board_fields[] = {
    {WS_FIELD_AS("id", board, star.id), .description = "The system's."},
    {WS_FIELD_AS("name", board, star.name), .description = "The system's."},
    {WS_FIELD(board, society), .record = &ws_society_record, .flatten = true,
     .description = "Who trades here."},
    {WS_FIELD(board, day), .decimals = 9, .description = "The day of these prices."},
    {WS_GROUP("event", event_record), .when = has_event,
     .description = "What is moving prices; absent on most days."},
    {WS_LIST_AS("goods", board, market.offers, market.offer_count), .record = &offer_record,
     .description = "Every good, always in one order; none where nobody lives."},
    {WS_LINKS(links_record)},
};
static const ws_record board_record = {"Market", WS_FIELDS(board_fields)};

typedef struct boards {
    const board *items;
    int32_t count;
} boards;

static const ws_field boards_fields[] = {
    {WS_LIST_AS("markets", boards, items, count), .record = &board_record,
     .description = "In the order of `ids`, or of a small galaxy's /chart."},
};
static const ws_record boards_record = {"Markets", WS_FIELDS(boards_fields)};

static ws_status make_board(ws_arena *arena, const ws_galaxy *galaxy, const ws_star *star,
                            double day, void *item)
{
    board *out = item;
    *out = (board){*star, ws_system_society(galaxy, star), day};
    ws_status status = ws_market_generate(arena, galaxy, star, &out->society, day, &out->market);
    if (status == WS_OK && out->market.has_event)
        ws_market_event_text(galaxy, star, &out->society, &out->market.event, out->news,
                             sizeof out->news);
    return status;
}

static ws_cost market_cost(const void *args, ws_format format)
{
    (void)format;
    int32_t count = ws_batch_size(args);
    return (ws_cost){0.015 * count, 0.3 + 0.02 * count};
}

static ws_status generate_market(ws_call *call, void *arguments, const void **facts)
{
    ws_system_args *args = arguments;
    board *prices = WS_NEW(call->arena, board, 1);
    if (!prices)
        return WS_ERR_MEMORY;
    *facts = prices;
    ws_galaxy galaxy;
    ws_star star;
    ws_status status = ws_system_open(call, args, &galaxy, &star);
    return status == WS_OK ? make_board(call->arena, &galaxy, &star, args->day, prices) : status;
}

static ws_status generate_markets(ws_call *call, void *args, const void **facts)
{
    int32_t count = ws_batch_size(args);
    boards *batch = WS_NEW(call->arena, boards, 1);
    board *items = WS_NEW(call->arena, board, count);
    if (!batch || !items)
        return WS_ERR_MEMORY;
    *batch = (boards){items, count};
    *facts = batch;
    return ws_batch_generate(call, args, make_board, sizeof *items, items);
}

static const ws_route routes[] = {
    {
        .path = "/galaxy/{seed}/system/{id}/market",
        .summary = "A system's prices on a day",
        .description = "The economy sets the prices, which drift smoothly and now and then meet an "
                       "event. A market remembers no trade; /quote prices a deal that moves it.",
        .args_size = sizeof(ws_system_args),
        .groups = {{&ws_galaxy_args_schema, 0}, {&ws_system_args_schema, 0}},
        .generate = generate_market,
        .record = &board_record,
        .views = {{WS_FORMAT_JSON}, {WS_FORMAT_CSV, .rows = "goods"}},
        .takes_picture = true,
        .searched = true,
        .examples = {"/galaxy/42/system/e4s7-10/market",
                     "/galaxy/42/system/e4s7-10/market.csv?day=30"},
    },
    {
        .path = "/galaxy/{seed}/system/{id}/quote",
        .summary = "The price of a deal that moves the market",
        .description = "Each unit bought costs more than the last, and each sold fetches less. The "
                       "server keeps nothing: the game saves `traded` and `day`, and passes them "
                       "to its next quote of that good there.",
        .args_size = sizeof(ws_quote_args),
        .groups = {{&ws_galaxy_args_schema, 0},
                   {&ws_system_args_schema, 0},
                   {&ws_quote_args_schema, 0}},
        .generate = ws_quote_generate,
        .record = &ws_quote_record,
        .views = {{WS_FORMAT_JSON}},
        .takes_picture = true,
        .examples = {"/galaxy/42/system/e4s7-10/quote?good=timber&quantity=20",
                     "/galaxy/42/system/e4s7-10/"
                     "quote?good=fuel&quantity=-15&traded=-30&traded_day=2&day=9"},
    },
    {
        .path = "/galaxy/{seed}/markets",
        .summary = "Many markets at once",
        .description = "Each is as its own URL gives it. One id that no system has fails them all.",
        .args_size = sizeof(ws_system_args),
        .groups = {{&ws_galaxy_args_schema, 0}, {&ws_batch_args_schema, 0}},
        .check = ws_batch_check,
        .cost = market_cost,
        .generate = generate_markets,
        .record = &boards_record,
        .views = {{WS_FORMAT_JSON}},
        .takes_picture = true,
        .examples = {"/galaxy/42/markets?ids=e4s7-10,e0s0-1,w3n12-0&day=12.5"},
    },
};

const ws_generator ws_market_generator = {"market", "Goods and their prices.", 2,
                                          WS_GALAXY_ROUTES(routes)};
