/*
 * The content compiler. It runs at build time on the built-in files (tools/embed.c), and at
 * start-up on those files with a pack after them (host/packs/load.c). Later files override earlier
 * ones.
 *
 * 1. names.c reads the syllables of star and region names, and vocabulary.c a pack's own tags,
 * kinds and so on, which the later stages may refer to.
 * 2. table.c reads the sections that are tables, such as goods and missions, into structs. Their
 * prose is queued as grammar rules.
 * 3. grammar.c merges all the rules, template.c parses each option, termination.c proves that each
 *    rule can end, and layout.c packs the result into the tables of core/grammar/tables.h.
 * 4. blocked.c works out a respelling for each blocked word.
 *
 * No stage stops at a mistake. Each reports it with its file and place (reader.c) and carries on,
 * so that an author sees them all at once.
 */
#include "host/content/compile.h"

#include "host/content/blocked.h"
#include "host/content/builder.h"
#include "host/content/names.h"
#include "host/content/table.h"
#include "host/content/vocabulary.h"

enum {
    MAX_SECTIONS = 32
};

static void check_known(ws_content_reader *reader, ws_content_place place, const char *section,
                        const char *const *sections)
{
    for (const char *const *known = sections; *known; known++)
        if (strcmp(*known, section) == 0)
            return;
    ws_content_unknown(reader, place, place.section ? "replaceable section" : "section", section,
                       sections);
}

static void check_sections(ws_content_reader *reader, const ws_content_file *file)
{
    const char *sections[MAX_SECTIONS] = {"$schema", "about",     "base",         "replace",
                                          "grammar", "variables", "region_names", "palettes"};
    /* Tags are in both lists. The sections after these may be replaced whole. */
    for (const ws_vocabulary_section *list = ws_vocabulary_sections + 1; list->section; list++)
        sections[ws_options_count(sections)] = list->section;
    const char **replaceable = sections + ws_options_count(sections);
    replaceable[0] = "star_names";
    replaceable[1] = "avoid";
    replaceable[2] = "blocked";
    for (const ws_content_table *table = ws_content_tables; table->section; table++)
        sections[ws_options_count(sections)] = table->section;
    const char *key;
    json_t *value;
    json_object_foreach(file->root, key, value)
        check_known(reader, (ws_content_place){file}, key, sections);
    const json_t *replaced = ws_content_section(reader, file, "replace", JSON_ARRAY);
    for (size_t i = 0; i < json_array_size(replaced); i++) {
        ws_content_place place = {file, "replace", .number = (int32_t)i + 1};
        const char *name = ws_content_string(reader, place, json_array_get(replaced, i));
        if (name)
            check_known(reader, place, name, replaceable);
    }
}

ws_status ws_content_compile(ws_arena *arena, const ws_content_file *files, int32_t file_count,
                             ws_content_finisher *finish, ws_content *out, ws_buffer *mistakes)
{
    ws_arena scratch = ws_arena_make(SIZE_MAX);
    ws_content_reader reader = {.arena = arena,
                                .scratch = &scratch,
                                .files = files,
                                .file_count = file_count,
                                .mistakes = mistakes,
                                .rules = ws_buffer_make(&scratch)};
    for (int32_t i = 0; i < file_count; i++)
        check_sections(&reader, &files[i]);
    ws_name_tables *names = ws_content_read_names(&reader);
    ws_content content = {.names = names};
    ws_content_read_vocabulary(&reader, &content);
    for (const ws_content_table *table = ws_content_tables; table->section && !reader.out_of_memory;
         table++)
        ws_content_read_table(&reader, table, &content);
    ws_grammar *grammar = reader.out_of_memory ? NULL : ws_content_read_grammar(&reader);
    content.grammar = grammar;
    if (!reader.out_of_memory)
        ws_content_read_blocked(&reader, grammar, names);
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
