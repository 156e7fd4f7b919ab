#include "bench/measure.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <worldseed/seed.h>

#include "host/native.h"

#define STB_PERLIN_IMPLEMENTATION
#include <stb/stb_perlin.h>

ws_native *bench_host(void)
{
    static ws_native native;
    ws_problem problem = {""};
    ws_status status = ws_native_open(&native, NULL, 0, &problem);
    if (status != WS_OK) {
        (void)fprintf(stderr, "%s\n", ws_problem_detail(&problem, status));
        exit(2);
    }
    return &native;
}

double bench_cpu_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec * 1e-6;
}

double bench_y_ms(void)
{
    static volatile float sink;
    float sum = 0, left = (float)(bench_fresh() % 200);
    double start = bench_cpu_ms();
    for (int y = 0; y < 256; y++)
        for (int x = 0; x < 256; x++)
            sum += stb_perlin_fbm_noise3(left + (float)x / 64, (float)y / 64, 0.5F, 2, 0.5F, 5);
    sink = sink + sum;
    return bench_cpu_ms() - start;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double bench_median(double *values, int32_t count)
{
    qsort(values, (size_t)count, sizeof *values, ascending);
    return values[count / 2];
}

uint64_t bench_fresh(void)
{
    static uint64_t state;
    if (state == 0) {
        struct timespec now;
        clock_gettime(CLOCK_REALTIME, &now);
        state = ws_seed_at(0, now.tv_sec, now.tv_nsec);
    }
    return ws_seed_mix(state += WS_GOLDEN_GAMMA);
}

void bench_fill(const char *template, char *url)
{
    for (char *end; *template; template ++) {
        if (*template != '{') {
            *url++ = *template;
            continue;
        }
        long long low = strtoll(template + 1, &end, 10),
                  high = *end == '.' ? strtoll(end + 2, NULL, 10) : 999999999999;
        url += sprintf(url, "%lld", low + (long long)(bench_fresh() % (uint64_t)(high - low + 1)));
        template = strchr(template, '}');
    }
    *url = '\0';
}
