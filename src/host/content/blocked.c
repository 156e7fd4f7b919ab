/*
 * A blocked word is respelt by changing one letter: the first change, in a fixed order, that gives
 * a harmless word. Respellings are worked out here, once, so that generators only look them up.
 *
 * A star's name is a number written in syllables, and must stay unique in its region. So its
 * respelling is a word that its style cannot spell, and that stands for no other blocked word.
 */
#include "host/content/blocked.h"

#include <stdlib.h>

#include "core/ascii.h"
#include "core/grammar/name_filter.h"
#include "core/maths.h"
#include "gen/galaxy/word.h"

typedef struct block_list {
    ws_content_reader *reader;
    const ws_grammar *grammar;
    json_t *words; /* Each maps to whether the pack listed it. */
} block_list;

static void gather_words(block_list *list, const ws_content_file *file)
{
    ws_content_reader *reader = list->reader;
    json_t *section = ws_content_section(reader, file, "blocked", JSON_ARRAY);
    if (json_array_size(section) > WS_MAX_BLOCKED_WORDS) {
        ws_content_mistake(reader, (ws_content_place){file, "blocked"},
                           "It has %zu words; there may be up to %d.", json_array_size(section),
                           WS_MAX_BLOCKED_WORDS);
        return;
    }
    for (size_t i = 0; i < json_array_size(section); i++) {
        ws_content_place place = {file, "blocked", .number = (int32_t)i + 1};
        const char *text = ws_content_string(reader, place, json_array_get(section, i));
        if (!text)
            continue;
        char word[WS_MAX_BLOCKED_LETTERS + 1] = "";
        for (size_t k = 0; text[k] && k < WS_MAX_BLOCKED_LETTERS; k++)
            word[k] = ws_ascii_lower(text[k]);
        size_t size = strspn(word, "abcdefghijklmnopqrstuvwxyz");
        if (size >= 2 && !text[size])
            reader->out_of_memory |=
                json_object_set_new(list->words, word, json_boolean(file->is_pack)) != 0;
        else
            ws_content_mistake(reader, place,
                               "'%.40s' must be one word of 2 to %d letters, a to z.", text,
                               WS_MAX_BLOCKED_LETTERS);
    }
}

/* Tries vowels for vowels from the front, since that changes the sound most, and then the rest. */
static bool respell(const block_list *list, const char *word, const ws_name_style *style,
                    const json_t *taken, char *out)
{
    static const char *const vowels = "eoaiuy", *const consonants = "lnrvstdhmkzbgfpwjcxq";
    size_t size = strlen(word);
    for (size_t attempt = 0; attempt < 2 * size; attempt++) {
        bool vowel_pass = attempt < size;
        size_t at = vowel_pass ? attempt : 2 * size - 1 - attempt;
        if ((strchr(vowels, word[at]) != NULL) != vowel_pass)
            continue;
        memcpy(out, word, size + 1);
        for (const char *letter = vowel_pass ? vowels : consonants; *letter; letter++) {
            out[at] = *letter;
            ws_word syllables;
            if (!json_object_get(list->words, out) && !json_object_get(taken, out) &&
                ws_grammar_decent(list->grammar, out, size) &&
                !(style && ws_word_split(style, out, size, &syllables)))
                return true;
        }
    }
    return ws_content_mistake(
        list->reader,
        (ws_content_place){&list->reader->files[list->reader->file_count - 1], "blocked"},
        "No change of one letter makes '%s' into a free and harmless word. Block fewer words that "
        "are like it, or add \"blocked\" to \"replace\".",
        word);
}

static int compare_respellings(const void *a, const void *b)
{
    uint32_t first = ((const ws_respelling *)a)->word, second = ((const ws_respelling *)b)->word;
    return (first > second) - (first < second);
}

