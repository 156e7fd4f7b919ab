/* Content packs from text. Single quotes in it stand for double ones, and ` for a single one. */
#ifndef WS_TESTS_SUPPORT_PACK_H
#define WS_TESTS_SUPPORT_PACK_H

#include "support/support.h"

/* Fails the test if the pack has mistakes. The test host then serves it as ?pack=test. */
const ws_content *test_pack(const char *json);

/* Every line of the report on a pack that must be refused. */
const char *test_pack_mistakes(const char *json);

#endif
