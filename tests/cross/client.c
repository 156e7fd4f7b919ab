/*
 * A program that links the shared library as a game would. It reads one call from each line:
 *
 *     get URL | post URL FILE | pack NAME FILE | map NAME FILE
 *
 * and writes each response as "STATUS REVISION SIZE TYPE", a newline and the body.
 */
#include <locale.h>
#include <stdio.h>
#include <string.h>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include <worldseed/engine.h>

static ws_response *call(ws_engine *engine, const char *verb, const char *text, const char *path)
{
    static char bytes[1 << 20];
    FILE *file = path ? fopen(path, "rb") : NULL;
    size_t size = file ? fread(bytes, 1, sizeof bytes, file) : 0;
    if (file)
        (void)fclose(file);
    if (strcmp(verb, "post") == 0)
        return ws_engine_post(engine, text, bytes, size);
    if (strcmp(verb, "pack") == 0)
        return ws_engine_add_pack(engine, text, bytes, size);
    if (strcmp(verb, "map") == 0)
        return ws_engine_add_map(engine, text, bytes, size);
    return ws_engine_get(engine, text);
}

int main(void)
{
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    (void)setlocale(LC_ALL, "");
    ws_engine *engine = ws_engine_open();
    for (char line[10000]; fgets(line, sizeof line, stdin);) {
        const char *verb = strtok(line, " \n"), *text = strtok(NULL, " \n");
        ws_response *response = call(engine, verb, text, strtok(NULL, " \n"));
        size_t size = ws_response_size(response);
        printf("%d %d %lu %s\n", ws_response_status(response), ws_response_revision(response),
               (unsigned long)size, ws_response_type(response));
        (void)fwrite(ws_response_body(response), 1, size, stdout);
        ws_response_free(response);
    }
    ws_engine_close(engine);
    /* For the test to see that the locale was in force, and still is. */
    (void)fprintf(stderr, "%.1f", 0.5);
    return 0;
}
