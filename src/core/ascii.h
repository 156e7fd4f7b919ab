/* Letter case and spaces in ASCII, whatever the locale. */
#ifndef WS_CORE_ASCII_H
#define WS_CORE_ASCII_H

#include <stdbool.h>
#include <stddef.h>

#include <worldseed/arena.h>

static inline char ws_ascii_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline char ws_ascii_upper(char c)
{
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

static inline bool ws_ascii_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline const char *ws_ascii_skip_spaces(const char *text)
{
    while (ws_ascii_space(*text))
        text++;
    return text;
}

static inline bool ws_ascii_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Whether size bytes of text spell word, ignoring case. */
static inline bool ws_ascii_same(const char *text, size_t size, const char *word)
{
    for (size_t i = 0; i < size; i++)
        if (word[i] == '\0' || ws_ascii_lower(text[i]) != ws_ascii_lower(word[i]))
            return false;
    return word[size] == '\0';
}

/* A terminated copy of size bytes of text, less the spaces at its ends; NULL past the cap. */
static inline char *ws_ascii_trimmed(ws_arena *arena, const char *text, size_t size)
{
    for (; size > 0 && ws_ascii_space(*text); size--)
        text++;
    while (size > 0 && ws_ascii_space(text[size - 1]))
        size--;
    return ws_arena_text(arena, text, size);
}

#endif
