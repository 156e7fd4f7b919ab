/* Articles, plurals and capitals. Only ASCII letters change; other text passes through. */
#ifndef WS_CORE_GRAMMAR_ENGLISH_H
#define WS_CORE_GRAMMAR_ENGLISH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Text in place, with room to grow up to capacity. */
typedef struct ws_phrase {
    char *text;
    size_t size, capacity;
    bool refused_the; /* Set when WS_MODIFY_THE meets a name that takes no article. */
} ws_phrase;

/* Applies WS_MODIFY_ flags. False if there was no room for one of them. */
bool ws_phrase_modify(ws_phrase *phrase, uint32_t modifiers);

#endif
