/*
 * A route's estimate of memory decides whether a request is admitted, and how much is set aside for
 * it. This runs each route's examples and variations of them, small and large, and compares each
 * estimate with the arena's real peak. Nothing is memoised, so a world's base counts too.
 *
 *     costs MS [WORD]   about MS of estimated work for each route whose path holds WORD
 */
#include <stdio.h>
#include <stdlib.h>

#include "host/native.h"
#include "portable/variation.h"

enum {
    MOST_VARIATIONS = 200
};

/* What a request may use beyond its estimate: the arena's shared blocks, which threads keep. */
static const double UNCOUNTED_MB = 1;

static ws_native native;
static ws_arena arena;

typedef struct worst {
    double excess_mb, peak_mb, estimate_mb;
    char url[VARIATION_SIZE];
} worst;

static void measure(const char *url, worst *found)
{
    ws_arena_free(&arena);
    arena = ws_arena_make(WS_ARENA_CAP);
    ws_call call;
    ws_call_start(&call, &native.host, &arena);
    ws_buffer body = ws_buffer_make(&arena);
    ws_status status = ws_call_parse(&call, url);
    if (status == WS_OK)
        status = ws_call_run(&call, &body);
    double peak_mb = (double)(status == WS_ERR_MEMORY ? WS_ARENA_CAP : arena.peak) / (1 << 20);
    double excess_mb = peak_mb - call.cost.megabytes - UNCOUNTED_MB;
    if (excess_mb <= found->excess_mb)
        return;
    *found = (worst){excess_mb, peak_mb, call.cost.megabytes};
    (void)snprintf(found->url, sizeof found->url, "%s", url);
}

static bool estimates_hold(const ws_route *route, double budget_ms, int *requests)
{
    worst found = {0};
    for (int32_t i = 0; i < WS_MAX_EXAMPLES && route->examples[i]; i++, ++*requests)
        measure(route->examples[i], &found);
    ws_rng rng = ws_rng_make(ws_seed_text(route->path, strlen(route->path)));
    for (int i = 0; i < MOST_VARIATIONS && budget_ms > 0; i++) {
        char url[VARIATION_SIZE];
        ws_cost cost;
        ws_arena_reset(&arena);
        if (!variation_make(&native.host, &arena, route, &rng, url, &cost))
            continue;
        measure(url, &found);
        budget_ms -= cost.cpu_ms;
        ++*requests;
    }
    if (found.excess_mb > 0)
        printf("%s took %.1f MB, and was estimated at %.1f MB.\n", found.url, found.peak_mb,
               found.estimate_mb);
    return found.excess_mb == 0;
}

int main(int argc, char **argv)
{
    ws_problem problem;
    if (argc < 2 || setenv("WORLDSEED_DAILY_SECRET", "a secret that only tests use", 1) != 0 ||
        ws_native_open(&native, NULL, 0, &problem) != WS_OK)
        return 2;
    native.host.memo = NULL;
    arena = ws_arena_make(WS_ARENA_CAP);
    int requests = 0, wrong = 0;
    for (const ws_generator *const *generator = ws_generators; *generator; generator++)
        for (int32_t i = 0; i < (*generator)->route_count; i++)
            if (argc < 3 || strstr((*generator)->routes[i].path, argv[2]))
                wrong +=
                    !estimates_hold(&(*generator)->routes[i], strtod(argv[1], NULL), &requests);
    printf("Measured %d requests: %d routes took more memory than estimated.\n", requests, wrong);
    return wrong > 0 || requests == 0;
}
