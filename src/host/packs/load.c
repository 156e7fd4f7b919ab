#include "host/packs/load.h"

#include <stdlib.h>

#include "core/hash.h"
#include "host/content/compile.h"
#include "host/json_text.h"
#include "host/packs/names.h"
#include "host/packs/palettes.h"
#include "host/packs/pins.h"
#include "host/packs/plots.h"

/* Of the JSON as jansson writes it, so that spacing, line endings and escapes do not count. */
static ws_status take_digest(const json_t *root, uint64_t *digest)
{
    char *json = json_dumps(root, JSON_COMPACT);
    if (!json)
        return WS_ERR_MEMORY;
    *digest = ws_hash(json, strlen(json), 0);
    free(json);
    return WS_OK;
}

static void finish(ws_content_reader *reader, ws_content *content)
{
    const ws_content_file *pack = &reader->files[reader->file_count - 1];
    if (json_object_get(pack->root, "base") && !pack[-1].is_pack)
        ws_content_mistake(
            reader, (ws_content_place){pack, "base"},
            "The only base is \"plain\". Leave it out to build on the usual content.");
    reader->out_of_memory |= take_digest(pack->root, &content->digest) != WS_OK;
    ws_names_check(reader, content);
    ws_plots_check(reader, content);
    ws_pins_place(reader, content);
    ws_faction_pins_place(reader, content);
    ws_palettes_read(reader, content);
}

static ws_status merge(ws_arena *arena, const ws_content_file *pack, ws_content *out,
                       ws_buffer *mistakes, ws_problem *problem)
{
    int32_t count = 0;
    const char *base = json_string_value(json_object_get(pack->root, "base"));
    bool on_plain = base && strcmp(base, "plain") == 0;
    while (ws_builtin_sources[count].path && (on_plain || !ws_builtin_sources[count].is_plain))
        count++;
    ws_content_file *files = WS_ZEROED(arena, ws_content_file, count + 1);
    if (!files)
        return WS_ERR_MEMORY;
    ws_status status = WS_OK;
    for (int32_t i = 0; i < count && status == WS_OK; i++) {
        const ws_content_source *source = &ws_builtin_sources[i];
        files[i] = (ws_content_file){source->path, .is_pack = source->is_plain};
        status = ws_json_bytes_read(source->path, source->json, strlen(source->json),
                                    &files[i].root, problem);
    }
    files[count] = *pack;
    if (status == WS_OK)
        status = ws_content_compile(arena, files, count + 1, finish, out, mistakes);
    for (int32_t i = 0; i < count; i++)
        json_decref(files[i].root);
    return status;
}

ws_status ws_pack_load(ws_arena *arena, const char *path, const char *json, size_t size,
                       ws_content *out, ws_buffer *mistakes, ws_problem *problem)
{
    ws_content_file pack = {path, .is_pack = true};
    ws_status status = ws_json_bytes_read(path, json, size, &pack.root, problem);
    if (status != WS_OK)
        return status;
    size_t start = mistakes->size;
    status = merge(arena, &pack, out, mistakes, problem);
    json_decref(pack.root);
    if (status != WS_ERR_PARAM)
        return status;
    int32_t count = 0;
    for (size_t i = start; i < mistakes->size; i++)
        count += mistakes->data[i] == '\n';
    return ws_fail(problem, status, "%.400s has %d mistake%s.", path, count, count == 1 ? "" : "s");
}
