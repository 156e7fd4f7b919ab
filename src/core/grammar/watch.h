/*
 * Finding out whether an answer shows text that was corrected after a release.
 *
 * Much text is generated and never shown: a search names every star that it rejects. So the API
 * makes the answer twice, with a watch in its content. The first time, the watch records which
 * kinds of corrected text were written. The second time, that text is defaced. If the two answers
 * are the same, neither shows any. See api/corrected_text.c.
 */
#ifndef WS_CORE_GRAMMAR_WATCH_H
#define WS_CORE_GRAMMAR_WATCH_H

#include <stdbool.h>
#include <stdint.h>

typedef enum ws_corrected_text {
    WS_CORRECTED_NAME = 1 << 0,
    WS_CORRECTED_LINE = 1 << 1
} ws_corrected_text;

/* Each member is a mask of ws_corrected_text. */
typedef struct ws_correction_watch {
    uint32_t written, defaced;
} ws_correction_watch;

/* Reports that *character is corrected text. The length never changes, so nor does any layout. */
static inline void ws_watch_report(ws_correction_watch *watch, ws_corrected_text kind,
                                   char *character)
{
    if (!watch)
        return;
    watch->written |= kind;
    if (watch->defaced & kind)
        *character = '#';
}

#endif
