/* G/trade and G/start. */
#include <worldseed/trade.h>

#include "api/routes/system/deals.h"
#include "api/routes/system/routes.h"
#include "api/routes/travel/rows.h"
#include "core/maths.h"

/* A leg as JSON has it, with ids in place of stars. */
typedef struct leg_row {
    ws_leg leg;
    const char **path;
    int32_t path_count;
    const char *from, *to, *to_name, *good, *good_id;
} leg_row;

typedef struct run_row {
    ws_run run;
    leg_row *legs;
} run_row;

#define OF_LEG(member) WS_FIELD_AS(#member, leg_row, leg.member)
#define OF_RUN(member) WS_FIELD_AS(#member, run_row, run.member)

static const ws_field leg_fields[] = {
    {WS_FIELD(leg_row, from), .description = "The id of the system to buy at."},
    {WS_FIELD(leg_row, to), .description = "The id of the system to sell at."},
    {WS_FIELD(leg_row, to_name), .description = "That system's name."},
    {WS_FIELD(leg_row, good), .optional = true,
     .description = "The cargo's `name` in markets; absent if the hold is empty."},
    {WS_FIELD(leg_row, good_id), .optional = true, .description = "Its `id` in markets."},
    {OF_LEG(quantity), .description = "Units to carry."},
    {OF_LEG(buy), .decimals = 2, .description = "Credits paid for each; with `impact`, the mean."},
    {OF_LEG(sell), .decimals = 2,
     .description = "Credits received for each; with `impact`, the mean."},
    {WS_FIELD_AS("paid_credits", leg_row, leg.paid), .decimals = 2,
     .description = "For all the units."},
    {WS_FIELD_AS("received_credits", leg_row, leg.received), .decimals = 2,
     .description = "For all the units."},
    {OF_LEG(profit), .decimals = 2, .description = "Credits gained on this leg."},
    {OF_LEG(legal), .description = "False if it is sold on a black market."},
    {OF_LEG(jumps), .description = "Lanes travelled."},
    {OF_LEG(distance_ly), .decimals = 2, .description = "Their length."},
    {OF_LEG(danger), .decimals = 2, .description = "That of the worst system entered."},
    {WS_LIST(leg_row, path, path_count), .description = "The ids on the way, ends included."},
};
static const ws_record leg_record = {"TradeLeg", WS_FIELDS(leg_fields)};

static const ws_field run_fields[] = {
    {OF_RUN(profit), .decimals = 2, .description = "Credits gained in all."},
    {OF_RUN(jumps), .description = "Lanes travelled in all."},
    {OF_RUN(distance_ly), .decimals = 2, .description = "Their length."},
    {OF_RUN(danger), .decimals = 2, .description = "That of the worst system entered."},
    {WS_LIST_AS("legs", run_row, legs, run.leg_count), .record = &leg_record,
     .description = "In order. Each one's takings pay for the next one's cargo."},
};
static const ws_record run_record = {"TradeRun", WS_FIELDS(run_fields)};

static ws_status tabulate_run(ws_arena *arena, const ws_run *run, run_row *out)
{
    leg_row *rows = WS_NEW(arena, leg_row, run->leg_count);
    const char **ids = WS_NEW(arena, const char *, run->jumps + run->leg_count);
    if (!rows || !ids)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < run->leg_count; i++) {
        const ws_leg *leg = &run->legs[i];
        const ws_star *end = leg->path[leg->jumps];
        rows[i] = (leg_row){*leg, ids, leg->jumps + 1, leg->path[0]->id, end->id, end->name};
        rows[i].good = leg->good ? leg->good->name : NULL;
        rows[i].good_id = leg->good ? leg->good->id : NULL;
        for (int32_t k = 0; k <= leg->jumps; k++)
            *ids++ = leg->path[k]->id;
    }
    *out = (run_row){*run, rows};
    return WS_OK;
}

typedef struct trade_args {
    ws_system_args origin;
    ws_trade_params trade;
    const char *traded;
} trade_args;

enum {
    MOST_PAST_DEALS = 200
};

static const ws_param traded_param = {
    WS_PARAM(trade_args, traded, TEXT), .max = MOST_PAST_DEALS * 64,
    .description = "What the player has traded already, as up to 200 `id:good:traded:day` with "
                   "commas between, each from a quote. Without its day, one is of today."};
static const ws_schema traded_schema = {&traded_param, 1};

static ws_status check_trade(ws_call *call, void *arguments)
{
    trade_args *args = arguments;
    if (args->traded && !args->trade.impact && ws_call_given(call, "impact"))
        return ws_fail(
            &call->problem, WS_ERR_PARAM,
            "'traded' only counts with price impact, but 'impact' is false. Leave one out.");
    args->trade.impact |= args->traded != NULL;
    return ws_list_check(call, "traded", args->traded, MOST_PAST_DEALS, "deals");
}

