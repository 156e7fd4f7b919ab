#include "http/access_log.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "encode/json.h"
#include "http/request.h"

enum {
    LONGEST_TARGET = 2048,
    BUFFER_BYTES = 512 * 1024,
    WAKE_WRITER_BYTES = 16 * 1024,
    CLOSE_TIMEOUT_S = 2
};

/* Requests fill one buffer while the writer empties the other. */
struct ws_access_log {
    pthread_t writer;
    pthread_mutex_t lock;
    pthread_cond_t wake;
    bool closing;
    atomic_ullong dropped;
    int filling;
    size_t size; /* Of the buffer that is filling. */
    char buffers[2][BUFFER_BYTES];
};

typedef struct entry {
    char time[32], client[INET6_ADDRSTRLEN], target[LONGEST_TARGET + 4];
    const char *route;
    int32_t method, status;
    int64_t bytes;
    double duration_ms;
    bool cached;
} entry;

static const char *const methods[] = {"GET", "HEAD", "POST", "OPTIONS", "OTHER", NULL};

static const ws_field fields[] = {
    {WS_FIELD(entry, time)},
    {WS_FIELD(entry, client)},
    {WS_FIELD(entry, method), .options = methods},
    {WS_FIELD(entry, target)},
    {WS_FIELD(entry, route), .optional = true},
    {WS_FIELD(entry, status)},
    {WS_FIELD(entry, bytes)},
    {WS_FIELD(entry, duration_ms), .decimals = 3},
    {WS_FIELD(entry, cached)},
};
static const ws_record record = {"Access", WS_FIELDS(fields)};

/* Percent-encodes all but printable ASCII, so that the line is valid whatever the client sent. */
static void copy_target(char *out, const char *target)
{
    for (size_t size = 0; *target && size < LONGEST_TARGET; target++) {
        uint8_t byte = (uint8_t)*target;
        size += (size_t)snprintf(out + size, 4, byte < ' ' || byte > '~' ? "%%%02X" : "%c", byte);
    }
}

void ws_access_log_add(ws_access_log *log, const ws_request *request, double seconds)
{
    entry e = {.route = request->route ? request->route->path : NULL,
               .method = (int32_t)request->method,
               .status = (int32_t)request->status,
               .bytes = (int64_t)request->sent,
               .duration_ms = seconds * 1000,
               .cached = request->cached};
    struct tm parts;
    time_t now = time(NULL);
    (void)strftime(e.time, sizeof e.time, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &parts));
    ws_address_text(request->client, e.client);
    copy_target(e.target, request->target);

    /* Room for a target of nothing but quotes, so that the buffer never needs an arena. */
    char text[2 * LONGEST_TARGET + 1024];
    ws_buffer line = {.data = text, .capacity = sizeof text};
    ws_json_record(&(ws_json){.out = &line}, &record, &e);
    ws_buffer_put(&line, '\n');

    pthread_mutex_lock(&log->lock);
    if (line.size <= BUFFER_BYTES - log->size) {
        memcpy(log->buffers[log->filling] + log->size, line.data, line.size);
        log->size += line.size;
    } else {
        log->dropped++;
    }
    if (log->size >= WAKE_WRITER_BYTES)
        pthread_cond_signal(&log->wake);
    pthread_mutex_unlock(&log->lock);
}

static void write_lines(ws_access_log *log, const char *text, size_t size)
{
    while (size > 0) {
        ssize_t written = write(STDOUT_FILENO, text, size);
        if (written > 0) {
            text += written;
            size -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            break;
        }
    }
    for (size_t i = 0; i < size; i++)
        log->dropped += text[i] == '\n';
}

static void *run_writer(void *context)
{
    ws_access_log *log = context;
    for (bool last = false; !last;) {
        pthread_mutex_lock(&log->lock);
        if (log->size < WAKE_WRITER_BYTES && !log->closing)
            pthread_cond_wait(&log->wake, &log->lock);
        const char *text = log->buffers[log->filling];
        size_t size = log->size;
        log->filling ^= 1;
        log->size = 0;
        last = log->closing;
        pthread_mutex_unlock(&log->lock);
        write_lines(log, text, size);
    }
    return NULL;
}

static void destroy(ws_access_log *log)
{
    pthread_cond_destroy(&log->wake);
    pthread_mutex_destroy(&log->lock);
    free(log);
}

ws_access_log *ws_access_log_open(void)
{
    ws_access_log *log = calloc(1, sizeof *log);
    if (!log)
        return NULL;
    pthread_mutex_init(&log->lock, NULL);
    pthread_cond_init(&log->wake, NULL);
    if (pthread_create(&log->writer, NULL, run_writer, log) == 0)
        return log;
    destroy(log);
    return NULL;
}

void ws_access_log_flush(ws_access_log *log)
{
    pthread_cond_signal(&log->wake);
}

uint64_t ws_access_log_dropped(ws_access_log *log)
{
    return log->dropped;
}

void ws_access_log_close(ws_access_log *log)
{
    if (!log)
        return;
    pthread_mutex_lock(&log->lock);
    log->closing = true;
    pthread_cond_signal(&log->wake);
    pthread_mutex_unlock(&log->lock);
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec += CLOSE_TIMEOUT_S;
    /* A writer that is still blocked keeps the log until the process exits. */
    if (pthread_timedjoin_np(log->writer, NULL, &deadline) == 0)
        destroy(log);
    else
        pthread_detach(log->writer);
}