static void respell_style(const block_list *list, ws_name_style *style)
{
    ws_content_reader *reader = list->reader;
    /* Lists that are too long are reported when the tables are checked. */
    if (style->starts.count > WS_MAX_SYLLABLES || style->middles.count > WS_MAX_SYLLABLES ||
        style->ends.count > WS_MAX_SYLLABLES)
        return;
    ws_buffer found = ws_buffer_make(reader->scratch);
    json_t *taken = ws_content_need(reader, json_object()), *unused;
    const char *word;
    json_object_foreach(list->words, word, unused)
    {
        ws_word syllables;
        ws_respelling respelling = {0};
        if (!ws_word_split(style, word, strlen(word), &syllables) ||
            !respell(list, word, style, taken, respelling.text))
            continue;
        reader->out_of_memory |= json_object_set_new(taken, respelling.text, json_true()) != 0;
        respelling.word = ws_word_pack(syllables);
        style->respelt_ends[syllables.start] |= UINT32_C(1) << syllables.end % 32;
        ws_buffer_write(&found, &respelling, sizeof respelling);
    }
    json_decref(taken);
    style->respelling_count = (int32_t)(found.size / sizeof(ws_respelling));
    if (style->respelling_count > 0)
        qsort(found.data, (size_t)style->respelling_count, sizeof(ws_respelling),
              compare_respellings);
    style->respellings = ws_content_keep(reader, &found);
}

static void unblock_words_of(block_list *list, const char *text)
{
    while (text && *text) {
        char word[WS_MAX_BLOCKED_LETTERS + 2] = "";
        for (size_t size = 0; ws_is_word_byte(*text); text++)
            if (size <= WS_MAX_BLOCKED_LETTERS)
                word[size++] = ws_ascii_lower(*text);
        if (json_is_false(json_object_get(list->words, word)))
            json_object_del(list->words, word);
        text += *text != '\0';
    }
}

/* A word that a pack's author wrote out was not invented, so the built-in list leaves it alone. */
static void unblock_authored_words(block_list *list)
{
    const ws_buffer *rules = &list->reader->rules;
    for (size_t at = 0; at < rules->size; at += sizeof(ws_rule_source)) {
        const ws_rule_source *rule = (const ws_rule_source *)(rules->data + at);
        if (!rule->place.file->is_pack)
            continue;
        unblock_words_of(list, json_string_value(rule->options));
        for (size_t i = 0; i < json_array_size(rule->options); i++)
            unblock_words_of(list, json_string_value(json_array_get(rule->options, i)));
    }
}

static ws_blocked_words lay_out_words(const block_list *list)
{
    ws_content_reader *reader = list->reader;
    /* Mostly empty, since nearly every search is for a word that is not there. */
    uint32_t slot_count = 4;
    while (slot_count < 8 * json_object_size(list->words))
        slot_count *= 2;
    uint32_t *slots = ws_content_need(reader, WS_ZEROED(reader->arena, uint32_t, slot_count));
    ws_buffer text = ws_buffer_make(reader->scratch);
    ws_buffer_put(&text, '\0');
    const char *word;
    json_t *unused;
    json_object_foreach(list->words, word, unused)
    {
        char respelling[WS_MAX_BLOCKED_LETTERS + 1];
        if (!slots || !respell(list, word, NULL, NULL, respelling))
            continue;
        size_t size = strlen(word);
        uint32_t at = ws_blocked_word_hash(word, size);
        while (slots[at % slot_count])
            at++;
        slots[at % slot_count] = (uint32_t)text.size;
        ws_buffer_write(&text, word, size + 1);
        ws_buffer_write(&text, respelling, size + 1);
    }
    return (ws_blocked_words){ws_content_keep(reader, &text), slots, (uint32_t)text.size,
                              slot_count};
}

void ws_content_read_blocked(ws_content_reader *reader, ws_grammar *grammar, ws_name_tables *names)
{
    block_list list = {reader, grammar, ws_content_need(reader, json_object())};
    /* A pack that drops the avoided fragments has chosen to do its own filtering. */
    int32_t first =
        ws_maxi(ws_content_first_file(reader, "blocked"), ws_content_first_file(reader, "avoid"));
    for (int32_t i = first; i < reader->file_count; i++)
        gather_words(&list, &reader->files[i]);
    if (grammar && !reader->out_of_memory) {
        for (int32_t i = 0; i < names->style_count; i++)
            respell_style(&list, (ws_name_style *)&names->styles[i]);
        respell_style(&list, &names->regions);
        unblock_authored_words(&list);
        grammar->blocked = lay_out_words(&list);
    }
    json_decref(list.words);
}