static ws_status read_deal(ws_call *call, const ws_galaxy *galaxy, ws_span item, double day,
                           ws_deal *out)
{
    static const ws_param units = {WS_PARAM_AS("traded", ws_deal, units, REAL),
                                   .min = -WS_MAX_TRADED_UNITS, .max = WS_MAX_TRADED_UNITS};
    const ws_param when = {WS_PARAM_AS("traded.day", ws_deal, day, REAL), .min = -WS_LAST_DAY,
                           .max = day};
    ws_deal_text text;
    ws_status status =
        ws_deal_text_read(call, galaxy->content, "traded", "id:good:traded:day", item, &text);
    if (status != WS_OK)
        return status;
    ws_star star;
    status = ws_galaxy_find_star(call, galaxy, text.where, strlen(text.where), &star);
    if (status != WS_OK)
        return status;
    *out = (ws_deal){.system = star.key, .good = text.good, .day = day};
    status = ws_value_parse(&units, text.units, out, &call->problem);
    return status == WS_OK && text.day ? ws_value_parse(&when, text.day, out, &call->problem)
                                       : status;
}

typedef struct plan {
    ws_star from;
    double day;
    ws_trade_params params;
    ws_trade trade;
    run_row *runs, *loop;
} plan;

static const ws_field plan_link_fields[] = {
    {WS_LINK("market", "~/system/{id}/market"),
     WS_PASSING({WS_PASS("id", plan, from.id)}, {WS_PASS("day", plan, day), .unless_zero = true}),
     .description = "The prices at the start."},
};
static const ws_record plan_links = {"TradeLinks", WS_FIELDS(plan_link_fields)};

static const ws_field plan_fields[] = {
    {WS_FIELD_AS("from", plan, from.id), .description = "The id of the start."},
    {WS_FIELD(plan, day), .decimals = 9, .description = "The day of every price."},
    {WS_FIELD_AS("capital", plan, params.capital), .decimals = 2, .description = "As asked."},
    {WS_FIELD_AS("cargo", plan, params.cargo), .description = "As asked."},
    {WS_FIELD_AS("hops", plan, params.hops), .description = "As asked."},
    {WS_FIELD_AS("impact", plan, params.impact), .description = "Whether deals move prices."},
    {WS_LIST_AS("runs", plan, runs, trade.run_count), .record = &run_record,
     .description = "Best first, each ending at another market; none if nothing in reach pays."},
    {WS_POINTER(plan, loop), .record = &run_record, .optional = true,
     .description = "The best run that ends where it began; absent if none pays."},
    {WS_FIELD_AS("cut_short", plan, trade.cut_short),
     .description =
         "Whether over 1,024 systems were in reach, so that the farthest were not read."},
    {WS_LINKS(plan_links)},
};
static const ws_record plan_record = {"Trade", WS_FIELDS(plan_fields)};

static ws_cost trade_cost(const void *arguments, ws_format format)
{
    (void)format;
    const ws_trade_params *params = &((const trade_args *)arguments)->trade;
    double area = params->hops * params->hops;
    double per_hop_cubed_ms = params->impact ? 0.008 : 0.0015;
    return (ws_cost){0.25 + per_hop_cubed_ms * area * params->hops + 0.03 * params->limit,
                     1 + (params->impact ? 0.03 : 0.02) * area};
}

static ws_status tabulate_plan(ws_arena *arena, plan *made)
{
    const ws_trade *trade = &made->trade;
    made->runs = WS_NEW(arena, run_row, trade->run_count + 1);
    if (!made->runs)
        return WS_ERR_MEMORY;
    made->loop = trade->loop ? &made->runs[trade->run_count] : NULL;
    ws_status status = trade->loop ? tabulate_run(arena, trade->loop, made->loop) : WS_OK;
    for (int32_t i = 0; i < trade->run_count && status == WS_OK; i++)
        status = tabulate_run(arena, &trade->runs[i], &made->runs[i]);
    return status;
}

