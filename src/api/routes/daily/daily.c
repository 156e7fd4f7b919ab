/* /daily: the challenge of today, and of the days before. */
#include "api/routes/daily/challenge.h"
#include "api/routes/daily/draw.h"
#include "core/calendar.h"

typedef struct daily_args {
    ws_challenge_args challenge; /* Its seed is drawn. */
    const char *game, *date;
} daily_args;

static const ws_param game_params[] = {
    {WS_PARAM(daily_args, game, TEXT), .max = WS_MAX_GAME_NAME,
     .description = "Any name. Each has challenges of its own, and case matters."},
    {WS_PARAM_AS("period", daily_args, challenge.params.period, CHOICE), .options = ws_period_names,
     .description = "How long a challenge lasts. Weeks begin on Monday."},
    {WS_PARAM_AS("kind", daily_args, challenge.params.kind, CHOICE), .options = ws_challenge_kinds,
     .description = "Which game to play. All three kinds of a period have the same seed."},
};
static const ws_schema game_schema = {game_params, WS_COUNT(game_params)};

static const ws_param date_params[] = {
    {WS_PARAM(daily_args, date, TEXT), .max = 64,
     .description = "A day as YYYY-MM-DD, no later than today. Any day of a week names that week."},
};
static const ws_schema date_schema = {date_params, WS_COUNT(date_params)};

typedef struct daily {
    ws_seeded_challenge seeded; /* First, so that the challenge's records describe this too. */
    const char *game;
    int32_t period, first_day;
    bool over;
    char date[WS_DATE_SIZE], next_at[WS_MOMENT_SIZE];
    ws_daily_draw draw;
    char next_commitment[2 * WS_DIGEST_SIZE + 1]; /* All that is kept of the next draw. */
} daily;

static int32_t days_in(int32_t period)
{
    return period == WS_PERIOD_WEEK ? 7 : 1;
}

static void fill_date(const daily *made, int32_t periods_on, ws_link *link)
{
    char date[WS_DATE_SIZE];
    ws_date_format(made->first_day + periods_on * days_in(made->period), date);
    ws_link_text(link, "date", date);
}

static void fill_previous(const void *owner, ws_link *link)
{
    fill_date(owner, -1, link);
}

static bool has_previous(const void *owner)
{
    const daily *made = owner;
    return made->first_day - days_in(made->period) >= WS_FIRST_MONDAY;
}

static bool is_over(const void *owner)
{
    return ((const daily *)owner)->over;
}

static void fill_next(const void *owner, ws_link *link)
{
    fill_date(owner, 1, link);
}

static const ws_field link_fields[] = {
    {WS_LINK("archive", "~/{date}"), WS_PASSING({WS_PASS("date", daily, date)}),
     .same_request = true, .description = "This challenge, by its date."},
    {WS_LINK("previous", "~/{date}"), .fill = fill_previous, .when = has_previous,
     .same_request = true, .description = "The one before."},
    {WS_LINK("next", "~/{date}"), .fill = fill_next, .when = is_over, .same_request = true,
     .description = "The one after, once it has begun."},
    {WS_GROUP("challenge", ws_challenge_links), .flatten = true},
};
static const ws_record daily_links = {"DailyLinks", WS_FIELDS(link_fields)};

static const ws_field daily_fields[] = {
    {WS_FIELD(daily, game), .description = "As asked."},
    {WS_FIELD(daily, period), .options = ws_period_names, .description = "As asked."},
    {WS_FIELD(daily, date), .description = "The period's first day, as YYYY-MM-DD."},
    {WS_FIELD_AS("seed", daily, draw.seed), .description = "The period's seed, and its galaxy's."},
    {WS_FIELD_AS("nonce", daily, draw.nonce),
     .description = "Hexadecimal. It keeps the seed from being guessed from its commitment."},
    {WS_FIELD(daily, next_at), .description = "When the next period begins, as RFC 3339 in UTC."},
    {WS_FIELD(daily, next_commitment),
     .description = "The hexadecimal SHA-256 of the next period's `seed:nonce`."},
    {WS_FIELD_AS("fingerprint", daily, draw.fingerprint),
     .description = "Stands for this period's secret. Replicas that differ here disagree."},
    {WS_GROUP("challenge", ws_challenge_record), .description = "The game to play."},
    {WS_LINKS(daily_links)},
};
static const ws_record daily_record = {"Daily", WS_FIELDS(daily_fields)};

