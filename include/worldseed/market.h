/* What a system's port buys and sells on a given day. A market remembers no trade,
 * but can quote a deal to a player who says what they have traded there. */
#ifndef WORLDSEED_MARKET_H
#define WORLDSEED_MARKET_H

#include <worldseed/goods.h>
#include <worldseed/system.h>

WS_BEGIN_API

typedef enum ws_market_event_kind {
    WS_EVENT_FAMINE,
    WS_EVENT_HARVEST,
    WS_EVENT_STRIKE,
    WS_EVENT_LODE,
    WS_EVENT_BOOM,
    WS_EVENT_SURPLUS,
    WS_EVENT_FLARE,
    WS_EVENT_BREAKTHROUGH,
    WS_EVENT_EPIDEMIC,
    WS_EVENT_FESTIVAL,
    WS_EVENT_UNREST,
    WS_EVENT_KIND_COUNT
} ws_market_event_kind;

/* Whether a market makes a good, wants it, or only passes it on. */
typedef enum ws_trade_role {
    WS_ROLE_NEUTRAL,
    WS_ROLE_EXPORT,
    WS_ROLE_IMPORT,
    WS_ROLE_COUNT
} ws_trade_role;

/* Each ends with NULL. */
extern const char *const ws_market_event_names[WS_EVENT_KIND_COUNT + 1];
extern const char *const ws_trade_role_names[WS_ROLE_COUNT + 1];

typedef struct ws_market_event {
    int32_t kind;               /* ws_market_event_kind */
    int32_t category;           /* The ws_goods_category whose prices it moves. */
    double price_factor;        /* At its height. It builds up and dies away over a few days. */
    int32_t start_day, end_day; /* It lasts from the one up to the other. */
    uint64_t seed;
} ws_market_event;

/* Whether an event is under way. It reads only the star's seed, and costs a few hashes. */
bool ws_market_event_at(const ws_star *star, const ws_society *society, double day,
                        ws_market_event *out);

/* One sentence of news about the event, as ws_text_write writes it. */
size_t ws_market_event_text(const ws_galaxy *galaxy, const ws_star *star, const ws_society *society,
                            const ws_market_event *event, char *out, size_t capacity);

typedef struct ws_offer {
    const ws_good *good;
    double buy, sell; /* What a visitor pays and is paid for one unit, in whole hundredths. */
    int32_t quantity; /* On sale. Whether this is 0 never depends on the day. */
    int32_t role;     /* ws_trade_role */
    bool legal;       /* If not, none is on sale, and `sell` is what the black market pays. */
} ws_offer;

typedef struct ws_market {
    ws_offer *offers; /* One for each of the content's goods, in order; none where nobody lives. */
    int32_t offer_count;
    bool has_event;
    ws_market_event event;
} ws_market;

/* society is the star's, from ws_system_society. It reads only the star's seed. */
ws_status ws_market_generate(ws_arena *arena, const ws_galaxy *galaxy, const ws_star *star,
                             const ws_society *society, double day, ws_market *out);

enum {
    WS_MARKET_HALF_LIFE_DAYS = 7,
    WS_MAX_DEAL_UNITS = 1000000,
    WS_MAX_TRADED_UNITS = 1000000000
};

/*
 * The price of a deal that moves the market: each unit bought costs more than the last, and each
 * sold fetches less. Splitting a deal gains nothing, and undoing one always loses.
 */
typedef struct ws_quote {
    double total_credits; /* Paid or received, in whole hundredths. */
    double unit_credits;
    int32_t available;          /* Units on sale before the deal. */
    double traded;              /* After it. */
    double next_buy, next_sell; /* Where it leaves the offer's prices. */
} ws_quote;

/*
 * How much trade an inhabited system absorbs before its prices move: about 1, and more where it is
 * dangerous or has few markets nearby. It does not change with the day.
 */
double ws_market_liquidity(const ws_galaxy *galaxy, const ws_star *star, const ws_society *society);

/*
 * quantity is negative to sell. traded is the units that the player has bought of this good here,
 * less those sold. WS_ERR_LIMIT, with only `available` set, if too few are on sale.
 */
ws_status ws_market_quote(const ws_offer *offer, double liquidity, double traded, int32_t quantity,
                          ws_quote *out);

/* What a market remembers of `traded` some days later. */
double ws_traded_after(double traded, double days);

/* Units of a good that were bought at a system on a day; or if negative, sold. */
typedef struct ws_deal {
    ws_star_key system;
    int32_t good; /* An index into the content's goods. */
    double units, day;
} ws_deal;

WS_END_API

#endif
