/* /challenge: the game that follows from a seed. */
#include "api/routes/daily/challenge.h"

#include "api/routes/galaxy/world.h"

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

static const ws_field challenge_fields[] = {
    {OF_CHALLENGE(start), .record = &landfall_record,
     .description = "The safe home that the galaxy's /start gives."},
    {OF_CHALLENGE(goal), .record = &landfall_record, .description = "The system to reach."},
    {OF_CHALLENGE(par_ly), .decimals = 2, .description = "The shortest way there over the lanes."},
    {OF_CHALLENGE(par_jumps), .description = "The lanes on that way."},
    {WS_ARRAY_AS("modifiers", ws_seeded_challenge, challenge.modifiers, challenge.modifier_count),
     .record = &modifier_record, .description = "One boon, then hardships, for the game to apply."},
};
const ws_record ws_challenge_record = {"ChallengeTrip", WS_FIELDS(challenge_fields)};

static const ws_field link_fields[] = {
    {WS_LINK("galaxy", "/galaxy/{seed}"), WS_PASSING({WS_PASS("seed", ws_seeded_challenge, seed)}),
     .description = "The galaxy of this seed."},
    {WS_LINK("start", "/galaxy/{seed}/system/{id}"),
     WS_PASSING({WS_PASS("seed", ws_seeded_challenge, seed)},
                {WS_PASS("id", ws_seeded_challenge, challenge.start.star.id)}),
     .description = "The system to start at."},
    {WS_LINK("goal", "/galaxy/{seed}/system/{id}"),
     WS_PASSING({WS_PASS("seed", ws_seeded_challenge, seed)},
                {WS_PASS("id", ws_seeded_challenge, challenge.goal.star.id)}),
     .description = "The system to reach."},
    {WS_LINK("route", "/galaxy/{seed}/route"),
     WS_PASSING({WS_PASS("seed", ws_seeded_challenge, seed)},
                {WS_PASS("from", ws_seeded_challenge, challenge.start.star.id)},
                {WS_PASS("to", ws_seeded_challenge, challenge.goal.star.id)}),
     .description = "The way that sets par."},
    {WS_LINK("chart", "/galaxy/{seed}/route.png"),
     WS_PASSING({WS_PASS("seed", ws_seeded_challenge, seed)},
                {WS_PASS("from", ws_seeded_challenge, challenge.start.star.id)},
                {WS_PASS("to", ws_seeded_challenge, challenge.goal.star.id)}),
     .description = "A picture of that way."},
};
const ws_record ws_challenge_links = {"ChallengeLinks", WS_FIELDS(link_fields)};

static const ws_field root_fields[] = {
    {WS_FIELD(ws_seeded_challenge, seed), .description = "The seed as a number."},
    {WS_GROUP("challenge", ws_challenge_record), .description = "The game to play."},
    {WS_LINKS(ws_challenge_links)},
};
static const ws_record root_record = {"Challenge", WS_FIELDS(root_fields)};

static ws_status build_challenge(ws_arena *arena, const void *params, const void **out)
{
    ws_challenge *made = WS_NEW(arena, ws_challenge, 1);
    *out = made;
    return made ? ws_challenge_generate(arena, params, made) : WS_ERR_MEMORY;
}

ws_status ws_challenge_open(ws_call *call, const ws_challenge_params *params,
                            ws_seeded_challenge *out)
{
    const void *shared;
    ws_status status = ws_call_memo(call, build_challenge, &ws_challenge_schema, params, &shared);
    if (status == WS_OK)
        *out = (ws_seeded_challenge){params->seed, *(const ws_challenge *)shared};
    return status;
}

ws_cost ws_challenge_cost(const void *args, ws_format format)
{
    (void)args;
    (void)format;
    return (ws_cost){8, 6};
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
        .args_size = sizeof(ws_challenge_params),
        .groups = {{&ws_challenge_schema, 0}},
        .cost = ws_challenge_cost,
        .generate = generate_challenge,
        .record = &root_record,
        .views = {{WS_FORMAT_JSON}},
        .searched = true,
        .examples = {"/challenge/42", "/challenge/mygame-2026-12-28?period=week"},
    },
};

const ws_generator ws_challenge_generator = {"challenge", "A ready game from any seed.", 2,
                                             WS_ROUTES(routes)};
