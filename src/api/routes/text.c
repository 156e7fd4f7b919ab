/* /text: names and descriptions by kind. Each rule named text.KIND is a kind. */
#include <stdio.h>

#include <worldseed/grammar.h>
#include <worldseed/seed.h>

#include "api/pack.h"
#include "core/ascii.h"

#define KIND_PREFIX "text."

typedef struct text_args {
    uint64_t seed;
    const char *kind;
    int32_t count;
    ws_tags tags;
    const char *pack;
} text_args;

static const ws_param text_params[] = {
    {WS_SEED_PARAM(text_args)},
    {WS_PARAM(text_args, kind, TEXT), .max = 64,
     .description = "What to write; `person` unless given. Each answer lists the `kinds`."},
    {WS_PARAM(text_args, count, INT), .min = 1, .max = 10000, .initial = 10,
     .description = "How many. A longer list starts with the shorter one."},
    {WS_PARAM(text_args, tags, FLAGS), .options = ws_tag_names,
     .description = "Facts about the place, which steer the words."},
    {WS_PACK_PARAM(text_args)},
};
static const ws_schema text_schema = {text_params, WS_COUNT(text_params)};

typedef struct texts {
    uint64_t seed;
    const char *kind;
    ws_tags tags;
    const char **items, **kinds;
    int32_t count, kind_count;
} texts;

static const ws_field texts_fields[] = {
    {WS_FIELD(texts, seed), .description = "The seed, as a number."},
    {WS_FIELD(texts, kind), .description = "What was written."},
    {WS_FIELD(texts, tags), .flags = true, .options = ws_tag_names,
     .description = "The facts that steered it."},
    {WS_LIST(texts, items, count), .description = "The texts."},
    {WS_LIST(texts, kinds, kind_count), .description = "Every kind that can be asked for."},
};
static const ws_record texts_record = {"Texts", WS_FIELDS(texts_fields)};

static ws_cost texts_cost(const void *args, ws_format format)
{
    (void)format;
    double count = ((const text_args *)args)->count;
    return (ws_cost){0.01 + count * 1.5e-3, count * 3e-6 * WS_TEXT_SIZE};
}

/* Lists the kinds in alphabetical order, ending with NULL. */
static ws_status list_kinds(ws_arena *arena, const ws_content *content, texts *out)
{
    const size_t prefix = sizeof KIND_PREFIX - 1;
    ws_buffer list = ws_buffer_make(arena);
    const char *rule;
    for (int32_t i = 0; (rule = ws_rule_name(content, i)); i++) {
        if (rule[0] != KIND_PREFIX[0] || strncmp(rule, KIND_PREFIX, prefix) != 0)
            continue;
        if (!ws_buffer_reserve(&list, 2 * sizeof rule))
            return WS_ERR_MEMORY;
        list.size += sizeof rule;
        out->kinds = (const char **)list.data;
        int32_t at = out->kind_count++;
        for (; at > 0 && strcmp(out->kinds[at - 1], rule + prefix) > 0; at--)
            out->kinds[at] = out->kinds[at - 1];
        out->kinds[at] = rule + prefix;
        out->kinds[out->kind_count] = NULL;
    }
    return WS_OK;
}

static ws_status find_kind(ws_call *call, const char *typed, texts *out)
{
    for (int32_t i = 0; i < out->kind_count; i++) {
        out->kind = out->kinds[i];
        if (ws_ascii_same(typed, strlen(typed), out->kind))
            return WS_OK;
    }
    ws_fail(&call->problem, WS_ERR_PARAM, "'kind' is '%.60s', but must be one of: ", typed);
    ws_problem_list(&call->problem, out->kinds);
    ws_problem_add(&call->problem, ".");
    ws_problem_suggest(&call->problem, typed, out->kinds);
    return WS_ERR_PARAM;
}

static ws_status write_items(ws_arena *arena, const ws_content *content, texts *out)
{
    char rule[80];
    (void)snprintf(rule, sizeof rule, KIND_PREFIX "%s", out->kind);
    out->items = WS_NEW(arena, const char *, out->count);
    if (!out->items)
        return WS_ERR_MEMORY;
    /* One writer serves each run of items, so that neighbours seldom share their wording. */
    enum {
        RUN = 12
    };
    ws_writer writer;
    for (int32_t i = 0; i < out->count; i++) {
        if (i % RUN == 0)
            ws_writer_start(&writer, content, out->tags);
        ws_writer_forget(&writer);
        out->items[i] = ws_writer_text(&writer, arena, rule, ws_seed_nth(out->seed, i));
        if (!out->items[i])
            return WS_ERR_MEMORY;
    }
    return WS_OK;
}

static ws_status generate_texts(ws_call *call, void *arguments, const void **facts)
{
    const text_args *args = arguments;
    texts *out = WS_NEW(call->arena, texts, 1);
    if (!out)
        return WS_ERR_MEMORY;
    *out = (texts){args->seed, .tags = args->tags, .count = args->count};
    *facts = out;
    const ws_content *content;
    ws_status status = ws_call_content(call, args->pack, &content);
    if (status == WS_OK)
        status = list_kinds(call->arena, content, out);
    if (status == WS_OK)
        status = find_kind(call, args->kind ? args->kind : "person", out);
    return status == WS_OK ? write_items(call->arena, content, out) : status;
}

static const ws_route routes[] = {
    {
        .path = "/text/{seed}",
        .summary = "Names and descriptions by kind",
        .description = "People, places, creatures, dishes, graffiti and more, from the grammars "
                       "that write the rest of the universe.",
        .args_size = sizeof(text_args),
        .groups = {{&text_schema, 0}},
        .cost = texts_cost,
        .generate = generate_texts,
        .record = &texts_record,
        .views = {{WS_FORMAT_JSON}},
        .searched = true,
        .examples = {"/text/42", "/text/42?kind=place&tags=frozen,mining&count=20"},
    },
};

const ws_generator ws_text_generator = {"text", "Names and descriptions.", 2, WS_ROUTES(routes)};
