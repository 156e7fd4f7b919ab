#include "core/grammar/english.h"

#include "core/ascii.h"
#include "core/grammar/tables.h"

static bool is_vowel(char c)
{
    return c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u';
}

static bool is_capital(char c)
{
    return c >= 'A' && c <= 'Z';
}

static bool splice(ws_phrase *phrase, size_t at, size_t removed, const char *added)
{
    size_t size = strlen(added);
    if (phrase->size - removed + size > phrase->capacity)
        return false;
    memmove(phrase->text + at + size, phrase->text + at + removed, phrase->size - at - removed);
    for (size_t i = 0; i < size; i++)
        phrase->text[at + i] = added[i];
    phrase->size = phrase->size - removed + size;
    return true;
}

static bool starts_with(const char *text, size_t size, const char *start)
{
    size_t i = 0;
    while (start[i] && i < size && ws_ascii_lower(text[i]) == start[i])
        i++;
    return !start[i];
}

static bool starts_with_any(const char *text, size_t size, const char *const *starts)
{
    for (; *starts; starts++)
        if (starts_with(text, size, *starts))
            return true;
    return false;
}

/* Eight, eighty and the like, and eleven or eighteen of any power of a thousand. */
static bool number_takes_an(const char *text, size_t size)
{
    size_t digits = 0;
    while (digits < size && ws_ascii_digit(text[digits]))
        digits++;
    return text[0] == '8' ||
           (digits % 3 == 2 && text[0] == '1' && (text[1] == '1' || text[1] == '8'));
}

static bool takes_an(const char *text, size_t size)
{
    static const char *const silent_h[] = {"heir", "honest", "honor", "honour", "hour", NULL};
    static const char *const negations[] = {"unid", "unim", "unin", NULL};
    static const char *const glides[] = {"eu",  "ewe",    "once", "one ", "one-", "ubi",
                                         "uku", "unanim", "uni",  "ura",  "uri",  "usa",
                                         "use", "usu",    "ute",  "uti",  "uto",  NULL};
    if (size == 0)
        return false;
    if (ws_ascii_digit(text[0]))
        return number_takes_an(text, size);
    bool spelled = is_capital(text[0]) && (size == 1 || is_capital(text[1]) || text[1] == '-' ||
                                           text[1] == ' ' || ws_ascii_digit(text[1]));
    if (spelled)
        return strchr("AEFHILMNORSX", text[0]) != NULL;
    char first = ws_ascii_lower(text[0]);
    if (first == 'h')
        return starts_with_any(text, size, silent_h);
    if (first == 'a' || first == 'i' || !is_vowel(first))
        return is_vowel(first);
    return !starts_with_any(text, size, glides) || starts_with_any(text, size, negations);
}

/* Where the noun ends: "bottle of rum" is counted in bottles. */
static size_t noun_end(const ws_phrase *phrase)
{
    for (size_t i = 1; i + 4 < phrase->size; i++)
        if (phrase->text[i] == ' ' && starts_with(phrase->text + i, 4, " of "))
            return i;
    return phrase->size;
}

typedef struct ending {
    char singular[8], plural[10];
    uint8_t size;
    bool whole_word;
} ending;

#define WORD(singular, plural)                                                                     \
    {                                                                                              \
        singular, plural, sizeof(singular) - 1, true                                               \
    }
#define SUFFIX(singular, plural)                                                                   \
    {                                                                                              \
        singular, plural, sizeof(singular) - 1, false                                              \
    }

/* The first that matches decides. Each plural keeps its singular's first letter. */
static const ending endings[] = {
    SUFFIX("human", "humans"),  SUFFIX("shaman", "shamans"), SUFFIX("isman", "ismans"),
    SUFFIX("man", "men"),       SUFFIX("child", "children"), WORD("person", "people"),
    SUFFIX("mouse", "mice"),    WORD("louse", "lice"),       WORD("goose", "geese"),
    SUFFIX("tooth", "teeth"),   WORD("foot", "feet"),        WORD("ox", "oxen"),
    SUFFIX("fish", "fish"),     SUFFIX("sheep", "sheep"),    SUFFIX("deer", "deer"),
    SUFFIX("craft", "craft"),   WORD("squid", "squid"),      WORD("moose", "moose"),
    WORD("bison", "bison"),     WORD("krill", "krill"),      SUFFIX("species", "species"),
    WORD("fungus", "fungi"),    WORD("cactus", "cacti"),     WORD("larva", "larvae"),
    WORD("nebula", "nebulae"),  WORD("alga", "algae"),       SUFFIX("sis", "ses"),
    SUFFIX("knife", "knives"),  SUFFIX("wife", "wives"),     WORD("life", "lives"),
    SUFFIX("lf", "lves"),       SUFFIX("leaf", "leaves"),    SUFFIX("loaf", "loaves"),
    SUFFIX("thief", "thieves"), SUFFIX("hero", "heroes"),    SUFFIX("ato", "atoes"),
    SUFFIX("cargo", "cargoes"), SUFFIX("cano", "canoes"),    SUFFIX("pedo", "pedoes"),
    SUFFIX("echo", "echoes"),   SUFFIX("narch", "narchs"),   SUFFIX("iarch", "iarchs"),
    SUFFIX("garch", "garchs"),  SUFFIX("mech", "mechs"),     SUFFIX("tech", "techs"),
    SUFFIX("ch", "ches"),       SUFFIX("sh", "shes"),        SUFFIX("s", "ses"),
    SUFFIX("x", "xes"),         SUFFIX("z", "zes"),
};

