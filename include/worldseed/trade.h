/* Planning cargo runs over the lanes, and finding a good place to begin a game. */
#ifndef WORLDSEED_TRADE_H
#define WORLDSEED_TRADE_H

#include <worldseed/market.h>
#include <worldseed/travel.h>

WS_BEGIN_API

/* The most systems that a plan reads. */
#define WS_TRADE_MAX_SYSTEMS 1024

typedef struct ws_trade_params {
    double capital; /* Credits. */
    int32_t cargo;  /* Units that the hold takes. */
    int32_t hops;   /* Lane jumps in the whole run. */
    int32_t limit;  /* Runs to list. */
    double max_danger;
    bool smuggle; /* Sell on black markets too. */
    bool impact;  /* Price each deal as ws_market_quote does. */
} ws_trade_params;

extern const ws_schema ws_trade_schema;

/* One cargo, carried from one market to the next by the fewest jumps. */
typedef struct ws_leg {
    const ws_star **path; /* Ends included. */
    int32_t jumps;
    double distance_ly;
    double danger;       /* The worst on the path, after its start. */
    const ws_good *good; /* NULL if the hold is empty. */
    int32_t quantity;
    double buy, sell; /* For one unit. */
    double profit;
    bool legal;            /* Where it is sold. */
    double paid, received; /* For all the units. With impact, buy and sell are their means. */
} ws_leg;

/* Each leg's takings pay for the next one's cargo. */
typedef struct ws_run {
    ws_leg *legs;
    int32_t leg_count, jumps;
    double distance_ly, danger, profit;
} ws_run;

/* The run of those legs, with its totals. */
ws_run ws_run_of(ws_leg *legs, int32_t count);

typedef struct ws_trade {
    ws_run *runs; /* The best run to each market where a profitable one ends, best first. */
    int32_t run_count;
    const ws_run *loop; /* The best that comes back to the start with a profit, or NULL. */
    bool cut_short;     /* More than WS_TRADE_MAX_SYSTEMS were in reach. */
} ws_trade;

/* Every price is that of the one day. atlas is the galaxy's, in the same arena. */
ws_status ws_trade_plan(ws_arena *arena, const ws_galaxy *galaxy, ws_atlas *atlas, ws_star_key from,
                        double day, const ws_trade_params *params, ws_trade *out);

/* The same, for a player who has already made some deals. They count only with params->impact. */
ws_status ws_trade_plan_after(ws_arena *arena, const ws_galaxy *galaxy, ws_atlas *atlas,
                              ws_star_key from, double day, const ws_trade_params *params,
                              const ws_deal *deals, int32_t deal_count, ws_trade *out);

/* A safe home, and a round trip from it that pays on every leg on day 0. */
typedef struct ws_start {
    ws_star home;
    ws_society society;
    double capital; /* What the loop was planned with. */
    int32_t cargo;
    ws_run loop;
} ws_start;

/* A start at a system of the caller's choice. Its loop has no legs if no safe one pays. */
ws_status ws_start_at(ws_arena *arena, const ws_galaxy *galaxy, ws_star_key home, ws_start *out);

/*
 * Each seed gives another home. WS_ERR_NOT_FOUND if a bounded search finds none. A small galaxy
 * always gives the best that it found, which may be neither safe nor have a loop.
 */
ws_status ws_start_find(ws_arena *arena, const ws_galaxy *galaxy, uint64_t seed, ws_start *out);

WS_END_API

#endif