static ws_status generate_plan(ws_call *call, void *arguments, const void **facts)
{
    trade_args *args = arguments;
    ws_galaxy galaxy;
    ws_star from;
    ws_status status = ws_system_open(call, &args->origin, &galaxy, &from);
    if (status != WS_OK)
        return status;
    plan *made = WS_NEW(call->arena, plan, 1);
    ws_atlas *atlas = ws_atlas_make(call->arena, &galaxy);
    int32_t deal_count = ws_list_count(args->traded);
    ws_deal *deals = WS_NEW(call->arena, ws_deal, deal_count);
    if (!made || !atlas || !deals)
        return WS_ERR_MEMORY;
    const char *rest = args->traded;
    for (int32_t i = 0; i < deal_count && status == WS_OK; i++)
        status = read_deal(call, &galaxy, ws_list_next(&rest), args->origin.day, &deals[i]);
    *made = (plan){from, args->origin.day, args->trade};
    *facts = made;
    if (status == WS_OK)
        status = ws_trade_plan_after(call->arena, &galaxy, atlas, from.key, made->day, &args->trade,
                                     deals, deal_count, &made->trade);
    return status == WS_OK ? tabulate_plan(call->arena, made) : status;
}

typedef struct start_args {
    ws_galaxy_args world;
    uint64_t player;
    int32_t players;
} start_args;

static const ws_param start_params[] = {
    {WS_PARAM(start_args, player, SEED),
     .description = "Any number or text, such as a player's name. Each gives another home, or "
                    "another set of `starts`."},
    {WS_PARAM(start_args, players, INT), .min = 1, .max = WS_MAX_PLAYERS, .automatic = true,
     .description = "With `stars`: list this many `starts`, far apart and nearly equal in worth."},
};
static const ws_schema start_schema = {start_params, WS_COUNT(start_params)};

typedef struct home_row {
    ws_system_row system;
    ws_home home;
} home_row;

static const ws_field home_fields[] = {
    {WS_FIELD(home_row, system), .record = &ws_system_row_record, .flatten = true},
    {WS_FIELD_AS("score", home_row, home.score), .decimals = 2,
     .description = "The worth of its sphere. A system counts 1, and 1 more each if it is "
                    "habitable or inhabited, times 1 - jumps / (horizon_jumps + 1)."},
    {WS_FIELD_AS("systems", home_row, home.systems), .decimals = 2,
     .description = "In its sphere: those within the horizon that no rival reaches in fewer "
                    "jumps. Ties are shared."},
    {WS_FIELD_AS("rival_ly", home_row, home.rival_ly), .decimals = 3,
     .description = "The straight line to the nearest other start; 0 for one player."},
};
static const ws_record home_record = {"PlayerStart", WS_FIELDS(home_fields)};

typedef struct beginning {
    ws_start start;
    char full_name[WS_FULL_NAME_SIZE];
    run_row loop;
    ws_homes homes;
    home_row *starts;
} beginning;

static bool has_players(const void *owner)
{
    return ((const beginning *)owner)->starts;
}

static const ws_field start_link_fields[] = {
    {WS_LINK("system", "~/system/{id}"), WS_PASSING({WS_PASS("id", beginning, start.home.id)}),
     .description = "The home system."},
    {WS_LINK("market", "~/system/{id}/market"),
     WS_PASSING({WS_PASS("id", beginning, start.home.id)}), .description = "Its prices."},
    {WS_LINK("trade", "~/trade"), WS_PASSING({WS_PASS("from", beginning, start.home.id)}),
     .description = "The best runs from it."},
};
static const ws_record start_links = {"StartLinks", WS_FIELDS(start_link_fields)};

static const ws_field start_fields[] = {
    {WS_FIELD_AS("home", beginning, start.home), .record = &ws_star_record, .flatten = true,
     .description = "As its sector lists it."},
    {WS_FIELD(beginning, full_name), .description = "The home's name and its region's."},
    {WS_FIELD_AS("society", beginning, start.society), .record = &ws_society_record,
     .flatten = true, .description = "Who lives there."},
    {WS_FIELD_AS("capital", beginning, start.capital), .decimals = 2,
     .description = "The credits that `loop` starts with."},
    {WS_FIELD_AS("cargo", beginning, start.cargo), .description = "The hold that it needs."},
    {WS_FIELD(beginning, loop), .record = &run_record,
     .description = "A safe round trip of up to four jumps that pays on every leg, on day 0. In a "
                    "small galaxy it has no legs if there is none."},
    {WS_LIST(beginning, starts, homes.count), .record = &home_record, .when = has_players,
     .description = "With `players`: one home for each. The fields above are of the first."},
    {WS_FIELD_AS("fairness", beginning, homes.fairness), .decimals = 3, .when = has_players,
     .description = "With `players`: the least `score` over the greatest, so 1 is perfect."},
    {WS_FIELD_AS("horizon_jumps", beginning, homes.horizon_jumps), .when = has_players,
     .description = "With `players`: how far from each home its sphere may reach."},
    {WS_LINKS(start_links)},
};
static const ws_record start_record = {"Start", WS_FIELDS(start_fields)};

