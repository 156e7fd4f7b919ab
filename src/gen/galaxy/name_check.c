/* Whether name tables can name a whole galaxy without a repeat. */
#include <stdarg.h>
#include <stdio.h>

#include "core/ascii.h"
#include "core/hash.h"
#include "gen/galaxy/word.h"

__attribute__((format(printf, 2, 3))) static ws_status refuse(ws_name_fault *fault,
                                                              const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(fault->detail, sizeof fault->detail, format, arguments);
    va_end(arguments);
    return WS_ERR_PARAM;
}

static bool all_letters(const char *text, size_t size, bool capitals)
{
    for (size_t i = 0; i < size; i++) {
        char letter = (char)(capitals ? ws_ascii_lower(text[i]) : text[i]);
        if (letter < 'a' || letter > 'z')
            return false;
    }
    return size > 0;
}

static ws_status check_list(const char *style, const char *part, const ws_syllables *list,
                            ws_name_fault *fault)
{
    if (list->count > WS_MAX_SYLLABLES)
        return refuse(fault, "Style '%.40s' has %d %s, but at most %d are allowed.", style,
                      list->count, part, WS_MAX_SYLLABLES);
    for (int32_t i = 0; i < list->count; i++) {
        const ws_syllable *item = &list->items[i];
        if (item->size > WS_SYLLABLE_LETTERS || !all_letters(item->letters, item->size, false))
            return refuse(fault,
                          "Item %d of the %s of style '%.40s' must be 1 to %d letters, a to z.", i,
                          part, style, WS_SYLLABLE_LETTERS);
    }
    return WS_OK;
}

static ws_status refuse_repeat(const ws_name_style *style, const char *text, ws_word a, ws_word b,
                               ws_name_fault *fault)
{
    const ws_syllable *starts = style->starts.items, *ends = style->ends.items;
    return refuse(fault, "Style '%.40s' spells '%s' in two ways: '%.7s...%.7s' and '%.7s...%.7s'.",
                  style->name, text, starts[a.start].letters, ends[a.end].letters,
                  starts[b.start].letters, ends[b.end].letters);
}

/* Spells every word into a hash table of numbers, each stored plus one. */
static ws_status check_repeats(ws_arena *arena, const ws_name_style *style, ws_name_fault *fault)
{
    uint32_t count = (uint32_t)ws_word_capacity(style), size = 2 * count;
    uint32_t *seen = WS_ZEROED(arena, uint32_t, size);
    if (!seen)
        return WS_ERR_MEMORY;
    for (uint32_t number = 0; number < count; number++) {
        char text[WS_WORD_SIZE], other_text[WS_WORD_SIZE];
        ws_word word = ws_word_in_order(style, number);
        size_t length = ws_word_spell(style, word, text);
        uint32_t at = (uint32_t)((ws_hash(text, length, 0) >> 32) * size >> 32);
        for (; seen[at]; at = ws_word_wrap(at + 1, size)) {
            ws_word other = ws_word_in_order(style, seen[at] - 1);
            ws_word_spell(style, other, other_text);
            if (strcmp(text, other_text) == 0)
                return refuse_repeat(style, text, other, word, fault);
        }
        seen[at] = number + 1;
    }
    return WS_OK;
}

static ws_status check_style(ws_arena *arena, const ws_name_style *style, int32_t needed,
                             ws_name_fault *fault)
{
    if (check_list(style->name, "starts", &style->starts, fault) != WS_OK ||
        check_list(style->name, "middles", &style->middles, fault) != WS_OK ||
        check_list(style->name, "ends", &style->ends, fault) != WS_OK)
        return WS_ERR_PARAM;
    if (ws_word_capacity(style) < needed)
        return refuse(fault,
                      "Style '%.40s' spells %d words, but %d are needed: starts times ends times "
                      "one more than the middles.",
                      style->name, ws_word_capacity(style), needed);
    ws_arena_mark mark = ws_arena_save(arena);
    ws_status status = check_repeats(arena, style, fault);
    ws_arena_release(arena, mark);
    return status;
}

static ws_status check_kinds(const char *const *kinds, int32_t count, ws_name_fault *fault)
{
    if (count < 1 || count > WS_MAX_REGION_KINDS)
        return refuse(fault, "There are %d kinds of region, but there must be 1 to %d.", count,
                      WS_MAX_REGION_KINDS);
    for (int32_t i = 0; i < count; i++) {
        size_t size = strlen(kinds[i]);
        if (size > WS_REGION_KIND_LETTERS || !all_letters(kinds[i], size, true))
            return refuse(fault, "Region kind %d must be 1 to %d letters, A to Z.", i,
                          WS_REGION_KIND_LETTERS);
        for (int32_t k = 0; k < i; k++)
            if (ws_ascii_same(kinds[i], size, kinds[k]))
                return refuse(fault, "The region kind '%s' is listed twice.", kinds[i]);
    }
    return WS_OK;
}

ws_status ws_name_tables_check(ws_arena *arena, const ws_name_tables *tables, ws_name_fault *fault)
{
    if (tables->style_count < 1)
        return refuse(fault, "There must be at least one style of star name.");
    int32_t kinds = tables->region_kind_count;
    ws_status status = check_kinds(tables->region_kinds, kinds, fault);
    if (status == WS_OK)
        status =
            check_style(arena, &tables->regions, (WS_REGION_NAMES_NEEDED - 1) / kinds + 1, fault);
    for (int32_t i = 0; i < tables->style_count && status == WS_OK; i++)
        status = check_style(arena, &tables->styles[i], WS_STAR_NAMES_NEEDED, fault);
    return status;
}
