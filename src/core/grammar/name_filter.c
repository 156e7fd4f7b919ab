#include "core/grammar/name_filter.h"

#include "core/ascii.h"

/* In either case. */
static uint32_t letter_of(char c)
{
    uint32_t letter = ((uint32_t)(uint8_t)c | 0x20) - 'a';
    return letter < WS_LETTERS ? letter : WS_LETTERS;
}

static bool starts_with_fragment(const ws_grammar *grammar, const char *text, size_t size)
{
    const ws_fragments *avoided = &grammar->avoided;
    uint32_t first = letter_of(text[0]);
    for (uint32_t i = avoided->firsts[first]; i < avoided->count; i++) {
        const char *fragment = grammar->text + avoided->texts[i];
        if (letter_of(fragment[0]) != first)
            break;
        size_t k = 1;
        while (k < size && fragment[k] && letter_of(fragment[k]) == letter_of(text[k]))
            k++;
        if (!fragment[k])
            return true;
    }
    return false;
}

bool ws_grammar_decent(const ws_grammar *grammar, const char *text, size_t size)
{
    /* Few runs of three letters start a fragment, so this branch is nearly always guessed right. */
    uint32_t pair = WS_LETTER_PAIRS - 1;
    for (size_t i = 0; i <= size; i++) {
        uint32_t letter = i < size ? letter_of(text[i]) : WS_LETTERS;
        if (grammar->avoided.thirds[pair] >> letter & 1 &&
            starts_with_fragment(grammar, text + i - 2, size - i + 2))
            return false;
        pair = (pair * 32 + letter) % WS_LETTER_PAIRS;
    }
    return true;
}

/* NULL unless the word is blocked. */
static const char *find_respelling(const ws_blocked_words *blocked, const char *word, size_t size)
{
    for (uint32_t at = ws_blocked_word_hash(word, size);; at++) {
        uint32_t offset = blocked->slots[at & (blocked->slot_count - 1)];
        if (offset == 0)
            return NULL;
        if (ws_ascii_same(word, size, blocked->text + offset))
            return blocked->text + offset + size + 1;
    }
}

void ws_grammar_respell(const ws_grammar *grammar, char *text, size_t size,
                        ws_correction_watch *watch)
{
    for (size_t start = 0, end = 0; start < size; start = ++end) {
        while (end < size && ws_is_word_byte(text[end]))
            end++;
        char *word = text + start;
        const char *respelling = find_respelling(&grammar->blocked, word, end - start);
        for (size_t i = 0; respelling && respelling[i]; i++) {
            char letter = ws_ascii_lower(word[i]);
            if (letter == respelling[i])
                continue;
            word[i] = (char)(word[i] - letter + respelling[i]);
            ws_watch_report(watch, WS_CORRECTED_NAME, &word[i]);
        }
    }
}
