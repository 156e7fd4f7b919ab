/* /find: the seeds whose worlds meet some conditions. */
#include "api/routes/choose/gallery.h"
#include "api/routes/choose/search.h"
#include "core/maths.h"

typedef struct find_args {
    const char *generator, *where, *with;
    uint64_t cursor;
    int32_t limit, budget_ms;
    ws_seed_search search; /* Set by the check. */
} find_args;

static const ws_param find_params[] = {
    {WS_PARAM(find_args, generator, TEXT), .max = 64,
     .description = "Such as galaxy, planet, city, ship, island or system."},
    {WS_PARAM(find_args, where, TEXT), .max = 2048, .required = true,
     .description = "Conditions on the generator's JSON fields, with commas between, such as "
                    "`shape=spiral|barred,arms>=4`. The operators are = != < <= > >= and, for "
                    "text that contains or lacks a value, ~ and !~."},
    {WS_WITH_PARAM(find_args)},
    {WS_PARAM(find_args, cursor, SEED),
     .description = "The first seed to try; an answer's `next` goes on where it stopped."},
    {WS_PARAM(find_args, limit, INT), .min = 1, .max = 1000, .initial = 10,
     .description = "Stop at this many matches."},
    {WS_PARAM(find_args, budget_ms, INT), .min = 1, .max = 1500, .initial = 500,
     .description = "Stop after this much work. It is counted from each seed's estimate, never "
                    "from a clock, so an answer does not depend on the machine."},
};
static const ws_schema find_schema = {find_params, WS_COUNT(find_params)};

typedef struct tested {
    const char *field, *value;
} tested;

typedef struct match {
    uint64_t seed;
    tested *values;
    int32_t value_count;
} match;

typedef struct finding {
    const find_args *args;
    const char *generator;
    uint64_t *seeds, next;
    match *matches;
    int32_t count, tried;
} finding;

/* The target is the searched route, with the search's own `with`. */
static void aim_at_match(const match *found, ws_format format, ws_link *link)
{
    const ws_subject *subject = &((const finding *)link->root)->args->search.subject;
    if (!ws_route_has_format(subject->route, format))
        return;
    ws_buffer url = ws_buffer_make(link->out->arena);
    ws_subject_url(subject, found->seed, format, &url);
    link->target = ws_buffer_string(&url);
    link->out->failed |= !link->target;
}

static void fill_summary(const void *owner, ws_link *link)
{
    aim_at_match(owner, WS_FORMAT_JSON, link);
}

static void fill_picture(const void *owner, ws_link *link)
{
    aim_at_match(owner, WS_FORMAT_PNG, link);
}

static const ws_field match_link_fields[] = {
    {WS_LINK("summary", NULL), .fill = fill_summary, .description = "The JSON that was tested."},
    {WS_LINK("picture", NULL), .fill = fill_picture, .optional = true,
     .description = "Its picture, if the generator draws one."},
};
static const ws_record match_links = {"FindMatchLinks", WS_FIELDS(match_link_fields)};

static const ws_field tested_fields[] = {
    {WS_FIELD(tested, field), .description = "As a condition names it."},
    {WS_FIELD(tested, value), .description = "As text; of a list, the first eight items."},
};
static const ws_record tested_record = {"FindValue", WS_FIELDS(tested_fields)};

static const ws_field match_fields[] = {
    {WS_FIELD(match, seed), .description = "The seed."},
    {WS_LIST(match, values, value_count), .record = &tested_record,
     .description = "What each condition tested."},
    {WS_LINKS(match_links)},
};
static const ws_record match_record = {"FindMatch", WS_FIELDS(match_fields)};

static void fill_gallery(const void *owner, ws_link *link)
{
    const finding *found = owner;
    if (found->count > 0 && found->args->search.subject.route->in_gallery)
        ws_link_gallery(link, found->generator, found->seeds, found->count, found->args->with);
    else
        link->target = NULL;
}

