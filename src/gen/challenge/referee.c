/* Replays a run step by step, and stops at the first thing that breaks its challenge's rules. */
#include <stdarg.h>
#include <stdio.h>

#include <worldseed/content.h>

#include "gen/challenge/kinds.h"

const char *const ws_fault_names[WS_FAULT_COUNT + 1] = {
    "none",          "wrong_start",   "no_system",  "no_lane", "too_many_jumps",
    "wrong_end",     "missed_target", "no_market",  "banned",  "out_of_stock",
    "cannot_afford", "hold_full",     "not_aboard", NULL};

/* Scores are given to two decimals, and are judged as they are given. */
static const double PAR_TOLERANCE = 0.005;

typedef struct referee {
    ws_arena *arena;
    const ws_challenge *challenge;
    const ws_play *play;
    ws_galaxy galaxy;
    ws_atlas *atlas;
    ws_ruling *verdict;  /* Its step is the one in hand. */
    const ws_port *port; /* Where the ship is. */
    uint32_t visited;    /* One bit for each target. */

    const ws_port_call *call; /* For automatic deals. */
    double cents;             /* These are for the player's own. */
    int32_t aboard[WS_MAX_GOODS], load;
} referee;

__attribute__((format(printf, 3, 4))) static void rule_out(referee *judge, ws_fault fault,
                                                           const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(judge->verdict->reason, sizeof judge->verdict->reason, format, arguments);
    va_end(arguments);
    judge->verdict->fault = fault;
}

static bool is_legal(const referee *judge)
{
    return judge->verdict->fault == WS_FAULT_NONE;
}

static ws_status follow_lane(referee *judge, const ws_star *to)
{
    ws_stops lanes;
    ws_status status = ws_atlas_lanes(judge->atlas, judge->port->star.key, &lanes);
    for (int32_t i = 0; status == WS_OK && i < lanes.count; i++)
        if (ws_star_same(lanes.items[i].key, to->key)) {
            judge->verdict->distance_ly += lanes.items[i].distance_ly;
            return WS_OK;
        }
    rule_out(judge, WS_FAULT_NO_LANE, "No lane leads from %s to %s.", judge->port->star.id, to->id);
    return status;
}

static ws_status move_to(referee *judge, ws_star_key key)
{
    const ws_challenge *challenge = judge->challenge;
    int32_t step = judge->verdict->step;
    ws_port *port = WS_ZEROED(judge->arena, ws_port, 1);
    ws_status status = port ? ws_atlas_star(judge->atlas, key, &port->star) : WS_ERR_MEMORY;
    if (status == WS_ERR_NOT_FOUND) {
        rule_out(judge, WS_FAULT_NO_SYSTEM, "Step %d is not the id of a system.", step);
        return WS_OK;
    }
    if (status != WS_OK)
        return status;
    if (step == 0 && !ws_star_same(key, challenge->start.star.key))
        rule_out(judge, WS_FAULT_WRONG_START, "The run begins at %s, but the start is %s.",
                 port->star.id, challenge->start.star.id);
    else if (challenge->kind == WS_CHALLENGE_TRADE && step > challenge->max_jumps)
        rule_out(judge, WS_FAULT_TOO_MANY_JUMPS, "Only %d jumps are allowed.",
                 challenge->max_jumps);
    else if (step > 0)
        status = follow_lane(judge, &port->star);
    for (int32_t i = 0; i < challenge->target_count; i++)
        judge->visited |= (uint32_t)ws_star_same(key, challenge->targets[i].star.key) << i;
    if (challenge->kind == WS_CHALLENGE_TRADE) {
        port->society = ws_system_society(&judge->galaxy, &port->star);
        port->liquidity = ws_market_liquidity(&judge->galaxy, &port->star, &port->society);
    }
    judge->port = port;
    return status;
}

/* The order's deal is recorded if it is legal. */
static void make_deal(referee *judge, const ws_market *market, const ws_order *order)
{
    ws_ruling *verdict = judge->verdict;
    const char *here = judge->port->star.id;
    if (market->offer_count == 0) {
        rule_out(judge, WS_FAULT_NO_MARKET, "Nobody lives at %s to deal with.", here);
        return;
    }
    const ws_offer *offer = &market->offers[order->good];
    const char *good = offer->good->id;
    double positions[WS_MAX_GOODS] = {0};
    ws_positions_add(verdict->deals, verdict->deal_count, judge->port->star.key, verdict->step,
                     positions);
    ws_price_curve curve = ws_price_curve_of(offer, judge->port->liquidity, positions[order->good]);
    int32_t units = order->quantity;
    double cost = units > 0 ? ws_curve_cost(&curve, units) : -ws_curve_proceeds(&curve, -units);
    if (!offer->legal)
        rule_out(judge, WS_FAULT_BANNED, "%s bans %.60s.", here, good);
    else if (-units > judge->aboard[order->good])
        rule_out(judge, WS_FAULT_NOT_ABOARD, "The ship sells %d of %.60s, but has %d.", -units,
                 good, judge->aboard[order->good]);
    else if (judge->load + units > judge->challenge->cargo)
        rule_out(judge, WS_FAULT_HOLD_FULL, "The ship buys %d of %.60s, but has room for %d.",
                 units, good, judge->challenge->cargo - judge->load);
    else if (units > ws_curve_stock(&curve))
        rule_out(judge, WS_FAULT_OUT_OF_STOCK, "The ship buys %d of %.60s, but %s has %d.", units,
                 good, here, ws_curve_stock(&curve));
    else if (cost > judge->cents)
        rule_out(judge, WS_FAULT_CANNOT_AFFORD, "The ship cannot pay for %d of %.60s at %s.", units,
                 good, here);
    if (!is_legal(judge))
        return;
    judge->cents -= cost;
    judge->aboard[order->good] += units;
    judge->load += units;
    verdict->deals[verdict->deal_count++] =
        (ws_deal){judge->port->star.key, order->good, units, verdict->step};
}

