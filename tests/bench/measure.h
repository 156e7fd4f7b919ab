/* Timing, and the yardstick Y. */
#ifndef WS_BENCH_MEASURE_H
#define WS_BENCH_MEASURE_H

#include <stdint.h>

/* Opens a host with default settings, which sets the allocator up as the server has it; or exits.
 */
struct ws_native *bench_host(void);

/* This thread's CPU time. */
double bench_cpu_ms(void);

/* One run of 256 by 256 samples of 5-octave stb_perlin. */
double bench_y_ms(void);

/* Sorts values. */
double bench_median(double *values, int32_t count);

/* A number that differs on every call and every run. */
uint64_t bench_fresh(void);

/* Copies a URL template, with a fresh number for each {n} and {a..b}. */
void bench_fill(const char *template, char *url);

#endif
