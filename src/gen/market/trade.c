/*
 * Plans cargo runs by dynamic programming. More money never makes a later leg worse, so it is
 * enough to know, for each market and each count of jumps, the most that a trader can have there.
 * Filling that table over the systems in reach (network.c) finds the best runs exactly.
 *
 * With price impact, a run's own deals move the prices that it meets later. Each entry of the table
 * is then priced after the deals that led to it, so every profit is true, but a run that was poorer
 * on the way and left better prices may be missed.
 */
#include <worldseed/content.h>
#include <worldseed/trade.h>

#include <string.h>

#include "gen/market/impact.h"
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
    {WS_PARAM(ws_trade_params, impact, BOOL),
     .description = "Price every deal as /quote does, so that markets push back. `traded` turns "
                    "this on."},
};
const ws_schema ws_trade_schema = {trade_params, WS_COUNT(trade_params)};

/* The best way found to stand at one port after so many jumps. */
typedef struct visit {
    const struct visit *before; /* NULL at the start. */
    double cents;
    int32_t port, jumps;
    ws_haul haul; /* What the last leg carried. */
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
    ws_price_curve *curves; /* In place of the bids, with price impact. */
    int32_t good_count;
} planner;

typedef struct purchase {
    int32_t good, quantity;
    double cents_each;
} purchase;

/* As much of each good as the money, the hold and the stock allow. */
static int32_t list_purchases(const ws_market *market, double cents, int32_t cargo, purchase *out)
{
    int32_t count = 0;
    for (int32_t i = 0; i < market->offer_count; i++) {
        double each = ws_cents_of(market->offers[i].buy);
        int32_t room = ws_mini(cargo, market->offers[i].quantity);
        out[count] = (purchase){i, (int32_t)ws_min(cents / each, room), each};
        count += out[count].quantity > 0;
    }
    return count;
}

static ws_haul best_at_listed_prices(const planner *plan, const purchase *purchases, int32_t count,
                                     int32_t to)
{
    const double *bids = &plan->bids[to * plan->good_count];
    const purchase *best = NULL;
    double most = 0;
    for (const purchase *each = purchases; each < purchases + count; each++) {
        double gain = (bids[each->good] - each->cents_each) * each->quantity;
        if (gain > most) {
            most = gain;
            best = each;
        }
    }
    return best ? (ws_haul){best->good, best->quantity, best->cents_each * best->quantity,
                            bids[best->good] * best->quantity}
                : (ws_haul){0};
}

/* A port's curves after the deals of a run. They are copied to `moved` only if a deal moved one. */
static const ws_price_curve *curves_after(const planner *plan, const visit *run, int32_t port,
                                          ws_price_curve moved[WS_MAX_GOODS])
{
    const ws_price_curve *curves = &plan->curves[port * plan->good_count];
    for (; run->before; run = run->before) {
        if (run->haul.quantity == 0 || (run->port != port && run->before->port != port))
            continue;
        if (curves != moved)
            curves = memcpy(moved, curves, (size_t)plan->good_count * sizeof *curves);
        int32_t bought = run->port == port ? -run->haul.quantity : run->haul.quantity;
        moved[run->haul.good].position += bought;
    }
    return curves;
}

static ws_haul best_with_impact(const planner *plan, const visit *from,
                                const ws_price_curve *buying, int32_t to)
{
    ws_price_curve moved[WS_MAX_GOODS];
    const ws_price_curve *selling = curves_after(plan, from, to, moved);
    const double *bids = &plan->bids[to * plan->good_count];
    ws_haul best = {0};
    for (int32_t good = 0; good < plan->good_count; good++)
        if (bids[good] > 0 && ws_haul_may_pay(&buying[good], &selling[good]))
            ws_haul_improve(&buying[good], &selling[good], good, from->cents, plan->params->cargo,
                            &best);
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
    ws_price_curve moved[WS_MAX_GOODS];
    const ws_price_curve *buying =
        plan->curves ? curves_after(plan, from, from->port, moved) : NULL;
    int32_t count =
        ws_network_reach(network, from->port, plan->params->hops - from->jumps, plan->reached);
    for (int32_t i = 1; i < count; i++) {
        ws_reached to = plan->reached[i];
        if (network->ports[to.port]->market.offer_count == 0 && to.port != 0)
            continue;
        ws_haul haul = buying ? best_with_impact(plan, from, buying, to.port)
                              : best_at_listed_prices(plan, purchases, purchase_count, to.port);
        double cents = from->cents + (haul.received_cents - haul.paid_cents);
        visit *held = visit_at(plan, to.port, from->jumps + to.jumps);
        if (!held->reached || cents > held->cents)
            *held = (visit){from, cents, to.port, from->jumps + to.jumps, haul, true};
    }
}