static ws_status trade_here(referee *judge)
{
    const ws_play *play = judge->play;
    ws_market *market = WS_NEW(judge->arena, ws_market, 1);
    ws_port_call *call = WS_NEW(judge->arena, ws_port_call, 1);
    if (!market || !call ||
        ws_market_generate(judge->arena, &judge->galaxy, &judge->port->star, &judge->port->society,
                           judge->verdict->step, market) != WS_OK)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < play->order_count && is_legal(judge); i++)
        if (play->orders[i].step == judge->verdict->step)
            make_deal(judge, market, &play->orders[i]);
    if (play->order_count == 0) {
        *call = ws_port_call_next(judge->challenge, judge->call, judge->port, market);
        judge->call = call;
        judge->cents = call->cents;
        judge->verdict->deal_count = ws_port_call_deals(call, judge->verdict->deals);
    }
    return WS_OK;
}

static void judge_ending(referee *judge)
{
    const ws_challenge *challenge = judge->challenge;
    if (!ws_star_same(judge->port->star.key, challenge->goal.star.key))
        rule_out(judge, WS_FAULT_WRONG_END, "The run ends at %s, but the goal is %s.",
                 judge->port->star.id, challenge->goal.star.id);
    for (int32_t i = 0; i < challenge->target_count && is_legal(judge); i++)
        if (!(judge->visited >> i & 1))
            rule_out(judge, WS_FAULT_MISSED_TARGET, "The run never visits %s.",
                     challenge->targets[i].star.id);
    ws_ruling *verdict = judge->verdict;
    verdict->valid = is_legal(judge);
    if (!verdict->valid)
        return;
    bool trade = challenge->kind == WS_CHALLENGE_TRADE;
    verdict->score = trade ? judge->cents / 100 : verdict->distance_ly;
    verdict->makes_par =
        (trade ? challenge->par - verdict->score : verdict->score - challenge->par) < PAR_TOLERANCE;
}

static bool play_valid(const ws_play *play, const ws_challenge *challenge, int32_t good_count)
{
    bool valid = play->path_count >= 1 && play->path_count <= WS_MAX_PATH_SYSTEMS &&
                 play->order_count >= 0 &&
                 play->order_count <= (challenge->kind == WS_CHALLENGE_TRADE ? WS_MAX_ORDERS : 0);
    for (int32_t i = 0; valid && i < play->order_count; i++) {
        const ws_order *order = &play->orders[i];
        valid = order->step >= 0 && order->step < play->path_count && order->good >= 0 &&
                order->good < good_count && order->quantity >= -WS_MAX_DEAL_UNITS &&
                order->quantity <= WS_MAX_DEAL_UNITS;
    }
    return valid;
}

ws_status ws_challenge_verify(ws_arena *arena, const struct ws_content *content,
                              const ws_challenge *challenge, const ws_play *play, ws_ruling *out)
{
    if (!play_valid(play, challenge, ws_content_or_builtin(content)->good_count))
        return WS_ERR_PARAM;
    *out =
        (ws_ruling){.deals = WS_NEW(arena, ws_deal, play->order_count + 2 * WS_MAX_VOYAGE_JUMPS)};
    referee judge = {arena, challenge, play, .verdict = out,
                     .cents = ws_cents_of(challenge->capital)};
    ws_status status = ws_challenge_galaxy(challenge->seed, content, &judge.galaxy);
    judge.atlas = ws_atlas_make(arena, &judge.galaxy);
    if (!out->deals || !judge.atlas)
        return WS_ERR_MEMORY;
    for (int32_t step = 0; step < play->path_count && status == WS_OK && is_legal(&judge); step++) {
        out->step = step;
        status = move_to(&judge, play->path[step]);
        if (status == WS_OK && is_legal(&judge) && challenge->kind == WS_CHALLENGE_TRADE)
            status = trade_here(&judge);
    }
    if (status == WS_OK && is_legal(&judge) && judge.port)
        judge_ending(&judge);
    return status;
}
