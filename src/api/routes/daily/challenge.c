/* /challenge: the game that follows from a seed. */
#include "api/routes/daily/challenge.h"

#include "api/pack.h"
#include "api/routes/daily/verify.h"
#include "api/routes/galaxy/world.h"

static const ws_param pack_param = {WS_PACK_PARAM(ws_challenge_args)};
const ws_schema ws_challenge_pack_schema = {&pack_param, 1};

static const ws_field landfall_fields[] = {
    {WS_FIELD(ws_landfall, star), .record = &ws_star_record, .flatten = true},
    {WS_FIELD(ws_landfall, full_name), .description = "Its name and its region's."},
};
static const ws_record landfall_record = {"ChallengeSystem", WS_FIELDS(landfall_fields)};

static const ws_field modifier_fields[] = {
    {WS_FIELD(ws_modifier, id), .description = "For code to switch on."},
    {WS_FIELD(ws_modifier, name), .description = "For players to read."},
    {WS_FIELD(ws_modifier, description), .description = "What it does, in a sentence."},
    {WS_FIELD(ws_modifier, affects),
     .description = "The number that it changes: speed, credits, cargo, fuel_price, danger, "
                    "sell_price, sensor_range, hull, repair_price or damage."},
    {WS_FIELD(ws_modifier, factor), .decimals = 2, .description = "What to multiply that by."},
    {WS_FIELD(ws_modifier, helps), .description = "Whether it favours the player."},
};
static const ws_record modifier_record = {"ChallengeModifier", WS_FIELDS(modifier_fields)};

#define OF_CHALLENGE(member) WS_FIELD_AS(#member, ws_seeded_challenge, challenge.member)

static bool is_trade(const void *owner)
{
    return ((const ws_seeded_challenge *)owner)->challenge.kind == WS_CHALLENGE_TRADE;
}

static bool is_survey(const void *owner)
{
    return ((const ws_seeded_challenge *)owner)->challenge.kind == WS_CHALLENGE_SURVEY;
}

static const ws_field challenge_fields[] = {
    {OF_CHALLENGE(kind), .options = ws_challenge_kinds, .description = "As asked."},
    {OF_CHALLENGE(start), .record = &landfall_record,
     .description = "The safe home that the galaxy's /start gives."},
    {OF_CHALLENGE(goal), .record = &landfall_record, .description = "The system to reach."},
    {OF_CHALLENGE(par_ly), .decimals = 2,
     .description = "The shortest way there over the lanes, whatever else the kind asks."},
    {OF_CHALLENGE(par_jumps), .description = "The lanes on that way."},
    {OF_CHALLENGE(par), .decimals = 2,
     .description = "The score to match. For `trade` it is credits at the goal, and can be beaten. "
                    "Otherwise it is the fewest light years possible."},
    {OF_CHALLENGE(capital), .decimals = 2, .when = is_trade,
     .description = "For `trade`: credits at the start, with the modifiers applied."},
    {OF_CHALLENGE(cargo), .when = is_trade, .description = "For `trade`: the hold, likewise."},
    {OF_CHALLENGE(max_jumps), .when = is_trade,
     .description = "For `trade`: the most jumps to the goal. Each takes a day, from day 0."},
    {WS_ARRAY_AS("targets", ws_seeded_challenge, challenge.targets, challenge.target_count),
     .record = &landfall_record, .when = is_survey,
     .description = "For `survey`: the systems to visit before the goal, in any order."},
    {WS_ARRAY_AS("modifiers", ws_seeded_challenge, challenge.modifiers, challenge.modifier_count),
     .record = &modifier_record, .description = "One boon, then hardships, for the game to apply."},
};
const ws_record ws_challenge_record = {"ChallengeTrip", WS_FIELDS(challenge_fields)};

static const ws_field link_fields[] = {
    {WS_LINK("galaxy", "/galaxy/{seed}"),
     WS_PASSING({WS_PASS("seed", ws_seeded_challenge, params.seed)}),
     .description = "The galaxy of this seed."},
    {WS_LINK("start", "/galaxy/{seed}/system/{id}"),
     WS_PASSING({WS_PASS("seed", ws_seeded_challenge, params.seed)},
                {WS_PASS("id", ws_seeded_challenge, challenge.start.star.id)}),
     .description = "The system to start at."},
    {WS_LINK("goal", "/galaxy/{seed}/system/{id}"),
     WS_PASSING({WS_PASS("seed", ws_seeded_challenge, params.seed)},
                {WS_PASS("id", ws_seeded_challenge, challenge.goal.star.id)}),
     .description = "The system to reach."},
    {WS_LINK("route", "/galaxy/{seed}/route"),
     WS_PASSING({WS_PASS("seed", ws_seeded_challenge, params.seed)},
                {WS_PASS("from", ws_seeded_challenge, challenge.start.star.id)},
                {WS_PASS("to", ws_seeded_challenge, challenge.goal.star.id)}),
     .description = "The shortest way to the goal, which is par for `kind=route`."},
    {WS_LINK("chart", "/galaxy/{seed}/route.png"),
     WS_PASSING({WS_PASS("seed", ws_seeded_challenge, params.seed)},
                {WS_PASS("from", ws_seeded_challenge, challenge.start.star.id)},
                {WS_PASS("to", ws_seeded_challenge, challenge.goal.star.id)}),
     .description = "A picture of that way."},
    {WS_LINK("verify", "/challenge/{seed}/verify"),
     WS_PASSING({WS_PASS_ALL(ws_challenge_schema, ws_seeded_challenge, params)},
                {WS_PASS("path", ws_seeded_challenge, challenge.start.star.id)}),
     .description = "The referee. Its `path` comes last, so add each further id after a comma."},
};
const ws_record ws_challenge_links = {"ChallengeLinks", WS_FIELDS(link_fields)};

