/*
 * The grammar engine, which writes every name and sentence from the rules of a ws_content.
 * docs/text.md describes how rules are written.
 *
 *     char name[48];
 *     const char *variables[] = {"system", "Tessaly", NULL};
 *     ws_text_write(content, "station.name", seed, WS_TAG(FROZEN), variables, name, sizeof name);
 */
#ifndef WORLDSEED_GRAMMAR_H
#define WORLDSEED_GRAMMAR_H

#include <worldseed/arena.h>
#include <worldseed/content.h>

WS_BEGIN_API

/*
 * Expands a rule into out, which is always terminated, and returns the length. Text that does not
 * fit is cut between characters. content is NULL for the built-in content. variables is NULL, or
 * pairs of name and value that end with a NULL name; a NULL value leaves that variable unset.
 */
size_t ws_text_write(const ws_content *content, const char *rule, uint64_t seed, ws_tags tags,
                     const char *const *variables, char *out, size_t capacity);

enum {
    WS_TEXT_SIZE = 2048, /* The most that ws_writer_text writes, with its terminator. */
    WS_MAX_VARIABLES = 256
};

/*
 * For several texts that belong together. A writer keeps its variables, those that rules remember
 * too, and avoids the options that it has already used. Only the first three members are public.
 */
typedef struct ws_writer {
    ws_tags tags;
    bool incomplete;     /* A rule or variable was missing, or some text was cut short. */
    const char *missing; /* The name of the last variable that was. */

    bool (*ask)(void *subject, const char *fact);
    void *subject;
    const struct ws_grammar *grammar;
    struct ws_correction_watch *watch;
    uint64_t set[WS_MAX_VARIABLES / 64];
    uint64_t used[32];
    size_t remembered_size;
    const char *values[WS_MAX_VARIABLES];
    char remembered[WS_TEXT_SIZE];
} ws_writer;

void ws_writer_start(ws_writer *writer, const ws_content *content, ws_tags tags);

/* Sets a variable, or unsets it if value is NULL. The value is not copied. */
void ws_writer_set(ws_writer *writer, const char *name, const char *value);

/*
 * Has conditions such as [if ?moonless] answered by ask(subject, "moonless"). It is called only
 * when a text reaches the condition, so a fact may be costly. Without it, no such condition holds.
 */
static inline void ws_writer_consult(ws_writer *writer, bool (*ask)(void *, const char *),
                                     void *subject)
{
    writer->ask = ask;
    writer->subject = subject;
}

/* Unsets every variable. Options that were used are still avoided. */
void ws_writer_forget(ws_writer *writer);

/* As ws_text_write. */
size_t ws_writer_write(ws_writer *writer, const char *rule, uint64_t seed, char *out,
                       size_t capacity);

/* The same, into the arena; NULL past its cap. */
const char *ws_writer_text(ws_writer *writer, ws_arena *arena, const char *rule, uint64_t seed);

/* The name of each rule in turn, from index 0; NULL after the last. */
const char *ws_rule_name(const ws_content *content, int32_t index);

/* Whether text, in any letter case, holds none of the fragments that names avoid. */
bool ws_text_decent(const ws_content *content, const char *text, size_t size);

WS_END_API

#endif
