/*
 * Holds this build to a release's answers. README.md in this folder explains the files.
 *
 *     lock record FOLDER NAME < URLS   prints a generator's answers, for FOLDER/answers/NAME.txt
 *     lock check FOLDER NAME           compares this build with them and with the corrected list
 *     lock correct FOLDER NAME         prints that list afresh, for FOLDER/corrected/NAME.txt
 */
#include <stdio.h>
#include <stdlib.h>

#include "api/call.h"
#include "api/url.h"
#include "host/file.h"
#include "host/native.h"
#include "lock/fingerprint.h"
#include "portable/plain_host.h"

enum {
    LINE_SIZE = WS_MAX_URL,
    HASH_DIGITS = 16
};

static const char *folder, *generator_name;
static ws_native native;
static ws_arena arena;
static ws_call call;

/* The fields that count, for each route and format. */
static json_t *fields_by_view;

typedef struct answer {
    ws_status status;
    char hash[HASH_DIGITS + 1];
} answer;

static FILE *open_list(const char *subfolder)
{
    char path[LINE_SIZE];
    (void)snprintf(path, sizeof path, "%s/%s/%s.txt", folder, subfolder, generator_name);
    return fopen(path, "r");
}

static bool read_line(FILE *file, char line[LINE_SIZE])
{
    if (!file || !fgets(line, LINE_SIZE, file))
        return false;
    line[strcspn(line, "\r\n")] = '\0';
    return true;
}

static json_t *view_fields(const char *view)
{
    if (!json_object_get(fields_by_view, view))
        json_object_set_new(fields_by_view, view, json_object());
    return json_object_get(fields_by_view, view);
}

static ws_status post_map(const char *name)
{
    char path[LINE_SIZE];
    (void)snprintf(path, sizeof path, "%s/maps/%s.png", folder, name);
    ws_buffer bytes = ws_buffer_make(&arena);
    ws_status status = ws_file_read(path, SIZE_MAX, &bytes, &call.problem);
    call.posted = true;
    call.body = (const uint8_t *)bytes.data;
    call.body_size = bytes.size;
    return status;
}

/* A request is a URL and, after a space, perhaps the name of a map to POST. Revision 0 pins none.
 */
static answer ask(const char *request, int revision, bool learning)
{
    char url[LINE_SIZE], view[LINE_SIZE];
    int size = (int)strcspn(request, " ");
    (void)snprintf(url, sizeof url, revision ? "%.*s%crevision=%d" : "%.*s", size, request,
                   strchr(request, '?') ? '&' : '?', revision);
    ws_arena_reset(&arena);
    ws_call_start(&call, &native.host, &arena);
    ws_buffer body = ws_buffer_make(&arena);
    answer result = {request[size] ? post_map(request + size + 1) : WS_OK};
    if (result.status == WS_OK)
        result.status = ws_call_parse(&call, url);
    if (result.status == WS_OK)
        result.status = ws_call_run(&call, &body);
    ws_call_finish(&call);
    if (result.status != WS_OK)
        return result;
    ws_format format = call.view->format;
    (void)snprintf(view, sizeof view, "%s.%s", call.route->path, ws_formats[format].extension);
    field_set fields = {view_fields(view), learning};
    (void)snprintf(result.hash, sizeof result.hash, "%016" PRIx64,
                   fingerprint(format, body.data, body.size, &fields));
    return result;
}

/* Heights are facts even as a PNG, and a 3D tileset only describes models. */
static bool is_picture(const char *request)
{
    static const char *const heights[] = {"layer=height", "layer=terrarium", "/map/height",
                                          "/map/terrarium", "style=grey16"};
    for (int32_t i = 0; i < WS_COUNT(heights); i++)
        if (strstr(request, heights[i]))
            return false;
    ws_format format = call.view->format;
    return format == WS_FORMAT_PNG || format == WS_FORMAT_GLB || strstr(request, "/3d/");
}

static int record(void)
{
    ws_arena kept = ws_arena_make(SIZE_MAX);
    ws_buffer lines = ws_buffer_make(&kept);
    int32_t revision = 0;
    for (char request[LINE_SIZE]; read_line(stdin, request);) {
        answer result = ask(request, 0, true);
        if (result.status != WS_OK)
            continue;
        revision = call.generator->revision;
        ws_buffer_printf(&lines, "%s %s %s\n", is_picture(request) ? "picture" : "fact",
                         result.hash, request);
    }
    printf("revision %d\n", revision);
    for (void *view = json_object_iter(fields_by_view); view;
         view = json_object_iter_next(fields_by_view, view)) {
        json_t *names = json_object_iter_value(view);
        if (json_object_size(names) == 0)
            continue;
        printf("fields %s", json_object_iter_key(view));
        for (void *name = json_object_iter(names); name; name = json_object_iter_next(names, name))
            printf(" %s", json_object_iter_key(name));
        putchar('\n');
    }
    return fputs(ws_buffer_string(&lines), stdout) < 0;
}