static const ws_field root_fields[] = {
    {WS_FIELD_AS("seed", ws_seeded_challenge, params.seed), .description = "The seed as a number."},
    {WS_GROUP("challenge", ws_challenge_record), .description = "The game to play."},
    {WS_LINKS(ws_challenge_links)},
};
static const ws_record root_record = {"Challenge", WS_FIELDS(root_fields)};

/* The key of a memoised challenge, and the content that it stands for. */
typedef struct challenge_key {
    ws_challenge_params params;
    uint64_t pack_digest;
    const ws_content *content;
} challenge_key;

static const ws_param key_params[] = {
    {WS_PARAM_AS("seed", challenge_key, params.seed, SEED)},
    {WS_PARAM_AS("period", challenge_key, params.period, INT)},
    {WS_PARAM_AS("kind", challenge_key, params.kind, INT)},
    {WS_PARAM(challenge_key, pack_digest, SEED)},
};
static const ws_schema key_schema = {key_params, WS_COUNT(key_params)};

static ws_status build_challenge(ws_arena *arena, const void *params, const void **out)
{
    const challenge_key *key = params;
    ws_challenge *made = WS_NEW(arena, ws_challenge, 1);
    *out = made;
    return made ? ws_challenge_generate_with(arena, key->content, &key->params, made)
                : WS_ERR_MEMORY;
}

ws_status ws_challenge_open(ws_call *call, const ws_challenge_args *args, ws_seeded_challenge *out)
{
    challenge_key key = {args->params};
    ws_status status = ws_call_content(call, args->pack, &key.content);
    if (status != WS_OK)
        return status;
    key.pack_digest = key.content->digest;
    /* A pinned request watches for corrected names as they are written, so it cannot share. */
    const void *shared = NULL;
    status = call->watch ? build_challenge(call->arena, &key, &shared)
                         : ws_call_memo(call, build_challenge, &key_schema, &key, &shared);
    if (status == WS_OK)
        *out = (ws_seeded_challenge){args->params, *(const ws_challenge *)shared};
    return status;
}

ws_cost ws_challenge_cost(const void *args, ws_format format)
{
    (void)format;
    const ws_challenge_params *params = args;
    if (params->kind == WS_CHALLENGE_ROUTE)
        return (ws_cost){8, 6};
    return params->period == WS_PERIOD_WEEK ? (ws_cost){25, 14} : (ws_cost){12, 8};
}

static ws_status generate_challenge(ws_call *call, void *args, const void **facts)
{
    ws_seeded_challenge *made = WS_NEW(call->arena, ws_seeded_challenge, 1);
    *facts = made;
    return made ? ws_challenge_open(call, args, made) : WS_ERR_MEMORY;
}

static const ws_route routes[] = {
    {
        .path = "/challenge/{seed}",
        .summary = "A start, a goal, a par and modifiers",
        .description = "The challenge that /daily gives for a seed. It needs no secret, so a text "
                       "seed such as mygame-2027-01-01 makes a daily that anybody can foresee.",
        .args_size = sizeof(ws_challenge_args),
        .groups = {{&ws_challenge_schema, 0}, {&ws_challenge_pack_schema, 0}},
        .cost = ws_challenge_cost,
        .generate = generate_challenge,
        .record = &root_record,
        .views = {{WS_FORMAT_JSON}},
        .searched = true,
        .examples = {"/challenge/42", "/challenge/mygame-2026-12-28?period=week",
                     "/challenge/42?kind=trade", "/challenge/42?kind=survey&period=week"},
    },
    {
        .path = "/challenge/{seed}/verify",
        .summary = "A run's score, or its first illegal step",
        .description = "It replays the run, and keeps nothing. For a daily, give the `seed` that "
                       "the day revealed. An illegal run is a 200 with `valid` false.",
        .args_size = sizeof(ws_verify_args),
        .groups = {{&ws_challenge_schema, 0},
                   {&ws_challenge_pack_schema, 0},
                   {&ws_verify_args_schema, 0}},
        .check = ws_verify_check,
        .cost = ws_challenge_cost,
        .generate = ws_verify_generate,
        .record = &ws_ruling_record,
        .views = {{WS_FORMAT_JSON}},
        .examples = {"/challenge/42/verify?path=e0s0-0,e0s0-1"},
    },
};

const ws_generator ws_challenge_generator = {"challenge", "A ready game from any seed.", 2,
                                             WS_ROUTES(routes)};
