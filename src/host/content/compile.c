#include "host/content/compile.h"

#include "host/content/builder.h"
#include "host/content/table.h"

static void check_sections(ws_content_reader *reader, const ws_content_file *file)
{
    const char *sections[16] = {"about", "grammar", "variables", "avoid"};
    for (const ws_content_table *table = ws_content_tables; table->section; table++)
        sections[ws_options_count(sections)] = table->section;
    const char *key;
    json_t *value;
    json_object_foreach(file->root, key, value)
    {
        const char *const *known = sections;
        while (*known && strcmp(*known, key) != 0)
            known++;
        if (!*known)
            ws_content_unknown(reader, (ws_content_place){file}, "section", key, sections);
    }
}

ws_status ws_content_compile(ws_arena *arena, const ws_content_file *files, int32_t file_count,
                             ws_content_finisher *finish, ws_content *out, ws_buffer *mistakes)
{
    ws_arena scratch = ws_arena_make(SIZE_MAX);
    ws_content_reader reader = {arena, &scratch, files, file_count, mistakes};
    for (int32_t i = 0; i < file_count; i++)
        check_sections(&reader, &files[i]);
    ws_content content = {.grammar = ws_content_read_grammar(&reader)};
    for (const ws_content_table *table = ws_content_tables; table->section; table++)
        ws_content_read_table(&reader, table, &content);
    if (finish && !reader.out_of_memory)
        finish(&reader, &content);
    ws_arena_free(&scratch);
    if (reader.out_of_memory || mistakes->failed)
        return WS_ERR_MEMORY;
    if (reader.mistake_count > 0)
        return WS_ERR_PARAM;
    *out = content;
    return WS_OK;
}
