/*
 * Proves that every rule can end, whatever the tags. A rule's cost is the fewest rules that writing
 * it can take. Costs start as ENDLESS and are lowered until none changes, as in Bellman-Ford.
 */
#include "host/content/builder.h"

enum {
    TOO_LONG = WS_CUTOFF_RULES + 1,
    ENDLESS
};

/* How many rules the option expands at the least. */
static uint32_t option_cost(const ws_grammar_builder *builder, const ws_option *option,
                            const uint32_t *costs)
{
    uint32_t cost = 1;
    const ws_step *step = (const ws_step *)builder->steps.data + option->first_step;
    for (; step->kind != WS_STEP_END; step++) {
        if (step->kind == WS_STEP_RULE && costs[step->target] == ENDLESS)
            return ENDLESS;
        cost += step->kind == WS_STEP_RULE ? costs[step->target] : 0;
    }
    return cost < TOO_LONG ? cost : TOO_LONG;
}

static const ws_option *first_plain_option(const ws_draft_rule *rule)
{
    const ws_option *options = (const ws_option *)rule->options.data;
    for (uint32_t i = 0; i < WS_ITEM_COUNT(rule->options, ws_option); i++)
        if (options[i].plain)
            return &options[i];
    return NULL;
}

static bool lower_cost(const ws_grammar_builder *builder, uint32_t index, uint32_t *costs,
                       ws_rule *out)
{
    const ws_draft_rule *rule = ws_builder_rule(builder, index);
    const ws_option *options = (const ws_option *)rule->options.data;
    uint32_t before = costs[index];
    for (uint32_t i = 0; i < WS_ITEM_COUNT(rule->options, ws_option); i++) {
        uint32_t cost = options[i].plain ? option_cost(builder, &options[i], costs) : ENDLESS;
        if (cost < costs[index]) {
            costs[index] = cost;
            out->shortest = options[i].first_step;
        }
    }
    return costs[index] < before;
}

/* A rule that an endless rule cannot avoid, and that is endless too. */
static uint32_t next_endless(const ws_grammar_builder *builder, uint32_t rule,
                             const uint32_t *costs)
{
    const ws_step *step = (const ws_step *)builder->steps.data +
                          first_plain_option(ws_builder_rule(builder, rule))->first_step;
    while (step->kind != WS_STEP_RULE || costs[step->target] != ENDLESS)
        step++;
    return step->target;
}

/* Reports the loop through start, at a rule of the last file that takes part in it. */
static void report_loop(ws_grammar_builder *builder, uint32_t start, const uint32_t *costs)
{
    const ws_draft_rule *blamed = NULL;
    uint32_t at = start, first = start;
    do {
        const ws_draft_rule *rule = ws_builder_rule(builder, at);
        if (rule->name && (!blamed || rule->place.file > blamed->place.file)) {
            blamed = rule;
            first = at;
        }
        at = next_endless(builder, at, costs);
    } while (at != start);
    if (!blamed)
        return;
    ws_problem loop = {""};
    at = first;
    do {
        if (ws_builder_rule(builder, at)->name)
            ws_problem_add(&loop, "%s -> ", ws_builder_rule(builder, at)->name);
        at = next_endless(builder, at, costs);
    } while (at != first);
    ws_content_mistake(builder->reader, blamed->place,
                       "Endless recursion: %s%s. Give one of these an option, without conditions, "
                       "that leads out of the loop.",
                       loop.detail, blamed->name);
}

static void report_loops(ws_grammar_builder *builder, const uint32_t *costs, uint32_t count)
{
    ws_content_reader *reader = builder->reader;
    uint32_t *walks = ws_content_need(reader, WS_ZEROED(reader->scratch, uint32_t, count));
    for (uint32_t start = 0; walks && start < count; start++) {
        if (costs[start] != ENDLESS)
            continue;
        uint32_t at = start;
        for (; walks[at] == 0; at = next_endless(builder, at, costs))
            walks[at] = start + 1;
        if (walks[at] == start + 1)
            report_loop(builder, at, costs);
    }
}

void ws_builder_check_termination(ws_grammar_builder *builder, ws_rule *rules)
{
    ws_content_reader *reader = builder->reader;
    uint32_t count = WS_ITEM_COUNT(builder->rules, ws_draft_rule);
    uint32_t *costs = ws_content_need(reader, WS_NEW(reader->scratch, uint32_t, count));
    if (!costs)
        return;
    for (uint32_t i = 0; i < count; i++) {
        const ws_draft_rule *rule = ws_builder_rule(builder, i);
        costs[i] = first_plain_option(rule) ? ENDLESS : 1;
        if (costs[i] != ENDLESS && !rule->damaged)
            ws_content_mistake(reader, rule->place,
                               "Every option of %s has conditions, so there may be nothing to "
                               "write. Add one without; a weight of [0] keeps it as a last resort.",
                               rule->name ? "this rule" : "a <choice>");
        if (rule->damaged)
            costs[i] = 1;
    }
    for (bool lowered = true; lowered;) {
        lowered = false;
        for (uint32_t i = count; i-- > 0;)
            lowered |= lower_cost(builder, i, costs, &rules[i]);
    }
    report_loops(builder, costs, count);
    const ws_content_file *last_file = reader->files + reader->file_count - 1;
    for (uint32_t i = 0; i < count; i++) {
        const ws_draft_rule *rule = ws_builder_rule(builder, i);
        if (costs[i] == TOO_LONG && rule->name &&
            (rule->place.file == last_file || !last_file->is_pack))
            ws_content_mistake(reader, rule->place,
                               "Even its shortest text takes more than %d rules to write.",
                               WS_CUTOFF_RULES);
    }
}