static ws_status list_curves(planner *plan, double day, const ws_deal *deals, int32_t deal_count)
{
    plan->curves = WS_ZEROED(plan->arena, ws_price_curve, plan->network.count * plan->good_count);
    for (int32_t index = 0; plan->curves && index < plan->network.count; index++) {
        const ws_port *port = plan->network.ports[index];
        double positions[WS_MAX_GOODS] = {0};
        ws_positions_add(deals, deal_count, port->star.key, day, positions);
        for (int32_t i = 0; i < port->market.offer_count; i++)
            plan->curves[index * plan->good_count + i] =
                ws_price_curve_of(&port->market.offers[i], port->liquidity, positions[i]);
    }
    return plan->curves ? WS_OK : WS_ERR_MEMORY;
}

static void list_bids(planner *plan)
{
    for (int32_t port = 0; port < plan->network.count; port++) {
        const ws_market *market = &plan->network.ports[port]->market;
        for (int32_t i = 0; i < market->offer_count; i++)
            if (market->offers[i].legal || plan->params->smuggle)
                plan->bids[port * plan->good_count + i] = ws_cents_of(market->offers[i].sell);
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
    const ws_haul *haul = &end->haul;
    ws_leg leg = {.jumps = end->jumps - start->jumps,
                  .quantity = haul->quantity,
                  .profit = (end->cents - start->cents) / 100,
                  .legal = true,
                  .paid = haul->paid_cents / 100,
                  .received = haul->received_cents / 100};
    if (haul->quantity > 0) {
        const ws_offer *sold = &ports[end->port]->market.offers[haul->good];
        leg.good = sold->good;
        leg.buy = haul->paid_cents / haul->quantity / 100;
        leg.sell = haul->received_cents / haul->quantity / 100;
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
        cents += ws_cents_of(legs[i].profit);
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
        if (at && at->haul.quantity > 0 && (!richest || at->cents > richest->cents))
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

static bool deals_valid(const ws_deal *deals, int32_t count, double day, int32_t good_count)
{
    bool valid = count >= 0;
    for (int32_t i = 0; i < count && valid; i++)
        valid = deals[i].good >= 0 && deals[i].good < good_count &&
                fabs(deals[i].units) <= WS_MAX_TRADED_UNITS && deals[i].day <= day;
    return valid;
}

ws_status ws_trade_plan_after(ws_arena *arena, const ws_galaxy *galaxy, ws_atlas *atlas,
                              ws_star_key from, double day, const ws_trade_params *params,
                              const ws_deal *deals, int32_t deal_count, ws_trade *out)
{
    int32_t good_count = ws_content_or_builtin(galaxy->content)->good_count;
    if (!ws_params_valid(&ws_trade_schema, params) ||
        !deals_valid(deals, deal_count, day, good_count))
        return WS_ERR_PARAM;
    planner plan = {arena, params, .good_count = good_count};
    ws_status status = ws_network_explore(arena, galaxy, atlas, from, day, params, &plan.network);
    if (status != WS_OK)
        return status;

    int32_t ports = plan.network.count;
    plan.visits = WS_ZEROED(arena, visit, ports * (params->hops + 1));
    plan.best = WS_ZEROED(arena, const visit *, ports);
    plan.reached = WS_NEW(arena, ws_reached, ports);
    plan.bids = WS_ZEROED(arena, double, ports *plan.good_count);
    if (!plan.visits || !plan.best || !plan.reached || !plan.bids ||
        (params->impact && list_curves(&plan, day, deals, deal_count) != WS_OK))
        return WS_ERR_MEMORY;
    list_bids(&plan);
    fill_visits(&plan);
    return list_runs(&plan, out);
}

ws_status ws_trade_plan(ws_arena *arena, const ws_galaxy *galaxy, ws_atlas *atlas, ws_star_key from,
                        double day, const ws_trade_params *params, ws_trade *out)
{
    return ws_trade_plan_after(arena, galaxy, atlas, from, day, params, NULL, 0, out);
}
