#include "http/access_log.h"

#include <stdio.h>
#include <time.h>

#include "encode/json.h"

enum {
    LONGEST_TARGET = 2048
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

void ws_access_log(const ws_request *request, double seconds)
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
    (void)fwrite(line.data, 1, line.size, stdout);
}
