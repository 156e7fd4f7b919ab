/*
 * Times URL templates through dispatch, with no server or process start-up.
 *
 *     bench url TEMPLATE...   for people
 *     bench tsv TEMPLATE...   ms, ms before encoding, Y in ms, peak MB, bytes, estimated ms and MB
 *     bench engine URL...     total ms through ws_engine_get, after one call that fills the memo
 */
#include <stdio.h>
#include <stdlib.h>

#include "api/call.h"
#include "bench/measure.h"
#include "core/maths.h"
#include "host/native.h"
#include "host/pages.h"

enum {
    ROUNDS = 7,
    ROUND_MS = 15,
    MAX_BATCH = 512,
    TEMPLATE_SIZE = 1024,
    PATIENCE_MS = 1500
};

typedef struct sample {
    double megabytes, bytes;
    ws_cost cost;
} sample;

static ws_native *native;
static ws_arena arena;

static void ask(const char *url, bool encode, sample *out)
{
    ws_call call;
    ws_output output;
    ws_call_start(&call, &native->host, &arena);
    ws_buffer body = ws_buffer_make(&arena);
    size_t before = native->engine.memo.bytes;
    ws_status status = ws_call_parse(&call, url);
    if (status == WS_OK)
        status = encode ? ws_call_run(&call, &body) : ws_call_make(&call, &output);
    if (status != WS_OK) {
        (void)fprintf(stderr, "%s: %s\n", url, ws_problem_detail(&call.problem, status));
        exit(1);
    }
    double memoised = ws_max((double)native->engine.memo.bytes - (double)before, 0);
    out->megabytes = ws_max(out->megabytes, ((double)arena.peak + memoised) / (1 << 20));
    out->bytes += (double)body.size;
    out->cost = call.cost;
    ws_call_finish(&call);
    ws_arena_reset(&arena);
}

static double time_batch(const char *template, int count, bool encode, sample *out)
{
    static char urls[MAX_BATCH][4 * TEMPLATE_SIZE];
    for (int i = 0; i < count; i++)
        bench_fill(template, urls[i]);
    double start = bench_cpu_ms();
    for (int i = 0; i < count; i++)
        ask(urls[i], encode, out);
    return (bench_cpu_ms() - start) / count;
}

static void report(const char *template, bool for_people)
{
    sample result = {0};
    ws_memo_empty(&native->engine.memo);
    double first = time_batch(template, 1, true, &result);
    if (first < ROUND_MS * 10)
        first = time_batch(template, 2, true, &result);
    int count = (int)ws_clamp(ROUND_MS / first, 1, MAX_BATCH);
    int rounds = (int)ws_clamp(PATIENCE_MS / first / 2, 1, ROUNDS);
    double whole[ROUNDS], made[ROUNDS], yardstick[ROUNDS];
    result.bytes = 0;
    for (int i = 0; i < rounds; i++) {
        yardstick[i] = bench_y_ms();
        whole[i] = time_batch(template, count, true, &result);
        made[i] = time_batch(template, count, false, &result);
    }
    double ms = bench_median(whole, rounds), make_ms = bench_median(made, rounds),
           y = bench_median(yardstick, rounds), bytes = result.bytes / (rounds * count);
    if (for_people)
        printf("%s\n  %.4f ms = %.3f Y (%.4f ms before encoding), %.0f bytes, peak %.1f MB; "
               "estimate %.2f ms, %.1f MB\n",
               template, ms, ms / y, make_ms, bytes, result.megabytes, result.cost.cpu_ms,
               result.cost.megabytes);
    else
        printf("%g\t%g\t%g\t%g\t%g\t%g\t%g\n", ms, make_ms, y, result.megabytes, bytes,
               result.cost.cpu_ms, result.cost.megabytes);
}

static int time_engine(char **urls, int count)
{
    ws_engine *engine = ws_engine_open();
    ws_response_free(ws_engine_get(engine, urls[0]));
    double start = bench_cpu_ms();
    int failures = 0;
    for (int i = 0; i < count; i++) {
        ws_response *response = ws_engine_get(engine, urls[i]);
        failures += ws_response_status(response) != 200;
        ws_response_free(response);
    }
    printf("%g\n", bench_cpu_ms() - start);
    ws_engine_close(engine);
    return failures > 0;
}

int main(int argc, char **argv)
{
    if (argc >= 3 && strcmp(argv[1], "engine") == 0)
        return time_engine(argv + 2, argc - 2);
    if (argc < 3) {
        (void)fputs("Usage: bench url TEMPLATE...\n", stderr);
        return 2;
    }
    native = bench_host();
    arena = ws_pages_arena(WS_ARENA_CAP);
    for (int i = 2; i < argc; i++)
        if (strlen(argv[i]) < TEMPLATE_SIZE)
            report(argv[i], strcmp(argv[1], "url") == 0);
    return 0;
}
