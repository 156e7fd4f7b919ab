#include "host/content/names.h"

#include "core/ascii.h"

typedef enum part {
    STARTS,
    MIDDLES,
    ENDS,
    KINDS, /* Only regions have them. */
    PART_COUNT
} part;

typedef struct draft_style {
    const char *name;
    ws_buffer parts[PART_COUNT]; /* Of ws_syllable, but the kinds are of const char *. */
} draft_style;

static draft_style empty_style(ws_content_reader *reader, const char *name)
{
    draft_style style = {ws_content_need(reader, ws_arena_text(reader->arena, name, strlen(name)))};
    for (int32_t i = 0; i < PART_COUNT; i++)
        style.parts[i] = ws_buffer_make(reader->scratch);
    return style;
}

static void add_word(ws_content_reader *reader, ws_content_place place, part which,
                     const char *word, ws_buffer *out)
{
    size_t size = strlen(word),
           most = which == KINDS ? WS_REGION_KIND_LETTERS : WS_SYLLABLE_LETTERS;
    bool fits = size > 0 && size <= most;
    ws_syllable syllable = {.size = (uint8_t)size};
    for (size_t i = 0; fits && i < size; i++) {
        char letter = ws_ascii_lower(word[i]);
        fits = letter >= 'a' && letter <= 'z';
        if (which != KINDS)
            syllable.letters[i] = letter;
    }
    if (!fits) {
        ws_content_mistake(reader, place, "'%.40s' must be 1 to %zu letters from a to z.", word,
                           most);
    } else if (which == KINDS) {
        const char *kept = ws_content_need(reader, ws_arena_text(reader->arena, word, size));
        ws_buffer_write(out, &kept, sizeof kept);
    } else {
        ws_buffer_write(out, &syllable, sizeof syllable);
    }
}

static void merge_part(ws_content_reader *reader, ws_content_place place, part which,
                       const json_t *list, ws_buffer *out)
{
    if (!json_is_array(list))
        ws_content_mistake(reader, place, "This must be a list, such as [\"ka\", \"lo\"].");
    if (place.member[0] != '+')
        out->size = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        place.number = (int32_t)i + 1;
        const char *word = ws_content_string(reader, place, json_array_get(list, i));
        if (word)
            add_word(reader, place, which, word, out);
    }
}

static void merge_style(ws_content_reader *reader, ws_content_place place, json_t *members,
                        bool has_kinds, draft_style *style)
{
    const char *parts[] = {"starts", "middles", "ends", has_kinds ? "kinds" : NULL, NULL};
    json_t *list;
    json_object_foreach(members, place.member, list)
    {
        const char *name = place.member + (place.member[0] == '+');
        part which = STARTS;
        while (parts[which] && strcmp(parts[which], name) != 0)
            which++;
        if (parts[which])
            merge_part(reader, place, which, list, &style->parts[which]);
        else
            ws_content_unknown(reader, place, "list", name, parts);
    }
}

static void merge_star_style(ws_content_reader *reader, ws_content_place place, json_t *members,
                             ws_buffer *styles)
{
    size_t at = 0;
    while (at < styles->size && strcmp(((draft_style *)(styles->data + at))->name, place.key) != 0)
        at += sizeof(draft_style);
    if (json_is_null(members) && at < styles->size) {
        styles->size -= sizeof(draft_style);
        memmove(styles->data + at, styles->data + at + sizeof(draft_style), styles->size - at);
        return;
    }
    if (!json_is_object(members)) {
        ws_content_mistake(reader, place,
                           "This must be an object, or null to remove a style that exists.");
        return;
    }
    if (at == styles->size) {
        draft_style style = empty_style(reader, place.key);
        if (style.name)
            ws_buffer_write(styles, &style, sizeof style);
    }
    if (at < styles->size)
        merge_style(reader, place, members, false, (draft_style *)(styles->data + at));
}

static ws_syllables keep_syllables(ws_content_reader *reader, const ws_buffer *syllables)
{
    return (ws_syllables){ws_content_keep(reader, syllables),
                          (int32_t)(syllables->size / sizeof(ws_syllable))};
}

static ws_name_style keep_style(ws_content_reader *reader, const draft_style *style)
{
    ws_name_style kept = {style->name};
    kept.starts = keep_syllables(reader, &style->parts[STARTS]);
    kept.middles = keep_syllables(reader, &style->parts[MIDDLES]);
    kept.ends = keep_syllables(reader, &style->parts[ENDS]);
    return kept;
}

ws_name_tables *ws_content_read_names(ws_content_reader *reader)
{
    ws_buffer drafts = ws_buffer_make(reader->scratch);
    draft_style regions = empty_style(reader, "regions");
    for (int32_t i = 0; i < reader->file_count; i++) {
        const ws_content_file *file = &reader->files[i];
        if (ws_content_replaces(file, "star_names"))
            drafts.size = 0;
        json_t *styles = ws_content_section(reader, file, "star_names", JSON_OBJECT), *members;
        const char *key;
        json_object_foreach(styles, key, members)
            merge_star_style(reader, (ws_content_place){file, "star_names", key}, members, &drafts);
        merge_style(reader, (ws_content_place){file, "region_names"},
                    ws_content_section(reader, file, "region_names", JSON_OBJECT), true, &regions);
    }
    int32_t count = (int32_t)(drafts.size / sizeof(draft_style));
    ws_name_tables *tables = ws_content_need(reader, WS_NEW(reader->arena, ws_name_tables, 1));
    ws_name_style *styles = ws_content_need(reader, WS_NEW(reader->arena, ws_name_style, count));
    reader->out_of_memory |= drafts.failed;
    if (!tables || !styles)
        return NULL;
    for (int32_t i = 0; i < count; i++)
        styles[i] = keep_style(reader, (draft_style *)drafts.data + i);
    *tables = (ws_name_tables){styles, count, keep_style(reader, &regions)};
    tables->region_kinds = ws_content_keep(reader, &regions.parts[KINDS]);
    tables->region_kind_count = (int32_t)(regions.parts[KINDS].size / sizeof(const char *));
    return tables;
}
