/*
 * Writes the built-in content as C, to standard output.
 *
 *     embed tables  FILE... --plain FILE...    the compiled tables, for the library
 *     embed plain   FILE... --plain FILE...    the same for the `plain` pack
 *     embed sources FILE... --plain FILE...    the JSON itself, for packs to be merged with
 *
 * The files after --plain are joined into that one pack.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/grammar/tables.h"
#include "host/content/compile.h"
#include "host/content/table.h"
#include "host/file.h"

static void print_bytes(const char *text, size_t size)
{
    enum {
        LINE = 100
    };
    putchar('"');
    for (size_t i = 0; i < size; i++) {
        uint8_t byte = (uint8_t)text[i];
        printf(byte < ' ' || byte > '~' || strchr("\"\\?", byte) ? "\\%03o" : "%c", byte);
        if (i % LINE == LINE - 1)
            printf("\"\n\"");
    }
    putchar('"');
}

static void print_text(const char *text)
{
    if (text)
        print_bytes(text, strlen(text));
    else
        printf("NULL");
}

/* A compound literal, or NULL since C has no empty arrays. */
#define PRINT_ARRAY(type, items, count, format, ...)                                               \
    do {                                                                                           \
        printf((count) > 0 ? "(const " #type "[]){\n" : "NULL");                                   \
        for (const type *item = (items); item < (items) + (count); item++)                         \
            printf(format ",\n", __VA_ARGS__);                                                     \
        printf((count) > 0 ? "},\n" : ",\n");                                                      \
    } while (0)

static void print_symbols(const ws_symbols *symbols)
{
    printf("{");
    PRINT_ARRAY(uint32_t, symbols->names, symbols->count, "%u", *item);
    PRINT_ARRAY(uint16_t, symbols->slots, symbols->slot_count, "%u", *item);
    printf("%u, %u},\n", symbols->count, symbols->slot_count);
}

static void print_fragments(const ws_fragments *fragments)
{
    printf("{");
    PRINT_ARRAY(uint32_t, fragments->texts, fragments->count, "%u", *item);
    printf("%u,\n", fragments->count);
    PRINT_ARRAY(uint32_t, fragments->thirds, WS_LETTER_PAIRS, "%uu", *item);
    PRINT_ARRAY(uint32_t, fragments->firsts, WS_LETTERS, "%u", *item);
    printf("},\n");
}

static void print_grammar(const ws_grammar *g)
{
    printf("static const ws_grammar grammar = {\n");
    print_bytes(g->text, g->text_size);
    printf(",\n");
    PRINT_ARRAY(ws_step, g->steps, g->step_count, "{%u,%u,%u,%u,%u,%u,%u}", item->text, item->size,
                item->target, item->numbers, item->modifiers, item->kind, item->remember_as);
    PRINT_ARRAY(uint32_t, g->options, g->option_count, "%u", *item);
    PRINT_ARRAY(ws_option_group, g->groups, g->group_count,
                "{%" PRIu64 "u,%" PRIu64 "u,%uu,%uu,%u,%u,%u}", item->tested_tags,
                item->needed_tags, item->tested_variables, item->needed_variables, item->first,
                item->count, item->weight);
    PRINT_ARRAY(ws_rule, g->rules, g->rule_count, "{%u,%u,%u,%uu,%u,%u,%u}", item->first_group,
                item->first_test, item->shortest, item->salt, item->group_count, item->test_count,
                item->kind);
    PRINT_ARRAY(uint8_t, g->tests, g->test_count, "%u", *item);
    printf("%u, %u, %u, %u, %u, %u,\n", g->text_size, g->step_count, g->option_count,
           g->group_count, g->rule_count, g->test_count);
    print_symbols(&g->rule_names);
    print_symbols(&g->variable_names);
    print_fragments(&g->avoided);
    printf("{");
    print_bytes(g->blocked.text, g->blocked.text_size);
    printf(",\n");
    PRINT_ARRAY(uint32_t, g->blocked.slots, g->blocked.slot_count, "%u", *item);
    printf("%u, %u},\n", g->blocked.text_size, g->blocked.slot_count);
    printf("};\n\n");
}

static void print_member(const ws_param *param, const void *member)
{
    if (param->type == WS_PARAM_TEXT)
        print_text(*(const char *const *)member);
    else if (param->type == WS_PARAM_REAL)
        printf("%a", *(const double *)member);
    else if (param->type == WS_PARAM_BOOL)
        printf("%d", *(const bool *)member);
    else if (param->type == WS_PARAM_FLAGS)
        printf("%" PRIu64 "u", ws_param_mask(param, member));
    else
        printf("%d", *(const int32_t *)member);
}

static bool in_setting(const ws_schema *schema, const ws_param *param)
{
    _Static_assert(offsetof(ws_mission_plot, setting) == offsetof(ws_episode_plot, setting),
                   "Both plots start alike.");
    return (schema == &ws_mission_plot_schema || schema == &ws_episode_plot_schema) &&
           param->offset < offsetof(ws_mission_plot, setting) + sizeof(ws_setting);
}

static void print_members(const ws_schema *schema, const void *row)
{
    for (const ws_param *param = schema->params; param < schema->params + schema->count; param++) {
        printf("%s.%s = ", in_setting(schema, param) ? ".setting" : "", param->name);
        print_member(param, (const uint8_t *)row + param->offset);
        printf(", ");
    }
}

static void print_choices(const ws_episode_plot *episode)
{
    printf(".choice_count = %d, .choices = {\n", episode->choice_count);
    for (int32_t i = 0; i < episode->choice_count; i++) {
        printf("{");
        print_members(&ws_choice_plot_schema, &episode->choices[i]);
        printf("},\n");
    }
    printf("}");
}

static void print_table(const ws_content_table *table, const ws_content *content)
{
    const uint8_t *rows;
    int32_t count;
    memcpy(&rows, (const uint8_t *)content + table->rows_offset, sizeof rows);
    memcpy(&count, (const uint8_t *)content + table->count_offset, sizeof count);
    if (count == 0)
        return;
    printf(".%s_count = %d,\n.%s = (const %s[]){\n", table->noun, count, table->section,
           table->type);
    for (const uint8_t *row = rows; count-- > 0; row += table->row_size) {
        printf("{");
        print_text(*(const char *const *)row);
        printf(", ");
        print_members(table->schema, row);
        if (table->has_choices)
            print_choices((const ws_episode_plot *)row);
        printf("},\n");
    }
    printf("},\n");
}

static void print_style(const ws_name_style *style)
{
    const ws_syllables *parts[] = {&style->starts, &style->middles, &style->ends};
    printf("{");
    print_text(style->name);
    for (int32_t i = 0; i < WS_COUNT(parts); i++) {
        printf(", {");
        PRINT_ARRAY(ws_syllable, parts[i]->items, parts[i]->count, "{\"%.*s\",%d}", item->size,
                    item->letters, item->size);
        printf("%d}", parts[i]->count);
    }
    printf(", ");
    PRINT_ARRAY(ws_respelling, style->respellings, style->respelling_count, "{%u,\"%s\"}",
                item->word, item->text);
    printf("%d, {", style->respelling_count);
    for (int32_t i = 0; i < WS_MAX_SYLLABLES; i++)
        printf("%uu,", style->respelt_ends[i]);
    printf("}");
    printf("},\n");
}

static void print_names(const ws_name_tables *names)
{
    printf("const ws_name_tables ws_builtin_names = {(const ws_name_style[]){\n");
    for (int32_t i = 0; i < names->style_count; i++)
        print_style(&names->styles[i]);
    printf("}, %d,\n", names->style_count);
    print_style(&names->regions);
    printf("(const char *const[]){");
    for (int32_t i = 0; i < names->region_kind_count; i++)
        printf("\"%s\",\n", names->region_kinds[i]);
    printf("}, %d};\n\n", names->region_kind_count);
}

/* FNV-1a of the pack's compact JSON. This tool is built without the hash library. */
static uint64_t digest_of(const json_t *root)
{
    char *json = json_dumps(root, JSON_COMPACT);
    uint64_t hash = UINT64_C(14695981039346656037);
    for (const char *at = json; at && *at; at++)
        hash = (hash ^ (uint8_t)*at) * UINT64_C(1099511628211);
    free(json);
    return hash;
}

/* `plain` keeps the built-in names of stars, and adds nothing to the lists of options. */
static bool print_tables(ws_arena *arena, const ws_content_file *files, int32_t count)
{
    const ws_content_file *last = &files[count - 1];
    ws_content content;
    ws_buffer mistakes = ws_buffer_make(arena);
    if (ws_content_compile(arena, files, count, NULL, &content, &mistakes) != WS_OK) {
        (void)fwrite(mistakes.data, 1, mistakes.size, stderr);
        return false;
    }
    printf("#include \"core/grammar/tables.h\"\n\n");
    print_grammar(content.grammar);
    if (last->is_pack) {
        printf("const ws_content ws_plain_content = {\n.name = \"plain\",\n.digest = %" PRIu64
               "u,\n",
               digest_of(last->root));
    } else {
        print_names(content.names);
        printf("const ws_content ws_builtin_content = {\n");
    }
    printf(".grammar = &grammar,\n.names = &ws_builtin_names,\n");
    for (const ws_content_table *table = ws_content_tables; table->section; table++)
        print_table(table, &content);
    printf("};\n");
    return true;
}

static bool print_sources(const ws_content_file *files, int32_t count)
{
    printf("#include \"host/content/compile.h\"\n\n"
           "const ws_content_source ws_builtin_sources[] = {\n");
    for (int32_t i = 0; i < count; i++) {
        char *json = json_dumps(files[i].root, JSON_COMPACT);
        if (!json)
            return false;
        printf("{\"%s\",\n", files[i].path);
        print_text(json);
        printf(", %s},\n", files[i].is_pack ? "true" : "false");
        free(json);
    }
    printf("{NULL}};\n");
    return true;
}

static bool read_file(const char *path, json_t **root)
{
    ws_problem problem;
    bool done = ws_json_file_read(path, root, &problem) == WS_OK;
    if (!done)
        (void)fprintf(stderr, "%s\n", problem.detail);
    return done;
}

int main(int argc, char **argv)
{
    ws_arena arena = ws_arena_make(SIZE_MAX);
    ws_content_file *files = argc > 2 ? WS_ZEROED(&arena, ws_content_file, argc) : NULL;
    bool done = files != NULL;
    int32_t count = 0, at = 2;
    for (; done && at < argc && strcmp(argv[at], "--plain") != 0; at++, count++) {
        files[count].path = argv[at];
        done = read_file(argv[at], &files[count].root);
    }
    if (done)
        files[count] = (ws_content_file){"src/content/plain", json_object(), .is_pack = true};
    while (done && ++at < argc) {
        json_t *part;
        done = read_file(argv[at], &part) &&
               json_object_update_recursive(files[count].root, part) == 0;
    }
    if (done && strcmp(argv[1], "sources") == 0)
        done = print_sources(files, count + 1);
    else if (done)
        done = print_tables(&arena, files, count + (strcmp(argv[1], "plain") == 0));
    ws_arena_free(&arena);
    return done && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
