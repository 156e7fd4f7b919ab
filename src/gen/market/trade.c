/*
 * Plans cargo runs by dynamic programming. More money never makes a later leg worse, so it is
 * enough to know, for each market and each count of jumps, the most that a trader can have there.
 * Filling that table over the systems in reach (network.c) finds the best runs exactly.
 */
#include <worldseed/content.h>
#include <worldseed/trade.h>

#include "core/maths.h"
#include "gen/market/network.h"

static const ws_param trade_params[] = {
    {WS_PARAM(ws_trade_params, capital, REAL), .max = 1e12, .initial = 1000,
     .description = "Credits in hand at the start."},
    {WS_PARAM(ws_trade_params, cargo, INT), .min = 1, .max = 1000000, .initial = 20,
     .description = "How many units the hold takes."},
    {WS_PARAM(ws_trade_params, hops, INT), .min = 1, .max = 16, .initial = 6,
     .description = "The most lane jumps in a whole run."},
    {WS_PARAM(ws_trade_params, limit, INT), .min = 1, .max = 100, .initial = 5,
     .description = "The most runs to list."},
    {WS_PARAM(ws_trade_params, max_danger, REAL), .max = 1, .initial = 1,
     .description = "Enter no system more dangerous than this."},
    {WS_PARAM(ws_trade_params, smuggle, BOOL),
     .description = "Also sell goods where they are banned."},
};
const ws_schema ws_trade_schema = {trade_params, WS_COUNT(trade_params)};

enum {
    NO_GOOD = -1
};

/* The best way found to stand at one port after so many jumps. */
typedef struct visit {
    const struct visit *before; /* NULL at the start. */
    double cents;
    int32_t port, jumps;
    int32_t good, quantity; /* What the last leg carried. */
    bool reached;
} visit;

typedef struct planner {
    ws_arena *arena;
    const ws_trade_params *params;
    ws_network network;
    visit *visits;       /* hops + 1 for each port. */
    const visit **best;  /* For each port: the richest of its visits so far, or NULL. */
    ws_reached *reached; /* Scratch. */
    double *bids;        /* The cents paid for each good at each port; 0 where it cannot be sold. */
    int32_t good_count;
} planner;

typedef struct purchase {
    int32_t good, quantity;
    double cents_each;
} purchase;

static double cents_of(double credits)
{
    return (double)ws_floor(credits * 100 + 0.5);
}

/* As much of each good as the money, the hold and the stock allow. */
static int32_t list_purchases(const ws_market *market, double cents, int32_t cargo, purchase *out)
{
    int32_t count = 0;
    for (int32_t i = 0; i < market->offer_count; i++) {
        double each = cents_of(market->offers[i].buy);
        int32_t room = ws_mini(cargo, market->offers[i].quantity);
        out[count] = (purchase){i, (int32_t)ws_min(cents / each, room), each};
        count += out[count].quantity > 0;
    }
    return count;
}

static visit best_sale(const planner *plan, const visit *from, const purchase *purchases,
                       int32_t count, ws_reached to)
{
    const double *bids = &plan->bids[to.port * plan->good_count];
    visit best = {from, from->cents, to.port, from->jumps + to.jumps, NO_GOOD, 0, true};
    for (int32_t i = 0; i < count; i++) {
        double gain = bids[purchases[i].good] - purchases[i].cents_each;
        double cents = from->cents + gain * purchases[i].quantity;
        if (cents > best.cents) {
            best.cents = cents;
            best.good = purchases[i].good;
            best.quantity = purchases[i].quantity;
        }
    }
    return best;
}

static visit *visit_at(const planner *plan, int32_t port, int32_t jumps)
{
    return &plan->visits[jumps * plan->network.count + port];
}

static void set_out_from(planner *plan, const visit *from)
{
    const ws_network *network = &plan->network;
    purchase purchases[WS_MAX_GOODS];
    int32_t purchase_count = list_purchases(&network->ports[from->port]->market, from->cents,
                                            plan->params->cargo, purchases);
    int32_t count =
        ws_network_reach(network, from->port, plan->params->hops - from->jumps, plan->reached);
    for (int32_t i = 1; i < count; i++) {
        ws_reached to = plan->reached[i];
        if (network->ports[to.port]->market.offer_count == 0 && to.port != 0)
            continue;
        visit sale = best_sale(plan, from, purchases, purchase_count, to);
        visit *held = visit_at(plan, to.port, sale.jumps);
        if (!held->reached || sale.cents > held->cents)
            *held = sale;
    }
}

static void list_bids(planner *plan)
{
    for (int32_t port = 0; port < plan->network.count; port++) {
        const ws_market *market = &plan->network.ports[port]->market;
        for (int32_t i = 0; i < market->offer_count; i++)
            if (market->offers[i].legal || plan->params->smuggle)
                plan->bids[port * plan->good_count + i] = cents_of(market->offers[i].sell);
    }
}

