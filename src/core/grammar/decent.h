/* Keeping obscenities out of names. */
#ifndef WS_CORE_GRAMMAR_DECENT_H
#define WS_CORE_GRAMMAR_DECENT_H

#include "core/grammar/tables.h"

/* Whether text, in any letter case, holds none of the grammar's avoided fragments. */
bool ws_grammar_decent(const ws_grammar *grammar, const char *text, size_t size);

#endif
