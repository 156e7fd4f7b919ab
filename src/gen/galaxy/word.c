#include "gen/galaxy/word.h"

#include <stdlib.h>

#include "core/ascii.h"

/* Whether text, of at least the syllable's length, begins with it. */
static bool begins_with(const char *text, const ws_syllable *syllable)
{
    for (int32_t i = 0; i < syllable->size; i++)
        if (ws_ascii_lower(text[i]) != syllable->letters[i])
            return false;
    return true;
}

static bool find_middle(const ws_syllables *middles, const char *text, size_t size, uint32_t *out)
{
    *out = 0;
    for (int32_t i = 0; i < middles->count && *out == 0; i++)
        if (middles->items[i].size == size && begins_with(text, &middles->items[i]))
            *out = (uint32_t)i + 1;
    return size == 0 || *out > 0;
}

bool ws_word_split(const ws_name_style *style, const char *text, size_t size, ws_word *word)
{
    for (word->start = 0; word->start < (uint32_t)style->starts.count; word->start++) {
        const ws_syllable *start = &style->starts.items[word->start];
        if (start->size > size || !begins_with(text, start))
            continue;
        size_t rest = size - start->size;
        for (word->end = 0; word->end < (uint32_t)style->ends.count; word->end++) {
            const ws_syllable *end = &style->ends.items[word->end];
            if (end->size <= rest && begins_with(text + size - end->size, end) &&
                find_middle(&style->middles, text + start->size, rest - end->size, &word->middle))
                return true;
        }
    }
    return false;
}

static int compare_with_respelling(const void *word, const void *respelling)
{
    uint32_t wanted = *(const uint32_t *)word, other = ((const ws_respelling *)respelling)->word;
    return (wanted > other) - (wanted < other);
}

void ws_word_respell(const ws_name_style *style, ws_word word, ws_correction_watch *watch,
                     char *text)
{
    uint32_t wanted = ws_word_pack(word);
    const ws_respelling *found =
        bsearch(&wanted, style->respellings, (size_t)style->respelling_count, sizeof *found,
                compare_with_respelling);
    for (size_t i = 0; found && found->text[i]; i++) {
        if (ws_ascii_lower(text[i]) == found->text[i])
            continue;
        text[i] = (char)(i == 0 ? ws_ascii_upper(found->text[i]) : found->text[i]);
        ws_watch_report(watch, WS_CORRECTED_NAME, &text[i]);
    }
}

static bool read_respelling(const ws_name_style *style, const char *text, size_t size, ws_word *out)
{
    for (int32_t i = 0; i < style->respelling_count; i++) {
        uint32_t word = style->respellings[i].word;
        *out = (ws_word){word >> 16, word >> 8 & 0xFF, word & 0xFF};
        if (ws_ascii_same(text, size, style->respellings[i].text))
            return true;
    }
    return false;
}

bool ws_word_read(const ws_name_style *style, uint64_t key, const char *text, size_t size,
                  uint32_t *number)
{
    ws_word w;
    if (!ws_word_split(style, text, size, &w) && !read_respelling(style, text, size, &w))
        return false;
    uint32_t starts = (uint32_t)style->starts.count, ends = (uint32_t)style->ends.count;
    uint32_t middles = (uint32_t)style->middles.count;
    w.end = (w.end + ends - ws_word_shift(key << 1, w.start, w.middle, ends)) % ends;
    w.start = (w.start + starts - ws_word_shift(~key, w.middle, w.end, starts)) % starts;
    if (w.middle > 0)
        w.middle =
            1 + (w.middle - 1 + middles - ws_word_shift(key, w.start, w.end, middles)) % middles;
    *number = (w.middle * ends + w.end) * starts + w.start;
    return true;
}
