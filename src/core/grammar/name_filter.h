/*
 * Keeping slurs and obscenities out of invented names. A name that holds an avoided fragment is
 * drawn again. A whole word that is on the block list is respelt in place, which leaves every other
 * random draw as it was.
 */
#ifndef WS_CORE_GRAMMAR_NAME_FILTER_H
#define WS_CORE_GRAMMAR_NAME_FILTER_H

#include "core/grammar/tables.h"
#include "core/grammar/watch.h"

/* Whether text, in any letter case, holds none of the grammar's avoided fragments. */
bool ws_grammar_decent(const ws_grammar *grammar, const char *text, size_t size);

/* Respells each blocked word of text, keeping its letter case. watch may be NULL. */
void ws_grammar_respell(const ws_grammar *grammar, char *text, size_t size,
                        ws_correction_watch *watch);

/* Bytes beyond ASCII count as letters, so that an accent does not split a word. */
static inline bool ws_is_word_byte(char c)
{
    return (uint8_t)c >= 0x80 || ((uint32_t)(uint8_t)c | 0x20) - 'a' < WS_LETTERS;
}

/* Where the search for a word starts in ws_blocked_words.slots. Letter case is ignored. */
static inline uint32_t ws_blocked_word_hash(const char *word, size_t size)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < size; i++)
        hash = hash * 33 + ((uint8_t)word[i] | 0x20);
    return hash * 0x9E3779B1U >> 12;
}

#endif