static ws_status check_start(ws_call *call, void *arguments)
{
    const start_args *args = arguments;
    if (args->players == WS_AUTO)
        return WS_OK;
    ws_status status =
        ws_galaxy_require_small(call, &args->world, "'players' shares out a whole map",
                                "In an endless one, give each a 'player'.");
    if (status == WS_OK && args->players > ws_homes_limit(args->world.stars))
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "'players' is %d, but %d stars have room for %d, at five systems each. "
                       "Lower 'players' or raise 'stars'.",
                       args->players, args->world.stars, ws_homes_limit(args->world.stars));
    return status;
}

static ws_cost start_cost(const void *arguments, ws_format format)
{
    (void)format;
    const start_args *args = arguments;
    if (args->players == WS_AUTO)
        return (ws_cost){5, 4};
    /* Each move floods every player's sphere, and larger games get fewer moves. */
    double flooded = ws_min(args->world.stars, 130.0 * args->players);
    return (ws_cost){1 + args->players * (2.5 + 0.006 * flooded), 4};
}

static ws_status place_players(ws_call *call, const ws_galaxy *galaxy, const start_args *args,
                               beginning *made)
{
    made->starts = WS_NEW(call->arena, home_row, args->players);
    ws_status status =
        made->starts ? ws_homes_find(call->arena, galaxy, args->players, args->player, &made->homes)
                     : WS_ERR_MEMORY;
    for (int32_t i = 0; i < args->players && status == WS_OK; i++) {
        ws_star star;
        made->starts[i].home = made->homes.homes[i];
        status =
            ws_star_find(galaxy, galaxy->catalogue->stars[made->homes.homes[i].star].key, &star);
        if (status == WS_OK)
            ws_system_row_make(&(ws_claim_memo){0}, galaxy, &star, &made->starts[i].system);
    }
    return status == WS_OK
               ? ws_start_at(call->arena, galaxy, made->starts[0].system.star.key, &made->start)
               : status;
}

static ws_status generate_start(ws_call *call, void *arguments, const void **facts)
{
    start_args *args = arguments;
    beginning *made = WS_ZEROED(call->arena, beginning, 1);
    if (!made)
        return WS_ERR_MEMORY;
    ws_galaxy galaxy;
    ws_status status = ws_galaxy_open(call, &args->world, &galaxy);
    if (status != WS_OK)
        return status;
    status = args->players == WS_AUTO
                 ? ws_start_find(call->arena, &galaxy, args->player, &made->start)
                 : place_players(call, &galaxy, args, made);
    if (status == WS_ERR_NOT_FOUND)
        return ws_fail(&call->problem, status,
                       "The search was cut short before it found a safe home with a profitable "
                       "loop. Another 'player' searches other places.");
    if (status != WS_OK)
        return status;
    ws_star_full_name(&galaxy, &made->start.home, made->full_name);
    *facts = made;
    return tabulate_run(call->arena, &made->start.loop, &made->loop);
}

static const ws_route routes[] = {
    {
        .path = "/galaxy/{seed}/trade",
        .summary = "The best cargo runs from a system",
        .description = "A run is a chain of legs over the lanes, each carrying one good, at the "
                       "prices of one day. Without `impact`, no run within the limits pays more "
                       "than the first.",
        .args_size = sizeof(trade_args),
        .groups = {{&ws_galaxy_args_schema, 0},
                   {&ws_origin_args_schema, 0},
                   {&ws_trade_schema, offsetof(trade_args, trade)},
                   {&traded_schema, 0}},
        .check = check_trade,
        .cost = trade_cost,
        .generate = generate_plan,
        .record = &plan_record,
        .views = {{WS_FORMAT_JSON}},
        .takes_picture = true,
        .searched = true,
        .examples = {"/galaxy/42/trade?from=e4s7-10&capital=5000&cargo=40&hops=6",
                     "/galaxy/42/trade?from=e4s7-10&day=3&traded=e4s7-10:timber:20:1"},
    },
    {
        .path = "/galaxy/{seed}/start",
        .summary = "A safe home with a profitable loop nearby",
        .description = "Where to begin a game: a peaceful, settled system, and a first trade.",
        .args_size = sizeof(start_args),
        .groups = {{&ws_galaxy_args_schema, 0}, {&start_schema, 0}},
        .check = check_start,
        .cost = start_cost,
        .generate = generate_start,
        .record = &start_record,
        .views = {{WS_FORMAT_JSON}},
        .takes_picture = true,
        .examples = {"/galaxy/42/start", "/galaxy/42/start?player=jameson",
                     "/galaxy/42/start?stars=200&players=4"},
    },
};

const ws_generator ws_trade_generator = {"trade", "Cargo runs, and places to start a game.", 2,
                                         WS_GALAXY_ROUTES(routes)};
