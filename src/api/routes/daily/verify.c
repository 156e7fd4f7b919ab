#include "api/routes/daily/verify.h"

#include "api/pack.h"
#include "api/routes/system/deals.h"

static const ws_param verify_params[] = {
    {WS_PARAM(ws_verify_args, path, TEXT), .max = WS_MAX_PATH_SYSTEMS * WS_STAR_ID_SIZE,
     .required = true,
     .description = "The id of every system on the run, from the start to the goal, with commas "
                    "between. At most 400."},
    {WS_PARAM(ws_verify_args, deals, TEXT), .max = WS_MAX_ORDERS * 32,
     .description = "For `kind=trade`: up to 200 deals as `step:good:quantity`, with commas "
                    "between. The start is step 0, and a sale is negative. Without any, the ship "
                    "carries the best single cargo from each market on its path to the next."},
};
const ws_schema ws_verify_args_schema = {verify_params, WS_COUNT(verify_params)};

typedef struct deal_row {
    int32_t step, quantity;
    const char *good;
} deal_row;

static const ws_field deal_fields[] = {
    {WS_FIELD(deal_row, step),
     .description = "The place in `path`, from 0, which is also the day."},
    {WS_FIELD(deal_row, good), .description = "Its id."},
    {WS_FIELD(deal_row, quantity), .description = "Units bought, or if negative sold."},
};
static const ws_record deal_record = {"ChallengeDeal", WS_FIELDS(deal_fields)};

typedef struct answer {
    ws_seeded_challenge seeded;
    ws_ruling verdict;
    deal_row *deals;
} answer;

static bool is_valid(const void *owner)
{
    return ((const answer *)owner)->verdict.valid;
}

static bool is_invalid(const void *owner)
{
    return !is_valid(owner);
}

static bool is_trade(const void *owner)
{
    return ((const answer *)owner)->seeded.challenge.kind == WS_CHALLENGE_TRADE;
}

#define OF_VERDICT(member) WS_FIELD_AS(#member, answer, verdict.member)

static const ws_field verdict_fields[] = {
    {OF_VERDICT(valid), .description = "Whether the run keeps every rule and reaches the goal."},
    {WS_FIELD_AS("kind", answer, seeded.challenge.kind), .options = ws_challenge_kinds,
     .description = "As asked."},
    {OF_VERDICT(score), .decimals = 2, .when = is_valid,
     .description = "For `trade`, the credits in hand at the end, so more is better. Otherwise the "
                    "light years flown, so less is."},
    {WS_FIELD_AS("par", answer, seeded.challenge.par), .decimals = 2,
     .description = "The score to match."},
    {OF_VERDICT(makes_par), .when = is_valid,
     .description = "Whether the score is as good as par, or better."},
    {WS_FIELD_AS("jumps", answer, verdict.step), .when = is_valid, .description = "Lanes flown."},
    {OF_VERDICT(distance_ly), .decimals = 2, .when = is_valid, .description = "Their length."},
    {OF_VERDICT(step), .when = is_invalid,
     .description = "The place in `path`, from 0, of the first illegal step."},
    {OF_VERDICT(fault), .options = ws_fault_names, .when = is_invalid,
     .description = "What is wrong with it, for code to switch on."},
    {OF_VERDICT(reason), .when = is_invalid, .description = "The same in a sentence."},
    {WS_LIST(answer, deals, verdict.deal_count), .record = &deal_record, .when = is_trade,
     .description = "For `trade`: the legal deals that were made, in order."},
};
const ws_record ws_ruling_record = {"ChallengeVerdict", WS_FIELDS(verdict_fields)};

ws_status ws_verify_check(ws_call *call, void *arguments)
{
    const ws_verify_args *args = arguments;
    if (args->deals && args->challenge.params.kind != WS_CHALLENGE_TRADE)
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "'deals' is only for 'kind=trade', but 'kind' is %s.",
                       ws_challenge_kinds[args->challenge.params.kind]);
    ws_status status = ws_list_check(call, "path", args->path, WS_MAX_PATH_SYSTEMS, "systems");
    return status == WS_OK ? ws_list_check(call, "deals", args->deals, WS_MAX_ORDERS, "deals")
                           : status;
}

/* Text that is no id is an illegal step like any other, so it becomes a key that no star has. */
static ws_status read_path(ws_call *call, const char *text, ws_play *out)
{
    out->path_count = ws_list_count(text);
    ws_star_key *path = WS_NEW(call->arena, ws_star_key, out->path_count);
    for (int32_t i = 0; path && i < out->path_count; i++) {
        ws_span id = ws_list_next(&text);
        if (!ws_star_id_parse(id.text, id.size, &path[i]))
            path[i] = (ws_star_key){.slot = -1};
    }
    out->path = path;
    return path ? WS_OK : WS_ERR_MEMORY;
}

static ws_status read_orders(ws_call *call, const ws_content *content, const char *text,
                             ws_play *out)
{
    out->order_count = ws_list_count(text);
    ws_order *orders = WS_NEW(call->arena, ws_order, out->order_count);
    out->orders = orders;
    const ws_param step = {WS_PARAM_AS("deals.step", ws_order, step, INT),
                           .max = out->path_count - 1};
    const ws_param quantity = {WS_PARAM_AS("deals.quantity", ws_order, quantity, INT),
                               .min = -WS_MAX_DEAL_UNITS, .max = WS_MAX_DEAL_UNITS};
    ws_status status = orders ? WS_OK : WS_ERR_MEMORY;
    for (int32_t i = 0; i < out->order_count && status == WS_OK; i++) {
        ws_deal_text deal;
        status = ws_deal_text_read(call, content, "deals", "step:good:quantity",
                                   ws_list_next(&text), &deal);
        if (status == WS_OK)
            status = ws_value_parse(&step, deal.where, &orders[i], &call->problem);
        if (status == WS_OK)
            status = ws_value_parse(&quantity, deal.units, &orders[i], &call->problem);
        orders[i].good = deal.good;
    }
    return status;
}

ws_status ws_verify_generate(ws_call *call, void *arguments, const void **facts)
{
    ws_verify_args *args = arguments;
    answer *made = WS_NEW(call->arena, answer, 1);
    ws_play play = {0};
    const ws_content *content = NULL;
    ws_status status = made ? ws_call_content(call, args->challenge.pack, &content) : WS_ERR_MEMORY;
    if (status == WS_OK)
        status = read_path(call, args->path, &play);
    if (status == WS_OK)
        status = read_orders(call, content, args->deals, &play);
    if (status == WS_OK)
        status = ws_challenge_open(call, &args->challenge, &made->seeded);
    if (status == WS_OK)
        status = ws_challenge_verify(call->arena, content, &made->seeded.challenge, &play,
                                     &made->verdict);
    if (status != WS_OK)
        return status;
    made->deals = WS_NEW(call->arena, deal_row, made->verdict.deal_count);
    for (int32_t i = 0; made->deals && i < made->verdict.deal_count; i++) {
        const ws_deal *deal = &made->verdict.deals[i];
        made->deals[i] =
            (deal_row){(int32_t)deal->day, (int32_t)deal->units, content->goods[deal->good].id};
    }
    *facts = made;
    return made->deals ? WS_OK : WS_ERR_MEMORY;
}