static const ws_field link_fields[] = {
    {WS_LINK("next", "~"), WS_PASSING({WS_PASS("cursor", finding, next)}), .same_request = true,
     .description = "The same search, from `next`."},
    {WS_LINK("gallery", "/gallery/{generator}.png"), .fill = fill_gallery, .optional = true,
     .description = "A sheet of the first 16 matches."},
};
static const ws_record finding_links = {"FindLinks", WS_FIELDS(link_fields)};

static const ws_field finding_fields[] = {
    {WS_FIELD(finding, generator), .description = "As asked."},
    {WS_LIST(finding, seeds, count),
     .description = "Every match from `cursor` up to `next`, in order. There may be none."},
    {WS_FIELD(finding, tried), .description = "How many seeds were tried."},
    {WS_FIELD(finding, next), .description = "The first seed not tried: the next `cursor`."},
    {WS_LIST(finding, matches, count), .record = &match_record,
     .description = "The same seeds, with their values and links."},
    {WS_LINKS(finding_links)},
};
static const ws_record finding_record = {"Find", WS_FIELDS(finding_fields)};

static ws_status check_find(ws_call *call, void *arguments)
{
    find_args *args = arguments;
    return ws_seed_search_open(call, args->generator, args->where, args->with, args->cursor,
                               &args->search);
}

/* A later seed may need more memory than the first, but never more than any request. */
static ws_cost find_cost(const void *arguments, ws_format format)
{
    (void)format;
    const find_args *args = arguments;
    ws_cost first = args->search.first;
    return (ws_cost){ws_max(args->budget_ms, first.cpu_ms),
                     ws_min(1 + 2 * first.megabytes + 0.02 * args->limit, WS_MAX_MEGABYTES)};
}

static ws_status add_match(ws_arena *arena, const char *values, finding *found)
{
    const ws_conditions *conditions = &found->args->search.conditions;
    tested *rows = WS_NEW(arena, tested, conditions->count);
    if (!rows)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < conditions->count; i++, values += strlen(values) + 1)
        rows[i] = (tested){conditions->items[i].probe.path, values};
    found->seeds[found->count] = found->next;
    found->matches[found->count++] = (match){found->next, rows, conditions->count};
    return WS_OK;
}

static ws_status generate_finding(ws_call *call, void *arguments, const void **facts)
{
    const find_args *args = arguments;
    finding *found = WS_NEW(call->arena, finding, 1);
    uint64_t *seeds = WS_NEW(call->arena, uint64_t, args->limit);
    match *matches = WS_NEW(call->arena, match, args->limit);
    if (!found || !seeds || !matches)
        return WS_ERR_MEMORY;
    *found = (finding){args, args->search.subject.generator->name, seeds, args->cursor, matches};
    *facts = found;
    for (double left_ms = args->budget_ms; found->count < args->limit; found->next++) {
        /* The first seed is always tried, so that following the cursor gets somewhere. */
        ws_trial trial;
        ws_status status = ws_seed_search_try(&args->search, call, found->next,
                                              found->tried > 0 ? left_ms : INFINITY, &trial);
        if (status == WS_OK && trial.values)
            status = add_match(call->arena, trial.values, found);
        if (status != WS_OK || !trial.tried)
            return status;
        left_ms -= trial.cpu_ms;
        found->tried++;
    }
    return WS_OK;
}

static const ws_route routes[] = {
    {
        .path = "/find/{generator}",
        .summary = "Seeds whose worlds meet conditions",
        .description = "Tries seeds in order until it has `limit` matches or has spent its budget. "
                       "The same query gives the same answer.",
        .args_size = sizeof(find_args),
        .groups = {{&find_schema, 0}},
        .check = check_find,
        .cost = find_cost,
        .generate = generate_finding,
        .record = &finding_record,
        .views = {{WS_FORMAT_JSON}},
        .examples = {"/find/galaxy?where=shape=spiral,arms%3E=4&limit=3&budget_ms=50",
                     "/find/ship?where=crew%3E=20&with=class=freighter&limit=2&budget_ms=50"},
    },
};

const ws_generator ws_find_generator = {"find", "Seed search.", 2, WS_ROUTES(routes)};
