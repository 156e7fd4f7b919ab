#include "api/routes/choose/search.h"

enum {
    MAX_VALUE_BYTES = 400
};

/* What it takes to set up a seed and test it, however cheap its facts are. */
static const double TRIAL_MS = 0.003;

ws_status ws_seed_search_open(ws_call *call, const char *generator, const char *where,
                              const char *with, uint64_t first, ws_seed_search *out)
{
    ws_status status = ws_subject_open(call, generator, WS_FORMAT_JSON, with, &out->subject);
    if (status != WS_OK)
        return status;
    ws_call inner;
    status = ws_subject_parse(&out->subject, call->arena, first, WS_FORMAT_JSON, &inner);
    if (status != WS_OK)
        return ws_subject_report(call, &inner, status);
    out->first = inner.cost;
    return ws_conditions_parse(call->arena, ws_view_record(inner.route, inner.view),
                               inner.option_lists, where, &out->conditions, &call->problem);
}

/* Copies a match's values out of the arena, so that its facts can be dropped. */
static ws_status copy_values(const ws_conditions *conditions, ws_arena *arena, const void *root,
                             char *out, size_t *size)
{
    for (int32_t i = 0; i < conditions->count; i++) {
        ws_buffer value = ws_buffer_make(arena);
        ws_probe_write(&conditions->items[i].probe, root, &value);
        const char *text = ws_buffer_string(&value);
        if (!text)
            return WS_ERR_MEMORY;
        size_t kept = value.size < MAX_VALUE_BYTES ? value.size : MAX_VALUE_BYTES;
        while (((uint8_t)text[kept] & 0xC0) == 0x80)
            kept--;
        memcpy(out + *size, text, kept);
        out[*size + kept] = '\0';
        *size += kept + 1;
    }
    return WS_OK;
}

static ws_status test_seed(const ws_conditions *conditions, ws_call *inner, double *cpu_ms,
                           char *values, size_t *size)
{
    ws_output summary;
    ws_status status = ws_call_make(inner, &summary);
    if (status != WS_OK)
        return status;
    ws_verdict verdict = ws_conditions_test(conditions, summary.root);
    *cpu_ms += verdict.cpu_ms;
    if (verdict.cpu_ms > WS_MAX_TESTING_MS)
        return ws_fail(&inner->problem, WS_ERR_LIMIT,
                       "'where' reads too many values of each seed. Test fewer lists, or shorten "
                       "them in 'with'.");
    return verdict.holds ? copy_values(conditions, inner->arena, summary.root, values, size)
                         : WS_OK;
}

ws_status ws_seed_search_try(const ws_seed_search *search, ws_call *call, uint64_t seed,
                             double allowed_ms, ws_trial *out)
{
    ws_arena_mark mark = ws_arena_save(call->arena);
    ws_call inner;
    ws_status status =
        ws_subject_parse(&search->subject, call->arena, seed, WS_FORMAT_JSON, &inner);
    *out = (ws_trial){.cpu_ms = inner.cost.cpu_ms + TRIAL_MS};
    out->tried = status == WS_OK && out->cpu_ms <= allowed_ms;

    char values[WS_MAX_CONDITIONS * (MAX_VALUE_BYTES + 1)];
    size_t size = 0;
    if (out->tried)
        status = test_seed(&search->conditions, &inner, &out->cpu_ms, values, &size);
    ws_arena_release(call->arena, mark);
    if (status == WS_OK && size > 0 && !(out->values = ws_arena_text(call->arena, values, size)))
        return WS_ERR_MEMORY;
    return ws_subject_report(call, &inner, status);
}