static ws_status read_date(ws_call *call, const char *text, int32_t today, int32_t *day)
{
    if (!ws_date_parse(text, day) || text[WS_DATE_LENGTH] || *day < WS_FIRST_MONDAY)
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "'date' is '%.60s', but must be a real date as YYYY-MM-DD, from 1970-01-05.",
                       text);
    if (*day <= today)
        return WS_OK;
    char date[WS_DATE_SIZE];
    ws_date_format(today, date);
    return ws_fail(&call->problem, WS_ERR_NOT_FOUND,
                   "'date' is %s, which is in the future: today is %s on this server.", text, date);
}

/* Sets which period the call means, and how long the answer holds. */
static ws_status find_period(ws_call *call, const daily_args *args, daily *made)
{
    const ws_host *host = call->host;
    int32_t today = (int32_t)((host->now() + host->daily_offset_s) / WS_DAY_S), day = today;
    ws_status status = args->date ? read_date(call, args->date, today, &day) : WS_OK;
    if (status != WS_OK)
        return status;
    int32_t days = days_in(args->challenge.params.period),
            first_day = day - (day - WS_FIRST_MONDAY) % days;
    *made = (daily){
        .game = args->game, .period = args->challenge.params.period, .first_day = first_day};
    made->over = first_day + days <= today;
    call->expires_at = (int64_t)(first_day + days) * WS_DAY_S - host->daily_offset_s;
    ws_call_limit_caching(call, made->over ? WS_CACHE_OPERATOR : WS_CACHE_UNTIL);
    ws_date_format(first_day, made->date);
    ws_moment_format(call->expires_at, made->next_at);
    return WS_OK;
}

static ws_status generate_daily(ws_call *call, void *args, const void **facts)
{
    if (call->host->daily_secret_count == 0)
        return ws_fail(&call->problem, WS_ERR_UNAVAILABLE,
                       "Daily challenges need a secret of 16 bytes or more, and there is none. Set "
                       "WORLDSEED_DAILY_SECRET, or name a file with --daily-secret-file; `openssl "
                       "rand -hex 32` makes one. /challenge/{seed} works without.");
    daily *made = WS_NEW(call->arena, daily, 1);
    ws_status status = made ? find_period(call, args, made) : WS_ERR_MEMORY;
    if (status != WS_OK)
        return status;
    const char *period = ws_period_names[made->period];
    made->draw = ws_daily_draw_for(call->host, made->game, period, made->first_day);
    ws_daily_draw next =
        ws_daily_draw_for(call->host, made->game, period, made->first_day + days_in(made->period));
    memcpy(made->next_commitment, next.commitment, sizeof next.commitment);
    *facts = made;
    ws_challenge_args challenge = ((const daily_args *)args)->challenge;
    challenge.params.seed = made->draw.seed;
    return ws_challenge_open(call, &challenge, &made->seeded);
}

static const ws_route routes[] = {
    {
        .path = "/daily/{game}",
        .summary = "Today's seed and challenge",
        .description = "The same for every player, and known to none beforehand. The answer "
                       "expires when the period ends. A server with no daily secret answers 503.",
        .args_size = sizeof(daily_args),
        .groups = {{&game_schema, 0}, {&ws_challenge_pack_schema, 0}},
        .cost = ws_challenge_cost,
        .generate = generate_daily,
        .record = &daily_record,
        .views = {{WS_FORMAT_JSON}},
        .examples = {"/daily/mygame", "/daily/mygame?period=week", "/daily/mygame?kind=trade"},
    },
    {
        .path = "/daily/{game}/{date}",
        .summary = "A past seed and challenge",
        .description = "The archive. A date in the future is a 404.",
        .args_size = sizeof(daily_args),
        .groups = {{&game_schema, 0}, {&date_schema, 0}, {&ws_challenge_pack_schema, 0}},
        .cost = ws_challenge_cost,
        .generate = generate_daily,
        .record = &daily_record,
        .views = {{WS_FORMAT_JSON}},
        .examples = {"/daily/mygame/2024-02-29", "/daily/mygame/2025-01-01?period=week"},
    },
};

const ws_generator ws_daily_generator = {"daily", "Daily and weekly challenges.", 2,
                                         WS_ROUTES(routes)};
