/* /seed: what a seed is as a number, its children, and its random stream. */
#include <worldseed/seed.h>

#include "api/call.h"

typedef struct seed_args {
    uint64_t seed;
    const char *label;
    int32_t count;
} seed_args;

static const ws_param seed_params[] = {
    {WS_SEED_PARAM(seed_args)},
    {WS_PARAM(seed_args, label, TEXT), .max = 256,
     .description = "Derive the child seed of this name."},
    {WS_PARAM(seed_args, count, INT), .max = 100000,
     .description = "How many xoshiro256++ outputs to list."},
};
static const ws_schema seed_schema = {seed_params, WS_COUNT(seed_params)};

typedef struct stream {
    uint64_t seed;
    uint64_t *values;
    int32_t count;
} stream;

static const ws_field link_fields[] = {
    {WS_LINK("galaxy", "/galaxy/{seed}"), WS_PASSING({WS_PASS("seed", stream, seed)}),
     .description = "The galaxy of this seed."},
};
static const ws_record stream_links = {"SeedLinks", WS_FIELDS(link_fields)};

static const ws_field stream_fields[] = {
    {WS_FIELD(stream, seed), .description = "The seed as a number; with `label`, the child's."},
    {WS_LIST(stream, values, count), .optional = true,
     .description = "The first outputs of xoshiro256++, seeded by SplitMix64."},
    {WS_LINKS(stream_links)},
};
static const ws_record stream_record = {"Seed", WS_FIELDS(stream_fields)};

static ws_cost stream_cost(const void *args, ws_format format)
{
    (void)format;
    double count = ((const seed_args *)args)->count;
    return (ws_cost){count * 6e-5, count * 8e-5};
}

static ws_status generate_stream(ws_call *call, void *arguments, const void **facts)
{
    const seed_args *args = arguments;
    stream *out = WS_NEW(call->arena, stream, 1);
    uint64_t *values = WS_NEW(call->arena, uint64_t, args->count);
    if (!out || !values)
        return WS_ERR_MEMORY;
    uint64_t seed = args->label ? ws_seed_child(args->seed, args->label) : args->seed;
    ws_rng rng = ws_rng_make(seed);
    for (int32_t i = 0; i < args->count; i++)
        values[i] = ws_rng_next(&rng);
    *out = (stream){seed, args->count > 0 ? values : NULL, args->count};
    *facts = out;
    return WS_OK;
}

static const ws_route routes[] = {
    {
        .path = "/seed/{seed}",
        .summary = "A seed's number, children and random stream",
        .description = "Check that a client reads seeds and draws numbers as the server does.",
        .args_size = sizeof(seed_args),
        .groups = {{&seed_schema, 0}},
        .cost = stream_cost,
        .generate = generate_stream,
        .record = &stream_record,
        .views = {{WS_FORMAT_JSON}},
        .searched = true,
        .examples = {"/seed/42?count=4", "/seed/andromeda?label=weather"},
    },
};

const ws_generator ws_seed_generator = {"seed", "Seeds and random streams.", 1, WS_ROUTES(routes)};
