/*
 * Numbers spelt as words. A number is written as three digits, in bases that are the lengths of a
 * style's lists of starts, middles and ends. A keyed Feistel network permutes the digits, so that
 * each region has its own order of words, and each digit then picks a syllable. Every step can be
 * undone, which is how search finds a star from its name with no index.
 */
#ifndef WS_GEN_GALAXY_WORD_H
#define WS_GEN_GALAXY_WORD_H

#include <stdbool.h>
#include <string.h>

#include <worldseed/names.h>

#include "core/grammar/watch.h"

enum {
    WS_WORD_SIZE = 3 * WS_SYLLABLE_LETTERS + 3 /* Syllables are copied eight bytes at a time. */
};

/* Indices of a start, a middle (from 1, or 0 for none) and an end. */
typedef struct ws_word {
    uint32_t start, middle, end;
} ws_word;

static inline int32_t ws_word_capacity(const ws_name_style *style)
{
    return style->starts.count * (style->middles.count + 1) * style->ends.count;
}

/* A keyed hash of two digits, below count. */
static inline uint32_t ws_word_shift(uint64_t key, uint32_t a, uint32_t b, uint32_t count)
{
    uint64_t hash = (key ^ (a << 8 | b)) * UINT64_C(0xBF58476D1CE4E5B9);
    hash = (hash ^ hash >> 32) * UINT64_C(0x94D049BB133111EB);
    return (uint32_t)((hash >> 32) * count >> 32);
}

static inline uint32_t ws_word_wrap(uint32_t digit, uint32_t count)
{
    return digit >= count ? digit - count : digit;
}

static inline ws_word ws_word_in_order(const ws_name_style *style, uint32_t number)
{
    uint32_t starts = (uint32_t)style->starts.count, ends = (uint32_t)style->ends.count;
    return (ws_word){number % starts, number / starts / ends, number / starts % ends};
}

/* A Feistel network over the three digits: each is shifted by a hash of the other two. */
static inline ws_word ws_word_of(const ws_name_style *style, uint64_t key, uint32_t number)
{
    uint32_t starts = (uint32_t)style->starts.count, ends = (uint32_t)style->ends.count;
    uint32_t middles = (uint32_t)style->middles.count;
    ws_word w = ws_word_in_order(style, number);
    if (w.middle > 0)
        w.middle =
            1 + ws_word_wrap(w.middle - 1 + ws_word_shift(key, w.start, w.end, middles), middles);
    w.start = ws_word_wrap(w.start + ws_word_shift(~key, w.middle, w.end, starts), starts);
    w.end = ws_word_wrap(w.end + ws_word_shift(key << 1, w.start, w.middle, ends), ends);
    return w;
}

/* Writes the word with a capital and a terminator, and returns its length. */
static inline size_t ws_word_spell(const ws_name_style *style, ws_word word, char out[WS_WORD_SIZE])
{
    static const ws_syllable none = {"", 0};
    const ws_syllable *start = &style->starts.items[word.start],
                      *end = &style->ends.items[word.end];
    const ws_syllable *middle = word.middle ? &style->middles.items[word.middle - 1] : &none;
    size_t size = (size_t)start->size + middle->size + end->size;
    memcpy(out, start, sizeof *start);
    memcpy(out + start->size, middle, sizeof *middle);
    memcpy(out + start->size + middle->size, end, sizeof *end);
    out[0] = (char)(start->letters[0] - 'a' + 'A');
    out[size] = '\0';
    return size;
}

static inline uint32_t ws_word_pack(ws_word word)
{
    return word.start << 16 | word.middle << 8 | word.end;
}

/* If the word is blocked, changes its spelling in text to the style's respelling. */
void ws_word_respell(const ws_name_style *style, ws_word word, ws_correction_watch *watch,
                     char *text);

/* The word as it is shown: ws_word_spell, and then ws_word_respell. watch may be NULL. */
static inline size_t ws_word_write(const ws_name_style *style, ws_word word,
                                   ws_correction_watch *watch, char out[WS_WORD_SIZE])
{
    size_t size = ws_word_spell(style, word, out);
    if (style->respelt_ends[word.start] >> word.end % 32 & 1)
        ws_word_respell(style, word, watch, out);
    return size;
}

/* The syllables that spell size bytes of text, in any letter case. */
bool ws_word_split(const ws_name_style *style, const char *text, size_t size, ws_word *word);

/* The number that size bytes of text stand for. A blocked word is read in either spelling. */
bool ws_word_read(const ws_name_style *style, uint64_t key, const char *text, size_t size,
                  uint32_t *number);

#endif
