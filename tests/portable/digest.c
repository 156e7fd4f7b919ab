/*
 * Prints what dispatch answers, as hashes, on any target.
 *
 *     digest list          the generators
 *     digest sweep MS      seeded URLs with extreme parameters, about MS of work for each route
 *     digest golden NAME   a generator's golden file: its examples, then a catalogue of seeds
 *     digest examples      the hashes of all those examples, and no more
 */
#include <stdio.h>
#include <stdlib.h>

#include "api/call.h"
#include "core/hash.h"
#include "portable/plain_host.h"
#include "portable/variation.h"

enum {
    SWEEP_URLS = 300,
    LARGE_MS = 100,
    CATALOGUE_SEEDS = 8,
    CATALOGUE_WIDTH = 400
};

static ws_arena arena;
static ws_host host;

/* Examples share a few worlds, so each is made once and kept. That matters under emulation. */
struct ws_memo {
    ws_arena arena;
    struct kept {
        struct kept *next;
        uint64_t key;
        const void *result;
    } * entries;
};

static ws_status memo_get(struct ws_memo *memo, const ws_buffer *key, ws_memo_builder *build,
                          const void *params, const void **out, void **hold)
{
    (void)hold;
    uint64_t hash = ws_hash(key->data, key->size, 0);
    for (const struct kept *entry = memo->entries; entry; entry = entry->next)
        if (entry->key == hash) {
            *out = entry->result;
            return WS_OK;
        }
    struct kept *entry = WS_NEW(&memo->arena, struct kept, 1);
    ws_status status = entry ? build(&memo->arena, params, out) : WS_ERR_MEMORY;
    if (status == WS_OK) {
        *entry = (struct kept){memo->entries, hash, *out};
        memo->entries = entry;
    }
    return status;
}

static ws_status ask(const char *url, ws_buffer *body)
{
    ws_call call;
    ws_arena_reset(&arena);
    ws_call_start(&call, &host, &arena);
    *body = ws_buffer_make(&arena);
    ws_status status = ws_call_parse(&call, url);
    if (status == WS_OK)
        status = ws_call_run(&call, body);
    if (status != WS_OK)
        ws_problem_write(body, status, &call.problem);
    return status;
}

static void ask_or_exit(const char *url, ws_buffer *body)
{
    if (ask(url, body) == WS_OK)
        return;
    (void)fprintf(stderr, "%s: %s\n", url, ws_buffer_string(body));
    exit(1);
}

/* Most stars are uninhabited, so a system's market or missions are those of the galaxy's start. */
static void move_to_start(char *url, size_t size, int seed)
{
    char *system = strstr(url, "/system/"), *rest = system ? strchr(system + 8, '/') : NULL;
    if (!rest)
        return;
    char start[64], tail[256];
    ws_buffer body;
    (void)snprintf(start, sizeof start, "/galaxy/%d/start", seed);
    (void)snprintf(tail, sizeof tail, "%s", rest);
    ask_or_exit(start, &body);
    const char *id = strstr(ws_buffer_string(&body), "\"id\":\"") + strlen("\"id\":\"");
    (void)snprintf(url, size, "/galaxy/%d/system/%.*s%s", seed, (int)strcspn(id, "\""), id, tail);
}

/* The start of an example's JSON for a few seeds, so that a changed world is a readable diff. */
static void print_catalogue(const ws_route *route)
{
    const char *example = route->examples[0], *slot = example ? strchr(example + 1, '/') : NULL;
    if (!slot || !strstr(route->path, "/{seed}") || route->views[0].format != WS_FORMAT_JSON)
        return;
    const char *rest = slot + 1 + strcspn(slot + 1, "/?");
    for (int seed = 0; seed < CATALOGUE_SEEDS; seed++) {
        char url[1024];
        ws_buffer body;
        (void)snprintf(url, sizeof url, "%.*s/%d%s", (int)(slot - example), example, seed, rest);
        move_to_start(url, sizeof url, seed);
        ask(url, &body);
        int width = body.size - 1 < CATALOGUE_WIDTH ? (int)body.size - 1 : CATALOGUE_WIDTH;
        while (((uint8_t)body.data[width] & 0xC0) == 0x80)
            width--;
        printf("%s %.*s\n", url, width, body.data);
    }
}

static void print_examples(const ws_generator *generator)
{
    for (int32_t r = 0; r < generator->route_count; r++) {
        const char *const *examples = generator->routes[r].examples;
        for (int32_t i = 0; i < WS_MAX_EXAMPLES && examples[i]; i++) {
            ws_buffer body;
            ask_or_exit(examples[i], &body);
            printf("%016" PRIx64 " %s\n", ws_hash(body.data, body.size, 0), examples[i]);
        }
    }
}

static void print_golden(const ws_generator *generator)
{
    printf("revision %d\n\n", generator->revision);
    print_examples(generator);
    putchar('\n');
    print_catalogue(generator->routes);
}

static void print_sweep(const ws_route *route, double budget_ms)
{
    ws_rng rng = ws_rng_make(ws_seed_text(route->path, strlen(route->path)));
    /* Large requests have a purse of their own, so that one cannot crowd out a hundred seeds. */
    double small_ms = 0, large_ms = 0;
    for (int i = 0; i < SWEEP_URLS && small_ms < budget_ms; i++) {
        char url[VARIATION_SIZE];
        ws_cost cost;
        ws_arena_reset(&arena);
        if (!variation_make(&plain_host, &arena, route, &rng, url, &cost))
            continue;
        bool large = cost.cpu_ms > LARGE_MS;
        if (large && large_ms + cost.cpu_ms > budget_ms / 2)
            continue;
        ws_buffer body;
        ws_status status = ask(url, &body);
        printf("%016" PRIx64 " %d %s\n", ws_hash(body.data, body.size, 0),
               ws_status_describe(status)->http, url);
        *(large ? &large_ms : &small_ms) += cost.cpu_ms;
    }
}

int main(int argc, char **argv)
{
    arena = ws_arena_make(WS_ARENA_CAP);
    struct ws_memo memo = {ws_arena_make(SIZE_MAX)};
    host = plain_host;
    host.memo = argc > 1 && strcmp(argv[1], "sweep") != 0 ? &memo : NULL;
    host.memo_get = memo_get;
    int found = 0;
    for (const ws_generator *const *generator = ws_generators; *generator; generator++) {
        if (argc == 2 && strcmp(argv[1], "list") == 0) {
            found = puts((*generator)->name) >= 0;
        } else if (argc == 2 && strcmp(argv[1], "examples") == 0) {
            print_examples(*generator);
            found = 1;
        } else if (argc == 3 && strcmp(argv[1], "sweep") == 0) {
            for (int32_t i = 0; i < (*generator)->route_count; i++)
                print_sweep(&(*generator)->routes[i], strtod(argv[2], NULL));
            found = 1;
        } else if (argc == 3 && strcmp(argv[1], "golden") == 0 &&
                   strcmp(argv[2], (*generator)->name) == 0) {
            print_golden(*generator);
            found = 1;
        }
    }
    host.memo = NULL;
    ws_arena_free(&memo.arena);
    ws_arena_free(&arena);
    return !found;
}
