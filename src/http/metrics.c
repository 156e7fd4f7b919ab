#include "http/metrics.h"

#include <stdatomic.h>
#include <stdlib.h>

static const unsigned STATUSES[] = {200, 204, 304, 400, 404, 405, 409, 413, 415, 431, 503};
static const double BOUNDS[] = {0.0001, 0.001, 0.005, 0.025, 0.1, 0.5, 2, 10};

/* Open addressing by the route's address. It is filled at start-up, and far from full. */
enum {
    SLOTS = 512
};

typedef struct row {
    const ws_route *route;
    atomic_ullong statuses[WS_COUNT(STATUSES)], buckets[WS_COUNT(BOUNDS) + 1];
    atomic_ullong nanoseconds, bytes, hits;
} row;

struct ws_metrics {
    row rows[SLOTS + 1]; /* The last is for requests with no route. */
};

static row *row_of(ws_metrics *metrics, const ws_route *route)
{
    if (!route)
        return &metrics->rows[SLOTS];
    size_t slot = (uintptr_t)route / sizeof *route % SLOTS;
    while (metrics->rows[slot].route && metrics->rows[slot].route != route)
        slot = (slot + 1) % SLOTS;
    return &metrics->rows[slot];
}

ws_metrics *ws_metrics_create(void)
{
    ws_metrics *metrics = calloc(1, sizeof *metrics);
    for (const ws_generator *const *generator = ws_generators; metrics && *generator; generator++)
        for (int32_t i = 0; i < (*generator)->route_count; i++)
            row_of(metrics, &(*generator)->routes[i])->route = &(*generator)->routes[i];
    return metrics;
}

void ws_metrics_destroy(ws_metrics *metrics)
{
    free(metrics);
}

static void add(atomic_ullong *counter, uint64_t amount)
{
    atomic_fetch_add_explicit(counter, amount, memory_order_relaxed);
}

void ws_metrics_count(ws_metrics *metrics, const ws_route *route, unsigned status, bool cached,
                      size_t bytes, double seconds)
{
    row *r = row_of(metrics, route);
    int32_t column = 0, bucket = 0;
    while (column < WS_COUNT(STATUSES) - 1 && STATUSES[column] != status)
        column++;
    while (bucket < WS_COUNT(BOUNDS) && seconds > BOUNDS[bucket])
        bucket++;
    add(&r->statuses[column], 1);
    add(&r->buckets[bucket], 1);
    add(&r->nanoseconds, (uint64_t)(seconds * 1e9));
    add(&r->bytes, bytes);
    if (cached)
        add(&r->hits, 1);
}

static void write_heading(ws_buffer *out, const char *name, const char *type, const char *help)
{
    ws_buffer_printf(out, "# HELP worldseed_%s %s\n# TYPE worldseed_%s %s\n", name, help, name,
                     type);
}

void ws_metrics_write_one(ws_buffer *out, const char *name, const char *type, const char *help,
                          uint64_t value)
{
    write_heading(out, name, type, help);
    ws_buffer_printf(out, "worldseed_%s %" PRIu64 "\n", name, value);
}

static void write_statuses(ws_buffer *out, const char *name, const char *label, row *r)
{
    for (int32_t i = 0; i < WS_COUNT(STATUSES); i++)
        if (r->statuses[i])
            ws_buffer_printf(out, "worldseed_%s{route=\"%s\",status=\"%u\"} %llu\n", name, label,
                             STATUSES[i], atomic_load(&r->statuses[i]));
}

static void write_durations(ws_buffer *out, const char *name, const char *label, row *r)
{
    unsigned long long total = 0;
    for (int32_t i = 0; i < WS_COUNT(BOUNDS); i++) {
        total += r->buckets[i];
        ws_buffer_printf(out, "worldseed_%s_bucket{route=\"%s\",le=\"%g\"} %llu\n", name, label,
                         BOUNDS[i], total);
    }
    total += r->buckets[WS_COUNT(BOUNDS)];
    ws_buffer_printf(out, "worldseed_%s_bucket{route=\"%s\",le=\"+Inf\"} %llu\n", name, label,
                     total);
    ws_buffer_printf(out, "worldseed_%s_sum{route=\"%s\"} %.9f\n", name, label,
                     (double)r->nanoseconds * 1e-9);
    ws_buffer_printf(out, "worldseed_%s_count{route=\"%s\"} %llu\n", name, label, total);
}

static void write_bytes(ws_buffer *out, const char *name, const char *label, row *r)
{
    ws_buffer_printf(out, "worldseed_%s{route=\"%s\"} %llu\n", name, label, atomic_load(&r->bytes));
}

static void write_hits(ws_buffer *out, const char *name, const char *label, row *r)
{
    ws_buffer_printf(out, "worldseed_%s{route=\"%s\"} %llu\n", name, label, atomic_load(&r->hits));
}

void ws_metrics_write(ws_metrics *metrics, ws_buffer *out)
{
    static const struct {
        const char *name, *type, *help;
        void (*write)(ws_buffer *out, const char *name, const char *label, row *r);
    } families[] = {
        {"requests_total", "counter", "Requests answered.", write_statuses},
        {"request_duration_seconds", "histogram",
         "Time from the request line to the last byte sent.", write_durations},
        {"response_bytes_total", "counter", "Bytes of response bodies.", write_bytes},
        {"cache_hits_total", "counter", "Requests answered from the response cache.", write_hits},
    };
    for (int32_t f = 0; f < WS_COUNT(families); f++) {
        write_heading(out, families[f].name, families[f].type, families[f].help);
        for (row *r = metrics->rows; r <= &metrics->rows[SLOTS]; r++)
            if (r->nanoseconds)
                families[f].write(out, families[f].name, r->route ? r->route->path : "other", r);
    }
}
