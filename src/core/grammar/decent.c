#include "core/grammar/decent.h"

/* 0 to 25 for a letter of either case, and more for anything else. */
static uint32_t letter_of(char c)
{
    return ((uint32_t)(uint8_t)c | 0x20) - 'a';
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
    for (size_t i = 0; i + 1 < size; i++) {
        uint32_t first = letter_of(text[i]), second = letter_of(text[i + 1]);
        if (first < WS_LETTERS && second < WS_LETTERS &&
            grammar->avoided.seconds[first] >> second & 1 &&
            starts_with_fragment(grammar, text + i, size - i))
            return false;
    }
    return true;
}