static bool pluralise(ws_phrase *phrase)
{
    const char *text = phrase->text;
    size_t end = noun_end(phrase);
    if (end == 0)
        return true;
    for (int32_t i = 0; i < WS_COUNT(endings); i++) {
        const ending *rule = &endings[i];
        if (rule->singular[rule->size - 1] != text[end - 1] || rule->size > end)
            continue;
        size_t start = end - rule->size;
        bool whole = start == 0 || text[start - 1] == ' ' || text[start - 1] == '-';
        if ((whole || !rule->whole_word) && starts_with(text + start, rule->size, rule->singular))
            return splice(phrase, start + 1, rule->size - 1U, rule->plural + 1);
    }
    if (end > 1 && text[end - 1] == 'y' && !is_vowel(text[end - 2]))
        return splice(phrase, end - 1, 1, "ies");
    return splice(phrase, end, 0, "s");
}

/* Whole numbers below 100 become words; anything else stays as it is. */
static bool spell_number(ws_phrase *phrase)
{
    static const char *const units[] = {"no",      "one",     "two",       "three",    "four",
                                        "five",    "six",     "seven",     "eight",    "nine",
                                        "ten",     "eleven",  "twelve",    "thirteen", "fourteen",
                                        "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"};
    static const char *const tens[] = {"twenty", "thirty",  "forty",  "fifty",
                                       "sixty",  "seventy", "eighty", "ninety"};
    const char *text = phrase->text;
    size_t size = phrase->size;
    if (size == 0 || size > 2 || !ws_ascii_digit(text[0]) || !ws_ascii_digit(text[size - 1]))
        return true;
    int32_t ten = size == 2 ? text[0] - '0' : 0, unit = text[size - 1] - '0';
    if (ten < 2)
        return splice(phrase, 0, size, units[ten * 10 + unit]);
    return splice(phrase, 0, size, tens[ten - 2]) &&
           (unit == 0 ||
            (splice(phrase, phrase->size, 0, "-") && splice(phrase, phrase->size, 0, units[unit])));
}

static bool is_minor_word(const char *text, size_t size)
{
    static const char *const words[] = {"a ",   "an ",   "and ", "at ",   "by ",
                                        "for ", "from ", "in ",  "of ",   "on ",
                                        "or ",  "the ",  "to ",  "with ", NULL};
    return starts_with_any(text, size, words);
}

static void capitalise_words(ws_phrase *phrase)
{
    char *text = phrase->text;
    for (size_t i = 0; i < phrase->size; i++)
        if (i == 0 || text[i - 1] == '-' ||
            (text[i - 1] == ' ' && !is_minor_word(text + i, phrase->size - i)))
            text[i] = ws_ascii_upper(text[i]);
}

/* "The Long Drop" has its article, and "Kaito's Heron" takes none, but "People's Union" does. */
static bool takes_the(const char *text, size_t size)
{
    static const char *const common_nouns[] = {"people's ", "workers' ", "king's ", "queen's ",
                                               NULL};
    const char *space = memchr(text, ' ', size);
    if (!space || space - text < 3 || starts_with_any(text, size, common_nouns))
        return true;
    bool possessive = starts_with(space - 2, 2, "'s") || starts_with(space - 2, 2, "s'");
    return !possessive && !starts_with(text, size, "the ");
}

bool ws_phrase_modify(ws_phrase *phrase, uint32_t modifiers)
{
    char *text = phrase->text;
    bool fits = true;
    if (modifiers & WS_MODIFY_WORDS)
        fits = spell_number(phrase);
    if (modifiers & WS_MODIFY_PLURAL)
        fits &= pluralise(phrase);
    if (modifiers & WS_MODIFY_POSSESSIVE && phrase->size > 0)
        fits &= splice(phrase, phrase->size, 0, text[phrase->size - 1] == 's' ? "'" : "'s");
    for (size_t i = 0; modifiers & WS_MODIFY_LOWER && i < phrase->size; i++)
        text[i] = ws_ascii_lower(text[i]);
    if (modifiers & WS_MODIFY_TITLE)
        capitalise_words(phrase);
    if (modifiers & WS_MODIFY_ARTICLE)
        fits &= splice(phrase, 0, 0, takes_an(text, phrase->size) ? "an " : "a ");
    if (modifiers & WS_MODIFY_THE) {
        phrase->refused_the = !takes_the(text, phrase->size);
        fits &= phrase->refused_the || splice(phrase, 0, 0, "the ");
    }
    for (size_t i = 0; modifiers & WS_MODIFY_UPPER && i < phrase->size; i++)
        text[i] = ws_ascii_upper(text[i]);
    if (modifiers & WS_MODIFY_CAPITAL && phrase->size > 0)
        text[0] = ws_ascii_upper(text[0]);
    return fits;
}
