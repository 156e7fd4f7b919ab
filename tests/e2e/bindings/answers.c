/* Answers a list of requests through the C library. bindings.test.mjs describes the formats. */
#include <stdio.h>
#include <string.h>

#include <worldseed/engine.h>

static char pack[1 << 20], picture[1 << 20];

static size_t read_file(const char *path, char *out, size_t capacity)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return 0;
    size_t size = fread(out, 1, capacity, file);
    (void)fclose(file);
    return size;
}

int main(void)
{
    FILE *requests = fopen("requests.txt", "r");
    if (!requests)
        return 1;
    ws_engine *engine = ws_engine_open();
    size_t pack_size = read_file("tea-road.json", pack, sizeof pack);
    size_t picture_size = read_file("heart.png", picture, sizeof picture);
    ws_response_free(ws_engine_add_pack(engine, "tea-road", pack, pack_size));
    ws_response_free(ws_engine_add_map(engine, "heart", picture, picture_size));
    for (char method[5], url[2048]; fscanf(requests, "%4s %2047s", method, url) == 2;) {
        ws_response *answer = strcmp(method, "POST") == 0
                                  ? ws_engine_post(engine, url, picture, picture_size)
                                  : ws_engine_get(engine, url);
        printf("%d %d %zu %s\n", (int)ws_response_status(answer), (int)ws_response_revision(answer),
               ws_response_size(answer), ws_response_type(answer));
        (void)fwrite(ws_response_body(answer), 1, ws_response_size(answer), stdout);
        ws_response_free(answer);
    }
    ws_engine_close(engine);
    return fclose(requests) != 0;
}
