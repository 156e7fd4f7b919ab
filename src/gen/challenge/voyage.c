/*
 * The trade challenge. Its par is the best run that a beam search finds for a trader who deals
 * automatically, keeping the richest way to stand at each system on each day. A player who makes
 * their own deals can do better, by mixing cargoes or carrying one past a market.
 */
#include "gen/challenge/kinds.h"

static int32_t count_deals(const ws_port_call *call)
{
    int32_t count = 0;
    for (; call; call = call->last_market)
        count += call->haul.quantity > 0 ? 2 : 0;
    return count;
}

int32_t ws_port_call_deals(const ws_port_call *call, ws_deal *out)
{
    int32_t count = count_deals(call), at = count;
    for (; at > 0; call = call->last_market) {
        const ws_port_call *from = call->last_market;
        if (call->haul.quantity == 0)
            continue;
        out[--at] =
            (ws_deal){call->port->star.key, call->haul.good, -call->haul.quantity, call->day};
        out[--at] =
            (ws_deal){from->port->star.key, call->haul.good, call->haul.quantity, from->day};
    }
    return count;
}

static ws_haul best_haul(const ws_port_call *from, const ws_port_call *to, int32_t hold)
{
    ws_deal deals[2 * WS_MAX_VOYAGE_JUMPS];
    int32_t count = ws_port_call_deals(from, deals);
    double bought[WS_MAX_GOODS] = {0}, sold[WS_MAX_GOODS] = {0};
    ws_positions_add(deals, count, from->port->star.key, from->day, bought);
    ws_positions_add(deals, count, to->port->star.key, to->day, sold);
    ws_haul best = {0};
    for (int32_t i = 0; i < to->market->offer_count; i++) {
        const ws_offer *seller = &from->market->offers[i], *buyer = &to->market->offers[i];
        /* Where no deal has moved a price, the listed ones rule out most goods. */
        if (!buyer->legal || (buyer->sell <= seller->buy && bought[i] == 0 && sold[i] == 0))
            continue;
        ws_price_curve buying = ws_price_curve_of(seller, from->port->liquidity, bought[i]);
        ws_price_curve selling = ws_price_curve_of(buyer, to->port->liquidity, sold[i]);
        ws_haul_improve(&buying, &selling, i, from->cents, hold, &best);
    }
    return best;
}

ws_port_call ws_port_call_next(const ws_challenge *challenge, const ws_port_call *before,
                               const ws_port *port, const ws_market *market)
{
    ws_port_call call = {.port = port, .market = market, .cents = ws_cents_of(challenge->capital)};
    if (!before)
        return call;
    call.day = before->day + 1;
    call.cents = before->cents;
    call.last_market = before->market->offer_count > 0 ? before : before->last_market;
    if (call.last_market && !ws_star_same(call.last_market->port->star.key, port->star.key))
        call.haul = best_haul(call.last_market, &call, challenge->cargo);
    call.cents += call.haul.received_cents - call.haul.paid_cents;
    return call;
}

/* The richest way found to stand at a system on a day. */
typedef struct state {
    ws_port_call call;
    const struct state *before;
    ws_market market;
} state;

typedef struct search {
    ws_arena *arena;
    const ws_galaxy *galaxy;
    const ws_challenge *challenge;
    ws_network network; /* From the goal, so that a port's depth is the jumps still needed. */
    state **states;     /* By day and then by port; NULL until reached. */
} search;

static ws_status arrive(search *beam, const state *before, int32_t day, int32_t index)
{
    const ws_port *port = beam->network.ports[index];
    state **slot = &beam->states[day * beam->network.count + index], *here = *slot;
    if (!here) {
        here = *slot = WS_ZEROED(beam->arena, state, 1);
        if (!here || ws_market_generate(beam->arena, beam->galaxy, &port->star, &port->society, day,
                                        &here->market) != WS_OK)
            return WS_ERR_MEMORY;
    }
    ws_port_call call =
        ws_port_call_next(beam->challenge, before ? &before->call : NULL, port, &here->market);
    if (!here->call.port || call.cents > here->call.cents) {
        here->call = call;
        here->before = before;
    }
    return WS_OK;
}

/* Tries each lane from each port reached on a day, if the goal could still be reached in time. */
static ws_status expand_day(search *beam, int32_t day)
{
    ws_status status = WS_OK;
    for (int32_t i = 0; i < beam->network.count && status == WS_OK; i++) {
        const state *here = beam->states[day * beam->network.count + i];
        const ws_port *port = beam->network.ports[i];
        for (int32_t k = 0; here && k < port->neighbour_count && status == WS_OK; k++)
            if (day + 1 + beam->network.ports[port->neighbours[k]]->depth <=
                beam->challenge->max_jumps)
                status = arrive(beam, here, day + 1, port->neighbours[k]);
    }
    return status;
}

static ws_status trace(ws_arena *arena, const state *end, ws_play *out)
{
    ws_star_key *path = WS_NEW(arena, ws_star_key, end->call.day + 1);
    *out = (ws_play){.path = path, .path_count = end->call.day + 1};
    for (; path && end; end = end->before)
        path[end->call.day] = end->call.port->star.key;
    return path ? WS_OK : WS_ERR_MEMORY;
}

ws_status ws_voyage_set_par(ws_arena *arena, const ws_galaxy *galaxy, ws_atlas *atlas,
                            ws_challenge *challenge, ws_play *par_path)
{
    search beam = {arena, galaxy, challenge};
    ws_status status = ws_challenge_network(arena, galaxy, atlas, challenge->goal.star.key,
                                            challenge->max_jumps, &beam.network);
    if (status != WS_OK)
        return status;
    beam.states = WS_ZEROED(arena, state *, beam.network.count * (challenge->max_jumps + 1));
    if (!beam.states)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < beam.network.count && status == WS_OK; i++)
        if (ws_star_same(beam.network.ports[i]->star.key, challenge->start.star.key))
            status = arrive(&beam, NULL, 0, i);
    const state *best = NULL;
    for (int32_t day = 0; day < challenge->max_jumps && status == WS_OK; day++) {
        status = expand_day(&beam, day);
        const state *at_goal = beam.states[(day + 1) * beam.network.count];
        best = at_goal && (!best || at_goal->call.cents > best->call.cents) ? at_goal : best;
    }
    if (status != WS_OK || !best)
        return status != WS_OK ? status : WS_ERR_LIMIT;
    challenge->par = best->call.cents / 100;
    return par_path ? trace(arena, best, par_path) : WS_OK;
}
