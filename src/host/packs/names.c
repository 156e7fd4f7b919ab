#include "host/packs/names.h"

#include <worldseed/grammar.h>

#include "gen/galaxy/word.h"

static void check_decency(ws_content_reader *reader, const ws_content *content,
                          ws_content_place place, const ws_name_style *style)
{
    int32_t capacity = ws_word_capacity(style), count = 0;
    char word[WS_WORD_SIZE], first[WS_WORD_SIZE];
    for (int32_t i = 0; i < capacity; i++) {
        size_t size = ws_word_spell(style, ws_word_in_order(style, (uint32_t)i), word);
        if (!ws_text_decent(content, word, size) && count++ == 0)
            memcpy(first, word, size + 1);
    }
    if (count > 0)
        ws_content_mistake(
            reader, place,
            "%d of its words, such as '%s', hold a fragment that names avoid. Change "
            "the syllables, or \"replace\" the 'avoid' list.",
            count, first);
}

void ws_names_check(ws_content_reader *reader, ws_content *content)
{
    const ws_content_file *pack = &reader->files[reader->file_count - 1];
    const json_t *styles = json_object_get(pack->root, "star_names");
    bool stars = styles || ws_content_replaces(pack, "star_names");
    bool regions = json_object_get(pack->root, "region_names");
    /* The built-in tables are proved by the tests, so only a pack's own are worth the time. */
    if (!stars && !regions)
        return;
    const ws_name_tables *names = content->names;
    ws_name_fault fault;
    ws_status status = ws_name_tables_check(reader->scratch, names, &fault);
    const char *section = !stars    ? "region_names"
                          : regions ? "star_names or region_names"
                                    : "star_names";
    if (status == WS_ERR_PARAM)
        ws_content_mistake(reader, (ws_content_place){pack, section}, "%s", fault.detail);
    reader->out_of_memory |= status == WS_ERR_MEMORY;
    if (status != WS_OK)
        content->names = &ws_builtin_names;
    if (status != WS_OK || !content->grammar)
        return;
    for (const ws_name_style *style = names->styles; style < names->styles + names->style_count;
         style++)
        if (json_object_get(styles, style->name))
            check_decency(reader, content, (ws_content_place){pack, "star_names", style->name},
                          style);
    if (regions)
        check_decency(reader, content, (ws_content_place){pack, "region_names"}, &names->regions);
}
