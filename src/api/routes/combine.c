/* /combine: one seed from those of several peers. */
#include <stdlib.h>

#include <worldseed/seed.h>

#include "api/call.h"
#include "api/value.h"

enum {
    MAX_SEEDS = 256
};

typedef struct combine_args {
    const char *seeds;
} combine_args;

static const ws_param combine_params[] = {
    {WS_PARAM(combine_args, seeds, TEXT), .max = 6000, .required = true,
     .description = "Up to 256 seeds, numbers or text, with commas between and in any order."},
};
static const ws_schema combine_schema = {combine_params, WS_COUNT(combine_params)};

typedef struct combined {
    uint64_t seed, seeds[MAX_SEEDS];
    int32_t count;
} combined;

static const ws_field link_fields[] = {
    {WS_LINK("galaxy", "/galaxy/{seed}"), WS_PASSING({WS_PASS("seed", combined, seed)}),
     .description = "The galaxy of this seed."},
    {WS_LINK("challenge", "/challenge/{seed}"), WS_PASSING({WS_PASS("seed", combined, seed)}),
     .description = "A race to run in it."},
};
static const ws_record combined_links = {"CombinedLinks", WS_FIELDS(link_fields)};

static const ws_field combined_fields[] = {
    {WS_FIELD(combined, seed), .description = "The XXH3-64 of `seeds`, each followed by a comma."},
    {WS_ARRAY(combined, seeds, count), .description = "Those given, as numbers, least first."},
    {WS_LINKS(combined_links)},
};
static const ws_record combined_record = {"Combined", WS_FIELDS(combined_fields)};

static int compare_seeds(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

/* Sorted and hashed, since under XOR two peers with the same seed would cancel out. */
static ws_status generate_combined(ws_call *call, void *args, const void **facts)
{
    combined *made = WS_NEW(call->arena, combined, 1);
    if (!made)
        return WS_ERR_MEMORY;
    ws_status status = ws_seeds_parse(call->arena, ((const combine_args *)args)->seeds, made->seeds,
                                      MAX_SEEDS, &made->count, &call->problem);
    if (status != WS_OK)
        return status;
    qsort(made->seeds, (size_t)made->count, sizeof *made->seeds, compare_seeds);
    ws_buffer text = ws_buffer_make(call->arena);
    for (int32_t i = 0; i < made->count; i++)
        ws_buffer_printf(&text, "%" PRIu64 ",", made->seeds[i]);
    if (text.failed)
        return WS_ERR_MEMORY;
    made->seed = ws_seed_text(text.data, text.size);
    *facts = made;
    return WS_OK;
}

static const ws_route routes[] = {
    {
        .path = "/combine",
        .summary = "One seed from several, in any order",
        .description = "Peers who each pick a seed get the same world, however they list them.",
        .args_size = sizeof(combine_args),
        .groups = {{&combine_schema, 0}},
        .generate = generate_combined,
        .record = &combined_record,
        .views = {{WS_FORMAT_JSON}},
        .examples = {"/combine?seeds=42,alice,7"},
    },
};

const ws_generator ws_combine_generator = {"combine", "One seed for several peers.", 1,
                                           WS_ROUTES(routes)};