static int faults;

static void fault(const char *request, const char *what)
{
    enum {
        MOST_SHOWN = 12
    };
    if (faults++ < MOST_SHOWN)
        (void)fprintf(stderr, "%s %s %s\n", request, what, call.problem.detail);
}

/* Appends the line that the corrected list must have for this request, if its answer changed. */
static void compare(bool picture, const char *hash, const char *request, int revision,
                    ws_buffer *corrected)
{
    answer now = ask(request, 0, false);
    if (now.status != WS_OK) {
        fault(request, "is refused.");
        return;
    }
    if (strcmp(now.hash, hash) == 0) {
        bool must_be_served = !picture && strncmp(request, "/galaxy/", strlen("/galaxy/")) == 0;
        if (must_be_served && call.generator->revision != revision &&
            strcmp(ask(request, revision, false).hash, hash) != 0)
            fault(request, "has not changed, but is not served when pinned.");
        return;
    }
    char name[32] = "";
    if (call.generator->revision <= revision)
        fault(request, "changed, but its generator's revision did not rise.");
    else if (ask(request, revision, false).status != WS_ERR_REVISION ||
             sscanf(call.problem.detail, "%*[^(](%31[^)]", name) != 1)
        fault(request, "changed, but a pinned request gets no 409 that names a correction.");
    else if (!picture && strcmp(name, "pictures") == 0)
        fault(request, "is a fact, and changed with no correction.");
    else if (!picture)
        ws_buffer_printf(corrected, "%s %s %s\n", name, now.hash, request);
}

static int check(bool print)
{
    ws_arena kept = ws_arena_make(SIZE_MAX);
    ws_buffer corrected = ws_buffer_make(&kept), listed = ws_buffer_make(&kept);
    FILE *answers = open_list("answers"), *list = open_list("corrected");
    int revision = 0, count = 0;
    for (char line[LINE_SIZE]; read_line(answers, line);) {
        const char *kind = strtok(line, " "), *second = strtok(NULL, " ");
        if (strcmp(kind, "revision") == 0) {
            revision = (int)strtol(second, NULL, 10);
        } else if (strcmp(kind, "fields") == 0) {
            for (const char *name; (name = strtok(NULL, " "));)
                json_object_set_new(view_fields(second), name, json_true());
        } else {
            compare(*kind == 'p', second, strtok(NULL, ""), revision, &corrected);
            count++;
        }
    }
    for (char line[LINE_SIZE]; read_line(list, line);)
        ws_buffer_printf(&listed, "%s\n", line);
    call.problem.detail[0] = '\0';
    if (count == 0)
        fault(generator_name, "has no locked answers.");
    if (print)
        (void)fputs(ws_buffer_string(&corrected), stdout);
    else if (strcmp(ws_buffer_string(&corrected), ws_buffer_string(&listed)) != 0)
        fault(generator_name, "changes other facts than its corrected list says. Run `make "
                              "corrected` and read the difference.");
    if (faults > 0)
        (void)fprintf(stderr, "%s: %d faults in %d locked answers.\n", generator_name, faults,
                      count);
    return faults > 0;
}

int main(int argc, char **argv)
{
    if (argc != 4)
        return 2;
    folder = argv[2];
    generator_name = argv[3];
    static char setting[LINE_SIZE];
    (void)snprintf(setting, sizeof setting, "WORLDSEED_CONFIG=%s/settings.json", folder);
    ws_problem problem;
    if (putenv(setting) != 0 || ws_native_open(&native, NULL, 0, &problem) != WS_OK) {
        (void)fprintf(stderr, "%s\n", problem.detail);
        return 1;
    }
    /* Pixels are locked, and not their compressed bytes. */
    native.host.write_png = plain_host.write_png;
    native.host.write_jpeg = plain_host.write_jpeg;
    native.host.now = plain_host.now;
    arena = ws_arena_make(WS_ARENA_CAP);
    fields_by_view = json_object();
    return strcmp(argv[1], "record") == 0 ? record() : check(strcmp(argv[1], "correct") == 0);
}