static void fill_visits(planner *plan)
{
    plan->visits[0] =
        (visit){.cents = (double)ws_floor(plan->params->capital * 100 + 1e-3), .reached = true};
    for (int32_t jumps = 0; jumps <= plan->params->hops; jumps++) {
        for (int32_t port = 0; port < plan->network.count; port++) {
            const visit *here = visit_at(plan, port, jumps);
            /* To be there later and no richer is no use. */
            if (!here->reached || (plan->best[port] && plan->best[port]->cents >= here->cents))
                continue;
            plan->best[port] = here;
            set_out_from(plan, here);
        }
    }
}

static ws_status make_leg(const planner *plan, const visit *end, ws_leg *out)
{
    ws_port *const *ports = plan->network.ports;
    const visit *start = end->before;
    ws_leg leg = {.jumps = end->jumps - start->jumps, .quantity = end->quantity, .legal = true};
    leg.profit = (end->cents - start->cents) / 100;
    if (end->good != NO_GOOD) {
        const ws_offer *sold = &ports[end->port]->market.offers[end->good];
        leg.good = sold->good;
        leg.buy = ports[start->port]->market.offers[end->good].buy;
        leg.sell = sold->sell;
        leg.legal = sold->legal;
    }
    leg.path = WS_NEW(plan->arena, const ws_star *, leg.jumps + 1);
    if (!leg.path)
        return WS_ERR_MEMORY;

    const ws_reached *reached = plan->reached;
    int32_t at = ws_network_reach(&plan->network, start->port, leg.jumps, plan->reached) - 1;
    while (reached[at].port != end->port)
        at--;
    leg.path[0] = &ports[start->port]->star;
    for (; at > 0; at = reached[at].before) {
        const ws_port *port = ports[reached[at].port];
        leg.path[reached[at].jumps] = &port->star;
        leg.danger = ws_max(leg.danger, port->society.danger);
    }
    for (int32_t i = 0; i < leg.jumps; i++)
        leg.distance_ly += ws_travel_distance(leg.path[i], leg.path[i + 1]);
    *out = leg;
    return WS_OK;
}

static ws_status make_run(const planner *plan, const visit *end, ws_run *out)
{
    int32_t count = 0;
    for (const visit *at = end; at->before; at = at->before)
        count++;
    ws_leg *legs = WS_NEW(plan->arena, ws_leg, count);
    ws_status status = legs ? WS_OK : WS_ERR_MEMORY;
    for (int32_t i = count - 1; i >= 0 && status == WS_OK; i--, end = end->before)
        status = make_leg(plan, end, &legs[i]);
    if (status == WS_OK)
        *out = ws_run_of(legs, count);
    return status;
}

ws_run ws_run_of(ws_leg *legs, int32_t count)
{
    ws_run run = {legs, count};
    double cents = 0;
    for (int32_t i = 0; i < count; i++) {
        run.jumps += legs[i].jumps;
        run.distance_ly += legs[i].distance_ly;
        run.danger = ws_max(run.danger, legs[i].danger);
        cents += cents_of(legs[i].profit);
    }
    run.profit = cents / 100;
    return run;
}

/* Takes the richest visit that ends in a sale out of plan->best; NULL if there is none. */
static const visit *take_richest(planner *plan)
{
    const visit *richest = NULL;
    for (int32_t port = 0; port < plan->network.count; port++) {
        const visit *at = plan->best[port];
        if (at && at->quantity > 0 && (!richest || at->cents > richest->cents))
            richest = at;
    }
    if (richest)
        plan->best[richest->port] = NULL;
    return richest;
}

static ws_status list_runs(planner *plan, ws_trade *out)
{
    ws_run *runs = WS_NEW(plan->arena, ws_run, plan->params->limit + 1);
    if (!runs)
        return WS_ERR_MEMORY;
    ws_trade trade = {runs + 1, .cut_short = plan->network.cut_short};
    ws_status status = WS_OK;
    if (plan->best[0]->before) {
        trade.loop = runs;
        status = make_run(plan, plan->best[0], runs);
    }
    for (const visit *end;
         status == WS_OK && trade.run_count < plan->params->limit && (end = take_richest(plan));)
        status = make_run(plan, end, &trade.runs[trade.run_count++]);
    if (status == WS_OK)
        *out = trade;
    return status;
}

ws_status ws_trade_plan(ws_arena *arena, const ws_galaxy *galaxy, ws_atlas *atlas, ws_star_key from,
                        double day, const ws_trade_params *params, ws_trade *out)
{
    if (!ws_params_valid(&ws_trade_schema, params))
        return WS_ERR_PARAM;
    planner plan = {arena, params};
    ws_status status = ws_network_explore(arena, galaxy, atlas, from, day, params, &plan.network);
    if (status != WS_OK)
        return status;

    int32_t ports = plan.network.count;
    plan.visits = WS_ZEROED(arena, visit, ports * (params->hops + 1));
    plan.best = WS_ZEROED(arena, const visit *, ports);
    plan.reached = WS_NEW(arena, ws_reached, ports);
    plan.good_count = ws_content_or_builtin(galaxy->content)->good_count;
    plan.bids = WS_ZEROED(arena, double, ports *plan.good_count);
    if (!plan.visits || !plan.best || !plan.reached || !plan.bids)
        return WS_ERR_MEMORY;
    list_bids(&plan);
    fill_visits(&plan);
    return list_runs(&plan, out);
}
